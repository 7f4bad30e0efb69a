//! What a level-up can give.

use super::language::{Holder, Passive};
use super::reader::Table;
use super::registry::Key;
use crate::game::parse::named;

pub type Boon = Key<BoonSpec>;

#[derive(Debug)]
pub struct BoonSpec {
    /// The number that its description gives.
    pub amount: i32,
    /// How many times a run can take it.
    pub max: usize,
    pub rarity: Rarity,
    /// How much a bot likes it, beside what a trial shows.
    pub appeal: i32,
    pub passive: Passive,
}

named! {
    #[derive(Default)]
    pub enum Rarity as "rarity" {
        #[default]
        Common = "common",
        Uncommon = "uncommon",
        Rare = "rare",
        /// Only an event gives it.
        Found = "found",
        /// Only a daily run has it, as its rule.
        Daily = "daily",
    }
}

impl Rarity {
    /// How many lots one such boon has in a draw.
    pub fn lots(self) -> usize {
        [5, 3, 1, 0, 0][self as usize]
    }
}

impl BoonSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let amount = table.get("amount").map(|amount| amount.int(-600_000..=600_000));
        table.set_amount(amount);
        Self {
            amount: amount.unwrap_or(0),
            max: table.int("max", 1..=10, 1) as usize,
            rarity: table.named("rarity").unwrap_or_default(),
            appeal: table.int("appeal", -100..=100, 0),
            passive: Passive::read(table, Holder::Hero),
        }
    }
}

/// The boons that the hero has, in the order taken.
#[derive(Clone, Debug, Default, Hash)]
pub struct Boons(Vec<Boon>);

impl Boons {
    pub fn add(&mut self, boon: Boon) {
        self.0.push(boon);
    }

    pub fn iter(&self) -> impl Iterator<Item = Boon> + '_ {
        self.0.iter().copied()
    }

    /// Each boon that has been taken, once.
    pub fn kinds(&self) -> impl Iterator<Item = Boon> {
        self.iter().collect::<std::collections::BTreeSet<_>>().into_iter()
    }

    pub fn count(&self, boon: Boon) -> usize {
        self.iter().filter(|&taken| taken == boon).count()
    }
}

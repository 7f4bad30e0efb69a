//! Boons: what a level-up can give.

use super::language::{Holder, Passive};
use super::reader::Table;
use super::registry::Key;
use crate::game::parse::named;

pub type Boon = Key<BoonSpec>;

#[derive(Debug)]
pub struct BoonSpec {
    /// The number that the boon's description gives.
    pub amount: i32,
    /// How many times a run can take the boon.
    pub max: usize,
    pub rarity: Rarity,
    /// How much a bot likes the boon, beside what a trial shows.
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
        /// Only an event gives such a boon.
        Found = "found",
        /// Only a daily run has such a boon, as its rule.
        Daily = "daily",
    }
}

impl Rarity {
    /// The weight in a draw of one boon of this rarity.
    pub fn weight(self) -> usize {
        match self {
            Self::Common => 5,
            Self::Uncommon => 3,
            Self::Rare => 1,
            Self::Found | Self::Daily => 0,
        }
    }
}

impl BoonSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let amount = table
            .get("amount")
            .map(|amount| amount.int(-600_000..=600_000));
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

//! The heroes that can be played.

use super::language::{Holder, MAX_DAMAGE, Passive, read_sentence};
use super::reader::Table;
use super::registry::{Key, Link};
use crate::game::lines::{Line, Loadout, Sentence};
use crate::game::parse::Named;

pub type HeroKind = Key<HeroSpec>;

#[derive(Debug)]
pub struct HeroSpec {
    pub figure: Link,
    pub health: i32,
    pub potions: i32,
    pub gold: i32,
    pub bolt_damage: i32,
    pub dash_damage: i32,
    /// The marks that a run starts with, before those of its kit.
    pub loadout: Loadout,
    pub passive: Passive,
}

impl HeroSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let mut loadout = Loadout::default();
        loadout.grow_to(table.int("slots", 3..=Sentence::LONGEST as i32, 3) as usize);
        for &line in Line::ALL {
            let sentence = table.get(line.name()).map(read_sentence);
            loadout.write(line, sentence.unwrap_or_default());
        }
        if table.flag("shares_blade") {
            loadout = loadout.shared();
        }
        Self {
            figure: table.link("figure"),
            health: table.need("health").int(1..=10_000),
            potions: table.int("potions", 0..=9, 0),
            gold: table.int("gold", 0..=10_000, 0),
            bolt_damage: table.need("bolt_damage").int(1..=MAX_DAMAGE),
            dash_damage: table.need("dash_damage").int(1..=MAX_DAMAGE),
            loadout,
            passive: Passive::read(table, Holder::Hero),
        }
    }
}

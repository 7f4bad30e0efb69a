//! The weapons that the Blade line swings.

use super::language::{Holder, MAX_DAMAGE, Passive, read_area, read_sentence};
use super::reader::Table;
use super::registry::{Key, Link};
use crate::engine::{Percent, Time};
use crate::game::lines::Sentence;
use crate::game::space::Area;

pub type Weapon = Key<WeaponSpec>;

#[derive(Debug)]
pub struct WeaponSpec {
    /// How the weapon looks when it lies as loot.
    pub figure: Link,
    pub area: Area,
    pub damage: i32,
    /// The time from the press to the hit.
    pub wind_up: Time,
    /// The time from the hit to the next swing.
    pub recovery: Time,
    /// The share of a shot that a swing earns if it hits.
    pub ink: Percent,
    /// What the Blade line holds when a run starts with this weapon.
    pub kit: Sentence,
    pub passive: Passive,
}

impl WeaponSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        Self {
            figure: table.link("figure"),
            area: read_area(table.need("area")).unwrap_or(Area::SPOT),
            damage: table.need("damage").int(1..=MAX_DAMAGE),
            wind_up: table.time("wind_up"),
            recovery: table.need("recovery").time(100),
            ink: table.need("ink").percent(0..=1000),
            kit: table.get("kit").map(read_sentence).unwrap_or_default(),
            passive: Passive::read(table, Holder::Hero).transient(table),
        }
    }
}

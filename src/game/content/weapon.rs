//! The five Blades.

use serde::Deserialize;

use crate::engine::{Percent, Time};
use crate::game::lines::Sentence;
use crate::game::parse::named;
use crate::game::space::Area;

named! {
    #[derive(Default)]
    pub enum Weapon as "weapon" {
        #[default]
        Sword = "sword",
        Daggers = "daggers",
        Spear = "spear",
        Axe = "axe",
        Whip = "whip",
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponSpec {
    pub area: Area,
    pub damage: i32,
    /// From the press to the hit.
    #[serde(default)]
    pub wind_up: Time,
    /// From the hit to the next swing.
    pub recovery: Time,
    /// The share of a shot that a swing earns if it hits.
    pub ink: Percent,
    /// What the Blade line holds when a run starts with this weapon.
    #[serde(default)]
    pub kit: Sentence,
}

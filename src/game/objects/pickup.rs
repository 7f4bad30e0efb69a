//! Loot, wares, and everything else that a hero takes or uses.

use crate::engine::{Object, PoolTag, Pooled, Time, Vec2};
use crate::game::content::Loot;
use crate::game::home::Stroll;
use crate::game::parse::named;
use crate::game::space::Tile;

/// Gold lies still for this many ticks before it flies.
const LYING_TICKS: u32 = 40;
/// Flying gold gains `ACCELERATION` in each of this many ticks.
const ACCELERATING_TICKS: u32 = 60;
const ACCELERATION: i32 = 12;

#[derive(Clone, Debug, Hash)]
pub struct Pickup {
    pub loot: Loot,
    /// The price in gold. Zero is free.
    pub price: i32,
    pub position: Vec2,
    pub last_position: Vec2,
    pub age_in_ticks: u32,
    pub stroll: Option<Stroll>,
}

named! {
    /// Why a hero does not take a pickup.
    pub enum UseRefusal as "refusal" {
        TooPoor = "too-poor",
        /// The pickup costs more health than the hero can spare.
        TooWeak = "too-weak",
        NoNeed = "no-need",
    }
}

impl Pickup {
    pub fn free(loot: Loot, tile: Tile) -> Self {
        Self::priced(loot, tile, 0)
    }

    pub fn priced(loot: Loot, tile: Tile, price: i32) -> Self {
        Self {
            loot,
            price,
            position: tile.centre(),
            last_position: tile.centre(),
            age_in_ticks: 0,
            stroll: None,
        }
    }

    pub fn tile(&self) -> Tile {
        Tile::containing(self.position)
    }

    /// Whether a hero takes the pickup by touching it. Any other pickup waits for the use key.
    pub fn is_taken_by_touch(&self) -> bool {
        self.price == 0 && matches!(self.loot, Loot::Gold(_) | Loot::Heart(_) | Loot::Potion)
    }
}

impl Object<Vec2> for Pickup {
    /// Gold lies for a moment and then flies to `hero`, so nobody has to sweep a room.
    fn tick_components(&mut self, _: Time, hero: Vec2) {
        self.last_position = self.position;
        self.age_in_ticks = self.age_in_ticks.saturating_add(1);
        if let Some(stroll) = &mut self.stroll {
            self.position = stroll.step(self.position, hero);
        } else if matches!(self.loot, Loot::Gold(_)) {
            let flying_ticks = self.age_in_ticks.saturating_sub(LYING_TICKS);
            let speed = flying_ticks.min(ACCELERATING_TICKS) as i32 * ACCELERATION;
            let way = hero - self.position;
            self.position = self.position + way.with_length(speed.min(way.length()));
        }
    }
}

impl Pooled for Pickup {
    const TAG: PoolTag = PoolTag(5);
}

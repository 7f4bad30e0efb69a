//! Loot, wares, and everything else that the hero takes or uses.

use crate::engine::{Object, PoolTag, Pooled, Time, Vec2};
use crate::game::content::Loot;
use crate::game::parse::named;
use crate::game::space::Tile;

#[derive(Clone, Debug, Hash)]
pub struct Pickup {
    pub loot: Loot,
    /// In gold. Zero is free.
    pub price: i32,
    pub position: Vec2,
    pub last_position: Vec2,
    pub age_in_ticks: u32,
}

named! {
    /// Why the hero does not take a pickup.
    pub enum UseRefusal as "refusal" {
        TooPoor = "too-poor",
        /// It costs more health than the hero can spare.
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
        }
    }

    pub fn tile(&self) -> Tile {
        Tile::containing(self.position)
    }

    /// Whether touching it takes it. Everything else waits for the use key.
    pub fn is_taken_by_touch(&self) -> bool {
        self.price == 0 && matches!(self.loot, Loot::Gold(_) | Loot::Heart(_) | Loot::Potion)
    }
}

impl Object<Vec2> for Pickup {
    /// Gold lies for a moment and then flies to the hero, so nobody has to sweep a room.
    fn tick_components(&mut self, _: Time, hero: Vec2) {
        const LYING_TICKS: u32 = 40;
        const ACCELERATION: i32 = 12;
        self.last_position = self.position;
        self.age_in_ticks = self.age_in_ticks.saturating_add(1);
        if matches!(self.loot, Loot::Gold(_)) {
            let speed = self.age_in_ticks.saturating_sub(LYING_TICKS).min(60) as i32 * ACCELERATION;
            let way = hero - self.position;
            self.position = self.position + way.with_length(speed.min(way.length()));
        }
    }
}

impl Pooled for Pickup {
    const TAG: PoolTag = PoolTag(5);
}

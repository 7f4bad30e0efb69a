//! What is seen of any body, hero or monster: its place and its stance.

use crate::engine::{Percent, Timer, Vec2};
use crate::game::components::{Body, Combat, Health, Jolt, Mover, glide_position};
use crate::game::space::{Direction, Tile};
use crate::game::world::World;

/// A body's way to the tile that it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glide {
    pub tile: Tile,
    /// Where the step began. A body that is standing has the middle of its tile.
    pub from: Vec2,
    pub step: Timer,
    /// How far aside from that way the body is. Only a hero walks off it.
    pub offset: Vec2,
    /// Where the body was a tick ago.
    pub last_position: Vec2,
}

impl Glide {
    fn of(mover: &Mover) -> Self {
        let step = mover.step_timer();
        Self {
            tile: mover.tile(),
            from: if step.is_ready() {
                mover.tile().centre()
            } else {
                mover.glide_start()
            },
            step: step.or_idle(),
            offset: mover.offset(),
            last_position: mover.last_position(),
        }
    }

    pub fn position(&self) -> Vec2 {
        glide_position(self.from, self.tile, self.step) + self.offset
    }

    pub fn is_moving(&self) -> bool {
        self.last_position != self.position()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenBody {
    pub glide: Glide,
    pub facing: Direction,
    pub health: Health,
    /// The share of its speed that the body has lost.
    pub slowness: Percent,
    pub flash: Timer,
    pub jolt: Option<Jolt>,
    pub wind_up: Timer,
    /// A timer that runs from the body's last blow until it can attack again.
    pub recovery: Timer,
    /// The signs of the traits that the body has been granted.
    pub signs: [Option<char>; Self::MAX_SIGNS],
}

impl SeenBody {
    pub const MAX_SIGNS: usize = 4;

    pub(super) fn of(body: &Body, combat: &Combat, world: &World) -> Self {
        let Body {
            mover,
            status,
            memory,
            health,
            ..
        } = body;
        let mut signs = [None; Self::MAX_SIGNS];
        let granted = memory
            .granted(world.clock.now())
            .filter_map(|held| world.content[held].sign);
        for (place, sign) in signs.iter_mut().zip(granted) {
            *place = Some(sign);
        }
        Self {
            glide: Glide::of(mover),
            facing: mover.facing,
            health: *health,
            slowness: Percent::WHOLE - status.speed(),
            flash: status.flash().or_idle(),
            jolt: Some(body.jolt).filter(|jolt| !jolt.timer.is_ready()),
            wind_up: combat.wind_up().unwrap_or_default().or_idle(),
            recovery: combat.recovery().unwrap_or_default(),
            signs,
        }
    }

    pub fn tile(&self) -> Tile {
        self.glide.tile
    }

    pub fn position(&self) -> Vec2 {
        self.glide.position()
    }

    pub fn is_winding_up(&self) -> bool {
        !self.wind_up.is_ready()
    }
}

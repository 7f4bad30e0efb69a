//! Where a hero has been, and where it is going.

use crate::engine::{Component, Time, Vec2};
use crate::game::content::FOOTSTEPS;
use crate::game::space::{Direction, Tile};

/// The time spent standing stops counting here, as no condition can ask about longer.
const LONGEST_STAND: Time = Time::ms(600_000);

#[derive(Clone, Debug, Hash)]
pub struct Footsteps {
    /// The tiles that the hero has stood on, with the newest first.
    tiles: [Tile; FOOTSTEPS],
    heading: Option<Direction>,
    standing_for: Time,
}

impl Footsteps {
    pub fn at(tile: Tile) -> Self {
        Self {
            tiles: [tile; FOOTSTEPS],
            heading: None,
            standing_for: Time::ZERO,
        }
    }

    /// The tiles from `newest` steps ago to `oldest` steps ago.
    pub fn between(&self, [newest, oldest]: [usize; 2]) -> &[Tile] {
        &self.tiles[newest..=oldest]
    }

    /// The tile that `steps` more steps would lead to. A hero who is standing goes nowhere.
    pub fn ahead(&self, steps: i32) -> Tile {
        let (x, y) = self.heading.map_or((0, 0), Direction::offset);
        self.tiles[0].shifted(steps * x, steps * y)
    }

    pub fn standing_for(&self) -> Time {
        self.standing_for
    }
}

/// The footsteps are given the hero's tile and its velocity.
impl Component<(Tile, Vec2)> for Footsteps {
    type Outcome = ();

    fn tick(&mut self, dt: Time, (tile, velocity): (Tile, Vec2)) {
        self.heading = Direction::nearest(velocity);
        self.standing_for = (self.standing_for + dt).min(LONGEST_STAND);
        if tile != self.tiles[0] {
            self.tiles.rotate_right(1);
            self.tiles[0] = tile;
            self.standing_for = Time::ZERO;
        }
    }
}

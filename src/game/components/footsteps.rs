//! Where the hero has been, and is going.

use super::mover::Mover;
use crate::engine::{Component, Time};
use crate::game::content::FOOTSTEPS;
use crate::game::space::{Direction, Tile};

/// Nothing asks about longer than this.
const LONGEST_STAND: Time = Time::ms(600_000);

#[derive(Clone, Debug, Hash)]
pub struct Footsteps {
    /// The newest is first.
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

    /// From this many steps ago to that many.
    pub fn between(&self, [newest, oldest]: [usize; 2]) -> &[Tile] {
        &self.tiles[newest..=oldest]
    }

    /// Where so many more steps would lead. A hero who is standing goes nowhere.
    pub fn ahead(&self, steps: i32) -> Tile {
        let (x, y) = self.heading.map_or((0, 0), Direction::offset);
        self.tiles[0].shifted(steps * x, steps * y)
    }

    pub fn standing_for(&self) -> Time {
        self.standing_for
    }
}

/// It comes before the mover, so that it only sees steps that the map has accepted.
impl Component<&Mover> for Footsteps {
    type Outcome = ();

    fn tick(&mut self, dt: Time, mover: &Mover) {
        self.heading = mover.heading().filter(|_| !mover.step_timer().is_ready());
        self.standing_for = (self.standing_for + dt).min(LONGEST_STAND);
        if mover.tile() != self.tiles[0] {
            self.tiles.rotate_right(1);
            self.tiles[0] = mover.tile();
            self.standing_for = Time::ZERO;
        }
    }
}

//! How someone who lives in the Bindery moves about it.

use crate::engine::{TICKS_PER_SECOND, Vec2};
use crate::game::content::PersonSpec;
use crate::game::space::Tile;

/// How far a stroller goes in a tick.
const PACE: i32 = 5 * Vec2::UNIT / (4 * TICKS_PER_SECOND as i32);
/// A stroller stands still for a hero who is this near.
const ATTENTION: i32 = 2 * Vec2::UNIT;
/// The shortest stay at a stand. Each stand adds a little, so that no two people keep time.
const STAY_TICKS: u32 = 4 * TICKS_PER_SECOND;

/// A walk back and forth along a person's stands.
#[derive(Clone, Debug, Hash)]
pub struct Stroll {
    stands: [Tile; PersonSpec::MAX_STANDS],
    count: usize,
    /// How many stands have been come to.
    visited: usize,
    stay_ticks: u32,
}

impl Stroll {
    /// A stroll that begins as if `visited` stands had been come to. There has to be a stand.
    pub fn along(stands: &[Tile], visited: usize) -> Self {
        let mut stroll = Self {
            stands: std::array::from_fn(|index| stands[index % stands.len()]),
            count: stands.len(),
            visited,
            stay_ticks: 0,
        };
        stroll.stay_ticks = stroll.stay() / 2;
        stroll
    }

    /// The stand that the stroller is at, or on the way to.
    pub fn stand(&self) -> Tile {
        let there_and_back = (2 * self.count - 2).max(1);
        let leg = self.visited % there_and_back;
        self.stands[leg.min(there_and_back - leg)]
    }

    /// Where the stroller is after another tick.
    pub fn step(&mut self, position: Vec2, hero: Vec2) -> Vec2 {
        if (hero - position).length() <= ATTENTION {
            return position;
        }
        let way = self.stand().centre() - position;
        if way.length() > PACE {
            return position + way.with_length(PACE);
        }
        let stand = self.stand().centre();
        if self.stay_ticks > 0 {
            self.stay_ticks -= 1;
        } else {
            self.visited += 1;
            self.stay_ticks = self.stay();
        }
        stand
    }

    fn stay(&self) -> u32 {
        let Tile { x, y } = self.stand();
        STAY_TICKS + (53 * x + 31 * y) as u32 % STAY_TICKS
    }
}

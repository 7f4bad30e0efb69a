//! How far a fight has got with what it asks for.

use crate::game::content::{Content, Goal, Objective};
use crate::game::objects::Hero;
use crate::game::space::Tile;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Task {
    pub objective: Objective,
    pub goal: Goal,
    /// In ticks or in kills.
    done: u32,
    kills_before: u32,
}

impl Task {
    pub(super) fn new(objective: Objective, hero: &Hero, content: &Content) -> Self {
        Self { objective, goal: content[objective].goal, done: 0, kills_before: hero.tally.kills }
    }

    /// `centre` is the room's.
    pub(super) fn tick(&mut self, hero: &Hero, centre: Tile) {
        self.done = match self.goal {
            Goal::Clear => 0,
            Goal::Survive(_) => self.done + 1,
            Goal::Kill(_) => hero.tally.kills - self.kills_before,
            Goal::Hold { radius, .. } => self.done + u32::from(hero.tile().is_within(radius, centre)),
        };
    }

    /// How much is done, and how much is needed. Clearing the waves has no measure of its own.
    pub fn score(self) -> Option<[u32; 2]> {
        match self.goal {
            Goal::Clear => None,
            Goal::Survive(time) | Goal::Hold { time, .. } => Some([self.done, time.ticks()]),
            Goal::Kill(count) => Some([self.done, count]),
        }
    }

    /// Whether the waves keep coming until it is done.
    pub(super) fn is_endless(self) -> bool {
        self.score().is_some()
    }

    pub(super) fn is_done(self) -> bool {
        self.score().is_some_and(|[done, needed]| done >= needed)
    }
}

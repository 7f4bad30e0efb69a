//! Where a run stands, and what its director works on.

use std::hash::{Hash, Hasher};

use super::floor::Floor;
use super::waves::Recruit;
use crate::engine::{Percent, Pool, Rng, TICKS_PER_SECOND, Time, Timer};
use crate::game::content::{Content, Scaling};
use crate::game::objects::{CueKind, Hero, Missile, Monster, Outbox, Patch, Pickup, Strike};
use crate::game::space::Space;
use crate::game::start::{Mode, Start};

#[derive(Clone, Debug, Hash)]
pub struct Fight {
    pub room: usize,
    /// The waves still to come, with the next one last.
    pub(super) waves: Vec<Vec<Recruit>>,
    pub(super) lull: Timer,
    pub wave_count: usize,
}

impl Fight {
    pub(super) fn new(room: usize, waves: Vec<Vec<Recruit>>, lull: Time) -> Self {
        Self { room, wave_count: waves.len(), waves, lull: Timer::running(lull) }
    }

    /// From 1.
    pub fn wave(&self) -> usize {
        (self.wave_count - self.waves.len()).max(1)
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub floor: Floor,
    pub fight: Option<Fight>,
    /// Whether anything hostile is awake, or on its way.
    pub is_fighting: bool,
    /// Offers of a mark that have been earned and not yet answered.
    pub marks_owed: u32,
    pub(super) has_begun: bool,
    /// Keeps a choice from opening under the last blows of a fight.
    pub(super) breather: Timer,
}

impl Run {
    pub fn new(floor: Floor) -> Self {
        Self {
            floor,
            fight: None,
            is_fighting: false,
            marks_owed: 0,
            has_begun: false,
            breather: Timer::default(),
        }
    }

    pub fn scaling(&self, start: &Start, content: &Content, hero: &Hero) -> Scaling {
        let minutes = (hero.tally.ticks / (60 * TICKS_PER_SECOND)).min(10) as i32;
        let scaling = match start.mode {
            Mode::Story => content.chapter(self.floor.chapter).scaling,
            Mode::Flood => {
                Scaling { health: Percent(100 + 30 * minutes), damage: Percent(70 + 14 * minutes) }
            }
            Mode::Stage => Scaling::NONE,
        };
        scaling.on(start.difficulty)
    }
}

impl Hash for Run {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.floor.chapter, &self.floor.rooms, &self.fight, self.marks_owed, self.breather).hash(state);
    }
}

/// The second half of the battle phase: what the run does about the state that the blows have left.
pub struct Director<'a> {
    pub content: &'a Content,
    pub start: &'a Start,
    pub run: &'a mut Run,
    pub hero: &'a mut Hero,
    pub monsters: &'a Pool<Monster>,
    pub missiles: &'a Pool<Missile>,
    pub strikes: &'a Pool<Strike>,
    pub patches: &'a Pool<Patch>,
    pub pickups: &'a Pool<Pickup>,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub outbox: &'a mut Outbox,
}

impl Director<'_> {
    pub(super) fn cue(&mut self, kind: CueKind) {
        self.outbox.cue(self.hero.mover.position(), kind);
    }

    pub(super) fn scaling(&self) -> Scaling {
        self.run.scaling(self.start, self.content, self.hero)
    }
}

//! Where a run stands.

use super::floor::Floor;
use super::itinerary::Itinerary;
use super::objectives::ObjectiveState;
use super::waves::Recruit;
use crate::engine::{Percent, Time, Timer};
use crate::game::clock::Clock;
use crate::game::content::{Chapter, Content, Difficulty, Loot, Scaling};
use crate::game::home::HomeVisit;
use crate::game::objects::{Duty, Strength};
use crate::game::rules::RunInfo;
use crate::game::start::Start;

#[derive(Clone, Debug, Hash)]
pub struct Fight {
    pub room: usize,
    /// The fight's waves, in the order in which they come.
    waves: Vec<Vec<Recruit>>,
    /// How many waves have been called. If the objective needs it, they go round again.
    called: usize,
    pub(super) lull: Timer,
    /// The fight's objective. A boss's fight and a stage's have none.
    pub objective: Option<ObjectiveState>,
}

impl Fight {
    pub(super) fn new(
        room: usize,
        waves: Vec<Vec<Recruit>>,
        lull: Time,
        objective: Option<ObjectiveState>,
    ) -> Self {
        Self {
            room,
            waves,
            called: 0,
            lull: Timer::running(lull),
            objective,
        }
    }

    /// The number of the current wave, from 1.
    pub fn wave(&self) -> usize {
        self.called.max(1)
    }

    pub fn wave_count(&self) -> usize {
        self.waves.len()
    }

    pub(super) fn has_begun(&self) -> bool {
        self.called > 0
    }

    pub(super) fn has_waves_left(&self) -> bool {
        self.called < self.waves.len()
            || self
                .objective
                .is_some_and(|objective| objective.goal.is_endless())
    }

    /// Calls the next wave, and returns its monsters. A wave that comes round again pays nothing
    /// and brings no elite, or a player would gain by waiting.
    pub(super) fn next_wave(&mut self) -> Vec<Recruit> {
        if !self.has_waves_left() {
            return Vec::new();
        }
        let round = self.called / self.waves.len();
        let index = self.called % self.waves.len();
        self.called += 1;

        let mut wave = self.waves[index].clone();
        if round > 0 {
            for recruit in &mut wave {
                recruit.elite = None;
                recruit.pays = false;
                recruit.duty = Duty::None;
            }
        }
        wave
    }
}

#[derive(Clone, Debug, Hash)]
pub struct Run {
    pub floor: Floor,
    pub fight: Option<Fight>,
    /// Whether anything hostile is awake, or on its way.
    pub is_fighting: bool,
    /// Offers of a mark that have been earned and not yet answered.
    pub marks_owed: u32,
    pub itinerary: Itinerary,
    /// Loot that is on its way down the stairs. It is set down within the same tick.
    pub luggage: Vec<Loot>,
    /// What is said and remembered, if this is the Bindery.
    pub visit: Option<Box<HomeVisit>>,
    pub(super) has_begun: bool,
    /// A timer that keeps a choice from opening under the last blows of a fight.
    pub(super) breather: Timer,
}

impl Run {
    pub fn new(floor: Floor, itinerary: Itinerary) -> Self {
        Self {
            floor,
            fight: None,
            is_fighting: false,
            marks_owed: 0,
            itinerary,
            luggage: Vec::new(),
            visit: None,
            has_begun: false,
            breather: Timer::default(),
        }
    }

    /// The objective of the fight that is under way.
    pub fn objective(&self) -> Option<ObjectiveState> {
        self.fight.as_ref()?.objective
    }

    /// The chapter's number, from 1. A mode with no chapters only borrows the look of one, and
    /// counts as the first.
    pub fn chapter_number(&self, start: &Start, content: &Content) -> usize {
        if start.mode.rules().has_chapters {
            content[self.floor.chapter].number
        } else {
            1
        }
    }

    /// The chapter after this one. The last chapter follows the story only for a start that has opened it.
    pub fn next_chapter(&self, start: &Start, content: &Content) -> Option<Chapter> {
        let chapter = self.floor.chapter;
        let last = content
            .home
            .last_chapter
            .filter(|&last| last != chapter && start.last_winner.is_some());
        content[chapter].next.or(last)
    }

    pub fn run_info(&self, start: &Start, content: &Content, clock: Clock) -> RunInfo {
        let room = self.fight.as_ref().map_or(0, |fight| fight.room);
        let scaling = self.scaling(start, content, clock);
        RunInfo {
            clock,
            mode: start.mode,
            theme: self.floor.chapter,
            next_chapter: self.next_chapter(start, content),
            chapter: self.chapter_number(start, content),
            centre: self.floor.rooms[room].centre,
            caps_damage: !start.mode.rules().is_as_written
                && start.difficulty <= Difficulty::Normal,
            foe_damage: scaling.damage,
            foe_health: scaling.health,
            is_fighting: self.is_fighting,
        }
    }

    /// How strong foes and traps are by now, with the difficulty, the editions and the assist.
    pub fn scaling(&self, start: &Start, content: &Content, clock: Clock) -> Scaling {
        let mut scaling = start
            .director()
            .scaling(&self.floor, clock, content)
            .on(start.difficulty);
        for edition in content.editions_to(start.edition) {
            scaling = scaling.times(edition.scaling);
        }
        scaling.times(Scaling {
            damage: Percent::WHOLE - start.assistance(),
            ..Scaling::NONE
        })
    }

    pub fn strength(&self, start: &Start, content: &Content, clock: Clock) -> Strength {
        // A companion's health has to keep up with its foes' blows, and its blows with their
        // health.
        let Scaling { health, damage } = start.director().scaling(&self.floor, clock, content);
        Strength {
            foes: self.scaling(start, content, clock),
            companions: Scaling {
                health: damage,
                damage: health,
            },
            edition: start.edition,
        }
    }
}

//! The order in which the run reacts to a tick.

use super::state::Director;
use crate::engine::{Contact, Time, Timer};
use crate::game::content::{Mode, Moment, Trigger};
use crate::game::objects::{CueKind, SceneRequest};

const BREATHER: Time = Time::ms(800);

impl Director<'_> {
    pub fn run(mut self, contacts: &[Contact]) {
        if self.hero.health.is_spent() {
            return;
        }
        if !std::mem::replace(&mut self.run.has_begun, true) {
            self.cue(CueKind::ChapterBegan);
            // A run that is continued has begun its chapter before.
            if self.hero.tile() == self.run.floor.entrance() {
                self.outbox.moments.push((Moment::Chapter, None));
            }
            self.outbox.is_at_checkpoint = true;
        }
        match (self.start.mode, self.start.sparring()) {
            (Mode::Flood, _) => self.pour_flood(),
            (Mode::Stage, Some(sparring)) => self.spar(sparring),
            (Mode::Story | Mode::Stage, _) => self.direct_rooms(),
        }
        if self.run.floor.is_the_end(self.content) {
            self.run.is_fighting = false;
            return self.outbox.events.change_scene(SceneRequest::Victory);
        }
        let is_threatened =
            self.monsters.values().any(|monster| monster.role.is_hostile() && monster.is_awake());
        self.run.is_fighting = match self.start.mode {
            Mode::Story => is_threatened || self.run.fight.is_some(),
            Mode::Flood => true,
            Mode::Stage => is_threatened,
        };
        self.run.breather.tick(Time::TICK);
        if self.run.is_fighting {
            self.run.breather = Timer::running(BREATHER);
            if self.battle().is_on_beat() {
                self.raise(Trigger::Time);
            }
        }
        if self.run.is_fighting || self.start.mode == Mode::Stage {
            self.work_traps();
        }
        self.collect(contacts);
        if !self.open_choice() {
            self.use_nearest();
        }
    }
}

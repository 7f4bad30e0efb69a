//! What a run's director works on, and the order in which it reacts to a tick.

use super::state::Run;
use crate::engine::{Contact, Id, Pool, Rng, Time, Timer};
use crate::game::battle::{Battle, BattleScratch};
use crate::game::content::{Content, Mode, Moment, Scaling, Trigger};
use crate::game::objects::{
    Actor, CueKind, DamageText, Hero, Missile, Monster, Outbox, Patch, Pickup, RuleContext,
    SceneRequest, Strike,
};
use crate::game::space::Space;
use crate::game::start::Start;

const BREATHER: Time = Time::ms(800);

/// The second half of the battle phase: what the run does about the state that the blows have left.
pub struct Director<'a> {
    pub content: &'a Content,
    pub start: &'a Start,
    pub run: &'a mut Run,
    pub hero_id: Id,
    pub hero: &'a mut Hero,
    pub monsters: &'a mut Pool<Monster>,
    pub missiles: &'a mut Pool<Missile>,
    pub texts: &'a mut Pool<DamageText>,
    pub strikes: &'a Pool<Strike>,
    pub patches: &'a Pool<Patch>,
    pub pickups: &'a Pool<Pickup>,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub outbox: &'a mut Outbox,
    pub scratch: &'a mut BattleScratch,
}

impl Director<'_> {
    pub fn run(mut self, contacts: &[Contact]) {
        if self.hero.health.is_spent() {
            return;
        }
        if !std::mem::replace(&mut self.run.has_begun, true) {
            self.cue(CueKind::ChapterBegan);
            self.drop_disarming_objectives();
            // A run that is continued has begun its chapter before.
            if self.hero.tile() == self.run.floor.entrance() {
                self.outbox.moments.push((Moment::Chapter, None));
            }
            self.outbox.is_at_checkpoint = true;
        }
        match (self.start.mode, self.start.sparring()) {
            (Mode::Flood, _) => self.direct_flood(),
            (Mode::Stage, Some(sparring)) => self.spar(sparring),
            (Mode::Story | Mode::Stage, _) => self.direct_rooms(),
        }
        if self.run.floor.is_the_end(self.content) {
            self.run.is_fighting = false;
            return self.outbox.events.change_scene(SceneRequest::Victory);
        }
        let is_threatened = self
            .monsters
            .values()
            .any(|monster| monster.role.is_hostile() && monster.is_awake());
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

    pub fn battle(&mut self) -> Battle<'_> {
        let Self {
            content,
            start,
            run,
            hero_id,
            hero,
            monsters,
            missiles,
            texts,
            space,
            rng,
            outbox,
            scratch,
            ..
        } = self;
        let hero_id = *hero_id;
        let run_info = run.run_info(start, content);
        Battle {
            content,
            run_info,
            hero_id,
            hero,
            monsters,
            missiles,
            texts,
            space,
            rng,
            outbox,
            scratch,
        }
    }

    /// For the hero's rules.
    pub(super) fn raise(&mut self, trigger: Trigger) {
        let context = RuleContext::of(Actor::Hero, self.hero.tile());
        self.battle().raise(trigger, context);
    }

    pub(super) fn cue(&mut self, kind: CueKind) {
        self.outbox.cue(self.hero.mover.position(), kind);
    }

    pub(super) fn scaling(&self) -> Scaling {
        self.run.scaling(self.start, self.content, self.hero)
    }
}

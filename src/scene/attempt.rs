//! The run that is being played, and how it is kept.

use super::session::Session;
use super::stages::StageSource;
use crate::game::{Action, Choice, Input, Mode, SceneRequest, Snapshot, Unlock, World};
use crate::store::Store;
use crate::view::Art;

/// A key has stopped being hammered once it has been left alone for this long.
pub const QUIET_TICKS: u32 = 45;

pub struct Attempt {
    pub session: Session,
    /// Whether it owns the save file.
    pub is_saved: bool,
    pub stage: Option<StageSource>,
    /// What its feats have opened.
    pub unlocked: Vec<Unlock>,
    checkpoint: Option<Snapshot>,
    /// Ticks of play since an attack, or a key that would take a card, was last pressed.
    quiet_ticks: u32,
}

impl Attempt {
    pub fn new(world: World, may_save: bool, stage: Option<StageSource>) -> Self {
        Self {
            is_saved: may_save && world.start.mode != Mode::Stage,
            session: Session::new(world),
            stage,
            unlocked: Vec::new(),
            checkpoint: None,
            quiet_ticks: QUIET_TICKS,
        }
    }

    pub fn world(&self) -> &World {
        &self.session.world
    }

    pub fn is_over(&self) -> bool {
        matches!(self.world().scene(), SceneRequest::Death | SceneRequest::Victory)
    }

    /// Whether the player may well be pressing keys that are not meant for a screen that comes up now.
    pub fn is_busy(&self) -> bool {
        self.world().run.is_fighting || self.quiet_ticks < QUIET_TICKS
    }

    /// Keeps the records and the save up with it, and returns what it has just opened. With no art, nobody is watching.
    pub fn tick(&mut self, input: &Input, art: Option<&Art>, store: &mut Store) -> Option<Unlock> {
        let had = self.losable();
        if self.world().scene() == SceneRequest::Play {
            let keys = [Action::Blade, Action::Bolt, Action::Dash, Action::Confirm];
            let is_pressing = keys.into_iter().any(|key| input.is_active(key));
            self.quiet_ticks = if is_pressing { 0 } else { self.quiet_ticks.saturating_add(1) };
        }
        self.session.tick(input, art);
        let unlocked = store.records.observe(self.world());
        self.unlocked.extend(unlocked);
        if let SceneRequest::Offer(choices) = self.world().scene() {
            for choice in choices {
                if let Choice::Mark(mark) = choice {
                    store.records.meet(mark);
                }
            }
        }
        if self.is_over() {
            return unlocked;
        }
        if self.world().is_at_checkpoint() && self.world().start.mode != Mode::Stage {
            self.checkpoint = Some(Snapshot::of(self.world()));
            self.write(self.checkpoint.clone(), store);
        } else if store.folder().is_some() && self.losable() != had {
            // A shutdown may give no warning, and must give nothing back.
            self.save(store);
        }
        unlocked
    }

    /// Call it on every way out.
    pub fn save(&self, store: &mut Store) {
        self.write(self.snapshot(), store);
    }

    /// A fight goes back to its beginning, but gives back nothing that it cost.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let (entry, world) = (self.checkpoint.as_ref()?, self.world());
        Some(if world.run.is_fighting { entry.with_losses(world) } else { Snapshot::of(world) })
    }

    /// Counts the run, and ends its save.
    pub fn finish(&mut self, store: &mut Store) {
        self.checkpoint = None;
        store.records.finish(self.world(), self.world().scene() == SceneRequest::Victory);
        if self.is_saved {
            store.end_run();
        }
        store.save_records();
    }

    fn write(&self, snapshot: Option<Snapshot>, store: &mut Store) {
        if let Some(snapshot) = snapshot.filter(|_| self.is_saved) {
            store.save_run(snapshot);
        }
        store.save_records();
    }

    /// What a fight can cost.
    fn losable(&self) -> (i32, i32, usize) {
        let (hero, content) = (self.world().hero(), &self.world().content);
        (hero.health.now, hero.potions, hero.spent_rules(content).count())
    }
}

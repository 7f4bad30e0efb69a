//! The run that is being played, and how it is kept.

use super::assets::Assets;
use super::gauge::DpsGauge;
use super::live_world::LiveWorld;
use super::stages::StageSource;
use crate::game::{
    Action, Feat, Input, Named, Remark, SceneRequest, Snapshot, TICKS_PER_SECOND, Unlock, World,
};
use crate::replay::{Replay, ReplayRecorder};
use crate::store::{Slot, Store};
use crate::view::Art;

/// A key has stopped being hammered once it has been left alone for this long.
pub const QUIET_TICKS: u32 = 45;
/// Fights do not count, as it is hidden in them.
const REMARK_TICKS: u32 = 540;

/// Between fights, a save in a window is at most this far behind the player.
const AUTOSAVE_TICKS: u32 = TICKS_PER_SECOND;

/// How a run was started. The run that follows it, after Again or a reload, has the same.
#[derive(Clone, Default)]
pub struct RunOrigin {
    /// Where it is saved. A stage has none.
    pub slot: Option<Slot>,
    /// Whether the next run follows the records and the options. A recording's must not, to play the same anywhere.
    pub is_from_menus: bool,
    pub stage: Option<StageSource>,
}

pub struct ActiveRun {
    pub live: LiveWorld,
    pub origin: RunOrigin,
    /// The number of the edition that its win has opened.
    pub opened_edition: Option<usize>,
    /// What its feats have opened.
    pub unlocked: Vec<Unlock>,
    /// Those of its start that it has not done, whatever the records say, so that a recording plays the same anywhere.
    pub feats_to_do: Vec<Feat>,
    /// With the ticks for which it has been shown.
    pub remark: Option<(Remark, u32)>,
    pub recorder: ReplayRecorder,
    /// Once the run is over.
    pub whole_replay: Option<Replay>,
    /// Only on the practice page.
    pub gauge: Option<DpsGauge>,
    checkpoint: Option<Snapshot>,
    /// Ticks of play since an attack, or a key that would take a card, was last pressed.
    quiet_ticks: u32,
    /// Ticks since the player first did something that the save lacks.
    unsaved_ticks: Option<u32>,
}

impl ActiveRun {
    /// `world` was made from `assets`, and goes on from where `earlier` ends.
    pub fn new(world: World, origin: RunOrigin, earlier: Replay, assets: &Assets) -> Self {
        let live = LiveWorld::new(world);
        let world = &live.world;
        Self {
            recorder: ReplayRecorder::new(earlier, &assets.art.legend, &live.state, world),
            whole_replay: None,
            gauge: world.start.sparring().map(|_| DpsGauge::new()),
            feats_to_do: world.start.feats_to_do.clone(),
            remark: None,
            live,
            origin,
            opened_edition: None,
            unlocked: Vec::new(),
            checkpoint: None,
            quiet_ticks: QUIET_TICKS,
            unsaved_ticks: None,
        }
    }

    pub fn world(&self) -> &World {
        &self.live.world
    }

    pub fn is_over(&self) -> bool {
        matches!(
            self.world().scene(),
            SceneRequest::Death | SceneRequest::Victory
        )
    }

    /// Whether the player may well be pressing keys that are not meant for a screen that comes up now.
    pub fn is_busy(&self) -> bool {
        self.world().run.is_fighting || self.quiet_ticks < QUIET_TICKS
    }

    /// Keeps the records and the save up with it. With no art nobody is watching, and then it is recorded only if it is saved.
    pub fn tick(&mut self, input: &Input, art: Option<&Art>, store: &mut Store) {
        let had = self.losable();
        if self.world().scene() == SceneRequest::Play {
            let keys = [Action::Blade, Action::Bolt, Action::Dash, Action::Confirm];
            let is_pressing = keys.into_iter().any(|key| input.is_active(key));
            self.quiet_ticks = if is_pressing {
                0
            } else {
                self.quiet_ticks.saturating_add(1)
            };
        }
        if let Some(gauge) = &mut self.gauge {
            gauge.note(self.live.world.hero());
        }
        let is_recorded =
            self.gauge.is_none() && !self.is_over() && (art.is_some() || store.folder().is_some());
        match art {
            Some(art) => self.live.tick(input, art),
            None => self.live.tick_unseen(input),
        }
        if is_recorded {
            if art.is_none() {
                self.live.look();
            }
            self.recorder.note(&mut self.live.state, &self.live.world);
        }
        store.records.observe(self.world());
        self.do_feats(store);

        if self.is_over() {
            return;
        }
        self.update_remark(store);
        let is_behind = self.is_save_behind(input) && store.saves_in_background();
        if self.world().is_at_checkpoint() && self.origin.slot.is_some() {
            self.checkpoint = Some(Snapshot::of(self.world()));
            self.write_replay(store);
            self.write(self.checkpoint.clone(), store);
        } else if is_behind || (store.folder().is_some() && self.losable() != had) {
            // A shutdown or a power cut gives no warning, and must neither take nor give anything back.
            self.write(self.snapshot(), store);
        }
    }

    /// Counts a tick. In a fight the save stands still, but for what the fight costs.
    fn is_save_behind(&mut self, input: &Input) -> bool {
        let has_acted =
            input.order.is_some() || Action::ALL.iter().any(|&action| input.is_active(action));
        let ticks = self.unsaved_ticks.or(has_acted.then_some(0));
        self.unsaved_ticks = ticks
            .filter(|_| !self.world().run.is_fighting)
            .map(|ticks| ticks.saturating_add(1));
        self.unsaved_ticks >= Some(AUTOSAVE_TICKS)
    }

    fn do_feats(&mut self, store: &mut Store) {
        let content = &*self.live.world.content;
        for prize in self.live.world.prizes() {
            self.feats_to_do
                .retain(|&feat| content[feat].opens != prize);
            self.unlocked
                .extend(store.records.unlock(prize, content).then_some(prize));
        }
    }

    fn update_remark(&mut self, store: &mut Store) {
        let world = &self.live.world;
        let is_shown = self.remark_on_show().is_some();
        if let Some(remark) = world
            .has_moments()
            .then(|| store.records.pick_remark(world))
            .flatten()
        {
            self.remark = Some((remark, 0));
        } else if let Some((_, shown)) = &mut self.remark {
            *shown += u32::from(is_shown && world.scene() == SceneRequest::Play);
        }
        self.remark.take_if(|(_, shown)| *shown > REMARK_TICKS);
    }

    /// It waits for a fight to end, and for a banner to go.
    pub fn remark_on_show(&self) -> Option<Remark> {
        let is_quiet = !self.world().run.is_fighting && !self.live.effects.has_banner();
        self.remark.filter(|_| is_quiet).map(|(remark, _)| remark)
    }

    /// Call it on every way out.
    pub fn save(&mut self, store: &mut Store) {
        if self.checkpoint.is_some() {
            self.write_replay(store);
        }
        self.write(self.snapshot(), store);
    }

    /// A fight goes back to its beginning, but gives back nothing that it cost.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let entry = self.checkpoint.as_ref()?;
        let world = self.world();
        Some(if world.run.is_fighting {
            entry.with_losses(world)
        } else {
            Snapshot::of(world)
        })
    }

    /// Counts the run, and ends its save.
    pub fn finish(&mut self, store: &mut Store, date: String) {
        self.checkpoint = None;
        let replay = self.replay_so_far();
        let was_open = store.records.last_open_edition(&self.world().content);
        store
            .records
            .finish(self.world(), date, self.recorder.is_by_bot);
        self.opened_edition = Some(store.records.last_open_edition(&self.world().content))
            .filter(|&open| open > was_open);
        self.remark = store
            .records
            .pick_remark(self.world())
            .map(|remark| (remark, 0));
        store.records.remember(self.world());
        if let Some(slot) = self.origin.slot {
            store.end_run(slot, Some(replay.clone()));
        }
        self.whole_replay = Some(replay);
    }

    pub fn replay_so_far(&mut self) -> Replay {
        self.live.look();
        self.recorder.cut(&self.live.state, &self.live.world)
    }

    fn write_replay(&mut self, store: &mut Store) {
        if let Some(slot) = self.origin.slot {
            store.save_run_replay(slot, self.replay_so_far());
        }
    }

    fn write(&mut self, snapshot: Option<Snapshot>, store: &mut Store) {
        self.unsaved_ticks = None;
        if let Some((slot, snapshot)) = self.origin.slot.zip(snapshot) {
            store.save_run(slot, snapshot);
        }
        store.save_records();
    }

    /// What a fight can cost.
    fn losable(&self) -> (i32, i32, usize) {
        let hero = self.world().hero();
        let content = &self.world().content;
        (
            hero.body.health.now,
            hero.potions,
            hero.spent_rules(content).count(),
        )
    }
}

//! The run that is being played: its ticks, its replay, and what it adds to the records.

use super::gauge::DpsGauge;
use super::live_world::LiveWorld;
use super::tidings::{Tiding, Tidings};
use crate::game::{
    Action, Feat, Input, Past, Quest, QuestState, Remark, SceneRequest, Snapshot, Unlock, World,
};
use crate::replay::{Replay, ReplayRecorder};
use crate::scene::packs::{Assets, StageSource};
use crate::store::{Slot, Store};
use crate::view::Art;

/// A key has stopped being hammered once it has been left alone for this long.
pub const QUIET_TICKS: u32 = 45;
/// How long a remark is shown. Fights do not count, as the remark is hidden in them.
const REMARK_TICKS: u32 = 540;

/// How a run was started. The run that follows, after Again or a reload, has the same origin.
#[derive(Clone, Default)]
pub struct RunOrigin {
    /// Where the run is saved. A stage is not saved.
    pub slot: Option<Slot>,
    /// Whether the next run follows the records and the options. A recorded run must not, so that
    /// it plays the same anywhere.
    pub is_from_menus: bool,
    pub stage: Option<StageSource>,
}

pub struct ActiveRun {
    pub live: LiveWorld,
    pub origin: RunOrigin,
    /// The number of the edition that winning this run has opened.
    pub opened_edition: Option<usize>,
    /// What the feats of this run have opened.
    pub unlocked: Vec<Unlock>,
    /// The quests whose tasks this run has met.
    pub quests_met: Vec<Quest>,
    /// The feats that the run began with and has not done. This list ignores the records, so that
    /// a recording plays the same anywhere.
    pub feats_to_do: Vec<Feat>,
    pub recorder: ReplayRecorder,
    /// The replay of the whole run, once the run is over.
    pub whole_replay: Option<Replay>,
    /// The count of damage, which only a practice run has.
    pub gauge: Option<DpsGauge>,
    /// The run as it was at the last checkpoint.
    pub(super) checkpoint: Option<Snapshot>,
    /// Ticks since the player first did something that the save lacks.
    pub(super) unsaved_ticks: Option<u32>,
    pub tidings: Tidings,
    remark: Option<Remark>,
    /// How many ticks the remark has been shown for.
    remark_ticks: u32,
    /// Ticks of play since an attack, or a key that would take a card, was last pressed.
    quiet_ticks: u32,
}

impl ActiveRun {
    /// `world` must have been made from `assets`. Its replay goes on from where `earlier` ends.
    pub fn new(world: World, origin: RunOrigin, earlier: Replay, assets: &Assets) -> Self {
        let live = LiveWorld::new(world);
        let world = &live.world;
        Self {
            recorder: ReplayRecorder::new(earlier, &assets.art.legend, &live.state, world),
            whole_replay: None,
            gauge: world.start.sparring().map(|_| DpsGauge::new()),
            feats_to_do: world.start.feats_to_do.clone(),
            remark: None,
            remark_ticks: 0,
            live,
            origin,
            opened_edition: None,
            unlocked: Vec::new(),
            quests_met: Vec::new(),
            tidings: Tidings::default(),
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

    /// Whether the player may well be pressing keys that are not meant for a screen that comes up
    /// now.
    pub fn is_busy(&self) -> bool {
        self.world().run.is_fighting || self.quiet_ticks < QUIET_TICKS
    }

    /// Runs one tick, and keeps the records and the save up to date. `art` is `None` when nobody is
    /// watching.
    pub fn tick(&mut self, input: &Input, art: Option<&Art>, store: &mut Store) {
        let stakes_before = self.stakes();
        self.count_quiet_ticks(input);
        if let Some(gauge) = &mut self.gauge {
            gauge.note(self.live.world.hero());
        }

        self.tick_and_record(input, art, store);
        store.records.observe(self.world());
        self.do_feats(store);
        self.follow_quests(store);
        if self.tiding_on_show().is_some() && self.world().scene() == SceneRequest::Play {
            self.tidings.show_for_a_tick();
        }
        if !self.is_over() {
            self.update_remark(store);
            self.autosave(input, stakes_before, store);
        }
    }

    fn count_quiet_ticks(&mut self, input: &Input) {
        if self.world().scene() != SceneRequest::Play {
            return;
        }
        let keys = [Action::Blade, Action::Bolt, Action::Dash, Action::Confirm];
        let is_pressing = keys.into_iter().any(|key| input.is_active(key));
        self.quiet_ticks = if is_pressing {
            0
        } else {
            self.quiet_ticks.saturating_add(1)
        };
    }

    /// Ticks the world and adds the tick to the replay. A run that nobody is watching is recorded
    /// only if it is saved.
    fn tick_and_record(&mut self, input: &Input, art: Option<&Art>, store: &Store) {
        let is_a_run = self.gauge.is_none() && !self.is_at_home();
        let is_watched_or_saved = art.is_some() || store.folder().is_some();
        let is_recorded = is_a_run && !self.is_over() && is_watched_or_saved;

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
    }

    fn do_feats(&mut self, store: &mut Store) {
        let content = &*self.live.world.content;
        for prize in self.live.world.prizes() {
            self.feats_to_do
                .retain(|&feat| content[feat].opens != prize);
            let is_new = store.records.unlock(prize, content);
            if is_new {
                self.unlocked.push(prize);
                self.tidings.add(Tiding::Opened(prize));
            }
        }
    }

    /// In a run, notes the tasks that are met. At home, saves each talk as soon as it is heard.
    fn follow_quests(&mut self, store: &mut Store) {
        let world = &self.live.world;
        let records = &mut store.records;
        while let Some(quest) = records.chronicle.reach_a_quest(world) {
            self.quests_met.push(quest);
            self.tidings.add(Tiding::Quest(quest, QuestState::Met));
        }
        let Some(past) = world.past().filter(|_| world.is_at_checkpoint()) else {
            return;
        };
        let before = Past {
            chronicle: &records.chronicle,
            ..past
        };
        for quest in world.content.quests.keys() {
            let state = past.state_of(quest);
            if state != before.state_of(quest) && state != QuestState::Met {
                self.tidings.add(Tiding::Quest(quest, state));
            }
        }
        records.follow_visit(past);
        store.save_records();
    }

    pub fn is_at_home(&self) -> bool {
        self.world().start.mode.rules().is_home
    }

    /// The card to show in the margin. It waits for a fight to end, if the fight has an end.
    pub fn tiding_on_show(&self) -> Option<Tiding> {
        let world = self.world();
        let is_calm = !world.run.is_fighting || world.start.mode.rules().is_one_long_fight;
        self.tidings
            .first()
            .filter(|_| is_calm && !self.live.effects.has_banner())
    }

    fn update_remark(&mut self, store: &mut Store) {
        let world = &self.live.world;
        if world.has_moments()
            && let Some(remark) = store.records.pick_remark(world)
        {
            self.set_remark(Some(remark));
        } else if self.remark_on_show().is_some() && world.scene() == SceneRequest::Play {
            self.remark_ticks += 1;
        }

        if self.remark_ticks > REMARK_TICKS {
            self.set_remark(None);
        }
    }

    pub fn set_remark(&mut self, remark: Option<Remark>) {
        self.remark = remark;
        self.remark_ticks = 0;
    }

    /// The latest remark, whether it is on show or is waiting.
    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    /// The remark to show in the margin. A remark waits for a fight to end, and for banners and cards to go.
    pub fn remark_on_show(&self) -> Option<Remark> {
        let is_quiet = !self.world().run.is_fighting && !self.live.effects.has_banner();
        self.remark
            .filter(|_| is_quiet && self.tidings.first().is_none())
    }

    /// Adds the run to the records, and ends its save.
    pub fn finish(&mut self, store: &mut Store, date: String) {
        self.checkpoint = None;
        let replay = self.replay_so_far();

        let was_open = store.records.last_open_edition(&self.world().content);
        store
            .records
            .finish(self.world(), date, self.recorder.is_by_bot);
        let now_open = store.records.last_open_edition(&self.world().content);
        self.opened_edition = (now_open > was_open).then_some(now_open);

        let last_remark = store.records.pick_remark(self.world());
        self.set_remark(last_remark);
        if self.world().start.mode.rules().is_recorded {
            let prizes = store.records.award_prizes(&self.world().content);
            self.unlocked.extend(prizes);
        }

        if let Some(slot) = self.origin.slot {
            store.end_run(slot, Some(replay.clone()));
        }
        self.whole_replay = Some(replay);
    }

    pub fn replay_so_far(&mut self) -> Replay {
        self.live.look();
        self.recorder.cut(&self.live.state, &self.live.world)
    }
}

//! Into and out of a run: beginning, continuing, saving and giving up.

use super::Game;
use crate::game::{Snapshot, Start, World, brief};
use crate::replay::Replay;
use crate::scene::packs::{Assets, StageSource};
use crate::scene::run::{ActiveRun, RunOrigin};
use crate::scene::screens::{EndingScreen, Page, SavedRuns, Summary, Title};
use crate::store::Slot;

impl Game {
    /// Saves and leaves the run, if there is one, and shows the title.
    pub(crate) fn show_title(&mut self) {
        self.leave_run();
        self.context.store.let_go();
        self.pages = vec![Page::new(Title::new(&self.context))];
        self.refresh_title();
    }

    pub(super) fn leave_run(&mut self) {
        if let Some(mut run) = self.context.run.take() {
            run.save(&mut self.context.store);
        }
        self.context.use_assets(self.context.library.active.clone());
    }

    pub(super) fn refresh_title(&mut self) {
        let has_changed = self.context.follow_other_copies();
        if has_changed {
            // Continue may have come or gone.
            self.pages[0].keep_focus_in_menu(&self.context);
        }
    }

    /// Begins a run that was not asked for in the menus.
    pub(crate) fn begin(&mut self, start: Start, stage: Option<StageSource>) {
        if start.mode.rules().is_home {
            return self.begin_at_home(&start);
        }
        let origin = RunOrigin {
            slot: self.slot_for(&start),
            is_from_menus: false,
            stage,
        };
        self.begin_run(start, origin);
    }

    pub(super) fn begin_from_menus(&mut self, start: Start, stage: Option<StageSource>) {
        let origin = RunOrigin {
            slot: self.slot_for(&start),
            is_from_menus: true,
            stage,
        };
        self.begin_run(start, origin);
    }

    pub(super) fn begin_next_run(&mut self) {
        self.context.stir_entropy();
        self.begin_from_menus(self.context.next_start(), None);
    }

    pub(super) fn begin_daily(&mut self) {
        self.context.use_assets(self.context.library.base.clone());
        self.begin_from_menus(self.context.daily_start(), None);
    }

    /// Catches up with other copies of the game, and finds a free slot for a new run. A stage is
    /// not saved, and gets no slot.
    fn slot_for(&mut self, start: &Start) -> Option<Slot> {
        self.context.follow_other_copies();
        if start.mode.rules().is_recorded {
            Some(self.context.store.free_slot())
        } else {
            None
        }
    }

    fn begin_run(&mut self, start: Start, origin: RunOrigin) {
        let context = &mut self.context;
        if let Some(stage) = &start.stage
            && let Some(tile) = stage.unreachable_sleeper(&context.assets.content)
        {
            context.notify("notice-unreachable", &[("x", &tile.x), ("y", &tile.y)]);
        }

        let world = World::new(context.assets.content.clone(), start);
        let run = ActiveRun::new(world, origin, Replay::default(), &context.assets);
        self.enter(run);
    }

    /// Begins the same kind of run again. The new seed follows from how the last run ended, so that
    /// a recording plays back the same.
    pub(super) fn begin_again(&mut self) {
        let Some(ActiveRun {
            live,
            origin,
            feats_to_do,
            ..
        }) = self.context.run.take()
        else {
            return;
        };

        let last = live.world.start.clone();
        let seed = Start::short_seed(live.world.state_hash());
        let start = if last.is_daily {
            last
        } else if origin.is_from_menus && last.mode.rules().is_recorded {
            self.context.for_this_player(last).with_seed(&seed)
        } else {
            let setbacks = last
                .setbacks
                .map(|before| live.world.setbacks_after(before));
            Start {
                has_early_grammar: true,
                setbacks,
                feats_to_do,
                ..last
            }
            .with_seed(&seed)
        };

        let world = World::new(live.world.content, start);
        let run = ActiveRun::new(world, origin, Replay::default(), &self.context.assets);
        self.enter(run);
    }

    /// Makes `run` the run that is played, and closes every screen.
    pub(super) fn enter(&mut self, mut run: ActiveRun) {
        if !self.pages.is_empty() {
            run.live.arrive();
        }
        self.context.run = Some(run);
        self.pages.clear();
    }

    /// Continues the latest saved run, for `--continue`.
    pub(crate) fn resume_latest(&mut self) -> Result<(), String> {
        let Some(&slot) = self.context.store.slots().first() else {
            let hint = self
                .context
                .blocker()
                .unwrap_or_else(|| "check --data-dir".into());
            return Err(format!("there is no saved run to continue ({hint})"));
        };
        self.resume(slot)
    }

    /// Continues a saved run that was chosen in the menus, or tells the player why that fails.
    pub(super) fn continue_run(&mut self, slot: Slot) {
        self.context.follow_other_copies();
        if let Err(reason) = self.resume(slot) {
            self.context.answer(reason);
            // A run that does not open can be given up only in the list of saved runs.
            let is_at_title = self.pages.len() == 1;
            if is_at_title {
                self.pages.push(Page::new(SavedRuns::Continue));
            }
        }
    }

    /// Continues a saved run with the packs that it names, and no others. If that fails, the save
    /// is left as it is.
    fn resume(&mut self, slot: Slot) -> Result<(), String> {
        let Some(snapshot) = self.context.store.run(slot).cloned() else {
            return Err(self.context.words.get("notice-run-has-ended").into());
        };
        let refusal = |reason: String| {
            self.context
                .words
                .with("notice-cannot-continue", &[("reason", &reason)])
        };
        let (assets, world) = self.restore(&snapshot).map_err(refusal)?;
        let earlier = self.context.store.run_replay(slot).map_err(refusal)?;

        self.context.use_assets(assets);
        let origin = RunOrigin {
            slot: Some(slot),
            is_from_menus: true,
            stage: None,
        };
        self.enter(ActiveRun::new(world, origin, earlier, &self.context.assets));
        Ok(())
    }

    /// Loads the packs that a snapshot names, and makes its world with them.
    pub(super) fn restore(&self, snapshot: &Snapshot) -> Result<(Assets, World), String> {
        let assets = self.context.assets_of(&snapshot.packs)?;
        let world = snapshot.restore(assets.content.clone()).map_err(brief)?;
        Ok((assets, world))
    }

    /// Saves the run, if there is one, and the records. Call this on every way out of the game.
    pub(crate) fn save(&mut self) {
        match &mut self.context.run {
            Some(run) => run.save(&mut self.context.store),
            None => self.context.store.save_records(),
        }
    }

    /// Gives up the run. There is no last blow to watch, so the summary shows at once.
    pub(super) fn give_up(&mut self) {
        if let Some(run) = &mut self.context.run {
            run.live.world.give_up();
            run.finish(&mut self.context.store, self.context.host.date());
        }
        let has_won_the_story = self.world().is_some_and(World::has_won_the_story);
        self.pages = vec![if has_won_the_story {
            Page::new(EndingScreen::default())
        } else {
            Summary::at_once()
        }];
    }

    /// Gives up a saved run, which is counted even if its packs are gone.
    pub(super) fn give_up_saved_run(&mut self, slot: Slot) {
        let has_changed = self.context.follow_other_copies();
        if has_changed {
            // The slot may hold another run by now.
            self.show_title();
            return;
        }

        match self.resume(slot) {
            Ok(()) => self.give_up(),
            Err(_) => {
                self.finish_unopened(slot);
                self.show_title();
            }
        }
    }

    /// Adds a saved run that does not open to the records, and ends its save.
    fn finish_unopened(&mut self, slot: Slot) {
        let context = &mut self.context;
        let Some(run) = context.store.run(slot).cloned() else {
            return;
        };

        let replay = context.store.run_replay(slot).unwrap_or_default();
        context.store.records.finish_unopened(
            &run,
            context.host.date(),
            &replay,
            &context.assets.content,
        );
        // The saved run's own file becomes the finished replay, as it is.
        context.store.end_run(slot, None);
        context.answer_with("notice-run-dropped", &[]);
    }
}

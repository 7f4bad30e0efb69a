//! From screen to screen, and into and out of a run.

use super::active_run::{ActiveRun, QUIET_TICKS, RunOrigin};
use super::assets::Assets;
use super::game::Game;
use super::page::Page;
use super::screens::{
    Editor, Ending, Event, Offer, Packs, Pause, PracticePage, SavedRuns, Summary, Title, Transition,
};
use super::stages::StageSource;
use crate::audio::MenuSound;
use crate::game::{Input, Mode, Practice, SceneRequest, Snapshot, Start, World, brief};
use crate::replay::Replay;
use crate::store::Slot;

impl Game {
    pub(super) fn apply(&mut self, transition: Transition) {
        match transition {
            Transition::Stay | Transition::Order(_) => {}
            Transition::Open(page) => self.pages.push(page),
            Transition::Close => {
                self.pages.pop();
                // A replay that was named on the command line has nothing under it.
                if self.pages.is_empty() && self.context.run.is_none() {
                    self.show_title();
                }
            }
            Transition::Refuse(reason) => {
                self.context.sounds.push(MenuSound::Refused);
                self.context.answer(reason);
            }
            Transition::Practise(build) => {
                self.context
                    .practise(&Practice::new(build, &self.context.assets.content));
                self.pages = vec![Page::new(PracticePage)];
            }
            Transition::Edit(in_hand) => {
                if let Some(run) = &mut self.context.run {
                    run.live.world.open_editor(in_hand);
                    self.pages = vec![Editor::open(run.world().hero().loadout)];
                }
            }
            Transition::Pause if self.is_practising() => self.pages.push(Page::new(PracticePage)),
            Transition::Pause => {
                self.pages.push(Page::new(Pause));
                // The player may not be coming back.
                self.save();
            }
            Transition::Title => self.show_title(),
            Transition::Begin(start, stage) => self.begin_run(start, stage, true),
            Transition::Continue(slot) => {
                self.context.follow_other_copies();
                if let Err(reason) = self.resume(slot) {
                    self.context.answer(reason);
                    // Only there can a run that does not open be given up.
                    if self.pages.len() == 1 {
                        self.pages.push(Page::new(SavedRuns::Continue));
                    }
                }
            }
            // The slot may hold another run by now.
            Transition::Drop(_) if self.context.follow_other_copies() => self.show_title(),
            Transition::Drop(slot) => self.drop_run(slot),
            Transition::Again => self.begin_again(),
            Transition::GiveUp => self.give_up(),
            Transition::Packs => {
                self.context.library.read_again();
                self.pages.push(Page::new(Packs::default()));
                self.switch_packs();
            }
            Transition::SwitchPacks => self.switch_packs(),
            Transition::Quit => self.wants_to_quit = true,
        }
    }

    pub(crate) fn show_title(&mut self) {
        if let Some(mut run) = self.context.run.take() {
            run.save(&mut self.context.store);
        }
        self.context.use_assets(self.context.library.active.clone());
        self.context.store.let_go();
        self.pages = vec![Page::new(Title::new(&self.context))];
        self.refresh_title();
    }

    /// For a run that was not asked for in the menus.
    pub(crate) fn begin(&mut self, start: Start, stage: Option<StageSource>) {
        self.begin_run(start, stage, false);
    }

    fn begin_run(&mut self, start: Start, stage: Option<StageSource>, is_from_menus: bool) {
        let context = &mut self.context;
        context.follow_other_copies();
        let slot = (start.mode != Mode::Stage).then(|| context.store.free_slot());
        if let Some(tile) = start
            .stage
            .as_ref()
            .and_then(|stage| stage.unreachable_sleeper(&context.assets.content))
        {
            context.notify("notice-unreachable", &[("x", &tile.x), ("y", &tile.y)]);
        }
        let world = World::new(context.assets.content.clone(), start);
        let origin = RunOrigin {
            slot,
            is_from_menus,
            stage,
        };
        self.enter(ActiveRun::new(
            world,
            origin,
            Replay::default(),
            &self.context.assets,
        ));
    }

    /// For `--continue`.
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

    /// With the packs that the saved run names, and no others. If it cannot be, the save is left as it is.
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

    /// Call it on every way out.
    pub(crate) fn save(&mut self) {
        match &mut self.context.run {
            Some(run) => run.save(&mut self.context.store),
            None => self.context.store.save_records(),
        }
    }

    pub(super) fn note_new_screen(&mut self) {
        self.view.forget_targets();
        self.screen_number = self.screen_number.wrapping_add(1);
    }

    pub(super) fn tick_run(&mut self, input: &Input) {
        let context = &mut self.context;
        let Some(run) = &mut context.run else { return };
        let before = run.world().scene();
        let told = run.unlocked.len();
        run.recorder.is_by_bot |= context.host.is_a_bot;
        run.tick(
            input,
            context.is_watched.then_some(&context.assets.art),
            &mut context.store,
        );
        let scene = run.world().scene();
        let unlocked = run.unlocked[told..].to_vec();
        if scene == SceneRequest::Death
            && let Some(practice) = Practice::of(run.world())
        {
            context.practise(&practice);
            return context.answer_with("notice-practice-again", &[]);
        }
        if scene != before {
            // Whatever had the focus loses it.
            self.pages.clear();
            self.pages.extend(match scene {
                SceneRequest::Play | SceneRequest::NextChapter => None,
                SceneRequest::Offer(choices) => {
                    Some(Page::new(Offer::new(choices)).locked_for(if run.is_busy() {
                        QUIET_TICKS
                    } else {
                        0
                    }))
                }
                SceneRequest::Editor => Some(Editor::open(run.world().hero().loadout)),
                SceneRequest::Event(event) => Some(Page::new(Event(event))),
                SceneRequest::Death | SceneRequest::Victory => {
                    run.finish(&mut context.store, context.host.date());
                    let is_the_end =
                        (scene, run.world().start.mode) == (SceneRequest::Victory, Mode::Story);
                    Some(if is_the_end {
                        Page::new(Ending::default())
                    } else {
                        Page::new(Summary)
                    })
                }
            });
        }
        if let Some(idiom) = context
            .run
            .as_ref()
            .and_then(|run| context.store.records.find_idiom(run.world()))
        {
            let name = context
                .words
                .name_of(idiom, &context.assets.content)
                .into_owned();
            context.notify("notice-idiom", &[("idiom", &name)]);
        }
        for unlock in unlocked.into_iter().filter(|_| {
            self.pages
                .iter()
                .all(|page| !page.screen.is_hidden_while_locked())
        }) {
            context.notify("notice-opened", &[("prize", &context.prize(unlock))]);
        }
    }

    pub(super) fn enter(&mut self, mut run: ActiveRun) {
        if !self.pages.is_empty() {
            run.live.arrive();
        }
        self.context.run = Some(run);
        self.pages.clear();
    }

    /// The same kind of run again. Its seed follows from how this one ended, so a recording replays.
    fn begin_again(&mut self) {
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
        } else if origin.is_from_menus && last.mode != Mode::Stage {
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
        self.enter(ActiveRun::new(
            world,
            origin,
            Replay::default(),
            &self.context.assets,
        ));
    }

    /// There is no last blow to watch, so the summary shows at once.
    fn give_up(&mut self) {
        const LOCK_TICKS: u32 = 20;
        if let Some(run) = &mut self.context.run {
            run.live.world.give_up();
            run.finish(&mut self.context.store, self.context.host.date());
        }
        self.pages = vec![Page::new(Summary).shown_at_once().locked_for(LOCK_TICKS)];
    }

    /// Gives up a saved run, which is counted even if its packs are gone.
    fn drop_run(&mut self, slot: Slot) {
        if self.resume(slot).is_ok() {
            return self.give_up();
        }
        let context = &mut self.context;
        if let Some(run) = context.store.run(slot).cloned() {
            let replay = context.store.run_replay(slot).unwrap_or_default();
            context
                .store
                .records
                .finish_unopened(&run, context.host.date(), &replay);
            // The saved run's own file becomes the finished replay, as it is.
            context.store.end_run(slot, None);
            context.answer_with("notice-run-dropped", &[]);
        }
        self.show_title();
    }

    pub(super) fn refresh_title(&mut self) {
        if self.context.follow_other_copies() {
            // Continue may have come or gone.
            self.pages[0].keep_focus_in_menu(&self.context);
        }
    }

    pub(super) fn restore(&self, snapshot: &Snapshot) -> Result<(Assets, World), String> {
        let assets = self.context.assets_of(&snapshot.packs)?;
        let world = snapshot.restore(assets.content.clone()).map_err(brief)?;
        Ok((assets, world))
    }
}

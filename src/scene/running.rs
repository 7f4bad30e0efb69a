//! Beginning, ticking, saving and leaving a run.

use super::backdrop::Showcase;
use super::editor::Editor;
use super::page::{Page, QUIET_TICKS, Screen};
use super::session::Session;
use super::state::{Attempt, Game};
use crate::game::{Action, Choice, CueKind, Hero, Input, Mode, Named, SceneRequest, Snapshot, Start, World};
use crate::view::Effects;

impl Game {
    pub(crate) fn show_title(&mut self) {
        self.save_and_leave();
        self.showcase = Some(Showcase::first(&self.assets.content, &self.assets.sprites));
        self.pages = vec![Page::new(Screen::Title)];
    }

    /// A run that was not asked for in the menus never takes the place of one that is saved.
    pub(crate) fn begin(&mut self, start: Start) {
        let would_replace = self.store.run().is_some() && start.mode != Mode::Stage;
        if would_replace {
            self.notify("notice-run-kept", &[]);
        }
        let stage = start.stage.as_ref();
        if let Some(tile) = stage.and_then(|stage| stage.unreachable_sleeper(&self.assets.content.bestiary)) {
            self.notify("notice-unreachable", &[("x", &tile.x), ("y", &tile.y)]);
        }
        self.enter(World::new(self.assets.content.clone(), start), !would_replace);
    }

    /// Returns whether there was a run to continue.
    pub(crate) fn resume(&mut self) -> bool {
        let world = self.store.run().and_then(|snapshot| snapshot.restore(self.assets.content.clone()).ok());
        world.map(|world| self.enter(world, true)).is_some()
    }

    fn enter(&mut self, world: World, may_save: bool) {
        let is_saved = may_save && world.start.mode != Mode::Stage;
        let mut session = Session::new(world);
        if !self.pages.is_empty() {
            session.effects = Effects::arriving(&session.world);
        }
        (self.run, self.showcase) = (
            Some(Attempt {
                session,
                is_saved,
                checkpoint: None,
                quiet_ticks: QUIET_TICKS,
                new_kits: Vec::new(),
            }),
            None,
        );
        self.pages.clear();
    }

    /// The same kind of run again. Its seed follows from how this one ended, so a recording replays.
    pub(super) fn begin_again(&mut self) {
        let Some(run) = self.run.take() else { return };
        let world = run.session.world;
        let start = world.start.clone().with_seed(&Start::short_seed(world.state_hash()));
        self.enter(World::new(world.content, start), run.is_saved);
    }

    pub(super) fn tick_run(&mut self, input: &Input) {
        let Some(run) = &mut self.run else { return };
        let (before, had) = (run.session.world.scene(), losable(run.session.world.hero()));
        if before == SceneRequest::Play {
            let is_busy =
                [Action::Blade, Action::Bolt, Action::Dash, Action::Confirm].map(|key| input.is_active(key));
            run.quiet_ticks = if is_busy.contains(&true) { 0 } else { run.quiet_ticks.saturating_add(1) };
        }
        run.session.tick(input, self.is_watched.then_some(&self.assets.sprites));
        let world = &run.session.world;
        self.cues.extend(world.cues());
        self.has_run_ticked = true;
        let (scene, kit) = (world.scene(), self.store.records.observe(world));
        run.new_kits.extend(kit);
        let is_over = matches!(scene, SceneRequest::Death | SceneRequest::Victory);
        if run.is_saved && !is_over && world.cues().iter().any(|cue| cue.kind == CueKind::Checkpoint) {
            self.store.save_run(run.checkpoint.insert(Snapshot::of(world)).clone());
            self.store.save_records();
        } else if !is_over && self.store.folder().is_some() && losable(world.hero()) != had {
            // A shutdown may give no warning, and must give nothing back.
            self.save();
        }
        if let Some(kit) = kit {
            self.notify("notice-kit", &[("kit", &self.words.name("weapon", kit.name()).into_owned())]);
        }
        if scene != before {
            self.change_scene(scene);
        }
    }

    /// Whatever had the focus loses it.
    fn change_scene(&mut self, scene: SceneRequest) {
        self.pages.clear();
        match scene {
            SceneRequest::Play | SceneRequest::NextChapter => {}
            SceneRequest::Offer(choices) => {
                for choice in choices {
                    if let Choice::Mark(mark) = choice {
                        self.store.records.meet(mark);
                    }
                }
                let is_busy =
                    self.is_fighting() || self.run.as_ref().is_some_and(|run| run.quiet_ticks < QUIET_TICKS);
                self.pages.push(Page::new(Screen::Offer(choices)).locked_for(if is_busy {
                    QUIET_TICKS
                } else {
                    0
                }));
            }
            SceneRequest::Editor => {
                let (editor, focus) = Editor::open(self.loadout());
                self.editor = editor;
                self.pages.push(Page { focus, ..Page::new(Screen::Editor) });
            }
            SceneRequest::Death | SceneRequest::Victory => {
                if scene == SceneRequest::Victory {
                    self.cue(CueKind::Victory);
                }
                self.finish_run(scene == SceneRequest::Victory);
                self.pages.push(Page::new(Screen::Summary));
            }
        }
    }

    /// It saves too, as the player may not be coming back.
    pub(super) fn pause(&mut self) {
        self.pages.push(Page::new(Screen::Pause));
        self.save();
    }

    /// There is no last blow to watch, so the summary shows at once.
    pub(super) fn give_up(&mut self) {
        const LOCK_TICKS: u32 = 20;
        self.run.iter_mut().for_each(|run| run.session.world.give_up());
        self.finish_run(false);
        let summary = Page { age: Screen::Summary.input_lock_ticks(), ..Page::new(Screen::Summary) };
        self.pages = vec![summary.locked_for(LOCK_TICKS)];
    }

    /// Counts the run, and ends its save.
    fn finish_run(&mut self, has_won: bool) {
        let Some(run) = &mut self.run else { return };
        run.checkpoint = None;
        self.store.records.finish(&run.session.world, has_won);
        if run.is_saved {
            self.store.end_run();
        }
        self.store.save_records();
    }

    /// Call it on every way out. A fight goes back to its beginning, but gives back nothing that it cost.
    pub(crate) fn save(&mut self) {
        if let Some(Attempt { session, checkpoint: Some(entry), .. }) = &self.run {
            let world = &session.world;
            self.store.save_run(if world.run.is_fighting {
                entry.with_losses(world.hero())
            } else {
                Snapshot::of(world)
            });
        }
        self.store.save_records();
    }

    fn save_and_leave(&mut self) {
        if self.run.is_some() {
            self.save();
        }
        self.run = None;
    }

    pub(super) fn loadout(&self) -> crate::game::Loadout {
        self.run.as_ref().map(|run| run.session.world.hero().loadout).unwrap_or_default()
    }
}

/// What a fight can cost.
fn losable(hero: &Hero) -> (i32, i32, bool) {
    (hero.health.now, hero.potions, hero.has_used_reprieve)
}

//! Reading packs and stages again while the game runs.

use super::Game;
use crate::game::{Stage, Start, World};
use crate::replay::Replay;
use crate::scene::packs::Assets;
use crate::scene::run::ActiveRun;

/// A run that has been made again from the files as they are now.
struct Reloaded {
    assets: Assets,
    run: ActiveRun,
}

impl Game {
    /// Reads the packs and the stage again. A stage starts afresh, and a run goes on as it would
    /// after a save.
    pub(crate) fn reload(&mut self) {
        self.context.notices.clear();
        self.context.library.read_again();
        self.switch_packs();

        let is_plain = |run: &ActiveRun| {
            run.world().content.packs.is_empty() && run.world().start.stage.is_none()
        };
        if self.is_practising() || self.context.run.as_ref().is_some_and(is_plain) {
            self.context.notify("notice-nothing-to-reload", &[]);
            return;
        }

        if self.context.run.is_some() && !self.is_at_home() {
            self.reload_run();
        } else {
            if self.is_at_home() {
                self.go_home();
            }

            let has_left_out = self.context.report_packs_left_out();
            if !has_left_out {
                self.context.notify("notice-reloaded", &[]);
            }
        }
        self.note_new_screen();
    }

    /// Switches on the packs that the settings name. A run that is under way keeps the packs that
    /// it has.
    pub(super) fn switch_packs(&mut self) {
        let context = &mut self.context;
        context.library.switch_on(&context.store.settings.packs);
        if context.run.is_some() {
            return;
        }

        context.use_assets(context.library.active.clone());
        let mut commands = Vec::new();
        for page in &mut self.pages {
            commands.push(page.screen.follow_packs(context));
            page.keep_focus_in_menu(context);
        }
        for command in commands {
            self.apply(command);
        }
    }

    fn reload_run(&mut self) {
        let earlier = match &mut self.context.run {
            Some(run) if !run.is_over() => run.replay_so_far(),
            Some(_) | None => Replay::default(),
        };
        let Some(run) = &self.context.run else { return };

        let reloaded = if let Some(stage) = &run.world().start.stage {
            self.reloaded_stage(run, stage)
        } else if let Some(snapshot) = run.snapshot() {
            self.restore(&snapshot).map(|(assets, world)| Reloaded {
                run: ActiveRun::new(world, run.origin.clone(), earlier, &assets),
                assets,
            })
        } else {
            // A run that is over has no save to go on from.
            self.show_title();
            return;
        };

        match reloaded {
            Ok(Reloaded { assets, run }) => {
                self.context.use_assets(assets);
                self.enter(run);
                self.context.notify("notice-reloaded", &[]);
            }
            Err(reason) => self
                .context
                .notify("notice-not-reloaded", &[("reason", &reason)]),
        }
    }

    fn reloaded_stage(&self, run: &ActiveRun, stage: &Stage) -> Result<Reloaded, String> {
        let world = run.world();
        let assets = self
            .context
            .assets_of(&self.context.library.with_given(&world.content.packs))?;
        let stage = match &run.origin.stage {
            Some(source) => source.read(&assets)?,
            None => {
                Stage::parse(&stage.source, &assets.content).map_err(|error| error.to_string())?
            }
        };
        let start = Start {
            hero: assets.content.same_as(world.start.hero, &world.content),
            edition: assets.content.check_edition(world.start.edition)?,
            ..Start::on_stage(stage)
                .with_seed(&world.start.seed)
                .with_difficulty(world.start.difficulty)
        };

        let world = World::new(assets.content.clone(), start);
        let run = ActiveRun::new(world, run.origin.clone(), Replay::default(), &assets);
        Ok(Reloaded { assets, run })
    }
}

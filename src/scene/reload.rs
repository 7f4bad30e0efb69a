//! Reading packs and stages again while the game runs.

use super::active_run::ActiveRun;
use super::assets::Assets;
use super::game::Game;
use crate::game::{Stage, Start, World};
use crate::replay::Replay;

impl Game {
    /// Reads the packs and the stage again. A stage starts afresh, and a run goes on as it would after a save.
    pub(crate) fn reload(&mut self) {
        self.context.notices.clear();
        self.context.library.read_again();
        self.switch_packs();
        let is_plain = |run: &ActiveRun| {
            run.world().content.packs.is_empty() && run.world().start.stage.is_none()
        };
        if self.is_practising() || self.context.run.as_ref().is_some_and(is_plain) {
            return self.context.notify("notice-nothing-to-reload", &[]);
        }
        let earlier = self
            .context
            .run
            .as_mut()
            .filter(|run| !run.is_over())
            .map(ActiveRun::replay_so_far);
        match self
            .context
            .run
            .as_ref()
            .map(|run| self.reloaded(run, earlier.unwrap_or_default()))
        {
            Some(Ok(Some((assets, run)))) => {
                self.context.use_assets(assets);
                self.enter(run);
                self.context.notify("notice-reloaded", &[]);
            }
            Some(Ok(None)) => self.show_title(),
            Some(Err(reason)) => self
                .context
                .notify("notice-not-reloaded", &[("reason", &reason)]),
            None if self.context.report_packs_left_out() => {}
            None => self.context.notify("notice-reloaded", &[]),
        }
        self.note_new_screen();
    }

    /// Follows the settings. A run that is under way keeps the packs that it has.
    pub(super) fn switch_packs(&mut self) {
        let context = &mut self.context;
        context.library.switch_on(&context.store.settings.packs);
        if context.run.is_none() {
            context.use_assets(context.library.active.clone());
            for page in &mut self.pages {
                page.screen.follow_packs(context);
                page.keep_focus_in_menu(context);
            }
        }
    }

    /// Gives nothing for a run that is over.
    fn reloaded(
        &self,
        run: &ActiveRun,
        earlier: Replay,
    ) -> Result<Option<(Assets, ActiveRun)>, String> {
        let world = run.world();
        let Some(stage) = &world.start.stage else {
            let Some(snapshot) = run.snapshot() else {
                return Ok(None);
            };
            let (assets, world) = self.restore(&snapshot)?;
            let reloaded = ActiveRun::new(world, run.origin.clone(), earlier, &assets);
            return Ok(Some((assets, reloaded)));
        };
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
        let reloaded = ActiveRun::new(world, run.origin.clone(), Replay::default(), &assets);
        Ok(Some((assets, reloaded)))
    }
}

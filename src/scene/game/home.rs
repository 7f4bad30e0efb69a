//! Into and out of the Bindery, and the pages that come up there.

use super::Game;
use crate::bot::Outfit;
use crate::game::Doorway;
use crate::game::{Action, Input, SceneRequest, Start, Weapon, World};
use crate::replay::Replay;
use crate::scene::context::NextRun;
use crate::scene::run::{ActiveRun, RunOrigin};
use crate::scene::screens::{ScreenCommand, presentation_of, through};

impl Game {
    pub(crate) fn is_at_home(&self) -> bool {
        self.context.run.as_ref().is_some_and(ActiveRun::is_at_home)
    }

    /// At home there is nothing to aim at, so the mouse walks whatever the settings say.
    pub(crate) fn walks_by_mouse(&self) -> bool {
        self.settings().walks_by_mouse() || self.is_at_home()
    }

    /// Saves and leaves the run, if there is one, and wakes in the Bindery.
    pub(super) fn go_home(&mut self) {
        self.leave_run();
        self.context.follow_other_copies();
        self.visit(self.context.home_start());
    }

    /// Wakes again if another copy of the game has saved, as nothing could be saved over that.
    pub(super) fn refresh_home(&mut self) {
        let has_changed = self.context.follow_other_copies();
        if has_changed {
            self.visit(self.context.home_start());
        }
    }

    /// Wakes in the Bindery, with the choices of `wanted` made for the next run.
    pub(super) fn begin_at_home(&mut self, wanted: &Start) {
        self.context.next_run = NextRun {
            hero: wanted.hero,
            kit: wanted.kit,
            difficulty: wanted.difficulty,
            edition: wanted.edition,
            ..NextRun::default()
        };
        self.visit(self.context.home_start().with_seed(&wanted.seed));
    }

    fn visit(&mut self, start: Start) {
        let assets = &self.context.assets;
        let world = World::new(assets.content.clone(), start);
        self.enter(ActiveRun::new(
            world,
            RunOrigin::default(),
            Replay::default(),
            assets,
        ));
    }

    /// What a key opens while no page is up. At home there is nothing to edit, and nothing to drink.
    pub(super) fn key_at_home(&self, input: &Input) -> ScreenCommand {
        if input.was_pressed(Action::Pause) {
            ScreenCommand::Pause
        } else if input.was_pressed(Action::Editor) {
            through(Doorway::Story, &self.context)
        } else if input.was_pressed(Action::Potion) {
            through(Doorway::Quests, &self.context)
        } else {
            ScreenCommand::Stay
        }
    }

    /// Answers what a tick in the Bindery has asked for. `held` is the weapon that the hero had before it.
    pub(super) fn follow_home(&mut self, held: Weapon) {
        let Some(world) = self.context.world() else {
            return;
        };
        let (weapon, doorway) = (world.hero().weapon, world.doorway());
        let is_free = world.scene() == SceneRequest::Play && self.pages.is_empty();
        if weapon != held {
            self.context.next_run.kit = weapon;
        }
        if let Some(doorway) = doorway {
            self.apply(through(doorway, &self.context));
        } else if is_free && !self.context.host.is_a_bot {
            self.pages.extend(presentation_of(&self.context));
        }
    }

    /// Begins the run that a bot has chosen at the stairs, on the seed that the visit was given.
    pub(in crate::scene) fn set_out(&mut self, outfit: Outfit, seed: &str) {
        let Outfit {
            mode,
            hero,
            kit,
            edition,
        } = outfit;
        self.context.next_run = NextRun {
            mode,
            hero,
            kit,
            edition,
            ..self.context.next_run.clone()
        };
        self.begin_from_menus(self.context.next_start().with_seed(seed), None);
    }
}

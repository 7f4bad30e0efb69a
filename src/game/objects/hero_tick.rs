//! A hero's part in the object phase: how an `Input` becomes a walk and attacks.

use super::cue::CueKind;
use super::hero::{Hero, POTION_HEALTH};
use super::launch::Launcher;
use super::monster::Monster;
use super::rule_context::{Actor, RuleContext};
use crate::engine::{Component, Id, Object, Pool, Status, Time};
use crate::game::components::{Walk, Wish, steer};
use crate::game::content::{Content, Trigger};
use crate::game::input::{Action, Input};

use crate::game::space::Space;

pub struct HeroContext<'a> {
    pub id: Id,
    pub input: &'a Input,
    pub content: &'a Content,
    pub space: &'a Space,
    pub monsters: &'a Pool<Monster>,
    pub launcher: Launcher<'a>,
}

impl Object<HeroContext<'_>> for Hero {
    fn status_mut(&mut self) -> Option<&mut Status> {
        Some(&mut self.body.status)
    }

    fn tick_components(&mut self, dt: Time, mut context: HeroContext<'_>) {
        self.body.ailments.tick(dt, ());
        self.bolt_cooldown.tick(dt);
        self.dash_cooldown.tick(dt);
        self.dash_safety.tick(dt);
        self.hit_safety.tick(dt);
        self.body.jolt.tick(dt, ());
        self.footsteps
            .tick(dt, (self.tile(), self.stride.velocity()));

        let wish = self.controls.tick(dt, (context.input, &self.body.mover));
        self.walk(dt, wish, context.space);

        self.blade.tick(dt, ());
        self.chain.tick(dt, ());
        self.ink.tick(dt, ());
        if self.dash_cooldown.is_ready() && self.controls.use_press(Action::Dash) {
            self.dash(wish.way, &mut context);
        } else {
            self.drop_down(&mut context);
        }
        self.tick_blade(&context);
        self.tick_bolt(&mut context);

        if self.controls.use_press(Action::Potion) {
            self.drink(&mut context);
        }
        let levels_gained = self.level.tick(dt, ());
        if levels_gained > 0 {
            context
                .launcher
                .reports
                .cue(self.position(), CueKind::LevelledUp);
        }
    }
}

impl Hero {
    fn walk(&mut self, dt: Time, wish: Wish, space: &Space) {
        let pace = self.walking_pace(space);
        let mover = &mut self.body.mover;
        let was_gliding = mover.is_gliding();
        mover.tick(dt, ());
        if let Some(face) = wish.face {
            mover.facing = face;
        }

        let walk = Walk {
            way: wish.way.map(|way| steer(space, mover, way)),
            step_interval: mover.step_interval,
            pace,
        };
        let motion = self.stride.tick(dt, walk);
        if !was_gliding {
            mover.shift(motion);
        }
    }

    fn drink(&mut self, context: &mut HeroContext<'_>) {
        let Launcher {
            commands, reports, ..
        } = &mut context.launcher;
        if self.potions <= 0 || self.body.health.missing() <= 0 {
            reports.cue(self.position(), CueKind::Refused);
            return;
        }

        self.potions -= 1;
        self.body.health.heal(POTION_HEALTH);
        commands.queue_trigger(
            Trigger::Drink,
            RuleContext::of(Actor::Hero(context.id), self.tile()),
        );
        reports.cue(self.position(), CueKind::Healed);
    }
}

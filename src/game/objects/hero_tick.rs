//! A hero's part in the object phase: how an `Input` becomes steps and attacks.

use super::cue::CueKind;
use super::hero::{Hero, POTION_HEALTH};
use super::launch::Launcher;
use super::monster::Monster;
use super::rule_context::{Actor, RuleContext};
use crate::engine::{Component, Id, Object, Pool, Status, Time};
use crate::game::components::{Cut, Intent};
use crate::game::content::{Content, Trigger};
use crate::game::input::{Action, Input};
use crate::game::lines::Line;
use crate::game::space::{Bulk, Direction, Space};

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
        self.footsteps.tick(dt, &self.body.mover);

        let intent = self
            .controls
            .tick(dt, (context.input, &self.body.mover, context.space.map()));
        let dashes = self.dash_cooldown.is_ready() && self.controls.use_press(Action::Dash);
        self.body.mover.intent =
            intent.map(|intent| self.possible_part_of(intent, dashes, context.space));
        self.body.mover.tick(dt, ());
        if dashes || self.body.mover.new_step().is_some() {
            self.controls.note_step();
        }

        self.blade.tick(dt, ());
        self.ink.tick(dt, ());
        if dashes {
            self.dash(self.dash_direction(intent, context.space), &mut context);
        } else if let Some(step) = self.body.mover.new_step() {
            self.drop_down(step, &mut context);
        }
        if self.blade.is_ready()
            && self.may_use(Line::Blade)
            && self.calls_for(Action::Blade, context.input)
        {
            self.swing_blade(&context);
        }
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
    /// `intent`, without its step if that cannot be taken in this tick.
    fn possible_part_of(&self, intent: Intent, dashes: bool, space: &Space) -> Intent {
        // A refused redirect goes back to the tile that was left, which may no longer be there.
        let is_stranded = intent.cut == Some(Cut::Redirect)
            && !space.can_stand(self.body.mover.previous(), Bulk::Normal);
        if dashes || is_stranded {
            Intent {
                step: None,
                ..intent
            }
        } else {
            intent
        }
    }

    /// Along a wall or a bridge, a dash goes the way that a step would slide.
    fn dash_direction(&self, intent: Option<Intent>, space: &Space) -> Direction {
        let facing = self.body.mover.facing;
        match intent.and_then(|intent| intent.step) {
            Some(slide) if space.dash_landing(self.tile(), facing).is_none() => slide,
            _ => facing,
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

//! What the hero's three lines share as they begin, and how Bolt is shot.

use super::aiming::bolt_target;
use super::cue::CueKind;
use super::hero::Hero;
use super::hero_tick::HeroContext;
use super::missile::Missile;
use super::rule_context::RuleContext;
use super::stopwatch::Pace;
use crate::engine::{Id, Percent, Time, Vec2};
use crate::game::content::{Content, Stat, Trigger};
use crate::game::input::{Action, Input};
use crate::game::lines::{Attack, Casts, Line};
use crate::game::space::Direction;

const BOLT_INTERVAL: Time = Time::ms(280);

impl Hero {
    /// Begins the next cast of a line. `id` is the hero's own.
    pub fn cast(&mut self, id: Id, line: Line, content: &Content, casts: &mut Casts) -> Attack {
        let mut attack = self.attack(line, content);
        if line == Line::Blade {
            attack = self.in_the_current_swing(attack, content);
        }
        let attack = casts.begin(attack, id);
        self.casts[line as usize] += 1;
        // A held key would hide a dash at once, so a dash is the last cast until it has recharged.
        if self.dash_cooldown.is_ready() {
            self.this_room.last_cast = Some(line);
        }
        attack
    }

    /// Uses up a press of `action`. Holding it down counts too, and so repeats Blade and Bolt.
    pub(super) fn calls_for(&mut self, action: Action, input: &Input) -> bool {
        let was_pressed = self.controls.use_press(action);
        was_pressed || input.is_held(action)
    }

    pub(super) fn tick_bolt(&mut self, context: &mut HeroContext<'_>) {
        let input = context.input;
        self.target = if input.aim.is_some() {
            None
        } else {
            let kept = self.target.filter(|_| input.is_held(Action::Bolt));
            bolt_target(
                self.tile(),
                self.body.mover.facing,
                kept,
                context.monsters,
                context.space,
            )
        };

        let is_loaded = self.ink.has_shot() && self.may_use(Line::Bolt);
        if self.bolt_cooldown.is_ready() && is_loaded && self.calls_for(Action::Bolt, input) {
            self.shoot(context);
        } else if input.was_pressed(Action::Bolt) && !is_loaded {
            context
                .launcher
                .reports
                .cue(self.position(), CueKind::Refused);
        }
    }

    fn shoot(&mut self, context: &mut HeroContext<'_>) {
        let HeroContext {
            id,
            input,
            content,
            monsters,
            launcher,
            ..
        } = context;
        let attack = self.cast(*id, Line::Bolt, content, launcher.casts);
        let attack = attack.stronger(self.stats.bonus(Stat::ShotDamage));

        let position = self.position();
        let target = self.target.and_then(|id| monsters.get(id));
        let aim = input
            .aim
            .or(target.map(|target| target.position() - position));
        let heading = aim
            .filter(|&way| way != Vec2::ZERO)
            .unwrap_or(self.body.mover.facing.vector());
        launcher.launch(attack, |attack| {
            let mut missile = Missile::of(attack, position, heading);
            missile.target = self.target;
            missile
        });
        launcher.reports.cue(
            position,
            CueKind::Shot {
                marks: attack.marks(),
            },
        );
        let moment = RuleContext::attacking(*id, attack, self.tile(), heading);
        launcher.commands.queue_trigger(Trigger::Shot, moment);

        if let Some(aim) = input.aim {
            self.face(aim);
        }
        let pace = self.begin_pace(Line::Bolt, &attack, Percent::WHOLE);
        self.ink.spend(pace.cost);
        self.bolt_cooldown.start(BOLT_INTERVAL * pace.cost);
    }

    /// Notes that a line is being used, and gives the pace at which its cast is played.
    pub(super) fn begin_pace(&mut self, line: Line, attack: &Attack, speed: Percent) -> Pace {
        self.tally.lines_used[line as usize] = true;
        let own = Pace {
            cost: self.cost_of(attack),
            speed,
        };
        let Some(stopwatch) = &mut self.stopwatch else {
            return own;
        };

        let usual = Pace {
            cost: Percent::WHOLE + attack.price(),
            speed: Percent::WHOLE,
        };
        stopwatch.count(line, usual, own);
        usual
    }

    pub(super) fn face(&mut self, aim: Vec2) {
        if let Some(direction) = Direction::nearest(aim) {
            self.body.mover.facing = direction;
        }
    }
}

//! The attacks and trails that the hero's rules make, for nothing.

use super::spawners::Source;
use super::state::Battle;
use crate::engine::{Time, Timer, Vec2};
use crate::game::content::{Amount, FreeAttack, FreeCast, Spot};
use crate::game::lines::{Attack, Emphasis, Line, Shape};
use crate::game::objects::{Actor, Blow, CueKind, Missile, RuleContext};
use crate::game::space::{Area, Tile, Zone};

/// How far from a hit the next monster may be.
const HUNTING_RANGE: i32 = 7;

impl Battle<'_> {
    pub(super) fn cast_freely(
        &mut self,
        FreeCast {
            line,
            power,
            area,
            after,
        }: FreeCast,
        context: &RuleContext,
    ) {
        if !self.may_attack_freely(context) {
            return;
        }
        let mut attack = self.hero.attack(line, self.content).stronger(power);
        attack.is_free = true;
        let attack = self.outbox.casts.begin(attack);
        let from = self.hero.mover.position();
        let aim = self.heading(context);
        let origin = if after > Time::ZERO {
            context.at
        } else {
            self.hero.tile()
        };
        let usual = match line {
            Line::Blade => self.content[self.hero.weapon].area,
            Line::Dash => Area::DASH,
            Line::Bolt => {
                self.outbox.launch(attack, |bolt| {
                    let mut missile = Missile::of(bolt, from, aim);
                    missile.launch = Timer::running(after);
                    missile
                });
                return self.outbox.cue(
                    from,
                    CueKind::Shot {
                        marks: attack.marks(),
                    },
                );
            }
        };
        let zone = Zone {
            area: area.unwrap_or(usual),
            origin,
            aim,
        };
        self.outbox.strike(attack, zone, after, Blow::Area);
    }

    pub(super) fn attack_freely(&mut self, spec: &FreeAttack, context: &RuleContext) {
        let Some(source) = self
            .source_at(spec.at, context)
            .filter(|_| self.may_attack_freely(context))
        else {
            return;
        };
        let line = context.attack.map_or(Line::Blade, |cause| cause.line);
        let damage = self.amount_on_other(spec.damage, context).max(1);
        let mut attack = Attack::cast(line, damage, spec.marks, 0, Emphasis::default());
        attack.shape = spec.shape;
        attack.sign = spec.sign;
        attack.is_free = true;
        match context.attack {
            Some(cause) => attack.cast = cause.cast,
            None => attack = self.outbox.casts.begin(attack),
        }
        match (spec.shape, spec.area) {
            (Shape::Bolt | Shape::Shard, _) => {
                for index in 0..spec.count {
                    self.outbox.launch(attack, |attack| {
                        let heading = source.heading.rotated(360 * index / spec.count);
                        let mut missile = Missile::of(attack, source.at, heading);
                        source
                            .victim
                            .into_iter()
                            .for_each(|victim| missile.leave(victim));
                        missile
                    });
                }
            }
            (Shape::Arc, _) | (_, None) => self.start(attack, spec.count, source),
            (Shape::Blade | Shape::Dash | Shape::Burst | Shape::Echo, Some(area)) => {
                let zone = Zone {
                    area,
                    origin: Tile::containing(source.at),
                    aim: source.heading,
                };
                self.outbox.strike(attack, zone, spec.after, Blow::Area);
            }
        }
    }

    /// With no area, it runs back along the way that the attack came.
    pub(super) fn lay_trail(&mut self, damage: Amount, area: Option<Area>, context: &RuleContext) {
        let damage = self.amount_on_other(damage, context).max(1);
        let aim = self.heading(context);
        let length = ((aim.length() + Vec2::UNIT / 2) / Vec2::UNIT).clamp(1, HUNTING_RANGE);
        let (area, aim) = area.map_or((Area::Line(length, 1), -aim), |area| (area, aim));
        let tiles = Zone {
            area,
            origin: context.at,
            aim,
        }
        .tiles()
        .chain([context.at]);
        self.outbox.lay_trail(tiles, damage, self.space.map());
    }

    fn source_at(&self, spot: Spot, context: &RuleContext) -> Option<Source> {
        let victim = if let Some(Actor::Monster(id, _)) = context.other {
            Some(id)
        } else {
            None
        };
        let here = Source {
            victim,
            at: context.at.centre(),
            heading: self.heading(context),
        };
        match spot {
            Spot::Here => Some(here),
            Spot::Hero => Some(Source {
                victim: None,
                at: self.hero.mover.position(),
                ..here
            }),
            Spot::Next => {
                let near = self.targets_near(context.at, HUNTING_RANGE);
                let (id, next) = near
                    .filter(|(id, _)| Some(*id) != victim)
                    .min_by_key(|(_, it)| it.health.now)?;
                Some(Source {
                    victim: Some(id),
                    at: next.mover.position(),
                    ..here
                })
            }
        }
    }

    fn may_attack_freely(&mut self, context: &RuleContext) -> bool {
        let is_an_echo = context.attack.is_some_and(|cause| cause.is_free);
        let left = self
            .scratch
            .allowance
            .attacks
            .checked_sub(1)
            .filter(|_| !is_an_echo);
        left.map(|left| self.scratch.allowance.attacks = left)
            .is_some()
    }
}

//! The attacks and trails that a hero's rules make, for nothing.

use super::actions::heading;
use super::effects::amount_on_other;
use super::spawners::{Attacker, Source};
use super::state::Allowance;
use crate::engine::{Id, Time, Timer, Vec2};
use crate::game::content::{Amount, FreeAttack, FreeCast, Spot};
use crate::game::lines::{Attack, Emphasis, Line, Shape};
use crate::game::objects::{Actor, Blow, CueKind, Missile, RuleContext, lay_trail};
use crate::game::rules::Scope;
use crate::game::space::{Area, Tile, Zone};

/// How far from a hit the next monster may be.
const HUNTING_RANGE: i32 = 7;

/// Takes one attack from the allowance. The hits of an attack that a rule made set off no more.
pub fn may_attack_freely(allowance: &mut Allowance, context: &RuleContext) -> bool {
    if context.attack.is_some_and(|cause| cause.is_free) {
        return false;
    }
    allowance.attacks.try_spend(1)
}

/// Where an attack starts that a rule makes at `spot`.
pub fn source_at(scope: Scope<'_>, spot: Spot, context: &RuleContext) -> Option<Source> {
    let victim = context.other.map(Actor::id);
    let here = Source {
        victim,
        at: context.at.centre(),
        heading: heading(scope, context),
    };
    match spot {
        Spot::Here => Some(here),
        Spot::Hero => Some(Source {
            victim: None,
            at: scope.hero_in(context).position(),
            ..here
        }),
        Spot::Next => {
            let others = scope
                .targets_near(context.at, HUNTING_RANGE)
                .filter(|&(id, _)| Some(id) != victim);
            let (id, weakest) = others.min_by_key(|(_, other)| other.body.health.now)?;
            Some(Source {
                victim: Some(id),
                at: weakest.position(),
                ..here
            })
        }
    }
}

impl Attacker<'_> {
    pub fn cast_freely(&mut self, caster: Id, cast: FreeCast, context: &RuleContext) {
        let content = self.scope.content;
        let hero = self.scope.bodies.hero(caster);
        let mut attack = hero.attack(cast.line, content).stronger(cast.power);
        attack.is_free = true;
        let attack = self.launcher.casts.begin(attack, caster);
        let aim = heading(self.scope, context);

        let own_area = match cast.line {
            Line::Blade => content[hero.weapon].area(),
            Line::Dash => Area::DASH,
            Line::Bolt => return self.shoot_freely(attack, hero.position(), aim, cast.after),
        };
        let origin = if cast.after > Time::ZERO {
            context.at
        } else {
            hero.tile()
        };
        let zone = Zone {
            area: cast.area.unwrap_or(own_area),
            origin,
            aim,
        };
        self.launcher.strike(attack, zone, cast.after, Blow::Area);
    }

    fn shoot_freely(&mut self, attack: Attack, from: Vec2, aim: Vec2, delay: Time) {
        self.launcher.launch(attack, |bolt| {
            let mut missile = Missile::of(bolt, from, aim);
            missile.launch = Timer::running(delay);
            missile
        });
        self.launcher.reports.cue(
            from,
            CueKind::Shot {
                marks: attack.marks(),
            },
        );
    }

    pub fn attack_freely(
        &mut self,
        caster: Id,
        spec: &FreeAttack,
        source: Source,
        context: &RuleContext,
    ) {
        let line = context.attack.map_or(Line::Blade, |cause| cause.line);
        let damage = amount_on_other(self.scope, spec.damage, context).max(1);
        let mut attack = Attack::cast(line, damage, spec.marks, 0, Emphasis::default());
        attack.shape = spec.shape;
        attack.sign = spec.sign;
        attack.is_free = true;
        match context.attack {
            Some(cause) => attack.cast = cause.cast,
            None => attack = self.launcher.casts.begin(attack, caster),
        }

        match (spec.shape, spec.area) {
            (Shape::Bolt | Shape::Shard, _) => self.shoot_all_round(attack, spec.count, source),
            (Shape::Arc, _) | (_, None) => self.start(attack, spec.count, source),
            (Shape::Blade | Shape::Dash | Shape::Burst | Shape::Echo, Some(area)) => {
                let zone = Zone {
                    area,
                    origin: Tile::containing(source.at),
                    aim: source.heading,
                };
                self.launcher.strike(attack, zone, spec.after, Blow::Area);
            }
        }
    }

    fn shoot_all_round(&mut self, attack: Attack, count: i32, source: Source) {
        for index in 0..count {
            let heading = source.heading.rotated(360 * index / count);
            self.launcher.launch(attack, |attack| {
                let mut missile = Missile::of(attack, source.at, heading);
                if let Some(victim) = source.victim {
                    missile.leave(victim);
                }
                missile
            });
        }
    }

    /// With no area, the trail runs back along the way that the attack came.
    pub fn lay_trail(&mut self, damage: Amount, area: Option<Area>, context: &RuleContext) {
        let damage = amount_on_other(self.scope, damage, context).max(1);
        let aim = heading(self.scope, context);
        let origin = context.at;
        let zone = match area {
            Some(area) => Zone { area, origin, aim },
            None => {
                let length = (aim.length() + Vec2::UNIT / 2) / Vec2::UNIT;
                Zone {
                    area: Area::Line(length.clamp(1, HUNTING_RANGE), 1),
                    origin,
                    aim: -aim,
                }
            }
        };
        lay_trail(
            zone.tiles().chain([origin]),
            damage,
            self.scope.space.map(),
            self.launcher.commands,
        );
    }
}

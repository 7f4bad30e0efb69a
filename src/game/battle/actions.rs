//! What each action of the language does.

use super::state::Battle;
use crate::engine::{Timer, Vec2};
use crate::game::content::{Action, Spill, TrapStyle};
use crate::game::objects::{Actor, Aim, CueKind, PatchKind, RuleContext};
use crate::game::space::{Ground, Zone};

/// With nothing else to go by, a rule of the hero's aims at the nearest monster within this many tiles.
const AIMING_RANGE: i32 = 8;

impl Battle<'_> {
    pub(super) fn perform(&mut self, actions: &[Action], context: &RuleContext) {
        for action in actions {
            self.act(action, context);
        }
    }

    fn act(&mut self, action: &Action, context: &RuleContext) {
        let fire = PatchKind::fire_from(context.damage.amount);
        match (action, context.holder) {
            (Action::Affect(affect), _) => self.affect(affect, context),
            (&Action::Drop(loot), _) => {
                if let Some(left) = self.scratch.allowance.drops.checked_sub(1) {
                    self.scratch.allowance.drops = left;
                    self.drop_loot(loot, context.at);
                }
            }
            (Action::Leave(Spill::Fire), _) => {
                self.spill(context, |ground| (ground != Ground::Water).then_some(fire))
            }
            (Action::Leave(Spill::Hole), _) => {
                self.spill(context, |ground| Some(PatchKind::Hole(ground)))
            }
            (Action::Leave(Spill::Wall), _) => {
                self.spill(context, |ground| Some(PatchKind::Wall(ground)))
            }
            (Action::LightOil, _) => {
                self.spill(context, |ground| (ground == Ground::Oil).then_some(fire))
            }
            (
                &Action::Ground {
                    ground,
                    area,
                    is_central,
                },
                _,
            ) => {
                let origin = if is_central {
                    self.run_info.centre
                } else {
                    context.at
                };
                self.lay_ground(
                    ground,
                    area.map(|area| Zone {
                        area,
                        origin,
                        aim: self.heading(context),
                    }),
                    context,
                );
            }

            (Action::Strike, Actor::Monster(id, _)) => self.strike_marked_tiles(id, context),
            (&Action::Shoot(speed), Actor::Monster(id, _)) => self.shoot(id, speed, context),
            (Action::Charge, Actor::Monster(id, _)) => self.rush(id, true),
            (Action::Leap, Actor::Monster(id, _)) => self.rush(id, false),
            (Action::Throw, Actor::Monster(id, _)) => self.throw_ally(id),
            (&Action::Raise(health), Actor::Monster(id, _)) => {
                self.raise_the_dead(id, health, context)
            }
            (Action::Pull, holder @ Actor::Monster(..)) => {
                if let Some(tile) = self
                    .scope()
                    .tile_of(holder)
                    .filter(|_| context.has_hit_hero)
                {
                    self.drag_hero(tile);
                }
            }
            (
                &Action::Blast {
                    damage,
                    area,
                    is_on_hero,
                    trap,
                },
                Actor::Monster(..),
            ) => {
                self.blast(
                    damage,
                    area,
                    if is_on_hero {
                        self.hero.tile()
                    } else {
                        context.at
                    },
                    trap,
                    context,
                );
            }
            (&Action::Summon(kind, count), Actor::Monster(id, _)) => {
                self.summon(id, kind, count, context.at)
            }
            (&Action::Split(kind, count), Actor::Monster(id, variant)) => {
                self.split_up(id, kind.unwrap_or(variant.kind), count)
            }
            (&Action::Blink(steps), Actor::Monster(id, _)) => self.blink(id, steps),
            (Action::Explode, Actor::Monster(id, _)) => {
                if let Some(monster) = self
                    .monsters
                    .get(id)
                    .filter(|monster| !monster.health.is_spent())
                {
                    self.outbox
                        .cue(monster.mover.position(), CueKind::Sprung(TrapStyle::Fire));
                    self.destroy(id, Vec2::ZERO, None);
                }
            }

            (&Action::Cast(cast), Actor::Hero) => self.cast_freely(cast, context),
            (Action::Attack(attack), Actor::Hero) => self.attack_freely(attack, context),
            (&Action::Trail(damage, area), Actor::Hero) => self.lay_trail(damage, area, context),
            (&Action::Guard(length), Actor::Hero) => {
                self.hero.hit_safety = Timer::running(length.max(self.hero.hit_safety.left()))
            }
            (&Action::Ink(share), Actor::Hero) => self.hero.ink.add(share),
            (Action::RechargeDash, Actor::Hero) => self.hero.dash_cooldown = Timer::default(),
            (&Action::Gold(gold), Actor::Hero) => {
                self.hero.gold = self.hero.gold.saturating_add(gold).max(0)
            }
            (&Action::Revive(health), Actor::Hero) => {
                self.hero.health.now = self.hero.health.now.max(health.min(self.hero.health.max));
                self.outbox.cue(self.hero.mover.position(), CueKind::Healed);
            }

            // A trait can be held by either side, and then the other side's actions do nothing.
            (
                Action::Strike
                | Action::Shoot(_)
                | Action::Charge
                | Action::Leap
                | Action::Throw
                | Action::Raise(_)
                | Action::Pull
                | Action::Blast { .. }
                | Action::Summon(..)
                | Action::Split(..)
                | Action::Blink(_)
                | Action::Explode,
                Actor::Hero,
            )
            | (
                Action::Cast(_)
                | Action::Attack(_)
                | Action::Trail(..)
                | Action::Guard(_)
                | Action::Ink(_)
                | Action::RechargeDash
                | Action::Gold(_)
                | Action::Revive(_),
                Actor::Monster(..),
            ) => {}
        }
    }

    /// The way in which the holder aims an area or an attack.
    pub(super) fn heading(&self, context: &RuleContext) -> Vec2 {
        match context.holder {
            Actor::Hero if context.push != Vec2::ZERO => context.push,
            Actor::Hero => {
                let from = self.hero.tile();
                let nearest = self
                    .targets_near(from, AIMING_RANGE)
                    .map(|(_, it)| it.tile())
                    .find(|&it| it != from);
                nearest.map_or(self.hero.mover.facing.vector(), |tile| {
                    tile.centre() - from.centre()
                })
            }
            holder @ Actor::Monster(..) => Aim {
                origin: self.scope().tile_of(holder).unwrap_or(context.at),
                target: self.hero.tile(),
            }
            .vector(),
        }
    }
}

//! The actions that are done to somebody: whom they reach, and what they do there.

use super::state::Battle;
use crate::engine::{Id, Percent, Time, Vec2};
use crate::game::components::NEVER;
use crate::game::content::{Affect, Amount, Basis, Effect, Group, Role, Target};
use crate::game::objects::{Actor, CueKind, Monster, RuleContext};
use crate::game::rules::MAX_LOOKED_AT;

const BOSS_STUN: Percent = Percent(40);
const BOSS_SLOWEST: Percent = Percent(70);

impl Battle<'_> {
    pub(super) fn affect(&mut self, &Affect { effect, target }: &Affect, context: &RuleContext) {
        if matches!(
            target,
            Target::Near {
                group: Group::Marked,
                ..
            }
        ) {
            self.gather_marked(context);
        }
        let scope = self.scope();
        let actor = match target {
            Target::Holder => Some(context.holder),
            // A monster reaches the hero only by a hit, which it has had to warn of.
            Target::Other => context
                .other
                .filter(|&other| other != Actor::Hero || context.has_hit_hero),
            Target::Parent => {
                let parent = scope
                    .monster(context.holder)
                    .and_then(|monster| monster.lineage.parent);
                parent.and_then(|id| Some(self.monsters.get(id)?.actor(id)))
            }
            Target::Near {
                group,
                radius,
                max,
                kind,
            } => {
                let holder = if let Actor::Monster(id, _) = context.holder {
                    Some(id)
                } else {
                    None
                };
                let is_fit = |&(id, monster): &(Id, &Monster)| {
                    Some(id) != holder
                        && kind.is_none_or(|kind| kind == monster.kind)
                        && match group {
                            Group::Monsters => true,
                            Group::Allies | Group::Marked => monster.role.is_minion(),
                            Group::Parts => {
                                monster.role == Role::Part && monster.lineage.parent == holder
                            }
                        }
                };
                let chosen = match group {
                    Group::Monsters => first(
                        self.targets_near(context.at, radius)
                            .filter(is_fit)
                            .take(max),
                    ),
                    Group::Marked => {
                        let ids = self.scratch.marked.iter().flat_map(|&tile| {
                            self.space.crowd.monsters_on(tile).map(move |id| (tile, id))
                        });
                        let on_tiles = ids.take(MAX_LOOKED_AT).filter_map(|(tile, id)| {
                            Some((id, self.monsters.get(id).filter(|it| it.tile() == tile)?))
                        });
                        first(on_tiles.filter(is_fit).take(max))
                    }
                    Group::Allies | Group::Parts => first(
                        scope
                            .hostiles_near(context.at, radius)
                            .filter(is_fit)
                            .take(max),
                    ),
                };
                return chosen
                    .into_iter()
                    .flatten()
                    .for_each(|id| self.affect_monster(effect, id, context));
            }
        };
        match actor {
            Some(Actor::Hero) => self.affect_hero(effect, context),
            Some(Actor::Monster(id, _)) => self.affect_monster(effect, id, context),
            None => {}
        }
    }

    fn affect_hero(&mut self, effect: Effect, context: &RuleContext) {
        let amount = |amount| self.amount(amount, self.hero.health.max, context);
        match effect {
            Effect::Heal(health) => {
                let health = amount(health);
                if self.hero.health.heal(health) > 0 {
                    self.outbox.cue(self.hero.mover.position(), CueKind::Healed);
                }
            }
            Effect::Hurt(damage) => self.nonlethal_damage(amount(damage)),
            Effect::Slow(speed, length) => self.hero.status.slow_to(speed, length),
            Effect::Grant(granted, length) => {
                let until = self.end_of(length);
                self.hero.memory.grant(granted, until);
            }
            Effect::Revoke(revoked) => self.hero.memory.revoke(revoked),
            // The hero never loses control, and has no ailments.
            Effect::Burn(_) | Effect::Stun(_) | Effect::Knock(_) => {}
        }
        if matches!(effect, Effect::Grant(..) | Effect::Revoke(_)) {
            self.hero.set_stats(self.scope().hero_stats());
            self.scratch.has_new_traits = true;
        }
    }

    fn affect_monster(&mut self, effect: Effect, id: Id, context: &RuleContext) {
        let Some(health) = self
            .monsters
            .get(id)
            .map(|it| it.health)
            .filter(|health| !health.is_spent())
        else {
            return;
        };
        let (amount, until) = match effect {
            Effect::Heal(amount) | Effect::Hurt(amount) | Effect::Burn(amount) => {
                (self.amount(amount, health.max, context), 0)
            }
            Effect::Grant(_, length) => (0, self.end_of(length)),
            Effect::Slow(..) | Effect::Stun(_) | Effect::Knock(_) | Effect::Revoke(_) => (0, 0),
        };
        let Some(monster) = self.monsters.get_mut(id) else {
            return;
        };
        match effect {
            Effect::Heal(_) | Effect::Hurt(_) | Effect::Burn(_) if amount == 0 => {}
            Effect::Heal(_) => {
                if monster.mend(amount) > 0 {
                    self.outbox.cue(monster.mover.position(), CueKind::Healed);
                }
            }
            Effect::Hurt(_) => self.indirect_damage(id, amount),
            Effect::Burn(_) => monster.ailments.ignite(amount),
            Effect::Slow(speed, length) => self.slow_monster(id, speed, length),
            Effect::Stun(length) => self.stun_monster(id, length),
            Effect::Knock(tiles) => {
                let outward = monster.tile().centre() - context.at.centre();
                let actor = monster.actor(id);
                let push = if outward == Vec2::ZERO {
                    self.heading(context)
                } else {
                    outward
                };
                let push = if tiles < 0 { -push } else { push };
                self.knock(
                    id,
                    tiles.abs(),
                    &RuleContext {
                        push,
                        ..RuleContext::between(actor, Actor::Hero, context.at)
                    },
                );
            }
            Effect::Grant(granted, _) => monster.grant(granted, until),
            Effect::Revoke(revoked) => monster.memory.revoke(revoked),
        }
        if matches!(effect, Effect::Grant(..) | Effect::Revoke(_)) {
            self.follow_traits(id);
        }
    }

    pub(super) fn slow_monster(&mut self, id: Id, speed: Percent, length: Time) {
        if let Some(monster) = self.monsters.get_mut(id) {
            monster.status.slow_to(
                if monster.role == Role::Boss {
                    speed.max(BOSS_SLOWEST)
                } else {
                    speed
                },
                length,
            );
        }
    }

    pub(super) fn stun_monster(&mut self, id: Id, length: Time) {
        if let Some(monster) = self.monsters.get_mut(id)
            && monster.ailments.stun(if monster.role == Role::Boss {
                length * BOSS_STUN
            } else {
                length
            })
        {
            monster.interrupt(id, self.outbox);
        }
    }

    pub(super) fn amount_on_other(&self, amount: Amount, context: &RuleContext) -> i32 {
        let other = context.other.and_then(|other| self.scope().monster(other));
        self.amount(amount, other.map_or(0, |other| other.health.max), context)
    }

    /// What a monster passes on of a burn is at most its whole health. Passed from one to several and back, it would
    /// otherwise grow without bound.
    fn amount(&self, amount: Amount, max_health: i32, context: &RuleContext) -> i32 {
        match amount {
            Amount::Flat(amount) => amount,
            Amount::Share(share, Basis::Health) => share.of(max_health),
            Amount::Share(share, Basis::Damage) => share.of(context.damage.amount),
            Amount::Share(share, Basis::Burn) => {
                let other = context.other.and_then(|other| self.scope().monster(other));
                share.of(other.map_or(0, |other| other.ailments.burn_left().min(other.health.max)))
            }
        }
    }

    fn end_of(&self, length: Option<Time>) -> u32 {
        length.map_or(NEVER, |length| {
            self.scope().now().saturating_add(length.ticks().max(1))
        })
    }
}

/// The ids of the first that a search finds, held with no allocation.
pub(super) fn first<'a>(
    found: impl Iterator<Item = (Id, &'a Monster)>,
) -> [Option<Id>; MAX_LOOKED_AT] {
    let mut ids = found.map(|(id, _)| id).fuse();
    std::array::from_fn(|_| ids.next())
}

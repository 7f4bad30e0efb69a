//! The actions that are done to a body: whom they reach, and what they do there.

use super::actions::heading;
use super::floor::marked_tiles;
use super::hit::{Hit, HitKind, apply_hit};
use super::knockback::knock;
use super::shortlist::Shortlist;
use super::state::Battle;
use crate::engine::{Id, Percent, Time, Vec2};
use crate::game::components::{Faction, NEVER};
use crate::game::content::{Affect, Amount, Basis, Effect, Recipient, RecipientGroup, Role, Trait};
use crate::game::lines::Attack;
use crate::game::objects::{
    Actor, Bodies, Cause, Commands, CueKind, Monster, Reports, RuleContext,
};
use crate::game::rules::{MAX_LOOKED_AT, Scope};

/// The share of a stun that a boss suffers.
const BOSS_STUN: Percent = Percent(40);
const BOSS_SLOWEST: Percent = Percent(70);

/// What a hit or a rule leaves on a body.
#[derive(Clone, Copy, Default)]
pub struct Afflictions {
    /// The speed that the body is slowed to, and for how long.
    pub slow: Option<(Percent, Time)>,
    pub burn: Option<i32>,
    pub stun: Option<Time>,
}

impl Afflictions {
    pub fn of(attack: &Attack) -> Self {
        Self {
            slow: attack.slow(),
            burn: attack.burn(),
            stun: attack.stun(),
        }
    }

    pub fn inflict(self, id: Id, bodies: &mut Bodies, commands: &mut Commands) {
        let is_a_boss = bodies
            .monsters
            .get(id)
            .is_some_and(|monster| monster.role == Role::Boss);
        let Some(body) = bodies.get_mut(id) else {
            return;
        };
        if let Some((speed, length)) = self.slow {
            body.status.slow_to(
                if is_a_boss {
                    speed.max(BOSS_SLOWEST)
                } else {
                    speed
                },
                length,
            );
        }
        if let Some(damage) = self.burn {
            body.ailments.ignite(damage);
        }

        // A stun stops a brain. A player never loses control.
        if let Some(length) = self.stun
            && let Some(monster) = bodies.monsters.get_mut(id)
        {
            let takes_hold = monster.body.ailments.stun(if is_a_boss {
                length * BOSS_STUN
            } else {
                length
            });
            if takes_hold {
                monster.interrupt(id, commands);
            }
        }
    }
}

pub fn affect(battle: &mut Battle<'_>, affect: &Affect, context: &RuleContext) {
    let reached = reached_by(battle.scope(), affect, context);
    for id in reached.ids() {
        affect_body(battle, affect.effect, id, context);
    }
}

fn reached_by(scope: Scope<'_>, affect: &Affect, context: &RuleContext) -> Shortlist {
    let holder = context.holder.id();
    let one = match affect.target {
        Recipient::Holder => Some(holder),
        // A monster reaches a hero only by a blow, which it has had to warn of.
        Recipient::Other => context
            .other
            .filter(|other| !other.is_hero() || context.has_landed)
            .map(Actor::id),
        Recipient::Parent => parent_of(scope, context.holder, affect.effect),
        Recipient::Near {
            group,
            radius,
            max,
            kind,
        } => {
            let is_wanted = |&(id, monster): &(Id, &Monster)| {
                id != holder && kind.is_none_or(|kind| kind == monster.kind)
            };
            return members_of(scope, group, radius, context, is_wanted, max);
        }
    };
    Shortlist::of(one.into_iter())
}

/// A companion's parent is the hero whom it is nearest to, and no `effect` that harms reaches one.
fn parent_of(scope: Scope<'_>, actor: Actor, effect: Effect) -> Option<Id> {
    let monster = scope.monster(actor)?;
    if monster.is_a_companion() {
        let hero = scope.bodies.party.nearest_hero(monster.tile());
        return (!effect.harms()).then_some(hero.id);
    }
    monster.details.lineage.parent
}

/// The nearest `max` of a group that are wanted.
fn members_of(
    scope: Scope<'_>,
    group: RecipientGroup,
    radius: i32,
    context: &RuleContext,
    is_wanted: impl Fn(&(Id, &Monster)) -> bool,
    max: usize,
) -> Shortlist {
    let list = |found: &mut dyn Iterator<Item = (Id, &Monster)>| {
        Shortlist::of(found.filter(&is_wanted).take(max).map(|(id, _)| id))
    };
    let near = |faction| scope.monsters_near(faction, context.at, radius);
    let is_a_minion = |(_, monster): &(Id, &Monster)| monster.role.is_minion();

    match group {
        RecipientGroup::Monsters => list(&mut scope.targets_near(context.at, radius)),
        RecipientGroup::Allies
            if scope
                .monster(context.holder)
                .is_some_and(Monster::is_a_companion) =>
        {
            list(&mut near(Faction::Heroes))
        }
        RecipientGroup::Allies => list(&mut near(Faction::Foes).filter(is_a_minion)),
        RecipientGroup::Parts => {
            let parent = Some(context.holder.id());
            let is_its_part = |(_, it): &(Id, &Monster)| {
                it.role == Role::Part && it.details.lineage.parent == parent
            };
            list(&mut near(Faction::Foes).filter(is_its_part))
        }
        RecipientGroup::Marked => {
            list(&mut monsters_on_marked_tiles(scope, context).filter(is_a_minion))
        }
    }
}

fn monsters_on_marked_tiles<'a>(
    scope: Scope<'a>,
    context: &'a RuleContext,
) -> impl Iterator<Item = (Id, &'a Monster)> {
    let tiles = marked_tiles(context, scope.bodies, scope.space.map());
    let listed = tiles.flat_map(move |tile| {
        scope
            .space
            .crowd
            .monsters_on(tile)
            .map(move |id| (tile, id))
    });
    listed.take(MAX_LOOKED_AT).filter_map(move |(tile, id)| {
        let monster = scope.bodies.monsters.get(id)?;
        (monster.tile() == tile).then_some((id, monster))
    })
}

fn affect_body(battle: &mut Battle<'_>, effect: Effect, id: Id, context: &RuleContext) {
    let Some(body) = battle.bodies.get(id) else {
        return;
    };
    let is_a_hero = battle.bodies.heroes.get(id).is_some();
    // A hero with no health is still reached, as its rules on `fatal` may yet save it.
    if !body.is_alive() && !is_a_hero {
        return;
    }
    let scope = battle.scope();
    let amount_of = |amount| amount_on(scope, amount, body.health.max, context);
    let none = Afflictions::default();

    match effect {
        Effect::Heal(amount) | Effect::Hurt(amount) | Effect::Burn(amount)
            if amount_of(amount) == 0 => {}
        Effect::Heal(amount) => heal(id, amount_of(amount), battle.bodies, battle.reports),
        Effect::Hurt(amount) => {
            let kind = if is_a_hero {
                HitKind::Toll
            } else {
                HitKind::Indirect
            };
            let hit = Hit::new(kind, id, amount_of(amount));
            apply_hit(battle, &hit);
        }
        Effect::Burn(amount) => {
            // A share of a hit has been scaled already, and a share of health needs no scaling.
            let is_from_a_foe = !context.holder.is_hero() && body.faction == Faction::Heroes;
            let burn = Some(match amount {
                Amount::Flat(flat) if is_from_a_foe => scope.run_info.foe_damage.of(flat),
                Amount::Flat(_) | Amount::Share(..) => amount_of(amount),
            });
            Afflictions { burn, ..none }.inflict(id, battle.bodies, battle.commands);
            if let Some(hero) = battle.bodies.heroes.get_mut(id) {
                hero.burnt_by = Some(match context.holder {
                    Actor::Monster(_, variant) => Cause::Monster(variant.kind),
                    Actor::Hero(_) => Cause::Trap(battle.content.known.fire),
                });
            }
        }
        Effect::Slow(speed, length) => Afflictions {
            slow: Some((speed, length)),
            ..none
        }
        .inflict(id, battle.bodies, battle.commands),
        Effect::Stun(length) => Afflictions {
            stun: Some(length),
            ..none
        }
        .inflict(id, battle.bodies, battle.commands),
        Effect::Knock(tiles) => knock_from(battle, id, tiles, context),
        Effect::Grant(granted, length) => {
            let now = battle.run_info.clock.now();
            let until = length.map_or(NEVER, |length| now.saturating_add(length.ticks().max(1)));
            grant(id, granted, until, battle.bodies);
            battle.stat_keeper().follow_traits(id);
        }
        Effect::Revoke(revoked) => {
            if let Some(body) = battle.bodies.get_mut(id) {
                body.memory.revoke(revoked);
            }
            battle.stat_keeper().follow_traits(id);
        }
    }
}

fn heal(id: Id, amount: i32, bodies: &mut Bodies, reports: &mut Reports) {
    let gained = match bodies.monsters.get_mut(id) {
        Some(monster) => monster.mend(amount),
        None => bodies.hero_mut(id).body.health.heal(amount),
    };
    if gained > 0
        && let Some(body) = bodies.get(id)
    {
        reports.cue(body.position(), CueKind::Healed);
    }
}

fn grant(id: Id, granted: Trait, until: u32, bodies: &mut Bodies) {
    match bodies.monsters.get_mut(id) {
        Some(monster) => monster.grant(granted, until),
        None => bodies.hero_mut(id).body.memory.grant(granted, until),
    }
}

/// Knocks a monster away from where the rule was set off, or pulls it there if `tiles` is below zero.
fn knock_from(battle: &mut Battle<'_>, id: Id, tiles: i32, context: &RuleContext) {
    let Some(monster) = battle.bodies.monsters.get(id) else {
        return;
    };
    let outward = monster.tile().centre() - context.at.centre();
    let away = if outward == Vec2::ZERO {
        heading(battle.scope(), context)
    } else {
        outward
    };
    let push = if tiles < 0 { -away } else { away };
    let shove = RuleContext {
        push,
        ..RuleContext::between(monster.actor(id), context.holder, context.at)
    };
    knock(battle, tiles.abs(), &shove);
}

/// What an amount comes to when its target is the other party.
pub fn amount_on_other(scope: Scope<'_>, amount: Amount, context: &RuleContext) -> i32 {
    let other = context.other.and_then(|other| scope.body(other));
    amount_on(
        scope,
        amount,
        other.map_or(0, |other| other.health.max),
        context,
    )
}

fn amount_on(scope: Scope<'_>, amount: Amount, max_health: i32, context: &RuleContext) -> i32 {
    match amount {
        Amount::Flat(amount) => amount,
        Amount::Share(share, Basis::Health) => share.of(max_health),
        Amount::Share(share, Basis::Damage) => share.of(context.damage.amount),
        Amount::Share(share, Basis::Burn) => {
            // What a body passes on of a burn is at most its whole health. Passed from one to
            // several and back, a burn would otherwise grow without bound.
            let other = context.other.and_then(|other| scope.body(other));
            share.of(other.map_or(0, |other| other.ailments.burn_left().min(other.health.max)))
        }
    }
}

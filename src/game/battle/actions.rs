//! What each action of the language does.

use super::blackboard::ally_of;
use super::deaths::drop_loot;
use super::effects::affect;
use super::free_attacks::{may_attack_freely, source_at};
use super::hit::{Hit, HitKind, apply_hit};
use super::state::Battle;
use super::{leaps, moves};
use crate::engine::{Id, Timer, Vec2};
use crate::game::content::{HeroAction, MonsterAction, Role, RuleAction, TrapStyle};
use crate::game::objects::{
    Actor, Aim, Arrival, Cause, CueKind, Hazard, Hero, RuleContext, Variant,
};
use crate::game::rules::Scope;
use crate::game::space::{Area, Direction, Tile, Zone};

/// With nothing else to go by, a hero's rule aims at the nearest monster within this many tiles.
const AIMING_RANGE: i32 = 8;

pub fn perform(battle: &mut Battle<'_>, actions: &[RuleAction], context: &RuleContext) {
    for action in actions {
        act(battle, action, context);
    }
}

fn act(battle: &mut Battle<'_>, action: &RuleAction, context: &RuleContext) {
    match (action, context.holder) {
        (RuleAction::Affect(what), _) => affect(battle, what, context),
        (&RuleAction::Drop(loot), _) => {
            if battle.ledger.allowance.drops.try_spend(1) {
                drop_loot(loot, context.at, battle.space, battle.commands);
            }
        }
        (&RuleAction::Leave(earthwork), _) => battle.floor_work().leave(earthwork, context),
        (&RuleAction::Touch(surface), _) => {
            let arrival = Arrival::touching(surface.unwrap_or(battle.content.known.flames));
            battle.floor_work().spill(arrival, None, context);
        }
        (
            &RuleAction::Spill {
                surface,
                area,
                is_central,
                reach,
            },
            _,
        ) => {
            let zone = area.map(|area| zone_of(battle.scope(), area, is_central, context));
            let arrival = Arrival {
                reach,
                ..Arrival::spilt(surface)
            };
            battle.floor_work().spill(arrival, zone, context);
        }
        (
            &RuleAction::Ground {
                ground,
                area,
                is_central,
            },
            _,
        ) => {
            let zone = area.map(|area| zone_of(battle.scope(), area, is_central, context));
            battle.floor_work().lay_ground(ground, zone, context);
        }
        // A trait can be held by either side, and then the other side's actions do nothing.
        (RuleAction::Hero(action), Actor::Hero(id)) => act_as_hero(battle, action, id, context),
        (RuleAction::Monster(action), Actor::Monster(id, variant)) => {
            act_as_monster(battle, action, id, variant, context)
        }
        (RuleAction::Hero(_), Actor::Monster(..)) | (RuleAction::Monster(_), Actor::Hero(_)) => {}
    }
}

/// An area that is put down where a rule was set off, or on the centre of the room.
fn zone_of(scope: Scope<'_>, area: Area, is_central: bool, context: &RuleContext) -> Zone {
    let origin = if is_central {
        scope.run_info.centre
    } else {
        context.at
    };
    Zone {
        area,
        origin,
        aim: heading(scope, context),
    }
}

fn act_as_hero(battle: &mut Battle<'_>, action: &HeroAction, id: Id, context: &RuleContext) {
    let hero = battle.bodies.hero_mut(id);
    match *action {
        HeroAction::Cast(cast) => {
            if may_attack_freely(&mut battle.ledger.allowance, context) {
                battle.attacker().cast_freely(id, cast, context);
            }
        }
        HeroAction::Attack(ref attack) => {
            if let Some(source) = source_at(battle.scope(), attack.at, context)
                && may_attack_freely(&mut battle.ledger.allowance, context)
            {
                battle.attacker().attack_freely(id, attack, source, context);
            }
        }
        HeroAction::Trail(damage, area) => battle.attacker().lay_trail(damage, area, context),
        HeroAction::Guard(length) => {
            hero.hit_safety = Timer::running(length.max(hero.hit_safety.left()))
        }
        HeroAction::Ink(share) => hero.ink.add(share),
        HeroAction::RechargeDash => hero.dash_cooldown = Timer::default(),
        HeroAction::Gold(gold) => hero.gold = hero.gold.saturating_add(gold).max(0),
        HeroAction::Revive(health) => {
            hero.body.health.raise_to(health);
            battle.reports.cue(hero.position(), CueKind::Healed);
        }
        HeroAction::Companion(kind, count) => {
            let beside = hero.tile();
            let present = battle.bodies.party.companions.len();
            battle
                .nursery()
                .call_companions(kind, count, beside, present);
        }
    }
}

fn act_as_monster(
    battle: &mut Battle<'_>,
    action: &MonsterAction,
    id: Id,
    variant: Variant,
    context: &RuleContext,
) {
    match *action {
        MonsterAction::Strike => moves::strike_marked_tiles(battle, id, context),
        MonsterAction::Shoot(speed) => {
            if let Some(shot) = moves::load_shot(battle.scope(), id, context) {
                let monsters = &battle.bodies.monsters;
                moves::shoot(
                    shot,
                    speed,
                    monsters,
                    battle.content,
                    battle.space.map(),
                    battle.commands,
                    battle.reports,
                );
            }
        }
        MonsterAction::Charge => {
            if let Some(monster) = battle.bodies.monsters.get_mut(id) {
                leaps::charge(monster, battle.content, battle.space);
                let way = monster.details.aim.vector();
                if let Some(onward) = Direction::nearest(way) {
                    battle
                        .commands
                        .run_into(monster.tile() + onward, way, battle.space);
                }
            }
        }
        MonsterAction::Leap => {
            if let Some(monster) = battle.bodies.monsters.get_mut(id) {
                leaps::leap_at_aim(monster, battle.space);
            }
        }
        MonsterAction::Throw => {
            if let Some((ally, _)) = ally_of(battle.scope(), id) {
                leaps::throw(id, ally, &mut battle.bodies.monsters, battle.space);
            }
        }
        MonsterAction::Pull => {
            if context.has_landed
                && let Some(towards) = battle.scope().tile_of(context.holder)
                && let Some(victim) = context
                    .other
                    .and_then(|other| battle.bodies.get_mut(other.id()))
            {
                leaps::drag(victim, towards, battle.space);
            }
        }
        MonsterAction::Blink(steps) => {
            if let Some(monster) = battle.bodies.living_monster_mut(id) {
                leaps::blink(
                    id,
                    monster,
                    steps,
                    battle.space,
                    battle.rng,
                    battle.commands,
                    battle.reports,
                );
            }
        }
        MonsterAction::Blast {
            damage,
            area,
            is_on_hero,
            trap,
        } => {
            let scope = battle.scope();
            let origin = if is_on_hero {
                quarry_tile(scope, id)
            } else {
                context.at
            };
            let zone = Zone {
                area,
                origin,
                aim: heading(scope, context),
            };
            if let Some(damage) = moves::damage_of(scope, id, damage) {
                let hazard = Hazard {
                    cause: Cause::Monster(variant.kind),
                    damage,
                    trap,
                    brings: None,
                };
                let is_marked = battle.floor_work().blast(zone, hazard);
                if is_marked {
                    battle.reports.cue(origin.centre(), CueKind::Warned);
                }
            }
        }
        MonsterAction::Summon(kind, count) if battle.content[kind].role == Role::Part => {
            battle.nursery().regrow(id, kind, count)
        }
        MonsterAction::Summon(kind, count) => battle.nursery().summon(id, kind, count, context.at),
        MonsterAction::Split(kind, count) => {
            battle
                .nursery()
                .split_up(id, kind.unwrap_or(variant.kind), count)
        }
        MonsterAction::Raise(health) => {
            if !context.fell
                && let Some(dead) = context.other
                && let Some(tile) = battle.nursery().raise_the_dead(id, dead.id(), health)
            {
                battle.reports.cue(tile.centre(), CueKind::Healed);
            }
        }
        MonsterAction::Explode => {
            if let Some(monster) = battle.bodies.living_monster(id) {
                battle
                    .reports
                    .cue(monster.position(), CueKind::Sprung(TrapStyle::Fire));
                apply_hit(battle, &Hit::lethal(HitKind::Doom(None), id));
            }
        }
    }
}

fn quarry_tile(scope: Scope<'_>, id: Id) -> Tile {
    scope.tile_of(scope.quarry_of(id)).unwrap_or_default()
}

/// The way in which a rule's holder aims an area or an attack.
pub fn heading(scope: Scope<'_>, context: &RuleContext) -> Vec2 {
    match context.holder {
        Actor::Hero(_) if context.push != Vec2::ZERO => context.push,
        Actor::Hero(id) => way_to_nearest_target(scope, scope.bodies.hero(id)),
        Actor::Monster(id, _) => {
            let origin = scope.tile_of(context.holder).unwrap_or(context.at);
            Aim {
                origin,
                target: quarry_tile(scope, id),
            }
            .vector()
        }
    }
}

fn way_to_nearest_target(scope: Scope<'_>, hero: &Hero) -> Vec2 {
    let from = hero.tile();
    let mut targets = scope
        .targets_near(from, AIMING_RANGE)
        .map(|(_, target)| target.tile());
    match targets.find(|&tile| tile != from) {
        Some(tile) => tile.centre() - from.centre(),
        None => hero.body.mover.facing.vector(),
    }
}

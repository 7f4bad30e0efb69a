//! What a death gives and leaves behind.

use super::shortlist::Shortlist;
use super::state::Battle;
use super::triggers::raise;
use crate::engine::{Id, Percent, Rng, Vec2};
use crate::game::components::Faction;
use crate::game::content::{
    ATTACK_RANGE, Content, Loot, Moment, MonsterSpec, Role, Surface, Trigger,
};
use crate::game::lines::Attack;
use crate::game::objects::{
    Actor, Arrival, Bodies, Commands, CueKind, Duty, Hero, Monster, Pickup, Reports, RuleContext,
    SceneRequest, Spawn,
};
use crate::game::space::{Bulk, Space, Tile};

const GOLD_CHANCE: Percent = Percent(12);
const POT_HEART_CHANCE: Percent = Percent(12);
const POT_HEART: Loot = Loot::Heart(5);
const POT_GOLD: Loot = Loot::Gold(2);
/// An elite gives this many times the experience.
const ELITE_EXPERIENCE: i32 = 4;

/// How a monster died.
pub struct Death {
    pub id: Id,
    pub killer: Option<Actor>,
    pub push: Vec2,
    /// The gap that the monster fell into.
    pub gap: Option<Tile>,
    pub attack: Option<Attack>,
}

pub fn end_the_run(id: Id, hero: &Hero, commands: &mut Commands, reports: &mut Reports) {
    reports.cue(hero.position(), CueKind::HeroDied);
    commands.delete(id);
    commands.change_scene(SceneRequest::Death);
}

pub fn on_death(battle: &mut Battle<'_>, death: &Death) {
    let Some(monster) = battle.bodies.monsters.get(death.id) else {
        return;
    };
    let spec = &battle.content[monster.kind];
    let dead = monster.actor(death.id);
    let tile = monster.tile();
    announce(monster, death, battle.reports);
    if death.gap.is_none()
        && let Some(surface) = spilt_by(spec, battle.content)
    {
        battle.commands.spill(tile, Arrival::spilt(surface));
    }

    // Every listener is told the same, with itself as the holder and the dead as the other party.
    let news = RuleContext {
        push: death.push,
        attack: death.attack,
        fell: death.gap.is_some(),
        ..RuleContext::between(dead, dead, tile)
    };

    match spec.role {
        Role::Prop => {
            let loot = if battle.rng.chance(POT_HEART_CHANCE) {
                POT_HEART
            } else {
                POT_GOLD
            };
            drop_loot(loot, tile, battle.space, battle.commands);
        }
        Role::Companion => {}
        Role::Dummy => count_kill(battle.bodies, death),
        Role::Foe | Role::Boss | Role::Part => {
            count_kill(battle.bodies, death);
            if spec.role == Role::Boss && battle.run_info.mode.rules().is_one_long_fight {
                outlast(battle.bodies);
            }
            for hero in Shortlist::of(battle.bodies.heroes.ids()).ids() {
                raise(
                    battle,
                    Trigger::Kill,
                    &RuleContext {
                        holder: Actor::Hero(hero),
                        ..news
                    },
                );
            }
            pay(
                death.id,
                spec,
                tile,
                battle.bodies,
                battle.space,
                battle.rng,
                battle.commands,
            );
        }
    }

    let other = death
        .killer
        .unwrap_or_else(|| battle.scope().quarry_of(death.id));
    raise(
        battle,
        Trigger::Death,
        &RuleContext {
            other: Some(other),
            ..news
        },
    );

    if spec.role == Role::Part {
        if let Some(parent) = release_part(battle.bodies, death.id) {
            tell(battle, parent, Trigger::PartDeath, &news);
        }
    } else if Faction::of(spec.role) != Faction::Bystanders && !battle.ledger.has_no_death_listeners
    {
        let allies = battle
            .scope()
            .monsters_near(Faction::of(spec.role), tile, ATTACK_RANGE);
        let allies = Shortlist::of(allies.map(|(id, _)| id));
        for ally in allies.ids() {
            tell(battle, ally, Trigger::AllyDeath, &news);
        }
    }
}

/// A swarmer is too small to leave any ink.
fn spilt_by(spec: &MonsterSpec, content: &Content) -> Option<Surface> {
    let has_ink = spec.role.is_hostile() && spec.bulk != Bulk::Swarmer;
    spec.spills.or(has_ink.then_some(content.known.ink))
}

fn announce(monster: &Monster, death: &Death, reports: &mut Reports) {
    let killed = CueKind::Killed {
        kind: monster.kind,
        letter: monster.details.lineage.letter,
        facing: monster.body.mover.facing,
        push: death.push,
        fell: death.gap.is_some(),
    };
    reports.cue(death.gap.map_or(monster.position(), Tile::centre), killed);
    if monster.role == Role::Boss {
        reports.moments.push((Moment::Boss, Some(monster.kind)));
    }
}

/// The heroes share every kill, whatever its cause, except those of their rival.
fn count_kill(bodies: &mut Bodies, death: &Death) {
    let killer = death
        .killer
        .and_then(|killer| bodies.monsters.get(killer.id()));
    if killer.is_some_and(|killer| killer.details.duty == Duty::Rival) {
        return;
    }
    for (_, hero) in bodies.heroes.iter_mut() {
        hero.tally.kills = hero.tally.kills.saturating_add(1);
    }
}

fn outlast(bodies: &mut Bodies) {
    for (_, hero) in bodies.heroes.iter_mut() {
        hero.tally.has_won = true;
    }
}

/// Gives the experience, gold and mark of a foe that has died on `tile`.
fn pay(
    id: Id,
    spec: &MonsterSpec,
    tile: Tile,
    bodies: &mut Bodies,
    space: &Space,
    rng: &mut Rng,
    commands: &mut Commands,
) {
    let Some(monster) = bodies.monsters.get(id) else {
        return;
    };
    let elite = monster.elite;
    if monster.details.pays {
        let experience = if elite.is_some() {
            spec.cost * ELITE_EXPERIENCE
        } else {
            spec.cost
        };
        for (_, hero) in bodies.heroes.iter_mut() {
            hero.level.earn(experience);
        }
        if spec.bulk != Bulk::Swarmer && rng.chance(GOLD_CHANCE) {
            drop_loot(Loot::Gold(spec.cost), tile, space, commands);
        }
    }
    if let Some(elite) = elite {
        drop_loot(Loot::Mark(elite.mark), tile, space, commands);
    }
}

/// Frees a dead part's place. Returns its parent, if that still held it.
fn release_part(bodies: &mut Bodies, part: Id) -> Option<Id> {
    let lineage = bodies.monsters.get(part)?.details.lineage;
    let slots = &mut bodies.monsters.get_mut(lineage.parent?)?.details.part_slots;
    if !slots.holds(lineage.slot) {
        return None;
    }
    slots.release(lineage.slot);
    lineage.parent
}

fn tell(battle: &mut Battle<'_>, listener: Id, trigger: Trigger, news: &RuleContext) {
    if let Some(monster) = battle.bodies.monsters.get(listener)
        && monster.is_active()
    {
        let holder = monster.actor(listener);
        raise(battle, trigger, &RuleContext { holder, ..*news });
    }
}

pub fn drop_loot(loot: Loot, near: Tile, space: &Space, commands: &mut Commands) {
    let tile = space.reachable_tile_near(near, |_| true);
    commands.create(Spawn::Pickup(Pickup::free(loot, tile)));
}

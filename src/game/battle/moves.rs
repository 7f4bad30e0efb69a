//! What a monster's move does when its wind-up ends, whichever side the monster is on.

use super::actions::perform;
use super::hit::{Hit, HitKind, apply_hit};
use super::shortlist::Shortlist;
use super::state::Battle;
use super::triggers::raise;
use crate::engine::{Damage, Id, Pool, Time, Vec2};
use crate::game::components::{AiState, Faction};
use crate::game::content::{Content, Move, Passive, RuleAction, Stat, Trigger};
use crate::game::lines::MarkSet;
use crate::game::objects::{
    Actor, Cause, Commands, CueKind, Hero, Marked, Missile, Monster, Reports, RuleContext, Shot,
    Spawn, lanes,
};
use crate::game::rules::Scope;
use crate::game::space::{Map, Tile};

/// A blow on more tiles than this is heard and felt as a heavy one.
const HEAVY_BLOW: usize = 8;
/// A missile stops this far short of its lane's end, so that it cannot touch the tile beyond.
const LANE_MARGIN: i32 = 300;

/// The move that a monster is winding up, or last made.
pub fn current_move<'a>(monster: &Monster, content: &'a Content) -> Option<&'a Move> {
    let index = monster.brain.current_move()?;
    Some(&content[monster.kind].moves[usize::from(index)])
}

pub fn perform_move(battle: &mut Battle<'_>, id: Id) {
    let scope = battle.scope();
    let Some(monster) = scope.bodies.monsters.get(id) else {
        return;
    };
    let Some(attack) = current_move(monster, battle.content) else {
        return;
    };
    let Some(mut context) = scope.context_of(id) else {
        return;
    };
    context.marked = Marked::ByMove;
    context.damage = Damage::plain(damage_of(scope, id, attack.damage).unwrap_or(0));

    let rest = if monster.brain.has_follow_up() {
        Time::ZERO
    } else {
        attack.rest
    };
    battle.commands.change_state(id, AiState::Recovering(rest));
    perform(battle, &attack.then, &context);
}

/// What a monster makes of a blow that is written as `damage`.
pub fn damage_of(scope: Scope<'_>, id: Id, damage: i32) -> Option<i32> {
    let strength = scope.bodies.monsters.get(id)?.details.strength;
    let bonus = scope.bonus(Stat::Damage, &scope.context_of(id)?);
    Some((strength * bonus).of(damage))
}

/// Strikes the monster's enemies on the very tiles that were marked.
pub fn strike_marked_tiles(battle: &mut Battle<'_>, id: Id, context: &RuleContext) {
    let Some(monster) = battle.bodies.monsters.get(id) else {
        return;
    };
    let Some(attack) = current_move(monster, battle.content) else {
        return;
    };
    cue_strike(monster, battle.reports);
    let victims = enemies_under(monster, battle.scope());

    raise(battle, Trigger::Strike, context);
    for victim in victims.ids() {
        let other = battle.bodies.actor(victim);
        land_blow(battle, attack, &RuleContext { other, ..*context });
    }
}

/// A companion's blow is shown as the hero's own are, so that it is never taken for a threat.
fn cue_strike(monster: &Monster, reports: &mut Reports) {
    let tiles = monster.combat.targets();
    if monster.is_a_companion() {
        let target = monster.details.aim.target;
        reports.cue(
            target.centre(),
            CueKind::Arced {
                from: monster.position(),
                marks: MarkSet::default(),
                by: None,
            },
        );
        return;
    }

    reports.cue(
        monster.position(),
        CueKind::Struck {
            is_heavy: tiles.len() > HEAVY_BLOW,
        },
    );
    for tile in tiles {
        reports.cue(tile.centre(), CueKind::TileStruck);
    }
}

fn enemies_under(monster: &Monster, scope: Scope<'_>) -> Shortlist {
    let tiles = monster.combat.targets();
    let bodies = scope.bodies;
    if monster.body.faction.enemy() == Faction::Heroes {
        // The party is small, and the crowd on the tiles may not be.
        let is_under_it = |&id: &Id| {
            let is_grazed = |hero: &Hero| hero.is_getting_clear(&scope.space.danger);
            bodies
                .get(id)
                .is_some_and(|body| tiles.contains(&body.tile()))
                && !bodies.heroes.get(id).is_some_and(is_grazed)
        };
        return Shortlist::of(bodies.party.ids().filter(is_under_it));
    }

    // A huge foe is listed on nine tiles, and is struck on the first of them that is marked.
    let is_struck_on = |tile: Tile, id: Id| {
        bodies.monsters.get(id).is_some_and(|foe| {
            let footprint = foe.body.bulk.footprint(foe.tile());
            foe.body.faction == Faction::Foes
                && tiles.iter().find(|&&it| footprint.contains(it)) == Some(&tile)
        })
    };
    let struck_on = |&tile: &Tile| {
        scope
            .space
            .crowd
            .monsters_on(tile)
            .filter(move |&id| is_struck_on(tile, id))
    };
    Shortlist::of(tiles.iter().flat_map(struck_on))
}

/// Lands the holder's move, or its missile, on the other party. Returns whether it connected.
pub fn land_blow(battle: &mut Battle<'_>, attack: &Move, context: &RuleContext) -> bool {
    let Actor::Monster(_, variant) = context.holder else {
        return false;
    };
    let Some(victim) = context.other else {
        return false;
    };

    let mut hit = Hit::new(
        HitKind::Blow(Cause::Monster(variant.kind)),
        victim.id(),
        context.damage.amount,
    );
    hit.source = Some(context.holder);
    // A hero's rules aim along a push, and a blow on the hero is not the hero's to aim.
    if !victim.is_hero()
        && let Some([from, to]) = battle.scope().both_tiles(context)
    {
        hit.push = to.centre() - from.centre();
    }
    let Some(landed) = apply_hit(battle, &hit) else {
        return false;
    };

    let context = RuleContext {
        has_landed: true,
        at: landed.context.at,
        ..*context
    };
    raise(battle, Trigger::Hit, &context);
    perform(battle, &attack.on_hit, &context);
    true
}

/// What the missiles of a monster's current move carry.
pub fn load_shot(scope: Scope<'_>, id: Id, context: &RuleContext) -> Option<Shot> {
    let content = scope.content;
    let monster = scope.bodies.monsters.get(id)?;
    let move_slows = current_move(monster, content)?
        .on_hit
        .iter()
        .any(RuleAction::slows);
    let slows_on_hit = |passive: &Passive| {
        let mut rules = passive.rules_on(Trigger::Hit);
        rules.any(|rule| content[rule].then.iter().any(RuleAction::slows))
    };
    Some(Shot {
        damage: context.damage.amount,
        slows: move_slows || scope.has_passive(context.holder, slows_on_hit),
        shooter: id,
        faction: monster.body.faction,
        variant: monster.variant(),
        sent_by: monster.brain.current_move()?,
    })
}

/// Sends a missile down each lane that the shooter has marked. `speed` is in tiles a second.
pub fn shoot(
    shot: Shot,
    speed: i32,
    monsters: &Pool<Monster>,
    content: &Content,
    map: &Map,
    commands: &mut Commands,
    reports: &mut Reports,
) {
    let Some(shooter) = monsters.get(shot.shooter) else {
        return;
    };
    let attack = &content[shooter.kind].moves[usize::from(shot.sent_by)];
    let aim = shooter.details.aim;
    let from = aim.origin.centre();

    for lane in lanes(
        attack,
        aim.origin,
        aim.vector(),
        true,
        shooter.body.bulk,
        map,
    ) {
        // Furniture that cut the lane short may have broken since, and no missile flies beyond its warning.
        let marked = shooter.combat.targets();
        let is_unmarked =
            |tile| lane.contains(tile) && !map.get(tile).is_solid() && !marked.contains(&tile);
        let length = map.ray(aim.origin, lane.aim, lane.area.radius(), is_unmarked);
        if length > 0 {
            let range = length * Vec2::UNIT - LANE_MARGIN;
            commands.create(Spawn::Missile(Missile::of_shot(
                shot, from, lane.aim, speed, range,
            )));
        }
    }
    reports.cue(from, CueKind::Fired);
}

//! Whom a hero's attacks on an area hit.

use super::attacks::land_attack;
use super::spawners::{Occasion, Source};
use super::state::Battle;
use super::triggers::raise;
use crate::engine::{Id, Percent, Pool, Vec2};
use crate::game::content::Trigger;
use crate::game::lines::{Attack, Line, Mark, Shape};
use crate::game::objects::{
    Blow, CueKind, Disturbance, Missile, Monster, Reports, RuleContext, end_attack, lay_trail,
};
use crate::game::rules::Scope;
use crate::game::space::{DASH_TILES, Direction, Map, Tile, Zone};

/// How far beyond its area a strike with `?` or `/` finds more victims.
const STRAY_RANGE: i32 = 3;
const GLANCING_DAMAGE: Percent = Percent(60);
/// A `/` turns back the missiles within this many tiles, as well as those in its area.
const GUARD_RANGE: i32 = 2;

/// An attack that is covering the tiles in `Buffers::swept`.
#[derive(Clone, Copy)]
struct Sweep {
    attack: Attack,
    zone: Zone,
    /// A monster that is hit wherever it stands.
    chosen: Option<Id>,
    /// Where the attack ends, if not at its first victim.
    end: Option<Tile>,
}

impl Sweep {
    /// Whether the lie of the land keeps the attack from a tile: any ledge a Blade, and a cliff a Dash.
    fn is_kept_from(&self, tile: Tile, map: &Map) -> bool {
        match self.attack.shape {
            Shape::Blade => map.has_ledge_between(self.zone.origin, tile),
            Shape::Dash => map.has_cliff_between(self.zone.origin, tile),
            Shape::Bolt | Shape::Shard | Shape::Burst | Shape::Arc | Shape::Echo => false,
        }
    }
}

/// Casts the Blade that a hero has wound up.
pub fn swing_blade(battle: &mut Battle<'_>, id: Id, missiles: &mut Pool<Missile>) {
    let hero = battle.bodies.hero_mut(id);
    let mut volley = hero
        .cast(id, Line::Blade, battle.content, battle.casts)
        .volley();
    let zone = hero.swing;
    let weapon = &battle.content[hero.weapon];
    let area = hero.chain.current(weapon).area;
    let at = hero.position();
    battle.buffers.swept.clear();
    battle.buffers.swept.extend(hero.blade.targets());

    let Some((attack, _)) = volley.next() else {
        return;
    };
    let mut launcher = battle.attacker().launcher;
    if !launcher.admit(&attack, zone.origin.centre()) {
        return;
    }
    for (later, delay) in volley {
        launcher.strike_once(later, Zone { area, ..zone }, delay, Blow::Area);
    }

    cue_sweep(&attack, zone, at, battle.reports);
    let has_hit = strike_swept_tiles(
        battle,
        Sweep {
            attack,
            zone,
            chosen: None,
            end: None,
        },
        missiles,
    );
    if has_hit {
        let hero = battle.bodies.hero_mut(id);
        hero.ink.add(weapon.ink);
        hero.chain.has_landed = true;
        raise(
            battle,
            Trigger::Swing,
            &RuleContext::attacking(id, attack, zone.origin, zone.aim),
        );
    }
}

/// Strikes a zone. A dash that hits nothing fires its spawner at its `end`.
pub fn sweep(
    battle: &mut Battle<'_>,
    attack: Attack,
    zone: Zone,
    end: Option<Tile>,
    missiles: &mut Pool<Missile>,
) {
    battle.buffers.swept.clear();
    battle.buffers.swept.extend(zone.tiles());
    if matches!(attack.shape, Shape::Blade | Shape::Dash) {
        // A line that is cast again from a hit stands on its victim.
        battle.buffers.swept.push(zone.origin);
    }

    cue_sweep(&attack, zone, zone.origin.centre(), battle.reports);
    let has_hit = strike_swept_tiles(
        battle,
        Sweep {
            attack,
            zone,
            chosen: None,
            end,
        },
        missiles,
    );
    if !has_hit && let Some(end) = end {
        let source = Source {
            victim: None,
            at: end.centre(),
            heading: zone.aim,
        };
        battle
            .attacker()
            .fire_spawners(attack, Occasion::FirstHit, source);
    }
}

/// Jumps from a point to `victim`, wherever that has gone, and strikes the zone there.
pub fn arc(
    battle: &mut Battle<'_>,
    attack: Attack,
    zone: Zone,
    from: Vec2,
    victim: Id,
    missiles: &mut Pool<Missile>,
) {
    let Some(monster) = battle.bodies.monsters.get(victim) else {
        return;
    };
    let zone = Zone {
        origin: monster.tile(),
        ..zone
    };
    let marks = attack.marks();
    let by = (!attack.is_free).then_some(Mark::Chain);
    battle
        .reports
        .cue(monster.position(), CueKind::Arced { from, marks, by });

    let tiles = &mut battle.buffers.swept;
    tiles.clear();
    tiles.extend(zone.tiles());
    if let Some(furthest) = tiles
        .iter()
        .max_by_key(|tile| tile.distance_squared(zone.origin))
    {
        battle.reports.cue(
            furthest.centre(),
            CueKind::Arced {
                from: zone.origin.centre(),
                marks,
                by,
            },
        );
    }
    strike_swept_tiles(
        battle,
        Sweep {
            attack,
            zone,
            chosen: Some(victim),
            end: None,
        },
        missiles,
    );
}

fn cue_sweep(attack: &Attack, zone: Zone, at: Vec2, reports: &mut Reports) {
    reports.cue(
        at,
        CueKind::Swept {
            shape: attack.shape,
            marks: attack.marks(),
            zone,
            sign: attack.sign,
            force: attack.force(),
            stroke: attack.manner.stroke,
        },
    );
}

/// Returns whether the sweep hit anything.
fn strike_swept_tiles(battle: &mut Battle<'_>, sweep: Sweep, missiles: &mut Pool<Missile>) -> bool {
    let Sweep {
        mut attack,
        zone,
        chosen,
        end,
    } = sweep;
    let mut victims = std::mem::take(&mut battle.buffers.victims);
    list_victims(battle.scope(), &sweep, &battle.buffers.swept, &mut victims);
    let attacker = battle.attacker();
    add_strays(
        attacker.scope,
        &sweep,
        &mut victims,
        attacker.launcher.reports,
    );

    // All the victims are hit at once, so each counts for the others' `#`.
    for &(id, _) in &victims {
        attack.tally = battle.casts.count_victim(attack.cast, id);
    }
    disturb_tiles(battle, &sweep);
    if let Some(damage) = attack.trail() {
        let under_chosen = chosen.map(|_| zone.origin);
        let tiles = battle.buffers.swept.iter().copied().chain(under_chosen);
        let map = battle.space.map();
        lay_trail(
            tiles.filter(|&tile| !sweep.is_kept_from(tile, map)),
            damage,
            map,
            battle.commands,
        );
    }
    if attack.rebounds() > 0 && matches!(attack.shape, Shape::Blade | Shape::Dash) {
        turn_missiles_back(attack, zone, missiles, battle.reports);
    }

    let first = victims
        .first()
        .and_then(|&(id, _)| battle.bodies.monsters.get(id));
    attack.is_on_ailing = first.is_some_and(|first| first.body.is_ailing());
    let end = end
        .or(first.map(Monster::tile))
        .unwrap_or(end_of_a_miss(&sweep));
    end_attack(&attack, end, zone.aim, battle.commands);

    for &(id, share) in &victims {
        if let Some(monster) = battle.bodies.monsters.get(id) {
            let outward = monster.position() - zone.origin.centre();
            let push = if outward.length() < Vec2::UNIT / 2 {
                zone.aim
            } else {
                outward
            };
            land_attack(battle, attack.stronger(share), id, push);
            attack.has_landed = true;
        }
    }

    let has_hit = !victims.is_empty();
    battle.buffers.victims = victims;
    has_hit
}

/// Lets a sweep work on the surfaces and the furniture that it covers.
fn disturb_tiles(battle: &mut Battle<'_>, sweep: &Sweep) {
    let Sweep {
        attack,
        zone,
        chosen,
        end,
    } = *sweep;
    let map = battle.space.map();
    // An attack from the hand spares the tile that the hero stands on.
    let is_underfoot =
        |tile| tile == zone.origin && matches!(attack.shape, Shape::Blade | Shape::Dash);
    let under_chosen = chosen.map(|_| zone.origin);
    for tile in battle.buffers.swept.iter().copied().chain(under_chosen) {
        if !battle.space.can_be_disturbed(tile)
            || !map.can_see_onto(zone.origin, tile)
            || sweep.is_kept_from(tile, map)
        {
            continue;
        }
        if end.is_some() {
            let hero = battle.bodies.caster_of(&attack);
            battle.commands.disturb(tile, Disturbance::Dash(hero));
        }
        if !is_underfoot(tile) {
            let outward = tile.centre() - zone.origin.centre();
            let way = if outward == Vec2::ZERO {
                zone.aim
            } else {
                outward
            };
            battle
                .commands
                .strike_tile(tile, &attack, way, battle.space);
        }
    }
    // A dash that is cut short strikes what stopped it.
    if let Some(end) = end
        && let Some(onward) = Direction::nearest(zone.aim)
        && end.steps_to(zone.origin) < DASH_TILES
        && map.get(end + onward).is_solid()
    {
        battle
            .commands
            .strike_tile(end + onward, &attack, zone.aim, battle.space);
    }
}

fn end_of_a_miss(Sweep { attack, zone, .. }: &Sweep) -> Tile {
    if attack.shape == Shape::Blade {
        Tile::containing(zone.origin.centre() + zone.aim.with_length(Vec2::UNIT))
    } else {
        zone.origin
    }
}

/// Replaces `victims` with the chosen monster, and then those in sight on `tiles`, nearest first.
fn list_victims(scope: Scope<'_>, sweep: &Sweep, tiles: &[Tile], victims: &mut Vec<(Id, Percent)>) {
    let origin = sweep.zone.origin;
    let crowd = &scope.space.crowd;
    let monsters = &scope.bodies.monsters;
    let map = scope.space.map();

    victims.clear();
    for &tile in tiles {
        if crowd.is_occupied(tile)
            && map.has_line_of_sight(origin, tile)
            && !sweep.is_kept_from(tile, map)
        {
            victims.extend(crowd.monsters_on(tile).map(|id| (id, Percent::WHOLE)));
        }
    }
    if let Some(chosen) = sweep.chosen {
        victims.push((chosen, Percent::WHOLE));
    }
    victims.retain(|&(id, _)| !monsters.get(id).is_some_and(Monster::is_a_companion));

    victims.sort_unstable_by_key(|&(id, _)| {
        let rank = monsters
            .get(id)
            .map(|it| (!it.is_target(), it.tile().distance_squared(origin)));
        (Some(id) != sweep.chosen, rank, id)
    });
    victims.dedup();
}

/// Adds the victims beyond the area that `?` seeks, and those that `/` glances on to.
fn add_strays(
    scope: Scope<'_>,
    sweep: &Sweep,
    victims: &mut Vec<(Id, Percent)>,
    reports: &mut Reports,
) {
    let Sweep { attack, zone, .. } = sweep;
    let range = zone.area.radius() + STRAY_RANGE;
    let glances = if victims.is_empty() {
        0
    } else {
        2 * attack.rebounds() as usize
    };
    let sought = std::iter::repeat_n((Mark::Seek, Percent::WHOLE), attack.sought() as usize);
    let glanced = std::iter::repeat_n((Mark::Ricochet, GLANCING_DAMAGE), glances);

    for (mark, share) in sought.chain(glanced) {
        let is_fresh = |&(id, monster): &(Id, &Monster)| {
            victims.iter().all(|&(victim, _)| victim != id)
                && !sweep.is_kept_from(monster.tile(), scope.space.map())
        };
        let Some((id, stray)) = scope.targets_near(zone.origin, range).find(is_fresh) else {
            break;
        };
        reports.cue(
            stray.position(),
            CueKind::Arced {
                from: zone.origin.centre(),
                marks: attack.marks(),
                by: Some(mark),
            },
        );
        victims.push((id, share));
    }
}

fn turn_missiles_back(
    attack: Attack,
    zone: Zone,
    missiles: &mut Pool<Missile>,
    reports: &mut Reports,
) {
    let mut returned = attack.childless();
    returned.shape = Shape::Bolt;
    returned.sign = None;
    for (_, missile) in missiles.iter_mut() {
        let tile = Tile::containing(missile.position);
        if missile.is_hostile() && (tile.is_within(GUARD_RANGE, zone.origin) || zone.contains(tile))
        {
            *missile = Missile::of(returned, missile.position, -missile.velocity);
            reports.cue(missile.position, CueKind::Blocked);
        }
    }
}

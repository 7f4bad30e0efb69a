//! The map phase: accepts or refuses each step, and stops missiles at walls.

use super::roster::Footprint;
use crate::engine::{Id, Percent, Pool, Vec2};
use crate::game::components::{Body, Party};
use crate::game::content::Trigger;
use crate::game::lines::MarkSet;
use crate::game::objects::{
    Actor, Bodies, Commands, CueKind, Disturbance, Event, Hero, Label, Missile, Payload, Reports,
    end_attack, lay_trail,
};
use crate::game::space::{Bulk, Map, Space, Tile, fit, step_made};

/// Settles every body's step, and rebuilds the crowd and the flow field from where they end up.
pub fn settle_bodies(
    bodies: &mut Bodies,
    footprints: &mut [Footprint],
    space: &mut Space,
    reports: &mut Reports,
) {
    space.crowd.clear();
    for footprint in footprints.iter() {
        space.crowd.occupy(footprint.tile, footprint.bulk);
        if let Some(fixture) = footprint.fixture {
            space.crowd.fix(footprint.tile, footprint.bulk, fixture);
        }
    }
    for hero in bodies.heroes.values() {
        space.crowd.occupy(hero.tile(), hero.body.bulk);
    }

    for (id, hero) in bodies.heroes.iter_mut() {
        settle_walk(id, &mut hero.body, space, reports);
        feel_the_ground(&mut hero.body, space);
    }
    space.follow_heroes(bodies.heroes.values().map(Hero::tile));

    let has_slow_ground = space.has_slow_ground();
    for footprint in footprints {
        let id = footprint.collider.id;
        let is_on_slow_ground = has_slow_ground && space.drag(footprint.tile) > Percent::ZERO;
        if (footprint.has_stepped || footprint.is_dragged || is_on_slow_ground)
            && let Some(monster) = bodies.monsters.get_mut(id)
        {
            settle_step(
                id,
                Label::Monster(monster.kind),
                &mut monster.body,
                space,
                reports,
            );
            feel_the_ground(&mut monster.body, space);
            footprint.tile = monster.tile();
            footprint.collider.to = monster.position();
        }
        space.crowd.list(id, footprint.tile, footprint.bulk);
    }
}

/// Keeps a hero's walk out of walls and monsters, and changes its tile when it has crossed an edge.
fn settle_walk(id: Id, body: &mut Body, space: &mut Space, reports: &mut Reports) {
    let mover = &mut body.mover;
    if mover.is_gliding() {
        return;
    }
    let from = mover.tile();
    let is_open = |side| space.is_open(from, side);
    let before = mover.last_position() - from.centre();
    let offset = fit(before, mover.offset(), is_open);
    let step = step_made(offset, offset != before).filter(|&step| is_open(step));
    let to = step.map_or(from, |step| from + step);
    mover.stand(to, from.centre() + offset);

    if to != from {
        space.crowd.shift(from, to, body.bulk);
        reports.note(id, Label::HERO, Event::Step(to));
        reports.note_any_fall(id, Label::HERO, [from, to], space.map());
    }
}

/// Accepts a monster's step, or sends it back.
fn settle_step(id: Id, label: Label, body: &mut Body, space: &mut Space, reports: &mut Reports) {
    let Some(step) = body.mover.new_step() else {
        return;
    };
    let from = body.mover.previous();
    let is_open = if body.flies {
        space.map().can_fly(from, step)
    } else {
        space.map().can_walk(from, step)
    };

    space.crowd.vacate(from, body.bulk);
    if is_open && space.crowd.has_room(body.tile(), body.bulk) {
        reports.note(id, label, Event::Step(body.tile()));
        if !body.flies {
            reports.note_any_fall(id, label, [from, body.tile()], space.map());
        }
    } else {
        body.mover.send_back();
    }
    space.crowd.occupy(body.tile(), body.bulk);
}

/// Gives a body the drag of its tile.
fn feel_the_ground(body: &mut Body, space: &Space) {
    let ground = space.map().get(body.tile());
    let strides_through = body.bulk == Bulk::Huge && ground.properties.is_shallow;
    body.status.drag = if body.flies || strides_through {
        Percent::ZERO
    } else {
        space.drag(body.tile())
    };
}

/// Lays the missiles' trails, and ends those that have met a wall or cover, or have run out of range.
pub fn stop_missiles(
    missiles: &mut Pool<Missile>,
    party: &Party,
    space: &Space,
    commands: &mut Commands,
    reports: &mut Reports,
) {
    let map = space.map();
    for (id, missile) in missiles.iter_mut() {
        if !missile.is_flying() {
            continue;
        }
        work_on_new_tile(missile, space, commands);
        let is_stopped = meet_wall(missile, map) || missile.meet_cover(map);
        if !is_stopped && !missile.is_spent() {
            continue;
        }

        missile.has_ended = true;
        commands.delete(id);
        reports.cue(
            missile.position,
            CueKind::MissileEnded {
                is_hostile: missile.is_hostile(),
            },
        );

        let tile = Tile::containing(missile.position);
        match &missile.payload {
            Payload::Attack(attack) => end_attack(attack, tile, missile.velocity, commands),
            Payload::Shot(shot) => {
                let hero = Actor::Hero(party.nearest_hero(tile).id);
                commands.queue_trigger(Trigger::Strike, shot.landing(tile, hero));
            }
        }
    }
}

/// Lets a missile strike the tile that it has just come to, and lay its trail there.
fn work_on_new_tile(missile: &Missile, space: &Space, commands: &mut Commands) {
    let tile = Tile::containing(missile.position);
    if tile == Tile::containing(missile.last_position) {
        return;
    }
    match &missile.payload {
        Payload::Attack(attack) => {
            commands.strike_tile(tile, attack, missile.velocity, space);
            if let Some(damage) = attack.trail() {
                lay_trail([tile], damage, space.map(), commands);
            }
        }
        Payload::Shot(_) if space.map().get(tile).properties.is_frail => {
            commands.disturb(
                tile,
                Disturbance::Strike(MarkSet::default(), missile.velocity),
            );
        }
        Payload::Shot(_) => {}
    }
}

/// Takes a missile back out of a wall, and bounces it if it can. Returns whether it is stopped.
/// No missile flies a whole tile in a tick, so none skips a wall.
fn meet_wall(missile: &mut Missile, map: &Map) -> bool {
    let is_solid = |point| map.get(Tile::containing(point)).is_solid();
    if !is_solid(missile.position) {
        return false;
    }

    let Vec2 { x, y } = missile.velocity;
    let from = missile.last_position;
    missile.position = from;
    let is_blocked_across = is_solid(from + Vec2::new(x, 0));
    let is_blocked_down = is_solid(from + Vec2::new(0, y));
    let heading = match (is_blocked_across, is_blocked_down) {
        (true, false) => Vec2::new(-x, y),
        (false, true) => Vec2::new(x, -y),
        _ => Vec2::new(-x, -y),
    };

    if missile.glances_off_walls() {
        missile.velocity = heading;
    } else if missile.rebounds > 0 {
        missile.rebound(heading);
    } else {
        return true;
    }
    false
}

//! The ways in which a move carries a body across the floor: charges, leaps, throws, blinks and pulls.

use super::moves::current_move;
use crate::engine::{Id, Pool, Rng, Time};
use crate::game::components::Body;
use crate::game::content::Content;
use crate::game::objects::{Commands, Monster, Reports};
use crate::game::space::{Area, Bulk, MAX_HEAD_START, Space, Tile, Zone};

const LEAP_GLIDE: Time = Time::ms(170);
/// A leap lands within this many tiles of where it was aimed.
const LEAP_SLACK: i32 = 3;
/// A thrown ally lands within this many tiles of where it was aimed.
const THROW_SLACK: i32 = 2;
const THROWING_REACH: i32 = 4;
/// A pull brings its victim within this many tiles.
const PULLED_TO: i32 = 2;

/// Runs to the furthest free tile along the middle of the marked line.
pub fn charge(monster: &mut Monster, content: &Content, space: &mut Space) {
    let Some(attack) = current_move(monster, content) else {
        return;
    };
    let from = monster.tile();
    let middle = Zone {
        area: Area::Line(attack.area.radius() + MAX_HEAD_START, 1),
        origin: from,
        aim: monster.details.aim.vector(),
    };
    let marked = monster.combat.targets();

    jump(&mut monster.body, space, |can_land| {
        let run = marked
            .iter()
            .copied()
            .filter(|&tile| middle.contains(tile) && can_land(tile));
        run.max_by_key(|tile| tile.distance_squared(from))
    });
}

/// Lands as near as there is room to where the move was aimed.
pub fn leap_at_aim(monster: &mut Monster, space: &mut Space) {
    let target = monster.details.aim.target;
    jump(&mut monster.body, space, |can_land| {
        target.spiral(LEAP_SLACK).find(|&tile| can_land(tile))
    });
}

/// `choose` picks a landing, given a test of each tile. The body is off the floor meanwhile, so
/// that it is not in its own way.
fn jump(
    body: &mut Body,
    space: &mut Space,
    choose: impl FnOnce(&dyn Fn(Tile) -> bool) -> Option<Tile>,
) {
    let from = body.tile();
    space.crowd.vacate(from, body.bulk);
    let landing = choose(&|tile| space.can_land(tile, body.bulk)).unwrap_or(from);
    body.mover.leap(landing, LEAP_GLIDE);
    space.crowd.occupy(landing, body.bulk);
}

/// An ally that is winding up stays, as its tiles were marked from where it stands.
pub fn throw(thrower: Id, ally: Id, monsters: &mut Pool<Monster>, space: &mut Space) {
    let Some(thrower) = monsters.get(thrower) else {
        return;
    };
    let hand = thrower.tile();
    let target = thrower.details.aim.target;
    let Some(thrown) = monsters.get_mut(ally) else {
        return;
    };

    let bulk = thrown.body.bulk;
    let is_loose = thrown.tile().is_within(THROWING_REACH, hand)
        && bulk != Bulk::Huge
        && thrown.combat.wind_up().is_none();
    if is_loose
        && let Some(landing) = target
            .spiral(THROW_SLACK)
            .find(|&tile| space.can_land(tile, bulk))
    {
        carry(&mut thrown.body, landing, LEAP_GLIDE, space);
    }
}

/// A monster that is winding up stays, as its lanes were marked from where it stands.
pub fn blink(
    id: Id,
    monster: &mut Monster,
    steps: i32,
    space: &mut Space,
    rng: &mut Rng,
    commands: &mut Commands,
    reports: &mut Reports,
) {
    if monster.combat.wind_up().is_some() {
        return;
    }
    let from = monster.tile();
    let to = space.arrival_tile(steps, monster.body.bulk, rng);
    monster.gather_anew(id, to, commands, reports);
    space.crowd.shift(from, monster.tile(), monster.body.bulk);
}

/// Drags a body to the nearest safe tile by `towards`, unless it is there already or is huge.
pub fn drag(victim: &mut Body, towards: Tile, space: &mut Space) {
    let from = victim.tile();
    if from.is_within(PULLED_TO, towards) || victim.bulk == Bulk::Huge {
        return;
    }

    let can_land = |&tile: &Tile| {
        space.map().get(tile).is_safe()
            && space.can_land(tile, victim.bulk)
            && !space.danger.threatens(tile)
    };
    let landings = towards.around(PULLED_TO).tiles().filter(can_land);
    if let Some(landing) = landings.min_by_key(|tile| tile.distance_squared(from)) {
        carry(victim, landing, LEAP_GLIDE, space);
    }
}

/// Moves a body, and its place in the crowd, to `landing`.
pub fn carry(body: &mut Body, landing: Tile, glide: Time, space: &mut Space) {
    space.crowd.shift(body.tile(), landing, body.bulk);
    body.mover.leap(landing, glide);
}

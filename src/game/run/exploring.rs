//! Walking the floor between fights: which rooms are seen and entered, and which bridges stand.

use super::floor::{Floor, Progress, Purpose, Room};
use crate::game::objects::{Bodies, CueKind, Hero, Reports};
use crate::game::space::{Space, Tile};

/// A room is written in when the hero comes this near to it.
const SIGHT: i32 = 6;
/// The hero is inside a room once this far from all of its bridges.
const INSIDE: i32 = 2;

/// Follows the leader from room to room. Returns a room whose fight is now to begin.
pub fn explore(
    floor: &mut Floor,
    bodies: &Bodies,
    space: &mut Space,
    reports: &mut Reports,
) -> Option<usize> {
    let tile = bodies.leader().tile();
    let comes_into_sight = |&index: &usize| {
        let room = &floor.rooms[index];
        room.progress == Progress::Unseen && room.bounds.grown(SIGHT).contains(tile)
    };
    let seen = floor
        .untaken_bridges()
        .map(|bridge| bridge.rooms[1])
        .find(comes_into_sight);
    if let Some(index) = seen {
        floor.rooms[index].progress = Progress::Seen;
        reports.cue(tile.centre(), CueKind::RoomSeen(index));
    }

    let index = floor.room_at(tile)?;
    reveal_chamber(floor, index, tile, space, reports);
    let room = &floor.rooms[index];
    if room.progress == Progress::Cleared {
        return None;
    }
    let is_at_a_bridge = floor
        .bridge_tiles(index)
        .any(|it| it.steps_to(tile) < INSIDE && space.map().is_walkable(it));
    if is_at_a_bridge {
        return None;
    }
    if room.purpose.drops_bridges() {
        return Some(index);
    }
    advance(floor, index, Progress::Cleared, bodies, space, reports);
    None
}

/// Writes in a hidden chamber once it is open. `here` is the hero's room, which may be the chamber or its porch.
fn reveal_chamber(
    floor: &mut Floor,
    here: usize,
    hero: Tile,
    space: &Space,
    reports: &mut Reports,
) {
    let index = here + usize::from(floor.rooms[here].purpose == Purpose::Porch);
    let Some(chamber) = floor.rooms.get_mut(index) else {
        return;
    };
    if chamber.purpose == Purpose::Secret
        && chamber.progress == Progress::Unseen
        && is_open(chamber, hero, space)
    {
        chamber.progress = Progress::Seen;
        reports.cue(hero.centre(), CueKind::RoomSeen(index));
        reports.cue(hero.centre(), CueKind::SecretFound);
        reports.is_at_checkpoint = true;
    }
}

/// Whether a hero on its porch could walk into a chamber, or has got to its very edge.
fn is_open(chamber: &Room, hero: Tile, space: &Space) -> bool {
    let is_level = space.map().rise(hero, chamber.centre).is_gentle();
    let is_joined = space.flow().distance(chamber.centre).is_some();
    (is_level && is_joined) || chamber.bounds.grown(1).contains(hero)
}

/// Sets a room's progress, and raises or drops the bridges to match.
pub fn advance(
    floor: &mut Floor,
    room: usize,
    progress: Progress,
    bodies: &Bodies,
    space: &mut Space,
    reports: &mut Reports,
) {
    floor.rooms[room].progress = progress;
    for (tile, ground) in floor.bridge_grounds() {
        space.set_ground(tile, ground);
    }
    space.follow_heroes(bodies.heroes.values().map(Hero::tile));
    reports.is_at_checkpoint = true;
}

//! Checks that a pack's room is rightly named, and can be played wherever a floor puts it.

use super::Content;
use super::error::brief;
use super::monster::Role;
use super::reader::check_id;
use super::rooms::{
    ARENA, BINDERY, CHAMBER_DEPTH, EVENT, FLOOD, REHEARSAL, SECRET, TRIAL, is_special,
};
use super::stage::Stage;
use crate::game::space::{Direction, FlowField, Map, Tile};

const MAX_SIDE: i32 = 31;
const MAX_MONSTERS: usize = 200;
/// The fewest tiles from a way in to the room's middle. A fight begins only once the hero is well inside.
const LEAST_DEPTH: i32 = 3;
/// How far above its middle a room is entered, and how far below it is left, at most. With that,
/// every bridge leads down, and by stairs.
const MAX_LANDING_RISE: i32 = 2;

pub(super) struct RoomFault {
    /// The tile at fault, or `None` for the room as a whole.
    pub tile: Option<Tile>,
    /// The line at fault, if that is not the one on which the map has the tile.
    pub line: Option<usize>,
    pub reason: String,
}

impl RoomFault {
    fn of_room(reason: impl Into<String>) -> Self {
        Self {
            tile: None,
            line: None,
            reason: reason.into(),
        }
    }

    fn at(tile: Tile, reason: impl Into<String>) -> Self {
        Self {
            tile: Some(tile),
            line: None,
            reason: reason.into(),
        }
    }
}

/// All that is wrong with the room that has this id.
pub(super) fn faults(id: &str, room: &Stage, content: &Content) -> Vec<RoomFault> {
    let (name, mut faults) = match id.split_once('/') {
        Some((folder, name)) => (name, name_faults(folder, name, content)),
        None if id.starts_with(SECRET) => (id, Vec::new()),
        None if let Some(event) = id.strip_prefix(EVENT) => {
            let unknown = content.events.find(event).err();
            (
                id,
                unknown
                    .map(|reason| RoomFault::of_room(brief(reason)))
                    .into_iter()
                    .collect(),
            )
        }
        None => return faults_outside_chapters(id, room),
    };
    let corner = room.map.bounds().max;
    if corner.x.max(corner.y) >= MAX_SIDE || room.monsters.len() > MAX_MONSTERS {
        faults.push(RoomFault::of_room(format!(
            "a room is at most {MAX_SIDE}×{MAX_SIDE} tiles, with {MAX_MONSTERS} monsters"
        )));
        return faults;
    }

    faults.extend(monster_faults(name, id.contains('/'), room, content));
    if id.starts_with(SECRET) {
        faults.extend(porch_faults(room));
    } else {
        faults.extend(floor_faults(room));
        faults.extend(entrance_faults(room));
    }
    faults
}

/// The faults of a room that is in no chapter's folder.
fn faults_outside_chapters(id: &str, room: &Stage) -> Vec<RoomFault> {
    match id {
        REHEARSAL | TRIAL if room.monsters.is_empty() => {
            vec![RoomFault::of_room("a line needs a monster to be tried on")]
        }
        BINDERY if !room.monsters.is_empty() => {
            vec![RoomFault::of_room(
                "nothing is fought at home; take `monsters` out",
            )]
        }
        BINDERY => cut_off_fault(room).into_iter().collect(),
        FLOOD | REHEARSAL | TRIAL => floor_faults(room),
        _ => vec![RoomFault::of_room(
            "a room goes in the folder of its chapter, as in `rooms/archive/my_room.toml`",
        )],
    }
}

fn name_faults(folder: &str, name: &str, content: &Content) -> Vec<RoomFault> {
    let mut faults = Vec::new();
    if let Err(reason) = content.chapters.find(folder) {
        faults.push(RoomFault::of_room(brief(reason)));
    }
    if let Err(reason) = check_id(name) {
        faults.push(RoomFault::of_room(reason));
    }
    if let Some(boss) = name.strip_prefix(ARENA)
        && let Err(reason) = content.monsters.find(boss)
    {
        faults.push(RoomFault::of_room(brief(reason)));
    }
    faults
}

/// A fault for each monster that may not stand in a room of this name.
fn monster_faults(
    name: &str,
    is_in_a_chapter: bool,
    room: &Stage,
    content: &Content,
) -> Vec<RoomFault> {
    let mut faults = Vec::new();
    for monster in &room.monsters {
        let reason = match content[monster.kind].role {
            Role::Foe if is_special(name) || !is_in_a_chapter => {
                "only a room for fights can have foes"
            }
            Role::Boss | Role::Part => {
                "a room cannot have a boss or a part; a chapter lists its `bosses`"
            }
            Role::Companion => "a room cannot have a companion; a rule of the hero's brings one",
            Role::Dummy | Role::Prop if monster.wave > 1 => "only foes can come in a later wave",
            Role::Foe | Role::Dummy | Role::Prop => continue,
        };
        let id = content.id(monster.kind);
        faults.push(RoomFault::at(monster.at, format!("`{id}`: {reason}")));
    }
    faults
}

/// The faults of a hidden room, whose plank comes to the middle of its left side.
fn porch_faults(room: &Stage) -> Vec<RoomFault> {
    let map = &room.map;
    let landing = Tile::new(0, map.bounds().middle().y);
    let mut faults = Vec::new();
    if !map.get(landing).is_safe() {
        faults.push(RoomFault::at(
            landing,
            "a plank comes to the middle of the left side; put plain floor there",
        ));
    }
    if room.start.x < 2 * CHAMBER_DEPTH {
        faults.push(RoomFault::at(
            room.start,
            format!(
                "`@` is too near the left side; leave {} columns for the porch and the chamber",
                2 * CHAMBER_DEPTH
            ),
        ));
    }
    let is_a_pit = |&tile: &Tile| map.is_walkable(tile) && !map.rise(tile, landing).can_be_walked();
    if let Some(pit) = map.bounds().tiles().find(is_a_pit) {
        faults.push(RoomFault::at(
            pit,
            "this floor is too far below the plank to be sure of a way back; raise it",
        ));
    }
    faults
}

/// The faults that could keep the hero from fighting in the room.
fn floor_faults(room: &Stage) -> Vec<RoomFault> {
    let map = &room.map;
    let centre = room.start;
    let mut faults = Vec::from_iter(cut_off_fault(room));
    for (phase, later) in (2..).zip(&room.later_reliefs) {
        if let Some(tile) = cut_off_tile(&later.map, centre) {
            let reason = format!(
                "in phase {phase}, [{}, {}] cannot be walked to from `@` and back; give it stairs",
                tile.x, tile.y
            );
            let line = later.row_lines.get(tile.y as usize).copied();
            faults.push(RoomFault {
                line,
                ..RoomFault::at(tile, reason)
            });
        }
    }
    if !centre.around(1).tiles().all(|tile| map.get(tile).is_safe()) {
        let reason = "keep plain floor all around `@`, the middle of the room";
        faults.push(RoomFault::at(centre, reason));
    }
    faults
}

fn cut_off_fault(room: &Stage) -> Option<RoomFault> {
    let tile = cut_off_tile(&room.map, room.start)?;
    let reason = format!(
        "[{}, {}] cannot be walked to from `@` and back; join all the floor, by stairs where its height changes",
        tile.x, tile.y
    );
    Some(RoomFault::at(tile, reason))
}

/// A tile of floor that cannot be walked both to and from `centre`. A hero could dash up to it and
/// be out of all reach, or drop to it and be trapped.
fn cut_off_tile(map: &Map, centre: Tile) -> Option<Tile> {
    // Turning the heights upside down reverses every drop.
    let mut reversed = map.clone();
    for tile in map.bounds().tiles() {
        reversed.set_height(tile, u8::MAX - map.height(tile));
    }
    let flows = [map, &reversed].map(|map| FlowField::towards(centre, map));
    map.bounds().tiles().find(|&tile| {
        map.is_walkable(tile) && flows.iter().any(|flow| flow.distance(tile).is_none())
    })
}

/// The faults that could keep the hero from walking in or out, by a bridge to the middle of any side.
fn entrance_faults(room: &Stage) -> Vec<RoomFault> {
    let map = &room.map;
    let bounds = map.bounds();
    let centre = room.start;
    let middle = bounds.middle();
    let sides = [
        ("top", Tile::new(middle.x, 0), Direction::South),
        (
            "bottom",
            Tile::new(middle.x, bounds.max.y),
            Direction::North,
        ),
        ("left", Tile::new(0, middle.y), Direction::East),
        ("right", Tile::new(bounds.max.x, middle.y), Direction::West),
    ];
    let is_open = |tile: Tile| map.is_walkable(tile) && !map.get(tile).is_bridge();
    let is_too_near = |tile: Tile| tile.steps_to(centre) < LEAST_DEPTH;

    let mut faults = Vec::new();
    for (side, edge, inward) in sides {
        // A bridge has three lanes, and each runs inward until it meets ground that does not give way.
        let landing = |lane: Tile| {
            let path = std::iter::successors(Some(lane), |&tile| Some(tile + inward));
            path.take_while(|&tile| bounds.contains(tile))
                .find(|&tile| !map.get(tile).gives_way_to_bridge())
        };
        let landings = [edge + inward.turned(-2), edge, edge + inward.turned(2)].map(landing);

        if landings.contains(&None) || !landings[1].is_some_and(is_open) {
            let reason = format!(
                "a bridge to the middle of the {side} side, at [{}, {}], would not meet floor",
                edge.x, edge.y
            );
            faults.push(RoomFault::at(edge, reason));
        } else if landings.into_iter().flatten().any(is_too_near) {
            let reason =
                format!("`@` is too near the {side} side; leave {LEAST_DEPTH} tiles of floor");
            faults.push(RoomFault::at(centre, reason));
        } else if let Some(reason) =
            landing_fault(room, landings.map(Option::unwrap_or_default), inward)
        {
            faults.push(RoomFault::at(
                edge,
                format!("a bridge to the {side} side {reason}"),
            ));
        }
    }
    faults
}

/// Why a bridge could not be made of stairs, if its lanes came down on these tiles.
fn landing_fault(room: &Stage, lanes: [Tile; 3], inward: Direction) -> Option<String> {
    let map = &room.map;
    let is_uneven =
        |&lane: &Tile| map.is_walkable(lane) && map.height(lane) != map.height(lanes[1]);
    if lanes.iter().any(is_uneven) {
        return Some("would land on uneven floor; give its three lanes one height".into());
    }

    let is_a_way_in = matches!(inward, Direction::South | Direction::East);
    let (allowed, side) = if is_a_way_in {
        (0..=MAX_LANDING_RISE, "above")
    } else {
        (-MAX_LANDING_RISE..=0, "below")
    };
    let is_allowed = allowed.contains(&map.rise(room.start, lanes[1]).0);
    (!is_allowed)
        .then(|| format!("has to land level with `@`, or at most {MAX_LANDING_RISE} {side} it"))
}

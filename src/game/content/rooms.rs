//! The drawn rooms of the packs: reading them, checking that they can be played, and sorting them into chapters.

use super::Content;
use super::chapter::Chapter;
use super::error::{Errors, brief};
use super::monster::{MonsterKind, Role};
use super::pack::Pack;
use super::reader::check_id;
use super::registry::{Ids, Key, Kind, Registry};
use super::stage::Stage;
use crate::game::space::{Direction, FlowField, Ground, Tile};

/// The rooms that every chapter has one of. All its others are for fights.
const SPECIAL: [&str; 3] = ["start", "nook", "boss"];
/// Followed by a boss's id, it names that boss's own room.
const ARENA: &str = "boss_";
/// The rooms that belong to no chapter.
pub(super) const FLOOD: &str = "flood";
pub(super) const REHEARSAL: &str = "rehearsal";
pub(super) const TRIAL: &str = "trial";
const MAX_SIDE: i32 = 31;
const MAX_MONSTERS: usize = 200;
/// A fight begins once the hero is well inside, so the middle has to be.
const LEAST_DEPTH: i32 = 3;

/// A room's id is its path under `rooms/`, without the extension.
pub type RoomKey = Key<Stage>;

#[derive(Debug, Default)]
pub struct ChapterRooms {
    pub start: RoomKey,
    /// For its shop, and its shrine or treasure.
    pub nook: RoomKey,
    /// For the bosses that have none of their own.
    pub boss: RoomKey,
    pub arenas: Vec<(MonsterKind, RoomKey)>,
    pub fights: Vec<RoomKey>,
}

/// Also gives the ids of the rooms that could not be read, which are not to be reported as missing too.
pub(super) fn read(
    packs: &[&Pack],
    content: &Content,
    errors: &Errors,
) -> (Registry<Stage>, Vec<String>) {
    let mut ids = Ids::default();
    let mut rooms = Vec::new();
    let mut unread = Vec::new();
    for file in packs.iter().flat_map(|pack| pack.files(Stage::FOLDER)) {
        let id = file.stem();
        let origin = file.origin(0);
        let room = match Stage::parse(&file.text, content) {
            Ok(room) => room,
            Err(error) => {
                errors.add(file.origin(error.line), brief(error.message));
                unread.push(id.to_owned());
                continue;
            }
        };
        for (tile, reason) in faults(id, &room, content) {
            errors.add(
                tile.map_or(origin.clone(), |tile| file.origin(room.line_of(tile))),
                reason,
            );
        }
        match (ids.place_of(id), room.replaces) {
            (None, false) if rooms.len() < RoomKey::COUNT => {
                ids.add(id, origin);
                rooms.push(room);
            }
            (None, false) => errors.add(origin, "there is no room for another room"),
            (None, true) => errors.add(origin, brief(ids.unknown("room to replace", id))),
            (Some(place), true) => (ids.entries[place].1, rooms[place]) = (origin, room),
            (Some(place), false) => {
                let pack = &ids.entries[place].1.pack;
                errors.add(
                    origin,
                    format!("this room is already in {pack}; rename it, or add `replace = true`"),
                );
            }
        }
    }
    (Registry::new(ids, rooms), unread)
}

pub(super) fn of_chapter(
    chapter: Chapter,
    content: &Content,
    unread: &[String],
    errors: &Errors,
) -> ChapterRooms {
    let id = content.id(chapter);
    let folders = [
        Some(id),
        content[chapter]
            .borrows_rooms
            .filter(|&lender| lender != chapter)
            .map(|lender| content.id(lender)),
    ];
    let folders = || folders.into_iter().flatten();
    let lacks = |what: &str| {
        if !unread
            .iter()
            .any(|room| folders().any(|folder| room.split('/').next() == Some(folder)))
        {
            let reason =
                format!("`{id}` has no {what}; draw one, or add `borrows_rooms = \"scriptorium\"`");
            errors.add(content.chapters.origin(chapter).clone(), reason);
        }
    };
    let [start, nook, boss] = SPECIAL.map(|name| {
        folders()
            .find_map(|folder| content.rooms.get(&format!("{folder}/{name}")))
            .unwrap_or_else(|| {
                lacks(&format!("`rooms/{id}/{name}.toml`"));
                RoomKey::default()
            })
    });
    let is_for_fights = |&room: &RoomKey| {
        let (folder, name) = content.id(room).split_once('/').unwrap_or_default();
        folders().any(|own| own == folder) && !is_special(name)
    };
    let fights: Vec<_> = content.rooms.keys().filter(is_for_fights).collect();
    if fights.is_empty() {
        lacks(&format!("room for fights in `rooms/{id}/`"));
    }
    let arena = |&boss| {
        Some((
            boss,
            content
                .rooms
                .get(&format!("{id}/{ARENA}{}", content.id(boss)))?,
        ))
    };
    ChapterRooms {
        start,
        nook,
        boss,
        arenas: content[chapter].bosses.iter().filter_map(arena).collect(),
        fights,
    }
}

fn is_special(name: &str) -> bool {
    SPECIAL.contains(&name) || name.starts_with(ARENA)
}

impl ChapterRooms {
    pub fn arena_of(&self, boss: MonsterKind) -> RoomKey {
        self.arenas
            .iter()
            .find(|arena| arena.0 == boss)
            .map_or(self.boss, |arena| arena.1)
    }
}

/// Each with the tile that it is about, if there is one.
fn faults(id: &str, room: &Stage, content: &Content) -> Vec<(Option<Tile>, String)> {
    let Some((folder, name)) = id.split_once('/') else {
        let reason = "a room goes in the folder of its chapter, as in `rooms/archive/my_room.toml`";
        return match id {
            REHEARSAL | TRIAL if room.monsters.is_empty() => {
                vec![(None, "a line needs a monster to be tried on".into())]
            }
            FLOOD | REHEARSAL | TRIAL => floor_faults(room)
                .into_iter()
                .map(|(tile, reason)| (Some(tile), reason))
                .collect(),
            _ => vec![(None, reason.into())],
        };
    };
    let boss = name
        .strip_prefix(ARENA)
        .and_then(|boss| content.monsters.find(boss).err());
    let misnamed = [
        content.chapters.find(folder).err().map(brief),
        check_id(name).err(),
        boss.map(brief),
    ];
    let mut faults: Vec<_> = misnamed
        .into_iter()
        .flatten()
        .map(|reason| (None, reason))
        .collect();
    let corner = room.map.bounds().max;
    if corner.x.max(corner.y) >= MAX_SIDE || room.monsters.len() > MAX_MONSTERS {
        faults.push((
            None,
            format!("a room is at most {MAX_SIDE}×{MAX_SIDE} tiles, with {MAX_MONSTERS} monsters"),
        ));
        return faults;
    }
    for monster in &room.monsters {
        let reason = match content[monster.kind].role {
            Role::Foe if is_special(name) => "only a room for fights can have foes",
            Role::Boss | Role::Part => {
                "a room cannot have a boss or a part; a chapter lists its `bosses`"
            }
            Role::Companion => "a room cannot have a companion; a rule of the hero's brings one",
            Role::Dummy | Role::Prop if monster.wave > 1 => "only foes can come in a later wave",
            Role::Foe | Role::Dummy | Role::Prop => continue,
        };
        faults.push((
            Some(monster.at),
            format!("`{}`: {reason}", content.id(monster.kind)),
        ));
    }
    faults.extend(
        layout_faults(room)
            .into_iter()
            .map(|(tile, reason)| (Some(tile), reason)),
    );
    faults
}

/// Whatever could keep the hero from fighting there.
fn floor_faults(room: &Stage) -> Vec<(Tile, String)> {
    let map = &room.map;
    let bounds = room.map.bounds();
    let centre = room.start;
    let flow = FlowField::towards(centre, map);
    let mut faults = Vec::new();
    if let Some(tile) = bounds
        .tiles()
        .find(|&tile| map.is_walkable(tile) && flow.distance(tile).is_none())
    {
        faults.push((
            tile,
            format!(
                "[{}, {}] cannot be walked to from `@`; join all the floor",
                tile.x, tile.y
            ),
        ));
    }
    if !centre.around(1).tiles().all(|tile| map.get(tile).is_safe()) {
        faults.push((
            centre,
            "keep plain floor all around `@`, the middle of the room".into(),
        ));
    }
    faults
}

/// Whatever could keep the hero from walking in, fighting, and walking on.
fn layout_faults(room: &Stage) -> Vec<(Tile, String)> {
    let map = &room.map;
    let bounds = room.map.bounds();
    let centre = room.start;
    let mut faults = floor_faults(room);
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
    for (side, edge, inward) in sides {
        let landing = |lane: Tile| {
            let path = std::iter::successors(Some(lane), |&tile| Some(tile + inward));
            path.take_while(|&tile| bounds.contains(tile))
                .find(|&tile| !map.get(tile).gives_way_to_bridge())
        };
        let landings = [edge + inward.turned(-2), edge, edge + inward.turned(2)].map(landing);
        let is_open = |tile: Tile| map.is_walkable(tile) && map.get(tile) != Ground::Bridge;
        if landings.contains(&None) || !landings[1].is_some_and(is_open) {
            let reason = format!(
                "a bridge to the middle of the {side} side, at [{}, {}], would not meet floor",
                edge.x, edge.y
            );
            faults.push((edge, reason));
        } else if landings
            .into_iter()
            .flatten()
            .any(|tile| tile.steps_to(centre) < LEAST_DEPTH)
        {
            faults.push((
                centre,
                format!("`@` is too near the {side} side; leave {LEAST_DEPTH} tiles of floor"),
            ));
        }
    }
    faults
}

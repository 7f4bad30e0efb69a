//! Reads the drawn rooms of the packs, and sorts them into chapters.

use super::Content;
use super::chapter::Chapter;
use super::error::{Errors, brief};
use super::event::EventKind;
use super::monster::MonsterKind;
use super::pack::Pack;
use super::registry::{Ids, Key, Kind, Registry};
use super::room_checks::faults;
use super::stage::Stage;

/// The rooms that every chapter has one of. All its others are for fights.
const SPECIAL: [&str; 3] = ["start", "nook", "boss"];
/// A boss's own room is named with this prefix and then the boss's id.
pub(super) const ARENA: &str = "boss_";
/// An event's own room, and a kind of hidden room, are named with these prefixes, and belong to no chapter.
pub(super) const EVENT: &str = "event_";
pub(super) const SECRET: &str = "secret_";
/// A hidden room's chamber begins this many columns before its `@`. The columns before that are its porch.
pub const CHAMBER_DEPTH: i32 = 3;
/// The other rooms that belong to no chapter.
pub(super) const BINDERY: &str = "bindery";
pub(super) const FLOOD: &str = "flood";
pub(super) const REHEARSAL: &str = "rehearsal";
pub(super) const TRIAL: &str = "trial";

/// A room's id is its path under `rooms/`, without the extension.
pub type RoomKey = Key<Stage>;

#[derive(Debug, Default)]
pub struct ChapterRooms {
    pub start: RoomKey,
    /// The room for the chapter's shop, and for its shrine or treasure.
    pub nook: RoomKey,
    /// The room for the bosses that have no arena of their own.
    pub boss: RoomKey,
    pub arenas: Vec<(MonsterKind, RoomKey)>,
    pub fights: Vec<RoomKey>,
    pub secrets: Vec<RoomKey>,
}

/// Returns the rooms, and the ids of the rooms that could not be read, which are not to be reported as missing too.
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
        for fault in faults(id, &room, content) {
            let of_tile = fault.tile.map_or(0, |tile| room.line_of(tile));
            let line = fault.line.unwrap_or(of_tile);
            errors.add(file.origin(line), fault.reason);
        }

        match (ids.place_of(id), room.replaces) {
            (None, false) if rooms.len() < RoomKey::COUNT => {
                ids.add(id, origin);
                rooms.push(room);
            }
            (None, false) => errors.add(origin, "there is no room for another room"),
            (None, true) => errors.add(origin, brief(ids.unknown("room to replace", id))),
            (Some(place), true) => {
                ids.entries[place].1 = origin;
                rooms[place] = room;
            }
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

/// Finds a chapter's rooms in its own folder and in the folder that it borrows from, and reports any that it lacks.
pub(super) fn of_chapter(
    chapter: Chapter,
    content: &Content,
    unread: &[String],
    errors: &Errors,
) -> ChapterRooms {
    let id = content.id(chapter);
    let mut folders = vec![id];
    if let Some(lender) = content[chapter].borrows_rooms
        && lender != chapter
    {
        folders.push(content.id(lender));
    }

    let has_unread_rooms = unread
        .iter()
        .filter_map(|room| room.split('/').next())
        .any(|folder| folders.contains(&folder));
    let report_missing = |what: &str| {
        if !has_unread_rooms {
            let reason =
                format!("`{id}` has no {what}; draw one, or add `borrows_rooms = \"scriptorium\"`");
            errors.add(content.chapters.origin(chapter).clone(), reason);
        }
    };

    let [start, nook, boss] = SPECIAL.map(|name| {
        let room = folders
            .iter()
            .find_map(|folder| content.rooms.get(&format!("{folder}/{name}")));
        if room.is_none() {
            report_missing(&format!("`rooms/{id}/{name}.toml`"));
        }
        room.unwrap_or_default()
    });

    let is_for_fights = |&room: &RoomKey| {
        let (folder, name) = content.id(room).split_once('/').unwrap_or_default();
        folders.contains(&folder) && !is_special(name)
    };
    let fights: Vec<_> = content.rooms.keys().filter(is_for_fights).collect();
    if fights.is_empty() {
        report_missing(&format!("room for fights in `rooms/{id}/`"));
    }

    let mut arenas = Vec::new();
    for &kind in &content[chapter].bosses {
        let arena_id = format!("{id}/{ARENA}{}", content.id(kind));
        if let Some(room) = content.rooms.get(&arena_id) {
            arenas.push((kind, room));
        }
    }

    let mut secrets = Vec::new();
    for link in &content[chapter].secrets {
        let room_id = format!("{SECRET}{}", link.id);
        match content.rooms.get(&room_id) {
            Some(room) => secrets.push(room),
            None if unread.contains(&room_id) => {}
            None => errors.add(
                link.origin.clone(),
                brief(format!(
                    "there is no `rooms/{room_id}.toml`; draw it, or name another secret"
                )),
            ),
        }
    }
    ChapterRooms {
        start,
        nook,
        boss,
        arenas,
        fights,
        secrets,
    }
}

pub(super) fn is_special(name: &str) -> bool {
    SPECIAL.contains(&name) || name.starts_with(ARENA)
}

impl ChapterRooms {
    pub fn arena_of(&self, boss: MonsterKind) -> RoomKey {
        self.arenas
            .iter()
            .find(|&&(owner, _)| owner == boss)
            .map_or(self.boss, |&(_, room)| room)
    }
}

impl Content {
    /// The room that an event is staged in, if it has one of its own.
    pub fn room_of(&self, event: EventKind) -> Option<RoomKey> {
        self.rooms.get(&format!("{EVENT}{}", self.id(event)))
    }
}

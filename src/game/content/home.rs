//! The Bindery, as `home.toml` describes it: how its room grows, and when the book is whole.

use super::language::read_terrain;
use super::reader::{Node, Table};
use super::rooms::BINDERY;
use super::{Chapter, ChapterPart, Content, Errors, Fact, Origin, Person, RoomKey};
use crate::game::space::{Map, Rect, Tile, TileState};

const MAX_GROWTH: usize = 256;
const MAX_RACK: usize = 16;

#[derive(Debug)]
pub struct HomeSpec {
    /// What has to hold for the book to be whole, which opens the last chapter.
    pub whole: Vec<Fact>,
    /// What stands beside the stairs to the last chapter, for a hero who would sooner go home.
    pub way_home: Option<Person>,
    /// Where the open weapons stand, in their order.
    pub rack: Vec<Tile>,
    pub growth: Vec<Growth>,
    origin: Origin,

    // The loader works these out.
    pub room: RoomKey,
    /// The row that gives the Bindery its theme and its music.
    pub chapter: Chapter,
    pub last_chapter: Option<Chapter>,
}

/// A part of the room that is something else until its facts hold.
#[derive(Debug)]
pub struct Growth {
    pub once: Vec<Fact>,
    pub area: Rect,
    pub before: TileState,
}

impl HomeSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let whole = Fact::read_list(table, "whole");
        if whole.iter().any(Fact::asks_if_whole) {
            table
                .need("whole")
                .fail("this says when the book is whole, so it cannot ask that");
        }
        Self {
            whole,
            way_home: table.get("way_home").and_then(Node::key),
            rack: table.list("rack", MAX_RACK, |at| Some(read_place(at))),
            growth: table.list("growth", MAX_GROWTH, |row| Some(row.table(Growth::read))),
            origin: table.node().origin(),
            room: RoomKey::default(),
            chapter: Chapter::default(),
            last_chapter: None,
        }
    }
}

impl Growth {
    fn read(table: &mut Table<'_>) -> Self {
        let min = read_place(table.need("from"));
        let to = table.need("to");
        let max = read_place(to);
        if max.x < min.x || max.y < min.y {
            to.fail("`to` is the corner with the greater x and y; swap it with `from`");
        }
        table.need("once");
        Self {
            once: Fact::read_list(table, "once"),
            area: Rect { min, max },
            before: read_terrain(table.need("before"), |_| true).unwrap_or_default(),
        }
    }
}

/// Reads a tile of the Bindery's room.
pub(super) fn read_place(node: Node<'_>) -> Tile {
    let [x, y] = node
        .tuple()
        .map(|number| number.int(0..=Map::LARGEST_SIDE as i32 - 1));
    Tile::new(x, y)
}

impl Content {
    /// Finds the Bindery's room and its two chapters, and checks that all in it stands on floor.
    pub(super) fn link_home(&mut self, errors: &Errors) {
        let last_that_is = |part| {
            self.chapters
                .keys()
                .filter(|&it| self[it].part == part)
                .last()
        };
        let chapter = last_that_is(ChapterPart::Home).unwrap_or_default();
        self.home.last_chapter = last_that_is(ChapterPart::Last);
        self.home.chapter = chapter;
        // A room that could not be read has been reported.
        let Some(room) = self.rooms.get(BINDERY) else {
            return;
        };
        self.home.room = room;

        let map = &self[room].map;
        let not_floor =
            |Tile { x, y }| format!("[{x}, {y}] is not floor in `rooms/{BINDERY}.toml`");
        for &tile in self
            .home
            .rack
            .iter()
            .filter(|&&tile| !map.is_walkable(tile))
        {
            errors.add(
                self.home.origin.clone(),
                not_floor(tile) + "; move it in `rack`",
            );
        }
        for (person, spec) in self.people.iter() {
            let legs = spec.stands.windows(2);
            let crossed = legs.flat_map(|leg| leg[0].crossed_to(leg[1]));
            let mut trodden = spec.stands.iter().copied().chain(crossed);
            if let Some(tile) = trodden.find(|&tile| !map.is_walkable(tile)) {
                let reason = not_floor(tile) + "; keep `stands`, and the lines between, on floor";
                errors.add(self.people.origin(person).clone(), reason);
            }
        }
    }
}

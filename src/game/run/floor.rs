//! A floor: rooms on one map, joined by bridges.

use serde::{Deserialize, Serialize};

use crate::game::content::{
    Chapter, Content, EventKind, Objective, Person, Reward, Stage, StageMonster,
};
use crate::game::space::{Map, Rect, Tile, TileState};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Start,
    /// `number` counts the chapter's fights from 0.
    Fight {
        number: u8,
        reward: Reward,
    },
    Boss,
    Shop,
    Shrine,
    Treasure,
    Event,
    /// The whole of a stage, or of the Flood.
    Arena,
    /// What is seen of a hidden room, and holds the means to open it.
    Porch,
    /// The chamber behind a porch, which is the room before it in the floor's list.
    Secret,
}

impl Purpose {
    /// Whether the room lies off every way through the chapter.
    pub fn is_hidden(self) -> bool {
        matches!(self, Self::Porch | Self::Secret)
    }

    pub fn drops_bridges(self) -> bool {
        matches!(self, Self::Fight { .. } | Self::Boss)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Unseen,
    Seen,
    /// The room's fight has begun.
    Entered,
    /// The room's fight is won, or the room has been walked into if it holds no fight.
    Cleared,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Room {
    pub bounds: Rect,
    /// Where the room's boss, reward or wares go.
    #[serde(rename = "heart")]
    pub centre: Tile,
    pub purpose: Purpose,
    pub progress: Progress,
    /// The id of the drawing that the room was stamped from. A room that is only its tiles, such as
    /// an arena, has none.
    pub id: Option<String>,
    /// The id of the room's objective, of its event, or of whoever is hidden in it.
    #[serde(rename = "task")]
    pub encounter: Option<String>,
    /// Whether the drawing's x and y are swapped, which mirrors it on screen.
    pub is_mirrored: bool,
    /// Whether the room's event has been answered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_answered: bool,
}

impl Room {
    pub fn objective(&self, content: &Content) -> Option<Objective> {
        if !matches!(self.purpose, Purpose::Fight { .. }) {
            return None;
        }
        let id = self.encounter.as_deref();
        let named = id.and_then(|id| content.objectives.get(id));
        Some(named.unwrap_or_default())
    }

    pub fn event(&self, content: &Content) -> Option<EventKind> {
        if self.purpose != Purpose::Event {
            return None;
        }
        content.events.get(self.encounter.as_deref()?)
    }

    /// The drawing that the room was stamped from, if the packs still have it.
    pub fn drawing<'a>(&self, content: &'a Content) -> Option<&'a Stage> {
        Some(&content[content.rooms.get(self.id.as_deref()?)?])
    }

    /// Where a tile of the drawing lies on the floor.
    pub(super) fn place(&self, Tile { x, y }: Tile) -> Tile {
        if self.is_mirrored {
            self.bounds.min.shifted(y, x)
        } else {
            self.bounds.min.shifted(x, y)
        }
    }

    /// The monsters that are written into the drawn room, each on its tile of the floor.
    pub(super) fn monsters<'a>(
        &'a self,
        content: &'a Content,
    ) -> impl Iterator<Item = StageMonster> + 'a {
        let written = self
            .drawing(content)
            .map_or(&[][..], |drawing| &drawing.monsters);
        written.iter().map(move |monster| StageMonster {
            at: self.place(monster.at),
            ..*monster
        })
    }
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Bridge {
    /// The room nearer the start, and the room beyond.
    pub rooms: [usize; 2],
    pub tiles: Vec<Tile>,
    /// The middle of the bridge's end in the nearer room.
    pub foot: Tile,
    /// The rooms that can be chosen instead of the room beyond. The bridge falls once one of them
    /// is entered.
    pub rivals: Vec<usize>,
}

#[derive(Clone, Debug, Hash)]
pub struct Floor {
    pub chapter: Chapter,
    /// The map as it was laid out, with every bridge up and nothing burnt or erased.
    pub map: Map,
    /// The floor's rooms. The heroes start in the first.
    pub rooms: Vec<Room>,
    pub bridges: Vec<Bridge>,
    pub(super) pots: Vec<Tile>,
}

impl Floor {
    pub fn new(chapter: Chapter, map: Map, rooms: Vec<Room>, bridges: Vec<Bridge>) -> Self {
        Self {
            chapter,
            map,
            rooms,
            bridges,
            pots: Vec::new(),
        }
    }

    pub fn entrance(&self) -> Tile {
        self.rooms[0].centre
    }

    /// The same floor, with rare marks in the hidden rooms of those who have been brought home.
    pub fn without(mut self, brought_home: &[Person], content: &Content) -> Self {
        for room in self
            .rooms
            .iter_mut()
            .filter(|room| room.purpose == Purpose::Secret)
        {
            room.encounter
                .take_if(|id| brought_home.iter().any(|&gone| content.id(gone) == id));
        }
        self
    }

    pub fn has_lost_its_boss(&self) -> bool {
        let is_beaten_boss =
            |room: &Room| room.purpose == Purpose::Boss && room.progress == Progress::Cleared;
        self.rooms.iter().any(is_beaten_boss)
    }

    /// The event of the room that a tile is in, if it has yet to be answered.
    pub fn open_event_at(&self, tile: Tile, content: &Content) -> Option<EventKind> {
        let room = &self.rooms[self.room_at(tile)?];
        room.event(content).filter(|_| !room.is_answered)
    }

    pub fn room_at(&self, tile: Tile) -> Option<usize> {
        self.rooms
            .iter()
            .position(|room| room.bounds.contains(tile))
    }

    /// A bridge stands once the room before it is cleared, unless a rival has been entered or a
    /// fight is on beyond it.
    pub fn is_standing(&self, bridge: &Bridge) -> bool {
        let [before, beyond] = bridge.rooms.map(|room| self.rooms[room].progress);
        let is_entered = |&room: &usize| self.rooms[room].progress >= Progress::Entered;
        if before != Progress::Cleared {
            return false;
        }
        match beyond {
            Progress::Unseen | Progress::Seen => !bridge.rivals.iter().any(is_entered),
            Progress::Entered => false,
            Progress::Cleared => true,
        }
    }

    /// Every tile of every bridge, with what it is now. A bridge that does not stand is void.
    pub(super) fn bridge_grounds(&self) -> impl Iterator<Item = (Tile, TileState)> {
        self.bridges.iter().flat_map(move |bridge| {
            let is_standing = self.is_standing(bridge);
            let ground_of = move |tile| {
                if is_standing {
                    self.map.get(tile)
                } else {
                    TileState::default()
                }
            };
            bridge
                .tiles
                .iter()
                .map(move |&tile| (tile, ground_of(tile)))
        })
    }

    /// The floor's map, with only the bridges that stand.
    pub fn standing_map(&self) -> Map {
        let mut map = self.map.clone();
        for (tile, state) in self.bridge_grounds() {
            map.set(tile, state);
        }
        map
    }

    /// The standing bridges that lead on through the chapter.
    pub fn ways_on(&self) -> impl Iterator<Item = &Bridge> {
        self.untaken_bridges()
            .filter(|bridge| !self.rooms[bridge.rooms[1]].purpose.is_hidden())
    }

    /// The standing bridges to rooms that have yet to be entered.
    pub fn untaken_bridges(&self) -> impl Iterator<Item = &Bridge> {
        self.bridges.iter().filter(|bridge| {
            self.rooms[bridge.rooms[1]].progress < Progress::Entered && self.is_standing(bridge)
        })
    }

    pub fn bridge_tiles(&self, room: usize) -> impl Iterator<Item = Tile> {
        let joined = self
            .bridges
            .iter()
            .filter(move |bridge| bridge.rooms.contains(&room));
        joined.flat_map(|bridge| bridge.tiles.iter().copied())
    }
}

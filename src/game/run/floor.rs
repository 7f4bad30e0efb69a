//! A floor: rooms on one map, joined by bridges.

use serde::{Deserialize, Serialize};

use crate::game::content::{Chapter, Content, Reward, StageMonster};
use crate::game::space::{Map, Rect, Tile};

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
    /// The whole of a stage, or of the Flood.
    Arena,
}

impl Purpose {
    pub fn drops_bridges(self) -> bool {
        matches!(self, Self::Fight { .. } | Self::Boss)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Unseen,
    Seen,
    /// Won, or walked into if it holds no fight.
    Cleared,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Room {
    pub bounds: Rect,
    /// Where its boss, reward or wares go.
    #[serde(rename = "heart")]
    pub centre: Tile,
    pub purpose: Purpose,
    pub progress: Progress,
    /// The id of the drawn room. The first release did not save it.
    #[serde(default)]
    pub id: Option<String>,
}

impl Room {
    /// The monsters that are written into the drawn room, each on its tile of the floor.
    pub(super) fn monsters<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = StageMonster> + 'a {
        let drawn = self.id.as_deref().and_then(|id| content.rooms.get(id)).map(|room| &content[room]);
        let placed = |monster: &StageMonster| StageMonster {
            at: monster.at.shifted(self.bounds.min.x, self.bounds.min.y),
            ..*monster
        };
        drawn.into_iter().flat_map(move |drawn| drawn.monsters.iter().map(placed))
    }
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct Bridge {
    /// The room nearer the start, and the room beyond.
    pub rooms: [usize; 2],
    pub tiles: Vec<Tile>,
    /// The middle of its end in the nearer room.
    pub foot: Tile,
}

#[derive(Clone, Debug)]
pub struct Floor {
    pub chapter: Chapter,
    /// As it was laid out, with every bridge up and nothing burnt or erased.
    pub map: Map,
    /// The first is where the hero starts.
    pub rooms: Vec<Room>,
    pub bridges: Vec<Bridge>,
    pub(super) pots: Vec<Tile>,
}

impl Floor {
    pub fn restored(chapter: Chapter, map: Map, rooms: Vec<Room>, bridges: Vec<Bridge>) -> Self {
        Self { chapter, map, rooms, bridges, pots: Vec::new() }
    }

    pub fn entrance(&self) -> Tile {
        self.rooms[0].centre
    }

    /// Whether the last boss of all has been beaten.
    pub fn is_the_end(&self, content: &Content) -> bool {
        let is_beaten_boss =
            |room: &Room| room.purpose == Purpose::Boss && room.progress == Progress::Cleared;
        content[self.chapter].next.is_none() && self.rooms.iter().any(is_beaten_boss)
    }

    pub fn room_at(&self, tile: Tile) -> Option<usize> {
        self.rooms.iter().position(|room| room.bounds.contains(tile))
    }

    pub fn bridge_tiles(&self, room: usize) -> impl Iterator<Item = Tile> {
        let joined = self.bridges.iter().filter(move |bridge| bridge.rooms.contains(&room));
        joined.flat_map(|bridge| bridge.tiles.iter().copied())
    }
}

//! What is seen of a floor: its map, its rooms and its bridges.

use crate::game::content::{Chapter, Objective};
use crate::game::run::{Progress, Purpose};
use crate::game::space::{Map, Rect, Tile};
use crate::game::world::World;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeenFloor {
    pub chapter: Chapter,
    /// The map as it was laid out, with every bridge up and nothing burnt or erased.
    pub plan: Map,
    pub map: Map,
    /// While this stays the same, so does the map.
    pub map_changes: u32,
    pub rooms: Vec<SeenRoom>,
    pub bridges: Vec<SeenBridge>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenRoom {
    pub bounds: Rect,
    pub centre: Tile,
    pub purpose: Purpose,
    pub progress: Progress,
    pub objective: Option<Objective>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeenBridge {
    /// The room nearer the start, and the room beyond.
    pub rooms: [usize; 2],
    pub tiles: Vec<Tile>,
    /// The middle of its end in the nearer room.
    pub foot: Tile,
    pub is_standing: bool,
}

impl SeenFloor {
    pub(super) fn of(world: &World) -> Self {
        let floor = &world.run.floor;
        let rooms = floor.rooms.iter().map(|room| SeenRoom {
            bounds: room.bounds,
            centre: room.centre,
            purpose: room.purpose,
            progress: room.progress,
            objective: room.objective(&world.content),
        });
        let bridges = floor.bridges.iter().map(|bridge| SeenBridge {
            rooms: bridge.rooms,
            tiles: bridge.tiles.clone(),
            foot: bridge.foot,
            is_standing: floor.is_standing(bridge),
        });
        Self {
            chapter: floor.chapter,
            plan: floor.map.clone(),
            map: world.space.map().clone(),
            map_changes: world.space.map_changes(),
            rooms: rooms.collect(),
            bridges: bridges.collect(),
        }
    }

    /// A floor is large and seldom changes, so only what has changed is copied.
    pub(super) fn follow(&mut self, world: &World) {
        let floor = &world.run.floor;
        if self.chapter != floor.chapter {
            *self = Self::of(world);
        }
        if self.map_changes != world.space.map_changes() {
            self.map.copy_from(world.space.map());
            self.map_changes = world.space.map_changes();
        }
        let mut has_progressed = false;
        for (seen, room) in self.rooms.iter_mut().zip(&floor.rooms) {
            has_progressed |= seen.progress != room.progress;
            seen.progress = room.progress;
        }
        if has_progressed {
            for (seen, bridge) in self.bridges.iter_mut().zip(&floor.bridges) {
                seen.is_standing = floor.is_standing(bridge);
            }
        }
    }

    pub fn room_at(&self, tile: Tile) -> Option<usize> {
        self.rooms
            .iter()
            .position(|room| room.bounds.contains(tile))
    }

    /// Each bridge that stands, with the room beyond it.
    pub fn standing_bridges(&self) -> impl Iterator<Item = (&SeenBridge, &SeenRoom)> {
        let standing = self.bridges.iter().filter(|bridge| bridge.is_standing);
        standing.filter_map(|bridge| Some((bridge, self.rooms.get(bridge.rooms[1])?)))
    }

    /// The standing bridges to rooms that have yet to be entered, each with that room.
    pub fn ways_on(&self) -> impl Iterator<Item = (&SeenBridge, &SeenRoom)> {
        self.standing_bridges()
            .filter(|(_, beyond)| beyond.progress < Progress::Entered)
    }

    pub fn bridge_tiles(&self, room: usize) -> impl Iterator<Item = Tile> {
        let joined = self
            .bridges
            .iter()
            .filter(move |bridge| bridge.rooms.contains(&room));
        joined.flat_map(|bridge| bridge.tiles.iter().copied())
    }
}

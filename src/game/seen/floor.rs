//! What is seen of a floor: its map, its rooms and its bridges.

use crate::game::content::{Chapter, Content, Objective, Surface, TileLook, TilePaint};
use crate::game::run::{Progress, Purpose};
use crate::game::space::{Map, Rect, Tile, TileGrid};
use crate::game::world::World;

pub type SeenMap = TileGrid<TileLook>;

impl SeenMap {
    pub fn is_walkable(&self, tile: Tile) -> bool {
        self.get(tile).is_walkable()
    }

    fn follow(&mut self, map: &Map, content: &Content) {
        map.project(self, |tile| content[content.terrain.row_of(tile)].look);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeenFloor {
    pub chapter: Chapter,
    /// The map as it was laid out, with every bridge up and nothing burnt or erased.
    pub plan: SeenMap,
    pub map: SeenMap,
    /// Each tile's height, in steps of half a level. The grid is empty if the floor is flat.
    pub heights: TileGrid<u8>,
    /// For each tile, the place of its paint in `paints`, from 1, or 0 for no paint. The grid is
    /// empty if no terrain has a paint.
    pub painted: TileGrid<u8>,
    pub paints: Vec<TilePaint>,
    /// How often the map has changed. While this count stays the same, so does the map.
    pub map_changes: u32,
    /// The place in the legend of the surface that lies on each tile. The grid is empty until one does.
    pub surfaces: TileGrid<u8>,
    /// How often a surface has changed. While this count stays the same, so do the surfaces.
    pub surface_changes: u32,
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
    /// The middle of the bridge's end in the nearer room.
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
        let rows = world.content.terrain.iter();
        let mut seen = Self {
            chapter: floor.chapter,
            paints: rows.filter_map(|(_, row)| row.paint).collect(),
            rooms: rooms.collect(),
            bridges: bridges.collect(),
            ..Self::default()
        };
        seen.plan.follow(&floor.map, &world.content);
        seen.follow_map(world);
        seen
    }

    fn follow_map(&mut self, world: &World) {
        let content = &world.content;
        let map = world.space.map();
        self.map.follow(map, content);
        if !map.is_flat() {
            self.heights.copy_from(map.heights());
        }
        self.map_changes = world.space.map_changes();
        if self.paints.is_empty() {
            return;
        }

        map.project(&mut self.painted, |tile| {
            let own = content[content.terrain.row_of(tile)].paint;
            let place = self.paints.iter().position(|&paint| Some(paint) == own);
            place.map_or(0, |place| place as u8 + 1)
        });
    }

    pub fn surface_at(&self, tile: Tile) -> Surface {
        Surface::in_place(self.surfaces.get(tile))
    }

    pub fn paint_at(&self, tile: Tile) -> Option<&TilePaint> {
        let place = self.painted.get(tile).checked_sub(1)?;
        self.paints.get(usize::from(place))
    }

    /// Catches up with the world. A floor is large and seldom changes, so only what has changed is
    /// copied.
    pub(super) fn follow(&mut self, world: &World) {
        let floor = &world.run.floor;
        if self.chapter != floor.chapter {
            *self = Self::of(world);
        }
        if self.map_changes != world.space.map_changes() {
            self.follow_map(world);
        }

        let coats = &world.space.coats;
        if self.surface_changes != coats.changes() {
            self.surfaces.copy_from(coats.surfaces());
            self.surface_changes = coats.changes();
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

    /// The standing bridges that lead on through the chapter, each with the room beyond.
    pub fn ways_on(&self) -> impl Iterator<Item = (&SeenBridge, &SeenRoom)> {
        self.standing_bridges().filter(|(_, beyond)| {
            beyond.progress < Progress::Entered && !beyond.purpose.is_hidden()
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

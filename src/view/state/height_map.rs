//! The terrain as it is shown: how high each tile stands, and how far it has written itself in.

use crate::game::{Direction, Progress, RenderState, SeenMap, Tile, TileGrid, TileLook};
use crate::view::projection::Viewport;

/// The height of a full wall, in levels.
pub const WALL_HEIGHT: i32 = 3;
/// How far a cliff reaches below the floor, in levels.
pub const CLIFF_DEPTH: i32 = 4;
/// The ticks that a tile takes to be written in, and to fall away.
const WRITING_TICKS: f32 = 22.0;
const FALLING_TICKS: f32 = 12.0;
/// How much later each tile further from the hero begins to be written.
const TICKS_PER_TILE: f32 = 1.6;
/// Changes more than this many tiles from the hero are off screen, and wait.
const WATCHED_TILES: i32 = 28;

/// Whether a tile is being written in or is falling away, and since when.
#[derive(Clone, Copy, Default)]
enum Writing {
    #[default]
    Unseen,
    /// The tile is being written in, since this tick.
    Rising(f32),
    /// The tile is falling away, since this tick.
    Falling(f32),
}

/// What the height map keeps of one tile. A tile that has fallen away keeps the ground that it had.
#[derive(Clone, Copy, Default)]
struct ShownTile {
    ground: TileLook,
    height: i8,
    writing: Writing,
}

impl ShownTile {
    /// How far the tile is there at `time`. The share runs on below 0 and above 1.
    fn presence(self, time: f32) -> f32 {
        match self.writing {
            Writing::Unseen => 0.0,
            Writing::Rising(since) => (time - since) / WRITING_TICKS,
            Writing::Falling(since) => 1.0 - (time - since) / FALLING_TICKS,
        }
    }

    fn can_fall(self) -> bool {
        matches!(self.writing, Writing::Rising(_)) && self.ground != TileLook::Void
    }

    /// Takes on a ground other than the void. A tile that had fallen away is written in again from `tick`.
    fn change_to(&mut self, ground: TileLook, tick: f32) {
        if matches!(self.writing, Writing::Falling(_)) {
            self.writing = Writing::Rising(tick);
        } else if self.ground.is_solid() != ground.is_solid() {
            // A wall that a monster builds is low, so that it hides nobody.
            self.height = i8::from(ground.is_solid());
        }
        self.ground = ground;
    }
}

/// One tile, as a frame shows it.
#[derive(Clone, Copy, Default)]
pub struct TileBlock {
    pub tile: Tile,
    pub ground: TileLook,
    pub height: i32,
    /// How far the tile is there: from 0, for not at all, to 1.
    pub presence: f32,
}

/// Where a bridge passes through a full wall.
pub struct Doorway {
    /// The ends of the wall on either side.
    pub jambs: [Tile; 2],
}

/// The terrain as it is shown. It is a part of the `Effects`, which advance it. The code that draws only reads it.
pub struct HeightMap {
    tiles: TileGrid<ShownTile>,
    pub doorways: Vec<Doorway>,
    /// Where the hero stood, and how often the map had changed, when the height map last caught up.
    followed: Option<(Tile, u32)>,
}

impl HeightMap {
    /// A height map in which every room that has been seen begins to be written at `tick`.
    pub(super) fn new(state: &RenderState, tick: f32) -> Self {
        let plan = &state.floor.plan;
        let mut tiles = TileGrid::like(plan);
        for tile in plan.bounds().tiles() {
            let shown = ShownTile {
                ground: plan.get(tile),
                height: height(plan, tile) as i8,
                writing: Writing::Unseen,
            };
            tiles.set(tile, shown);
        }

        let mut height_map = Self {
            tiles,
            doorways: doorways(plan),
            followed: None,
        };
        for (index, room) in state.floor.rooms.iter().enumerate() {
            if room.progress != Progress::Unseen {
                height_map.write_room(state, index, tick);
            }
        }
        height_map
    }

    /// Begins to write a room and its bridges, which spread outwards from the hero.
    pub(super) fn write_room(&mut self, state: &RenderState, room: usize, tick: f32) {
        let floor = &state.floor;
        let Some(bounds) = floor.rooms.get(room).map(|room| room.bounds) else {
            return;
        };
        let hero = state.hero.body.tile();
        let distance = |tile: Tile| (tile.distance_squared(hero) as f32).sqrt();
        let nearest = bounds.tiles().map(distance).fold(f32::MAX, f32::min);

        for tile in bounds.tiles().chain(floor.bridge_tiles(room)) {
            if !matches!(self.tiles.get(tile).writing, Writing::Unseen) {
                continue;
            }
            let writing = if floor.map.get(tile) == TileLook::Void {
                // What is already gone starts at the end of its fall.
                Writing::Falling(tick - FALLING_TICKS)
            } else {
                Writing::Rising(tick + (distance(tile) - nearest) * TICKS_PER_TILE)
            };
            self.tiles.update(tile, |shown| shown.writing = writing);
        }
    }

    /// Catches up with the map, and tells `on_fall` of each tile that has gone.
    pub(super) fn follow(&mut self, state: &RenderState, tick: f32, mut on_fall: impl FnMut(Tile)) {
        let hero = state.hero.body.tile();
        let now = Some((hero, state.floor.map_changes));
        if self.followed == now {
            return;
        }
        self.followed = now;

        for tile in hero.around(WATCHED_TILES).tiles() {
            let ground = state.floor.map.get(tile);
            self.tiles.update(tile, |shown| {
                if ground != TileLook::Void {
                    shown.change_to(ground, tick);
                } else if shown.can_fall() {
                    shown.writing = Writing::Falling(tick);
                    on_fall(tile);
                }
            });
        }
    }

    /// Fills `blocks` with all that `viewport` may show any part of, from back to front.
    pub fn gather(&self, blocks: &mut Vec<TileBlock>, viewport: &Viewport, time: f32) {
        let margin_rows = 2 * CLIFF_DEPTH.max(WALL_HEIGHT) + 2;
        blocks.clear();
        for tile in viewport.tiles(margin_rows) {
            let block = self.block(tile, time);
            if block.ground != TileLook::Void {
                blocks.push(block);
            }
        }
    }

    /// A tile as it is shown at `time`. A tile that is not there at all is shown as void.
    pub fn block(&self, tile: Tile, time: f32) -> TileBlock {
        let shown = self.tiles.get(tile);
        let presence = shown.presence(time);
        if shown.ground != TileLook::Void && presence > 0.0 {
            TileBlock {
                tile,
                ground: shown.ground,
                height: shown.height.into(),
                presence: presence.min(1.0),
            }
        } else {
            TileBlock {
                tile,
                ..TileBlock::default()
            }
        }
    }
}

fn doorways(map: &SeenMap) -> Vec<Doorway> {
    let mut doorways = Vec::new();
    for jamb in map.bounds().tiles() {
        if !is_full_wall(map, jamb) {
            continue;
        }
        for way in [Direction::East, Direction::South] {
            if let Some(doorway) = doorway_beside(map, jamb, way) {
                doorways.push(doorway);
            }
        }
    }
    doorways
}

/// The doorway that opens from `jamb` in one direction, if a bridge lies there with another full wall beyond it.
fn doorway_beside(map: &SeenMap, jamb: Tile, way: Direction) -> Option<Doorway> {
    const WIDTHS: std::ops::RangeInclusive<usize> = 2..=4;

    let mut width = 0;
    let mut beyond = jamb + way;
    while map.get(beyond) == TileLook::Bridge {
        width += 1;
        beyond = beyond + way;
    }

    let is_doorway = WIDTHS.contains(&width) && is_full_wall(map, beyond);
    is_doorway.then_some(Doorway {
        jambs: [jamb, beyond],
    })
}

fn is_full_wall(map: &SeenMap, tile: Tile) -> bool {
    map.get(tile).is_wall() && height(map, tile) == WALL_HEIGHT
}

/// A tile's height, in levels.
fn height(map: &SeenMap, tile: Tile) -> i32 {
    use TileLook::*;
    match map.get(tile) {
        Wall | Torch | Shelves | Banner | Window => wall_height(map, tile),
        Pillar => WALL_HEIGHT,
        Desk | Statue => 1,
        Lava => -1,
        Void | Floor | Rug | Litter | Inlay | Bridge | Water | Oil | Spikes | Press | Fading
        | Brazier => 0,
    }
}

/// A wall's height, in levels. A wall that would hide floor is cut down, which is what gives rooms their open fronts.
fn wall_height(map: &SeenMap, tile: Tile) -> i32 {
    if !has_floor_towards(map, tile, Direction::NorthWest) {
        WALL_HEIGHT
    } else if has_floor_towards(map, tile, Direction::SouthEast) {
        // A wall with floor on both sides must still be seen to bar the way.
        1
    } else {
        0
    }
}

/// Whether any of a tile's three neighbours on one side is floor. A bridge does not count.
fn has_floor_towards(map: &SeenMap, tile: Tile, side: Direction) -> bool {
    (-1..=1).any(|eighths| {
        let ground = map.get(tile + side.turned(eighths));
        ground.is_walkable() && ground != TileLook::Bridge
    })
}

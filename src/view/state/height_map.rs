//! The terrain as it is shown: how high each tile stands, and how far it has written itself in.

use super::walls::wall_top;
use crate::cell::GRAIN;
use crate::game::{
    Progress, Rect, RenderState, SeenBody, SeenFloor, Surface, Tile, TileGrid, TileLook,
};
use crate::view::projection::{STEP, Viewport, WorldPos};

/// The cubes in one step of a tile's height.
pub const CUBES_IN_A_STEP: i32 = GRAIN / 2;
/// How far a room's walls go down below its lowest floor, in steps.
const FOOTING: i32 = 3;
/// How far from the focus's height any tile that shows can have its top, in levels.
const HIGHEST_SHOWN: f32 = 16.0;
const LOWEST_SHOWN: f32 = 10.0;
/// Tiles this many columns outside the frame can still light it, or lean a prop into it.
const MARGIN_COLUMNS: i32 = 14;
/// The ticks that a floor takes to rise or sink to a new height.
const SHIFTING_TICKS: f32 = 24.0;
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
    /// The floor's height in steps, and the height that it has been leaving since the tick `shifted_at`.
    height: u8,
    last_height: u8,
    shifted_at: f32,
    /// How many steps a wall stands above the floor.
    wall: u8,
    /// The room that the tile lies in.
    room: Option<u8>,
    writing: Writing,
    /// The surface on the tile, and the one that it has been replacing since the tick `coated_at`.
    surface: Surface,
    last_surface: Surface,
    coated_at: f32,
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

    /// The floor's height at `time`, in steps.
    fn steps(self, time: f32) -> f32 {
        let left = (1.0 - (time - self.shifted_at) / SHIFTING_TICKS).clamp(0.0, 1.0);
        f32::from(self.height) + (f32::from(self.last_height) - f32::from(self.height)) * left
    }

    fn shift_to(&mut self, height: u8, tick: f32) {
        if self.height != height {
            self.last_height = self.height;
            self.height = height;
            self.shifted_at = tick;
        }
    }

    fn coat_with(&mut self, surface: Surface, tick: f32) {
        if self.surface != surface {
            self.last_surface = self.surface;
            self.surface = surface;
            self.coated_at = tick;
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
            self.wall = 2 * u8::from(ground.is_solid());
        }
        self.ground = ground;
    }
}

/// One tile, as a frame shows it.
#[derive(Clone, Copy, Default)]
pub struct TileBlock {
    pub tile: Tile,
    pub ground: TileLook,
    /// The height of the tile's floor, in cubes.
    pub floor: i32,
    /// The height of the tile's top, in cubes. Only a wall's is above its floor, and only a gap's below.
    pub top: i32,
    pub room: Option<u8>,
    /// How far the tile is there: from 0, for not at all, to 1.
    pub presence: f32,
    pub surface: Surface,
    /// The surface that lay there before, and how many ticks ago it gave way.
    pub last_surface: Surface,
    pub surface_age: f32,
}

impl TileBlock {
    /// The middle of the tile's top.
    pub fn middle(&self) -> WorldPos {
        WorldPos::from(self.tile).raised(self.top as f32 / GRAIN as f32)
    }
}

/// What a room stands on.
#[derive(Clone, Copy)]
pub struct Footing {
    pub bounds: Rect,
    /// The tile whose presence the footing shares.
    pub centre: Tile,
    /// The height of the room's middle, in cubes.
    pub datum: i32,
    /// The height that the room's walls go down to, in cubes.
    pub foot: i32,
}

/// The terrain as it is shown. It is a part of the `Effects`, which advance it. The code that draws only reads it.
pub struct HeightMap {
    tiles: TileGrid<ShownTile>,
    pub footings: Vec<Footing>,
    /// Where the hero stood, and how often the map and its surfaces had changed, when the height map last caught up.
    followed: Option<(Tile, [u32; 2])>,
}

impl HeightMap {
    /// A height map in which every room that has been seen begins to be written at `tick`.
    pub(super) fn new(state: &RenderState, tick: f32) -> Self {
        let plan = &state.floor.plan;
        let mut tiles = TileGrid::like(plan);
        for tile in plan.bounds().tiles() {
            let height = state.floor.heights.get(tile);
            let shown = ShownTile {
                ground: plan.get(tile),
                height,
                last_height: height,
                wall: wall_top(&state.floor, tile),
                room: state
                    .floor
                    .room_at(tile)
                    .and_then(|room| room.try_into().ok()),
                ..ShownTile::default()
            };
            tiles.set(tile, shown);
        }
        let mut height_map = Self {
            tiles,
            footings: footings(&state.floor),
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
        let now = Some((hero, [state.floor.map_changes, state.floor.surface_changes]));
        if self.followed == now {
            return;
        }
        self.followed = now;

        for tile in hero.around(WATCHED_TILES).tiles() {
            let ground = state.floor.map.get(tile);
            self.tiles.update(tile, |shown| {
                shown.shift_to(state.floor.heights.get(tile), tick);
                shown.coat_with(state.floor.surface_at(tile), tick);
                if ground != TileLook::Void {
                    shown.change_to(ground, tick);
                } else if shown.can_fall() {
                    shown.writing = Writing::Falling(tick);
                    on_fall(tile);
                }
            });
        }
    }

    /// Fills `blocks` with all that `viewport` may show any part of. `level` is the height that it looks at.
    pub fn gather(&self, blocks: &mut Vec<TileBlock>, viewport: &Viewport, level: f32, time: f32) {
        /// How far a wall or a prop stands above its floor, and a waterfall hangs below it, in rows.
        const TALLEST: f32 = 18.0;
        const DEEPEST: f32 = 14.0;
        let top = viewport.spot([0, 0], 0.0).depth() - DEEPEST;
        let bottom = viewport.spot(viewport.size, 0.0).depth() + TALLEST;

        blocks.clear();
        for tile in viewport.tiles(level - LOWEST_SHOWN, level + HIGHEST_SHOWN, MARGIN_COLUMNS) {
            let block = self.block(tile, time);
            let row = (tile.x + tile.y - block.floor / CUBES_IN_A_STEP) as f32;
            if block.ground != TileLook::Void && (top..bottom).contains(&row) {
                blocks.push(block);
            }
        }
    }

    /// A tile as it is shown at `time`. A tile that is not there at all is shown as void.
    #[inline]
    pub fn block(&self, tile: Tile, time: f32) -> TileBlock {
        let shown = self.tiles.get(tile);
        let presence = shown.presence(time);
        if shown.ground == TileLook::Void || presence <= 0.0 {
            return TileBlock {
                tile,
                ..TileBlock::default()
            };
        }

        let floor = (CUBES_IN_A_STEP as f32 * shown.steps(time) + 0.5) as i32;
        let top = if shown.ground == TileLook::Mould {
            floor - 4
        } else if matches!(shown.ground, TileLook::Lava | TileLook::Deep) {
            floor - 2
        } else if shown.ground.is_wall() {
            floor + CUBES_IN_A_STEP * i32::from(shown.wall)
        } else {
            floor
        };
        TileBlock {
            tile,
            ground: shown.ground,
            floor,
            top,
            room: shown.room,
            presence: presence.min(1.0),
            surface: shown.surface,
            last_surface: shown.last_surface,
            surface_age: time - shown.coated_at,
        }
    }

    /// The height of a tile's floor, in levels.
    pub fn level(&self, tile: Tile, time: f32) -> f32 {
        STEP * self.tiles.get(tile).steps(time)
    }

    /// Where a body is drawn. It goes up a stair early and down one late, so its feet are never in the floor,
    /// and it hops over a ledge.
    pub fn place_of(&self, body: &SeenBody, blend: f32, time: f32) -> WorldPos {
        let at = WorldPos::between(body.glide.last_position, body.position(), blend);
        let start = WorldPos::from(body.glide.from);
        let end = self.level(body.tile(), time);
        let climb = end - self.level(start.tile(), time);
        if climb == 0.0 {
            return at.raised(end);
        }

        let goal = WorldPos::from(body.tile());
        let on_the_way = at - body.glide.offset.into();
        let left = ((goal - on_the_way).length() / (goal - start).length()).min(1.0);
        let still_to_go = if climb > 0.0 {
            left * left
        } else {
            left * (2.0 - left)
        };
        let hop = (climb.abs() - STEP).min(STEP) * 3.0 * left * (1.0 - left);
        at.raised(end - climb * still_to_go + hop)
    }

    /// The height of the floor near a point, with its steps smoothed away. Missiles follow it.
    pub fn slope_at(&self, at: WorldPos, time: f32) -> f32 {
        let corner = (at - WorldPos::new(0.5, 0.5, 0.0)).tile();
        let east = at.x - 0.5 - corner.x as f32;
        let south = at.y - 0.5 - corner.y as f32;
        let along = |y| {
            self.level(corner.shifted(0, y), time) * (1.0 - east)
                + self.level(corner.shifted(1, y), time) * east
        };
        along(0) * (1.0 - south) + along(1) * south
    }
}

fn footings(floor: &SeenFloor) -> Vec<Footing> {
    let steps = |tile| i32::from(floor.heights.get(tile));
    let footings = floor.rooms.iter().map(|room| {
        let bounds = room.bounds.within(floor.plan.bounds());
        let ground = bounds.tiles().filter(|&tile| floor.plan.is_walkable(tile));
        let lowest = ground.map(steps).min().unwrap_or(0);
        Footing {
            bounds,
            centre: room.centre,
            datum: CUBES_IN_A_STEP * steps(room.centre),
            foot: CUBES_IN_A_STEP * (lowest - FOOTING),
        }
    });
    footings.collect()
}

//! The terrain as it is shown: how high each tile stands, and how far it has written itself in.

use super::lattice::CLIFF_DEPTH;
use crate::game::{Direction, Progress, RenderState, SeenMap, Tile, TileGrid, TileLook};
use crate::view::projection::Viewport;

pub const WALL_HEIGHT: i32 = 3;
const WRITING_TICKS: f32 = 22.0;
const FALLING_TICKS: f32 = 12.0;
/// How much later each tile further from the hero begins to be written.
const TICKS_PER_TILE: f32 = 1.6;
/// Changes further from the hero than this are off screen, and wait.
const WATCHED: i32 = 28;

#[derive(Clone, Copy, Default)]
enum Phase {
    #[default]
    Unseen,
    /// The tile is being written in, since this tick.
    Rising(f32),
    /// The tile is falling away, since this tick.
    Falling(f32),
}

#[derive(Clone, Copy, Default)]
struct Look {
    ground: TileLook,
    height: i8,
    phase: Phase,
}

/// One tile, as a frame shows it.
#[derive(Clone, Copy, Default)]
pub struct Block {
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
    looks: TileGrid<Look>,
    pub doorways: Vec<Doorway>,
    /// Where the hero stood, and how often the map had changed, when the height map last caught up.
    followed: Option<(Tile, u32)>,
}

impl HeightMap {
    /// A height map in which every room that has been seen begins to be written at `tick`.
    pub fn new(state: &RenderState, tick: f32) -> Self {
        let floor = &state.floor;
        let mut height_map = Self {
            looks: TileGrid::like(&floor.plan),
            doorways: doorways(&floor.plan),
            followed: None,
        };
        for tile in floor.plan.bounds().tiles() {
            height_map.looks.set(
                tile,
                Look {
                    ground: floor.plan.get(tile),
                    height: height(&floor.plan, tile) as i8,
                    phase: Phase::Unseen,
                },
            );
        }
        for room in
            (0..floor.rooms.len()).filter(|&room| floor.rooms[room].progress != Progress::Unseen)
        {
            height_map.write_room(state, room, tick);
        }
        height_map
    }

    /// Begins to write a room and its bridges, which spread outwards from the hero.
    pub fn write_room(&mut self, state: &RenderState, room: usize, tick: f32) {
        let floor = &state.floor;
        let hero = state.hero.body.tile();
        let Some(bounds) = floor.rooms.get(room).map(|room| room.bounds) else {
            return;
        };
        let tiles = || bounds.tiles().chain(floor.bridge_tiles(room));
        let distance = |tile: Tile| (tile.distance_squared(hero) as f32).sqrt();
        let nearest = bounds.tiles().map(distance).fold(f32::MAX, f32::min);
        for tile in tiles() {
            self.looks.update(tile, |look| {
                if matches!(look.phase, Phase::Unseen) {
                    let is_down = state.floor.map.get(tile) == TileLook::Void;
                    look.phase = if is_down {
                        Phase::Falling(tick - FALLING_TICKS)
                    } else {
                        Phase::Rising(tick + (distance(tile) - nearest) * TICKS_PER_TILE)
                    };
                }
            });
        }
    }

    /// Catches up with the map, and tells `on_fall` of each tile that has gone.
    pub fn follow(&mut self, state: &RenderState, tick: f32, mut on_fall: impl FnMut(Tile)) {
        let now = (state.hero.body.tile(), state.floor.map_changes);
        if self.followed.replace(now) == Some(now) {
            return;
        }
        for tile in state.hero.body.tile().around(WATCHED).tiles() {
            let ground = state.floor.map.get(tile);
            self.looks.update(tile, |look| match (look.phase, ground) {
                (Phase::Rising(_), TileLook::Void) if look.ground != TileLook::Void => {
                    look.phase = Phase::Falling(tick);
                    on_fall(tile);
                }
                (_, TileLook::Void) => {}
                (Phase::Falling(_), _) => (look.ground, look.phase) = (ground, Phase::Rising(tick)),
                // A wall that a monster builds is low, so that it hides nobody.
                _ if look.ground.is_solid() != ground.is_solid() => {
                    (look.ground, look.height) = (ground, ground.is_solid().into())
                }
                _ => look.ground = ground,
            });
        }
    }

    /// Fills `blocks` with all that `viewport` may show any part of, from back to front.
    pub fn gather(&self, blocks: &mut Vec<Block>, viewport: &Viewport, time: f32) {
        blocks.clear();
        viewport
            .tiles(2 * CLIFF_DEPTH.max(WALL_HEIGHT) + 2)
            .for_each(|tile| {
                blocks.extend(
                    Some(self.block(tile, time)).filter(|block| block.ground != TileLook::Void),
                );
            });
    }

    pub fn block(&self, tile: Tile, time: f32) -> Block {
        let Look {
            ground,
            height,
            phase,
        } = self.looks.get(tile);
        let presence = match phase {
            _ if ground == TileLook::Void => 0.0,
            Phase::Unseen => 0.0,
            Phase::Rising(since) => (time - since) / WRITING_TICKS,
            Phase::Falling(since) => 1.0 - (time - since) / FALLING_TICKS,
        };
        if presence > 0.0 {
            Block {
                tile,
                ground,
                height: height.into(),
                presence: presence.min(1.0),
            }
        } else {
            Block {
                tile,
                ..Block::default()
            }
        }
    }
}

fn doorways(map: &SeenMap) -> Vec<Doorway> {
    const WIDTHS: std::ops::RangeInclusive<usize> = 2..=4;
    let is_jamb = |tile| map.get(tile).is_wall() && height(map, tile) == WALL_HEIGHT;
    let beside = |jamb: Tile, way: Direction| {
        let beyond = std::iter::successors(Some(jamb + way), |&tile| Some(tile + way));
        let (width, other) = beyond
            .enumerate()
            .find(|&(_, tile)| map.get(tile) != TileLook::Bridge)?;
        (WIDTHS.contains(&width) && is_jamb(other)).then_some(Doorway {
            jambs: [jamb, other],
        })
    };
    let jambs = map.bounds().tiles().filter(|&tile| is_jamb(tile));
    jambs
        .flat_map(|jamb| [Direction::East, Direction::South].map(|way| beside(jamb, way)))
        .flatten()
        .collect()
}

/// A tile's height in levels. A wall that would hide floor is cut down, which is what gives rooms their open fronts.
fn height(map: &SeenMap, tile: Tile) -> i32 {
    use TileLook::*;
    let has_floor = |side: Direction| {
        (-1..=1)
            .map(|eighths| map.get(tile + side.turned(eighths)))
            .any(|ground| ground.is_walkable() && ground != Bridge)
    };
    match map.get(tile) {
        Wall | Torch | Shelves | Banner | Window if has_floor(Direction::NorthWest) => {
            i32::from(has_floor(Direction::SouthEast))
        }
        Wall | Torch | Shelves | Banner | Window | Pillar => WALL_HEIGHT,
        Desk | Statue => 1,
        Lava => -1,
        Void | Floor | Rug | Litter | Inlay | Bridge | Water | Oil | Spikes | Press | Fading
        | Brazier => 0,
    }
}

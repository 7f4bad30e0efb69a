//! Which surface shows where.
//!
//! The screen is cut into strips four cells wide, and each strip into triangles two rows high that overlap
//! by one row. A cell shows the triangle of the row before above the one of its own row, and nothing else.

use super::projection::{STRIP, Viewport, WorldPos};
use super::state::{CLIFF_DEPTH, HeightMap, TileBlock};
use crate::cell::Pixel;
use crate::game::{Tile, TileLook};

/// How far a bridge reaches below the floor, in levels.
const BRIDGE_DEPTH: i32 = 1;

/// Which face of a tile's block a triangle lies on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum BlockFace {
    #[default]
    Top,
    /// The side that is turned to the lower left of the screen.
    South,
    /// The side that is turned to the lower right of the screen.
    East,
}

/// One triangle. By default it is empty, and shows the void.
#[derive(Clone, Copy, Default)]
pub struct Facet {
    pub tile: Tile,
    pub ground: TileLook,
    pub face: BlockFace,
    /// The height of a top, or of the lower edge of a side.
    pub level: i32,
    pub presence: f32,
    /// Whether the triangle is on a side that goes down into a pit of lava.
    pub is_by_lava: bool,
}

impl Facet {
    /// The point of this surface that is drawn in the middle of a cell.
    pub fn spot(&self, column: i32, row: i32) -> WorldPos {
        let across = (column as f32 + 0.5) / STRIP as f32;
        let down = row as f32 + 0.5;
        let on_side = |x: f32, y: f32| WorldPos::new(x, y, (x + y - down) / 2.0);
        let east = self.tile.x as f32 + 1.0;
        let south = self.tile.y as f32 + 1.0;
        let depth = down + 2.0 * self.level as f32;
        match self.face {
            BlockFace::Top => WorldPos::new(
                (depth + across) / 2.0,
                (depth - across) / 2.0,
                self.level as f32,
            ),
            BlockFace::South => on_side(south + across, south),
            BlockFace::East => on_side(east, east - across),
        }
    }
}

#[derive(Default)]
pub struct Lattice {
    viewport: Viewport,
    first_strip: i32,
    first_row: i32,
    strips: i32,
    rows: i32,
    facets: Vec<Facet>,
}

impl Lattice {
    /// Paints `blocks`, which run from back to front, into the triangles.
    pub fn fill(
        &mut self,
        viewport: &Viewport,
        height_map: &HeightMap,
        blocks: &[TileBlock],
        time: f32,
    ) {
        self.reset(viewport);
        for block in blocks {
            let tile = block.tile;
            let right_strip = tile.x - tile.y;
            let south = height_map.block(tile.shifted(0, 1), time);
            let east = height_map.block(tile.shifted(1, 0), time);
            self.paint_half(right_strip - 1, block, BlockFace::South, &south);
            self.paint_half(right_strip, block, BlockFace::East, &east);
        }
    }

    /// Covers what `viewport` sees with empty triangles.
    fn reset(&mut self, viewport: &Viewport) {
        let [left, top] = viewport.cell_at([0, 0]);
        let [right, bottom] = viewport.cell_at(viewport.size);
        self.viewport = *viewport;
        self.first_strip = left.div_euclid(STRIP);
        self.first_row = top - 1;
        self.strips = right.div_euclid(STRIP) + 2 - self.first_strip;
        self.rows = bottom + 2 - self.first_row;

        self.facets.clear();
        self.facets
            .resize((self.strips * self.rows) as usize, Facet::default());
    }

    /// Paints the half of a block that lies in one strip: half of its top, and the side `face`, which looks onto
    /// `neighbour`.
    fn paint_half(
        &mut self,
        strip: i32,
        block: &TileBlock,
        face: BlockFace,
        neighbour: &TileBlock,
    ) {
        let tile = block.tile;
        let row_of = |level: i32| tile.x + tile.y - 2 * level;
        let top = Facet {
            tile,
            ground: block.ground,
            face: BlockFace::Top,
            level: block.height,
            presence: block.presence,
            is_by_lava: false,
        };
        self.set(strip, row_of(block.height), top);

        for level in foot_of_side(block, neighbour)..block.height {
            let side = Facet {
                face,
                level,
                is_by_lava: neighbour.ground == TileLook::Lava,
                ..top
            };
            self.set(strip, row_of(level) - 1, side);
            self.set(strip, row_of(level), side);
        }
    }

    pub fn facets(&self) -> &[Facet] {
        &self.facets
    }

    /// The index of the facet that begins in this row of a strip.
    pub fn index(&self, strip: i32, row: i32) -> Option<usize> {
        let across = strip - self.first_strip;
        let down = row - self.first_row;
        ((0..self.strips).contains(&across) && (0..self.rows).contains(&down))
            .then(|| (down * self.strips + across) as usize)
    }

    /// Whether terrain stands between the viewer and something at `owner` that is drawn at `pixel`.
    pub fn hides(&self, pixel: Pixel, owner: WorldPos) -> bool {
        let facet = self.facet_at(pixel);
        let top = (facet.level + i32::from(facet.face != BlockFace::Top)) as f32;
        let is_behind = owner.x < facet.tile.x as f32 + 1.0 && owner.y < facet.tile.y as f32 + 1.0;
        facet.presence > 0.5 && is_behind && top > owner.z.min(0.0) && owner.tile() != facet.tile
    }

    pub fn shows_void(&self, pixel: Pixel) -> bool {
        self.facet_at(pixel).ground == TileLook::Void
    }

    fn facet_at(&self, pixel: Pixel) -> Facet {
        let [column, row] = self.viewport.cell_at(pixel);
        let strip = column.div_euclid(STRIP);
        let step = column.rem_euclid(STRIP);
        // Whichever of the cell's two triangles has more of it.
        let is_upper = (step >= STRIP / 2) == descends(strip, row);
        self.index(strip, row - i32::from(is_upper))
            .map_or_else(Facet::default, |index| self.facets[index])
    }

    fn set(&mut self, strip: i32, row: i32, facet: Facet) {
        if let Some(index) = self.index(strip, row) {
            self.facets[index] = facet;
        }
    }
}

/// The level that a block's side reaches down to, where it looks onto `neighbour`.
fn foot_of_side(block: &TileBlock, neighbour: &TileBlock) -> i32 {
    if neighbour.ground != TileLook::Void {
        neighbour.height.min(0)
    } else if block.ground == TileLook::Bridge {
        -BRIDGE_DEPTH
    } else {
        -CLIFF_DEPTH
    }
}

/// Whether the edge through this row of a strip runs down to the right.
pub fn descends(strip: i32, row: i32) -> bool {
    (strip + row) & 1 == 0
}

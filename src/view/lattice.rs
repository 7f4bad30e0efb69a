//! Which face of which block shows where.
//!
//! Blocks are made of cubes. A cube's corner at `[x, y, z]` lies on the left side of column `x − y`, and
//! `x + y − 2z` quarters of a row down. So each column is a stack of triangles, four to a row, and the edge of a block
//! can only lie between two of them. Each triangle keeps the nearest face that covers it.

use crate::cell::{Facing, GRAIN};
use crate::game::Tile;
use crate::view::projection::WorldPos;

/// A box of cubes. `max` is the first corner beyond it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cuboid {
    pub min: [i32; 3],
    pub max: [i32; 3],
}

impl Cuboid {
    /// A box of `size` that begins `at` cubes from a tile's north-west corner, at the height `floor`.
    pub fn on(tile: Tile, floor: i32, at: [i32; 3], size: [i32; 3]) -> Self {
        let min = [
            GRAIN * tile.x + at[0],
            GRAIN * tile.y + at[1],
            floor + at[2],
        ];
        Self {
            min,
            max: [0, 1, 2].map(|axis| min[axis] + size[axis]),
        }
    }

    pub fn middle(self) -> WorldPos {
        let [x, y, z] =
            [0, 1, 2].map(|axis| (self.min[axis] + self.max[axis]) as f32 / (2 * GRAIN) as f32);
        WorldPos::new(x, y, z)
    }

    /// The quarter in which the back edge of a top at height 0 crosses a column.
    fn back(self, column: i32) -> i32 {
        (column + 2 * self.min[1]).max(2 * self.min[0] - column - 1)
    }

    /// The quarter in which the front edge of a top at height 0 crosses a column, and the side under that edge.
    pub fn front(self, column: i32) -> (i32, Facing) {
        let south = column + 2 * self.max[1];
        let east = 2 * self.max[0] - column - 1;
        if south < east {
            (south, Facing::South)
        } else {
            (east, Facing::East)
        }
    }
}

/// A tier hides all the tiers before it, wherever in the world they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tier {
    Distance = 1,
    Foundation,
    Room,
}

/// What one triangle shows. The greater of two is the nearer. From the highest bit down it holds the
/// tier, the height in quarters of a cube, the block's number, and the facing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Facet(u32);

impl Facet {
    /// The most blocks that a frame has. Any more are left out.
    pub const MAX_BLOCKS: usize = 1 << 15;
    const HEIGHT_SHIFT: u32 = 17;
    const HEIGHT_BITS: u32 = 13;
    /// This is added to each height, to make it positive.
    const DEEPEST: i32 = 1 << 11;

    fn new(tier: Tier, quarters: i32, block: usize, facing: Facing) -> Self {
        let height = (quarters + Self::DEEPEST).clamp(0, (1 << Self::HEIGHT_BITS) - 1) as u32;
        Self(
            (tier as u32) << 30
                | height << Self::HEIGHT_SHIFT
                | (block as u32) << 2
                | facing as u32,
        )
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// A number for the face, which is four times the block's number and then the facing.
    pub fn face(self) -> usize {
        (self.0 & ((1 << Self::HEIGHT_SHIFT) - 1)) as usize
    }

    pub fn block(self) -> usize {
        self.face() >> 2
    }

    pub fn facing(self) -> Facing {
        [Facing::Away, Facing::Up, Facing::South, Facing::East][self.0 as usize & 3]
    }

    /// The height, in halves of a cube.
    pub fn height(self) -> i32 {
        let height = (self.0 >> Self::HEIGHT_SHIFT) & ((1 << Self::HEIGHT_BITS) - 1);
        (height as i32 - Self::DEEPEST) >> 1
    }
}

#[derive(Default)]
pub struct Lattice {
    first_column: i32,
    columns: i32,
    /// The quarter in which the first triangle of each column begins.
    first_quarter: i32,
    quarters: i32,
    /// Column by column.
    facets: Vec<Facet>,
}

impl Lattice {
    /// Covers a grid with empty triangles. `origin` is its first column and row in the projected world.
    pub fn reset(&mut self, origin: [i32; 2], [columns, rows]: [i32; 2]) {
        self.first_column = origin[0];
        self.columns = columns;
        self.first_quarter = 4 * origin[1] - 1;
        self.quarters = 4 * rows + 1;
        self.facets.clear();
        self.facets
            .resize((self.columns * self.quarters) as usize, Facet::default());
    }

    /// Paints the block with this number. Its south and east sides go down to the heights in `feet`.
    /// Where two blocks share a plane, the one with the greater number shows.
    pub fn paint(&mut self, block: usize, cuboid: Cuboid, feet: [i32; 2], tier: Tier) {
        let Cuboid { min, max } = cuboid;
        let first = (min[0] - max[1]).max(self.first_column);
        let end = (max[0] - min[1]).min(self.first_column + self.columns);
        let top = Facet::new(tier, 4 * max[2], block, Facing::Up);

        for column in first..end {
            let (front, side) = cuboid.front(column);
            let foot = feet[usize::from(side == Facing::East)].min(max[2]);
            let [back, brink, bottom] = [
                cuboid.back(column) - 2 * max[2],
                front - 2 * max[2],
                front - 2 * foot,
            ]
            .map(|quarter| (quarter - self.first_quarter).clamp(0, self.quarters) as usize);

            let stack = &mut self.facets[((column - self.first_column) * self.quarters) as usize..];
            for facet in &mut stack[back..brink] {
                *facet = top.max(*facet);
            }
            for (index, facet) in (brink as i32..).zip(&mut stack[brink..bottom]) {
                let quarters = 2 * (front - self.first_quarter - index) - 1;
                *facet = Facet::new(tier, quarters, block, side).max(*facet);
            }
        }
    }

    /// The five triangles that each cell of a row of the grid has a part of, from the top down.
    pub fn cells_of(&self, row: usize) -> impl Iterator<Item = &[Facet; 5]> {
        let stacks = self.facets.chunks_exact(self.quarters as usize);
        stacks.filter_map(move |stack| stack[4 * row..].first_chunk())
    }
}

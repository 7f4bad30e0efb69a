//! From the world to the screen: `column = 4(x − y)`, `row = x + y − 2z`.
//!
//! These columns and rows are the measure of figures. The grid is finer: each of them is one and a half cells.

use std::ops::{Add, Mul, Sub};

use crate::cell::{CellSize, Frame, GRAIN, Pixel, Point};
use crate::game::{SeenFloor, Tile, Vec2};

/// A tile's diamond is twice this many columns wide.
pub const STRIP: i32 = 4;
/// The cells of the grid in a column, or in a row.
pub const FINENESS: f32 = GRAIN as f32 / STRIP as f32;
/// The levels in one step of a tile's height.
pub const STEP: f32 = 0.5;
/// The height at which missiles fly, in levels above the floor.
pub const MISSILE_HEIGHT: f32 = 0.6;

/// Rounds down. `f32::floor` is a library call on most builds, and this runs for every cell.
pub fn floor(number: f32) -> i32 {
    let whole = number as i32;
    whole.saturating_sub((whole as f32 > number).into())
}

/// A point or an offset in the world, in tiles. `z` is up, in levels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WorldPos {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl WorldPos {
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);

    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    /// The offset straight up.
    pub const fn up(levels: f32) -> Self {
        Self::new(0.0, 0.0, levels)
    }

    /// The offset that moves a picture sideways and upwards on screen, and no nearer.
    pub fn upright(columns: f32, rows_up: f32) -> Self {
        let along = columns / (2 * STRIP) as f32;
        Self::new(along, -along, rows_up / 2.0)
    }

    /// A step of `length` along the ground, `angle` radians clockwise of east.
    pub fn towards(angle: f32, length: f32) -> Self {
        Self::new(angle.cos() * length, angle.sin() * length, 0.0)
    }

    /// Where something that moved during the last tick is drawn.
    pub fn between(last: Vec2, now: Vec2, blend: f32) -> Self {
        Self::from(last).mixed(now.into(), blend)
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn raised(self, levels: f32) -> Self {
        Self {
            z: self.z + levels,
            ..self
        }
    }

    /// The same point, with its height counted from the floor under it.
    pub fn on(self, floor: &SeenFloor) -> Self {
        self.raised(STEP * f32::from(floor.heights.get(self.tile())))
    }

    /// The point of a cell of the projected world that is at height `z`.
    pub fn of_cell(column: i32, row: i32, z: f32) -> Self {
        let across = (column as f32 + 0.5) * (0.5 / GRAIN as f32);
        let depth = (row as f32 + 0.5) * (0.5 / FINENESS) + z;
        Self::new(depth + across, depth - across, z)
    }

    /// The column and the row of the projected world's cell that this point is drawn in.
    pub fn cell(self) -> [i32; 2] {
        [
            floor(FINENESS * self.column()),
            floor(FINENESS * self.row()),
        ]
    }

    pub fn column(self) -> f32 {
        STRIP as f32 * (self.x - self.y)
    }

    pub fn row(self) -> f32 {
        self.depth() - 2.0 * self.z
    }

    /// How near the viewer this point is. Greater is nearer.
    pub fn depth(self) -> f32 {
        self.x + self.y
    }

    /// The direction along the ground, in radians clockwise of east.
    pub fn angle(self) -> f32 {
        self.y.atan2(self.x)
    }

    /// The length along the ground.
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn tile(self) -> Tile {
        Tile::new(floor(self.x), floor(self.y))
    }

    /// The way that this offset points on screen, one long.
    pub fn on_screen(self) -> Point {
        let length = (self.column().powi(2) + (2.0 * self.row()).powi(2))
            .sqrt()
            .max(f32::EPSILON);
        [self.column() / length, 2.0 * self.row() / length]
    }

    /// The direction on screen, in radians clockwise from the right.
    pub fn bearing(self) -> f32 {
        (2.0 * self.row()).atan2(self.column())
    }
}

impl From<Vec2> for WorldPos {
    fn from(point: Vec2) -> Self {
        let [x, y] = point.in_tiles();
        Self::new(x, y, 0.0)
    }
}

impl From<Tile> for WorldPos {
    fn from(tile: Tile) -> Self {
        Self::new(tile.x as f32 + 0.5, tile.y as f32 + 0.5, 0.0)
    }
}

impl Add for WorldPos {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl Sub for WorldPos {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for WorldPos {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

/// The part of the projected world that one frame shows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    pub cell: CellSize,
    /// The frame's upper left corner, in pixels from the world's origin.
    pub corner: Pixel,
    pub size: Pixel,
}

impl Viewport {
    /// A viewport that shows `focus` at `focus_at`, which is a share of the frame's width and height.
    pub fn new(frame: &Frame, focus: WorldPos, focus_at: [f32; 2]) -> Self {
        let viewport = Self {
            cell: frame.world_cell,
            corner: [0, 0],
            size: frame.size.map(|side| side as i32),
        };
        let corner = [0, 1].map(|axis| {
            viewport.pixel(focus)[axis] - (viewport.size[axis] as f32 * focus_at[axis]) as i32
        });
        Self { corner, ..viewport }
    }

    /// The height of a row, in pixels.
    pub fn row_height(&self) -> f32 {
        FINENESS * self.cell.height() as f32
    }

    pub fn pixel(&self, spot: WorldPos) -> Pixel {
        let whole = |measure: f32, side: i32| floor(FINENESS * measure * side as f32 + 0.5);
        [
            whole(spot.column(), self.cell.width()) - self.corner[0],
            whole(spot.row(), self.cell.height()) - self.corner[1],
        ]
    }

    /// The point at height `z` that is drawn at a pixel.
    pub fn spot(&self, [x, y]: Pixel, z: f32) -> WorldPos {
        let across = (x + self.corner[0]) as f32 / (GRAIN * self.cell.width()) as f32;
        let depth = (y + self.corner[1]) as f32 / self.row_height() + 2.0 * z;
        WorldPos::new((depth + across) / 2.0, (depth - across) / 2.0, z)
    }

    /// The column and row of the projected world that hold a pixel of the frame.
    pub fn cell_at(&self, [x, y]: Pixel) -> [i32; 2] {
        [
            (x + self.corner[0]).div_euclid(self.cell.width()),
            (y + self.corner[1]).div_euclid(self.cell.height()),
        ]
    }

    /// How far the frame's corner is into its cell, in pixels.
    pub fn scroll(&self) -> Pixel {
        [
            self.corner[0].rem_euclid(self.cell.width()),
            self.corner[1].rem_euclid(self.cell.height()),
        ]
    }

    /// Whether a pixel is in the frame, or within `rows` of it.
    pub fn shows(&self, pixel: Pixel, rows: i32) -> bool {
        let margin = (rows as f32 * self.row_height()) as i32;
        [0, 1]
            .into_iter()
            .all(|axis| (-margin..self.size[axis] + margin).contains(&pixel[axis]))
    }

    /// The tiles that would be in the frame, or within `margin` columns of its sides, if their floor
    /// were anywhere from `lowest` to `highest`.
    pub fn tiles(
        &self,
        lowest: f32,
        highest: f32,
        margin: i32,
    ) -> impl Iterator<Item = Tile> + use<> {
        let first = self.spot([0, 0], lowest);
        let last = self.spot(self.size, highest);
        let left = (floor(first.column()) - margin).div_euclid(STRIP);
        let right = (floor(last.column()) + margin).div_euclid(STRIP) + 1;
        (floor(first.depth()) - 2..=floor(last.depth())).flat_map(move |depth| {
            let across = (left + (left + depth).rem_euclid(2)..=right).step_by(2);
            across.map(move |across| Tile::new((depth + across) / 2, (depth - across) / 2))
        })
    }
}

//! Sets glyphs in the world grid, and puts loose ones over it, behind the terrain that should hide them.

use super::palette::mark_glyph;
use super::projection::{STRIP, Viewport, WorldPos};
use crate::cell::{
    Cell, Face, Facing, Frame, GRAIN, LooseCell, Paint, Pixel, Rgb, Script, Slope, Transform,
};
use crate::game::{Direction, Mark, Tile};

/// The least opacity that is drawn. Anything fainter cannot be seen, and would still cost a quad.
const FAINTEST: f32 = 0.05;
/// A loose glyph is drawn if it is within this many rows of the frame.
const MARGIN_ROWS: i32 = 3;
/// Terrain hides only what it is this much nearer than, as a sum of tiles east and south.
const CLEARANCE: f32 = 0.9;

/// A glyph that needs no light, to be set in the grid.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub glyph: char,
    pub ink: Rgb,
    /// How far the ink stands out from the cell's paper, from 0 to 1.
    pub strength: f32,
    pub glow: u8,
}

impl Stamp {
    pub fn new(glyph: char, ink: Rgb) -> Self {
        Self {
            glyph,
            ink,
            strength: 1.0,
            glow: 0,
        }
    }

    /// Sets the glyph, and darkens the paper under a light ink so that it stands out from the prose.
    pub fn apply(self, cell: &mut Cell) {
        if self.ink.is_lighter_than(cell.paper) {
            cell.paper = cell.paper.scaled(1.0 - 0.45 * self.strength);
        }
        self.set(cell);
    }

    /// Sets the glyph in place of the cell's own. An edge that crosses the cell gives way to it.
    fn set(self, cell: &mut Cell) {
        let radiance = f32::from(cell.paper_radiance);
        cell.glyph = self.glyph;
        cell.ink = cell.paper.mixed(self.ink, self.strength);
        cell.ink_radiance = (radiance + (255.0 - radiance) * self.strength) as u8;
        cell.glow = (f32::from(self.glow) * self.strength) as u8;
        cell.surface.cut = None;
        cell.surface.script = Script::Plain;
    }
}

/// Lays a colour that needs no light over a share of a cell's paper.
pub fn wash(cell: &mut Cell, colour: Rgb, share: f32) {
    let radiance = f32::from(cell.paper_radiance);
    cell.paper = cell.paper.mixed(colour, share);
    cell.paper_radiance = (radiance + (255.0 - radiance) * share) as u8;
}

pub struct Brush<'a> {
    pub frame: &'a mut Frame,
    pub viewport: Viewport,
    /// On a pale floor, light would not show, so what shines is drawn as ink.
    pub is_floor_pale: bool,
}

impl Brush<'_> {
    /// A transform that stands upright at a point, with a row for its unit.
    pub fn rows_at(&self, at: WorldPos) -> Transform {
        Transform::upright(self.viewport.pixel(at), self.viewport.row_height())
    }

    /// A transform that lies on the floor, with east across, south down, and a tile for its unit.
    pub fn tiles_at(&self, at: WorldPos) -> Transform {
        let across = STRIP as f32 / 2.0;
        self.rows_at(at).with_axes([across, 1.0], [-across, 1.0])
    }

    /// The grid's cell at a column and a row of the projected world.
    pub fn cell(&mut self, [column, row]: [i32; 2]) -> Option<&mut Cell> {
        let [left, top] = self.frame.lighting.origin;
        self.frame.world.get_mut(column - left, row - top)
    }

    /// The same cell, unless its terrain stands in front of `owner`.
    pub fn cell_before(&mut self, place: [i32; 2], owner: WorldPos) -> Option<&mut Cell> {
        self.cell(place).filter(|cell| {
            let surface = WorldPos::of_cell(place[0], place[1], cell.surface.level());
            cell.surface.facing == Facing::Away || surface.depth() < owner.depth() + CLEARANCE
        })
    }

    /// Whether terrain stands between the viewer and something at `owner` that is drawn at `pixel`.
    pub fn hides(&mut self, pixel: Pixel, owner: WorldPos) -> bool {
        let place = self.viewport.cell_at(pixel);
        self.cell(place).is_some() && self.cell_before(place, owner).is_none()
    }

    /// Sets a glyph in the grid, unless terrain hides it or a warning is written there.
    pub fn stamp(&mut self, at: WorldPos, stamp: Stamp) {
        let ink = self.shining(stamp.ink);
        if stamp.strength > FAINTEST
            && let Some(cell) = self.cell_before(at.cell(), at)
            && cell.surface.script != Script::Warning
        {
            Stamp { ink, ..stamp }.apply(cell);
        }
    }

    /// Puts a loose glyph over all terrain.
    pub fn put(&mut self, cell: LooseCell) {
        if cell.glyph != ' '
            && cell.paint.opacity > FAINTEST
            && self.viewport.shows(cell.place.pixel(), MARGIN_ROWS)
        {
            self.frame.loose.push(cell);
        }
    }

    /// Puts a loose glyph that belongs to something at `owner`, unless terrain hides it.
    pub fn put_behind_terrain(&mut self, owner: WorldPos, cell: LooseCell) {
        if !self.hides(cell.place.pixel(), owner) {
            self.put(cell);
        }
    }

    /// Puts a loose, upright glyph in the grid's typeface, unless terrain hides it.
    pub fn glyph(&mut self, at: WorldPos, glyph: char, paint: Paint) {
        let cell = LooseCell::new(glyph, Face::Text, self.rows_at(at), paint);
        self.put_behind_terrain(at, cell);
    }

    /// The ink that something shining needs in order to show: a dark one, if the floor is pale.
    pub fn shining(&self, ink: Rgb) -> Rgb {
        if self.is_floor_pale {
            ink.purer().purer().scaled(0.55)
        } else {
            ink
        }
    }

    /// Puts a solid mark in a square of this many rows.
    pub fn mark(&mut self, at: WorldPos, mark: Mark, rows: f32, opacity: f32) {
        let cell = mark_glyph(mark, self.rows_at(at).scaled(rows));
        self.put(LooseCell {
            paint: cell.paint.faded(opacity),
            ..cell
        });
    }

    /// Rules a line in the grid along each side of a tile whose neighbour `is_edge` picks. It goes over a warning.
    /// A line that glows fills its cells, and so is a broad band.
    /// `middle` is the middle of the tile's floor.
    pub fn outline(&mut self, middle: WorldPos, line: Stamp, is_edge: impl Fn(Tile) -> bool) {
        let tile = middle.tile();
        let [x, y] = [GRAIN * tile.x, GRAIN * tile.y];
        let lift = 2 * (GRAIN as f32 * middle.z).round() as i32;
        // Each side, with the corner that it starts from and the way that it runs, in cubes.
        let sides = [
            (Direction::North, [0, 0], [1, 0]),
            (Direction::East, [GRAIN, 0], [0, 1]),
            (Direction::South, [0, GRAIN], [1, 0]),
            (Direction::West, [0, 0], [0, 1]),
        ];
        for (side, corner, way) in sides {
            if !is_edge(tile + side) {
                continue;
            }
            for along in 0..GRAIN {
                let east = x + corner[0] + along * way[0];
                let south = y + corner[1] + along * way[1];
                let column = east - south - way[1];
                let quarter = east + south;
                let glyph = Slope::crossing(column, quarter - lift).line();
                if let Some(cell) = self.cell_before(
                    [column, (quarter - lift) >> 2],
                    middle + WorldPos::new(0.5, 0.5, 0.0),
                ) {
                    Stamp { glyph, ..line }.set(cell);
                    if line.glow > 0 {
                        wash(cell, line.ink.purer().scaled(0.7), 1.0);
                    }
                }
            }
        }
    }

    /// The loose line along one side of the tile whose floor has this middle.
    pub fn edge(&self, middle: WorldPos, side: Direction, paint: Paint) -> LooseCell {
        let middle = self.rows_at(middle + WorldPos::from(side.vector()) * 0.5);
        let across = STRIP as f32 / 2.0;
        let down = if matches!(side, Direction::East | Direction::West) {
            -1.0
        } else {
            1.0
        };
        let place = middle.with_axes([across, down], [-down, across]);
        LooseCell::new(LooseCell::RULE, Face::Mono, place, paint).unprinted()
    }
}

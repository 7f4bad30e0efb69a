//! Puts loose glyphs and halos into a frame, behind the terrain that should hide them.

use super::lattice::Lattice;
use super::light::Lightmap;
use super::palette::mark_glyph;
use super::projection::{STRIP, Viewport, WorldPos};
use crate::cell::{Face, Frame, Halo, HaloKind, LooseCell, Paint, Pixel, Rgb, Transform};
use crate::game::{Direction, Mark, Tile};

/// The least opacity that is drawn. Anything fainter cannot be seen, and would still cost a quad.
const FAINTEST: f32 = 0.05;
/// A loose glyph is drawn if it is within this many rows of the frame.
const MARGIN_ROWS: i32 = 3;

pub struct Brush<'a> {
    pub frame: &'a mut Frame,
    pub viewport: Viewport,
    pub lattice: &'a Lattice,
    pub lightmap: &'a Lightmap,
    /// On a pale floor, light would not show, so what shines is drawn as ink.
    pub is_floor_pale: bool,
}

impl Brush<'_> {
    /// A transform that stands upright at a point, with a row for its unit.
    pub fn rows_at(&self, at: WorldPos) -> Transform {
        Transform::upright(self.viewport.pixel(at), self.viewport.cell.height() as f32)
    }

    /// A transform that lies on the floor, with east across, south down, and a tile for its unit.
    pub fn tiles_at(&self, at: WorldPos) -> Transform {
        let across = STRIP as f32 / 2.0;
        self.rows_at(at).with_axes([across, 1.0], [-across, 1.0])
    }

    /// Puts a glyph over all terrain.
    pub fn put(&mut self, cell: LooseCell) {
        if cell.glyph != ' '
            && cell.paint.opacity > FAINTEST
            && self.viewport.shows(cell.place.pixel(), MARGIN_ROWS)
        {
            self.frame.loose.push(cell);
        }
    }

    /// Puts a glyph that belongs to something at `owner`, unless terrain hides it.
    pub fn put_behind_terrain(&mut self, owner: WorldPos, cell: LooseCell) {
        if !self.lattice.hides(cell.place.pixel(), owner) {
            self.put(cell);
        }
    }

    /// Puts an upright glyph in the grid's typeface, unless terrain hides it.
    pub fn glyph(&mut self, at: WorldPos, glyph: char, paint: Paint) {
        let cell = LooseCell::new(glyph, Face::Text, self.rows_at(at), paint);
        self.put_behind_terrain(at, cell);
    }

    /// Puts a glyph as [`Self::glyph`] does, for something that shines.
    pub fn spark(&mut self, at: WorldPos, glyph: char, paint: Paint) {
        self.glyph(at, glyph, self.shining(self.viewport.pixel(at), paint));
    }

    /// The paint that something shining needs in order to show at a pixel: dark ink, if the floor there is pale.
    pub fn shining(&self, pixel: Pixel, paint: Paint) -> Paint {
        if self.is_floor_pale && !self.lattice.shows_void(pixel) {
            Paint {
                glow: 0,
                ..paint.recoloured(|ink| ink.purer().purer().scaled(0.55))
            }
        } else {
            paint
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

    /// Puts a ball of light in the air. `radius` is in columns.
    pub fn glow(&mut self, at: WorldPos, colour: Rgb, radius: f32, strength: f32) {
        self.halo(at, HaloKind::Glow(colour), [radius; 2], strength);
    }

    /// Puts a circle of light or shadow on the floor. `radius` is in tiles.
    pub fn floor_halo(&mut self, at: WorldPos, kind: HaloKind, radius: f32, strength: f32) {
        let columns = radius * STRIP as f32 * std::f32::consts::SQRT_2;
        self.halo(at, kind, [columns, columns / 2.0], strength);
    }

    fn halo(&mut self, at: WorldPos, kind: HaloKind, columns: [f32; 2], strength: f32) {
        let centre = self.viewport.pixel(at);
        // What is wider than a pillar shows on both sides of it.
        let is_hidden = columns[0] < 1.5 * STRIP as f32 && self.lattice.hides(centre, at);
        let is_in_view = self.viewport.shows(centre, columns[0] as i32 / 2);
        if strength > FAINTEST && is_in_view && !is_hidden {
            let radii = columns.map(|columns| (columns * self.viewport.cell.width() as f32) as i32);
            let kind = if self.is_floor_pale {
                kind.on_paper()
            } else {
                kind
            };
            self.frame.halos.push(Halo {
                centre,
                radii,
                kind,
                strength: strength.min(1.0),
            });
        }
    }

    /// Puts a line along each side of a tile whose neighbour `is_edge` picks, unless terrain hides it.
    pub fn edges(&mut self, tile: Tile, paint: Paint, is_edge: impl Fn(Tile) -> bool) {
        for side in Direction::CARDINAL {
            if is_edge(tile + side) {
                self.put_behind_terrain(tile.into(), self.edge(tile, side, paint));
            }
        }
    }

    /// The line along one side of a tile.
    pub fn edge(&self, tile: Tile, side: Direction, paint: Paint) -> LooseCell {
        let middle = self.rows_at(WorldPos::from(tile) + WorldPos::from(side.vector()) * 0.5);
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

//! Puts loose glyphs and auras into a frame, behind the terrain that should hide them.

use super::palette::SHADOW;
use super::projection::{Lens, STRIP, Spot};
use super::terrain::Lattice;
use crate::cell::{Aura, AuraKind, CellSize, Frame, Halo, LooseCell, Pixel, Rgb, Slope, TypeSize};
use crate::game::{Direction, Tile};

/// Anything fainter cannot be seen, and would still cost a quad.
const FAINTEST: f32 = 0.05;

/// How a glyph is drawn.
#[derive(Clone, Copy)]
pub struct Paint {
    pub ink: Rgb,
    pub opacity: f32,
    pub glow: u8,
    pub halo: Halo,
}

impl Paint {
    pub fn plain(ink: Rgb) -> Self {
        Self { ink, opacity: 1.0, glow: 0, halo: Halo::None }
    }

    pub fn rimmed(ink: Rgb) -> Self {
        Self { halo: Halo::Rim(SHADOW), ..Self::plain(ink) }
    }

    pub fn shining(ink: Rgb, glow: u8) -> Self {
        Self { glow, halo: Halo::Shine, ..Self::plain(ink) }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }
}

pub struct Brush<'a> {
    pub frame: &'a mut Frame,
    pub lens: Lens,
    pub size: TypeSize,
    pub lattice: &'a Lattice,
    /// On a pale floor, light would not show, so what shines is drawn as ink.
    pub is_floor_pale: bool,
}

impl Brush<'_> {
    pub fn sized(&mut self, size: TypeSize) -> Brush<'_> {
        Brush { frame: self.frame, size, ..*self }
    }

    pub fn cell(&self) -> CellSize {
        self.frame.cell(self.size)
    }

    /// An offset on screen, in its own cells.
    pub fn upright(&self, columns: f32, rows_up: f32) -> Spot {
        Spot::upright(columns, rows_up) * (self.cell().width() as f32 / self.lens.cell.width() as f32)
    }

    /// Centred on a pixel, above all terrain.
    pub fn dab(&mut self, [x, y]: Pixel, glyph: char, Paint { ink, opacity, glow, halo }: Paint) {
        if glyph != ' ' && opacity > FAINTEST && self.lens.shows([x, y], 1) {
            let corner = [x - self.cell().width() / 2, y - self.cell().height() / 2];
            let (ink, halo) = if halo == Halo::Shine && self.is_floor_pale && !self.lattice.shows_void([x, y])
            {
                (ink.purer().purer().scaled(0.62), Halo::None)
            } else {
                (ink, halo)
            };
            self.frame.loose.push(LooseCell {
                corner,
                glyph,
                size: self.size,
                ink,
                opacity: (opacity * 255.0) as u8,
                glow,
                halo,
            });
        }
    }

    /// A ball of light in the air. `radius` is in columns.
    pub fn glow(&mut self, at: Spot, colour: Rgb, radius: f32, strength: f32) {
        self.aura(at, AuraKind::Glow(colour), [radius; 2], strength);
    }

    /// A circle on the floor. `radius` is in tiles.
    pub fn pool(&mut self, at: Spot, kind: AuraKind, radius: f32, strength: f32) {
        let columns = radius * STRIP as f32 * std::f32::consts::SQRT_2;
        self.aura(at, kind, [columns, columns / 2.0], strength);
    }

    fn aura(&mut self, at: Spot, kind: AuraKind, columns: [f32; 2], strength: f32) {
        let centre = self.lens.pixel(at);
        // What is wider than a pillar shows on both sides of it.
        let is_hidden = columns[0] < 1.5 * STRIP as f32 && self.lattice.hides(centre, at);
        if strength > FAINTEST && self.lens.shows(centre, columns[0] as i32 / 2) && !is_hidden {
            let radii = columns.map(|columns| (columns * self.lens.cell.width() as f32) as i32);
            let kind = if self.is_floor_pale { kind.purer() } else { kind };
            self.frame.auras.push(Aura { centre, radii, kind, strength: strength.min(1.0) });
        }
    }

    /// Left out if terrain hides it.
    pub fn glyph(&mut self, at: Spot, glyph: char, paint: Paint) {
        let pixel = self.lens.pixel(at);
        if !self.lattice.hides(pixel, at) {
            self.dab(pixel, glyph, paint);
        }
    }

    /// A thin line along the sides of a tile whose neighbours `is_edge` picks.
    pub fn edges(&mut self, tile: Tile, paint: Paint, can_hide: bool, is_edge: impl Fn(Tile) -> bool) {
        let sides = [
            (Direction::West, -STRIP, -1),
            (Direction::North, 0, -1),
            (Direction::South, -STRIP, 0),
            (Direction::East, 0, 0),
        ];
        let ([x, y], cell) = (self.lens.pixel(tile.into()), self.lens.cell);
        for (side, left, top) in sides.into_iter().filter(|&(side, ..)| is_edge(tile + side)) {
            for step in 0..STRIP {
                let slope =
                    Slope { step: step as u8, rises: matches!(side, Direction::West | Direction::East) };
                let pixel = [
                    x + (left + step) * cell.width() + cell.width() / 2,
                    y + top * cell.height() + cell.height() / 2,
                ];
                if !(can_hide && self.lattice.hides(pixel, tile.into())) {
                    self.sized(TypeSize::Full).dab(pixel, slope.line(), paint);
                }
            }
        }
    }

    pub fn text(&mut self, at: Spot, text: &str, paint: Paint) {
        self.spell(at, text, paint, true);
    }

    pub fn text_on_top(&mut self, at: Spot, text: &str, paint: Paint) {
        self.spell(at, text, paint, false);
    }

    fn spell(&mut self, at: Spot, text: &str, paint: Paint, can_hide: bool) {
        let ([x, y], width) = (self.lens.pixel(at), self.cell().width());
        let left = x - (text.chars().count() as i32 - 1) * width / 2;
        for (index, glyph) in (0..).zip(text.chars()) {
            let pixel = [left + index * width, y];
            if !(can_hide && self.lattice.hides(pixel, at)) {
                self.dab(pixel, glyph, paint);
            }
        }
    }
}

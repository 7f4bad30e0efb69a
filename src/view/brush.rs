//! Puts loose glyphs and figures into a frame, behind the terrain that should hide them.

use super::lattice::Lattice;
use super::light::Light;
use super::noise::Grain;
use super::palette::{GOLD, SHADOW};
use super::projection::{FIGURE_SCALE, Lens, STRIP, Spot};
use super::sprites::{Pose, Sprite, Stroke};
use crate::cell::{
    Aura, AuraKind, Body, CellSize, Coat, Frame, Halo, LooseCell, Pixel, Rgb, Slope, TypeSize,
};
use crate::game::{Direction, Tile};

/// Anything fainter cannot be seen, and would still cost a quad.
const FAINTEST: f32 = 0.05;
/// A figure that is less scattered than this has begun to take on a body.
const FORMED: f32 = 0.4;
/// What is left of a body that terrain wholly hides.
const HIDDEN_OPACITY: f32 = 0.4;
const SILHOUETTE: Rgb = Rgb::hex(0xaab4dc);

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

/// A sprite as it stands in one picture.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub sprite: &'a Sprite,
    pub feet: Spot,
    pub pose: Pose,
    pub beat: usize,
    pub faces_left: bool,
    /// Falls on every stroke that does not glow.
    pub light: Light,
    /// A colour, and how much of it.
    pub tint: (Rgb, f32),
    /// With none it has no body, and is only its glyphs.
    pub coat: Option<Coat>,
    pub opacity: f32,
    /// The opacity of its body alone.
    pub solidity: f32,
    /// Its strokes give way around this pixel.
    pub clearing: Option<Pixel>,
    /// Whether terrain in front of it makes it a silhouette.
    pub can_hide: bool,
    /// Of the strokes that glow.
    pub glow: u8,
    /// From 0, for whole, to 1, for a cloud of letters.
    pub scatter: f32,
    /// The share of its strokes that have burnt through into letters, and a number that chooses them.
    pub fray: (f32, i32),
}

impl<'a> Figure<'a> {
    pub fn new(sprite: &'a Sprite, feet: Spot, beat: usize) -> Self {
        let (light, tint) = (Light::FULL, (Rgb::BLACK, 0.0));
        Self {
            sprite,
            feet,
            pose: Pose::Idle,
            beat,
            faces_left: false,
            light,
            tint,
            coat: Some(Coat { fill: SHADOW.mixed(sprite.ink, 0.34), rim: SHADOW, highlight: None }),
            opacity: 1.0,
            solidity: 1.0,
            can_hide: true,
            clearing: None,
            glow: 50,
            scatter: 0.0,
            fray: (0.0, 0),
        }
    }

    pub fn highlight(&mut self, colour: Rgb) {
        self.coat = self.coat.map(|coat| Coat { highlight: Some(colour), ..coat });
    }
}

/// The middle of a stroke, from the feet of its figure.
pub fn stroke_offset(sprite: &Sprite, stroke: &Stroke, faces_left: bool) -> Spot {
    let scale = if sprite.size == TypeSize::Full { 1.0 } else { FIGURE_SCALE };
    Spot::upright(stroke.column(faces_left) as f32, stroke.rise as f32 + 0.15) * scale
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

    pub fn overhead(&self, figure: &Figure<'_>, rows: f32) -> Spot {
        figure.feet + self.upright(0.0, figure.sprite.rows as f32 + rows)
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

    pub fn figure(&mut self, figure: &Figure<'_>) {
        self.sized(figure.sprite.size).set_figure(figure);
    }

    fn set_figure(&mut self, figure: &Figure<'_>) {
        let drawing = figure.sprite.frame(figure.pose, figure.beat);
        let (coat, wholeness) =
            (figure.coat.filter(|_| figure.scatter < FORMED), 1.0 - figure.scatter / FORMED);
        if let ([only], Some(coat)) = (&drawing.strokes[..], coat) {
            return self.stroke(
                figure,
                only,
                Halo::Rim(coat.highlight.map_or(coat.rim, |colour| colour.scaled(0.6))),
            );
        }
        let first = self.frame.loose.len();
        drawing.strokes.iter().for_each(|stroke| self.stroke(figure, stroke, Halo::None));
        if let Some(coat) = coat.filter(|_| self.frame.loose.len() > first) {
            let is_hidden = |stroke: &&Stroke| {
                self.hides(figure, self.place(figure, stroke.column(figure.faces_left), stroke.rise))
            };
            let hidden =
                drawing.strokes.iter().filter(is_hidden).count() as f32 / drawing.strokes.len() as f32;
            let ([x, y], cell) = (self.place(figure, 0, 0), self.cell());
            self.frame.bodies.push(Body {
                outline: drawing.outline(figure.faces_left).clone(),
                corner: [x - cell.width() / 2, y - cell.height() / 2],
                size: self.size,
                coat: Coat { fill: coat.fill.mixed(figure.sprite.ink, 0.6 * figure.tint.1), ..coat },
                opacity: (255.0
                    * wholeness
                    * figure.opacity
                    * figure.solidity
                    * (1.0 - hidden * (1.0 - HIDDEN_OPACITY))) as u8,
                strokes: first..self.frame.loose.len(),
            });
        }
    }

    fn hides(&self, figure: &Figure<'_>, pixel: Pixel) -> bool {
        figure.can_hide && self.lattice.hides(pixel, figure.feet)
    }

    /// Whole cells from one rounded pixel, so that a figure's glyphs never drift apart.
    fn place(&self, figure: &Figure<'_>, column: i32, rise: i32) -> Pixel {
        let ([x, y], cell) = (self.lens.pixel(figure.feet), self.cell());
        [x + column * cell.width(), y - rise * cell.height() - cell.height() / 6]
    }

    fn stroke(&mut self, figure: &Figure<'_>, stroke: &Stroke, halo: Halo) {
        let (column, cell) = (stroke.column(figure.faces_left), self.lens.cell);
        let mut pixel = self.place(figure, column, stroke.rise);
        let mut glyph = stroke.glyph(figure.faces_left);
        let ink = if stroke.glows { stroke.ink } else { figure.light.on(stroke.ink) };
        let glow = if stroke.glows { figure.glow } else { 0 };
        let mut paint =
            Paint { ink: ink.mixed(figure.tint.0, figure.tint.1), opacity: figure.opacity, glow, halo };
        if let Some([x, y]) = figure.clearing {
            let columns_away = ((pixel[0] - x) as f32).hypot((pixel[1] - y) as f32) / cell.width() as f32;
            paint = paint.faded((columns_away / 4.0 - 1.0).clamp(0.15, 1.0));
        }
        let burning = Grain::at(column, stroke.rise, figure.fray.1);
        if burning.share() < figure.fray.0 && !stroke.glows {
            (glyph, paint.ink, paint.halo) =
                (burning.letter().to_ascii_uppercase(), GOLD.mixed(Rgb::WHITE, 0.4), Halo::Shine);
        }
        if figure.scatter > 0.0 {
            let grain = |salt| Grain::at(column, stroke.rise, salt);
            let reach =
                figure.scatter * figure.scatter * (4 + figure.sprite.rows) as f32 * cell.width() as f32;
            let angle = grain(0).share() * std::f32::consts::TAU + 2.5 * figure.scatter;
            let distance = reach * (0.5 + grain(1).share());
            pixel = [
                pixel[0] + (angle.cos() * distance) as i32,
                pixel[1] + (angle.sin() * distance * 0.6) as i32,
            ];
            glyph = if figure.scatter > 0.2 + 0.4 * grain(2).share() { grain(3).letter() } else { glyph };
            paint = Paint { glow: 40, ..paint }.faded((2.2 * (1.0 - figure.scatter)).min(1.0));
        }
        if self.hides(figure, pixel) {
            paint = Paint::plain(SILHOUETTE.mixed(ink, 0.55)).faded(0.62 * paint.opacity);
        }
        self.dab(pixel, glyph, paint);
    }
}

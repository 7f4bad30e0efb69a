//! A sprite as it is drawn: its body, its strokes, and how it gathers, flashes and hides.

use super::sprite::{Pose, Sprite, Stroke};
use crate::cell::{Body, Coat, Halo, Pixel, Rgb, TypeSize};
use crate::view::brush::{Brush, Paint};
use crate::view::light::Light;
use crate::view::noise::NoiseHash;
use crate::view::palette::{GOLD, SHADOW};
use crate::view::projection::{FIGURE_SCALE, Spot};

/// A figure that is less scattered than this has begun to take on a body.
const FORMED: f32 = 0.4;
/// What is left of a body that terrain wholly hides.
const HIDDEN_OPACITY: f32 = 0.4;
const STROKE_GLOW: u8 = 50;
const SILHOUETTE: Rgb = Rgb::hex(0xaab4dc);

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

            clearing: None,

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

impl Brush<'_> {
    pub fn overhead(&self, figure: &Figure<'_>, rows: f32) -> Spot {
        figure.feet + self.upright(0.0, figure.sprite.rows as f32 + rows)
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
                self.lattice
                    .hides(self.place(figure, stroke.column(figure.faces_left), stroke.rise), figure.feet)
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
        let glow = if stroke.glows { STROKE_GLOW } else { 0 };
        let mut paint =
            Paint { ink: ink.mixed(figure.tint.0, figure.tint.1), opacity: figure.opacity, glow, halo };
        if let Some([x, y]) = figure.clearing {
            let columns_away = ((pixel[0] - x) as f32).hypot((pixel[1] - y) as f32) / cell.width() as f32;
            paint = paint.faded((columns_away / 4.0 - 1.0).clamp(0.15, 1.0));
        }
        let burning = NoiseHash::at(column, stroke.rise, figure.fray.1);
        if burning.share() < figure.fray.0 && !stroke.glows {
            (glyph, paint.ink) = (burning.letter().to_ascii_uppercase(), GOLD.mixed(Rgb::WHITE, 0.4));
        }
        if figure.scatter > 0.0 {
            let noise = |salt| NoiseHash::at(column, stroke.rise, salt);
            let reach =
                figure.scatter * figure.scatter * (4 + figure.sprite.rows) as f32 * cell.width() as f32;
            let angle = noise(0).share() * std::f32::consts::TAU + 2.5 * figure.scatter;
            let distance = reach * (0.5 + noise(1).share());
            pixel = [
                pixel[0] + (angle.cos() * distance) as i32,
                pixel[1] + (angle.sin() * distance * 0.6) as i32,
            ];
            glyph = if figure.scatter > 0.2 + 0.4 * noise(2).share() { noise(3).letter() } else { glyph };
            paint = Paint { glow: 40, ..paint }.faded((2.2 * (1.0 - figure.scatter)).min(1.0));
        }
        if self.lattice.hides(pixel, figure.feet) {
            paint = Paint::plain(SILHOUETTE.mixed(ink, 0.55)).faded(0.62 * paint.opacity);
        }
        self.dab(pixel, glyph, paint);
    }
}

//! Puts loose glyphs and figures into a frame, behind the terrain that should hide them.

use super::lattice::Lattice;
use super::light::Light;
use super::noise::Grain;
use super::palette::SHADOW;
use super::projection::{Lens, Spot};
use super::sprites::{Drawing, Pose, Sprite, Stroke};
use crate::cell::{Halo, LooseCell, Pixel, Rgb};

/// Anything fainter cannot be seen, and would still cost a quad.
const FAINTEST: f32 = 0.05;
const BODY_OPACITY: f32 = 0.92;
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
    pub rim: Option<Rgb>,
    /// What fills its outline.
    pub backing: Option<Rgb>,
    pub opacity: f32,
    /// Of the strokes that glow.
    pub glow: u8,
    /// From 0, for whole, to 1, for a cloud of letters.
    pub scatter: f32,
}

impl<'a> Figure<'a> {
    pub fn new(sprite: &'a Sprite, feet: Spot, beat: usize) -> Self {
        let (light, tint, rim) = (Light::FULL, (Rgb::BLACK, 0.0), Some(SHADOW));
        Self {
            sprite,
            feet,
            pose: Pose::Idle,
            beat,
            faces_left: false,
            light,
            tint,
            rim,
            backing: Some(SHADOW.mixed(sprite.ink, 0.2)),
            opacity: 1.0,
            glow: 140,
            scatter: 0.0,
        }
    }

    pub fn overhead(&self, rows: f32) -> Spot {
        self.feet + Spot::upright(0.0, self.sprite.rows as f32 + rows)
    }
}

/// The middle of a stroke, from the feet of its figure.
pub fn stroke_offset(stroke: &Stroke, faces_left: bool) -> Spot {
    Spot::upright(stroke.column(faces_left) as f32, stroke.rise as f32 + 0.15)
}

pub struct Brush<'a> {
    pub loose: &'a mut Vec<LooseCell>,
    pub lens: Lens,
    pub lattice: &'a Lattice,
    /// On a pale floor, what shines needs a dark rim to be seen.
    pub is_floor_pale: bool,
}

impl Brush<'_> {
    /// Centred on a pixel, above all terrain.
    pub fn dab(&mut self, [x, y]: Pixel, glyph: char, Paint { ink, opacity, glow, halo }: Paint) {
        if glyph != ' ' && opacity > FAINTEST && self.lens.shows([x, y], 1) {
            let corner = [x - self.lens.cell.width() / 2, y - self.lens.cell.height() / 2];
            let halo =
                if halo == Halo::Shine && self.is_floor_pale { Halo::Rim(ink.scaled(0.22)) } else { halo };
            self.loose.push(LooseCell { corner, glyph, ink, opacity: (opacity * 255.0) as u8, glow, halo });
        }
    }

    /// Left out if terrain hides it.
    pub fn glyph(&mut self, at: Spot, glyph: char, paint: Paint) {
        let pixel = self.lens.pixel(at);
        if !self.lattice.hides(pixel, at) {
            self.dab(pixel, glyph, paint);
        }
    }

    pub fn text(&mut self, at: Spot, text: &str, paint: Paint) {
        self.spell(at, text, paint, true);
    }

    pub fn text_on_top(&mut self, at: Spot, text: &str, paint: Paint) {
        self.spell(at, text, paint, false);
    }

    fn spell(&mut self, at: Spot, text: &str, paint: Paint, can_hide: bool) {
        let ([x, y], width) = (self.lens.pixel(at), self.lens.cell.width());
        let left = x - (text.chars().count() as i32 - 1) * width / 2;
        for (index, glyph) in (0..).zip(text.chars()) {
            let pixel = [left + index * width, y];
            if !(can_hide && self.lattice.hides(pixel, at)) {
                self.dab(pixel, glyph, paint);
            }
        }
    }

    pub fn figure(&mut self, figure: &Figure<'_>) {
        let Drawing { strokes, body } = figure.sprite.frame(figure.pose, figure.beat);
        let is_whole = figure.scatter == 0.0;
        let rim = figure.rim.filter(|_| is_whole);
        if let ([only], Some(rim)) = (&strokes[..], rim) {
            return self.stroke(figure, only, Halo::Rim(rim));
        }
        if let Some(rim) = rim {
            strokes
                .iter()
                .filter(|stroke| stroke.is_on_outline)
                .for_each(|stroke| self.stroke(figure, stroke, Halo::RimAlone(rim)));
        }
        for (block, backing) in
            body.iter().filter_map(|block| Some((block, figure.backing.filter(|_| is_whole)?)))
        {
            let pixel = self.place(figure, block);
            if !self.lattice.hides(pixel, figure.feet) {
                self.dab(pixel, '█', Paint::plain(backing).faded(BODY_OPACITY * figure.opacity));
            }
        }
        strokes.iter().for_each(|stroke| self.stroke(figure, stroke, Halo::None));
    }

    /// A bright line round the outside of a figure's rim. Draw the figure after it.
    pub fn outline(&mut self, figure: &Figure<'_>, ink: Rgb) {
        let out = ((self.lens.cell.width() + 1) / 5).max(1);
        for stroke in
            figure.sprite.frame(figure.pose, figure.beat).strokes.iter().filter(|stroke| stroke.is_on_outline)
        {
            let [x, y] = self.place(figure, stroke);
            if self.lattice.hides([x, y], figure.feet) {
                continue;
            }
            for [across, down] in [[-out, 0], [out, 0], [0, -out], [0, out]] {
                self.dab(
                    [x + across, y + down],
                    stroke.glyph(figure.faces_left),
                    Paint { halo: Halo::RimAlone(ink), ..Paint::plain(ink) },
                );
            }
        }
    }

    /// Whole cells from one rounded pixel, so that a figure's glyphs never drift apart.
    fn place(&self, figure: &Figure<'_>, stroke: &Stroke) -> Pixel {
        let ([x, y], cell) = (self.lens.pixel(figure.feet), self.lens.cell);
        [
            x + stroke.column(figure.faces_left) * cell.width(),
            y - stroke.rise * cell.height() - cell.height() / 6,
        ]
    }

    fn stroke(&mut self, figure: &Figure<'_>, stroke: &Stroke, halo: Halo) {
        let (column, cell, mut pixel) =
            (stroke.column(figure.faces_left), self.lens.cell, self.place(figure, stroke));
        let mut glyph = stroke.glyph(figure.faces_left);
        let ink = if stroke.glows { stroke.ink } else { figure.light.on(stroke.ink) };
        let glow = if stroke.glows && !matches!(halo, Halo::RimAlone(_)) { figure.glow } else { 0 };
        let mut paint =
            Paint { ink: ink.mixed(figure.tint.0, figure.tint.1), opacity: figure.opacity, glow, halo };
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
        if self.lattice.hides(pixel, figure.feet) {
            if matches!(halo, Halo::RimAlone(_)) {
                return;
            }
            paint = Paint::plain(SILHOUETTE.mixed(ink, 0.55)).faded(0.62 * paint.opacity);
        }
        self.dab(pixel, glyph, paint);
    }
}

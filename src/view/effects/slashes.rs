//! Draws the path of a weapon: a great bracket or dash that lies in the air, over a wake of small glyphs.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use crate::cell::{Face, LooseCell, Paint, Rgb, Transform};
use crate::game::{Area, Force, Stroke};
use crate::view::brush::{Brush, Stamp};
use crate::view::context::DrawContext;
use crate::view::projection::WorldPos;
use crate::view::rounds::stroke;
use crate::view::state::{Contact, Slash, Wave};

/// How far above the floor a slash lies, in levels.
const HEIGHT: f32 = 0.45;
/// One bracket spans at most this many radians to each side. A wider arc is made of several.
const WIDEST_BRACKET: f32 = 1.1;
/// Those span less, or a circle of them would have corners.
const LINKED_BRACKET: f32 = 0.65;
/// The distance between two of the signs along a path, in tiles.
const SIGN_SPACING: f32 = 0.55;

pub fn draw_slashes(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    for slash in context.effects.slashes.showing_at(context.time) {
        let progress = slash.progress(context.time);
        let pen = Pen {
            slash,
            middle: slash.at.raised(HEIGHT),
            progress,
            strength: (0.6 + 0.4 * context.flash_strength()) * (1.0 - progress * progress),
        };
        match slash.stroke {
            Stroke::Forehand => pen.sweep(brush, 1.0),
            Stroke::Backhand => pen.sweep(brush, -1.0),
            Stroke::Spin => pen.sweep(brush, 3.0),
            Stroke::Thrust => pen.thrust(brush),
            Stroke::Slam => pen.slam(brush),
        }
    }
    for contact in context.effects.slashes.contacts_at(context.time) {
        draw_contact(brush, contact, context);
    }
}

/// Draws a cross of light, whose arms grow long and thin.
fn draw_contact(brush: &mut Brush<'_>, contact: &Contact, context: &DrawContext<'_>) {
    let progress = contact.progress(context.time);
    let rows = if contact.force == Force::Heavy {
        5.0
    } else {
        3.2
    };
    let paint = Paint::rimmed(Rgb::WHITE).faded(0.5 + 0.5 * context.flash_strength());
    for (turn, length) in [(-0.7, 1.0), (0.75, 0.65)] {
        let size = [
            rows * length * (0.8 + 0.5 * progress),
            0.16 * rows * (1.0 - progress),
        ];
        let place = brush.rows_at(contact.at).turned(turn).stretched(size);
        brush.put(LooseCell::new('◆', Face::Mono, place, paint).unprinted());
    }
}

/// One slash, at the moment that is drawn.
struct Pen<'a> {
    slash: &'a Slash,
    middle: WorldPos,
    progress: f32,
    strength: f32,
}

impl Pen<'_> {
    /// How far the path reaches, in tiles.
    fn reach(&self) -> f32 {
        self.slash.area.radius() as f32 + 0.85
    }

    /// The radians that the area spans to each side of its aim.
    fn spread(&self) -> f32 {
        if let Area::Cone(_, degrees) = self.slash.area {
            (degrees as f32 + 15.0).to_radians().min(PI)
        } else {
            PI
        }
    }

    /// A transform in the plane of the slash, with a tile for its unit, whose x runs along `bearing`.
    fn along(&self, brush: &Brush<'_>, bearing: f32) -> Transform {
        brush.tiles_at(self.middle).turned(bearing)
    }

    /// Puts a large glyph of the path. It is solid for the hit-stop, and then breaks up into small strokes.
    fn put(&self, brush: &mut Brush<'_>, glyph: char, face: Face, place: Transform) {
        let boldness = if self.slash.force == Force::Heavy {
            0.07
        } else {
            0.0
        };
        let ink = Rgb::WHITE.mixed(self.slash.ink, (0.25 + 1.8 * self.progress).min(1.0));
        let paint = Paint {
            weight: (boldness - 0.16 * self.progress) * brush.viewport.row_height(),
            filling: (self.progress > 0.1).then_some('/'),
            ..Paint::rimmed(brush.shining(ink)).faded(self.strength)
        };
        brush.put(LooseCell::new(glyph, face, place, paint).unprinted());
    }

    /// Puts the weapon's sign at a point of the path, if it has one.
    fn put_sign(&self, brush: &mut Brush<'_>, at: WorldPos, way: WorldPos) {
        if let Some(sign) = self.slash.sign {
            let place = brush.rows_at(at).turned(way.bearing()).scaled(0.75);
            let paint = Paint::rimmed(brush.shining(self.slash.ink)).faded(self.strength);
            brush.put(LooseCell::new(sign, Face::Serif, place, paint).unprinted());
        }
    }

    /// Draws an arc, which goes on turning as it fades: clockwise if `turning` is above zero.
    fn sweep(&self, brush: &mut Brush<'_>, turning: f32) {
        let bearing = self.slash.bearing + turning * (0.7 * self.progress.sqrt() - 0.15);
        let reach = self.reach() * (1.0 + 0.12 * self.progress);
        let spread = self.spread();
        let wake = Wave::Crescent {
            colour: self.slash.ink,
            bearing: self.slash.bearing,
            spread: (1.2 * spread).min(PI),
        };
        brush.wave(self.middle, wake, reach - 0.35, self.strength);

        let brackets = if spread <= WIDEST_BRACKET {
            1.0
        } else {
            (spread / LINKED_BRACKET).ceil()
        };
        let half = spread / brackets;
        for index in 0..brackets as usize {
            let aside = (2 * index + 1) as f32 * half - spread;
            let bulge = reach * (1.0 - half.cos());
            let place = self
                .along(brush, bearing + aside)
                .shifted([reach - bulge / 2.0, 0.0])
                .stretched([3.4 * bulge, 2.2 * reach * half.sin()]);
            self.put(brush, ')', Face::Serif, place);
        }

        let signs = (spread * reach / SIGN_SPACING) as i32;
        for index in 0..=signs {
            let angle = bearing + spread * (2.0 * index as f32 / signs.max(1) as f32 - 1.0);
            let at = self.middle + WorldPos::towards(angle, reach + 0.3);
            self.put_sign(brush, at, WorldPos::towards(angle + FRAC_PI_2, 1.0));
        }
    }

    /// Draws a long point, whose tail runs up to its tip as it fades.
    fn thrust(&self, brush: &mut Brush<'_>) {
        let way = WorldPos::towards(self.slash.bearing, 1.0);
        let tip = self.reach() + 0.3 + 0.3 * self.progress;
        let tail = 0.5 + (tip - 0.8) * self.progress;
        let width = if self.slash.force == Force::Heavy {
            0.62
        } else {
            0.36
        };
        let place = self
            .along(brush, self.slash.bearing)
            .shifted([(tip + tail) / 2.0, 0.0])
            .stretched([tip - tail, width * (1.0 - 0.6 * self.progress)]);
        self.put(brush, '▶', Face::Mono, place);

        for side in [-FRAC_PI_2, FRAC_PI_2] {
            let aside = WorldPos::towards(self.slash.bearing + side, width + 0.3 * self.progress);
            self.rule(brush, self.middle + aside, way, tip - 0.4);
        }
        for index in 1..(tip / SIGN_SPACING) as i32 {
            self.put_sign(
                brush,
                self.middle + way * (0.5 + SIGN_SPACING * index as f32),
                way,
            );
        }
    }

    /// Draws rays that burst from where the weapon has struck the floor.
    fn slam(&self, brush: &mut Brush<'_>) {
        const RAYS: usize = 10;
        let is_all_round = self.spread() >= PI;
        let ahead = if is_all_round {
            0.0
        } else {
            self.reach() - 0.5
        };
        let reach = if is_all_round { self.reach() } else { 1.1 };
        let centre = self.slash.at + WorldPos::towards(self.slash.bearing, ahead);
        let inner = reach * (0.35 + 0.6 * self.progress);
        let outer = reach * (1.0 + 0.15 * self.progress);
        brush.wave(
            centre,
            Wave::Ring(self.slash.ink),
            inner + 0.3,
            self.strength,
        );

        for ray in 0..RAYS {
            let angle = self.slash.bearing + TAU * ray as f32 / RAYS as f32;
            let place = brush
                .tiles_at(centre)
                .turned(angle)
                .shifted([(inner + outer) / 2.0, 0.0])
                .stretched([outer - inner, 0.11 * reach]);
            self.put(brush, '▶', Face::Mono, place);
            let outward = WorldPos::towards(angle + PI / RAYS as f32, outer);
            self.put_sign(
                brush,
                centre + outward.raised(self.progress.sqrt() * 0.5),
                WorldPos::upright(1.0, 0.0),
            );
        }
    }

    /// Sets a straight run of cells, `length` tiles along `way`.
    fn rule(&self, brush: &mut Brush<'_>, from: WorldPos, way: WorldPos, length: f32) {
        const CELLS_IN_A_TILE: f32 = 6.0;
        let stamp = Stamp {
            strength: self.strength,
            glow: 80,
            ..Stamp::new(stroke(way), self.slash.ink)
        };
        for index in 3..(length * CELLS_IN_A_TILE) as i32 {
            brush.stamp(from + way * (index as f32 / CELLS_IN_A_TILE), stamp);
        }
    }
}

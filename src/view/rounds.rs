//! Round shapes in the world grid: rings and crescents of light, and the shadows of figures.

use std::f32::consts::{FRAC_PI_4, SQRT_2};

use super::brush::{Brush, Stamp, wash};
use super::projection::{FINENESS, WorldPos};
use super::state::Wave;
use crate::cell::{Cell, Facing, GRAIN, Script};

/// How far a figure's shadow lies from its feet, as a share of its radius. The sky is brightest in the west.
const SHADOW_SHIFT: WorldPos = WorldPos::new(0.15, -0.15, 0.0);
/// The floor is quiet out to this many times the radius of a shadow.
const QUIET: f32 = 3.3;

/// The glyph that looks most like this way on screen.
pub fn stroke(way: WorldPos) -> char {
    let eighths = (way.bearing() / FRAC_PI_4).round() as i32;
    ['=', '\\', '|', '/'][eighths.rem_euclid(4) as usize]
}

impl Brush<'_> {
    /// Visits the cells within `radius` tiles of a point, each with its offset at the point's height.
    fn each_cell_near(
        &mut self,
        middle: WorldPos,
        radius: f32,
        mut visit: impl FnMut(&mut Cell, WorldPos),
    ) {
        let [column, row] = middle.cell();
        let across = (radius * SQRT_2 * GRAIN as f32) as i32 + 1;
        let down = (radius * SQRT_2 * FINENESS) as i32 + 1;
        for row in row - down..=row + down {
            for column in column - across..=column + across {
                let offset = WorldPos::of_cell(column, row, middle.z) - middle;
                if offset.x * offset.x + offset.y * offset.y < radius * radius
                    && let Some(cell) = self.cell([column, row])
                {
                    visit(cell, offset);
                }
            }
        }
    }

    /// Writes a ring or a crescent of `radius` tiles. A warning shows through it.
    pub fn wave(&mut self, middle: WorldPos, wave: Wave, radius: f32, strength: f32) {
        let (colour, aim, spread) = match wave {
            Wave::Ring(colour) => (colour, WorldPos::ZERO, None),
            Wave::Crescent {
                colour,
                bearing,
                spread,
            } => (
                colour,
                WorldPos::towards(bearing, 1.0),
                Some(1.0 - spread.cos()),
            ),
        };
        let ink = self.shining(colour);
        let half_width = if spread.is_some() {
            0.62
        } else {
            0.3 + 0.03 * radius
        };

        self.each_cell_near(middle, radius + half_width, |cell, offset| {
            let distance = offset.length().max(0.01);
            let aside = 1.0 - (offset.x * aim.x + offset.y * aim.y) / distance;
            let thinning = spread.map_or(0.0, |spread| aside / spread);
            let nearness = 1.0 - (distance - radius).abs() / half_width - thinning;
            if nearness <= 0.0 || cell.surface.script == Script::Warning {
                return;
            }

            if nearness > 0.25 && cell.surface.cut.is_none() {
                let glyph = match stroke(WorldPos::new(-offset.y, offset.x, 0.0)) {
                    '|' if offset.column() < 0.0 => '(',
                    '|' => ')',
                    glyph => glyph,
                };
                let strength = (strength * (0.9 + nearness)).min(1.0);
                Stamp {
                    glyph,
                    ink,
                    strength,
                    glow: 80,
                }
                .apply(cell);
            }
            wash(cell, ink, 0.34 * strength * nearness);
        });
    }

    /// Lays a shadow of `radius` tiles on the floor at a figure's feet, and fades the prose round it.
    pub fn shadow(&mut self, feet: WorldPos, radius: f32, strength: f32) {
        // The quiet floor is mostly behind the feet, where the figure is drawn.
        let behind = WorldPos::new(-0.4, -0.4, 0.0) * radius;
        self.each_cell_near(feet + behind, QUIET * radius, |cell, offset| {
            let surface = cell.surface;
            if surface.facing != Facing::Up
                || surface.script == Script::Warning
                || (surface.level() - feet.z).abs() > 0.7
            {
                return;
            }
            let quiet = strength * (2.0 * (1.0 - offset.length() / (QUIET * radius))).min(1.0);
            if surface.cut.is_none() {
                cell.ink = cell.ink.mixed(cell.paper, 0.62 * quiet);
            }

            let nearness = 1.0 - (offset + behind - SHADOW_SHIFT * radius).length() / radius;
            let light = 1.0 - 0.5 * strength * (2.0 * nearness).clamp(0.0, 1.0);
            cell.paper = cell.paper.scaled(light);
            if surface.cut.is_none() {
                cell.ink = cell.ink.scaled(light);
            }
        });
    }
}

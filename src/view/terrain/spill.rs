//! The letters that pour off the edges of the floor.

use crate::cell::{Facing, GRAIN, Script};
use crate::game::{Direction, TileLook};
use crate::view::brush::{Brush, Stamp};
use crate::view::context::DrawContext;
use crate::view::noise::NoiseHash;
use crate::view::projection::WorldPos;
use crate::view::state::TileBlock;

/// The share of the columns along an edge that a stream falls from.
const SHARE: f32 = 0.26;
/// How many rows a stream falls before it is gone, at most.
const LONGEST: f32 = 20.0;
/// The letters in one run of a stream, and the gap after it.
const RUN: f32 = 10.0;
const PERIOD: f32 = 14.0;

pub fn draw_spill(brush: &mut Brush<'_>, blocks: &[TileBlock], context: &DrawContext<'_>) {
    for block in blocks {
        if !block.ground.is_walkable() || block.ground.is_water() || block.presence < 1.0 {
            continue;
        }
        for side in [Direction::South, Direction::East] {
            if context.block(block.tile + side).ground != TileLook::Void {
                continue;
            }
            let brink = block.middle() + WorldPos::from(side.vector()) * 0.5;
            let along = WorldPos::from(side.turned(2).vector());
            for cube in 0..GRAIN {
                let lip = brink + along * ((cube as f32 + 0.5) / GRAIN as f32 - 0.5);
                draw_stream(brush, lip, context);
            }
        }
    }
}

/// Lets the floor's prose fall from a point of its edge, if a stream falls there.
fn draw_stream(brush: &mut Brush<'_>, lip: WorldPos, context: &DrawContext<'_>) {
    let [column, top] = lip.cell();
    let noise = |salt| NoiseHash::at(column, lip.depth() as i32, salt);
    if noise(23).share() > SHARE {
        return;
    }
    let theme = context.theme;
    let ink = theme
        .floor
        .scaled(theme.engraving.max(1.0))
        .mixed(theme.sky, 0.45)
        .scaled(1.25);
    let length = LONGEST * (0.5 + 0.5 * noise(24).share());
    let fallen =
        (context.seconds() * (3.0 + 4.0 * noise(25).share())) as i32 + noise(26).below(1000) as i32;

    for down in 1..length as i32 {
        let place = fallen - down;
        let behind_head = (place as f32).rem_euclid(PERIOD);
        if behind_head >= RUN {
            continue;
        }
        let Some(cell) = brush.cell_before([column, top + down], lip) else {
            continue;
        };
        if cell.surface.facing != Facing::Up {
            let glyph = theme.prose[(-place).rem_euclid(theme.prose.len() as i32) as usize];
            let strength = (1.0 - (down as f32 / length).powi(2)) * (1.0 - 0.6 * behind_head / RUN);
            // As text, a stream is noise, and the wall behind it shows.
            let is_on_a_wall = cell.surface.script == Script::Hatching;
            Stamp {
                glyph,
                ink,
                strength,
                glow: 20,
            }
            .apply(cell);
            cell.surface.script = if is_on_a_wall {
                Script::Hatching
            } else {
                Script::Ornament
            };
        }
    }
}

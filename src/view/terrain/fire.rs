//! Fire, written in the grid: the flames of torches and props, and the tiles that burn.

use super::marks::TileMarks;
use super::solid::Flame;
use crate::cell::{GRAIN, Rgb, Script};
use crate::game::{PatchLook, SurfaceLook};
use crate::view::brush::{Brush, Stamp, wash};
use crate::view::context::DrawContext;
use crate::view::noise::{NoiseHash, smooth};
use crate::view::palette::FLAME;
use crate::view::projection::WorldPos;
use crate::view::state::TileBlock;

const WHITE_HEAT: Rgb = Rgb::hex(0xfff8d8);
const SMOULDER: Rgb = Rgb::hex(0xd04000);
/// How fiercely a flame burns, from 0 to 1. A blaze is wide, and would glare if it burnt as a lamp does.
const LAMP_HEAT: f32 = 1.0;
const BLAZE_HEAT: f32 = 0.7;
/// A value from 0 to 1 that drifts as `time` passes, and differently for the fire at each point.
pub fn guttering(at: WorldPos, time: f32, salt: i32) -> f32 {
    smooth(time, 7.0 * at.x + 13.0 * at.y, salt)
}

/// How bright the fire at a point is just now: about 1.
pub fn flicker(at: WorldPos, context: &DrawContext<'_>) -> f32 {
    0.84 + 0.28 * guttering(at, context.seconds() * 5.0, 20)
}

pub fn draw_fires(
    brush: &mut Brush<'_>,
    flames: &[Flame],
    blocks: &[TileBlock],
    marks: &TileMarks,
    context: &DrawContext<'_>,
) {
    for flame in flames.iter().filter(|flame| !flame.is_unseen) {
        draw_flame(brush, flame, LAMP_HEAT, marks, context);
    }

    for block in blocks {
        let paint = &context.art.legend.surfaces[block.surface];
        if paint.look == SurfaceLook::Flame {
            draw_blaze(brush, block, Rgb(paint.colour), marks, context);
        }
    }
    let patches = context.state.patches.iter();
    for fire in patches.filter(|patch| patch.look == PatchLook::Fire) {
        let strength = (6.0 * (1.0 - fire.life.progress())).min(1.0);
        let at = context.on_floor(fire.tile);
        draw_flame(
            brush,
            &Flame {
                at,
                size: 1,
                colour: FLAME,
                strength,
                is_unseen: false,
            },
            BLAZE_HEAT,
            marks,
            context,
        );
    }
}

/// Draws the flames of a burning tile. They die down on a floor, so that its prose is seen to burn, and climb what stands.
fn draw_blaze(
    brush: &mut Brush<'_>,
    block: &TileBlock,
    colour: Rgb,
    marks: &TileMarks,
    context: &DrawContext<'_>,
) {
    /// A flame on the floor is at its tallest for this many ticks.
    const FLARING_TICKS: f32 = 80.0;
    let noise = |salt| NoiseHash::at(block.tile.x, block.tile.y, salt);
    let foot = WorldPos::from(block.tile).raised(block.floor as f32 / GRAIN as f32);
    let mut draw = |at, size| {
        draw_flame(
            brush,
            &Flame {
                at,
                size,
                colour,
                strength: block.presence,
                is_unseen: false,
            },
            BLAZE_HEAT,
            marks,
            context,
        );
    };
    if block.ground.is_solid() {
        let front = foot + WorldPos::new(0.5, 0.5, 0.0);
        let height = ((block.top - block.floor) as f32 / GRAIN as f32).max(1.2);
        draw(front.raised(0.5 * height * noise(34).share()), 1);
        draw(front.raised(height * (0.7 + 0.3 * noise(35).share())), 2);
    } else {
        let at = foot + WorldPos::new(noise(34).signed(), noise(35).signed(), 0.0) * 0.3;
        draw(
            at,
            i32::from(block.surface_age < FLARING_TICKS || noise(36).share() < 0.25),
        );
    }
}

/// A flame is a bulb of glyphs that narrows to a tip. It sways more the higher it goes, and its heat runs upwards.
fn draw_flame(
    brush: &mut Brush<'_>,
    flame: &Flame,
    fierceness: f32,
    marks: &TileMarks,
    context: &DrawContext<'_>,
) {
    let &Flame {
        at,
        size,
        colour,
        strength,
        ..
    } = flame;
    if !context.shows(at, 2 * size) {
        return;
    }
    let seconds = context.seconds();

    let rows = (1.4 + 1.5 * size as f32) * flicker(at, context);
    let [middle, foot] = at.cell();

    for up in 0..=rows as i32 {
        let height = up as f32 / rows;
        let sway =
            (guttering(at, seconds * 2.6 - 1.5 * height, 21) - 0.5) * height * (1 + size) as f32;
        let half_width =
            (size as f32 + 0.6) * (1.0 - height * height) * (0.75 + height).min(1.0) + 0.3;
        for aside in -size - 1..=size + 1 {
            let outward = (aside as f32 - sway) / half_width;
            if outward.abs() >= 1.0 {
                continue;
            }
            let lick = NoiseHash::at(middle + aside, up - (seconds * 9.0) as i32, 22);
            let heat = ((1.0 - outward.abs()) * (1.15 - 0.75 * height) + 0.12 * lick.signed())
                .clamp(0.0, 1.0);
            let glyph = match heat {
                _ if half_width < 1.0 => lick.ascii("^'!^"),
                _ if (outward.abs() * half_width + 1.0) >= half_width => {
                    if outward < 0.0 {
                        '('
                    } else {
                        ')'
                    }
                }
                0.55.. => lick.ascii("@&W@8"),
                _ => lick.ascii("%$&S*"),
            };

            let Some(cell) = brush.cell_before([middle + aside, foot - up], at) else {
                continue;
            };
            // No flame hides a warning, and the floor under a fire stays marked as a danger.
            let script = cell.surface.script;
            let floor = WorldPos::of_cell(middle + aside, foot - up, cell.surface.level()).tile();
            if script == Script::Warning && marks.at(floor).is_warning() {
                continue;
            }
            let stamp = Stamp {
                glyph,
                ink: colour.mixed(WHITE_HEAT, fierceness * (0.55 + 0.45 * heat)),
                strength,
                glow: (130.0 * fierceness * fierceness) as u8,
            };
            stamp.apply(cell);
            // A dim orange reads as brown, so a gentler flame is redder at its edge, and no darker.
            let gentleness = 1.0 - fierceness;
            let body = colour.mixed(SMOULDER, (3.0 * gentleness * (1.0 - heat)).min(1.0));
            wash(
                cell,
                body.scaled((0.4 + 0.55 * heat + gentleness).min(1.0)),
                strength,
            );
            if script == Script::Warning {
                cell.surface.script = script;
            }
        }
    }
}

//! Draws the Flood's swarm. There are thousands, so each is a few cells of the grid, and no figure.

use crate::cell::{Rgb, Script};
use crate::game::{Bulk, RenderState, Role, SeenMonster};
use crate::view::brush::{Brush, Stamp, wash};
use crate::view::context::DrawContext;
use crate::view::noise::NoiseHash;
use crate::view::palette::DANGER;
use crate::view::projection::WorldPos;

/// How far from the middle of its place a swarmer keeps, in tiles, or a swarm would stand in ranks.
const STRAY: f32 = 0.36;
/// The glyphs on either side of a swarmer's letter, which take turns as it scurries.
const LEGS: [[char; 2]; 2] = [['(', ')'], ['>', '<']];
const STRIDES_IN_A_SECOND: f32 = 5.0;

pub fn is_in_the_swarm(monster: &SeenMonster, state: &RenderState) -> bool {
    monster.bulk == Bulk::Swarmer
        && monster.role == Role::Foe
        && state.run.mode.rules().is_one_long_fight
}

pub fn draw_swarmer(
    brush: &mut Brush<'_>,
    monster: &SeenMonster,
    feet: WorldPos,
    context: &DrawContext<'_>,
) {
    let noise = |salt| NoiseHash::at(monster.id as i32, 0, salt);
    let at = feet + WorldPos::new(noise(70).signed(), noise(71).signed(), 0.0) * STRAY;
    let figure = context.art.worn_by(monster);
    let letter = monster.letter.unwrap_or(figure.letter());

    let colour = if monster.body.is_winding_up() {
        DANGER
    } else {
        figure.ink
    };
    let flash = (1.0 - monster.body.flash.progress()) * context.flash_strength();
    let colour = colour.mixed(Rgb::WHITE, flash);
    let formed = monster.gathering.progress();
    let stride = (context.seconds() * STRIDES_IN_A_SECOND + 2.0 * noise(72).share()) as usize;
    let [left, right] = LEGS[stride % LEGS.len()];

    let [column, row] = at.cell();
    for (aside, glyph) in [(-1, left), (0, letter), (1, right)] {
        let Some(cell) = brush.cell_before([column + aside, row], at) else {
            continue;
        };
        if aside == 0 {
            // The body is dark type on its own colour, which no floor is.
            wash(cell, colour, formed);
            Stamp::new(glyph, Rgb::BLACK).apply(cell);
        } else if cell.surface.script != Script::Warning {
            wash(cell, colour.scaled(0.25), formed);
            Stamp {
                strength: formed,
                ..Stamp::new(glyph, colour)
            }
            .apply(cell);
        }
    }
}

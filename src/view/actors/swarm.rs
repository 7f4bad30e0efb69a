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
/// The glyphs under a swarmer's body, which take turns as it scurries.
const LEGS: [[char; 3]; 2] = [['/', '|', '\\'], ['|', '\\', '|']];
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
    let legs = LEGS[stride % LEGS.len()];

    let [column, row] = at.cell();
    for (aside, (body, leg)) in (-1..).zip(['(', letter, ')'].into_iter().zip(legs)) {
        // The body is dark type on its own colour, which no floor is.
        if let Some(cell) = brush.cell_before([column + aside, row - 1], at) {
            Stamp::new(body, Rgb::BLACK).apply(cell);
            wash(
                cell,
                colour.scaled(if aside == 0 { 1.0 } else { 0.8 }),
                formed,
            );
        }
        if let Some(cell) = brush.cell_before([column + aside, row], at)
            && cell.surface.script != Script::Warning
        {
            Stamp {
                strength: formed,
                ..Stamp::new(leg, colour)
            }
            .apply(cell);
        }
    }
}

//! Draws what a monster is about to make use of: its tie to an ally, and the hero's footsteps.

use crate::cell::{Face, LooseCell, Paint};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::projection::WorldPos;

/// The most ties that are drawn. More would only be a tangle.
const MAX_THREADS: usize = 12;
const BEADS_FOR_A_TILE: f32 = 2.5;

pub fn draw_threads(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let tied = context
        .state
        .monsters
        .iter()
        .filter_map(|monster| Some((monster, monster.tie?)));
    for (monster, ally) in tied.take(MAX_THREADS) {
        let paint = Paint::rimmed(context.art.worn_by(monster).ink);
        let from = context.place_of(&monster.body);
        draw_tie(brush, from, context.on_floor(ally), paint, context);
    }

    for &tile in &context.state.footsteps {
        let place = brush.tiles_at(context.on_floor(tile)).scaled(0.42);
        let paint = Paint::plain(context.theme.thread).faded(0.6);
        brush.put(LooseCell::new('@', Face::Serif, place, paint).unprinted());
    }
}

fn draw_tie(
    brush: &mut Brush<'_>,
    from: WorldPos,
    to: WorldPos,
    paint: Paint,
    context: &DrawContext<'_>,
) {
    let beads = ((to - from).length() * BEADS_FOR_A_TILE) as i32;
    for bead in 1..beads {
        let along = bead as f32 / beads as f32;
        let quiver = 0.25 * along * (1.0 - along) * (context.time * 0.3 + 9.0 * along).sin();
        let place = brush
            .rows_at(from.mixed(to, along).raised(0.4 + quiver))
            .turned((to - from).bearing())
            .scaled(0.45);
        brush.put(LooseCell::new('~', Face::Serif, place, paint).unprinted());
    }
}

//! What a monster is about to make use of: its tie to an ally, and the hero's footsteps.

use crate::cell::{Face, LooseCell, Paint};
use crate::game::{Anchor, Monster};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::projection::WorldPos;

/// More would only be a tangle.
const MAX_THREADS: usize = 12;
const BEADS_FOR_A_TILE: f32 = 2.5;

pub fn draw_threads(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let world = context.world;
    let awake = world.objects.monsters.values().filter(|monster| monster.has_woken);
    let anchors = |monster: &Monster| {
        let phase = monster.phase;
        world.content[monster.kind].moves.iter().filter(move |it| it.phases.contains(&phase)).map(|it| it.at)
    };
    let mut remembered = None;
    let mut threads = 0..MAX_THREADS;
    for monster in awake {
        let ink = context.figure_of(monster).ink;
        let spans = anchors(monster)
            .filter_map(|at| if let Anchor::Footsteps(span) = at { Some(span[1]) } else { None });
        remembered = remembered.max(spans.max());
        if let Some(ally) = monster.blackboard.ally.filter(|_| anchors(monster).any(|at| at == Anchor::Link))
            && threads.next().is_some()
        {
            draw_tie(brush, [context.place_of(&monster.mover), ally.into()], Paint::rimmed(ink), context);
        }
    }
    for tile in remembered.map_or(&[][..], |oldest| world.hero().footsteps.between([0, oldest])) {
        let print = brush.tiles_at((*tile).into()).scaled(0.42);
        brush.put(
            LooseCell::new('@', Face::Serif, print, Paint::plain(context.theme.thread).faded(0.6))
                .unprinted(),
        );
    }
}

fn draw_tie(brush: &mut Brush<'_>, [from, to]: [WorldPos; 2], paint: Paint, context: &DrawContext<'_>) {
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

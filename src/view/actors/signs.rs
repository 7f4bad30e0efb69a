//! Draws what is shown round a figure: its health, and a glyph for each thing that ails or strengthens it.

use crate::cell::{Face, LooseCell, Paint, Rgb, Transform};
use crate::game::{Mark, Role, SeenBody, SeenMonster};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::{DANGER, GOLD, HEALTH, MAGIC, OPAQUE, mark_colour};
use crate::view::projection::WorldPos;
use crate::view::standing::Standing;

pub fn draw_signs(
    brush: &mut Brush<'_>,
    monster: &SeenMonster,
    standing: &Standing<'_>,
    context: &DrawContext<'_>,
) {
    let health = monster.body.health;
    let is_a_companion = monster.role == Role::Companion;
    if health.missing() > 0 && (monster.role.is_minion() || is_a_companion) {
        let under_feet = standing.feet + WorldPos::upright(0.0, -0.3);
        let ink = if is_a_companion { GOLD } else { HEALTH };
        draw_health(
            brush,
            under_feet,
            health.now as f32 / health.max as f32,
            ink,
        );
    }

    if let Some(accent) = monster.accent {
        let head = standing
            .pose
            .place(brush.rows_at(standing.feet).scaled(standing.scale))
            .shifted([0.1, -standing.figure.extent[1] - 0.65]);
        let paint = Paint {
            weight: 0.6,

            ..Paint::plain(mark_colour(accent.mark)).edged(Paint::OUTLINE, 0.1 * head.size())
        };
        brush.put(LooseCell::new(
            accent.glyph,
            Face::Serif,
            head.scaled(1.05),
            paint,
        ));
    }

    if monster.has_footnote {
        const ROWS: f32 = 1.0;
        let beside_head = standing.overhead(0.1) + WorldPos::upright(2.2, 0.0);
        brush.mark(beside_head, Mark::Footnote, ROWS, OPAQUE);
    }

    if monster.is_stunned || (monster.is_staggered && monster.role == Role::Boss) {
        for turn in [0.0, 2.1, 4.2] {
            let at = standing.overhead(0.2) + WorldPos::towards(context.time * 0.1 + turn, 0.35);
            brush.glyph(at, '✶', Paint::rimmed(mark_colour(Mark::Stun)));
        }
    }
}

/// Draws a `!` over a monster that is winding up, so that this is not told by colour alone. One that a
/// plain hit would not stop has two.
pub fn draw_alarm(brush: &mut Brush<'_>, standing: &Standing<'_>, is_unflinching: bool) {
    let place = standing
        .pose
        .place(brush.rows_at(standing.overhead(0.0)))
        .shifted([-0.9, -0.6])
        .turned(-0.25)
        .scaled(1.25);
    let paint = Paint {
        weight: 0.5,
        ..Paint::plain(Rgb::WHITE).edged(DANGER.scaled(0.7), 0.11 * place.size())
    };
    brush.put(LooseCell::new('!', Face::Mono, place, paint));
    if is_unflinching {
        brush.put(LooseCell::new(
            '!',
            Face::Mono,
            place.shifted([0.5, 0.0]),
            paint,
        ));
    }
}

/// Draws health as a thin rule under the feet, where it is never taken for a part of the letter.
fn draw_health(brush: &mut Brush<'_>, middle: WorldPos, share: f32, ink: Rgb) {
    const LENGTH: f32 = 1.9;
    const TRACK_INK: Rgb = Rgb::hex(0x1c1424);
    const TRACK_WEIGHT: f32 = 0.13;
    const FILL_WEIGHT: f32 = 0.06;

    let whole = brush.rows_at(middle);
    let rule = |place: Transform, length: f32, ink: Rgb, weight: f32| {
        let paint = Paint {
            weight: weight * whole.size(),
            ..Paint::plain(ink)
        };
        let place = place.stretched([length.max(0.15), LENGTH]);
        LooseCell::new(LooseCell::RULE, Face::Mono, place, paint).unprinted()
    };

    let filled = whole.shifted([(share - 1.0) * LENGTH / 2.0, 0.0]);
    let cells = &mut brush.frame.loose;
    cells.push(rule(whole, LENGTH, TRACK_INK, TRACK_WEIGHT));
    cells.push(rule(filled, LENGTH * share, ink, FILL_WEIGHT));
}

/// Draws, beside a body's head, the sign of each trait that it has been granted.
pub fn draw_granted(brush: &mut Brush<'_>, body: &SeenBody, standing: &Standing<'_>) {
    for (index, sign) in body.signs.into_iter().flatten().enumerate() {
        let place = brush
            .rows_at(standing.overhead(0.3))
            .shifted([1.3 + 0.6 * index as f32, 0.0])
            .scaled(0.62);
        brush.frame.loose.push(LooseCell::new(
            sign,
            Face::Serif,
            place,
            Paint::rimmed(MAGIC),
        ));
    }
}

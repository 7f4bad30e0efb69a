//! Draws a boss that takes after the last winner: that hero in another ink, with its weapon.

use crate::game::{SeenLikeness, SeenMonster};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::figures::{Stance, Tint, Wielded, draw_weapon};
use crate::view::palette::OPAQUE;
use crate::view::standing::Standing;

/// The boss is a head taller than the hero.
const SCALE: f32 = 1.6;
/// How far the hero's ivory gives way to the ink of the boss's own figure.
const TINT_STRENGTH: f32 = 0.9;
const MARK_ROWS: f32 = 2.4;

/// `own` is the boss as its own figure would stand.
pub fn draw_likeness(
    brush: &mut Brush<'_>,
    own: &Standing<'_>,
    stance: &Stance,
    monster: &SeenMonster,
    likeness: SeenLikeness,
    context: &DrawContext<'_>,
) {
    let art = context.art;
    let mut standing = Standing {
        look: own.look,
        scale: SCALE,
        ..Standing::new(art.of_hero(likeness.hero), own.feet, stance)
    };
    let flash = standing.show_status(&monster.body, context);
    // It must never be taken for the hero, so even a flash or a burn leaves it most of its ink.
    standing.look.tint = Tint {
        colour: own.figure.ink,
        strength: TINT_STRENGTH * (1.0 - 0.3 * flash),
    };
    if let Some((feet, look)) = brush.place_and_light(&standing) {
        let cells = &mut brush.frame.loose;
        let weapon = Wielded {
            figure: art.of_weapon(likeness.weapon),
            area: likeness.reach,
            stroke: None,
        };
        standing.figure.draw(cells, feet, &standing.pose, &look);
        draw_weapon(
            cells,
            weapon,
            feet,
            &standing.pose,
            stance.since_strike,
            &look,
        );
    }
    if let Some(mark) = likeness.mark {
        brush.mark(standing.overhead(MARK_ROWS / 2.0), mark, MARK_ROWS, OPAQUE);
    }
}

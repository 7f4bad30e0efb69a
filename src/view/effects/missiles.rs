//! Draws missiles. The hero's are drops of ink that trail their marks, and the monsters' are red darts.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::cell::{Face, LooseCell, Paint, Rgb};
use crate::game::{MarkSet, MissileLook, SeenMissile, Sentence, Shape};
use crate::view::brush::{Brush, Stamp};
use crate::view::context::DrawContext;
use crate::view::palette::{DANGER, INK, attack_colour, mark_colour};
use crate::view::projection::{MISSILE_HEIGHT, WorldPos};

/// The most of the hero's own missiles that are drawn: more add nothing to the picture. Hostile ones are all drawn.
const MAX_OWN: usize = 120;
/// The most of the hero's own missiles that trail their marks.
const MAX_TRAILING: usize = 12;

const DART_INK: Rgb = Rgb::hex(0xfff0e8);

/// How one of the hero's missiles is drawn.
struct OwnStyle {
    /// The height of its head, in rows.
    rows: f32,
    /// The most marks that it trails.
    trail: usize,
    head: char,
    as_text: char,
}

const BOLT: OwnStyle = OwnStyle {
    rows: 1.25,
    trail: Sentence::LONGEST,

    head: ',',
    as_text: '●',
};
const SHARD: OwnStyle = OwnStyle {
    rows: 1.0,
    trail: 2,

    head: '*',
    as_text: '*',
};

/// Draws the hero's missiles. They go under the figures, so that no build buries one.
pub fn draw_own_missiles(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let mut drawn = 0;
    for missile in context
        .state
        .missiles
        .iter()
        .filter(|missile| missile.is_flying)
    {
        let MissileLook::Own { shape, marks, sign } = missile.look else {
            continue;
        };
        let style = if shape == Shape::Shard { SHARD } else { BOLT };
        let at = place_of(missile, context);
        let way = WorldPos::towards(WorldPos::from(missile.velocity).angle(), 1.0);
        let colour = attack_colour(marks, 0, INK);
        if drawn < MAX_TRAILING {
            draw_trail(brush, at, way, marks, style.trail);
        }

        // A comma flies head first, and an idiom's sign right end first.
        let turn = if sign.is_some() { 0.0 } else { FRAC_PI_2 };
        let place = brush
            .rows_at(at)
            .turned(way.bearing() + turn)
            .scaled(style.rows);
        let paint = Paint::rimmed(brush.shining(colour));
        let head = LooseCell {
            printed: Some((place.pixel(), style.as_text)),
            ..LooseCell::new(sign.unwrap_or(style.head), Face::Serif, place, paint)
        };
        // A cloud of shards is cells, which leaves the figures in it clear.
        if shape == Shape::Shard && drawn >= MAX_TRAILING {
            brush.stamp(
                at,
                Stamp {
                    glow: 120,
                    ..Stamp::new(SHARD.as_text, colour)
                },
            );
        } else {
            brush.put_behind_terrain(at, head);
        }
        drawn += 1;
        if drawn == MAX_OWN {
            break;
        }
    }
}

/// Draws the first `length` of a missile's marks behind its head, each fainter than the last.
fn draw_trail(brush: &mut Brush<'_>, head: WorldPos, way: WorldPos, marks: MarkSet, length: usize) {
    for (behind, mark) in (1..).zip(marks.iter().take(length)) {
        let at = head - way * (0.15 + 0.3 * behind as f32);
        let strength = 1.0 - 0.09 * behind as f32;
        brush.stamp(
            at,
            Stamp {
                strength,
                glow: 90,
                ..Stamp::new(mark.glyph(), mark_colour(mark))
            },
        );
    }
}

/// Draws the monsters' missiles, which nothing hides.
pub fn draw_hostile_missiles(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    for missile in context
        .state
        .missiles
        .iter()
        .filter(|missile| missile.is_flying)
    {
        let MissileLook::Hostile { slows } = missile.look else {
            continue;
        };
        let bearing = WorldPos::from(missile.velocity).bearing();
        let place = brush.rows_at(place_of(missile, context)).turned(bearing);

        let tail = if slows { '~' } else { '«' };
        let turn = if slows { 0.0 } else { PI };
        let fletching = place.shifted([-1.0, 0.0]).turned(turn).scaled(0.6);
        brush.put(LooseCell::new(tail, Face::Mono, fletching, Paint::rimmed(DANGER)).unprinted());

        let head = place.stretched([1.35, 0.75]);
        let paint = Paint::plain(DART_INK).edged(DANGER, 0.16 * place.size());
        brush.put(LooseCell::new('◆', Face::Mono, head, paint));
    }
}

fn place_of(missile: &SeenMissile, context: &DrawContext<'_>) -> WorldPos {
    let at = WorldPos::between(missile.last_position, missile.position, context.blend);
    context.over_floor(at).raised(MISSILE_HEIGHT)
}

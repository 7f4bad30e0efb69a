//! Missiles. The hero's are drops of ink that trail their marks, and the monsters' are red darts.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::cell::{Face, LooseCell, Paint, Rgb};
use crate::game::{MissileLook, SeenMissile, Sentence, Shape, Tile};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::{DANGER, INK, attack_colour, mark_colour};
use crate::view::projection::{MISSILE_HEIGHT, WorldPos};

/// The hero's own missiles beyond this many add nothing to the picture. Hostile ones are all drawn.
const MAX_OWN: usize = 120;
/// Only this many of them glow and trail their marks.
const MAX_GLOWING: usize = 12;

/// Under the figures, so that no build buries one.
pub fn draw_own_missiles(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let own = context
        .state
        .missiles
        .iter()
        .filter_map(|missile| match missile.look {
            MissileLook::Own { shape, marks, sign } => {
                missile.is_flying.then_some((missile, shape, marks, sign))
            }
            MissileLook::Hostile { .. } => None,
        });
    for (index, (missile, shape, marks, sign)) in own.take(MAX_OWN).enumerate() {
        let at = place_of(missile, context);
        let way = WorldPos::towards(WorldPos::from(missile.velocity).angle(), 1.0);
        let colour = attack_colour(marks, 0, INK);
        let is_shard = shape == Shape::Shard;
        let trailing = if index < MAX_GLOWING {
            if is_shard { 2 } else { Sentence::LONGEST }
        } else {
            0
        };
        for (behind, mark) in (1..).zip(marks.iter().take(trailing)) {
            let at = at - way * (0.15 + 0.42 * behind as f32);
            let paint = brush.shining(
                brush.viewport.pixel(at),
                Paint::plain(mark_colour(mark)).faded(1.0 - 0.09 * behind as f32),
            );
            brush.put_behind_terrain(
                at,
                LooseCell::new(
                    mark.glyph(),
                    Face::Serif,
                    brush.rows_at(at).scaled(0.65),
                    paint,
                ),
            );
        }
        // A comma flies head first, and an idiom's sign right end first.
        let (glyph, turn) = sign.map_or((',', FRAC_PI_2), |sign| (sign, 0.0));
        let place = brush
            .rows_at(at)
            .turned(way.bearing() + turn)
            .scaled(if is_shard { 0.8 } else { 1.25 });
        let drop = LooseCell::new(
            glyph,
            Face::Serif,
            place,
            brush.shining(place.pixel(), Paint::plain(colour)),
        );
        brush.put_behind_terrain(
            at,
            LooseCell {
                printed: Some((place.pixel(), if is_shard { '*' } else { '●' })),
                ..drop
            },
        );
        if index < MAX_GLOWING && !brush.is_floor_pale {
            brush.glow(at, colour, if is_shard { 2.0 } else { 3.0 }, 0.45);
        }
    }
}

/// Over everything.
pub fn draw_hostile_missiles(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let hostile = context
        .state
        .missiles
        .iter()
        .filter_map(|missile| match missile.look {
            MissileLook::Hostile { slows } => missile.is_flying.then_some((missile, slows)),
            MissileLook::Own { .. } => None,
        });
    for (missile, slows) in hostile {
        let place = brush
            .rows_at(place_of(missile, context))
            .turned(WorldPos::from(missile.velocity).bearing());
        let (tail, turn) = if slows { ('~', 0.0) } else { ('«', PI) };
        let fletching = place.shifted([-1.0, 0.0]).turned(turn).scaled(0.6);
        brush.put(LooseCell::new(tail, Face::Mono, fletching, Paint::rimmed(DANGER)).unprinted());
        let paint = Paint::plain(Rgb::hex(0xfff0e8)).edged(DANGER, 0.16 * place.size());
        brush.put(LooseCell::new(
            '◆',
            Face::Mono,
            place.stretched([1.35, 0.75]),
            paint,
        ));
    }
}

/// The tiles that a missile has yet to cross.
pub fn lane_ahead(missile: &SeenMissile) -> impl Iterator<Item = Tile> + use<> {
    let (from, half_step) = (
        WorldPos::from(missile.position),
        WorldPos::towards(WorldPos::from(missile.velocity).angle(), 0.5),
    );
    (0..=missile.lane).map(move |steps| (from + half_step * steps as f32).tile())
}

fn place_of(missile: &SeenMissile, context: &DrawContext<'_>) -> WorldPos {
    WorldPos::between(missile.last_position, missile.position, context.blend).raised(MISSILE_HEIGHT)
}

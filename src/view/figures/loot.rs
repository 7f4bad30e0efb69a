//! What can be picked up, bought or used.

use super::figure::Figure;
use crate::view::brush::{Brush, Paint};

use crate::cell::{AuraKind, Rgb};
use crate::game::{Loot, Mark, Named, Pickup};
use crate::view::context::DrawContext;
use crate::view::palette::{GOLD, MAGIC, loot_colour, mark_colour};
use crate::view::projection::Spot;

pub fn draw_pickup(brush: &mut Brush<'_>, pickup: &Pickup, context: &DrawContext<'_>) {
    const ARRIVAL_TICKS: f32 = 24.0;
    let mut feet = Spot::between(pickup.last_position, pickup.position, context.blend);
    let beat = (context.time / 18.0) as usize;
    let landed = (pickup.age_in_ticks as f32 / ARRIVAL_TICKS).min(1.0);
    let is_coins = matches!(pickup.loot, Loot::Gold(_));
    let presence = if is_coins {
        1.0
    } else {
        context.effects.height_map.block(pickup.tile(), context.time).presence.min(landed)
    };
    let standing = |sprite, feet| Figure { scatter: 1.0 - presence, ..Figure::new(sprite, feet, beat) };
    let figure = |id: &str, feet| standing(context.art.named(id), feet);
    let bob = 0.08 * (context.time * 0.06 + feet.x).sin();
    if !is_coins {
        draw_gleam(brush, feet, pickup.loot, if pickup.price > 0 { 1.6 } else { 0.7 }, presence);
    }
    if pickup.price > 0 {
        brush.figure(&figure("pedestal", feet));
        feet = feet + brush.upright(0.0, 2.3);
    }
    match pickup.loot {
        Loot::Gold(gold) if gold < 15 => {
            brush.glyph(
                feet.raised(0.2 + 3.0 * landed * (1.0 - landed)),
                '$',
                Paint { glow: 120, ..Paint::rimmed(GOLD) },
            );
        }
        Loot::Gold(_) => brush.figure(&figure("gold", feet)),
        Loot::Heart(_) => brush.figure(&figure("heart", feet.raised(0.1 + bob))),
        Loot::Potion => brush.figure(&figure("potion", feet.raised(0.1 + bob))),
        Loot::Weapon(weapon) => {
            brush.figure(&standing(context.art.of_weapon(weapon), feet.raised(0.2 + bob)))
        }
        Loot::Chest => brush.figure(&figure("chest", feet)),
        Loot::Shrine(_) => brush.figure(&figure("shrine", feet)),
        Loot::Stairs => brush.figure(&figure("stairs", feet)),
        Loot::Mark(mark) => draw_tile(brush, feet.raised(0.8 + bob), mark, mark_colour(mark), presence),
        Loot::Offer => {
            let shown = Mark::ALL[beat / 2 % Mark::ALL.len()];
            draw_tile(brush, feet.raised(0.8 + bob), shown, MAGIC, presence);
            for (index, mark) in Mark::ALL.iter().step_by(3).enumerate() {
                let orbit = Spot::towards(context.time * 0.03 + index as f32 * 1.05, 1.0).raised(0.6);
                brush.glyph(
                    feet + orbit,
                    mark.glyph(),
                    Paint::shining(mark_colour(*mark), 90).faded(presence),
                );
            }
        }
    }
}

/// Its shadow, and a glow at `height`.
pub fn draw_gleam(brush: &mut Brush<'_>, feet: Spot, loot: Loot, height: f32, presence: f32) {
    brush.pool(feet, AuraKind::Shadow, 0.7, 0.4 * presence);
    brush.glow(feet.raised(height), loot_colour(loot), 8.0, 0.5 * presence);
}

/// A mark in its box.
fn draw_tile(brush: &mut Brush<'_>, middle: Spot, mark: Mark, border: Rgb, opacity: f32) {
    for (rows_up, line) in [(1.0, "╭───╮"), (0.0, "│   │"), (-1.0, "╰───╯")] {
        brush.text(middle + brush.upright(0.0, rows_up), line, Paint::shining(border, 45).faded(opacity));
    }
    brush.glyph(middle, mark.glyph(), Paint { glow: 255, ..Paint::rimmed(mark_colour(mark)) }.faded(opacity));
}

//! What can be picked up, bought or used.

use super::figure::Figure;
use super::motion::Stance;
use super::standing::Standing;
use crate::cell::{AuraKind, Face, LooseCell, Paint};
use crate::game::{Loot, Mark, Named, SeenPickup};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::palette::{GOLD, loot_colour};
use crate::view::projection::WorldPos;

/// Less gold than this is one small coin.
const HEAP: i32 = 15;

pub fn draw_pickup(brush: &mut Brush<'_>, pickup: &SeenPickup, context: &DrawContext<'_>) {
    let mut feet = WorldPos::between(pickup.last_position, pickup.position, context.blend);
    let landed = (pickup.age as f32 / SeenPickup::ARRIVAL_TICKS as f32).min(1.0);
    let formed = context
        .effects
        .height_map
        .block(pickup.tile(), context.time)
        .presence
        .min(landed);
    let stance = Stance::idle(context.seconds() + feet.x);
    let standing = |figure, feet| Standing::new(figure, feet, &stance).formed(formed);
    let named = |id: &str| -> &Figure { context.art.named(id) };
    if pickup.price > 0 {
        brush.figure(&standing(named("pedestal"), feet));
        feet = feet + WorldPos::upright(0.0, named("pedestal").extent[1]);
    }
    let floating = feet + WorldPos::upright(0.0, 0.4 + 0.18 * (stance.time * 2.6).sin());
    match pickup.loot {
        Loot::Gold(gold) if gold < HEAP => {
            let place = brush.rows_at(feet.raised(0.25 + 3.0 * landed * (1.0 - landed)));
            let spinning = place.stretched([0.3 + 0.7 * (stance.time * 4.0).cos().abs(), 1.0]);
            return brush.frame.loose.push(LooseCell::new(
                '$',
                Face::Serif,
                spinning,
                Paint::rimmed(GOLD),
            ));
        }
        Loot::Chest => return chest(brush, feet, formed, context),
        Loot::Gold(_) => brush.figure(&standing(named("gold"), feet)),
        Loot::Heart(_) => brush.figure(&standing(named("heart"), feet)),
        Loot::Potion => brush.figure(&standing(named("potion"), feet)),
        Loot::Shrine(_) => brush.figure(&standing(named("shrine"), feet)),
        Loot::Boon => brush.figure(&standing(named("boon"), floating)),
        Loot::Page => brush.figure(&standing(named("loose_page"), floating)),
        Loot::Stairs => brush.figure(&standing(named("stairs"), feet)),
        Loot::Weapon(weapon) => brush.figure(&standing(
            context.art.of_weapon(weapon),
            floating.raised(0.2),
        )),
        Loot::Mark(mark) => brush.mark(floating.raised(0.6), mark, 2.3, formed),
        Loot::Offer => {
            // Three marks go round, as three will be offered.
            let first = stance.time as usize / 2;
            for index in 0..3 {
                let round = WorldPos::towards(stance.time * 1.6 + 2.1 * index as f32, 0.5);
                brush.mark(
                    floating.raised(0.6) + round,
                    Mark::ALL[(first + 5 * index) % Mark::ALL.len()],
                    1.7,
                    formed,
                );
            }
        }
    }
    gleam(brush, feet, pickup.loot, formed);
}

/// A sleeping mimic is drawn by this too, so nothing gives it away.
pub fn chest(brush: &mut Brush<'_>, feet: WorldPos, formed: f32, context: &DrawContext<'_>) {
    brush.figure(
        &Standing::new(
            context.art.named("chest"),
            feet,
            &Stance::idle(context.seconds()),
        )
        .formed(formed),
    );
    gleam(brush, feet, Loot::Chest, formed);
}

/// Only loot has a ring under it and a light behind it.
fn gleam(brush: &mut Brush<'_>, feet: WorldPos, loot: Loot, formed: f32) {
    brush.floor_aura(feet, AuraKind::Ring(loot_colour(loot)), 0.75, 0.6 * formed);
    brush.glow(feet.raised(0.8), loot_colour(loot), 6.5, 0.45 * formed);
}

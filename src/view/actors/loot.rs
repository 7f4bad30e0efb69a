//! Draws what can be picked up, bought or used.

use crate::cell::{Face, LooseCell, Paint};
use crate::game::{Loot, Mark, Named, PersonRole, SeenPickup, Vec2};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::figures::Stance;
use crate::view::palette::{GOLD, loot_colour};
use crate::view::projection::WorldPos;
use crate::view::standing::Standing;
use crate::view::state::Wave;

/// Less gold than this is one small coin.
const HEAP: i32 = 15;
/// The size of a mark that lies alone, and of each of an offer's three, in rows.
const MARK_ROWS: f32 = 2.3;
const OFFERED_MARK_ROWS: f32 = 1.7;

pub fn draw_pickup(brush: &mut Brush<'_>, pickup: &SeenPickup, context: &DrawContext<'_>) {
    let mut feet = context.over_floor(WorldPos::between(
        pickup.last_position,
        pickup.position,
        context.blend,
    ));
    let landed = (pickup.age as f32 / SeenPickup::ARRIVAL_TICKS as f32).min(1.0);
    let formed = context.presence(pickup.tile()).min(landed);
    // Each thing keeps its own time. A person's must not depend on a place that changes.
    let own_time = if let Loot::Person(person) = pickup.loot {
        person.index() as f32
    } else {
        feet.x
    };
    let stance = Stance::idle(context.seconds() + own_time);
    let standing = |figure, feet| Standing::new(figure, feet, &stance).formed(formed);
    let art = context.art;

    if pickup.price > 0 {
        let pedestal = art.named("pedestal");
        brush.figure(&standing(pedestal, feet));
        feet = feet + WorldPos::upright(0.0, pedestal.extent[1]);
    }

    let floating = feet + WorldPos::upright(0.0, 0.4 + 0.18 * (stance.time * 2.6).sin());
    match pickup.loot {
        Loot::Gold(gold) if gold < HEAP => {
            draw_coin(brush, feet, landed, stance.time);
            return;
        }
        Loot::Person(person) => {
            let stance = stance_of_resident(pickup, stance, feet, context);
            let feet = making_way(feet, context.hero_feet());
            brush.figure(&Standing::new(art.of_person(person), feet, &stance).formed(formed));
            return;
        }
        Loot::Chest => {
            draw_chest(brush, feet, formed, context);
            return;
        }
        Loot::Gold(_) => brush.figure(&standing(art.named("gold"), feet)),
        Loot::Heart(_) => brush.figure(&standing(art.named("heart"), feet)),
        Loot::Potion => brush.figure(&standing(art.named("potion"), feet)),
        Loot::Shrine(_) => brush.figure(&standing(art.named("shrine"), feet)),
        Loot::Boon => brush.figure(&standing(art.named("boon"), floating)),
        Loot::Page => brush.figure(&standing(art.named("loose_page"), floating)),
        Loot::Stairs => brush.figure(&standing(art.named("stairs"), feet)),
        Loot::Weapon(weapon) => {
            brush.figure(&standing(art.of_weapon(weapon), floating.raised(0.2)))
        }
        Loot::Mark(mark) => brush.mark(floating.raised(0.6), mark, MARK_ROWS, formed),
        Loot::Offer => draw_circling_marks(brush, floating.raised(0.6), formed, stance.time),
    }
    draw_gleam(brush, feet, pickup.loot, formed);
}

/// A person who strolls faces the way ahead, and one who stands still faces the hero. A thing does neither.
fn stance_of_resident(
    pickup: &SeenPickup,
    idle: Stance,
    feet: WorldPos,
    context: &DrawContext<'_>,
) -> Stance {
    const STEPS_A_SECOND: f32 = 2.2;
    let way = pickup.position - pickup.last_position;
    let is_a_person = matches!(pickup.loot, Loot::Person(person) if context.art.legend.people[person].role == PersonRole::Person);
    if way != Vec2::ZERO {
        let step = Some((STEPS_A_SECOND * idle.time).fract());
        Stance {
            facing: WorldPos::from(way).on_screen(),
            step,
            ..idle
        }
    } else if is_a_person {
        let to_the_hero = WorldPos::towards((context.hero_feet() - feet).angle(), 1.0);
        Stance {
            facing: to_the_hero.on_screen(),
            ..idle
        }
    } else {
        idle
    }
}

/// Where a person stands so as not to be hidden by the hero, who can walk onto their tile.
fn making_way(feet: WorldPos, hero: WorldPos) -> WorldPos {
    const TILES_APART: f32 = 1.2;
    // The nudge is across the screen, and settles which way a person goes from right under the hero.
    let away = WorldPos::new(feet.x - hero.x + 0.05, feet.y - hero.y - 0.05, 0.0);
    feet + WorldPos::towards(away.angle(), (TILES_APART - away.length()).max(0.0))
}

/// Draws a coin that spins, and that hops as `landed` goes from 0 to 1.
fn draw_coin(brush: &mut Brush<'_>, feet: WorldPos, landed: f32, seconds: f32) {
    let height = 0.25 + 3.0 * landed * (1.0 - landed);
    let narrowing = 0.3 + 0.7 * (seconds * 4.0).cos().abs();
    let place = brush
        .rows_at(feet.raised(height))
        .stretched([narrowing, 1.0]);
    let coin = LooseCell::new('$', Face::Serif, place, Paint::rimmed(GOLD));
    brush.frame.loose.push(coin);
}

/// Draws three marks that go round, as three will be offered.
fn draw_circling_marks(brush: &mut Brush<'_>, middle: WorldPos, formed: f32, seconds: f32) {
    let first = seconds as usize / 2;
    for index in 0..3 {
        let mark = Mark::ALL[(first + 5 * index) % Mark::ALL.len()];
        let round = WorldPos::towards(seconds * 1.6 + 2.1 * index as f32, 0.5);
        brush.mark(middle + round, mark, OFFERED_MARK_ROWS, formed);
    }
}

/// Draws a chest. A sleeping mimic is drawn by this too, so nothing gives it away.
pub fn draw_chest(brush: &mut Brush<'_>, feet: WorldPos, formed: f32, context: &DrawContext<'_>) {
    let stance = Stance::idle(context.seconds());
    let chest = Standing::new(context.art.named("chest"), feet, &stance);
    brush.figure(&chest.formed(formed));
    draw_gleam(brush, feet, Loot::Chest, formed);
}

/// Draws the ring under a piece of loot.
fn draw_gleam(brush: &mut Brush<'_>, feet: WorldPos, loot: Loot, formed: f32) {
    const RADIUS: f32 = 0.7;
    const STRENGTH: f32 = 0.6;
    brush.wave(
        feet,
        Wave::Ring(loot_colour(loot)),
        RADIUS,
        STRENGTH * formed,
    );
}

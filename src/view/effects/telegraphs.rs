//! What the player must never miss: warnings, missiles and the hero's markers.

use crate::cell::{Halo, Rgb};
use crate::game::{Bulk, Ground, Missile, Payload, Shape, Shot, Tile};
use crate::view::brush::{Brush, Paint};
use crate::view::context::DrawContext;
use crate::view::palette::{DANGER, GOLD, HERO_OUTLINE, INK, attack_colour};
use crate::view::projection::{MISSILE_HEIGHT, Spot};
use crate::view::terrain::Stains;

const REFUGE: Rgb = Rgb::hex(0x8cffc0);
const WARNING_INK: Rgb = Rgb::hex(0xffdcd4);
/// The hero's own missiles beyond this many add nothing to the picture. Hostile ones are all drawn.
const MAX_MISSILES: usize = 300;
/// Of ours, and of theirs.
const MAX_GLOWING: usize = 24;

/// Under the figures: hatching, so that a warning is not told by colour alone.
pub fn draw_hatching(brush: &mut Brush<'_>, context: &DrawContext<'_>, stains: &Stains) {
    for (tile, urgency) in stains.warnings().filter(|&(tile, _)| is_floor(tile, context)) {
        brush.text(tile.into(), "// //", Paint::plain(WARNING_INK).faded(0.45 + 0.4 * urgency));
    }
}

pub fn draw_warnings(brush: &mut Brush<'_>, context: &DrawContext<'_>, stains: &Stains) {
    // A missile over a gap can graze the brink, and erased floor comes back. Further out it can hit nobody.
    let is_shown =
        |tile: Tile| tile.around(1).tiles().any(|near| context.world.run.floor.map.is_walkable(near));
    for (tile, urgency) in stains.warnings().filter(|&(tile, _)| is_shown(tile)) {
        let paint = Paint::plain(WARNING_INK).faded(if is_floor(tile, context) { 0.9 } else { 0.3 });
        brush.edges(tile, paint, false, |beyond| stains.at(beyond).urgency.is_none());
        brush.text_on_top(
            tile.into(),
            "×",
            Paint { halo: Halo::Rim(DANGER.scaled(0.75)), ..paint }.faded(0.85 + 0.25 * urgency),
        );
    }
}

/// While the hero is on a warning, the nearest tiles that are not.
pub fn draw_refuges(brush: &mut Brush<'_>, context: &DrawContext<'_>, stains: &Stains) {
    const FURTHEST: i32 = 3;
    const MAX_SHOWN: usize = 3;
    let (here, space) = (context.world.hero().tile(), &context.world.space);
    if stains.at(here).urgency.is_none() {
        return;
    }
    let is_refuge = |&tile: &Tile| {
        let is_straight_walk =
            space.flow().distance(tile) == Some((tile.x - here.x).abs() + (tile.y - here.y).abs());
        !stains.at(tile).is_harmful
            && space.map().get(tile) != Ground::Spikes
            && space.can_stand(tile, Bulk::Normal)
            && is_straight_walk
    };
    let refuges = || here.spiral(FURTHEST).filter(is_refuge);
    let nearest = refuges().next().map(|tile| tile.steps_to(here));
    for tile in refuges().take(MAX_SHOWN).filter(|tile| Some(tile.steps_to(here)) == nearest) {
        brush.edges(tile, Paint::shining(REFUGE, 0), false, |_| true);
        brush.text_on_top(tile.into(), "◎", Paint::rimmed(REFUGE));
    }
}

fn is_floor(tile: Tile, context: &DrawContext<'_>) -> bool {
    context.effects.height_map.block(tile, context.time).ground.is_walkable()
}

pub fn draw_missiles(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let flying = || context.world.objects.missiles.values().filter(|missile| missile.is_flying());
    let ours = flying().filter(|missile| !missile.is_hostile()).take(MAX_MISSILES);
    for (index, missile) in
        ours.enumerate().chain(flying().filter(|missile| missile.is_hostile()).enumerate())
    {
        draw_missile(brush, missile, if index < MAX_GLOWING { 0.7 } else { 0.0 }, context);
    }
}

/// Ours are round, with a streak. Theirs are spiked diamonds.
fn draw_missile(brush: &mut Brush<'_>, missile: &Missile, glow: f32, context: &DrawContext<'_>) {
    let at = Spot::between(missile.last_position, missile.position, context.blend).raised(MISSILE_HEIGHT);
    match missile.payload {
        Payload::Attack(attack) => {
            let (velocity, is_shard) = (Spot::from(missile.velocity), attack.shape == Shape::Shard);
            for behind in (1..if is_shard { 3 } else { 5 }).rev() {
                let paint = Paint::shining(attack_colour(attack.marks(), behind, INK), 0)
                    .faded(1.1 - 0.2 * behind as f32);
                brush.glyph(at - velocity * (0.7 * behind as f32), velocity.stroke(), paint);
            }
            let colour = attack_colour(attack.marks(), 0, INK);
            brush.glyph(
                at,
                if is_shard { '*' } else { '●' },
                Paint::shining(colour.mixed(Rgb::WHITE, 0.55), 0),
            );
            brush.glow(at, colour, if is_shard { 2.6 } else { 4.0 }, glow);
        }
        Payload::Hostile(Shot { slows, .. }) => {
            brush.glow(at, DANGER, 4.0, glow);
            let back = Spot::towards(Spot::from(missile.velocity).angle(), -0.3);
            for behind in [3.0, 2.0] {
                brush.text_on_top(at + back * behind, "•", Paint::rimmed(DANGER).faded(1.5 - 0.3 * behind));
            }
            brush.text_on_top(at, if slows { "~ ~" } else { "‹ ›" }, Paint::rimmed(DANGER));
            brush.text_on_top(at, "◆", Paint { halo: Halo::Rim(DANGER), ..Paint::plain(Rgb::hex(0xffe0d8)) });
        }
    }
}

/// Where the hero is in a fight and whether that is safe, the way that the hero faces, and the monster that Bolt would fly at.
pub fn draw_markers(brush: &mut Brush<'_>, context: &DrawContext<'_>, stains: &Stains) {
    let hero = context.world.hero();
    let overhead =
        context.place_of(&hero.mover) + Spot::upright(0.0, 4.2 + 0.2 * (context.time * 0.06).sin().abs());
    if stains.at(hero.tile()).urgency.is_some() {
        // The second coat covers where one block's rim fell on the last.
        brush.text_on_top(overhead, "▐█▌", Paint { halo: Halo::Rim(Rgb::WHITE), ..Paint::plain(DANGER) });
        brush.text_on_top(overhead, "▐█▌", Paint::plain(DANGER.scaled(0.85)));
        brush.text_on_top(overhead, "×", Paint::plain(Rgb::WHITE));
    } else if context.world.run.is_fighting {
        brush.text_on_top(overhead, "▼", Paint::rimmed(HERO_OUTLINE));
    }
    let ahead = Spot::towards(Spot::from(hero.mover.facing.vector()).angle(), 1.15);
    let arrow = ['↘', '↓', '↙', '←', '↖', '↑', '↗', '→'][hero.mover.facing as usize];
    // Behind the hero it would be lost in the figure, so there it is moved clear of the head.
    let clearance = if ahead.depth() < -1.5 { 1.0 } else { 0.0 };
    let at = context.place_of(&hero.mover) + ahead.raised(clearance);
    brush.dab(brush.lens.pixel(at), arrow, Paint::rimmed(GOLD));
    if let Some(target) = hero.target.and_then(|id| context.world.objects.monsters.get(id)) {
        let sprite = context.art.of_monster(target.kind);
        let brush = &mut brush.sized(sprite.size);
        let middle = context.place_of(&target.mover) + brush.upright(0.0, (sprite.rows - 1) as f32 / 2.0);
        for (side, glyph) in [(-1.0, '›'), (1.0, '‹')] {
            let at = middle + brush.upright(side * (1.0 + 1.2 * sprite.rows as f32), 0.0);
            brush.dab(brush.lens.pixel(at), glyph, Paint::rimmed(INK));
        }
    }
}

//! What the player must never miss, drawn above everything: warnings, missiles and the hero's markers.

use super::brush::{Brush, Paint};
use super::moment::Moment;
use super::palette::{DANGER, GOLD, INK, attack_colour};
use super::projection::{MISSILE_HEIGHT, STRIP, Spot};
use super::stains::Stains;
use crate::cell::{Halo, Rgb, Slope};
use crate::game::{Direction, Missile, Payload, Shape, Tile};

const WARNING_INK: Rgb = Rgb::hex(0xffdcd4);
/// The hero's own missiles beyond this many add nothing to the picture. Hostile ones are all drawn.
const MOST_MISSILES: usize = 300;

pub fn draw_warnings(brush: &mut Brush<'_>, stains: &Stains) {
    for (tile, urgency) in stains.warnings() {
        let paint = Paint::plain(WARNING_INK.mixed(Rgb::WHITE, urgency));
        brush.text_on_top(tile.into(), "×", Paint { halo: Halo::Rim(Rgb::hex(0x700812)), ..paint });
    }
}

/// These lie on the floor, so they are drawn before the figures.
pub fn draw_warning_borders(brush: &mut Brush<'_>, stains: &Stains) {
    stains.warnings().for_each(|(tile, _)| draw_border(brush, tile, stains));
}

/// A pale line wherever a warning ends, which shows its shape with no colour at all.
fn draw_border(brush: &mut Brush<'_>, tile: Tile, stains: &Stains) {
    let ([x, y], cell) = (brush.lens.pixel(tile.into()), brush.lens.cell);
    let sides = [
        (Direction::West, -STRIP, -1),
        (Direction::North, 0, -1),
        (Direction::South, -STRIP, 0),
        (Direction::East, 0, 0),
    ];
    for (side, left, top) in sides.into_iter().filter(|&(side, ..)| stains.at(tile + side).urgency.is_none())
    {
        for step in 0..STRIP {
            let slope = Slope { step: step as u8, rises: matches!(side, Direction::West | Direction::East) };
            let pixel = [
                x + (left + step) * cell.width() + cell.width() / 2,
                y + ((top as f32 + slope.depth_at(0.5)) * cell.height() as f32) as i32,
            ];
            brush.dab(pixel, '-', Paint::plain(WARNING_INK));
        }
    }
}

pub fn draw_missiles(brush: &mut Brush<'_>, moment: &Moment<'_>) {
    let flying = || moment.world.objects.missiles.values().filter(|missile| missile.is_flying());
    let ours = flying().filter(|missile| !missile.is_hostile()).take(MOST_MISSILES);
    ours.chain(flying().filter(|missile| missile.is_hostile()))
        .for_each(|missile| draw_missile(brush, missile, moment));
}

/// Ours are round, with a streak. Theirs are spiked diamonds.
fn draw_missile(brush: &mut Brush<'_>, missile: &Missile, moment: &Moment<'_>) {
    let at = Spot::between(missile.last_position, missile.position, moment.blend).raised(MISSILE_HEIGHT);
    match missile.payload {
        Payload::Attack(attack) => {
            let (velocity, is_shard) = (Spot::from(missile.velocity), attack.shape == Shape::Shard);
            for behind in (1..if is_shard { 3 } else { 5 }).rev() {
                let paint = Paint::shining(attack_colour(attack.marks(), behind, INK), 90)
                    .faded(1.1 - 0.2 * behind as f32);
                brush.glyph(at - velocity * (0.7 * behind as f32), velocity.stroke(), paint);
            }
            let ink = attack_colour(attack.marks(), 0, INK).mixed(Rgb::WHITE, 0.55);
            brush.glyph(at, if is_shard { '*' } else { '●' }, Paint::shining(ink, 255));
        }
        Payload::Hostile { slows, .. } => {
            let back = Spot::towards(Spot::from(missile.velocity).angle(), -0.3);
            for behind in [3.0, 2.0] {
                brush.text_on_top(at + back * behind, "•", Paint::rimmed(DANGER).faded(1.5 - 0.3 * behind));
            }
            brush.text_on_top(
                at,
                if slows { "~ ~" } else { "‹ ›" },
                Paint { glow: 160, ..Paint::rimmed(DANGER) },
            );
            brush.text_on_top(
                at,
                "◆",
                Paint { glow: 255, halo: Halo::Rim(DANGER), ..Paint::plain(Rgb::hex(0xffe0d8)) },
            );
        }
    }
}

/// The way that the hero faces, and the monster that Bolt would fly at.
pub fn draw_markers(brush: &mut Brush<'_>, moment: &Moment<'_>) {
    let hero = moment.world.hero();
    let ahead = Spot::towards(Spot::from(hero.mover.facing.vector()).angle(), 1.15);
    let arrow = ['↘', '↓', '↙', '←', '↖', '↑', '↗', '→'][hero.mover.facing as usize];
    // Behind the hero it would be lost in the figure, so there it is moved clear of the head.
    let clearance = if ahead.depth() < -1.5 { 1.3 } else { 0.0 };
    let at = moment.place_of(&hero.mover) + ahead.raised(clearance);
    brush.dab(brush.lens.pixel(at), arrow, Paint::rimmed(GOLD));
    if let Some(target) = hero.target.and_then(|id| moment.world.objects.monsters.get(id)) {
        let sprite = moment.sprites.of_monster(target.kind);
        let middle = moment.place_of(&target.mover) + Spot::upright(0.0, (sprite.rows - 1) as f32 / 2.0);
        for (side, glyph) in [(-1.0, '›'), (1.0, '‹')] {
            let at = middle + Spot::upright(side * (1.0 + 1.2 * sprite.rows as f32), 0.0);
            brush.dab(brush.lens.pixel(at), glyph, Paint::rimmed(INK));
        }
    }
}

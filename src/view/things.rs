//! Loot, and what is painted on the floor.

use super::brush::{Brush, Figure, Paint};

use super::light::{Light, Lightmap};
use super::moment::Moment;
use super::noise::Grain;
use super::palette::{FLAME, GOLD, MAGIC, STEEL, loot_colour, mark_colour};
use super::projection::Spot;
use super::stains::Stains;
use crate::cell::{AuraKind, Rgb};
use crate::game::{Blow, Ground, Loot, Mark, Named, PatchKind, Pickup, Tile, Trap};

pub fn draw_pickup(brush: &mut Brush<'_>, pickup: &Pickup, moment: &Moment<'_>) {
    const ARRIVAL_TICKS: f32 = 24.0;
    let mut feet = Spot::between(pickup.last_position, pickup.position, moment.blend);
    let beat = (moment.time / 18.0) as usize;
    let landed = (pickup.age_in_ticks as f32 / ARRIVAL_TICKS).min(1.0);
    let is_coins = matches!(pickup.loot, Loot::Gold(_));
    let presence = if is_coins {
        1.0
    } else {
        moment.effects.relief.block(pickup.tile(), moment.time).presence.min(landed)
    };
    let figure = |name: &str, feet| Figure {
        scatter: 1.0 - presence,
        ..Figure::new(moment.sprites.named(name), feet, beat)
    };
    let bob = 0.08 * (moment.time * 0.06 + feet.x).sin();
    if !is_coins {
        brush.pool(feet, AuraKind::Shadow, 0.7, 0.4 * presence);
        brush.glow(
            feet.raised(if pickup.price > 0 { 1.6 } else { 0.7 }),
            loot_colour(pickup.loot),
            8.0,
            (0.5 + bob) * presence,
        );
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
        Loot::Weapon(weapon) => brush.figure(&figure(weapon.name(), feet.raised(0.2 + bob))),
        Loot::Chest => brush.figure(&figure("chest", feet)),
        Loot::Shrine(_) => brush.figure(&figure("shrine", feet)),
        Loot::Stairs => brush.figure(&figure("stairs", feet)),
        Loot::Mark(mark) => draw_tile(brush, feet.raised(0.8 + bob), mark, mark_colour(mark), presence),
        Loot::Offer => {
            let shown = Mark::ALL[beat / 2 % Mark::ALL.len()];
            draw_tile(brush, feet.raised(0.8 + bob), shown, MAGIC, presence);
            for (index, mark) in Mark::ALL.iter().step_by(3).enumerate() {
                let orbit = Spot::towards(moment.time * 0.03 + index as f32 * 1.05, 1.0).raised(0.6);
                brush.glyph(
                    feet + orbit,
                    mark.glyph(),
                    Paint::shining(mark_colour(*mark), 90).faded(presence),
                );
            }
        }
    }
}

/// A mark in its box.
fn draw_tile(brush: &mut Brush<'_>, middle: Spot, mark: Mark, border: Rgb, opacity: f32) {
    for (rows_up, line) in [(1.0, "╭───╮"), (0.0, "│   │"), (-1.0, "╰───╯")] {
        brush.text(middle + brush.upright(0.0, rows_up), line, Paint::shining(border, 45).faded(opacity));
    }
    brush.glyph(middle, mark.glyph(), Paint { glow: 255, ..Paint::rimmed(mark_colour(mark)) }.faded(opacity));
}

/// What lies flat: traps, runes, trails and fires.
pub fn draw_floor_marks(brush: &mut Brush<'_>, moment: &Moment<'_>, lightmap: &Lightmap, stains: &Stains) {
    for tile in moment.lens.tiles(1).filter(|&tile| stains.at(tile).urgency.is_none()) {
        let block = moment.effects.relief.block(tile, moment.time);
        draw_hem(brush, tile, moment, lightmap);
        let (text, paint) = match block.ground {
            Ground::Spikes => ("▲▲▲", Paint::rimmed(STEEL.scaled(0.75))),
            Ground::Press => ("[≡]", Paint::plain(FLAME.scaled(0.8))),
            Ground::Inlay => (
                Grain::at(tile.x, tile.y, 31).pick(&["§", "¶", "†", "‡"]),
                Paint::plain(moment.palette.sky).faded(0.5),
            ),
            _ => continue,
        };
        let ink = (lightmap.at(tile.into()) * 0.7 + Light::FULL * 0.15).on(paint.ink);
        brush.text(tile.into(), text, Paint { ink, ..paint }.faded(block.presence));
    }
    for patch in moment.world.objects.patches.values() {
        let flicker = Grain::at(patch.tile.x, patch.tile.y, (moment.time / 7.0) as i32);
        let (text, paint, lift) = match patch.kind {
            PatchKind::Trail(_) => {
                (flicker.pick(&["_ _", "__", "._"]), Paint::plain(mark_colour(Mark::Trail)).faded(0.4), 0.15)
            }
            PatchKind::Fire(_) => (
                flicker.pick(&["(Λ)^", "^(▲)", ")Λ(,", ",(Λ)"]),
                Paint::shining(GOLD.mixed(Rgb::WHITE, 0.4 * flicker.share()), 40),
                0.2,
            ),
            PatchKind::Hole(_) => continue,
        };
        brush.text(
            Spot::from(patch.tile).raised(lift),
            text,
            paint.faded((5.0 * (1.0 - patch.life.progress())).min(1.0)),
        );
    }
}

/// A lit lip where the floor ends, a steel edge to a trap, and a braid round a rug.
fn draw_hem(brush: &mut Brush<'_>, tile: Tile, moment: &Moment<'_>, lightmap: &Lightmap) {
    let (block, palette) = (|tile| moment.effects.relief.block(tile, moment.time), moment.palette);
    let (here, is_rug) = (block(tile), |ground| matches!(ground, Ground::Rug | Ground::Inlay));
    if !here.ground.is_walkable() || here.presence < 1.0 || palette.is_pale() {
        return;
    }
    let light = lightmap.at(tile.into());
    let lip = Paint::plain((light * 0.6 + Light::FULL * 0.2).on(palette.stone.scaled(1.5)));
    brush.edges(tile, lip, true, |beyond| block(beyond).ground == Ground::Void);
    if matches!(here.ground, Ground::Spikes | Ground::Press) {
        brush.edges(tile, Paint::plain(light.on(STEEL.scaled(0.45))), true, |beyond| {
            block(beyond).ground != here.ground
        });
    } else if here.ground == Ground::Rug {
        let is_bare = |ground: Ground| ground.is_walkable() && !is_rug(ground);
        brush.edges(tile, Paint::plain(light.on(palette.thread.scaled(0.62))), true, |beyond| {
            is_bare(block(beyond).ground)
        });
    }
}

/// Blows that are on their way: a press that is coming down, and an echo that waits.
pub fn draw_pending_blows(brush: &mut Brush<'_>, moment: &Moment<'_>) {
    for strike in moment.world.objects.strikes.values() {
        let (at, progress) = (Spot::from(strike.zone.origin), strike.fuse.progress());
        match strike.blow {
            Blow::Trap(Trap::Press, _) => {
                let figure =
                    Figure::new(moment.sprites.named("stamp"), at.raised(3.0 * (1.0 - progress.powi(8))), 0);
                brush.figure(&Figure { opacity: (2.0 * progress).min(0.8), ..figure });
            }
            Blow::Area(attack) if attack.shape == crate::game::Shape::Echo => {
                for quarter in 0..4 {
                    let around =
                        Spot::towards(quarter as f32 * std::f32::consts::FRAC_PI_2, 1.4 * (1.0 - progress));
                    brush.glyph(at + around.raised(0.3), ';', Paint::shining(mark_colour(Mark::Echo), 80));
                }
            }
            _ => {}
        }
    }
}

//! Furniture, loot, and what is painted on the floor.

use super::brush::{Brush, Figure, Paint};
use super::lamps::wall_face;
use super::light::{Light, Lightmap};
use super::moment::Moment;
use super::noise::Grain;
use super::palette::{FLAME, GOLD, MAGIC, STEEL, mark_colour};
use super::projection::Spot;
use crate::cell::Rgb;
use crate::game::{Blow, Chapter, Ground, Loot, Mark, Named, PatchKind, Pickup, Tile, Trap};

const STATUES: [&str; 4] = ["statue_scriptorium", "statue_archive", "statue_foundry", "statue_margin"];
const DESKS: [&str; 4] = ["desk_scriptorium", "desk_archive", "desk_foundry", "desk_margin"];

/// The sprite that stands on a tile, and where.
pub fn furniture(tile: Tile, moment: &Moment<'_>) -> Option<(&'static str, Spot)> {
    let (block, floor) = (moment.effects.relief.block(tile, moment.time), &moment.world.run.floor);
    let on_top = Spot::from(tile).raised(block.height as f32);
    match block.ground {
        Ground::Torch if block.height > 1 => Some(("torch", wall_face(tile, &floor.map, 0.05).raised(1.0))),
        Ground::Torch => Some(("torch", on_top)),
        Ground::Brazier => Some(("brazier", on_top)),
        Ground::Statue => Some((STATUES[floor.chapter as usize], on_top)),
        Ground::Desk => Some((DESKS[floor.chapter as usize], on_top)),
        _ => None,
    }
}

pub fn draw_furniture(
    brush: &mut Brush<'_>,
    name: &str,
    feet: Spot,
    moment: &Moment<'_>,
    lightmap: &Lightmap,
) {
    let tile = feet.tile();
    let beat = (moment.time / 9.0) as usize + Grain::at(tile.x, tile.y, 30).below(9);
    let mut figure =
        Figure::new(moment.sprites.named(name), feet, if name == "merchant" { beat / 4 } else { beat });
    if name != "merchant" {
        // Furniture belongs to the terrain: it is lit as the walls are, and has no halo to make it look alive.
        figure.light = lightmap.at(feet) * 0.5 + Light::FULL * 0.3;
        (figure.rim, figure.backing) = (None, Some(figure.light.on(moment.palette.wall.scaled(0.55))));
    }
    figure.scatter = 1.0 - moment.effects.relief.block(tile, moment.time).presence;
    if matches!(name, "torch" | "brazier") {
        (figure.glow, figure.backing) = (u8::MAX, None);
        if moment.palette.is_pale() {
            (figure.light, figure.tint) = (Light::FULL * 0.4, (FLAME.scaled(0.5), 0.3));
        }
        if moment.world.run.floor.chapter == Chapter::Archive {
            figure.tint = (moment.palette.lamp.scaled(1.3), 0.75);
        }
    }
    brush.figure(&figure);
}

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
    if pickup.price > 0 {
        brush.figure(&figure("pedestal", feet));
        feet = feet.raised(1.15);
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
        brush.text(middle + Spot::upright(0.0, rows_up), line, Paint::shining(border, 45).faded(opacity));
    }
    brush.glyph(middle, mark.glyph(), Paint { glow: 255, ..Paint::rimmed(mark_colour(mark)) }.faded(opacity));
}

/// What lies flat: traps, runes, trails and fires.
pub fn draw_floor_marks(brush: &mut Brush<'_>, moment: &Moment<'_>) {
    for tile in moment.lens.tiles(1) {
        let block = moment.effects.relief.block(tile, moment.time);
        let (text, paint) = match block.ground {
            Ground::Spikes => ("^^^", Paint::plain(STEEL.scaled(0.6))),
            Ground::Press => ("[≡]", Paint::plain(FLAME.scaled(0.6))),
            Ground::Inlay => (
                Grain::at(tile.x, tile.y, 31).pick(&["§", "¶", "†", "‡"]),
                Paint::plain(moment.palette.sky).faded(0.5),
            ),
            _ => continue,
        };
        brush.text(tile.into(), text, paint.faded(block.presence));
    }
    for patch in moment.world.objects.patches.values() {
        let flicker = Grain::at(patch.tile.x, patch.tile.y, (moment.time / 7.0) as i32);
        let (text, paint, lift) = match patch.kind {
            PatchKind::Trail(_) => (
                flicker.pick(&["_.__", "__._", "._ _"]),
                Paint::plain(mark_colour(Mark::Trail)).faded(0.6),
                0.15,
            ),
            PatchKind::Fire(_) => (
                flicker.pick(&["(Λ)^", "^(▲)", ")Λ(,", ",(Λ)"]),
                Paint::shining(FLAME.mixed(GOLD, flicker.share()), 90),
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

/// Blows that are on their way: a press that is coming down, and an echo that waits.
pub fn draw_pending_blows(brush: &mut Brush<'_>, moment: &Moment<'_>) {
    for strike in moment.world.objects.strikes.values() {
        let (at, progress) = (Spot::from(strike.zone.origin), strike.fuse.progress());
        match strike.blow {
            Blow::Trap(Trap::Press, _) => {
                let figure =
                    Figure::new(moment.sprites.named("stamp"), at.raised(3.0 * (1.0 - progress.powi(8))), 0);
                brush.figure(&Figure { opacity: (2.0 * progress).min(0.8), rim: None, ..figure });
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

//! What is painted on the floor, and what is about to land on it.

use super::stains::Stains;
use crate::cell::{AuraKind, Rgb};
use crate::game::{Blow, Goal, Ground, Hazard, Mark, PatchKind, Shape, Tile, TrapStyle};
use crate::view::brush::{Brush, Paint};
use crate::view::context::DrawContext;
use crate::view::figures::Figure;
use crate::view::light::{Light, Lightmap};
use crate::view::noise::NoiseHash;
use crate::view::palette::{FLAME, GOLD, INK, MAGIC, STEEL, mark_colour};
use crate::view::projection::Spot;

/// What lies flat: traps, runes, trails and fires.
pub fn draw_floor_marks(
    brush: &mut Brush<'_>,
    context: &DrawContext<'_>,
    lightmap: &Lightmap,
    stains: &Stains,
) {
    for tile in context.lens.tiles(1).filter(|&tile| stains.at(tile).urgency.is_none()) {
        let block = context.effects.height_map.block(tile, context.time);
        draw_hem(brush, tile, context, lightmap);
        let (text, paint) = match block.ground {
            Ground::Spikes => ("▲▲▲", Paint::rimmed(STEEL.scaled(0.75))),
            Ground::Press => ("[≡]", Paint::plain(FLAME.scaled(0.8))),
            Ground::Inlay => (
                NoiseHash::at(tile.x, tile.y, 31).pick(&["§", "¶", "†", "‡"]),
                Paint::plain(context.theme.sky).faded(0.5),
            ),
            _ => continue,
        };
        let ink = (lightmap.at(tile.into()) * 0.7 + Light::FULL * 0.15).on(paint.ink);
        brush.text(tile.into(), text, Paint { ink, ..paint }.faded(block.presence));
    }
    for patch in context.world.objects.patches.values() {
        let flicker = NoiseHash::at(patch.tile.x, patch.tile.y, (context.time / 7.0) as i32);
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
fn draw_hem(brush: &mut Brush<'_>, tile: Tile, context: &DrawContext<'_>, lightmap: &Lightmap) {
    let (block, theme) = (|tile| context.effects.height_map.block(tile, context.time), context.theme);
    let (here, is_rug) = (block(tile), |ground| matches!(ground, Ground::Rug | Ground::Inlay));
    if !here.ground.is_walkable() || here.presence < 1.0 || theme.is_pale() {
        return;
    }
    let light = lightmap.at(tile.into());
    let lip = Paint::plain((light * 0.6 + Light::FULL * 0.2).on(theme.stone.scaled(1.5)));
    brush.edges(tile, lip, true, |beyond| block(beyond).ground == Ground::Void);
    if matches!(here.ground, Ground::Spikes | Ground::Press) {
        brush.edges(tile, Paint::plain(light.on(STEEL.scaled(0.45))), true, |beyond| {
            block(beyond).ground != here.ground
        });
    } else if here.ground == Ground::Rug {
        let is_bare = |ground: Ground| ground.is_walkable() && !is_rug(ground);
        brush.edges(tile, Paint::plain(light.on(theme.thread.scaled(0.62))), true, |beyond| {
            is_bare(block(beyond).ground)
        });
    }
}

/// Blows that are on their way: a press that is coming down, and an echo that waits.
pub fn draw_pending_blows(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    for strike in context.world.objects.strikes.values() {
        let (at, progress) = (Spot::from(strike.zone.origin), strike.fuse.progress());
        match strike.blow {
            Blow::Hazard(Hazard { trap: Some(trap), .. })
                if context.world.content[trap].style == TrapStyle::Press =>
            {
                let figure =
                    Figure::new(context.art.named("stamp"), at.raised(3.0 * (1.0 - progress.powi(8))), 0);
                brush.figure(&Figure { opacity: (2.0 * progress).min(0.8), ..figure });
            }
            Blow::Area(attack) if attack.shape == Shape::Echo => {
                for quarter in 0..4 {
                    let around =
                        Spot::towards(quarter as f32 * std::f32::consts::FRAC_PI_2, 1.4 * (1.0 - progress));
                    brush.glyph(at + around.raised(0.3), ';', Paint::shining(mark_colour(Mark::Echo), 80));
                }
            }
            Blow::Area(_) | Blow::Dash(..) | Blow::Arc(..) | Blow::Hazard(_) => {}
        }
    }
}

/// The rims of auras, and of the place that a fight asks the hero to hold.
pub fn draw_zones(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let world = context.world;
    let mut outline = |middle: Tile, radius, paint| {
        let is_inside = |tile: Tile| tile.is_within(radius, middle);
        for tile in middle
            .around(radius)
            .tiles()
            .filter(|&tile| is_inside(tile) && world.space.map().is_walkable(tile))
        {
            brush.edges(tile, paint, true, |beyond| !is_inside(beyond));
        }
    };
    for aura in world.objects.auras.values() {
        outline(Tile::containing(aura.position), aura.spec.radius, Paint::plain(MAGIC).faded(0.7));
    }
    if let Some(fight) = &world.run.fight
        && let Some(Goal::Hold { radius, .. }) = fight.task.map(|task| task.goal)
    {
        let centre = world.run.floor.rooms[fight.room].centre;
        outline(centre, radius, Paint::shining(INK, 60));
        brush.pool(centre.into(), AuraKind::Glow(INK), radius as f32 + 1.0, 0.35);
    }
}

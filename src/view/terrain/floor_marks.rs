//! What is painted on the floor, and what is about to land on it.

use super::furniture::fixture;
use super::height_map::Block;
use super::tints::TileTints;
use crate::cell::{Face, HaloKind, LooseCell, Paint};
use crate::game::{Direction, Mark, PatchLook, SeenGoal, StrikeLook, Tile, TileLook};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::light::Light;
use crate::view::noise::NoiseHash;
use crate::view::palette::{DANGER, FLAME, INK, MAGIC, STEEL, mark_colour};
use crate::view::projection::WorldPos;

/// Draws what lies flat: traps, runes and trails.
pub fn draw_floor_marks(
    brush: &mut Brush<'_>,
    context: &DrawContext<'_>,
    blocks: &[Block],
    tints: &TileTints,
) {
    use TileLook::*;
    let is_shown = |tile: Tile| {
        context
            .viewport
            .shows(context.viewport.pixel(tile.into()), 2)
            && tints.at(tile).urgency.is_none()
    };
    for block in blocks.iter().filter(|block| is_shown(block.tile)) {
        let tile = block.tile;
        draw_hem(brush, block, context);
        let (glyph, ink) = match block.ground {
            Spikes => {
                brush.figure(&fixture("spikes", tile.into(), tile, context));
                continue;
            }
            Press => ('≡', FLAME.scaled(0.6)),
            Inlay => (
                NoiseHash::at(tile.x, tile.y, 31).pick(&['§', '¶', '†', '‡']),
                context.theme.sky.scaled(0.5),
            ),
            Void | Floor | Rug | Litter | Bridge | Water | Oil | Fading | Lava | Wall | Torch
            | Shelves | Banner | Window | Pillar | Desk | Statue | Brazier => continue,
        };
        let paint =
            Paint::plain((brush.lightmap.at(tile.into()) * 0.7 + Light::FULL * 0.15).on(ink));
        let flat = brush.tiles_at(tile.into()).scaled(0.55);
        brush.put_behind_terrain(
            tile.into(),
            LooseCell::new(glyph, Face::Serif, flat, paint.faded(0.7 * block.presence)),
        );
    }
    for patch in context
        .state
        .patches
        .iter()
        .filter(|patch| patch.look == PatchLook::Trail)
    {
        let at = WorldPos::from(patch.tile);
        let left = 1.0 - patch.life.progress();
        let paint = brush.shining(
            brush.viewport.pixel(at),
            Paint::plain(mark_colour(Mark::Trail)).faded((2.5 * left).min(0.45)),
        );
        brush.put_behind_terrain(
            at,
            LooseCell::new('≈', Face::Mono, brush.tiles_at(at).scaled(0.45), paint),
        );
    }
}

/// Draws the burning tiles. A fire is outlined as a warning is, since it hurts as one does.
pub fn draw_fires(brush: &mut Brush<'_>, context: &DrawContext<'_>, tints: &TileTints) {
    let patches = context.state.patches.iter();
    for fire in patches.filter(|patch| patch.look == PatchLook::Fire) {
        let outline = Paint {
            weight: 0.4,
            ..Paint::plain(DANGER.mixed(FLAME, 0.4))
        };
        brush.edges(fire.tile, outline, |beyond| !tints.at(beyond).is_harmful);

        let left = (8.0 * (1.0 - fire.life.progress())).min(1.0);
        let flames = fixture("fire", fire.tile.into(), fire.tile, context);
        brush.figure(&flames.formed(0.5 + 0.5 * left));
    }
}

/// Draws a lit lip where the floor ends, a steel edge to a trap, and a braid round a rug.
fn draw_hem(brush: &mut Brush<'_>, here: &Block, context: &DrawContext<'_>) {
    let block = |tile| context.effects.height_map.block(tile, context.time);
    let theme = context.theme;
    let tile = here.tile;
    let is_rug = |ground| matches!(ground, TileLook::Rug | TileLook::Inlay);
    if !here.ground.is_walkable() || here.presence < 1.0 || theme.is_pale() {
        return;
    }
    // Most tiles lie among their like.
    if Direction::CARDINAL
        .into_iter()
        .all(|side| block(tile + side).ground == here.ground)
    {
        return;
    }
    let light = brush.lightmap.at(tile.into());
    let lip = Paint::plain((light * 0.6 + Light::FULL * 0.2).on(theme.stone.scaled(1.5)));
    brush.edges(tile, lip, |beyond| block(beyond).ground == TileLook::Void);
    if matches!(here.ground, TileLook::Spikes | TileLook::Press) {
        brush.edges(tile, Paint::plain(light.on(STEEL.scaled(0.45))), |beyond| {
            block(beyond).ground != here.ground
        });
    } else if here.ground == TileLook::Rug {
        let is_bare = |ground: TileLook| ground.is_walkable() && !is_rug(ground);
        brush.edges(
            tile,
            Paint::plain(light.on(theme.thread.scaled(0.62))),
            |beyond| is_bare(block(beyond).ground),
        );
    }
}

/// Draws the blows that are on their way: a press that is coming down, an echo that waits, and mines.
pub fn draw_pending_blows(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    for strike in context.state.strikes.iter() {
        let at = WorldPos::from(strike.tile);
        let progress = strike.fuse.progress();
        match strike.look {
            StrikeLook::Press => {
                let height = 3.0 * (1.0 - progress.powi(8));
                let mut stamp = fixture("stamp", at.raised(height), at.tile(), context);
                stamp.look.opacity = (2.0 * progress).min(0.8);
                brush.figure(&stamp);
            }
            StrikeLook::Echo => draw_waiting_echo(brush, at, progress),
            StrikeLook::Mine => draw_mine(brush, at, progress, strike.fuse.elapsed().seconds()),
            // A double is drawn with the hero.
            StrikeLook::Double(_) => {}
        }
    }
}

/// Draws four semicolons that close in on a spot.
fn draw_waiting_echo(brush: &mut Brush<'_>, at: WorldPos, progress: f32) {
    let paint = Paint::plain(mark_colour(Mark::Echo));
    for quarter in 0..4 {
        let angle = quarter as f32 * std::f32::consts::FRAC_PI_2;
        let around = WorldPos::towards(angle, 1.4 * (1.0 - progress));
        brush.spark(at + around.raised(0.3), ';', paint);
    }
}

/// Draws three dots that hop in turn, as if the mine were about to say something.
fn draw_mine(brush: &mut Brush<'_>, at: WorldPos, progress: f32, seconds: f32) {
    let hopping = (seconds * 4.0) as i32 % 3;
    let opacity = (6.0 * (1.0 - progress)).min(1.0);
    let paint = Paint::rimmed(mark_colour(Mark::Ellipsis)).faded(opacity);
    for dot in 0..3 {
        let across = 0.5 * (dot - 1) as f32;
        let down = if dot == hopping { -0.2 } else { 0.0 };
        let place = brush.rows_at(at).shifted([across, down]).scaled(0.36);
        brush.put_behind_terrain(at, LooseCell::new('.', Face::Serif, place, paint));
    }
}

pub fn draw_aura_rims(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let paint = Paint::plain(MAGIC).faded(0.7);
    for aura in context.state.auras.iter() {
        draw_rim(brush, context, aura.centre, aura.radius, paint);
    }
}

/// Draws the place that a fight asks the hero to hold. Warnings crowd there, so it goes over them.
pub fn draw_held_ring(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    if let Some(room) = context.state.arena()
        && let Some(SeenGoal::Hold { radius }) =
            context.state.objective().map(|objective| objective.goal)
    {
        const GLOW_STRENGTH: f32 = 0.35;

        let paint = Paint {
            weight: 1.4,
            ..Paint::rimmed(INK)
        };
        draw_rim(brush, context, room.centre, radius, paint);
        let glow_radius = radius as f32 + 1.0;
        brush.floor_halo(
            room.centre.into(),
            HaloKind::Glow(INK),
            glow_radius,
            GLOW_STRENGTH,
        );
    }
}

fn draw_rim(
    brush: &mut Brush<'_>,
    context: &DrawContext<'_>,
    middle: Tile,
    radius: i32,
    paint: Paint,
) {
    let map = &context.state.floor.map;
    let is_inside = |tile: Tile| tile.is_within(radius, middle);
    for tile in middle
        .around(radius)
        .tiles()
        .filter(|&tile| is_inside(tile) && map.is_walkable(tile))
    {
        brush.edges(tile, paint, |beyond| !is_inside(beyond));
    }
}

//! What is painted on the floor, and what is about to land on it.

use super::furniture::fixture;
use super::tints::TileTints;
use crate::cell::{Face, HaloKind, LooseCell, Paint, Rgb};
use crate::game::{Direction, Mark, PatchLook, SeenGoal, StrikeLook, Tile, TileLook};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::light_level::Light;
use crate::view::noise::NoiseHash;
use crate::view::palette::{DANGER, FLAME, INK, MAGIC, STEEL, mark_colour};
use crate::view::projection::WorldPos;
use crate::view::state::TileBlock;

/// Draws what lies flat: traps, runes and trails.
pub fn draw_floor_marks(
    brush: &mut Brush<'_>,
    context: &DrawContext<'_>,
    blocks: &[TileBlock],
    tints: &TileTints,
) {
    const MARGIN_ROWS: i32 = 2;

    for block in blocks {
        if context.shows(block.tile.into(), MARGIN_ROWS) && tints.at(block.tile).urgency.is_none() {
            draw_hem(brush, block, context);
            draw_ground_mark(brush, block, context);
        }
    }
    draw_trails(brush, context);
}

/// Draws the spikes, or the sign of a press or an inlay, that a tile's ground has.
fn draw_ground_mark(brush: &mut Brush<'_>, block: &TileBlock, context: &DrawContext<'_>) {
    use TileLook::*;
    let tile = block.tile;
    match block.ground {
        Spikes => brush.figure(&fixture("spikes", tile.into(), tile, context)),
        Press => draw_rune(brush, block, '≡', FLAME.scaled(0.6)),
        Inlay => {
            let glyph = NoiseHash::at(tile.x, tile.y, 31).pick(&['§', '¶', '†', '‡']);
            draw_rune(brush, block, glyph, context.theme.sky.scaled(0.5));
        }
        Void | Floor | Rug | Litter | Bridge | Water | Oil | Fading | Lava | Wall | Torch
        | Shelves | Banner | Window | Pillar | Desk | Statue | Brazier => {}
    }
}

/// Draws a glyph that lies flat on a tile, and still shows a little in the dark.
fn draw_rune(brush: &mut Brush<'_>, block: &TileBlock, glyph: char, ink: Rgb) {
    let at = WorldPos::from(block.tile);
    let light = brush.lightmap.at(at) * 0.7 + Light::FULL * 0.15;
    let paint = Paint::plain(light.on(ink)).faded(0.7 * block.presence);
    let place = brush.tiles_at(at).scaled(0.55);
    brush.put_behind_terrain(at, LooseCell::new(glyph, Face::Serif, place, paint));
}

fn draw_trails(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let patches = context.state.patches.iter();
    for trail in patches.filter(|patch| patch.look == PatchLook::Trail) {
        let at = WorldPos::from(trail.tile);
        let life_left = 1.0 - trail.life.progress();
        let opacity = (2.5 * life_left).min(0.45);
        let paint = Paint::plain(mark_colour(Mark::Trail)).faded(opacity);
        let paint = brush.shining(brush.viewport.pixel(at), paint);
        let place = brush.tiles_at(at).scaled(0.45);
        brush.put_behind_terrain(at, LooseCell::new('≈', Face::Mono, place, paint));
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
fn draw_hem(brush: &mut Brush<'_>, here: &TileBlock, context: &DrawContext<'_>) {
    let theme = context.theme;
    if !here.ground.is_walkable() || here.presence < 1.0 || theme.is_pale() {
        return;
    }

    // Most tiles have only neighbours of their own ground, and so have no hem.
    let tile = here.tile;
    let ground_at = |tile: Tile| context.block(tile).ground;
    let is_alike = |side: Direction| ground_at(tile + side) == here.ground;
    if Direction::CARDINAL.into_iter().all(is_alike) {
        return;
    }

    let light = brush.lightmap.at(tile.into());
    let lip_light = light * 0.6 + Light::FULL * 0.2;
    let lip = Paint::plain(lip_light.on(theme.stone.scaled(1.5)));
    brush.edges(tile, lip, |beyond| ground_at(beyond) == TileLook::Void);

    if matches!(here.ground, TileLook::Spikes | TileLook::Press) {
        let steel = Paint::plain(light.on(STEEL.scaled(0.45)));
        brush.edges(tile, steel, |beyond| ground_at(beyond) != here.ground);
    } else if here.ground == TileLook::Rug {
        let braid = Paint::plain(light.on(theme.thread.scaled(0.62)));
        brush.edges(tile, braid, |beyond| is_bare_floor(ground_at(beyond)));
    }
}

/// Whether a ground is floor with no rug on it. An inlay counts as a part of a rug.
fn is_bare_floor(ground: TileLook) -> bool {
    ground.is_walkable() && !matches!(ground, TileLook::Rug | TileLook::Inlay)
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
    for tile in middle.around(radius).tiles() {
        if is_inside(tile) && map.is_walkable(tile) {
            brush.edges(tile, paint, |beyond| !is_inside(beyond));
        }
    }
}

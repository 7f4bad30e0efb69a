//! What stands on the terrain and belongs to it: fires, statues, desks and gates.

use crate::game::{Direction, Progress, Purpose, Tile, TileLook};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::figures::Stance;
use crate::view::light::{flicker, wall_face};
use crate::view::noise::NoiseHash;
use crate::view::projection::WorldPos;
use crate::view::standing::Standing;
use crate::view::state::{Enclosure, TileBlock};

pub fn draw_furniture(brush: &mut Brush<'_>, context: &DrawContext<'_>, blocks: &[TileBlock]) {
    for block in blocks {
        draw_furniture_of(brush, block, context);
    }
    draw_gates(brush, context);
    draw_merchants(brush, context);
}

/// Draws what stands on one tile, or hangs on its wall.
fn draw_furniture_of(brush: &mut Brush<'_>, block: &TileBlock, context: &DrawContext<'_>) {
    use TileLook::*;
    // How far up its wall each thing hangs, in levels.
    const TORCH_HEIGHT: f32 = 0.8;
    const WINDOW_HEIGHT: f32 = 2.0;
    /// How far what hangs on a wall stands out from it, in tiles.
    const WALL_GAP: f32 = 0.05;
    /// The radius of a window's glow, in columns.
    const WINDOW_GLOW_RADIUS: f32 = 7.0;
    const WINDOW_GLOW_STRENGTH: f32 = 0.35;

    let theme = context.theme;
    let tile = block.tile;
    let is_tall = block.height > 1;
    let on_top = WorldPos::from(tile).raised(block.height as f32);
    let on_wall = |levels| wall_face(tile, &context.state.floor.plan, WALL_GAP).raised(levels);
    match block.ground {
        Torch if is_tall => draw_lamp(brush, "torch", on_wall(TORCH_HEIGHT), tile, context),
        Torch => draw_lamp(brush, "torch", on_top, tile, context),
        Brazier => draw_lamp(brush, "brazier", on_top, tile, context),
        Window if is_tall => {
            let at = on_wall(WINDOW_HEIGHT);
            let strength = WINDOW_GLOW_STRENGTH * block.presence;
            brush.glow(at, theme.sky, WINDOW_GLOW_RADIUS, strength);
        }
        Statue => brush.figure(&fixture(&theme.statue.id, on_top, tile, context)),
        Desk => brush.figure(&fixture(&theme.desk.id, on_top, tile, context)),
        Void | Floor | Rug | Litter | Inlay | Bridge | Water | Oil | Spikes | Press | Fading
        | Lava | Wall | Shelves | Banner | Window | Pillar => {}
    }
}

/// Draws a merchant in each shop that has been seen.
fn draw_merchants(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    for room in &context.state.floor.rooms {
        if room.purpose == Purpose::Shop && room.progress != Progress::Unseen {
            let tile = room.centre.shifted(-2, -2);
            brush.figure(&Standing {
                casts_shadow: true,
                ..fixture("merchant", tile.into(), tile, context)
            });
        }
    }
}

/// A figure that belongs to a tile, and forms as the tile is written.
pub fn fixture<'a>(
    id: &str,
    feet: WorldPos,
    tile: Tile,
    context: &DrawContext<'a>,
) -> Standing<'a> {
    let stance = Stance::idle(context.seconds() + 9.0 * NoiseHash::at(tile.x, tile.y, 30).share());
    let standing = Standing {
        casts_shadow: false,
        ..Standing::new(context.art.named(id), feet, &stance)
    };
    standing.formed(context.presence(tile))
}

/// Draws the gates, which rise as a fight's bridges fall, so that the ways out are seen to be shut.
fn draw_gates(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    /// No gate shows until its room has shut further than this.
    const LEAST_SHUT: f32 = 0.02;

    let Enclosure { room, shut } = context.effects.enclosure;
    if shut <= LEAST_SHUT {
        return;
    }

    let formed = (1.25 * shut).min(1.0);
    for tile in context.state.floor.bridge_tiles(room) {
        let leads_in = |&side: &Direction| is_floor_of(room, tile + side, context);
        let Some(inward) = Direction::CARDINAL.into_iter().find(leads_in) else {
            continue;
        };

        // Two gates stand side by side, on the edge between the bridge and the room.
        let threshold = WorldPos::from(tile) + WorldPos::from(inward.vector()) * 0.5;
        let sideways = WorldPos::from(inward.turned(2).vector());
        for along in [-0.25, 0.25] {
            let gate = fixture("gate", threshold + sideways * along, tile + inward, context);
            brush.figure(&gate.formed(formed));
        }
    }
}

/// Whether a tile was laid out as floor of a room. A bridge does not count.
fn is_floor_of(room: usize, tile: Tile, context: &DrawContext<'_>) -> bool {
    let floor = &context.state.floor;
    let Some(room) = floor.rooms.get(room) else {
        return false;
    };
    let ground = floor.plan.get(tile);
    room.bounds.contains(tile) && ground.is_walkable() && ground != TileLook::Bridge
}

/// Draws a torch or a brazier, whose flame takes the colour of the chapter's fires.
fn draw_lamp(
    brush: &mut Brush<'_>,
    id: &str,
    feet: WorldPos,
    tile: Tile,
    context: &DrawContext<'_>,
) {
    let mut lamp = fixture(id, feet, tile, context);
    let brightest = if brush.is_floor_pale { 0.4 } else { 0.75 };
    let strength = flicker(tile, context) * lamp.look.formed * brightest;
    let radius = 2.6 * lamp.figure.extent[1];
    brush.glow(lamp.overhead(-0.7), context.theme.flame, radius, strength);
    lamp.look.flame = Some(context.theme.flame);
    brush.figure(&lamp);
}

//! What stands on the terrain and belongs to it: fires, statues, desks and gates.

use super::height_map::Block;
use crate::game::{Direction, Progress, Purpose, Tile, TileLook};
use crate::view::actors::Standing;
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::figures::Stance;
use crate::view::light::{flicker, wall_face};
use crate::view::noise::NoiseHash;
use crate::view::projection::WorldPos;
use crate::view::state::Enclosure;

pub fn draw_furniture(brush: &mut Brush<'_>, context: &DrawContext<'_>, blocks: &[Block]) {
    use TileLook::*;
    let floor = &context.state.floor;
    let theme = context.theme;
    for block in blocks {
        let tile = block.tile;
        let on_top = WorldPos::from(tile).raised(block.height as f32);
        let on_wall = |levels| wall_face(tile, &floor.plan, 0.05).raised(levels);
        match block.ground {
            Torch => draw_lamp(
                brush,
                "torch",
                if block.height > 1 {
                    on_wall(0.8)
                } else {
                    on_top
                },
                tile,
                context,
            ),
            Brazier => draw_lamp(brush, "brazier", on_top, tile, context),
            Window if block.height > 1 => {
                brush.glow(on_wall(2.0), theme.sky, 7.0, 0.35 * block.presence)
            }
            Statue => brush.figure(&fixture(&theme.statue.id, on_top, tile, context)),
            Desk => brush.figure(&fixture(&theme.desk.id, on_top, tile, context)),
            Void | Floor | Rug | Litter | Inlay | Bridge | Water | Oil | Spikes | Press
            | Fading | Lava | Wall | Shelves | Banner | Window | Pillar => {}
        }
    }
    draw_gates(brush, context);
    for shop in floor
        .rooms
        .iter()
        .filter(|room| room.purpose == Purpose::Shop && room.progress != Progress::Unseen)
    {
        let tile = shop.centre.shifted(-2, -2);
        brush.figure(&Standing {
            casts_shadow: true,
            ..fixture("merchant", tile.into(), tile, context)
        });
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
    let floor = &context.state.floor;
    let Enclosure { room, shut } = context.effects.enclosure;
    let is_floor = |tile| {
        floor
            .rooms
            .get(room)
            .is_some_and(|room| room.bounds.contains(tile))
            && floor.plan.is_walkable(tile)
            && floor.plan.get(tile) != TileLook::Bridge
    };
    for tile in floor.bridge_tiles(room).filter(|_| shut > 0.02) {
        let Some(inward) = Direction::CARDINAL
            .into_iter()
            .find(|&side| is_floor(tile + side))
        else {
            continue;
        };
        for along in [-0.25, 0.25] {
            let feet = WorldPos::from(tile)
                + WorldPos::from(inward.vector()) * 0.5
                + WorldPos::from(inward.turned(2).vector()) * along;
            brush.figure(
                &fixture("gate", feet, tile + inward, context).formed((1.25 * shut).min(1.0)),
            );
        }
    }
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

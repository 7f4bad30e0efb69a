//! What stands on the terrain and belongs to it: fires, statues and desks.

use crate::cell::{Coat, Rgb};
use crate::game::{Direction, Ground, Purpose, Tile};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::effects::Enclosure;
use crate::view::figures::Figure;
use crate::view::light::{Lightmap, flicker, wall_face};
use crate::view::noise::NoiseHash;
use crate::view::projection::Spot;

const IRON: Rgb = Rgb::hex(0x282224);
const TALLEST_ROWS: i32 = 8;

pub fn draw_furniture(brush: &mut Brush<'_>, context: &DrawContext<'_>, lightmap: &Lightmap) {
    let (floor, theme) = (&context.world.run.floor, context.theme);
    for tile in context.lens.tiles(TALLEST_ROWS) {
        let block = context.effects.height_map.block(tile, context.time);
        let on_top = Spot::from(tile).raised(block.height as f32);
        let lit = |name, feet| Figure {
            light: lightmap.on_furniture(feet),
            coat: None,
            ..standing(name, feet, tile, context)
        };
        match block.ground {
            Ground::Torch => {
                let feet =
                    if block.height > 1 { wall_face(tile, &floor.map, 0.05).raised(0.8) } else { on_top };
                draw_fire(brush, lit("torch", feet), standing("torch_flame", feet, tile, context), context);
            }
            Ground::Brazier => draw_fire(
                brush,
                lit("brazier", on_top),
                standing("brazier_flame", on_top, tile, context),
                context,
            ),
            Ground::Window if block.height > 1 => {
                brush.glow(
                    wall_face(tile, &floor.map, 0.05).raised(2.0),
                    theme.sky,
                    7.0,
                    0.35 * block.presence,
                );
            }
            Ground::Statue => {
                // Pale, with its lines cut in: the reverse of anything alive.
                let figure = lit(&theme.statue.id, on_top);
                let coat = Some(unlit_coat(figure.light.on(theme.stone.scaled(1.25))));
                brush.figure(&Figure { coat, light: figure.light * 0.68, ..figure });
            }
            Ground::Desk => brush.figure(&lit(&theme.desk.id, on_top)),
            _ => {}
        }
    }
    draw_gates(brush, context);
    for shop in floor.rooms.iter().filter(|room| room.purpose == Purpose::Shop) {
        let tile = shop.centre.shifted(-1, -1);
        let merchant = standing("merchant", tile.into(), tile, context);
        brush.figure(&Figure { beat: merchant.beat / 4, ..merchant });
    }
}

/// They gather as a fight's bridges fall, so that the ways out are seen to be shut.
fn draw_gates(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    let (floor, Enclosure { room, shut }) = (&context.world.run.floor, context.effects.enclosure);
    let is_floor = |tile| {
        floor.rooms[room].bounds.contains(tile)
            && floor.map.is_walkable(tile)
            && floor.map.get(tile) != Ground::Bridge
    };
    for tile in floor.bridge_tiles(room).filter(|_| shut > 0.02) {
        if let Some(inward) = Direction::CARDINAL.into_iter().find(|&side| is_floor(tile + side)) {
            let feet = Spot::from(tile) + Spot::from(inward.vector()) * 0.5;
            let gate = Figure::new(context.art.named("gate"), feet, 0);
            brush.figure(&Figure {
                scatter: (1.0 - 1.25 * shut).max(0.0),
                coat: Some(unlit_coat(IRON)),
                solidity: 0.7,
                ..gate
            });
        }
    }
}

/// With no black rim, which would make it look alive.
pub fn unlit_coat(fill: Rgb) -> Coat {
    Coat { fill, rim: fill.scaled(0.55), highlight: None }
}

fn standing<'a>(name: &str, feet: Spot, tile: Tile, context: &DrawContext<'a>) -> Figure<'a> {
    let beat = (context.time / 9.0) as usize + NoiseHash::at(tile.x, tile.y, 30).below(9);
    let scatter = 1.0 - context.effects.height_map.block(tile, context.time).presence;
    Figure { scatter, ..Figure::new(context.art.named(name), feet, beat) }
}

fn draw_fire(brush: &mut Brush<'_>, holder: Figure<'_>, flame: Figure<'_>, context: &DrawContext<'_>) {
    let (colour, strength) =
        (context.theme.flame, flicker(flame.feet.tile(), context) * (1.0 - flame.scatter));
    brush.glow(
        flame.feet + brush.upright(0.0, 2.4),
        colour,
        2.3 * flame.sprite.rows as f32,
        if context.theme.is_pale() { 0.4 } else { 0.8 } * strength,
    );
    brush.figure(&Figure {
        coat: Some(unlit_coat(holder.light.on(IRON))),
        light: holder.light * 0.7,
        ..holder
    });
    let coat = Coat {
        fill: colour.mixed(Rgb::hex(0xffffa0), 0.45),
        rim: if context.theme.is_pale() { colour.purer().scaled(0.7) } else { colour },
        highlight: None,
    };
    brush.figure(&Figure { coat: Some(coat), ..flame });
}

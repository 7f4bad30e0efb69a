//! What stands on the terrain and belongs to it: statues, what lies on desks, and gates.

use crate::cell::{Face, GRAIN, LooseCell, Paint};
use crate::game::{Direction, Tile, TileLook};
use crate::view::brush::{Brush, Stamp};
use crate::view::context::DrawContext;
use crate::view::figures::Stance;

use crate::view::noise::NoiseHash;
use crate::view::palette::GOLD;
use crate::view::projection::WorldPos;
use crate::view::standing::Standing;
use crate::view::state::{Enclosure, TileBlock};

pub fn draw_furniture(brush: &mut Brush<'_>, context: &DrawContext<'_>, blocks: &[TileBlock]) {
    for block in blocks {
        draw_furniture_of(brush, block, context);
        if block.ground.invites_a_blow() && !context.state.run.mode.rules().is_home {
            draw_glint(brush, block, context);
        }
    }
    draw_gates(brush, context);
}

/// Draws the figure that the theme stands on a statue's or a desk's prop.
#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "a theme has only these two figures"
)]
fn draw_furniture_of(brush: &mut Brush<'_>, block: &TileBlock, context: &DrawContext<'_>) {
    let DrawContext { theme, art, .. } = context;
    let figure = match block.ground {
        TileLook::Statue => &theme.statue,
        TileLook::Desk => &theme.desk,
        _ => return,
    };
    let (Some(figure), Some(prop)) = (figure, art.prop_of(block.ground, theme)) else {
        return;
    };
    let on_top = block.middle().raised(art.props[prop].height());
    brush.figure(&fixture(&figure.id, on_top, block.tile, context));
}

/// Draws the gold spark that bobs over furniture which any hit sets off.
fn draw_glint(brush: &mut Brush<'_>, block: &TileBlock, context: &DrawContext<'_>) {
    const GLINT_ROWS: f32 = 0.85;
    let Some(prop) = context.art.prop_of(block.ground, context.theme) else {
        return;
    };
    let prop = &context.art.props[prop];
    let clearance = if prop.flames.iter().any(|flame| !flame.is_unseen) {
        1.9
    } else {
        0.75
    };
    let bob = 0.1 * (3.0 * context.seconds() + block.tile.x as f32).sin();
    let at = block.middle().raised(prop.height() + clearance + bob);
    let place = brush.rows_at(at).scaled(GLINT_ROWS);
    brush.put_behind_terrain(
        at,
        LooseCell::new(
            '✶',
            Face::Serif,
            place,
            Paint::rimmed(GOLD).faded(block.presence),
        ),
    );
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
    /// The cells of one bar, from its foot up.
    const BAR: [char; 3] = ['║', '╫', '▲'];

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

        // The bars stand on the edge between the bridge and the room.
        let threshold = context.on_floor(tile) + WorldPos::from(inward.vector()) * 0.5;
        let sideways = WorldPos::from(inward.turned(2).vector());
        for bar in 0..GRAIN / 2 {
            let foot = threshold + sideways * ((2 * bar) as f32 / GRAIN as f32 - 0.42);
            for (up, glyph) in (0..).zip(BAR).take((formed * BAR.len() as f32) as usize) {
                brush.stamp(
                    foot.raised(up as f32 / 3.0),
                    Stamp::new(glyph, context.theme.thread.scaled(0.75)),
                );
            }
        }
    }
}

/// Whether a tile is floor of a room. Its bridges have fallen by the time that this is asked.
fn is_floor_of(room: usize, tile: Tile, context: &DrawContext<'_>) -> bool {
    let floor = &context.state.floor;
    let Some(room) = floor.rooms.get(room) else {
        return false;
    };
    let ground = floor.map.get(tile);
    room.bounds.contains(tile) && ground.is_walkable()
}

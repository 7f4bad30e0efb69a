//! What makes a pale floor a page: its deckled edge, and the notes that are pencilled along its lines.

use crate::cell::{Face, LooseCell, Paint};
use crate::game::{Direction, Ground, Tile};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::noise::NoiseHash;
use crate::view::projection::Spot;

/// In tiles. Each plot this long and wide has one note at most.
const PLOT: [i32; 2] = [7, 4];
/// In tiles.
const LETTER_WIDTH: f32 = 0.36;

pub fn draw_page(brush: &mut Brush<'_>, context: &DrawContext<'_>) {
    if !brush.is_floor_pale {
        return;
    }
    let ground = |tile| {
        let block = context.effects.height_map.block(tile, context.time);
        if block.presence < 1.0 { Ground::Void } else { block.ground }
    };
    for tile in context.lens.tiles(4).filter(|&tile| matches!(ground(tile), Ground::Floor | Ground::Litter)) {
        for side in Direction::CARDINAL.into_iter().filter(|&side| ground(tile + side) == Ground::Void) {
            draw_deckle(brush, tile, side, context);
        }
        let noise = |salt| NoiseHash::at(tile.x / PLOT[0], tile.y / PLOT[1], salt);
        let start = [noise(32).below(PLOT[0] as usize / 2), noise(33).below(PLOT[1] as usize)];
        if start == [tile.x % PLOT[0], tile.y % PLOT[1]].map(|tiles| tiles as usize)
            && !context.theme.notes.is_empty()
        {
            let note = &context.theme.notes[noise(34).below(context.theme.notes.len())];
            let end = tile.shifted((note.chars().count() as f32 * LETTER_WIDTH) as i32, 0);
            if (tile.x..=end.x).all(|x| ground(Tile::new(x, tile.y)).is_walkable()) {
                draw_note(brush, tile, note, context);
            }
        }
    }
}

/// Tildes in the paper's colour, which break the straight line of its edge.
fn draw_deckle(brush: &mut Brush<'_>, tile: Tile, side: Direction, context: &DrawContext<'_>) {
    let (noise, outward) = (NoiseHash::at(tile.x, tile.y, 35 + side as i32), Spot::from(side.vector()));
    let paper = brush.lightmap.at(tile.into()).on(context.theme.floor);
    let place = brush
        .tiles_at(Spot::from(tile) + outward * 0.5)
        .turned(outward.angle() + std::f32::consts::FRAC_PI_2);
    let place = place.stretched([0.8_f32.copysign(noise.signed()), 0.25 + 0.2 * noise.share()]);
    let paint = Paint { weight: 1.6, ..Paint::plain(paper) };
    brush.put_behind_terrain(tile.into(), LooseCell::new('~', Face::Mono, place, paint).unprinted());
}

fn draw_note(brush: &mut Brush<'_>, tile: Tile, note: &str, context: &DrawContext<'_>) {
    let paint = Paint { weight: -0.5, ..Paint::plain(context.theme.litter).faded(0.36) };
    for (index, glyph) in (0..).zip(note.chars()) {
        let wobble = 0.04 * NoiseHash::at(tile.x + index, tile.y, 39).signed();
        let at = Spot::from(tile) + Spot::new(index as f32 * LETTER_WIDTH - 0.3, wobble, 0.0);
        let place = brush.tiles_at(at).sheared(0.1, 2.0 * wobble).scaled(2.2 * LETTER_WIDTH);
        brush.put_behind_terrain(at, LooseCell::new(glyph, Face::Text, place, paint));
    }
}

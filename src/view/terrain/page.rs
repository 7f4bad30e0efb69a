//! What makes a pale floor a page: its deckled edge, and the notes that are pencilled along its lines.

use super::height_map::Block;
use crate::cell::{Face, LooseCell, Paint};
use crate::game::{Direction, Tile, TileLook};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::noise::NoiseHash;
use crate::view::projection::WorldPos;

/// The length and width, in tiles, of a plot of floor. Each plot has one note at most.
const PLOT: [i32; 2] = [7, 4];
/// The width of a note's letter, in tiles.
const LETTER_WIDTH: f32 = 0.36;

pub fn draw_page(brush: &mut Brush<'_>, context: &DrawContext<'_>, blocks: &[Block]) {
    if !brush.is_floor_pale {
        return;
    }
    let ground = |tile| {
        let block = context.effects.height_map.block(tile, context.time);
        if block.presence < 1.0 {
            TileLook::Void
        } else {
            block.ground
        }
    };
    let is_page = |block: &&Block| {
        block.presence >= 1.0 && matches!(block.ground, TileLook::Floor | TileLook::Litter)
    };
    for &Block { tile, .. } in blocks.iter().filter(is_page) {
        for side in Direction::CARDINAL
            .into_iter()
            .filter(|&side| ground(tile + side) == TileLook::Void)
        {
            draw_deckle(brush, tile, side, context);
        }
        let noise = |salt| NoiseHash::at(tile.x / PLOT[0], tile.y / PLOT[1], salt);
        let start = [
            noise(32).below(PLOT[0] as usize / 2),
            noise(33).below(PLOT[1] as usize),
        ];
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

/// Draws a tilde in the paper's colour, which breaks the straight line of the page's edge.
fn draw_deckle(brush: &mut Brush<'_>, tile: Tile, side: Direction, context: &DrawContext<'_>) {
    let noise = NoiseHash::at(tile.x, tile.y, 35 + side as i32);
    let outward = WorldPos::from(side.vector());
    let paper = brush.lightmap.at(tile.into()).on(context.theme.floor);
    let place = brush
        .tiles_at(WorldPos::from(tile) + outward * 0.5)
        .turned(outward.angle() + std::f32::consts::FRAC_PI_2);
    let place = place.stretched([0.8_f32.copysign(noise.signed()), 0.25 + 0.2 * noise.share()]);
    let paint = Paint {
        weight: 1.6,
        ..Paint::plain(paper)
    };
    brush.put_behind_terrain(
        tile.into(),
        LooseCell::new('~', Face::Mono, place, paint).unprinted(),
    );
}

fn draw_note(brush: &mut Brush<'_>, tile: Tile, note: &str, context: &DrawContext<'_>) {
    let paint = Paint {
        weight: -0.5,
        ..Paint::plain(context.theme.litter).faded(0.36)
    };
    for (index, glyph) in (0..).zip(note.chars()) {
        let wobble = 0.04 * NoiseHash::at(tile.x + index, tile.y, 39).signed();
        let at =
            WorldPos::from(tile) + WorldPos::new(index as f32 * LETTER_WIDTH - 0.3, wobble, 0.0);
        let place = brush
            .tiles_at(at)
            .sheared(0.1, 2.0 * wobble)
            .scaled(2.2 * LETTER_WIDTH);
        brush.put_behind_terrain(at, LooseCell::new(glyph, Face::Text, place, paint));
    }
}

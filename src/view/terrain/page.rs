//! What makes a pale floor a page: its deckled edge, and the notes that are pencilled along its lines.

use crate::cell::{Face, LooseCell, Paint};
use crate::game::{Direction, Tile, TileLook};
use crate::view::brush::Brush;
use crate::view::context::DrawContext;
use crate::view::noise::NoiseHash;
use crate::view::projection::WorldPos;
use crate::view::state::TileBlock;

/// The length and width, in tiles, of a plot of floor. Each plot has one note at most.
const PLOT: [i32; 2] = [7, 4];
/// The width of a note's letter, in tiles.
const LETTER_WIDTH: f32 = 0.36;
/// A note is dark enough to read, and paler than any figure that stands on it.
const PENCIL_OPACITY: f32 = 0.7;

pub fn draw_page(brush: &mut Brush<'_>, context: &DrawContext<'_>, blocks: &[TileBlock]) {
    if !brush.is_floor_pale {
        return;
    }
    for block in blocks {
        let is_paper = matches!(block.ground, TileLook::Floor | TileLook::Litter);
        if !is_paper || block.presence < 1.0 {
            continue;
        }

        let tile = block.tile;
        for side in Direction::CARDINAL {
            if written_ground(tile + side, context) == TileLook::Void {
                draw_deckle(brush, tile, side, context);
            }
        }
        if let Some(note) = note_starting_at(tile, &context.theme.notes)
            && has_room_for(note, tile, context)
        {
            draw_note(brush, tile, note, context);
        }
    }
}

/// A tile's ground, or the void if the tile is not wholly written in.
fn written_ground(tile: Tile, context: &DrawContext<'_>) -> TileLook {
    let block = context.block(tile);
    if block.presence < 1.0 {
        TileLook::Void
    } else {
        block.ground
    }
}

/// The note of a tile's plot, if this is the tile on which the note starts.
fn note_starting_at(tile: Tile, notes: &[String]) -> Option<&str> {
    let [length, width] = PLOT;
    let noise = |salt| NoiseHash::at(tile.x / length, tile.y / width, salt);
    let start_x = noise(32).below(length as usize / 2) as i32;
    let start_y = noise(33).below(width as usize) as i32;
    if tile.x % length != start_x || tile.y % width != start_y {
        return None;
    }
    notes.get(noise(34).below(notes.len())).map(String::as_str)
}

/// Whether there is floor under the whole of a note, which runs east from `start`.
fn has_room_for(note: &str, start: Tile, context: &DrawContext<'_>) -> bool {
    let length = (note.chars().count() as f32 * LETTER_WIDTH) as i32;
    (0..=length).all(|east| written_ground(start.shifted(east, 0), context).is_walkable())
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
    let paint = Paint::plain(context.theme.litter).faded(PENCIL_OPACITY);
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

//! The rooms that have been seen, in the world's own projection.

use crate::cell::{Cell, Rgb};
use crate::game::{Progress, Purpose, RenderState, Reward, SeenBridge, Tile, TileLook};
use crate::view::palette::{DANGER, GOLD, HEALTH, INK, MAGIC, PANEL, TEXT};
use crate::view::projection::{STRIP, WorldPos};
use crate::view::ui::toolkit::{Canvas, Pane};

const COLUMNS: i32 = 21;
const ROWS: i32 = 6;
// The cell in which the hero is shown.
const MIDDLE_COLUMN: i32 = COLUMNS / 2;
const MIDDLE_ROW: i32 = ROWS / 2;
/// How many of the world's cells go into one of the map's, both ways.
const SHRINK: f32 = 3.0 * STRIP as f32;

const CLEARED_ROOM: Rgb = Rgb::hex(0x3e3a62);
const SEEN_ROOM: Rgb = Rgb::hex(0x2c2844);
const BRIDGE: Rgb = Rgb::hex(0x584628);

/// The glyph and the colour that stand for a room.
pub fn emblem(purpose: Purpose) -> (char, Rgb) {
    match purpose {
        Purpose::Fight {
            reward: Reward::Mark,
            ..
        } => ('*', MAGIC),
        Purpose::Fight {
            reward: Reward::Gold,
            ..
        }
        | Purpose::Treasure => ('$', GOLD),
        Purpose::Fight {
            reward: Reward::Health,
            ..
        } => ('+', HEALTH),
        Purpose::Fight {
            reward: Reward::Boon,
            ..
        } => ('✶', INK),
        Purpose::Event => ('?', TEXT),
        Purpose::Boss => ('Ω', DANGER.mixed(TEXT, 0.3)),
        Purpose::Shop => ('&', GOLD),
        Purpose::Shrine => ('§', MAGIC),
        Purpose::Secret => ('†', GOLD),
        Purpose::Start | Purpose::Arena | Purpose::Porch => (' ', TEXT),
    }
}

pub fn draw_minimap(canvas: &mut Canvas<'_>, state: &RenderState) {
    let pane = canvas.screen().part(-COLUMNS - 2, 1, COLUMNS, ROWS);
    draw_ground(canvas, pane, state);
    draw_emblems(canvas, pane, state);
}

/// Fills the pane with the rooms and the bridges. Each cell is two squares, one above the other.
fn draw_ground(canvas: &mut Canvas<'_>, pane: Pane, state: &RenderState) {
    const OPACITY: u8 = 200;

    let hero = WorldPos::from(state.hero.body.tile());
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let upper = colour_of(tile_at(column, row as f32 - 0.25, hero), state);
            let lower = colour_of(tile_at(column, row as f32 + 0.25, hero), state);
            let glyph = if upper == lower { ' ' } else { '▀' };
            if let Some(cell) = canvas.frame.ui.get_mut(pane.left + column, pane.top + row) {
                *cell = Cell {
                    opacity: OPACITY,
                    ..Cell::new(glyph, upper, lower)
                };
            }
        }
    }
}

/// The tile that a place on the minimap stands for.
fn tile_at(column: i32, row: f32, hero: WorldPos) -> Tile {
    let across = (column - MIDDLE_COLUMN) as f32 * SHRINK / STRIP as f32;
    let depth = (row - MIDDLE_ROW as f32) * SHRINK;
    let offset = WorldPos::new(depth + across, depth - across, 0.0) * 0.5;
    (hero + offset).tile()
}

fn colour_of(tile: Tile, state: &RenderState) -> Rgb {
    let floor = &state.floor;
    if let Some(room) = floor.room_at(tile)
        && floor.plan.get(tile) != TileLook::Void
    {
        let progress = floor.rooms[room].progress;
        if progress == Progress::Cleared {
            return CLEARED_ROOM;
        }
        if progress != Progress::Unseen {
            return SEEN_ROOM;
        }
    }

    let shows_here = |bridge: &SeenBridge| {
        bridge.is_standing && bridge.tiles.iter().any(|span| span.steps_to(tile) <= 1)
    };
    if floor.bridges.iter().any(shows_here) {
        BRIDGE
    } else {
        PANEL
    }
}

/// Marks the hero, and each room beyond a standing bridge that is still worth a visit. A room that lies off the
/// minimap is marked at its edge.
fn draw_emblems(canvas: &mut Canvas<'_>, pane: Pane, state: &RenderState) {
    let hero = state.hero.body.tile();
    let mut pen = canvas.pen(pane);
    for (_, room) in state.floor.standing_bridges() {
        let is_worth_a_visit = room.progress != Progress::Cleared || room.purpose == Purpose::Shop;
        if !is_worth_a_visit || room.purpose.is_hidden() || room.bounds.contains(hero) {
            continue;
        }

        let offset = (WorldPos::from(room.bounds.middle()) - WorldPos::from(hero)) * (1.0 / SHRINK);
        let column = (MIDDLE_COLUMN + offset.column().round() as i32).clamp(0, COLUMNS - 1);
        let row = (MIDDLE_ROW + offset.row().round() as i32).clamp(0, ROWS - 1);
        let (glyph, ink) = emblem(room.purpose);
        pen.at(column, row).chip(ink, PANEL, glyph);
    }
    pen.at(MIDDLE_COLUMN, MIDDLE_ROW).chip(PANEL, GOLD, '@');
}

//! The rooms that have been seen, in the world's own projection.

use crate::cell::{Cell, Rgb};
use crate::game::{Progress, Purpose, RenderState, Reward, SeenBridge, TileLook};
use crate::view::palette::{DANGER, GOLD, HEALTH, INK, MAGIC, PANEL, TEXT};
use crate::view::projection::{STRIP, WorldPos};
use crate::view::ui::toolkit::Canvas;

/// The minimap's columns and rows.
const SIZE: [i32; 2] = [21, 6];
/// How many of the world's cells go into one of the map's, both ways.
const SHRINK: f32 = 3.0 * STRIP as f32;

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
        Purpose::Start | Purpose::Arena => (' ', TEXT),
    }
}

pub fn draw_minimap(canvas: &mut Canvas<'_>, state: &RenderState) {
    let floor = &state.floor;
    let pane = canvas.screen().part(-SIZE[0] - 2, 1, SIZE[0], SIZE[1]);
    let hero = WorldPos::from(state.hero.body.tile());
    let middle = SIZE.map(|side| side / 2);
    let is_seen = |room: usize| floor.rooms[room].progress != Progress::Unseen;
    // Each cell is two squares, one above the other.
    let square = |column: i32, half_row: f32| {
        let across = (column - middle[0]) as f32 * SHRINK / STRIP as f32;
        let depth = (half_row - middle[1] as f32) * SHRINK;
        let tile = (hero + WorldPos::new(depth + across, depth - across, 0.0) * 0.5).tile();
        let is_near =
            |bridge: &&SeenBridge| bridge.tiles.iter().any(|span| span.steps_to(tile) <= 1);
        match floor
            .room_at(tile)
            .filter(|&room| is_seen(room) && floor.plan.get(tile) != TileLook::Void)
        {
            Some(room) if floor.rooms[room].progress == Progress::Cleared => Rgb::hex(0x3e3a62),
            Some(_) => Rgb::hex(0x2c2844),
            None if floor
                .bridges
                .iter()
                .filter(is_near)
                .any(|bridge| bridge.is_standing) =>
            {
                Rgb::hex(0x584628)
            }
            None => PANEL,
        }
    };

    for (column, row) in (0..SIZE[1]).flat_map(|row| (0..SIZE[0]).map(move |column| (column, row)))
    {
        let [upper, lower] = [-0.25, 0.25].map(|half| square(column, row as f32 + half));
        if let Some(cell) = canvas.frame.ui.get_mut(pane.left + column, pane.top + row) {
            *cell = Cell {
                opacity: 200,
                ..Cell::new(if upper == lower { ' ' } else { '▀' }, upper, lower)
            };
        }
    }
    let mut pen = canvas.pen(pane);
    let known = floor.standing_bridges().map(|(_, beyond)| beyond);
    for room in known.filter(|room| {
        (room.progress != Progress::Cleared || room.purpose == Purpose::Shop)
            && !room.bounds.contains(hero.tile())
    }) {
        let offset = (WorldPos::from(room.bounds.middle()) - hero) * (1.0 / SHRINK);
        let [x, y] = [(0, offset.column()), (1, offset.row())]
            .map(|(axis, cells)| (middle[axis] + cells.round() as i32).clamp(0, SIZE[axis] - 1));
        let (glyph, ink) = emblem(room.purpose);
        pen.at(x, y).chip(ink, PANEL, glyph);
    }
    pen.at(middle[0], middle[1]).chip(PANEL, GOLD, '@');
}

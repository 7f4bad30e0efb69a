//! The page that presents something new: its picture in a glory, and facing that what it does.

use std::f32::consts::TAU;

use super::lists::draw_notes;
use crate::cell::{Face, LooseCell, Paint};
use crate::game::Content;
use crate::view::palette::{GOLD, OPAQUE};
use crate::view::ui::toolkit::{Canvas, Menu, Pane, Spread, draw_rows};

const NAME_ROWS: f32 = 2.4;
const PICTURE_ROWS: i32 = 11;

pub fn draw_presentation(
    canvas: &mut Canvas<'_>,
    name: &str,
    menu: &Menu,
    content: &Content,
    seconds: f32,
) {
    let Spread { left, right } = canvas.spread(&menu.title);
    draw_glory(canvas, left, seconds);
    if let Some(illustration) = menu.illustration {
        canvas.illustration(
            left.centred(left.width - 8, PICTURE_ROWS),
            illustration,
            content,
            seconds,
        );
    }

    canvas.headline(right.rows(3, 3), NAME_ROWS, GOLD, OPAQUE, name);
    canvas.flourish(right.row(6));
    draw_notes(canvas, right.rows(8, right.height - 11), &menu.notes);
    let button = right.row(-2).centred(20, 1);
    draw_rows(canvas, button, menu);
    let confirm = &canvas.prompts.confirm;
    canvas.hints(canvas.screen().row(-2), &[(confirm, "hint-turn")]);
}

/// Draws a ring of marks that turns slowly round the middle of a pane.
fn draw_glory(canvas: &mut Canvas<'_>, pane: Pane, seconds: f32) {
    const RAYS: usize = 24;
    let radius = (pane.width as f32 / 4.0).min(pane.height as f32 / 2.0) - 1.2;
    let middle = canvas.rows_at(pane);
    for (index, glyph) in "!¡".chars().cycle().take(RAYS).enumerate() {
        let angle = TAU * index as f32 / RAYS as f32 + 0.1 * seconds;
        let size = if glyph == '!' { 2.0 } else { 1.1 };
        let place = middle.turned(angle).shifted([0.0, -radius]).scaled(size);
        let ray = LooseCell::new(glyph, Face::Serif, place, Paint::plain(GOLD).faded(0.5));
        canvas.frame.overlay.push(ray.unprinted());
    }
}

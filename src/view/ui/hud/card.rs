//! A card in the margin, which shows something that has just been earned and stops nothing.

use crate::game::Content;
use crate::view::palette::{GOLD, QUIET, TEXT};
use crate::view::ui::toolkit::{Canvas, Illustration, wrapped_rows};

const PICTURE_COLUMNS: i32 = 9;
const PICTURE_ROWS: i32 = 4;
const TEXT_COLUMNS: i32 = 34;
/// The time at which the picture is frozen.
const STILL_SECONDS: f32 = 1.0;

pub struct Card {
    pub picture: Illustration,
    pub heading: String,
    pub name: String,
    pub about: String,
}

pub fn draw_card(canvas: &mut Canvas<'_>, card: &Card, content: &Content) {
    let paragraphs = [
        (GOLD, &card.heading),
        (TEXT, &card.name),
        (QUIET, &card.about),
    ];
    let rows: i32 = paragraphs
        .iter()
        .map(|(_, text)| wrapped_rows(text, TEXT_COLUMNS))
        .sum();
    let pane = canvas.screen().part(
        2,
        4,
        PICTURE_COLUMNS + TEXT_COLUMNS + 6,
        rows.max(PICTURE_ROWS) + 2,
    );
    let inside = canvas.panel(pane, GOLD).inset(-1, 0);
    canvas.illustration(
        inside.part(0, 0, PICTURE_COLUMNS, PICTURE_ROWS),
        card.picture,
        content,
        STILL_SECONDS,
    );

    let mut pen = canvas.pen(inside.part(-TEXT_COLUMNS, 0, TEXT_COLUMNS, inside.height));
    for (ink, text) in paragraphs {
        pen.wrap(ink, text);
    }
}

//! The voices in the margin.

use crate::cell::Rgb;
use crate::game::{Content, Named, Remark, Speaker};
use crate::view::palette::{GOLD, HEALTH, INK, PANEL, TEXT};
use crate::view::ui::toolkit::{Canvas, Pane, wrapped_rows};

const COLUMNS: i32 = 32;
const OPACITY: u8 = 235;

fn ink_of(speaker: Speaker) -> Rgb {
    match speaker {
        Speaker::Rubricator => HEALTH,
        Speaker::Binder => GOLD,
        Speaker::Reader => INK,
    }
}

/// Draws a remark down the left side of the screen, where it stops nothing.
pub fn draw_remark(canvas: &mut Canvas<'_>, remark: Remark, content: &Content) {
    let rows = remark_rows(canvas, COLUMNS, remark, content);
    let pane = canvas.screen().part(2, 5, COLUMNS + 3, rows);
    let mut pen = canvas.pen(pane);
    pen.fill(PANEL, OPACITY);
    for row in 0..pane.height {
        pen.at(0, row).put(ink_of(content[remark].speaker), '▎');
    }
    write_remark(canvas, pane.part(2, 0, COLUMNS, rows), remark, content);
}

/// How many rows [`write_remark`] takes.
pub fn remark_rows(canvas: &Canvas<'_>, columns: i32, remark: Remark, content: &Content) -> i32 {
    wrapped_rows(&canvas.words.name_of(remark, content), columns) + 1
}

/// Writes a remark as a paragraph, over its speaker's name.
pub fn write_remark(canvas: &mut Canvas<'_>, pane: Pane, remark: Remark, content: &Content) {
    let words = canvas.words;
    let speaker = content[remark].speaker;
    let mut pen = canvas.pen(pane);
    pen.wrap(TEXT, &words.name_of(remark, content));
    pen.right(
        pane.height - 1,
        ink_of(speaker),
        &words.name("speaker", speaker.name()),
    );
}

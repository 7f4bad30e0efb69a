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
    let words = canvas.words;
    let speaker = content[remark].speaker;
    let text = words.name_of(remark, content);
    let pane = canvas
        .screen()
        .part(2, 5, COLUMNS + 3, wrapped_rows(&text, COLUMNS) + 1);
    let mut pen = canvas.pen(pane);
    pen.fill(PANEL, OPACITY);
    for row in 0..pane.height {
        pen.at(0, row).put(ink_of(speaker), '▎');
    }

    let name = words.name("speaker", speaker.name());
    let mut pen = canvas.pen(pane.part(2, 0, COLUMNS, pane.height));
    pen.wrap(TEXT, &text);
    pen.right(pane.height - 1, ink_of(speaker), &name);
}

/// Writes a remark as a paragraph, after its speaker's name.
pub fn write_remark(canvas: &mut Canvas<'_>, pane: Pane, remark: Remark, content: &Content) {
    let words = canvas.words;
    let speaker = content[remark].speaker;
    canvas
        .pen(pane)
        .put(ink_of(speaker), words.name("speaker", speaker.name()))
        .gap(2)
        .wrap(TEXT, &words.name_of(remark, content));
}

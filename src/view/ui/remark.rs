//! The voices in the margin.

use super::canvas::Canvas;
use super::pen::{Pane, wrapped_rows};
use crate::cell::Rgb;
use crate::game::{Content, Named, Remark, Speaker};
use crate::view::palette::{GOLD, HEALTH, INK, PANEL, TEXT};

const COLUMNS: i32 = 32;

fn ink_of(speaker: Speaker) -> Rgb {
    match speaker {
        Speaker::Rubricator => HEALTH,
        Speaker::Binder => GOLD,
        Speaker::Reader => INK,
    }
}

/// Down the left side, where it stops nothing.
pub fn draw_remark(canvas: &mut Canvas<'_>, remark: Remark, content: &Content) {
    let words = canvas.words;
    let speaker = content[remark].speaker;
    let text = words.name_of(remark, content);
    let pane = canvas
        .screen()
        .part(2, 5, COLUMNS + 3, wrapped_rows(&text, COLUMNS) + 1);
    let mut pen = canvas.pen(pane);
    pen.fill(PANEL, 235);
    (0..pane.height).for_each(|row| _ = pen.at(0, row).put(ink_of(speaker), '▎'));
    canvas
        .pen(pane.part(2, 0, COLUMNS, pane.height))
        .wrap(TEXT, &text)
        .right(
            pane.height - 1,
            ink_of(speaker),
            &words.name("speaker", speaker.name()),
        );
}

/// As a paragraph, after its speaker's name.
pub fn write_remark(canvas: &mut Canvas<'_>, pane: Pane, remark: Remark, content: &Content) {
    let words = canvas.words;
    let speaker = content[remark].speaker;
    canvas
        .pen(pane)
        .put(ink_of(speaker), words.name("speaker", speaker.name()))
        .gap(2)
        .wrap(TEXT, &words.name_of(remark, content));
}

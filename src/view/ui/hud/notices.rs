//! Notices and figures, which lie over whatever else is up.

use crate::cell::Frame;
use crate::view::palette::{GOLD, PANEL, RAISED, TEXT};
use crate::view::ui::toolkit::{Pane, Pen, SOLID, width, wrapped_rows};

/// Draws a notice from the row `top`, which counts from the bottom if it is negative. Returns how many rows it takes.
pub fn draw_notice(frame: &mut Frame, top: i32, text: &str, is_warning: bool) -> i32 {
    let screen = Pane::whole(&frame.ui);
    let columns = (width(text) + 2).min(screen.width - 4);
    let rows = wrapped_rows(text, columns - 1);
    let pane = screen.rows(top, rows).centred(columns, rows);
    let paper = if is_warning { GOLD } else { RAISED };
    let ink = if is_warning { PANEL } else { TEXT };
    Pen::new(&mut frame.ui, pane)
        .fill(paper, SOLID)
        .at(1, 0)
        .wrap(ink, text);
    rows
}

pub fn draw_perf_overlay(frame: &mut Frame, text: &str) {
    const OPACITY: u8 = 235;

    let pane = Pane {
        left: 0,
        top: 3,
        width: text.lines().map(width).max().unwrap_or(0) + 2,
        height: text.lines().count() as i32,
    };
    let mut pen = Pen::new(&mut frame.ui, pane);
    pen.fill(PANEL, OPACITY);
    for (y, line) in (0..).zip(text.lines()) {
        pen.at(1, y).put(TEXT, line);
    }
}

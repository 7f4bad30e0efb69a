//! The controls of a replay: a timeline, and a row of buttons.

use std::ops::Range;

use super::canvas::{Canvas, Target, clock};
use super::hud::HUD_ROWS;
use super::menu::Menu;
use super::pen::{Pane, width};
use crate::view::palette::{BORDER, GOLD, MAGIC, PANEL, QUIET, TEXT};

const COLUMNS: i32 = 96;
const CLOCK_COLUMNS: i32 = 8;

/// In ticks of play.
pub struct Timeline {
    pub span: Range<u32>,
    pub now: u32,
    /// Where each room begins, and whether it is a boss's.
    pub stops: Vec<(u32, bool)>,
}

pub fn draw_viewer(canvas: &mut Canvas<'_>, menu: &Menu, timeline: &Timeline) {
    let screen = canvas.screen();
    let band = screen.part(0, -HUD_ROWS - 4, screen.width, 4);
    canvas.pen(band).fill(PANEL, u8::MAX);
    draw_timeline(canvas, band.part(0, 0, band.width, 1).centred(COLUMNS, 1), menu, timeline);

    let row = band.part(0, 2, band.width, 1).centred(COLUMNS, 1);
    // Of one width, so that none moves from under a pointer as its label changes.
    let columns = COLUMNS / menu.rows.len() as i32;
    for (index, button) in menu.rows.iter().enumerate() {
        let (pane, has_focus) = (row.part(index as i32 * columns, 0, columns, 1), index == menu.focus);
        canvas.button(pane, index, has_focus);
        canvas.pen(pane.part(1, 0, columns - 1, 1)).centre(
            0,
            if has_focus { GOLD } else { TEXT },
            &button.label,
        );
    }
    for caption in &menu.notes {
        let strip =
            screen.part(0, -HUD_ROWS - 6, screen.width, 1).centred((width(caption) + 2).min(screen.width), 1);
        canvas.pen(strip).fill(PANEL, 240).gap(1).put(GOLD, caption);
    }
}

fn draw_timeline(canvas: &mut Canvas<'_>, pane: Pane, menu: &Menu, Timeline { span, now, stops }: &Timeline) {
    let (passed, length) = (now.saturating_sub(span.start), span.len() as u32);
    canvas.pen(pane).put(TEXT, clock(passed)).right(0, QUIET, &clock(length).to_string());
    let bar = pane.inset(CLOCK_COLUMNS, 0);
    let column_of = |tick: u32| {
        (u64::from(tick.saturating_sub(span.start)) * (bar.width as u64 - 1) / u64::from(length.max(1)))
            as i32
    };
    for column in 0..bar.width {
        let (cell, has_passed) = (bar.part(column, 0, 1, 1), column < column_of(*now));
        let stop = stops.iter().rposition(|stop| column_of(stop.0) <= column).filter(|_| stops.len() > 1);
        let begins_here = stop.filter(|&stop| column_of(stops[stop].0) == column);
        let (glyph, ink) = match begins_here {
            _ if column == column_of(*now) => ('█', TEXT),
            Some(stop) if menu.rows.len() + stop == menu.focus => ('▼', TEXT),
            Some(stop) if stops[stop].1 => ('◆', MAGIC),
            Some(_) => ('•', if has_passed { GOLD } else { QUIET }),
            None => ('─', if has_passed { GOLD } else { BORDER }),
        };
        canvas.pen(cell).put(ink, glyph);
        stop.into_iter().for_each(|stop| {
            canvas.clickable(Pane { height: 2, ..cell }, Target::Item(menu.rows.len() + stop))
        });
    }
}

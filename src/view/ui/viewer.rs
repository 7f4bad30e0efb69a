//! The controls of a replay: a timeline, and a row of buttons.

use std::ops::Range;

use super::canvas::{Canvas, Target, clock};
use super::hud::HUD_ROWS;
use super::menu::Menu;
use super::pen::{Pane, width};
use crate::view::palette::{BORDER, GOLD, MAGIC, PANEL, QUIET, TEXT};

pub(super) const CONTROLS_ROWS: i32 = 4;
const COLUMNS: i32 = 96;
const CLOCK_COLUMNS: i32 = 8;

/// In ticks of play.
pub struct Timeline {
    pub span: Range<u32>,
    pub now: u32,
    /// Where each room begins, and whether it is a boss's.
    pub stops: Vec<(u32, bool)>,
}

impl Timeline {
    /// Each can be clicked.
    pub const COLUMNS: usize = (COLUMNS - 2 * CLOCK_COLUMNS) as usize;
    const LAST_COLUMN: u64 = Self::COLUMNS as u64 - 1;

    /// Where a click on a column leads: to the fight that begins in it, or else to its first moment.
    pub fn moment_at(&self, column: usize) -> u32 {
        let first = (column as u64 * self.length()).div_ceil(Self::LAST_COLUMN) as u32;
        self.stop_in(column)
            .map_or(self.span.start.saturating_add(first), |(played, _)| played)
    }

    fn column_of(&self, played: u32) -> usize {
        (u64::from(played.saturating_sub(self.span.start)) * Self::LAST_COLUMN / self.length())
            as usize
    }

    fn stop_in(&self, column: usize) -> Option<(u32, bool)> {
        self.stops
            .iter()
            .copied()
            .rfind(|&(played, _)| self.column_of(played) == column)
    }

    fn length(&self) -> u64 {
        self.span.len().max(1) as u64
    }
}

pub fn draw_viewer(canvas: &mut Canvas<'_>, menu: &Menu, timeline: &Timeline) {
    let screen = canvas.screen();
    let band = screen.part(0, -HUD_ROWS - CONTROLS_ROWS, screen.width, CONTROLS_ROWS);
    canvas.pen(band).fill(PANEL, u8::MAX);
    draw_timeline(
        canvas,
        band.part(0, 0, band.width, 1).centred(COLUMNS, 1),
        menu,
        timeline,
    );

    let row = band.part(0, 2, band.width, 1).centred(COLUMNS, 1);
    // Of one width, so that none moves from under a pointer as its label changes.
    let columns = COLUMNS / menu.rows.len() as i32;
    for (index, button) in menu.rows.iter().enumerate() {
        let pane = row.part(index as i32 * columns, 0, columns, 1);
        let has_focus = index == menu.focus;
        canvas.button(pane, index, has_focus);
        canvas.pen(pane.part(1, 0, columns - 1, 1)).centre(
            0,
            if has_focus { GOLD } else { TEXT },
            &button.label,
        );
    }
    for caption in &menu.notes {
        let strip = screen
            .part(0, -HUD_ROWS - 6, screen.width, 1)
            .centred((width(caption) + 2).min(screen.width), 1);
        canvas.pen(strip).fill(PANEL, 240).gap(1).put(GOLD, caption);
    }
}

/// Under the column that is pointed at stands the time that a click would lead to.
fn draw_timeline(canvas: &mut Canvas<'_>, pane: Pane, menu: &Menu, timeline: &Timeline) {
    let pointed = menu.focus.checked_sub(menu.rows.len());
    let time = timeline.now.saturating_sub(timeline.span.start);
    canvas.pen(pane).put(TEXT, clock(time)).right(
        0,
        QUIET,
        &clock(timeline.span.len() as u32).to_string(),
    );
    let bar = pane.inset(CLOCK_COLUMNS, 0);
    let now = timeline.column_of(timeline.now);
    for column in 0..Timeline::COLUMNS {
        let cell = bar.part(column as i32, 0, 1, 1);
        let (glyph, ink) = match timeline.stop_in(column) {
            _ if column == now => ('█', TEXT),
            _ if Some(column) == pointed => ('▼', TEXT),
            Some((_, true)) => ('◆', MAGIC),
            Some((_, false)) => ('•', if column < now { GOLD } else { QUIET }),
            None => ('─', if column < now { GOLD } else { BORDER }),
        };
        canvas.pen(cell).put(ink, glyph);
        canvas.clickable(
            Pane { height: 2, ..cell },
            Target::Item(menu.rows.len() + column),
        );
    }
    if let Some(column) = pointed {
        let moment = timeline
            .moment_at(column)
            .saturating_sub(timeline.span.start);
        canvas
            .pen(Pane { height: 2, ..pane })
            .at(CLOCK_COLUMNS + column as i32 - 2, 1)
            .put(QUIET, clock(moment));
    }
}

//! The controls of a replay: a timeline, and a row of buttons.

use std::ops::Range;

use crate::view::palette::{BORDER, GOLD, MAGIC, PANEL, QUIET, TEXT};
use crate::view::ui::hud::{CONTROLS_ROWS, HUD_ROWS};
use crate::view::ui::text::clock;
use crate::view::ui::toolkit::{Canvas, ClickTarget, Menu, NEARLY_SOLID, Pane, SOLID, width};

const COLUMNS: i32 = 96;
const CLOCK_COLUMNS: i32 = 8;

/// A replay's length and its rooms. All its times are in ticks of play.
pub struct Timeline {
    pub span: Range<u32>,
    pub now: u32,
    /// Where each room begins, and whether it is a boss's.
    pub stops: Vec<(u32, bool)>,
}

impl Timeline {
    /// The timeline's columns, each of which can be clicked.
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
    let band = screen.rows(-HUD_ROWS - CONTROLS_ROWS, CONTROLS_ROWS);
    canvas.pen(band).fill(PANEL, SOLID);
    draw_timeline(canvas, band.row(0).centred(COLUMNS, 1), menu, timeline);

    let row = band.row(2).centred(COLUMNS, 1);
    // The buttons are of one width, so that none moves from under a pointer as its label changes.
    let columns = COLUMNS / menu.rows.len() as i32;
    for (index, button) in menu.rows.iter().enumerate() {
        let pane = row.part(index as i32 * columns, 0, columns, 1);
        let has_focus = index == menu.focus;
        canvas.button(pane, index, has_focus);
        let ink = if has_focus { GOLD } else { TEXT };
        let mut pen = canvas.pen(pane.part(1, 0, columns - 1, 1));
        pen.centre(0, ink, &button.label);
    }
    for caption in &menu.notes {
        let strip = screen
            .row(-HUD_ROWS - 6)
            .centred((width(caption) + 2).min(screen.width), 1);
        canvas
            .pen(strip)
            .fill(PANEL, NEARLY_SOLID)
            .gap(1)
            .put(GOLD, caption);
    }
}

/// Draws the timeline. Under the column that is pointed at stands the time that a click would lead to.
fn draw_timeline(canvas: &mut Canvas<'_>, pane: Pane, menu: &Menu, timeline: &Timeline) {
    let pointed = menu.focus.checked_sub(menu.rows.len());
    let time = timeline.now.saturating_sub(timeline.span.start);
    let length = clock(timeline.span.len() as u32).to_string();
    canvas
        .pen(pane)
        .put(TEXT, clock(time))
        .right(0, QUIET, &length);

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
            ClickTarget::Item(menu.rows.len() + column),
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

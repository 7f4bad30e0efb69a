//! The count of damage on the practice page.

use crate::cell::Rgb;
use crate::game::{Action, Hero, Line, Named};
use crate::settings::Control;
use crate::view::palette::{BORDER, GOLD, QUIET, TEXT};
use crate::view::ui::toolkit::{Canvas, ClickTarget};

const COLUMNS: i32 = 32;
const ROWS: i32 = 12;

/// Damage a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    pub lines: [u64; 3],
    /// All the damage, with that of burns and trails, which belong to no line.
    pub all: u64,
}

pub fn draw_gauge(canvas: &mut Canvas<'_>, hero: &Hero, rates: Rates) {
    let words = canvas.words;
    let prompts = canvas.prompts;
    let pane = canvas.screen().part(-COLUMNS - 1, 4, COLUMNS, ROWS);
    let inside = canvas.panel(pane, BORDER);
    let other = rates.all.saturating_sub(rates.lines.iter().sum());
    let tally = &hero.tally;

    let mut pen = canvas.pen(inside);
    let title = words.get("editor-damage");
    pen.put(GOLD, title).right(0, GOLD, &rates.all.to_string());
    let mut write_row = |name: &str, figure: u64, ink: Rgb| {
        let row = pen.y + 1;
        pen.at(0, row)
            .put(QUIET, name)
            .right(row, ink, &figure.to_string());
    };
    for &line in Line::ALL {
        write_row(
            &words.name("line", line.name()),
            rates.lines[line as usize],
            TEXT,
        );
    }
    write_row(&words.get("gauge-other"), other, TEXT);
    write_row(&words.get("figure-best-hit"), tally.best_hit as u64, QUIET);
    write_row(&words.get("figure-dealt"), tally.damage_dealt, QUIET);

    pen.at(0, 8)
        .key(prompts.of(Control::Editor))
        .put(QUIET, words.get("gauge-edit"));
    pen.at(0, 9)
        .key(prompts.of(Control::Pause))
        .put(QUIET, words.get("gauge-change"));
    canvas.clickable(pane, ClickTarget::Action(Action::Pause));
}

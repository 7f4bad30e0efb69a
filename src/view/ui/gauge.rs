//! The count of damage on the practice page.

use super::canvas::{Canvas, Target};
use crate::game::{Action, Hero, Line, Named};
use crate::settings::Control;
use crate::view::palette::{BORDER, GOLD, QUIET, TEXT};

const COLUMNS: i32 = 32;

/// Damage a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    pub lines: [u64; 3],
    /// With burns and trails, which belong to no line.
    pub all: u64,
}

pub fn draw_gauge(canvas: &mut Canvas<'_>, hero: &Hero, rates: Rates) {
    let words = canvas.words;
    let prompts = canvas.prompts;
    let pane = canvas.screen().part(-COLUMNS - 1, 4, COLUMNS, 12);
    let inside = canvas.panel(pane, BORDER);
    let other = rates.all.saturating_sub(rates.lines.iter().sum());
    let lines = Line::ALL.iter().map(|&line| {
        (
            words.name("line", line.name()),
            rates.lines[line as usize],
            TEXT,
        )
    });
    let rest = [
        (words.get("gauge-other"), other, TEXT),
        (
            words.get("figure-best-hit"),
            hero.tally.best_hit as u64,
            QUIET,
        ),
        (words.get("figure-dealt"), hero.tally.damage_dealt, QUIET),
    ];
    let mut pen = canvas.pen(inside);
    for (row, (name, figure, ink)) in (0..).zip(
        [(words.get("editor-damage"), rates.all, GOLD)]
            .into_iter()
            .chain(lines)
            .chain(rest),
    ) {
        pen.at(0, row)
            .put(if row == 0 { GOLD } else { QUIET }, name)
            .right(row, ink, &figure.to_string());
    }
    pen.at(0, 8)
        .key(prompts.of(Control::Editor))
        .put(QUIET, words.get("gauge-edit"));
    pen.at(0, 9)
        .key(prompts.of(Control::Pause))
        .put(QUIET, words.get("gauge-change"));
    canvas.clickable(pane, Target::Action(Action::Pause));
}

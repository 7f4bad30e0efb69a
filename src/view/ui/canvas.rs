//! What every screen is drawn with: panels, buttons, mark tiles, key hints, and the places that can be clicked.

use std::fmt::Display;

use super::pen::{Pane, Pen, width};
use super::words::Words;
use crate::cell::{Frame, Label, Layer, Pixel, Rgb};
use crate::game::{Action, Mark, Named, TICKS_PER_SECOND};
use crate::settings::Control;
use crate::view::palette::{BORDER, GOLD, PANEL, QUIET, RAISED, mark_colour};

pub const TILE_WIDTH: i32 = 10;

/// What to press, on the device in use.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompts {
    pub controls: [String; Control::COUNT],
    pub walk: String,
    pub confirm: String,
    pub back: String,
}

impl Prompts {
    pub fn of(&self, control: Control) -> &str {
        &self.controls[control as usize]
    }
}

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// Chooses the item with this index, on the screen that is up.
    Item(usize),
    Action(Action),
}

pub struct Canvas<'a> {
    pub frame: &'a mut Frame,
    pub words: &'a Words,
    pub prompts: &'a Prompts,
    pub(in crate::view) hotspots: &'a mut Vec<(Pane, Target)>,
}

impl Canvas<'_> {
    pub fn screen(&self) -> Pane {
        Pane::whole(&self.frame.ui)
    }

    pub fn pen(&mut self, pane: Pane) -> Pen<'_> {
        Pen::new(&mut self.frame.ui, pane)
    }

    pub fn clickable(&mut self, pane: Pane, target: Target) {
        self.hotspots.push((pane, target));
    }

    /// What has been drawn so far cannot be clicked.
    pub fn forget_targets(&mut self) {
        self.hotspots.clear();
    }

    /// Returns its inside.
    pub fn panel(&mut self, pane: Pane, title: &str, border: Rgb) -> Pane {
        let mut pen = self.pen(pane);
        pen.fill(PANEL, u8::MAX).border(border);
        if !title.is_empty() {
            pen.at((pane.width - width(title) - 6) / 2, 0)
                .put(border, "┤ ")
                .put(GOLD, title)
                .put(border, " ├");
        }
        pane.inset(3, 1)
    }

    /// A panel that hangs from the top of the screen, with slanted sides.
    pub fn tab(&mut self, pane: Pane) {
        for row in 0..pane.height {
            let slant = pane.height - 1 - row;
            let line = Pane {
                left: pane.left - slant,
                top: pane.top + row,
                width: pane.width + 2 * slant,
                height: 1,
            };
            self.pen(line).fill(PANEL, u8::MAX);
            self.pen(line.centred(line.width + 2, 1)).put(PANEL, '◥').gap(line.width).put(PANEL, '◤');
        }
        let mut lip = self.pen(pane.part(0, pane.height, pane.width, 1));
        (0..pane.width).for_each(|_| _ = lip.put(PANEL, '▔'));
    }

    /// The ground of one row. The focus is shown by a pointer as well as by colour.
    pub fn button(&mut self, pane: Pane, index: usize, has_focus: bool) {
        self.clickable(pane, Target::Item(index));
        if has_focus {
            self.pen(pane).fill(RAISED, u8::MAX).put(GOLD, "▶");
        }
    }

    /// Three rows: a mark in its box, with its name. An empty place is a faint box.
    pub fn tile(&mut self, pane: Pane, mark: Option<Mark>, has_focus: bool) {
        let name = mark.map(|mark| self.words.name("mark", mark.name()));
        let colour = mark.map_or(BORDER, mark_colour);
        let mut pen = self.pen(pane);
        if has_focus {
            pen.fill(RAISED, u8::MAX);
        }
        pen.border(if has_focus { GOLD } else { colour.mixed(PANEL, 0.35) });
        match mark.zip(name) {
            Some((mark, name)) => pen.centre(1, colour, &name).at(pane.width / 2 - 2, 0).chip(
                PANEL,
                colour,
                format_args!(" {} ", mark.glyph()),
            ),
            None => pen.centre(1, QUIET, "·"),
        };
        if has_focus {
            pen.centre(2, GOLD, "▲");
        }
    }

    /// Keys with what they do, centred in a row.
    pub fn hints(&mut self, pane: Pane, hints: &[(&str, &str)]) {
        let words = self.words;
        let length =
            hints.iter().map(|(key, does)| width(key) + width(&words.get(does)) + 6).sum::<i32>() - 1;
        let mut pen = self.pen(pane.centred(length.min(pane.width), 1));
        pen.fill(PANEL, 240).gap(1);
        for (key, does) in hints {
            pen.key(key).put(QUIET, words.get(does)).gap(3);
        }
    }

    /// Large text, `rows` high, centred on a pane.
    pub fn headline(&mut self, pane: Pane, rows: f32, ink: Rgb, opacity: f32, text: impl Display) {
        self.label(self.centre_of(pane), rows, ink, opacity, Layer::OverUi, text);
    }

    pub fn centre_of(&self, pane: Pane) -> Pixel {
        let ([left, top], cell) = (self.frame.ui_corner(), self.frame.ui_cell);
        [
            left + (2 * pane.left + pane.width) * cell.width() / 2,
            top + (2 * pane.top + pane.height) * cell.height() / 2,
        ]
    }

    pub fn label(
        &mut self,
        centre: Pixel,
        rows: f32,
        ink: Rgb,
        opacity: f32,
        layer: Layer,
        text: impl Display,
    ) {
        let size = (rows * 0.83 * self.frame.ui_cell.height() as f32) as i32;
        self.frame.add_label(Label { centre, size, ink, opacity: (opacity * 255.0) as u8, layer }, text);
    }
}

/// Ticks as minutes and seconds.
pub fn clock(ticks: u32) -> impl Display {
    let seconds = ticks / TICKS_PER_SECOND;
    std::fmt::from_fn(move |formatter| write!(formatter, "{:02}:{:02}", seconds / 60, seconds % 60))
}

//! What every screen is drawn with: panels, buttons, mark tiles, key hints, and the places that can be clicked.

use std::fmt::Display;

use super::pen::{Pane, Pen, width};
use super::words::Words;
use crate::cell::{Align, Face, Frame, Label, LooseCell, Paint, Pixel, Rgb, Transform};
use crate::game::{Action, Mark, Named, TICKS_PER_SECOND};
use crate::settings::Control;
use crate::view::art::Art;
use crate::view::figures::{Figure, Look, Stance};
use crate::view::palette::{BORDER, FOCUSED, GOLD, PANEL, QUIET, RAISED, TEXT, mark_glyph};

pub const HEADING_ROWS: i32 = 2;

/// Of a mark's tile, with the gap after it, in lines of this many slots.
pub fn tile_width(slots: usize) -> i32 {
    (56 / slots as i32).min(11)
}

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
    pub art: &'a Art,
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
    pub fn panel(&mut self, pane: Pane, border: Rgb) -> Pane {
        self.pen(pane).fill(PANEL, u8::MAX).border(border);
        pane.inset(3, 1)
    }

    /// A panel that opens as a page of a book does. Returns what is left under its heading.
    pub fn page(&mut self, pane: Pane, title: &str) -> Pane {
        let inside = self.panel(pane, BORDER);
        // Hangul has no capitals, so it follows a pilcrow.
        let (initial, rest) = match title.chars().next().filter(char::is_ascii_uppercase) {
            Some(capital) => (capital, &title[1..]),
            None => ('¶', title),
        };
        let start = self.rows_at(inside.part(7, 0, 0, 2)).shifted([0.1, 0.25]);
        let half_width = match initial {
            'I' | 'J' => 0.3,
            'M' | 'W' => 0.72,
            'E' | 'F' | 'L' | 'P' | 'S' => 0.42,
            _ => 0.52,
        };
        let place = start
            .shifted([0.0, -0.1])
            .scaled(2.1)
            .shifted([-half_width, 0.0]);
        let printed = Some((start.shifted([-0.5, 0.3]).pixel(), initial));
        self.frame.overlay.push(LooseCell {
            printed,
            ..LooseCell::new(initial, Face::Serif, place, Paint::raised(GOLD))
        });
        let label = self.label(start.shifted([0.0, 0.3]).pixel(), 1.9, TEXT);
        self.frame.add_label(
            Label {
                face: Face::Serif,
                align: Align::Left,
                ..label
            },
            rest,
        );
        inside.part(0, HEADING_ROWS, inside.width, inside.height - HEADING_ROWS)
    }

    /// The ground of one row. The focus is shown by a pointer as well as by colour.
    pub fn button(&mut self, pane: Pane, index: usize, has_focus: bool) {
        self.clickable(pane, Target::Item(index));
        if has_focus {
            self.pen(pane).fill(RAISED, u8::MAX).put(GOLD, "▶");
        }
    }

    /// Three rows: a mark, over its name. An empty place has only a dot.
    pub fn tile(&mut self, pane: Pane, mark: Option<Mark>, has_focus: bool) {
        let name = mark.map(|mark| self.words.name("mark", mark.name()));
        let pane = Pane {
            width: pane.width - 1,
            ..pane
        };
        let mut pen = self.pen(pane);
        pen.fill(if has_focus { FOCUSED } else { RAISED }, u8::MAX);
        if has_focus {
            pen.at(0, 1).put(GOLD, '▶').right(1, GOLD, "◀");
        }
        match mark.zip(name) {
            Some((mark, name)) => {
                self.fitted(
                    pane.part(0, 2, pane.width, 1),
                    if has_focus { TEXT } else { QUIET },
                    &name,
                );
                self.mark(pane.part(0, 0, pane.width, 2), 1.6, mark);
            }
            None => _ = pen.centre(1, QUIET, "·"),
        }
    }

    /// In the middle of a row, and in smaller letters if it would not fit.
    fn fitted(&mut self, row: Pane, ink: Rgb, text: &str) {
        if width(text) <= row.width {
            self.pen(row).centre(0, ink, text);
        } else {
            let label = self.label(
                self.centre_of(row),
                row.width as f32 / width(text) as f32,
                ink,
            );
            self.frame.add_label(label, text);
        }
    }

    /// In the middle of a pane, in a square of this many rows.
    pub fn mark(&mut self, pane: Pane, rows: f32, mark: Mark) {
        self.frame
            .overlay
            .push(mark_glyph(mark, self.rows_at(pane).scaled(rows)));
    }

    /// Darkens all that has been drawn so far.
    pub fn veil(&mut self, opacity: f32) {
        self.frame.dim_world(1.0 - opacity);
        for cell in self.frame.ui.cells_mut() {
            (cell.ink, cell.paper) = (
                cell.ink.scaled(1.0 - opacity),
                cell.paper.scaled(1.0 - opacity),
            );
        }
        self.frame
            .overlay
            .iter_mut()
            .for_each(|cell| cell.paint = cell.paint.faded(1.0 - opacity));
    }

    /// In the middle of a pane, flat, and this many rows high.
    pub fn glyph(&mut self, pane: Pane, rows: f32, glyph: char, ink: Rgb) {
        self.frame.overlay.push(LooseCell::new(
            glyph,
            Face::Serif,
            self.rows_at(pane).scaled(rows),
            Paint::plain(ink),
        ));
    }

    /// As large as a pane has room for, up to `zoom` times its size in rows.
    pub fn figure(&mut self, pane: Pane, figure: &Figure, stance: &Stance, zoom: f32) {
        let [reach, height] = figure.extent;
        let room = [pane.width as f32 / 4.0, pane.height as f32];
        let zoom = zoom
            .min(room[0] / (reach + 0.5))
            .min(room[1] / (height + 0.6));
        let feet = self.rows_at(pane).scaled(zoom).shifted([0.0, height / 2.0]);
        let first = self.frame.overlay.len();
        figure.draw(
            &mut self.frame.overlay,
            feet,
            &figure.motion.pose(stance).steadied((1.6 / reach).min(1.0)),
            &Look::default(),
        );
        // As text its legs hang under its feet, where they would cover words.
        let bottom = self.centre_of(pane)[1] + pane.height * self.frame.ui_cell.height() / 2;
        for cell in &mut self.frame.overlay[first..] {
            cell.printed.take_if(|([_, y], _)| *y >= bottom);
        }
    }

    /// Keys with what they do, centred in a row.
    pub fn hints(&mut self, pane: Pane, hints: &[(&str, &str)]) {
        let words = self.words;
        let length = hints
            .iter()
            .map(|(key, does)| width(key) + width(&words.get(does)) + 6)
            .sum::<i32>()
            - 1;
        let mut pen = self.pen(pane.centred(length.min(pane.width), 1));
        pen.fill(PANEL, 240).gap(1);
        for (key, does) in hints {
            pen.key(key).put(QUIET, words.get(does)).gap(3);
        }
    }

    /// In the serif, `rows` high, centred on a pane.
    pub fn headline(&mut self, pane: Pane, rows: f32, ink: Rgb, opacity: f32, text: impl Display) {
        let label = self.label(self.centre_of(pane), rows, ink);
        self.frame.add_label(
            Label {
                face: Face::Serif,
                opacity: (opacity * 255.0) as u8,
                ..label
            },
            text,
        );
    }

    /// In the middle of a pane, with a row for its unit.
    pub fn rows_at(&self, pane: Pane) -> Transform {
        Transform::upright(self.centre_of(pane), self.frame.ui_cell.height() as f32)
    }

    pub fn centre_of(&self, pane: Pane) -> Pixel {
        let [left, top] = self.frame.ui_corner();
        let cell = self.frame.ui_cell;
        [
            left + (2 * pane.left + pane.width) * cell.width() / 2,
            top + (2 * pane.top + pane.height) * cell.height() / 2,
        ]
    }

    pub fn label(&self, centre: Pixel, rows: f32, ink: Rgb) -> Label {
        Label::new(
            centre,
            (rows * 0.83 * self.frame.ui_cell.height() as f32) as i32,
            ink,
        )
    }
}

/// Ticks as minutes and seconds.
pub fn clock(ticks: u32) -> impl Display {
    let seconds = ticks / TICKS_PER_SECOND;
    std::fmt::from_fn(move |formatter| write!(formatter, "{:02}:{:02}", seconds / 60, seconds % 60))
}

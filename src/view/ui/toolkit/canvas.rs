//! What every screen is drawn with: panels, buttons, mark tiles, key hints, and the places that can be clicked.

use std::fmt::Display;

use super::pane::Pane;
use super::pen::{NEARLY_SOLID, Pen, SOLID, width};
use crate::cell::{Align, Face, Frame, Label, LooseCell, Paint, Pixel, Rgb, Transform};
use crate::game::{Action, Mark, Named};
use crate::settings::Control;
use crate::view::art::Art;
use crate::view::figures::{Figure, Look, Stance};
use crate::view::miniature::Miniature;
use crate::view::palette::{BORDER, FOCUSED, GOLD, PANEL, QUIET, RAISED, TEXT, mark_glyph};
use crate::view::ui::text::Words;

/// The rows that a page's heading takes.
pub const HEADING_ROWS: i32 = 2;
/// The height of a mark's tile.
pub const TILE_ROWS: i32 = 3;

/// The width of a mark's tile, with the gap after it, in a line of this many slots.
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
    pub is_mouse: bool,
    /// Whether the mouse is in use, and could walk but does not.
    pub could_walk_by_mouse: bool,
}

impl Prompts {
    pub fn of(&self, control: Control) -> &str {
        &self.controls[control as usize]
    }
}

/// What a click does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClickTarget {
    /// Chooses the item with this index, on the screen that is up.
    Item(usize),
    Action(Action),
    /// Turns on walking with the mouse.
    WalkByMouse,
}

/// A pane that can be clicked.
pub struct Hotspot {
    pub pane: Pane,
    pub target: ClickTarget,
}

pub struct Canvas<'a> {
    pub frame: &'a mut Frame,
    pub art: &'a Art,
    pub words: &'a Words,
    pub prompts: &'a Prompts,
    pub(in crate::view) hotspots: &'a mut Vec<Hotspot>,
}

impl Canvas<'_> {
    pub fn screen(&self) -> Pane {
        Pane::whole(&self.frame.ui)
    }

    pub fn pen(&mut self, pane: Pane) -> Pen<'_> {
        Pen::new(&mut self.frame.ui, pane)
    }

    pub fn clickable(&mut self, pane: Pane, target: ClickTarget) {
        self.hotspots.push(Hotspot { pane, target });
    }

    /// Makes all that has been drawn so far unclickable.
    pub fn forget_targets(&mut self) {
        self.hotspots.clear();
    }

    /// Draws a panel with a border. Returns its inside.
    pub fn panel(&mut self, pane: Pane, border: Rgb) -> Pane {
        self.pen(pane).fill(PANEL, SOLID).border(border);
        pane.inset(3, 1)
    }

    /// Draws a panel that opens as a page of a book does. Returns what is left under its heading.
    pub fn page(&mut self, pane: Pane, title: &str) -> Pane {
        let inside = self.panel(pane, BORDER);
        self.page_heading(inside, title);
        inside.rows(HEADING_ROWS, inside.height - HEADING_ROWS)
    }

    /// Draws a title with a large initial in gold.
    pub fn page_heading(&mut self, inside: Pane, title: &str) {
        const INITIAL_ROWS: f32 = 2.1;
        const TITLE_ROWS: f32 = 1.9;

        // Hangul has no capitals, so it follows a pilcrow.
        let capital = title.chars().next().filter(char::is_ascii_uppercase);
        let initial = capital.unwrap_or('¶');
        let rest = if capital.is_some() {
            &title[1..]
        } else {
            title
        };
        let start = self
            .rows_at(inside.part(7, 0, 0, HEADING_ROWS))
            .shifted([0.1, 0.25]);

        let half_width = match initial {
            'I' | 'J' => 0.3,
            'M' | 'W' => 0.72,
            'E' | 'F' | 'L' | 'P' | 'S' => 0.42,
            _ => 0.52,
        };
        let place = start
            .shifted([0.0, -0.1])
            .scaled(INITIAL_ROWS)
            .shifted([-half_width, 0.0]);
        self.frame.overlay.push(LooseCell {
            printed: Some((start.shifted([-0.5, 0.3]).pixel(), initial)),
            ..LooseCell::new(initial, Face::Serif, place, Paint::raised(GOLD))
        });

        let label = Label {
            face: Face::Serif,
            align: Align::Left,
            ..self.label(start.shifted([0.0, 0.3]).pixel(), TITLE_ROWS, TEXT)
        };
        self.frame.add_label(label, rest);
    }

    pub fn miniature(&mut self, pane: Pane, miniature: Miniature<'_>) {
        let cell = self.frame.ui_cell;
        let size = [pane.width * cell.width(), pane.height * cell.height()];
        let centre = self.centre_of(pane);
        let corner = [0, 1].map(|axis| centre[axis] - size[axis] / 2);
        miniature.draw(
            &mut self.frame.overlay,
            self.art,
            corner,
            size.map(|side| side as u32),
        );
    }

    /// Makes one row a button, and draws its ground. The focus is shown by a pointer as well as by colour.
    pub fn button(&mut self, pane: Pane, index: usize, has_focus: bool) {
        self.clickable(pane, ClickTarget::Item(index));
        if has_focus {
            self.pen(pane).fill(RAISED, SOLID).put(GOLD, "▶");
        }
    }

    /// Draws a mark over its name, on three rows. An empty slot has only a dot.
    pub fn tile(&mut self, pane: Pane, mark: Option<Mark>, has_focus: bool) {
        const MARK_ROWS: f32 = 1.6;

        // The last column is the gap before the next tile.
        let pane = Pane {
            width: pane.width - 1,
            ..pane
        };
        let mut pen = self.pen(pane);
        pen.fill(if has_focus { FOCUSED } else { RAISED }, SOLID);
        if has_focus {
            pen.at(0, 1).put(GOLD, '▶').right(1, GOLD, "◀");
        }
        let Some(mark) = mark else {
            pen.centre(1, QUIET, "·");
            return;
        };

        let words = self.words;
        let ink = if has_focus { TEXT } else { QUIET };
        self.fitted(pane.row(2), ink, &words.name("mark", mark.name()));
        self.mark(pane.rows(0, 2), MARK_ROWS, mark);
    }

    /// Writes in the middle of a row, in smaller letters if the text would not fit.
    fn fitted(&mut self, row: Pane, ink: Rgb, text: &str) {
        if width(text) <= row.width {
            self.pen(row).centre(0, ink, text);
        } else {
            let rows = row.width as f32 / width(text) as f32;
            let label = self.label(self.centre_of(row), rows, ink);
            self.frame.add_label(label, text);
        }
    }

    /// Draws a mark in the middle of a pane, in a square of this many rows.
    pub fn mark(&mut self, pane: Pane, rows: f32, mark: Mark) {
        self.frame
            .overlay
            .push(mark_glyph(mark, self.rows_at(pane).scaled(rows)));
    }

    /// Darkens all that has been drawn so far.
    pub fn veil(&mut self, opacity: f32) {
        let left = 1.0 - opacity;
        self.frame.dim_world(left);
        for cell in self.frame.ui.cells_mut() {
            cell.ink = cell.ink.scaled(left);
            cell.paper = cell.paper.scaled(left);
        }
        for cell in &mut self.frame.overlay {
            cell.paint = cell.paint.faded(left);
        }
    }

    /// Draws a flat glyph in the middle of a pane, this many rows high.
    pub fn glyph(&mut self, pane: Pane, rows: f32, glyph: char, ink: Rgb) {
        let place = self.rows_at(pane).scaled(rows);
        let cell = LooseCell::new(glyph, Face::Serif, place, Paint::plain(ink));
        self.frame.overlay.push(cell);
    }

    /// Draws a figure as large as a pane has room for, up to `zoom` times its size in rows.
    pub fn figure(&mut self, pane: Pane, figure: &Figure, stance: &Stance, zoom: f32) {
        let reach = figure.extent[0];
        let height = figure.full_height();
        let room = [pane.width as f32 / 4.0, pane.height as f32];
        let zoom = zoom
            .min(room[0] / (reach + 0.5))
            .min(room[1] / (height + 0.6));
        let feet = self.rows_at(pane).scaled(zoom).shifted([0.0, height / 2.0]);
        let pose = figure.motion.pose(stance).steadied((1.6 / reach).min(1.0));
        let first = self.frame.overlay.len();
        figure.draw(&mut self.frame.overlay, feet, &pose, &Look::default());

        // As text, the legs hang under the feet, where they would cover words.
        let bottom = self.centre_of(pane)[1] + pane.height * self.frame.ui_cell.height() / 2;
        for cell in &mut self.frame.overlay[first..] {
            if cell.printed.is_some_and(|([_, y], _)| y >= bottom) {
                cell.printed = None;
            }
        }
    }

    /// Writes key caps with what they do, centred in a row. Each hint is a key's name, and the id of a message.
    pub fn hints(&mut self, pane: Pane, hints: &[(&str, &str)]) {
        let words = self.words;
        let length = hints
            .iter()
            .map(|(key, does)| width(key) + width(&words.get(does)) + 6)
            .sum::<i32>()
            - 1;
        let mut pen = self.pen(pane.centred(length.min(pane.width), 1));
        pen.fill(PANEL, NEARLY_SOLID).gap(1);
        for (key, does) in hints {
            pen.key(key).put(QUIET, words.get(does)).gap(3);
        }
    }

    /// Writes in the serif, `rows` high, centred on a pane.
    pub fn headline(&mut self, pane: Pane, rows: f32, ink: Rgb, opacity: f32, text: impl Display) {
        let label = Label {
            face: Face::Serif,
            opacity: (opacity * 255.0) as u8,
            ..self.label(self.centre_of(pane), rows, ink)
        };
        self.frame.add_label(label, text);
    }

    /// Writes a sentence in the serif, on three rows. A long one is broken at the space nearest its middle.
    pub fn prose(&mut self, pane: Pane, text: &str, opacity: f32) {
        const LONGEST_LINE: i32 = 64;
        const LINE_ROWS: f32 = 1.25;

        let mut break_at = text.len();
        if width(text) > LONGEST_LINE {
            let spaces = text.match_indices(' ').map(|(index, _)| index);
            let nearest = spaces.min_by_key(|index| index.abs_diff(text.len() / 2));
            break_at = nearest.unwrap_or(break_at);
        }

        let (first, second) = text.split_at(break_at);
        if !first.is_empty() {
            self.headline(pane.row(0), LINE_ROWS, TEXT, opacity, first.trim());
        }
        if !second.is_empty() {
            self.headline(pane.rows(1, 2), LINE_ROWS, TEXT, opacity, second.trim());
        }
    }

    /// A transform that stands upright in the middle of a pane, with a row for its unit.
    pub fn rows_at(&self, pane: Pane) -> Transform {
        Transform::upright(self.centre_of(pane), self.frame.ui_cell.height() as f32)
    }

    /// Whether a panel has been drawn over this pixel.
    pub fn is_covered(&mut self, [x, y]: Pixel) -> bool {
        let [left, top] = self.frame.ui_corner();
        let size = self.frame.ui_cell;
        let cell = self
            .frame
            .ui
            .get_mut((x - left) / size.width(), (y - top) / size.height());
        cell.is_some_and(|cell| cell.opacity == SOLID)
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

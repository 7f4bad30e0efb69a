//! Everything that one picture holds.

use std::fmt::{Display, Write};
use std::ops::Range;

use super::body::Body;
use super::colour::Rgb;
use super::grid::Grid;
use super::loose::{Aura, Halo, LooseCell, Pixel, TypeSize};

/// A cell is twice as tall as it is wide, and a whole number of pixels both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize(i32);

impl CellSize {
    /// The largest that fits `columns` and `rows` into a picture.
    pub fn fitting([width, height]: [u32; 2], columns: u32, rows: u32) -> Self {
        Self((width / columns).min(height / (2 * rows)).max(2) as i32)
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self(((self.0 as f32 * factor).round() as i32).max(2))
    }

    pub fn width(self) -> i32 {
        self.0
    }

    pub fn height(self) -> i32 {
        2 * self.0
    }
}

impl Default for CellSize {
    fn default() -> Self {
        Self(8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    UnderUi,
    OverUi,
}

/// Floating text at any size, outlined in black.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub centre: Pixel,
    /// In pixels.
    pub size: i32,
    pub ink: Rgb,
    pub opacity: u8,
    pub layer: Layer,
}

/// One picture of the game, as plain data. Its [`Display`] is the picture as lines of text.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub(crate) size: [u32; 2],
    pub(crate) world: Grid,
    pub(crate) world_cell: CellSize,
    /// How far the world grid is scrolled up and left, within one cell.
    pub(crate) scroll: Pixel,
    pub(crate) auras: Vec<Aura>,
    pub(crate) loose: Vec<LooseCell>,
    pub(crate) small_cell: CellSize,
    /// From back to front.
    pub(crate) bodies: Vec<Body>,
    /// From 0, for none, to 1.
    pub(crate) glow: f32,
    pub(crate) ui: Grid,
    pub(crate) ui_cell: CellSize,
    labels: Vec<(Label, Range<usize>)>,
    label_text: String,
}

impl Frame {
    /// The longest side of a picture, in pixels.
    pub(crate) const LARGEST_SIDE: u32 = 8192;

    /// Empties the frame and keeps its memory. The world grid has a cell to spare for scrolling.
    pub(crate) fn clear(&mut self, size: [u32; 2], world_cell: CellSize, ui_cell: CellSize) {
        let [width, height] = size.map(|side| side as i32);
        (self.size, self.world_cell, self.ui_cell, self.scroll, self.glow) =
            (size, world_cell, ui_cell, [0, 0], 0.0);
        self.small_cell = world_cell;
        self.world.reset(width / world_cell.width() + 2, height / world_cell.height() + 2);
        self.ui.reset(width / ui_cell.width(), height / ui_cell.height());
        self.auras.clear();
        self.loose.clear();
        self.bodies.clear();
        self.labels.clear();
        self.label_text.clear();
    }

    pub(crate) fn cell(&self, size: TypeSize) -> CellSize {
        match size {
            TypeSize::Full => self.world_cell,
            TypeSize::Small => self.small_cell,
        }
    }

    /// The UI grid is centred, as the picture is seldom a whole number of its cells.
    pub(crate) fn ui_corner(&self) -> Pixel {
        let [width, height] = self.size.map(|side| side as i32);
        [
            (width - self.ui.columns() * self.ui_cell.width()) / 2,
            (height - self.ui.rows() * self.ui_cell.height()) / 2,
        ]
    }

    pub(crate) fn add_label(&mut self, label: Label, text: impl Display) {
        let start = self.label_text.len();
        // Writing to a string cannot fail.
        _ = write!(self.label_text, "{text}");
        self.labels.push((label, start..self.label_text.len()));
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = (&Label, &str)> + Clone {
        self.labels.iter().map(|(label, range)| (label, &self.label_text[range.clone()]))
    }

    /// Darkens all that is under the UI. `kept` gives the share of light that is left, from the share of the way down.
    pub(crate) fn dim_world(&mut self, kept: impl Fn(f32) -> f32) {
        let (columns, height) = (self.world.columns() as usize, self.size[1] as f32);
        let kept = |y: i32| kept(y as f32 / height);
        for (row, line) in (0..).zip(self.world.cells_mut().chunks_mut(columns)) {
            let share = kept(row * self.world_cell.height() - self.scroll[1]);
            line.iter_mut()
                .for_each(|cell| (cell.ink, cell.paper) = (cell.ink.scaled(share), cell.paper.scaled(share)));
        }
        for cell in &mut self.loose {
            cell.ink = cell.ink.scaled(kept(cell.corner[1]));
            if let Halo::Rim(rim) = &mut cell.halo {
                *rim = rim.scaled(kept(cell.corner[1]));
            }
        }
        self.auras.iter_mut().for_each(|aura| aura.strength *= kept(aura.centre[1]));
        for Body { coat, corner, .. } in &mut self.bodies {
            for colour in [&mut coat.fill, &mut coat.rim].into_iter().chain(&mut coat.highlight) {
                *colour = colour.scaled(kept(corner[1]));
            }
        }
        for (label, _) in self.labels.iter_mut().filter(|(label, _)| label.layer == Layer::UnderUi) {
            label.ink = label.ink.scaled(kept(label.centre[1]));
        }
    }
}

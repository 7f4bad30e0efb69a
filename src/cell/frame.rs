//! Everything that one picture holds.

use std::fmt::{Display, Write};
use std::ops::Range;

use super::aura::Aura;
use super::colour::Rgb;
use super::grid::Grid;
use super::loose::{Face, LooseCell};
use super::transform::Pixel;

/// A cell is twice as tall as it is wide, and a whole number of pixels both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize(i32);

impl CellSize {
    /// The largest that fits `columns` and `rows` into a picture.
    pub fn fitting([width, height]: [u32; 2], columns: u32, rows: u32) -> Self {
        Self((width / columns).min(height / (2 * rows)).max(2) as i32)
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

/// Which part of a label is at its `centre`, across.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Middle,
    Right,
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
    pub face: Face,
    pub align: Align,
}

impl Label {
    /// Centred, opaque, over the UI, and in the grid's type.
    pub fn new(centre: Pixel, size: i32, ink: Rgb) -> Self {
        Self {
            centre,
            size,
            ink,
            opacity: u8::MAX,
            layer: Layer::OverUi,
            face: Face::Text,
            align: Align::Middle,
        }
    }

    /// Where it begins, from its `centre`, if it is this wide.
    pub fn start(&self, width: f32) -> f32 {
        match self.align {
            Align::Left => 0.0,
            Align::Middle => -width / 2.0,
            Align::Right => -width,
        }
    }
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
    /// From 0, for none, to 1.
    pub(crate) glow: f32,
    pub(crate) ui: Grid,
    pub(crate) ui_cell: CellSize,
    /// Loose cells that lie over the UI grid.
    pub(crate) overlay: Vec<LooseCell>,
    labels: Vec<(Label, Range<usize>)>,
    label_text: String,
}

impl Frame {
    /// The longest side of a picture, in pixels.
    pub(crate) const LARGEST_SIDE: u32 = 8192;

    /// Empties the frame and keeps its memory. The world grid has a cell to spare for scrolling.
    pub(crate) fn clear(&mut self, size: [u32; 2], world_cell: CellSize, ui_cell: CellSize) {
        let [width, height] = size.map(|side| side as i32);
        self.size = size;
        self.world_cell = world_cell;
        self.ui_cell = ui_cell;
        self.scroll = [0, 0];
        self.glow = 0.0;

        self.world.reset(
            width / world_cell.width() + 2,
            height / world_cell.height() + 2,
        );
        self.ui
            .reset(width / ui_cell.width(), height / ui_cell.height());
        self.auras.clear();
        self.loose.clear();
        self.overlay.clear();
        self.labels.clear();
        self.label_text.clear();
    }

    /// The UI grid is centred, as the picture is seldom a whole number of its cells.
    pub(crate) fn ui_corner(&self) -> Pixel {
        let [width, height] = self.size.map(|side| side as i32);
        [
            (width - self.ui.columns() * self.ui_cell.width()) / 2,
            (height - self.ui.rows() * self.ui_cell.height()) / 2,
        ]
    }

    /// The first of the rows at the foot of the UI that hide all that is under them, and the paper in their corner.
    pub(crate) fn opaque_foot(&self) -> Option<(i32, Rgb)> {
        let opaque = self
            .ui
            .cells()
            .iter()
            .rev()
            .take_while(|cell| cell.opacity == u8::MAX)
            .count() as i32;
        let rows = opaque / self.ui.columns().max(1);
        self.ui
            .cells()
            .last()
            .filter(|_| rows > 0)
            .map(|corner| (self.ui.rows() - rows, corner.paper))
    }

    /// In pixels: down to the opaque foot.
    pub(crate) fn uncovered_height(&self) -> u32 {
        let top = |(row, _): (i32, Rgb)| {
            (self.ui_corner()[1] + row * self.ui_cell.height()).max(0) as u32
        };
        self.opaque_foot()
            .map_or(self.size[1], top)
            .min(self.size[1])
    }

    pub(crate) fn add_label(&mut self, label: Label, text: impl Display) {
        let start = self.label_text.len();
        // Writing to a string cannot fail.
        _ = write!(self.label_text, "{text}");
        self.labels.push((label, start..self.label_text.len()));
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = (&Label, &str)> + Clone {
        self.labels
            .iter()
            .map(|(label, range)| (label, &self.label_text[range.clone()]))
    }

    /// The world grid fades towards the top over this many pixels, so that text can be read there.
    pub(crate) fn shade_top(&mut self, pixels: f32) {
        let columns = self.world.columns() as usize;
        let height = self.world_cell.height();
        let shares = (0..).map(|row| 0.3 + 0.7 * (row * height - self.scroll[1]) as f32 / pixels);
        for (line, share) in self
            .world
            .cells_mut()
            .chunks_mut(columns)
            .zip(shares.take_while(|&share| share < 1.0))
        {
            line.iter_mut().for_each(|cell| {
                (cell.ink, cell.paper) = (cell.ink.scaled(share), cell.paper.scaled(share))
            });
        }
    }

    /// Darkens all that is under the UI to this share of its light.
    pub(crate) fn dim_world(&mut self, share: f32) {
        for cell in self.world.cells_mut() {
            (cell.ink, cell.paper) = (cell.ink.scaled(share), cell.paper.scaled(share));
        }
        for LooseCell { paint, .. } in &mut self.loose {
            *paint = paint.recoloured(|colour| colour.scaled(share));
            paint.relief.light = paint.relief.light.scaled(share);
            paint
                .edge
                .iter_mut()
                .for_each(|edge| edge.colour = edge.colour.scaled(share));
        }
        self.auras
            .iter_mut()
            .for_each(|aura| aura.strength *= share);
        for (label, _) in self
            .labels
            .iter_mut()
            .filter(|(label, _)| label.layer == Layer::UnderUi)
        {
            label.ink = label.ink.scaled(share);
        }
    }
}

//! Everything that one picture holds.

use std::fmt::{Display, Write};
use std::ops::Range;

use super::colour::Rgb;
use super::grid::Grid;

use super::label::{Label, Layer};
use super::lighting::Lighting;
use super::loose::LooseCell;
use super::transform::Pixel;

/// A cell is twice as tall as it is wide, and a whole number of pixels both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize(i32);

impl CellSize {
    /// The largest cell at which `columns` and `rows` fit into a picture of this size.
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

/// The rows at the foot of the UI that hide all that is under them.
#[derive(Clone, Copy)]
pub(crate) struct OpaqueFoot {
    pub first_row: i32,
    /// The paper of the cell in the bottom right corner.
    pub paper: Rgb,
}

/// One picture of the game, as plain data. Its [`Display`] is the picture as lines of text.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub(crate) size: [u32; 2],
    pub(crate) world: Grid,
    pub(crate) world_cell: CellSize,
    /// How far the world grid is scrolled up and left, within one cell.
    pub(crate) scroll: Pixel,
    pub(crate) lighting: Lighting,
    pub(crate) loose: Vec<LooseCell>,
    pub(crate) ui: Grid,
    pub(crate) ui_cell: CellSize,
    /// Loose cells that lie over the UI grid.
    pub(crate) overlay: Vec<LooseCell>,
    /// Each label, with the place of its text in `label_text`.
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

        self.world.reset(
            width / world_cell.width() + 2,
            height / world_cell.height() + 2,
        );
        self.ui
            .reset(width / ui_cell.width(), height / ui_cell.height());
        self.lighting.clear();
        self.loose.clear();
        self.overlay.clear();
        self.labels.clear();
        self.label_text.clear();
    }

    /// The top left of the UI grid. The grid is centred, as the picture is seldom a whole number of
    /// its cells.
    pub(crate) fn ui_corner(&self) -> Pixel {
        let [width, height] = self.size.map(|side| side as i32);
        [
            (width - self.ui.columns() * self.ui_cell.width()) / 2,
            (height - self.ui.rows() * self.ui_cell.height()) / 2,
        ]
    }

    /// The opaque rows at the foot of the UI, if there are any.
    pub(crate) fn opaque_foot(&self) -> Option<OpaqueFoot> {
        let cells = self.ui.cells();
        let opaque_cells = cells
            .iter()
            .rev()
            .take_while(|cell| cell.opacity == u8::MAX)
            .count() as i32;
        let rows = opaque_cells / self.ui.columns().max(1);
        if rows == 0 {
            return None;
        }
        Some(OpaqueFoot {
            first_row: self.ui.rows() - rows,
            paper: cells.last()?.paper,
        })
    }

    /// The height of the picture above the opaque foot, in pixels.
    pub(crate) fn uncovered_height(&self) -> u32 {
        let Some(foot) = self.opaque_foot() else {
            return self.size[1];
        };
        let top = self.ui_corner()[1] + foot.first_row * self.ui_cell.height();
        (top.max(0) as u32).min(self.size[1])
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

    /// Fades the world grid towards the top over this many pixels, so that text can be read there.
    pub(crate) fn shade_top(&mut self, pixels: f32) {
        let columns = self.world.columns() as usize;
        let height = self.world_cell.height();
        let shares = (0..)
            .map(|row| 0.45 + 0.55 * (row * height - self.scroll[1]) as f32 / pixels)
            .take_while(|&share| share < 1.0);
        for (line, share) in self.world.cells_mut().chunks_mut(columns).zip(shares) {
            for cell in line {
                cell.ink = cell.ink.scaled(share);
                cell.paper = cell.paper.scaled(share);
            }
        }
    }

    /// Darkens an ellipse of the world grid, most of all in its middle, so that text can be read there.
    pub(crate) fn shade_around(&mut self, centre: Pixel, radii: Pixel, depth: f32) {
        let columns = self.world.columns() as usize;
        let sides = [self.world_cell.width(), self.world_cell.height()];
        let offset = |axis: usize, index: i32| {
            (index * sides[axis] - self.scroll[axis] - centre[axis]) as f32 / radii[axis] as f32
        };
        for (row, line) in (0..).zip(self.world.cells_mut().chunks_mut(columns)) {
            for (column, cell) in (0..).zip(line) {
                let nearness = 1.0 - offset(0, column).powi(2) - offset(1, row).powi(2);
                if nearness > 0.0 {
                    let share = 1.0 - depth * (1.6 * nearness).min(1.0);
                    cell.ink = cell.ink.scaled(share);
                    cell.paper = cell.paper.scaled(share);
                }
            }
        }
    }

    /// Darkens all that is under the UI to this share of its light.
    pub(crate) fn dim_world(&mut self, share: f32) {
        for cell in self.world.cells_mut() {
            cell.ink = cell.ink.scaled(share);
            cell.paper = cell.paper.scaled(share);
        }
        for LooseCell { paint, .. } in &mut self.loose {
            *paint = paint.recoloured(|colour| colour.scaled(share));

            if let Some(edge) = &mut paint.edge {
                edge.colour = edge.colour.scaled(share);
            }
        }
        self.lighting.sky = self.lighting.sky.scaled(share);
        for (label, _) in &mut self.labels {
            if label.layer == Layer::UnderUi {
                label.ink = label.ink.scaled(share);
            }
        }
    }
}

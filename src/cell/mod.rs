//! A picture as plain data: cells, grids of them, and the frame that holds everything to be drawn.

mod colour;
mod frame;
mod grid;
mod slope;
mod text;

pub use colour::Rgb;
pub use frame::{CellSize, Frame, Halo, Label, Layer, LooseCell, Pixel};
pub use grid::{Cell, Grid};
pub use slope::Slope;

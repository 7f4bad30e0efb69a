//! A picture as plain data: cells, grids of them, and the frame that holds everything to be drawn.

mod colour;
mod frame;
mod grid;

mod label;
mod lighting;
mod loose;
mod slope;
mod surface;
mod text;
mod transform;

pub use colour::Rgb;
pub use frame::{CellSize, Frame};
pub use grid::{Cell, Grid};

pub use label::{Align, Label, Layer};
pub use lighting::{Lamp, Lighting, Quality, Shaft, Skyline};
pub use loose::{Exposure, Face, LooseCell, Paint, Piece};
pub use slope::Slope;
pub use surface::{Cut, Facing, GRAIN, Rim, Script, Surface, weights_of};
pub use text::is_obeyed;
pub use transform::{Pixel, Point, Transform};

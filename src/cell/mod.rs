//! A picture as plain data: cells, grids of them, and the frame that holds everything to be drawn.

mod chord;
mod colour;
mod frame;
mod grid;
mod halo;
mod label;
mod loose;
mod slope;
mod text;
mod transform;

pub use chord::Chord;
pub use colour::Rgb;
pub use frame::{CellSize, Frame};
pub use grid::{Cell, Grid};
pub use halo::{Halo, HaloKind};
pub use label::{Align, Label, Layer};
pub use loose::{Face, LooseCell, Paint, Piece, Relief};
pub use slope::Slope;
pub use text::is_obeyed;
pub use transform::{Pixel, Point, Transform};

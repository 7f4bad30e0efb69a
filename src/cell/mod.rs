//! A picture as plain data: cells, grids of them, and the frame that holds everything to be drawn.

mod body;
mod chord;
mod colour;
mod frame;
mod grid;
mod loose;
mod slope;
mod text;

pub use body::{Body, Coat, Outline};
pub use chord::Chord;
pub use colour::Rgb;
pub use frame::{CellSize, Frame, Label, Layer};
pub use grid::{Cell, Grid};
pub use loose::{Aura, AuraKind, Halo, LooseCell, Pixel, TypeSize};
pub use slope::Slope;

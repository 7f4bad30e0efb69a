//! Draws a frame on any texture. This module knows neither the game nor the window.

mod adapter;
mod atlas;
mod batch;
mod cell_upload;
mod device;
mod field;
mod field_atlas;
mod fonts;
mod gif;

mod grid_pass;

mod headless;
mod labels;
mod light_pass;
mod light_shapes;
mod loose_pass;
mod picture;
mod pipeline;
mod renderer;
mod sort;
mod tiling;
mod ui_pass;

pub use adapter::Software;
pub use device::{Gpu, RenderError};
#[cfg(test)]
pub use fonts::Fonts;
pub use gif::{Animation, FRAMES_PER_SECOND};
pub use headless::Headless;
pub use picture::Picture;
pub use renderer::Renderer;
#[cfg(test)]
pub use tiling::cover as tiling_cover;

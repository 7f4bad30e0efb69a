//! Saving what is shown: screenshots, clips of a replay, and the GIFs that `shot` writes.

mod animation;
mod clip;
mod file_name;
mod screenshot;

pub use animation::write_gif;
pub use clip::ClipJob;
pub use screenshot::save_screenshot;

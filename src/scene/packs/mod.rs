//! The packs that there are, all that is loaded from them, and where stages come from.

mod assets;
mod library;
mod stages;

pub use assets::Assets;
pub use library::{Library, PackEntry, Unavailable};
pub use stages::StageSource;

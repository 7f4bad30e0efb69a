//! Coloured light, with soft shadows.

mod lamps;
mod lightmap;

pub use lamps::{flicker, light_up, wall_face};
pub use lightmap::Lightmap;

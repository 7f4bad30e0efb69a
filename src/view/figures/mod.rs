//! Figures, which are made of glyphs: how a pack writes one, and how it is posed and painted.
//!
//! Nothing here knows of a room. `standing` puts figures on the floor, and `ui` puts them on cards and pages.

mod draw;
mod figure;
mod lettering;
mod material;
mod motion;
mod weapon;

pub use figure::{Figure, Group, spot_of_letter};
pub use material::{Look, Material, Tint};
pub use motion::{Motion, Pose, Stance};
pub use weapon::{Wielded, draw_weapon};

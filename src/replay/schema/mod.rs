//! What a replay holds of each type, and under which names. These lists are the format.
//!
//! A field or a variant can be added anywhere, and is blank in older files. A renamed one keeps its column with
//! `as "old name"`. A change of type or of meaning needs a new name.

mod cues;
mod legend;
mod map;
mod state;
mod values;

pub use state::is_drawable;
pub use values::FURTHEST;

/// The names that the macros and the lists use.
mod prelude {
    pub use crate::game::*;
    pub use crate::replay::codec::{Column, Damaged, Layout, Reader, Recorded, Writer};
    pub(in crate::replay) use crate::replay::codec::{by_name, fields, variants};
}

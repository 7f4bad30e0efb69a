//! The screens that explain what is in the game: the Codex and the feats.

mod codex;
mod entry_text;
mod feats;
mod picking;

pub use codex::{Codex, Section};
pub use entry_text::{entry_row, notes_on};
pub use feats::Feats;

//! The screens that explain what is in the game: the Codex, the quests and the book.

mod book;
mod codex;
mod entry_text;
mod picking;
mod quests;

pub use book::Book;
pub use codex::{Codex, Section};
pub use entry_text::{entry_row, notes_on, notes_on_prize};
pub use quests::Quests;

//! Draws the pages that take the player's input. `scene` holds their state, and hands it over for each frame.

mod breakdown;
mod cards;
mod choice;
mod conversation;
mod editor;
mod ending;
mod lists;
mod offer;
mod summary;
mod title;
mod viewer;

pub use breakdown::Damages;
pub use choice::draw_choice;
pub use conversation::{draw_conversation, terms_of, words_of_answer};
pub use editor::{EDITOR_ROWS, EDITOR_WIDTH, EditorItem, EditorSheet, draw_editor};
pub use ending::draw_ending;
pub use lists::{draw_build, draw_codex, draw_menu, draw_pause, draw_shelf};
pub use offer::{Example, OfferItem, OfferSheet, draw_offer};
pub use summary::{draw_summary, shares};
pub use title::{TITLE_WIDTH, draw_title};
pub use viewer::{Timeline, draw_viewer};

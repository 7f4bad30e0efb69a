//! Draws the pages that take the player's input. `scene` holds their state, and hands it over for each frame.

mod breakdown;
mod cards;
mod character;
mod choice;
mod conversation;
mod editor;
mod ending;
mod finale;
mod lists;
mod offer;
mod presentation;
mod setup;
mod summary;
mod tableau;
mod title;
mod viewer;

pub use breakdown::Damages;
pub use character::draw_character;
pub use choice::draw_choice;
pub use conversation::{draw_conversation, terms_of, words_of_answer};
pub use editor::{EDITOR_ROWS, EDITOR_WIDTH, EditorItem, EditorSheet, draw_editor};
pub use ending::{WrittenLine, draw_ending};
pub use finale::{FINALE_SECONDS, draw_finale};
pub use lists::{draw_build, draw_codex, draw_menu, draw_pause, draw_plate, draw_shelf};
pub use offer::{Example, OfferItem, OfferSheet, draw_offer};
pub use presentation::draw_presentation;
pub use setup::{Outfit, Portrait, draw_setup};
pub use summary::{draw_summary, shares};
pub use tableau::{Tableau, draw_tableau};
pub use title::{TITLE_WIDTH, draw_title};
pub use viewer::{Timeline, draw_viewer};

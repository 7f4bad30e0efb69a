//! One struct for each screen, which owns its state, its items, its input and its drawing.
//!
//! A screen only reads the rest of the game: it is handed a `&Context`, and returns a
//! [`ScreenCommand`] for the game to carry out.
//!
//! Each folder uses only what is listed before it:
//!
//! - `common`: the [`Screen`] trait, the commands, and helpers for menus.
//! - `replay`: the buttons under a replay.
//! - `options`: the settings and the controls.
//! - `reference`: the Codex, the quests and the book.
//! - `setup`: the choices before a run.
//! - `records`: the runs that are over.
//! - `in_run`: all that comes up over a run.
//! - `home`: all that comes up over the Bindery.
//! - `title`: the title, and the screens that only the title leads to.

mod common;
mod home;
mod in_run;
mod options;
mod records;
mod reference;
mod replay;
mod setup;
mod title;

pub use common::{Backdrop, Capture, FocusMove, Page, RawInput, Screen, ScreenCommand, Typing};
pub use home::{Contents, presentation_of, through};
pub use in_run::{Conversation, Editor, EndingScreen, Offer, Pause, PracticeScreen, Summary};
#[cfg(test)]
pub use in_run::{Question, Rehearsal};
pub use replay::ReplayScreen;
pub use title::{Packs, SavedRuns, Title};

//! The screens that come up over a run: those that the rules ask for, and the pause and practice
//! menus.

mod abandon;
mod character;
mod conversation;
mod discard;
mod editor;
mod ending;
mod forecaster;
mod map;
mod offer;
mod pause;
mod practice;
mod rehearsal;
mod stat_text;
mod summary;

pub use abandon::Abandon;
pub use conversation::Conversation;
pub use editor::Editor;
pub use ending::EndingScreen;
#[cfg(test)]
pub use forecaster::Question;
pub use offer::Offer;
pub use pause::Pause;
pub use practice::PracticeScreen;
#[cfg(test)]
pub use rehearsal::Rehearsal;
pub use summary::Summary;

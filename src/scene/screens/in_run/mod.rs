//! The screens that come up over a run: those that the rules ask for, and the pause and practice
//! menus.

mod abandon;
mod build;
mod discard;
mod editor;
mod ending;
mod event;
mod forecaster;
mod offer;
mod pause;
mod practice;
mod rehearsal;
mod summary;

pub use abandon::Abandon;
pub use editor::Editor;
pub use ending::EndingScreen;
pub use event::EventScreen;
#[cfg(test)]
pub use forecaster::Question;
pub use offer::Offer;
pub use pause::Pause;
pub use practice::PracticeScreen;
#[cfg(test)]
pub use rehearsal::Rehearsal;
pub use summary::Summary;

//! The title, and the screens that only the title leads to.

mod daily;
mod main_menu;
mod packs;
mod saved_runs;
mod showcase;
mod stages;

pub use main_menu::Title;
pub use packs::Packs;
pub use saved_runs::SavedRuns;

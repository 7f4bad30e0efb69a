//! The Bindery, and what it remembers of all runs. `docs/home.md` is the authors' manual.

mod chronicle;
mod last_line;
mod past;
mod stroll;
mod visit;

pub use chronicle::Chronicle;
pub use last_line::LastLine;
pub use past::{Past, QuestState};
pub use stroll::Stroll;
pub use visit::HomeVisit;

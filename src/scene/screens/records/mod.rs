//! The screens that show the runs that are over, and how a run is described.

mod history;
mod past_run;
mod record_text;

pub use history::History;
pub use record_text::{RunDetail, draw_with_lines, kind_of, name_in, overview_under, result};

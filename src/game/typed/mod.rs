//! Reading what people type: names in any case, and errors that point at a line.

mod error;
mod names;

pub use error::{TextError, parse_toml};
pub(crate) use names::named;
pub use names::{Named, find_name};

/// Removes what editors add without being asked: a byte-order mark, CRs and trailing spaces.
pub fn tidy(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    // Web pages and word processors turn spaces into no-break spaces.
    text.replace('\u{a0}', " ").lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

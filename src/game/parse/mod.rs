//! Reading what people type: names in any case, and errors that point at a line.

mod art;
mod chat;
mod error;
mod names;
mod toml_text;

pub use art::{check_glyph, parse_rgb};
pub use chat::{seed_from_text, seed_to_text, straighten, unchat};
pub use error::TextError;
pub(crate) use names::named;
pub use names::{Named, find_name, unknown_name, without_known_names};
pub use toml_text::parse_table;

/// Removes what editors add without being asked: a byte-order mark, CRs and trailing spaces.
pub fn tidy(text: &str) -> String {
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    // Web pages and word processors turn spaces into no-break spaces.
    text.replace('\u{a0}', " ")
        .lines()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect()
}

/// As much of what was typed as an error has room for, on one line.
pub fn quote(typed: &str) -> String {
    const MAX_LETTERS: usize = 40;
    let mut letters = typed
        .chars()
        .map(|letter| if letter.is_control() { '?' } else { letter });
    let shown: String = letters.by_ref().take(MAX_LETTERS).collect();
    let is_cut_short = letters.next().is_some();
    if is_cut_short { shown + "…" } else { shown }
}

//! The field in which a seed is typed or pasted.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::game::seed_from_text;
use crate::scene::context::{Context, SeedKind};
use crate::scene::screens::common::{RawInput, ScreenCommand, Typing};

/// How wide a seed may be, in cells.
const LONGEST_SEED: usize = 24;
/// How many bytes a seed may have, as some letters take up no cell.
const LONGEST_SEED_BYTES: usize = 4 * LONGEST_SEED;

/// The state of the field. The seed itself is kept with the other choices for the next run.
#[derive(Default)]
pub struct SeedField {
    pub is_typing: bool,
    /// What an input method has yet to hand over, such as the last syllable.
    composing: String,
}

impl SeedField {
    /// What the field shows while it is being typed in.
    pub fn text(&self, context: &Context) -> String {
        format!("{}{}_", context.next_run.typed_seed, self.composing)
    }

    pub fn on_raw_input(&mut self, input: RawInput<'_>, context: &Context) -> ScreenCommand {
        let mut next_run = context.next_run.clone();
        let mut added = String::new();
        match input {
            RawInput::Typing(typing) if self.is_typing => match typing {
                Typing::Backspace => {
                    next_run.typed_seed.pop();
                }
                Typing::Clear => next_run.typed_seed.clear(),
                Typing::Composing(text) => {
                    self.composing = text.chars().take(LONGEST_SEED).collect();
                }
                Typing::Text(text) => {
                    self.composing.clear();
                    added = text.to_owned();
                }
            },
            RawInput::Pasted(text) => {
                if !self.is_typing {
                    next_run.typed_seed.clear();
                }
                next_run.seed = SeedKind::Typed;
                added = seed_from_text(text);
            }
            RawInput::Typing(_) | RawInput::Key(_) | RawInput::PadButton(_) | RawInput::Cancel => {
                // The input method is switched off with the field, and would drop what it holds.
                added = std::mem::take(&mut self.composing);
                self.is_typing = false;
            }
        }

        let has_fitted = add_to_seed(&mut next_run.typed_seed, &added);
        let mut commands = vec![ScreenCommand::SetNextRun(next_run)];
        if !has_fitted {
            commands.push(ScreenCommand::Tell(
                context.words.with("notice-seed-full", &[]),
            ));
        }
        ScreenCommand::Sequence(commands)
    }
}

/// As much of the end of a seed as its row has room for on the narrowest page.
pub fn end_of(seed: &str) -> String {
    const MOST_CELLS: usize = 18;
    let mut ends = seed.char_indices().map(|(index, _)| &seed[index..]);
    match ends.find(|end| end.width() <= MOST_CELLS) {
        Some(end) if end != seed => format!("…{end}"),
        Some(_) | None => seed.to_owned(),
    }
}

/// Adds as much of `text` as the seed has room for. Returns whether all of it fitted.
fn add_to_seed(seed: &mut String, text: &str) -> bool {
    for glyph in text.chars().filter(|glyph| !glyph.is_control()) {
        let longer: String = seed.chars().chain([glyph]).nfc().collect();
        if longer.width() > LONGEST_SEED || longer.len() > LONGEST_SEED_BYTES {
            return false;
        }
        *seed = longer;
    }
    true
}

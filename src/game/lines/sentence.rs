//! The marks of one line, and how they are written down.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::mark::{Class, Mark};
use crate::game::parse::Named;

/// The slots of one line, read left to right. Empty slots are passed over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "String")]
pub struct Sentence(pub [Option<Mark>; Self::LONGEST]);

impl Sentence {
    pub const LONGEST: usize = 7;
    const EMPTY_SLOT: &str = "-";

    pub fn marks(self) -> impl DoubleEndedIterator<Item = Mark> + Clone {
        self.0.into_iter().flatten()
    }

    pub fn has(self, mark: Mark) -> bool {
        self.0.contains(&Some(mark))
    }

    pub fn count(self, class: Class) -> usize {
        self.marks().filter(|mark| mark.class() == class).count()
    }

    /// The marks that stand side by side, with no empty slot between them.
    pub fn pairs(self) -> impl Iterator<Item = [Mark; 2]> {
        (1..Self::LONGEST).filter_map(move |slot| Some([self.0[slot - 1]?, self.0[slot]?]))
    }

    /// The sentence with each clause backwards, in its own place.
    pub fn turned(mut self) -> Self {
        for clause in self.0.split_mut(|slot| *slot == Some(Mark::Comma)) {
            clause.reverse();
        }
        self
    }

    /// How many slots the sentence needs.
    pub fn length(self) -> usize {
        self.0
            .iter()
            .rposition(Option::is_some)
            .map_or(0, |last| last + 1)
    }
}

impl FromIterator<Mark> for Sentence {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        let mut marks = marks.into_iter().fuse();
        Self(std::array::from_fn(|_| marks.next()))
    }
}

impl FromStr for Sentence {
    type Err = String;

    /// Reads marks that are written as their glyphs or their names.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut sentence = Self::default();
        let mut rest = text.trim_start();
        let mut slots = sentence.0.iter_mut();
        while let Some(first) = rest.chars().next() {
            let letters = rest
                .find(|glyph: char| !glyph.is_ascii_alphabetic())
                .unwrap_or(rest.len());
            let (word, after) = rest.split_at(letters.max(first.len_utf8()));
            let mark = match word {
                Self::EMPTY_SLOT => None,
                _ if letters > 1 => Some(Mark::from_name(word)?),
                _ => Some(Mark::from_glyph(first)?),
            };
            let Some(slot) = slots.next() else {
                return Err(format!(
                    "a line holds at most {} marks; remove some",
                    Self::LONGEST
                ));
            };
            *slot = mark;
            rest = after.trim_start();
        }
        Ok(sentence)
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, slot) in self.0[..self.length()].iter().enumerate() {
            let space = if index == 0 { "" } else { " " };
            match slot {
                Some(mark) => write!(formatter, "{space}{}", mark.glyph())?,
                None => write!(formatter, "{space}{}", Self::EMPTY_SLOT)?,
            }
        }
        Ok(())
    }
}

impl From<Sentence> for String {
    fn from(sentence: Sentence) -> Self {
        sentence.to_string()
    }
}

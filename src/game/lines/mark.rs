//! The sixteen marks.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::parse::{Named, named};

named! {
    /// The modifiers come first, then the spawners.
    pub enum Mark as "mark" {
        Might = "might",
        Edge = "edge",
        Slow = "slow",
        Burn = "burn",
        Pierce = "pierce",
        Seek = "seek",
        Ricochet = "ricochet",
        Shove = "shove",
        Drain = "drain",
        Trail = "trail",
        Twin = "twin",
        Stun = "stun",
        Split = "split",
        Burst = "burst",
        Chain = "chain",
        Echo = "echo",
    }
}

impl Mark {
    pub const MODIFIERS: usize = Self::Split as usize;

    pub fn glyph(self) -> char {
        char::from(b"+'~^>?/=%_:.*!&;"[self as usize])
    }

    pub fn is_spawner(self) -> bool {
        self >= Self::Split
    }

    pub fn from_glyph(glyph: char) -> Result<Self, String> {
        // Word processors curl apostrophes.
        let glyph = if matches!(glyph, '‘' | '’') { '\'' } else { glyph };
        Self::ALL.iter().copied().find(|mark| mark.glyph() == glyph).ok_or_else(|| {
            let known: Vec<_> = Self::ALL.iter().map(|mark| mark.glyph().to_string()).collect();
            format!("unknown mark `{}` (known: {})", glyph.escape_debug(), known.join(" "))
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MarkSet(u32);

const _: () = assert!(Mark::ALL.len() <= u32::BITS as usize, "a `MarkSet` has a bit for each mark");

impl MarkSet {
    pub fn has(self, mark: Mark) -> bool {
        self.0 & (1 << mark as u32) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Mark> + Clone {
        Mark::ALL.iter().copied().filter(move |&mark| self.has(mark))
    }
}

impl FromIterator<Mark> for MarkSet {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        Self(marks.into_iter().fold(0, |bits, mark| bits | 1 << mark as u32))
    }
}

/// The slots of one line, read left to right. Empty slots are passed over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Sentence(pub [Option<Mark>; Self::LONGEST]);

impl Sentence {
    pub const LONGEST: usize = 5;
    const EMPTY_SLOT: char = '-';

    pub fn marks(self) -> impl Iterator<Item = Mark> + Clone {
        self.0.into_iter().flatten()
    }

    /// How many slots it needs.
    pub fn length(self) -> usize {
        self.0.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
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

    fn from_str(text: &str) -> Result<Self, String> {
        let mut sentence = Self::default();
        for (index, glyph) in text.chars().filter(|glyph| !glyph.is_whitespace()).enumerate() {
            let mark = (glyph != Self::EMPTY_SLOT).then(|| Mark::from_glyph(glyph)).transpose()?;
            let too_many = || format!("a line holds at most {} marks; remove some", Self::LONGEST);
            *sentence.0.get_mut(index).ok_or_else(too_many)? = mark;
        }
        Ok(sentence)
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0[..self.length()].iter().enumerate().try_for_each(|(index, slot)| {
            let space = if index == 0 { "" } else { " " };
            write!(formatter, "{space}{}", slot.map_or(Self::EMPTY_SLOT, Mark::glyph))
        })
    }
}

impl TryFrom<String> for Sentence {
    type Error = String;
    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Sentence> for String {
    fn from(sentence: Sentence) -> Self {
        sentence.to_string()
    }
}

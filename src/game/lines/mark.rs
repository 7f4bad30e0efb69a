//! The marks, and sets of them.

use super::sentence::Sentence;
use crate::game::parse::{Named, named, straighten};

named! {
    /// The modifiers come first, then the spawners, and then grammar.
    #[derive(Default)]
    pub enum Mark as "mark" {
        #[default]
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
        Aside = "aside",
        Comma = "comma",
        Brace = "brace",
        Escape = "escape",
        Bar = "bar",
        Tally = "tally",
        Mirror = "mirror",
        Quote = "quote",
        Footnote = "footnote",
        Obelisk = "obelisk",
        Ellipsis = "ellipsis",
        Paragraph = "paragraph",
    }
}

named! {
    pub enum Class as "class" {
        /// Changes an attack.
        Modifier = "modifier",
        /// Starts new attacks.
        Spawner = "spawner",
        /// Changes how other marks are read.
        Grammar = "grammar",
    }
}

const GLYPHS: [char; Mark::ALL.len()] = [
    '+', '\'', '~', '^', '>', '?', '/', '=', '%', '_', ':', '.', '*', '!', '&', ';', '(', ',', '{',
    '\\', '|', '#', '<', '"', '[', '†', '…', '¶',
];

impl Mark {
    pub fn glyph(self) -> char {
        GLYPHS[self as usize]
    }

    pub fn class(self) -> Class {
        if self < Self::Split {
            Class::Modifier
        } else if self < Self::Aside {
            Class::Spawner
        } else {
            Class::Grammar
        }
    }

    /// Whether the mark shapes an attack before the attack has a victim.
    pub fn acts_before_a_hit(self) -> bool {
        matches!(
            self,
            Self::Pierce | Self::Seek | Self::Ricochet | Self::Trail | Self::Twin
        )
    }

    /// The shortest line in which the mark has something to do.
    pub fn example(self) -> Sentence {
        use Mark::*;
        let marks: &[Self] = match self {
            Aside => &[Aside, Split, Burst],
            Brace => &[Burn, Brace, Split],
            Escape => &[Escape, Split, Might],
            Bar => &[Slow, Bar, Might],
            Tally => &[Seek, Tally, Might],
            Mirror => &[Burn, Split, Mirror],
            Footnote | Ellipsis => &[self, Burst],
            Obelisk => &[Obelisk, Split],
            Paragraph => &[Split, Paragraph],
            Might | Edge | Slow | Burn | Pierce | Seek | Ricochet | Shove | Drain | Trail
            | Twin | Stun | Split | Burst | Chain | Echo | Comma | Quote => &[self],
        };
        marks.iter().copied().collect()
    }

    pub fn from_glyph(glyph: char) -> Result<Self, String> {
        let plain = straighten(glyph);
        Self::ALL
            .iter()
            .copied()
            .find(|mark| mark.glyph() == plain)
            .ok_or_else(|| {
                format!(
                    "unknown mark `{}` (known: {})",
                    glyph.escape_debug(),
                    GLYPHS.map(String::from).join(" ")
                )
            })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MarkSet(u32);

const _: () = assert!(
    Mark::ALL.len() <= u32::BITS as usize,
    "a `MarkSet` has a bit for each mark"
);

impl MarkSet {
    pub fn has(self, mark: Mark) -> bool {
        self.0 & (1 << mark as u32) != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Mark> + Clone {
        Mark::ALL
            .iter()
            .copied()
            .filter(move |&mark| self.has(mark))
    }
}

impl FromIterator<Mark> for MarkSet {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        Self(
            marks
                .into_iter()
                .fold(0, |bits, mark| bits | 1 << mark as u32),
        )
    }
}

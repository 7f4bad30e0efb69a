//! Two neighbouring marks that fuse into something more.

use super::Content;
use super::language::{Holder, Passive, read_sentence, read_sign};
use super::reader::{Node, Table};
use super::registry::{Key, Registry};
use crate::game::lines::{Attack, Mark, Sentence};
use crate::game::parse::{Named, named};

pub type Idiom = Key<IdiomSpec>;
/// Three MIDI notes.
pub type Tune = [u8; 3];

/// A C major chord.
const DEFAULT_TUNE: Tune = [72, 76, 79];

pub(super) fn read_tune(notes: Node<'_>) -> Tune {
    notes.tuple().map(|note| note.int(36..=108) as u8)
}

#[derive(Debug)]
pub struct IdiomSpec {
    pub marks: [Mark; 2],
    /// What the idiom does. It counts for the attack that carries out the second mark.
    pub passive: Passive,
    pub sign: char,
    pub flourish: Flourish,
    pub tune: Tune,
}

named! {
    /// How an idiom's sign moves when it lands.
    #[derive(Default)]
    pub enum Flourish as "flourish" {
        #[default]
        Stamp = "stamp",
        Ring = "ring",
        Inward = "inward",
        Rise = "rise",
        Fall = "fall",
        Onward = "onward",
        Spiral = "spiral",
    }
}

impl IdiomSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let written = table.need("marks");
        let sentence = read_sentence(written);
        let pair = sentence.pairs().next().filter(|_| sentence.length() == 2);
        if pair.is_none() {
            written.fail_expected("two marks, as in `\"? !\"`");
        }
        let marks = pair.unwrap_or([Mark::Might; 2]);
        let tune = table.get("tune").map(read_tune);
        Self {
            marks,
            passive: Passive::read_own(table, Holder::Hero).transient(table),
            sign: table
                .get("sign")
                .and_then(read_sign)
                .unwrap_or(marks[1].glyph()),
            flourish: table.named("flourish").unwrap_or_default(),
            tune: tune.unwrap_or(DEFAULT_TUNE),
        }
    }
}

/// The idiom of each pair of marks. Of two for one pair, the later counts.
#[derive(Debug)]
pub(super) struct IdiomTable([[Option<Idiom>; Mark::ALL.len()]; Mark::ALL.len()]);

impl IdiomTable {
    pub(super) fn of(idioms: &Registry<IdiomSpec>) -> Self {
        let mut table = Self(Default::default());
        for (idiom, spec) in idioms.iter() {
            let [first, second] = spec.marks;
            table.0[first as usize][second as usize] = Some(idiom);
        }
        table
    }
}

impl Content {
    pub fn idiom_of(&self, [first, second]: [Mark; 2]) -> Option<Idiom> {
        self.idiom_table.0[first as usize][second as usize]
    }

    pub fn idioms_in(&self, sentence: Sentence) -> impl Iterator<Item = Idiom> {
        sentence.pairs().filter_map(|pair| self.idiom_of(pair))
    }

    pub fn idioms_on(&self, attack: &Attack) -> impl Iterator<Item = Idiom> + use<'_> {
        attack.pairs().filter_map(|pair| self.idiom_of(pair))
    }
}

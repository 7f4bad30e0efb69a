//! Where the hero's marks are kept.

use std::fmt;

use super::attack::Shape;
use super::mark::Mark;
use super::sentence::Sentence;
use crate::game::parse::{Named, find_name, named};

named! {
    pub enum Line as "line" {
        Blade = "blade",
        Bolt = "bolt",
        Dash = "dash",
    }
}

impl Line {
    pub fn shape(self) -> Shape {
        match self {
            Self::Blade => Shape::Blade,
            Self::Bolt => Shape::Bolt,
            Self::Dash => Shape::Dash,
        }
    }

    /// The line above this one. Above Blade, the order goes round to Dash.
    pub fn above(self) -> Self {
        match self {
            Self::Blade => Self::Dash,
            Self::Bolt => Self::Blade,
            Self::Dash => Self::Bolt,
        }
    }
}

/// Somewhere that a mark can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Slot(Line, usize),
    Spare(usize),
    /// Holds a mark that has just been taken, until the editor closes.
    Hand,
}

impl Place {
    pub const COUNT: usize = Line::ALL.len() * Sentence::LONGEST + Loadout::SPARES + 1;

    fn all(slots: usize) -> impl Iterator<Item = Self> + Clone {
        let lines = Line::ALL
            .iter()
            .flat_map(move |&line| (0..slots).map(move |slot| Self::Slot(line, slot)));
        lines
            .chain((0..Loadout::SPARES).map(Self::Spare))
            .chain([Self::Hand])
    }

    pub fn from_name(typed: &str) -> Result<Self, String> {
        let (places, names): (Vec<_>, Vec<_>) = Self::all(Sentence::LONGEST)
            .map(|place| (place, place.to_string()))
            .unzip();
        find_name("place", typed, names.iter().map(String::as_str)).map(|index| places[index])
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slot(line, slot) => write!(formatter, "{}{}", line.name(), slot + 1),
            Self::Spare(slot) => write!(formatter, "spare{}", slot + 1),
            Self::Hand => formatter.write_str("hand"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loadout {
    lines: [Sentence; 3],
    spares: [Option<Mark>; Self::SPARES],
    hand: Option<Mark>,
    slots: usize,
    /// Whether Blade's marks are those of all three lines.
    is_shared: bool,
}

impl Default for Loadout {
    fn default() -> Self {
        Self {
            lines: Default::default(),
            spares: Default::default(),
            hand: None,
            slots: Self::FIRST_SLOTS,
            is_shared: false,
        }
    }
}

impl Loadout {
    pub const FIRST_SLOTS: usize = 3;
    pub const SPARES: usize = 4;

    pub fn line(&self, line: Line) -> Sentence {
        self.lines[self.owner(line)]
    }

    /// The sentences of the lines. A sentence that the lines share comes only once.
    pub fn sentences(&self) -> impl Iterator<Item = Sentence> + use<> {
        self.lines.into_iter()
    }

    pub fn shared(self) -> Self {
        Self {
            lines: [self.lines[0], Sentence::default(), Sentence::default()],
            is_shared: true,
            ..self
        }
    }

    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// A loadout with the same places, and no marks.
    pub fn emptied(self) -> Self {
        Self {
            slots: self.slots,
            is_shared: self.is_shared,
            ..Self::default()
        }
    }

    fn owner(&self, line: Line) -> usize {
        if self.is_shared { 0 } else { line as usize }
    }

    /// Writes a line, and grows all the lines if the sentence needs more slots.
    pub fn write(&mut self, line: Line, sentence: Sentence) {
        self.lines[self.owner(line)] = sentence;
        self.grow_to(sentence.length());
    }

    pub fn slots(&self) -> usize {
        self.slots
    }

    pub fn grow_to(&mut self, slots: usize) {
        self.slots = slots.clamp(self.slots, Sentence::LONGEST);
    }

    /// Every place that can hold a mark. The slots of a shared line go by Blade's name.
    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let is_shared = self.is_shared;
        Place::all(self.slots).filter(move |place| {
            !(is_shared && matches!(place, Place::Slot(Line::Bolt | Line::Dash, _)))
        })
    }

    pub fn get(&self, place: Place) -> Option<Mark> {
        let mut copy = *self;
        copy.place_mut(place).and_then(|mark| *mark)
    }

    pub fn put(&mut self, place: Place, mark: Option<Mark>) {
        if let Some(held) = self.place_mut(place) {
            *held = mark;
        }
    }

    /// Swaps what two places hold, unless either is a slot that has not been won yet.
    pub fn swap(&mut self, one: Place, other: Place) {
        if let Some(first) = self.place_mut(one).copied()
            && let Some(second) = self.place_mut(other).copied()
        {
            self.put(one, second);
            self.put(other, first);
        }
    }

    /// Each way of writing the mark at `from` into a line. In a full line the mark swaps places with another.
    pub fn moves(self, from: Place, line: Line) -> impl Iterator<Item = Self> + Clone {
        let mark = self.get(from);
        let mut lifted = self;
        lifted.put(from, None);
        let others = lifted.line(line).marks();
        let count = others.clone().count();
        let is_full = count == self.slots;

        let moved_to = move |slot: usize| {
            if is_full {
                let mut swapped = self;
                swapped.swap(from, Place::Slot(line, slot));
                return swapped;
            }
            let before = others.clone().take(slot);
            let after = others.clone().skip(slot);
            let mut inserted = lifted;
            inserted.write(line, before.chain(mark).chain(after).collect());
            inserted
        };
        let slots = 0..=count.min(self.slots - 1);
        slots.filter(move |_| mark.is_some()).map(moved_to)
    }

    pub fn free_spare(&self) -> Option<Place> {
        self.spares
            .iter()
            .position(Option::is_none)
            .map(Place::Spare)
    }

    /// Moves the mark in hand to a spare place. If no place is free, the mark is lost.
    pub fn empty_hand(&mut self) {
        let held = self.hand.take();
        if held.is_some()
            && let Some(spare) = self.free_spare()
        {
            self.put(spare, held);
        }
    }

    fn place_mut(&mut self, place: Place) -> Option<&mut Option<Mark>> {
        match place {
            Place::Slot(line, slot) => self.lines[self.owner(line)].0[..self.slots].get_mut(slot),
            Place::Spare(slot) => self.spares.get_mut(slot),
            Place::Hand => Some(&mut self.hand),
        }
    }
}

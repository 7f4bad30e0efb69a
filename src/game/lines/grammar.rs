//! Reads the marks of one attack: which act on it, and what is left for its children. `docs/marks.md` has the rules.

use super::mark::Mark;
use super::passage::{Passage, Slots};
use super::sentence::Sentence;
use crate::engine::Percent;

// What each of these marks adds to the weight of the marks on its right.
pub const SPAWNER_WEIGHT: Percent = Percent(50);
const BAR_WEIGHT: Percent = Percent(150);
const ESCAPE_WEIGHT: Percent = Percent(150);
const ASIDE_WEIGHT: Percent = Percent(100);

/// Seven marks can ask for no more branches: two asides and a spawner, or one of each and a quote.
const MAX_BRANCHES: usize = 3;

/// The modifiers that act on one attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    /// The weight of each slot's modifier, in percent. It is zero for a slot that does not act.
    weights: [u16; Sentence::LONGEST],
    /// The modifiers that act only on a victim that already ails.
    pub barred: Slots,
    /// The modifiers that count once for each monster that the cast has hit.
    pub tallied: Slots,
    /// The modifiers that pass to descendants.
    pub braced: Slots,
}

impl Modifiers {
    pub fn weight(&self, slot: usize) -> Percent {
        Percent(self.weights[slot].into())
    }

    pub fn set_weight(&mut self, slot: usize, weight: Percent) {
        self.weights[slot] = weight.0.clamp(1, u16::MAX.into()) as u16;
    }

    /// Leaves only what a child inherits: the braced modifiers, each at `weight`.
    pub fn keep_braced(&mut self, weight: Percent) {
        self.weights = Default::default();
        for slot in self.braced.iter() {
            self.set_weight(slot, weight);
        }
    }

    pub fn slots(&self) -> Slots {
        (0..Sentence::LONGEST)
            .filter(|&slot| self.weights[slot] > 0)
            .collect()
    }
}

/// Something that an attack starts: a spawner's children, a quote, or a footnote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    pub slot: usize,
    pub mark: Mark,
    /// The marks that the branch takes. Their reading begins at `weight`.
    pub takes: Slots,
    pub weight: Percent,
    pub is_barred: bool,
    pub is_aside: bool,
    pub is_on_kill: bool,
    pub is_mine: bool,
}

impl Branch {
    /// Whether the rest of the line goes with this branch.
    pub fn is_main(&self) -> bool {
        !self.is_aside && self.mark != Mark::Quote
    }
}

/// What the marks of one attack come to: its modifiers, and its branches.
#[derive(Default)]
pub struct ParsedMarks {
    pub modifiers: Modifiers,
    /// The marks that have done something here. A mark that is active in no attack of its line is idle.
    pub active: Slots,
    branches: [Option<Branch>; MAX_BRANCHES],
}

impl ParsedMarks {
    #[inline]
    pub fn of(passage: Passage, weight: Percent) -> Self {
        // The last generation of every line has no marks left, and makes the most hits.
        if passage.slots.is_empty() {
            return Self::default();
        }

        let none = Slots::NONE;
        let mut parser = MarkParser {
            parsed: Self::default(),
            rest: passage,
            weight,
            waiting: passage.with_slots(none),
            bar: none,
            tally: none,
            braces: none,
        };
        while let Some((slot, mark)) = parser.rest.next() {
            parser.read(slot, mark);
        }
        let mut parsed = parser.parsed;
        if parsed.branches().any(|branch| branch.mark != Mark::Quote) {
            parsed.active |= parser.braces;
        }
        parsed
    }

    pub fn branches(&self) -> impl Iterator<Item = Branch> + Clone + use<> {
        self.branches.into_iter().flatten()
    }
}

/// Goes through the marks of a passage one by one.
struct MarkParser {
    parsed: ParsedMarks,
    rest: Passage,
    weight: Percent,
    /// The marks that wait for the next spawner, one of each kind.
    waiting: Passage,
    bar: Slots,
    /// The `#` that waits for the next modifier, if there is one.
    tally: Slots,
    braces: Slots,
}

impl MarkParser {
    fn read(&mut self, slot: usize, mark: Mark) {
        use Mark::*;
        let here = Slots::only(slot);
        match mark {
            Might | Edge | Slow | Burn | Pierce | Seek | Ricochet | Shove | Drain | Trail
            | Twin | Stun => self.modify(slot, mark),
            Split | Burst | Chain | Echo => self.spawn(slot, mark),
            Aside | Escape | Obelisk | Ellipsis if self.waiting.first(mark).is_empty() => {
                self.waiting.slots |= here
            }
            Tally if self.tally.is_empty() => self.tally = here,
            Bar if self.bar.is_empty() => {
                self.bar = here;
                self.weight = self.weight + BAR_WEIGHT;
            }
            Brace if self.parsed.modifiers.slots() != self.parsed.modifiers.braced => {
                self.parsed.modifiers.braced = self.parsed.modifiers.slots();
                self.braces |= here;
            }
            Quote if self.parsed.branches().all(|branch| branch.mark != Quote) => {
                self.add(self.branch(slot, mark))
            }
            Footnote if !self.rest.slots.is_empty() => self.hand_on(self.branch(slot, mark)),
            // These marks are idle when the guards above do not hold.
            Aside | Escape | Obelisk | Ellipsis | Tally | Bar | Brace | Quote | Footnote => {}
            // These belong to the clause as a whole.
            Comma | Mirror | Paragraph => {}
        }
    }

    fn modify(&mut self, slot: usize, mark: Mark) {
        if !self.bar.is_empty() && mark.acts_before_a_hit() {
            return;
        }
        let modifiers = &mut self.parsed.modifiers;
        let here = Slots::only(slot);
        modifiers.set_weight(slot, self.weight);
        if !self.bar.is_empty() {
            modifiers.barred |= here;
        }
        if !self.tally.is_empty() {
            modifiers.tallied |= here;
        }
        self.parsed.active |= here | self.bar | self.tally;
        self.tally = Slots::NONE;
    }

    fn spawn(&mut self, slot: usize, mark: Mark) {
        let escape = self.waiting.first(Mark::Escape);
        if !escape.is_empty() {
            self.waiting.slots = self.waiting.slots - escape;
            self.parsed.active |= escape | Slots::only(slot);
            self.weight = self.weight + ESCAPE_WEIGHT;
            return;
        }

        let is_waiting = |mark: Mark| !self.waiting.first(mark).is_empty();
        let branch = Branch {
            is_aside: is_waiting(Mark::Aside),
            is_on_kill: is_waiting(Mark::Obelisk),
            is_mine: is_waiting(Mark::Ellipsis),
            ..self.branch(slot, mark)
        };
        self.parsed.active |= self.waiting.slots;
        self.waiting.slots = Slots::NONE;

        if branch.is_aside {
            let next_mark = self.rest.next();
            let takes = next_mark.map_or(Slots::NONE, |(slot, _)| Slots::only(slot));
            self.add(Branch {
                takes,
                weight: self.weight + ASIDE_WEIGHT,
                ..branch
            });
        } else {
            self.hand_on(branch);
        }
    }

    fn branch(&self, slot: usize, mark: Mark) -> Branch {
        Branch {
            slot,
            mark,
            takes: Slots::NONE,
            weight: self.weight + SPAWNER_WEIGHT,
            is_barred: !self.bar.is_empty(),
            is_aside: false,
            is_on_kill: false,
            is_mine: false,
        }
    }

    /// Gives the branch the rest of the line, which leaves this parser nothing more to read.
    fn hand_on(&mut self, branch: Branch) {
        let takes = self.rest.slots | self.tally;
        self.rest.slots = Slots::NONE;
        self.add(Branch { takes, ..branch });
    }

    fn add(&mut self, branch: Branch) {
        self.parsed.active |= Slots::only(branch.slot) | self.bar;
        let branches = &mut self.parsed.branches;
        if let Some(free) = branches.iter_mut().find(|place| place.is_none()) {
            *free = Some(branch);
        }
    }
}

//! Reads the marks of one attack: which act on it, and what is left for its children. `docs/marks.md` has the rules.

use super::mark::Mark;
use super::passage::{Passage, Slots};
use super::sentence::Sentence;
use crate::engine::Percent;

// What each adds to the weight of the marks on its right.
pub const SPAWNER_WEIGHT: Percent = Percent(50);
const BAR_WEIGHT: Percent = Percent(150);
const ESCAPE_WEIGHT: Percent = Percent(150);
const ASIDE_WEIGHT: Percent = Percent(100);

/// Seven marks can ask for no more: two asides and a spawner, or one of each and a quote.
const MAX_BRANCHES: usize = 3;

/// The modifiers that act on one attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers {
    /// In percent, for each slot. Zero for one that does not act.
    weights: [u16; Sentence::LONGEST],
    /// These act only on a victim that already ails.
    pub barred: Slots,
    /// These count once for each monster that the cast has hit.
    pub tallied: Slots,
    /// These pass to descendants.
    pub braced: Slots,
}

impl Modifiers {
    pub fn weight(&self, slot: usize) -> Percent {
        Percent(self.weights[slot].into())
    }

    pub fn set_weight(&mut self, slot: usize, weight: Percent) {
        self.weights[slot] = weight.0.clamp(1, u16::MAX.into()) as u16;
    }

    /// What is left of them for a child.
    pub fn keep_braced(&mut self, weight: Percent) {
        self.weights = Default::default();
        self.braced
            .iter()
            .for_each(|slot| self.set_weight(slot, weight));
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
    /// The marks that it takes, and the weight at which their reading begins.
    pub takes: Slots,
    pub weight: Percent,
    pub is_barred: bool,
    pub is_aside: bool,
    pub is_on_kill: bool,
    pub is_mine: bool,
}

impl Branch {
    /// Whether the rest of the line goes with it.
    pub fn is_main(&self) -> bool {
        !self.is_aside && self.mark != Mark::Quote
    }
}

#[derive(Default)]
pub struct Reading {
    pub modifiers: Modifiers,
    /// The marks that have done something here. One that does so for no attack of its line is idle.
    pub active: Slots,
    branches: [Option<Branch>; MAX_BRANCHES],
}

impl Reading {
    pub fn of(passage: Passage, weight: Percent) -> Self {
        let none = Slots::NONE;
        let mut reader = Reader {
            reading: Self::default(),
            rest: passage,
            weight,
            waiting: passage.with_slots(none),
            bar: none,
            tally: none,
            braces: none,
        };
        while let Some((slot, mark)) = reader.rest.next() {
            reader.read(slot, mark);
        }
        let mut reading = reader.reading;
        if reading.branches().any(|branch| branch.mark != Mark::Quote) {
            reading.active |= reader.braces;
        }
        reading
    }

    pub fn branches(&self) -> impl Iterator<Item = Branch> + Clone + use<> {
        self.branches.into_iter().flatten()
    }
}

struct Reader {
    reading: Reading,
    rest: Passage,
    weight: Percent,
    /// The marks that wait for the next spawner, one of each kind.
    waiting: Passage,
    bar: Slots,
    /// It waits for the next modifier.
    tally: Slots,
    braces: Slots,
}

impl Reader {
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
                (self.bar, self.weight) = (here, self.weight + BAR_WEIGHT)
            }
            Brace if self.reading.modifiers.slots() != self.reading.modifiers.braced => {
                self.reading.modifiers.braced = self.reading.modifiers.slots();
                self.braces |= here;
            }
            Quote if self.reading.branches().all(|branch| branch.mark != Quote) => {
                self.add(self.branch(slot, mark))
            }
            Footnote if !self.rest.slots.is_empty() => self.hand_on(self.branch(slot, mark)),
            // Here they are idle.
            Aside | Escape | Obelisk | Ellipsis | Tally | Bar | Brace | Quote | Footnote => {}
            // These belong to the clause as a whole.
            Comma | Mirror | Paragraph => {}
        }
    }

    fn modify(&mut self, slot: usize, mark: Mark) {
        if !self.bar.is_empty() && mark.acts_before_a_hit() {
            return;
        }
        let modifiers = &mut self.reading.modifiers;
        let here = Slots::only(slot);
        modifiers.set_weight(slot, self.weight);
        for (cause, effect) in [
            (self.bar, &mut modifiers.barred),
            (self.tally, &mut modifiers.tallied),
        ] {
            *effect |= if cause.is_empty() { Slots::NONE } else { here };
        }
        self.reading.active |= here | self.bar | std::mem::take(&mut self.tally);
    }

    fn spawn(&mut self, slot: usize, mark: Mark) {
        let escape = self.waiting.first(Mark::Escape);
        if !escape.is_empty() {
            self.waiting.slots = self.waiting.slots - escape;
            self.reading.active |= escape | Slots::only(slot);
            self.weight = self.weight + ESCAPE_WEIGHT;
            return;
        }
        let [is_aside, is_on_kill, is_mine] = [Mark::Aside, Mark::Obelisk, Mark::Ellipsis]
            .map(|mark| !self.waiting.first(mark).is_empty());
        self.reading.active |= std::mem::take(&mut self.waiting.slots);
        let branch = Branch {
            is_aside,
            is_on_kill,
            is_mine,
            ..self.branch(slot, mark)
        };
        if is_aside {
            let takes = self.rest.next().into_iter().map(|(slot, _)| slot).collect();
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

    /// Gives it the rest of the line, which ends this reading.
    fn hand_on(&mut self, branch: Branch) {
        let takes = std::mem::take(&mut self.rest.slots) | self.tally;
        self.add(Branch { takes, ..branch });
    }

    fn add(&mut self, branch: Branch) {
        self.reading.active |= Slots::only(branch.slot) | self.bar;
        self.reading
            .branches
            .iter_mut()
            .filter(|place| place.is_none())
            .take(1)
            .for_each(|place| {
                *place = Some(branch);
            });
    }
}

//! The one kind of value behind every attack of the hero's, and the attacks that it leads to.

use super::casts::CastId;
use super::grammar::{Branch, Modifiers, ParsedMarks};
use super::loadout::Line;
use super::manner::{Force, Manner};
use super::mark::{Class, Mark, MarkSet};
use super::passage::{Passage, Slots};
use super::sentence::Sentence;
use crate::engine::{Percent, Time};
use crate::game::parse::named;

/// The spawners of one cast share this many attacks, over all its generations.
pub const SPAWNED_ATTACKS: i32 = 64;
const TWIN_DELAY: Time = Time::ms(110);
const MIRROR_DELAY: Time = Time::ms(60);
/// What each spawner that is not an aside adds to its line's recovery, and to Bolt's ink.
pub const SPAWNER_PRICE: Percent = Percent(12);
/// What each clause adds to the damage of the one before.
const CLAUSE_DAMAGE: Percent = Percent(190);
const MIRRORED_DAMAGE: Percent = Percent(78);
const RESTARTED_DAMAGE: Percent = Percent(60);
const QUOTED_DAMAGE: Percent = Percent(52);
const ASIDE_DAMAGE: Percent = Percent(170);
const MINE_DAMAGE: Percent = Percent(160);
/// What a braced modifier counts for on a descendant, as a share of the weight that it would have if written there.
const BRACED_WEIGHT: Percent = Percent(75);

named! {
    pub enum Shape as "shape" {
        Blade = "blade",
        Bolt = "bolt",
        Dash = "dash",
        Shard = "shard",
        Burst = "burst",
        Arc = "arc",
        Echo = "echo",
    }
}

/// The children that a spawner or a footnote starts.
struct Offspring {
    shape: Shape,
    count: i32,
    /// Each child's share of its parent's plain damage.
    share: Percent,
}

impl Offspring {
    fn of(mark: Mark) -> Self {
        SPAWNERS
            .into_iter()
            .find(|(spawner, _)| *spawner == mark)
            .map_or(FOOTNOTE, |(_, offspring)| offspring)
    }
}

const SPAWNERS: [(Mark, Offspring); 4] = [
    (
        Mark::Split,
        Offspring {
            shape: Shape::Shard,
            count: 3,
            share: Percent(37),
        },
    ),
    (
        Mark::Burst,
        Offspring {
            shape: Shape::Burst,
            count: 1,
            share: Percent(66),
        },
    ),
    (
        Mark::Chain,
        Offspring {
            shape: Shape::Arc,
            count: 3,
            share: Percent(42),
        },
    ),
    (
        Mark::Echo,
        Offspring {
            shape: Shape::Echo,
            count: 1,
            share: Percent(95),
        },
    ),
];

/// A footnote strikes its victim wherever that has gone, as an arc does.
const FOOTNOTE: Offspring = Offspring {
    shape: Shape::Arc,
    count: 1,
    share: Percent::WHOLE,
};

/// What boons add to the weight of a line's modifiers, in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Emphasis {
    pub all: i16,
    pub first: i16,
    pub last: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    pub shape: Shape,
    pub line: Line,
    pub cast: CastId,
    /// The sign of the idiom or the weapon that made this attack. It is only for show.
    pub sign: Option<char>,
    pub manner: Manner,
    /// How many ancestors the attack has.
    pub generation: u8,
    /// How many monsters the cast has hit, as far as this attack knows.
    pub tally: u8,
    /// Whether the victim in hand was already burning, slowed or stunned.
    pub is_on_ailing: bool,
    /// Whether the attack has had its first hit.
    pub has_landed: bool,
    /// Whether a rule made this attack or an ancestor.
    /// If so its hits make no more attacks, or two rules could feed each other for ever.
    pub is_free: bool,
    /// Damage before modifiers, in hundredths, so that small children do not round to nothing.
    base: i32,
    /// The marks of this attack and of its descendants. Their reading begins at `weight`.
    passage: Passage,
    weight: i16,
    emphasis: Emphasis,
    modifiers: Modifiers,
    /// The marks that this attack carries out: the one that made it, and its own but for those that make its children.
    own: Slots,
    /// How many attacks this one and its descendants may come to.
    allowance: u8,
    is_mirrored: bool,
    is_quoted: bool,
    /// Whether the attack is on the way to the generation that a `¶` waits for.
    may_restart: bool,
}

impl Attack {
    /// The attack that a line makes on its `turn`th cast, counted from 0.
    pub fn cast(
        line: Line,
        damage: i32,
        sentence: Sentence,
        turn: usize,
        emphasis: Emphasis,
    ) -> Self {
        let number = turn % sentence.clauses();
        let clause = sentence.clause(number);
        let comma = clause.first(Mark::Comma);
        let mirror = clause.first(Mark::Mirror);
        let paragraph = clause.first(Mark::Paragraph);
        let strength = Percent(100 + CLAUSE_DAMAGE.0 * number as i32);
        let unread = Self {
            shape: line.shape(),
            line,
            cast: CastId::default(),
            sign: None,
            manner: Manner::default(),
            generation: 0,
            tally: 0,
            is_on_ailing: false,
            has_landed: false,
            is_free: false,
            base: damage.saturating_mul(strength.0),
            passage: clause.with_slots(clause.slots - comma - mirror - paragraph),
            weight: emphasis.all.saturating_add(100),
            emphasis,
            modifiers: Modifiers::default(),
            own: comma | mirror | paragraph,
            allowance: SPAWNED_ATTACKS as u8,
            is_mirrored: !mirror.is_empty(),
            is_quoted: false,
            may_restart: !paragraph.is_empty(),
        };
        unread.read()
    }

    /// Adds the marks of the attack's passage to any that it has inherited.
    fn read(mut self) -> Self {
        let parsed = self.parse_marks();
        let sentence = self.passage.sentence;
        let first = sentence.0.iter().position(Option::is_some);
        for slot in parsed.modifiers.slots().iter() {
            let mut extra = 0;
            if Some(slot) == first {
                extra += i32::from(self.emphasis.first);
            }
            if slot + 1 == sentence.length() {
                extra += i32::from(self.emphasis.last);
            }
            self.modifiers
                .set_weight(slot, parsed.modifiers.weight(slot) + Percent(extra));
        }
        self.modifiers.barred |= parsed.modifiers.barred;
        self.modifiers.tallied |= parsed.modifiers.tallied;
        self.modifiers.braced |= parsed.modifiers.braced;
        self.own |= parsed.active - parsed.branches().map(|branch| branch.slot).collect();
        self
    }

    fn parse_marks(&self) -> ParsedMarks {
        ParsedMarks::of(self.passage, Percent(self.weight.into()))
    }

    /// This attack, and after a `<` its reverse too.
    pub fn directions(self) -> impl Iterator<Item = Self> {
        let half = Self {
            is_mirrored: false,
            allowance: (self.allowance / 2).max(1),
            ..self
        };
        let half = half.stronger(MIRRORED_DAMAGE);
        let backwards = self.is_mirrored.then(|| {
            let passage = Passage {
                is_backwards: true,
                ..self.passage
            };
            Self {
                passage,
                modifiers: Modifiers::default(),
                own: self.own - passage.slots,
                ..half
            }
            .read()
        });
        std::iter::once(if self.is_mirrored { half } else { self }).chain(backwards)
    }

    /// The attack to make, and how many times in a row: more than once with `:`.
    pub fn twins(mut self) -> (Self, i32) {
        let (wanted, together) = self.twinning();
        let times = wanted
            .min(i32::from(self.allowance) / generations(self.passage))
            .max(1);
        self.base = together.of(self.base) / times;
        self.allowance /= times as u8;
        (self, times)
    }

    /// This attack with its reverse and all their twins, each with its delay.
    pub fn volley(self) -> impl Iterator<Item = (Self, Time)> {
        (0..)
            .zip(self.directions())
            .flat_map(|(direction, attack)| {
                let (attack, times) = attack.twins();
                (0..times).map(move |twin| (attack, MIRROR_DELAY * direction + TWIN_DELAY * twin))
            })
    }

    /// What this attack starts. A quote inside a quote is left out, as it would go round the lines for ever.
    pub fn branches(&self) -> impl Iterator<Item = Branch> + Clone + use<> {
        let is_quoted = self.is_quoted;
        self.parse_marks()
            .branches()
            .filter(move |branch| !(is_quoted && branch.mark == Mark::Quote))
    }

    /// What a spawner or a footnote starts, and how many of them.
    ///
    /// Each child keeps enough allowance to reach the end of the line. Children that do not fit are
    /// turned into damage for those that do.
    pub fn children(&self, branch: Branch) -> (Self, i32) {
        let offspring = Offspring::of(branch.mark);
        let passage = self.passage.with_slots(branch.takes);
        let allowance = self.allowance_of_a_branch();
        let most_that_fit = i32::from(allowance) / generations(passage);
        let count = offspring.count.min(most_that_fit).max(1);

        let mut share = offspring.share;
        if branch.is_aside {
            share = share * ASIDE_DAMAGE;
        }
        if branch.is_mine {
            share = share * MINE_DAMAGE;
        }

        let mut modifiers = self.modifiers;
        modifiers.keep_braced(branch.weight * BRACED_WEIGHT);
        let child = Self {
            shape: offspring.shape,
            sign: self.sign.filter(|_| self.shape != Shape::Blade),
            manner: Manner::default(),
            generation: self.generation.saturating_add(1),
            is_on_ailing: false,
            has_landed: false,
            base: share.of(self.base).saturating_mul(offspring.count) / count,
            passage,
            weight: branch.weight.0.min(i16::MAX.into()) as i16,
            modifiers,
            own: Slots::only(branch.slot),
            allowance: allowance / count as u8,
            may_restart: self.may_restart && branch.is_main(),
            ..*self
        };
        (child.read(), count)
    }

    /// The attack of the line above, as this one's `"` makes it.
    pub fn quoting(&self, above: Self) -> Self {
        Self {
            cast: self.cast,
            generation: self.generation.saturating_add(1),
            is_free: self.is_free,
            base: QUOTED_DAMAGE.of(self.base),
            allowance: self.allowance_of_a_branch(),
            is_quoted: true,
            may_restart: false,
            ..above
        }
    }

    /// The first attack of a cast, as its `¶` would start it again.
    pub(super) fn restarted(self) -> Option<Self> {
        self.may_restart.then(|| Self {
            may_restart: false,
            ..self.stronger(RESTARTED_DAMAGE)
        })
    }

    /// Whether this attack's first hit is one that a `¶` waits for.
    pub fn restarts_its_line(&self) -> bool {
        self.may_restart && !self.branches().any(|branch| branch.is_main())
    }

    /// What the attack's spawners add to its line's recovery.
    pub fn price(&self) -> Percent {
        let Some(branch) = self.branches().find(Branch::is_main) else {
            return Percent::ZERO;
        };
        let own = if branch.mark.class() == Class::Spawner {
            SPAWNER_PRICE
        } else {
            Percent::ZERO
        };
        let (child, _) = self.children(branch);
        own + child.price()
    }

    /// The same attack, with its modifiers but with nothing to start.
    pub fn childless(self) -> Self {
        Self {
            passage: self.passage.with_slots(Slots::NONE),
            has_landed: true,
            may_restart: false,
            ..self
        }
    }

    pub fn stronger(self, by: Percent) -> Self {
        Self {
            base: by.of(self.base),
            ..self
        }
    }

    pub fn with_damage(self, damage: i32) -> Self {
        Self {
            base: damage.saturating_mul(100),
            ..self
        }
    }

    pub fn with_added_damage(self, damage: i32) -> Self {
        Self {
            base: self.base.saturating_add(damage.saturating_mul(100)),
            ..self
        }
    }

    /// Only what the hero deals by its own hand has force. A storm of shards would otherwise hold a whole room.
    pub fn force(&self) -> Force {
        if self.generation > 0 || self.is_free {
            Force::Light
        } else {
            self.manner.force
        }
    }

    pub fn own_slots(&self) -> Slots {
        self.own
    }

    pub fn modifiers(&self) -> &Modifiers {
        &self.modifiers
    }

    /// The neighbours that may fuse on this attack. A pair belongs to the attack that carries out its second mark.
    pub fn pairs(&self) -> impl Iterator<Item = [Mark; 2]> + use<> {
        let passage = self.passage;
        self.own
            .iter()
            .filter_map(move |slot| passage.pair_ending_at(slot))
    }

    /// The marks that show on the attack: those that act on it, and those that it is about to fire.
    pub fn marks(&self) -> MarkSet {
        let slots = self.own | self.modifiers.slots();
        let acting = self.passage.with_slots(slots).map(|(_, mark)| mark);
        let acting = acting.filter(|mark| mark.class() != Class::Spawner);
        let unfired = self.branches().filter(|_| !self.has_landed);
        acting.chain(unfired.map(|branch| branch.mark)).collect()
    }

    /// The marks that show on a hit. A modifier that a `|` holds back from this victim is not among them.
    pub fn marks_on_a_hit(&self) -> MarkSet {
        let acts =
            |&mark: &Mark| mark.class() != Class::Modifier || self.weights(mark).next().is_some();
        self.marks().iter().filter(acts).collect()
    }

    pub(super) fn base(&self) -> i32 {
        self.base
    }

    /// The weight of each copy of `modifier` that acts on the victim in hand.
    pub(super) fn weights(&self, modifier: Mark) -> impl Iterator<Item = Percent> {
        let slots = (0..Sentence::LONGEST)
            .filter(move |&slot| self.passage.sentence.0[slot] == Some(modifier));
        let Modifiers {
            barred, tallied, ..
        } = self.modifiers;
        slots
            .filter(move |&slot| self.is_on_ailing || !barred.has(slot))
            .map(move |slot| {
                let times = if tallied.has(slot) {
                    self.tally.max(1)
                } else {
                    1
                };
                Percent(self.modifiers.weight(slot).0 * i32::from(times))
            })
            .filter(|&weight| weight > Percent::ZERO)
    }

    fn allowance_of_a_branch(&self) -> u8 {
        let for_descendants = self.allowance.saturating_sub(1);
        let branches = self.branches().count().max(1) as u8;
        (for_descendants / branches).max(1)
    }
}

/// How many generations a passage makes: the attack's own, and one for each spawner still to come.
fn generations(passage: Passage) -> i32 {
    1 + passage
        .filter(|(_, mark)| mark.class() == Class::Spawner)
        .count() as i32
}

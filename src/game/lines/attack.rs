//! The one kind of value behind every attack of the hero's, and what each mark does to it.

use super::mark::{Mark, MarkSet, Sentence};
use crate::engine::{Percent, Time};
use crate::game::parse::{Named, named};
use crate::game::space::Area;

/// One cast makes at most this many attacks, over all its generations.
const MAX_ATTACKS: i32 = 64;
/// What each spawner on its left multiplies a modifier by.
pub const LATE_BONUS: Percent = Percent(150);
pub const CRITICAL_DAMAGE: Percent = Percent(200);
pub const TWIN_DELAY: Time = Time::ms(110);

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

/// What a spawner starts: the shape, how many, and each one's share of the parent's plain damage.
fn child_spec(spawner: Mark) -> Option<(Shape, i32, Percent)> {
    use Mark::*;
    match spawner {
        Split => Some((Shape::Shard, 3, Percent(44))),
        Burst => Some((Shape::Burst, 1, Percent(55))),
        Chain => Some((Shape::Arc, 3, Percent(52))),
        Echo => Some((Shape::Echo, 1, Percent(90))),
        Might | Edge | Slow | Burn | Pierce | Seek | Ricochet | Shove | Drain | Trail | Twin | Stun => None,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attack {
    pub shape: Shape,
    /// Damage before modifiers, in hundredths, so that small children do not round to nothing.
    base: i32,
    /// How many of each modifier stand in this attack's part of the line.
    modifiers: [u8; Mark::MODIFIERS],
    /// What one modifier counts for, this far along the line.
    weight: Percent,
    spawner: Option<Mark>,
    /// The marks to the right of the spawner.
    rest: Sentence,
    /// How many attacks this one and its descendants may come to.
    allowance: i32,
    /// A rule made it, or its ancestor. Its hits make no more attacks, or two rules could feed each other for ever.
    pub is_free: bool,
}

impl Attack {
    pub fn cast(shape: Shape, damage: i32, sentence: Sentence) -> Self {
        Self::read(shape, damage.saturating_mul(100), sentence, Percent::WHOLE, MAX_ATTACKS)
    }

    fn read(shape: Shape, base: i32, sentence: Sentence, weight: Percent, allowance: i32) -> Self {
        let mut marks = sentence.marks();
        let mut modifiers = [0; Mark::MODIFIERS];
        let spawner = marks.find(|&mark| {
            modifiers.get_mut(mark as usize).into_iter().for_each(|count| *count += 1);
            mark.is_spawner()
        });
        Self { shape, base, modifiers, weight, spawner, rest: marks.collect(), allowance, is_free: false }
    }

    /// The attack to make, and how many times in a row: more than once with `:`.
    pub fn twins(mut self) -> (Self, i32) {
        let wanted = 1 + self.count(Mark::Twin);
        let times = wanted.min(self.allowance / self.generations()).max(1);
        self.base = (Percent::WHOLE + self.scaled(Mark::Twin, 30)).of(self.base) / times;
        self.allowance /= times;
        (self, times)
    }

    /// What the first hit starts, and how many of them.
    ///
    /// Each child keeps enough allowance to reach the end of the line. Children that do not fit are
    /// turned into damage for those that do.
    pub fn children(&self) -> Option<(Self, i32)> {
        let (shape, wanted, share) = child_spec(self.spawner?)?;
        let count = wanted.min((self.allowance - 1) / (self.generations() - 1)).max(1);
        let base = share.of(self.base).saturating_mul(wanted) / count;
        let child =
            Self::read(shape, base, self.rest, self.weight * LATE_BONUS, (self.allowance - 1) / count);
        Some((Self { is_free: self.is_free, ..child }, count))
    }

    /// The same attack once its spawner has fired.
    pub fn spent(self) -> Self {
        Self { spawner: None, ..self }
    }

    pub fn stronger(self, by: Percent) -> Self {
        Self { base: by.of(self.base), ..self }
    }

    /// The marks that show on this attack.
    pub fn marks(&self) -> MarkSet {
        let modifiers = Mark::ALL[..Mark::MODIFIERS].iter().copied().filter(|&mark| self.count(mark) > 0);
        modifiers.chain(self.spawner).collect()
    }

    pub fn weight(&self) -> Percent {
        self.weight
    }

    pub fn damage(&self) -> i32 {
        (((Percent::WHOLE + self.might()).of(self.base)).saturating_add(50) / 100).max(1)
    }

    pub fn might(&self) -> Percent {
        self.scaled(Mark::Might, 65)
    }

    /// Beyond certainty, the rest is the chance of a second critical on top.
    pub fn critical_chance(&self) -> Percent {
        self.scaled(Mark::Edge, 70)
    }

    /// The speed that a victim is slowed to, and for how long.
    pub fn slow(&self) -> Option<(Percent, Time)> {
        let potency = self.potency(Mark::Slow)?;
        Some((Percent(10_000 / (100 + potency.of(80))), Time::ms(1500) + Time::ms(1000) * potency))
    }

    /// Damage dealt over the next few seconds.
    pub fn burn(&self) -> Option<i32> {
        self.potency(Mark::Burn).map(|potency| potency.of(self.damage()).max(1))
    }

    /// How many monsters a missile passes through.
    pub fn pierces(&self) -> i32 {
        self.scaled(Mark::Pierce, 200).of(1)
    }

    /// Tiles added to an area.
    pub fn reach(&self) -> i32 {
        self.rounded(Mark::Pierce).min(4)
    }

    /// The area that this attack covers, given its shape's own.
    pub fn widen(&self, area: Area) -> Area {
        match (self.shape, area) {
            (Shape::Dash, Area::Line(length, width)) => {
                Area::Line(length + self.reach(), width + 2 * self.reach())
            }
            (Shape::Arc, _) => area.with_radius(2 * self.reach()),
            _ => area.with_radius(area.radius() + self.reach()),
        }
    }

    /// How sharply a missile turns, in degrees a tick.
    pub fn homing(&self) -> i32 {
        self.scaled(Mark::Seek, 1000).of(1).min(40)
    }

    /// How many monsters outside its area a strike finds as well.
    pub fn sought(&self) -> i32 {
        self.rounded(Mark::Seek)
    }

    /// How often a missile rebounds, or to how many more monsters a strike glances.
    pub fn rebounds(&self) -> i32 {
        self.rounded(Mark::Ricochet)
    }

    /// Tiles that a victim is knocked back.
    pub fn shove(&self) -> i32 {
        self.scaled(Mark::Shove, 200).of(1).min(6)
    }

    /// Extra damage to a victim that cannot be knocked all the way.
    pub fn impact(&self) -> i32 {
        self.scaled(Mark::Shove, 45).of(self.damage()).max(1)
    }

    /// The share of the damage that comes back as health.
    pub fn drain(&self) -> Percent {
        self.scaled(Mark::Drain, 4)
    }

    /// The damage of each pulse of the trail left behind.
    pub fn trail(&self) -> Option<i32> {
        self.potency(Mark::Trail).map(|potency| (potency * Percent(40)).of(self.damage()).max(1))
    }

    pub fn stun(&self) -> Option<Time> {
        self.potency(Mark::Stun).map(|potency| Time::ms(950) * potency)
    }

    /// This attack's own, and one for each spawner still to come.
    fn generations(&self) -> i32 {
        1 + self.spawner.map_or(0, |_| 1 + self.rest.marks().filter(|mark| mark.is_spawner()).count() as i32)
    }

    fn count(&self, modifier: Mark) -> i32 {
        self.modifiers[modifier as usize].into()
    }

    fn potency(&self, modifier: Mark) -> Option<Percent> {
        (self.count(modifier) > 0).then(|| self.scaled(modifier, 100))
    }

    /// `each` percent for every such modifier, times its weight.
    fn scaled(&self, modifier: Mark, each: i32) -> Percent {
        Percent(each * self.count(modifier)) * self.weight
    }

    fn rounded(&self, modifier: Mark) -> i32 {
        (self.scaled(modifier, 100) + Percent(50)).of(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bolt(marks: &str) -> Attack {
        Attack::cast(Shape::Bolt, 100, marks.parse().unwrap())
    }

    /// The number of attacks and their total plain damage, if every one of them hits.
    fn family(attack: Attack) -> (i32, i32) {
        let (attack, times) = attack.twins();
        let (count, damage) = attack.children().map_or((0, 0), |(child, count)| {
            let (attacks, damage) = family(child);
            (attacks * count, damage * count)
        });
        (times * (1 + count), times * (attack.base + damage))
    }

    #[test]
    fn children_inherit_nothing_and_take_the_marks_on_the_right() {
        let parent = bolt("~ * >");
        let (shard, count) = parent.children().unwrap();
        assert!(parent.slow().is_some() && parent.pierces() == 0);
        assert!(shard.slow().is_none() && shard.pierces() > 0);
        assert_eq!((shard.shape, count), (Shape::Shard, 3));
        assert!(shard.damage() < parent.damage() && shard.children().is_none());
    }

    #[test]
    fn a_modifier_counts_half_as_much_again_for_each_spawner_on_its_left() {
        let child = bolt("; '").children().unwrap().0;
        let grandchild = bolt("; ; '").children().unwrap().0.children().unwrap().0;
        let chances = [bolt("'"), child, grandchild].map(|attack| attack.critical_chance().0);
        assert_eq!(chances, [chances[0], chances[0] * 3 / 2, chances[0] * 9 / 4]);
    }

    #[test]
    fn no_line_makes_more_than_64_attacks() {
        let multipliers = [Mark::Split, Mark::Chain, Mark::Twin, Mark::Burst];
        for choice in 0..4usize.pow(5) {
            let sentence: Sentence = (0..5).map(|slot| multipliers[choice >> (2 * slot) & 3]).collect();
            assert!(family(Attack::cast(Shape::Bolt, 10, sentence)).0 <= MAX_ATTACKS, "{sentence}");
        }
    }

    #[test]
    fn attacks_beyond_the_cap_become_damage() {
        let each_generation = 3.0 * f64::from(child_spec(Mark::Split).unwrap().2.0) / 100.0;
        let uncapped: f64 = (0..6).map(|generation| 10_000.0 * each_generation.powi(generation)).sum();
        assert!((f64::from(family(bolt("* * * * *")).1) / uncapped - 1.0).abs() < 0.01);
    }
}

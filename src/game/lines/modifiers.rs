//! What each modifier does to an attack.

use super::attack::{Attack, Shape};
use super::mark::Mark;
use crate::engine::{Percent, Time};
use crate::game::space::Area;

pub const CRITICAL_DAMAGE: Percent = Percent(200);

impl Attack {
    pub fn damage(&self) -> i32 {
        let hundredths = (Percent::WHOLE + self.might()).of(self.base());
        let rounded = hundredths.saturating_add(50) / 100;
        rounded.max(1)
    }

    pub fn might(&self) -> Percent {
        self.scaled(Mark::Might, 65)
    }

    /// The chance of a critical hit. What is over 100% is the chance of a second critical on top.
    pub fn critical_chance(&self) -> Percent {
        self.scaled(Mark::Edge, 70)
    }

    /// The speed that a victim is slowed to, and for how long.
    pub fn slow(&self) -> Option<(Percent, Time)> {
        let potency = self.potency(Mark::Slow)?;
        let speed = Percent(10_000 / (100 + potency.of(80)));
        let duration = Time::ms(1500) + Time::ms(1000) * potency;
        Some((speed, duration))
    }

    /// Damage dealt over the next few seconds.
    pub fn burn(&self) -> Option<i32> {
        self.potency(Mark::Burn)
            .map(|potency| potency.of(self.damage()).max(1))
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
            (
                Shape::Blade
                | Shape::Bolt
                | Shape::Dash
                | Shape::Shard
                | Shape::Burst
                | Shape::Echo,
                _,
            ) => area.with_radius(area.radius() + self.reach()),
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
        self.scaled(Mark::Shove, 200).of(1).min(4)
    }

    /// Extra damage to a victim that cannot be knocked all the way.
    pub fn impact(&self) -> i32 {
        self.scaled(Mark::Shove, 45).of(self.damage()).max(1)
    }

    /// The share of the damage that comes back as health.
    pub fn drain(&self) -> Percent {
        self.scaled(Mark::Drain, 4)
    }

    /// The most health that draining gives back in one fight.
    pub fn drain_cap(&self) -> i32 {
        self.scaled(Mark::Drain, 500).of(1).min(20)
    }

    /// The damage of each pulse of the trail left behind.
    pub fn trail(&self) -> Option<i32> {
        self.potency(Mark::Trail)
            .map(|potency| (potency * Percent(40)).of(self.damage()).max(1))
    }

    pub fn stun(&self) -> Option<Time> {
        self.potency(Mark::Stun)
            .map(|potency| Time::ms(950) * potency)
    }

    /// How many strikes the attack is made as, and their damage together.
    pub(super) fn twinning(&self) -> (i32, Percent) {
        (
            1 + self.weights(Mark::Twin).count() as i32,
            Percent::WHOLE + self.scaled(Mark::Twin, 30),
        )
    }

    /// The weights of all the copies of `modifier` together, or `None` if no copy acts.
    fn potency(&self, modifier: Mark) -> Option<Percent> {
        Some(self.scaled(modifier, 100)).filter(|&potency| potency > Percent::ZERO)
    }

    /// `each` percent for every copy of `modifier`, times that copy's weight.
    fn scaled(&self, modifier: Mark, each: i32) -> Percent {
        Percent(self.weights(modifier).map(|weight| weight.0).sum()) * Percent(each)
    }

    /// The potency of `modifier`, rounded to a whole number.
    fn rounded(&self, modifier: Mark) -> i32 {
        (self.scaled(modifier, 100) + Percent(50)).of(1)
    }
}

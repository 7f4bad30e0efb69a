//! What a stat comes to.

use super::scope::Scope;
use crate::engine::Percent;
use crate::game::components::{Stats, bonus};
use crate::game::content::Stat;
use crate::game::objects::{Occasion, Party};

/// Armour never stops everything, so that every fight can end.
const HERO_ARMOUR_CAP: i32 = 75;
const MONSTER_ARMOUR_CAP: i32 = 90;

impl Scope<'_> {
    /// The sum of the holder's changes to it whose conditions hold.
    pub fn stat(self, stat: Stat, occasion: &Occasion) -> i32 {
        let mut sum = 0;
        self.each_passive(occasion.holder, |passive| {
            for change in passive.stats.iter().filter(|change| change.stat == stat) {
                sum += if self.all_hold(&change.when, occasion) { change.amount } else { 0 };
            }
        });
        sum
    }

    pub fn bonus(self, stat: Stat, occasion: &Occasion) -> Percent {
        bonus(stat, self.stat(stat, occasion))
    }

    /// The share of a blow that gets through the holder's armour.
    pub fn damage_taken(self, occasion: &Occasion) -> Percent {
        let cap = if occasion.holder == Party::Hero { HERO_ARMOUR_CAP } else { MONSTER_ARMOUR_CAP };
        Percent(100 - self.stat(Stat::Armour, occasion).min(cap))
    }

    /// All of them, with no other party.
    pub fn hero_stats(self) -> Stats {
        let (mut stats, occasion) = (Stats::default(), Occasion::of(Party::Hero, self.hero.tile()));
        self.each_passive(Party::Hero, |passive| {
            for change in passive.stats.iter().filter(|change| self.all_hold(&change.when, &occasion)) {
                stats.add(change.stat, change.amount);
            }
        });
        stats
    }
}

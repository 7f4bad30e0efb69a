//! What a stat comes to.

use super::scope::Scope;
use crate::engine::Percent;
use crate::game::components::{Stats, bonus};
use crate::game::content::{Count, Stat, StatChange};
use crate::game::lines::Class;
use crate::game::objects::{Occasion, Party};

/// Armour never stops everything, so that every fight can end.
const HERO_ARMOUR_CAP: i32 = 75;
const MONSTER_ARMOUR_CAP: i32 = 90;
/// What a change is multiplied by, at most.
const MAX_COUNT: i32 = 20;

impl Scope<'_> {
    /// The sum of the holder's changes to it whose conditions hold.
    pub fn stat(self, stat: Stat, occasion: &Occasion) -> i32 {
        let mut sum = 0;
        self.each_passive_at(occasion, |passive| {
            for change in passive.stats.iter().filter(|change| change.stat == stat) {
                sum += self.amount_of(change, occasion);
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
            for change in &passive.stats {
                stats.add(change.stat, self.amount_of(change, &occasion));
            }
        });
        stats
    }

    fn amount_of(self, change: &StatChange, occasion: &Occasion) -> i32 {
        if !self.all_hold(&change.when, occasion) {
            return 0;
        }
        change.amount * change.per.map_or(1, |count| self.count(count, occasion).clamp(0, MAX_COUNT))
    }

    fn count(self, count: Count, occasion: &Occasion) -> i32 {
        let (sentence, hero, tile) = (self.sentence_of(occasion), self.hero, self.tile_of(occasion.holder));
        match count {
            Count::EmptySlot => hero.loadout.slots() as i32 - sentence.marks().count() as i32,
            Count::Spawner => sentence.count(Class::Spawner) as i32,
            Count::Grammar => sentence.count(Class::Grammar) as i32,
            Count::Idiom => self.content.idioms_in(sentence).count() as i32,
            Count::Generation => occasion.attack.map_or(0, |attack| attack.generation.into()),
            Count::Neighbour => tile.map_or(0, |tile| {
                self.hostiles_near(tile, 2).count() as i32 - i32::from(occasion.holder != Party::Hero)
            }),
            Count::Tile => {
                let there = occasion.other.and_then(|other| self.tile_of(other));
                tile.zip(there).map_or(0, |(here, there)| here.steps_to(there))
            }
            Count::Wound => {
                let health = self.monster(occasion.holder).map_or(hero.health, |monster| monster.health);
                (100 - health.share().0) / 10
            }
            Count::TenGold => hero.gold / 10,
            Count::Part => self.monster(occasion.holder).map_or(0, |monster| monster.brood.count().into()),
        }
    }
}

//! What a stat comes to.

use super::scope::Scope;
use crate::engine::Percent;
use crate::game::components::{Stats, bonus};
use crate::game::content::{Count, Stat, StatChange};
use crate::game::lines::Class;
use crate::game::objects::{Actor, RuleContext};

/// Armour never stops everything, so that every fight can end.
const HERO_ARMOUR_CAP: i32 = 75;
const MONSTER_ARMOUR_CAP: i32 = 90;
/// What a change is multiplied by, at most.
const MAX_COUNT: i32 = 20;

impl Scope<'_> {
    /// The sum of the holder's changes to it whose conditions hold.
    pub fn stat(self, stat: Stat, context: &RuleContext) -> i32 {
        let mut sum = 0;
        self.each_passive_at(context, |passive| {
            for change in passive.stats.iter().filter(|change| change.stat == stat) {
                sum += self.amount_of(change, context);
            }
        });
        sum
    }

    pub fn bonus(self, stat: Stat, context: &RuleContext) -> Percent {
        bonus(stat, self.stat(stat, context))
    }

    /// The share of a blow that gets through the holder's armour.
    pub fn damage_taken(self, context: &RuleContext) -> Percent {
        let cap = if context.holder == Actor::Hero {
            HERO_ARMOUR_CAP
        } else {
            MONSTER_ARMOUR_CAP
        };
        Percent(100 - self.stat(Stat::Armour, context).min(cap))
    }

    /// All of them, with no other party.
    pub fn hero_stats(self) -> Stats {
        let mut stats = Stats::default();
        let context = RuleContext::of(Actor::Hero, self.hero.tile());
        self.each_passive(Actor::Hero, |passive| {
            for change in &passive.stats {
                stats.add(change.stat, self.amount_of(change, &context));
            }
        });
        stats
    }

    fn amount_of(self, change: &StatChange, context: &RuleContext) -> i32 {
        if !self.all_hold(&change.when, context) {
            return 0;
        }
        change.amount
            * change
                .per
                .map_or(1, |count| self.count(count, context).clamp(0, MAX_COUNT))
    }

    fn count(self, count: Count, context: &RuleContext) -> i32 {
        let sentence = self.sentence_of(context);
        let hero = self.hero;
        let tile = self.tile_of(context.holder);
        match count {
            Count::EmptySlot => hero.loadout.slots() as i32 - sentence.marks().count() as i32,
            Count::Spawner => sentence.count(Class::Spawner) as i32,
            Count::Grammar => sentence.count(Class::Grammar) as i32,
            Count::Idiom => self.content.idioms_in(sentence).count() as i32,
            Count::Generation => context.attack.map_or(0, |attack| attack.generation.into()),
            Count::Neighbour => tile.map_or(0, |tile| {
                self.hostiles_near(tile, 2).count() as i32
                    - i32::from(context.holder != Actor::Hero)
            }),
            Count::Tile => {
                let there = context.other.and_then(|other| self.tile_of(other));
                tile.zip(there)
                    .map_or(0, |(here, there)| here.steps_to(there))
            }
            Count::Wound => {
                let health = self
                    .monster(context.holder)
                    .map_or(hero.health, |monster| monster.health);
                (100 - health.share().0) / 10
            }
            Count::TenGold => hero.gold / 10,
            Count::Part => self
                .monster(context.holder)
                .map_or(0, |monster| monster.part_slots.count().into()),
        }
    }
}

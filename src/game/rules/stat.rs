//! What a stat comes to.

use super::scope::Scope;
use crate::engine::{Id, Percent};
use crate::game::components::{Faction, Stats, bonus};
use crate::game::content::{Count, Stat, StatChange};
use crate::game::lines::Class;
use crate::game::objects::{Actor, RuleContext};
use crate::game::space::Tile;

/// Armour never stops everything, so that every fight can end.
const HERO_ARMOUR_CAP: i32 = 75;
const MONSTER_ARMOUR_CAP: i32 = 90;
/// The most that a change is multiplied by.
const MAX_COUNT: i32 = 20;
/// A foe within this many tiles is a neighbour.
const NEIGHBOURHOOD: i32 = 2;

impl Scope<'_> {
    /// The sum of the holder's changes to `stat` whose conditions hold.
    pub fn stat(self, stat: Stat, context: &RuleContext) -> i32 {
        let mut sum = 0;
        self.each_passive_at(context, |passive| {
            for change in &passive.stats {
                if change.stat == stat {
                    sum += self.amount_of(change, context);
                }
            }
        });
        sum
    }

    pub fn bonus(self, stat: Stat, context: &RuleContext) -> Percent {
        bonus(stat, self.stat(stat, context))
    }

    /// The share of a hit that gets through the holder's armour.
    pub fn damage_taken(self, context: &RuleContext) -> Percent {
        let cap = if context.holder.is_hero() {
            HERO_ARMOUR_CAP
        } else {
            MONSTER_ARMOUR_CAP
        };
        Percent(100 - self.stat(Stat::Armour, context).min(cap))
    }

    /// All of a hero's stats, with no other party.
    pub fn hero_stats(self, id: Id) -> Stats {
        let mut stats = Stats::default();
        let context = RuleContext::of(Actor::Hero(id), self.bodies.hero(id).tile());
        self.each_passive(context.holder, |passive| {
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
        match change.per {
            Some(count) => change.amount * self.count(count, context).clamp(0, MAX_COUNT),
            None => change.amount,
        }
    }

    fn count(self, count: Count, context: &RuleContext) -> i32 {
        let sentence = self.sentence_of(context);
        let hero = self.hero_in(context);
        let holder = context.holder;
        match count {
            Count::EmptySlot => hero.loadout.slots() as i32 - sentence.marks().count() as i32,
            Count::Spawner => sentence.count(Class::Spawner) as i32,
            Count::Grammar => sentence.count(Class::Grammar) as i32,
            Count::Idiom => self.content.idioms_in(sentence).count() as i32,
            Count::Generation => context.attack.map_or(0, |attack| attack.generation.into()),
            Count::Neighbour => self.other_foes_near(holder, NEIGHBOURHOOD).count() as i32,
            Count::Tile => self
                .both_tiles(context)
                .map_or(0, |[here, there]| here.steps_to(there)),
            Count::Wound => self
                .body(holder)
                .map_or(0, |body| (100 - body.health.share().0) / 10),
            Count::TenGold => hero.gold / 10,
            Count::Part => self
                .monster(holder)
                .map_or(0, |monster| monster.details.part_slots.count().into()),
        }
    }

    /// The foes around `actor`, other than itself.
    pub(super) fn other_foes_near(self, actor: Actor, radius: i32) -> impl Iterator<Item = Id> {
        let around = move |tile| self.monsters_near(Faction::Foes, tile, radius);
        let foes = self.tile_of(actor).into_iter().flat_map(around);
        foes.map(|(id, _)| id).filter(move |&id| id != actor.id())
    }

    /// Where the holder stands, and where the other party does.
    pub fn both_tiles(self, context: &RuleContext) -> Option<[Tile; 2]> {
        Some([self.tile_of(context.holder)?, self.tile_of(context.other?)?])
    }
}

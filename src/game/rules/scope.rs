//! What a rule can look at.

use crate::engine::{Id, Pool};
use crate::game::content::{Content, Mode, Passive, Trait};
use crate::game::lines::{Line, Sentence};
use crate::game::objects::{Actor, Hero, Monster, RuleContext};
use crate::game::space::{Space, Tile};

/// One search looks at no more monsters than this, so that a heap of them costs no more than its size.
pub const MAX_LOOKED_AT: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct RunInfo {
    pub mode: Mode,
    /// From 1. The Flood and a stage only borrow a chapter's look, and count as the first.
    pub chapter: usize,
    /// Of the room that is being fought in.
    pub centre: Tile,
    /// Whether a blow that is not a boss's is held to a share of the hero's health.
    pub caps_damage: bool,
}

#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub content: &'a Content,
    pub hero: &'a Hero,
    pub monsters: &'a Pool<Monster>,
    pub space: &'a Space,
    pub run_info: RunInfo,
}

impl<'a> Scope<'a> {
    /// In ticks of play.
    pub fn now(self) -> u32 {
        self.hero.tally.ticks
    }

    /// One that has died in this tick is still there.
    pub fn monster(self, actor: Actor) -> Option<&'a Monster> {
        let Actor::Monster(id, _) = actor else {
            return None;
        };
        self.monsters.get(id)
    }

    pub fn tile_of(self, actor: Actor) -> Option<Tile> {
        if actor == Actor::Hero {
            Some(self.hero.tile())
        } else {
            self.monster(actor).map(Monster::tile)
        }
    }

    /// Calls `visit` with each passive that it has now.
    pub fn each_passive(self, actor: Actor, mut visit: impl FnMut(&'a Passive)) {
        match actor {
            Actor::Hero => self.hero.passives(self.content).for_each(&mut visit),
            Actor::Monster(_, variant) => variant.passives(self.content).for_each(&mut visit),
        }
        self.granted(actor)
            .for_each(|held| visit(&self.content[held].passive));
    }

    /// For the hero, also with the idioms of the attack in hand.
    pub fn each_passive_at(self, context: &RuleContext, mut visit: impl FnMut(&'a Passive)) {
        self.each_passive(context.holder, &mut visit);
        if let Actor::Hero = context.holder
            && let Some(attack) = &context.attack
        {
            self.content
                .idioms_on(attack)
                .for_each(|idiom| visit(&self.content[idiom].passive));
        }
    }

    /// The marks of the attack's line, or else of Blade.
    pub fn sentence_of(self, context: &RuleContext) -> Sentence {
        self.hero
            .loadout
            .line(context.attack.map_or(Line::Blade, |attack| attack.line))
    }

    pub fn has_trait(self, actor: Actor, wanted: Trait) -> bool {
        let mut has_it = false;
        self.each_passive(actor, |passive| {
            has_it |= std::ptr::eq(passive, &self.content[wanted].passive)
        });
        has_it
    }

    /// The living hostile monsters around `middle`, nearest first, each of them once.
    pub fn hostiles_near(
        self,
        middle: Tile,
        radius: i32,
    ) -> impl Iterator<Item = (Id, &'a Monster)> {
        let listed = middle
            .spiral(radius)
            .flat_map(|tile| self.space.crowd.monsters_on(tile).map(move |id| (tile, id)));
        listed.take(MAX_LOOKED_AT).filter_map(move |(tile, id)| {
            let monster = self.monsters.get(id)?;
            // A huge monster is listed on nine tiles.
            let is_its_middle = monster.bulk.radius() == 0 || monster.tile() == tile;
            let is_fit = monster.role.is_hostile() && !monster.health.is_spent();
            (is_fit && is_its_middle && monster.tile().is_within(radius, middle))
                .then_some((id, monster))
        })
    }

    fn granted(self, actor: Actor) -> impl Iterator<Item = Trait> {
        let memory = if actor == Actor::Hero {
            Some(&self.hero.memory)
        } else {
            self.monster(actor).map(|it| &it.memory)
        };
        memory
            .into_iter()
            .flat_map(move |memory| memory.granted(self.now()))
    }
}

//! What a rule can look at.

use crate::engine::{Id, Percent};
use crate::game::clock::Clock;
use crate::game::components::{Body, Faction};
use crate::game::content::{Chapter, Content, Mode, Passive, Trait};
use crate::game::lines::{Line, Sentence};
use crate::game::objects::{Actor, Bodies, Hero, Monster, RuleContext};
use crate::game::space::{Space, Tile};

/// One search looks at no more monsters than this, so a heap of them costs no more than its size.
pub const MAX_LOOKED_AT: usize = 64;

/// What the rules of a fight know of the run around it.
#[derive(Clone, Copy, Debug)]
pub struct RunInfo {
    pub clock: Clock,
    pub mode: Mode,
    /// Counted from 1. The Flood and a stage only borrow a chapter's look, and count as the first.
    pub chapter: usize,
    /// The chapter whose look and traps the floor has.
    pub theme: Chapter,
    /// The chapter that the stairs lead to, if any do.
    pub next_chapter: Option<Chapter>,
    /// The centre of the room that is being fought in.
    pub centre: Tile,
    /// Whether a blow that is not a boss's is held to a share of a hero's health.
    pub caps_damage: bool,
    /// What the damage of foes is multiplied by.
    pub foe_damage: Percent,
    /// What foes' health is multiplied by, and with it what surfaces do to them.
    pub foe_health: Percent,
    /// Whether anything hostile was awake, or on its way, when the last tick ended.
    pub is_fighting: bool,
}

/// Everything in a fight, to be read only.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub content: &'a Content,
    pub run_info: RunInfo,
    pub bodies: &'a Bodies,
    pub space: &'a Space,
}

impl<'a> Scope<'a> {
    /// A body that has died in this tick is still there.
    pub fn body(self, actor: Actor) -> Option<&'a Body> {
        self.bodies.get(actor.id())
    }

    pub fn monster(self, actor: Actor) -> Option<&'a Monster> {
        self.bodies.monsters.get(actor.id())
    }

    pub fn tile_of(self, actor: Actor) -> Option<Tile> {
        self.body(actor).map(Body::tile)
    }

    /// See [`Bodies::hero_in`].
    pub fn hero_in(self, context: &RuleContext) -> &'a Hero {
        self.bodies.hero(self.bodies.hero_in(context))
    }

    /// Whom the monster with this id goes for. For a monster that is gone, it is the leader.
    pub fn quarry_of(self, id: Id) -> Actor {
        let quarry = self.bodies.monsters.get(id).and_then(|monster| {
            let seeker = monster.as_seeker(id, &self.content[monster.kind]);
            self.bodies
                .actor(self.bodies.party.quarry_of(seeker, self.space.map()).id)
        });
        quarry.unwrap_or(Actor::Hero(self.bodies.leader_id))
    }

    /// A moment at which nothing has happened to the body with this id. A monster's other party
    /// is its quarry, and a hero has none.
    pub fn context_of(self, id: Id) -> Option<RuleContext> {
        let holder = self.bodies.actor(id)?;
        let other = match holder {
            Actor::Hero(_) => None,
            Actor::Monster(..) => Some(self.quarry_of(id)),
        };
        Some(RuleContext {
            other,
            ..RuleContext::of(holder, self.tile_of(holder)?)
        })
    }

    /// Calls `visit` with each passive that `actor` has now.
    pub fn each_passive(self, actor: Actor, mut visit: impl FnMut(&'a Passive)) {
        // These chains are deep, and `for_each` walks them several times as fast as `for` does.
        match actor {
            Actor::Hero(id) => self
                .bodies
                .hero(id)
                .passives(self.content)
                .for_each(&mut visit),
            Actor::Monster(_, variant) => variant.passives(self.content).for_each(&mut visit),
        }
        if let Some(body) = self.body(actor) {
            for held in body.memory.granted(self.run_info.clock.now()) {
                visit(&self.content[held].passive);
            }
        }
    }

    /// Calls `visit` with each passive of the holder. A hero also has the idioms of its attack.
    pub fn each_passive_at(self, context: &RuleContext, mut visit: impl FnMut(&'a Passive)) {
        self.each_passive(context.holder, &mut visit);
        if context.holder.is_hero()
            && let Some(attack) = &context.attack
        {
            for idiom in self.content.idioms_on(attack) {
                visit(&self.content[idiom].passive);
            }
        }
    }

    pub fn has_passive(self, actor: Actor, is_wanted: impl Fn(&Passive) -> bool) -> bool {
        let mut has_one = false;
        self.each_passive(actor, |passive| has_one |= is_wanted(passive));
        has_one
    }

    pub fn has_trait(self, actor: Actor, wanted: Trait) -> bool {
        self.has_passive(actor, |passive| {
            std::ptr::eq(passive, &self.content[wanted].passive)
        })
    }

    /// The marks of the attack's line, or else of Blade.
    pub fn sentence_of(self, context: &RuleContext) -> Sentence {
        let line = context.attack.map_or(Line::Blade, |attack| attack.line);
        self.hero_in(context).loadout.line(line)
    }

    /// The living monsters of a faction around `middle`, nearest first, each of them once.
    pub fn monsters_near(
        self,
        faction: Faction,
        middle: Tile,
        radius: i32,
    ) -> impl Iterator<Item = (Id, &'a Monster)> {
        let listed_on = move |tile| self.space.crowd.monsters_on(tile).map(move |id| (tile, id));
        let listed = middle
            .spiral(radius)
            .flat_map(listed_on)
            .take(MAX_LOOKED_AT);
        listed.filter_map(move |(tile, id)| {
            let monster = self.bodies.living_monster(id)?;
            // A huge monster is listed on nine tiles.
            let is_its_middle = monster.body.bulk.radius() == 0 || monster.tile() == tile;
            let is_wanted = monster.body.faction == faction
                && is_its_middle
                && monster.tile().is_within(radius, middle);
            is_wanted.then_some((id, monster))
        })
    }

    /// The monsters worth a hero's attack in sight of `middle`, nearest first, each of them once.
    pub fn targets_near(
        self,
        middle: Tile,
        radius: i32,
    ) -> impl Iterator<Item = (Id, &'a Monster)> {
        let is_worth_a_look = move |&tile: &Tile| {
            self.space.crowd.is_occupied(tile) && self.space.map().has_line_of_sight(middle, tile)
        };
        let targets_on = move |tile: Tile| {
            let listed = self.space.crowd.monsters_on(tile).take(MAX_LOOKED_AT);
            listed.filter_map(move |id| {
                let monster = self.bodies.monsters.get(id)?;
                (monster.is_target() && monster.tile() == tile).then_some((id, monster))
            })
        };
        middle
            .spiral(radius)
            .filter(is_worth_a_look)
            .flat_map(targets_on)
    }
}

//! The pools of all that has a [`Body`], so that a rule can name either sort by its id.

use super::hero::Hero;
use super::monster::Monster;
use super::new_monster::NewMonster;
use super::rule_context::{Actor, RuleContext};
use crate::engine::{Id, Pool};
use crate::game::components::{Body, Companion, Faction, Party, PartyHero};
use crate::game::content::MonsterSpec;
use crate::game::lines::Attack;
use crate::game::space::{Escape, Tile};

#[derive(Clone, Debug, Hash)]
pub struct Bodies {
    /// No tick follows a hero's death, so no hero is ever freed.
    pub heroes: Pool<Hero>,
    /// Foes, bystanders and companions: all that a brain drives.
    pub monsters: Pool<Monster>,
    /// The hero whom the run follows from room to room, and to whom it makes its offers.
    pub leader_id: Id,
    pub party: Party,
}

impl Bodies {
    pub fn led_by(leader: Hero) -> Self {
        let escape = leader.escape();
        let mut heroes = Pool::default();
        let id = heroes.take(leader);
        Self {
            heroes,
            monsters: Pool::default(),
            leader_id: id,
            party: Party::of(PartyHero { id, escape }),
        }
    }

    /// Refuses a companion for whom the party has no place.
    pub fn add_monster(&mut self, new: NewMonster) -> Option<Id> {
        let tile = new.body.tile();
        let is_a_companion = new.body.faction == Faction::Heroes;
        if is_a_companion && self.party.companions.len() >= MonsterSpec::MAX_COMPANIONS {
            return None;
        }

        let id = self.monsters.take_with(new, Monster::from, Monster::renew);
        if is_a_companion {
            self.party.companions.push(Companion {
                id,
                tile,
                prey: None,
            });
        }
        Some(id)
    }

    /// A body that has been killed in this tick is still found.
    pub fn get(&self, id: Id) -> Option<&Body> {
        match self.monsters.get(id) {
            Some(monster) => Some(&monster.body),
            None => self.heroes.get_even_dead(id).map(|hero| &hero.body),
        }
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut Body> {
        match self.monsters.get_mut(id) {
            Some(monster) => Some(&mut monster.body),
            None => self.heroes.get_mut(id).map(|hero| &mut hero.body),
        }
    }

    /// The body with this id, as a rule names it.
    pub fn actor(&self, id: Id) -> Option<Actor> {
        match self.monsters.get(id) {
            Some(monster) => Some(monster.actor(id)),
            None => self.heroes.get_even_dead(id).map(|_| Actor::Hero(id)),
        }
    }

    pub fn living_monster(&self, id: Id) -> Option<&Monster> {
        self.monsters
            .get(id)
            .filter(|monster| monster.body.is_alive())
    }

    pub fn living_monster_mut(&mut self, id: Id) -> Option<&mut Monster> {
        self.monsters
            .get_mut(id)
            .filter(|monster| monster.body.is_alive())
    }

    pub fn hero(&self, id: Id) -> &Hero {
        self.heroes.get_even_dead(id).expect("no hero is freed")
    }

    pub fn hero_mut(&mut self, id: Id) -> &mut Hero {
        self.heroes.get_even_dead_mut(id).expect("no hero is freed")
    }

    pub fn leader(&self) -> &Hero {
        self.hero(self.leader_id)
    }

    pub fn leader_mut(&mut self) -> &mut Hero {
        self.hero_mut(self.leader_id)
    }

    /// The hero whose line made `attack`.
    pub fn caster_of(&self, attack: &Attack) -> Id {
        let caster = self
            .party
            .heroes
            .iter()
            .find(|hero| attack.cast.is_by(hero.id));
        caster.map_or(self.leader_id, |hero| hero.id)
    }

    /// The hero whom a rule is about: its holder, or else its other party, or else the leader.
    pub fn hero_in(&self, context: &RuleContext) -> Id {
        match (context.holder, context.other) {
            (Actor::Hero(id), _) | (_, Some(Actor::Hero(id))) => id,
            _ => self.leader_id,
        }
    }

    pub fn has_hero_on(&self, tile: Tile) -> bool {
        self.heroes.values().any(|hero| hero.tile() == tile)
    }

    /// What each hero has to get out of a warning with.
    pub fn escapes(&self) -> impl Iterator<Item = Escape> {
        self.heroes.values().map(Hero::escape)
    }
}

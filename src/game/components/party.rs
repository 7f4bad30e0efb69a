//! The heroes' faction as the brains see it, and whom each brain goes for.
//!
//! A monster cannot look at another while it ticks, so the object phase first notes here where
//! everyone on the heroes' side stands.

use super::body::Faction;
use crate::engine::Id;
use crate::game::content::{ATTACK_RANGE, MonsterSpec};
use crate::game::space::{Escape, Map, Tile};

/// Whom a monster goes for, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Quarry {
    pub id: Id,
    pub tile: Tile,
    pub pursuit: Pursuit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pursuit {
    /// The quarry is a hero, so the flow field leads to it.
    Hunt,
    /// The quarry is another monster, to which there is a straight way.
    Duel,
    /// The quarry is the hero whom a companion keeps near, and does not attack.
    Follow,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct PartyHero {
    pub id: Id,
    /// Where the hero stands, and what it has to get out of a warning with.
    pub escape: Escape,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Companion {
    pub id: Id,
    pub tile: Tile,
    /// The nearest foe that the companion can get at.
    pub prey: Option<Quarry>,
}

#[derive(Clone, Debug, Hash)]
pub struct Party {
    /// There is always at least one.
    pub heroes: Vec<PartyHero>,
    pub companions: Vec<Companion>,
}

/// A monster that is looking for a quarry.
#[derive(Clone, Copy)]
pub struct Seeker<'a> {
    pub id: Id,
    pub faction: Faction,
    pub tile: Tile,
    pub spec: &'a MonsterSpec,
}

impl Seeker<'_> {
    /// Whether the seeker can fight a monster on `tile`. No flow field leads there, so it must be
    /// in sight with no ledge between, and either in range or a straight walk away.
    pub fn can_duel(&self, tile: Tile, map: &Map) -> bool {
        if !self.tile.is_within(ATTACK_RANGE, tile) || !map.is_within_reach(self.tile, tile) {
            return false;
        }
        self.tile.is_within(self.spec.longest_range(), tile)
            || self
                .tile
                .crossed_to(tile)
                .all(|crossed| map.is_walkable(crossed))
    }
}

impl Party {
    pub fn of(hero: PartyHero) -> Self {
        Self {
            heroes: vec![hero],
            companions: Vec::with_capacity(MonsterSpec::MAX_COMPANIONS),
        }
    }

    /// The heroes, and then their companions.
    pub fn ids(&self) -> impl Iterator<Item = Id> {
        let heroes = self.heroes.iter().map(|hero| hero.id);
        heroes.chain(self.companions.iter().map(|companion| companion.id))
    }

    pub fn escapes(&self) -> impl Iterator<Item = Escape> {
        self.heroes.iter().map(|hero| hero.escape)
    }

    pub fn nearest_hero(&self, tile: Tile) -> PartyHero {
        let distance = |hero: &&PartyHero| hero.escape.from.distance_squared(tile);
        *self
            .heroes
            .iter()
            .min_by_key(distance)
            .expect("a party has a hero")
    }

    /// A foe goes for the nearest of the party. A companion goes for its prey, or follows a hero.
    pub fn quarry_of(&self, seeker: Seeker<'_>, map: &Map) -> Quarry {
        let hero = self.nearest_hero(seeker.tile);
        let mut quarry = Quarry {
            id: hero.id,
            tile: hero.escape.from,
            pursuit: Pursuit::Hunt,
        };

        if seeker.faction == Faction::Heroes {
            let own = self
                .companions
                .iter()
                .find(|companion| companion.id == seeker.id);
            let following = Quarry {
                pursuit: Pursuit::Follow,
                ..quarry
            };
            return own
                .and_then(|companion| companion.prey)
                .unwrap_or(following);
        }

        for &Companion { id, tile, .. } in &self.companions {
            let is_nearer =
                seeker.tile.distance_squared(tile) < seeker.tile.distance_squared(quarry.tile);
            if is_nearer && seeker.can_duel(tile, map) {
                quarry = Quarry {
                    id,
                    tile,
                    pursuit: Pursuit::Duel,
                };
            }
        }
        quarry
    }
}

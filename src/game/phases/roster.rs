//! What the later phases need to know of the monsters, noted as each one ticks.
//!
//! Thousands of monsters outgrow the cache, so those phases read this instead.

use crate::engine::{Collider, Id};
use crate::game::content::MonsterSpec;
use crate::game::objects::Monster;
use crate::game::space::{Bulk, Fixture, Tile};

#[derive(Clone, Debug, Default)]
pub struct Roster {
    /// Every monster's, in the order of the pool.
    pub bodies: Vec<Body>,
    /// Those that have a turn to attack, or want one.
    pub attackers: Vec<Id>,
    /// Those that the battle phase has to look at even if nothing touches them.
    pub busy: Vec<Id>,
}

#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub collider: Collider,
    pub bulk: Bulk,
    /// See [`Mover::held_tile`](crate::game::components::Mover::held_tile).
    pub tile: Tile,
    pub has_stepped: bool,
    pub fixture: Option<Fixture>,
}

impl Body {
    pub fn of(id: Id, monster: &Monster, spec: &MonsterSpec) -> Self {
        Self {
            collider: monster.mover.collider(id, monster.half_side()),
            bulk: monster.bulk,
            tile: monster.mover.held_tile(),
            has_stepped: monster.mover.new_step().is_some(),
            fixture: monster.as_fixture(spec),
        }
    }
}

impl Roster {
    pub fn clear(&mut self) {
        self.bodies.clear();
        self.attackers.clear();
        self.busy.clear();
    }

    pub fn add(&mut self, id: Id, monster: &Monster, spec: &MonsterSpec) {
        self.bodies.push(Body::of(id, monster, spec));
        if monster.combat.wind_up().is_some() || monster.brain.minds_turns() {
            self.attackers.push(id);
        }
        if monster.needs_upkeep || monster.ailments.is_burn_due() || monster.combat.is_striking() {
            self.busy.push(id);
        }
    }
}

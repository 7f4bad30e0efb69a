//! What the later phases need to know of the monsters, noted as each one ticks.
//!
//! Thousands of monsters outgrow the cache, so those phases read this instead.

use crate::engine::{Collider, Id, Percent};
use crate::game::content::MonsterSpec;
use crate::game::objects::Monster;
use crate::game::space::{Bulk, Fixture, Tile};

#[derive(Clone, Debug, Default)]
pub struct Roster {
    /// One for each monster, in the order of the pool.
    pub footprints: Vec<Footprint>,
    /// The monsters that have a turn to attack, or want one. The next tick reads this.
    pub attackers: Vec<Id>,
    /// The monsters that the battle phase has to look at even if nothing touches them.
    pub busy: Vec<Id>,
}

/// Where a monster is, for the map and collision phases.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub collider: Collider,
    pub bulk: Bulk,
    /// See [`Mover::held_tile`](crate::game::components::Mover::held_tile).
    pub tile: Tile,
    pub has_stepped: bool,
    /// Whether the ground slowed the monster in the last tick.
    pub is_dragged: bool,
    pub is_a_companion: bool,
    pub fixture: Option<Fixture>,
}

impl Footprint {
    pub fn of(id: Id, monster: &Monster, spec: &MonsterSpec) -> Self {
        let mover = &monster.body.mover;
        Self {
            collider: mover.collider(id, monster.half_side()),
            bulk: monster.body.bulk,
            tile: mover.held_tile(),
            has_stepped: mover.new_step().is_some(),
            is_dragged: monster.body.status.drag > Percent::ZERO,
            is_a_companion: monster.is_a_companion(),
            fixture: monster.as_fixture(spec),
        }
    }
}

impl Roster {
    pub fn clear(&mut self) {
        self.footprints.clear();
        self.attackers.clear();
        self.busy.clear();
    }

    pub fn add(&mut self, id: Id, monster: &Monster, spec: &MonsterSpec) {
        self.footprints.push(Footprint::of(id, monster, spec));
        if monster.warning().is_some() || monster.brain.minds_turns() {
            self.attackers.push(id);
        }
        if monster.needs_upkeep
            || monster.body.ailments.is_burn_due()
            || monster.combat.is_striking()
        {
            self.busy.push(id);
        }
    }
}

//! The hash of a world's state. Two worlds with one hash play on alike, given the same content.

use std::hash::{Hash, Hasher};

use super::World;
use crate::engine::StateHasher;

impl World {
    pub fn state_hash(&self) -> u64 {
        // There is no `..` here, so a new field does not compile until it is hashed or passed over.
        let Self {
            start,
            clock,
            run,
            space,
            bodies,
            objects,
            scene,
            casts,
            commands,
            rng,
            ledger,
            collisions,
            roster,
            patches,
            // These are the rules, the last tick's output, and memory that is emptied before use.
            content: _,
            reports: _,
            buffers: _,
            marking: _,
        } = self;

        let mut hasher = StateHasher::default();
        (start, clock, run, scene, rng).hash(&mut hasher);
        (space, patches, bodies, objects, collisions).hash(&mut hasher);
        (casts, commands, ledger, &roster.attackers).hash(&mut hasher);
        hasher.finish()
    }
}

#[cfg(test)]
impl World {
    /// Throws away all that the hash passes over, for the test that none of it matters.
    pub(in crate::game) fn forget_all_but_the_state(&mut self) {
        self.reports = Default::default();
        self.buffers = Default::default();
        self.marking = Vec::new();
        self.roster.footprints = Vec::new();
        self.roster.busy = Vec::new();
        self.space.danger = crate::game::space::Danger::covering(self.space.map());
    }
}

//! How the bot notices that a fight is getting nowhere, as when every shot misses.

use crate::game::{TICKS_PER_SECOND, World};

/// How long the bot puts up with dealing no damage.
const PATIENCE_TICKS: u32 = 120 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Patience {
    /// The hero's total of damage dealt, as it was in the tick `since`.
    damage_dealt: u64,
    /// The last tick of play in which the hero had dealt more damage, or in which there was no fight.
    since: u32,
}

impl Patience {
    /// Takes note of this tick, and tells whether patience has run out. Patience returns only when the fight is over.
    pub fn has_run_out(&mut self, world: &World) -> bool {
        let now = world.clock.now();
        let is_fighting = world.run.is_fighting;
        let damage_dealt = world.hero().tally.damage_dealt;

        let has_run_out = is_fighting && now.saturating_sub(self.since) > PATIENCE_TICKS;
        let has_progressed = damage_dealt != self.damage_dealt;
        if !is_fighting || (has_progressed && !has_run_out) {
            self.damage_dealt = damage_dealt;
            self.since = now;
        }
        has_run_out
    }
}

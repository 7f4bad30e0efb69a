//! Noticing that a fight is getting nowhere, as when every shot misses.

use crate::game::{TICKS_PER_SECOND, World};

const PATIENCE_TICKS: u32 = 120 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Patience {
    dealt: u64,
    /// The tick of play in which that last rose, or in which there was no fight.
    since: u32,
}

impl Patience {
    /// Once it has, it stays so until the fight is over.
    pub fn has_run_out(&mut self, world: &World) -> bool {
        let tally = &world.hero().tally;
        let has_run_out =
            world.run.is_fighting && world.clock.now().saturating_sub(self.since) > PATIENCE_TICKS;
        if !world.run.is_fighting || (tally.damage_dealt != self.dealt && !has_run_out) {
            self.dealt = tally.damage_dealt;
            self.since = world.clock.now();
        }
        has_run_out
    }
}

//! Terrain that hurts. Each trap warns as a monster does, and waits if the hero would have no way out.

use super::state::Director;
use crate::game::objects::{PatchKind, Spawn, Strike, Trap};
use crate::game::space::{Direction, Ground, Tile};

/// Traps further from the hero than this are off screen, and rest.
const RANGE: i32 = 10;
/// Traps are looked at once in this many ticks, which is one beat.
const BEAT: u32 = 6;
const PRESS_BEATS: i32 = 36;
const ERASURE_BEATS: i32 = 120;

impl Director<'_> {
    pub(super) fn work_traps(&mut self) {
        if !self.hero.tally.ticks.is_multiple_of(BEAT) {
            return;
        }
        let beat = (self.hero.tally.ticks / BEAT) as i32;
        for tile in self.hero.tile().around(RANGE).tiles() {
            // Traps that lie together go off together, and the next group a little later.
            let is_due = |cycle: i32| (beat + (tile.x / 4 + 2 * (tile.y / 4)) * (cycle / 3)) % cycle == 0;
            match self.space.map().get(tile) {
                Ground::Spikes if self.space.crowd.is_occupied(tile) => self.arm(Trap::Spikes, tile),
                Ground::Press if is_due(PRESS_BEATS) => self.arm(Trap::Press, tile),
                Ground::Fading if is_due(ERASURE_BEATS) => self.arm(Trap::Erasure, tile),
                Ground::Oil if self.has_burning_monster(tile) => self.arm(Trap::Fire, tile),
                _ => {}
            }
        }
        for fire in self.patches.values().filter(|patch| matches!(patch.kind, PatchKind::Fire(_))) {
            for tile in Direction::CARDINAL.map(|side| fire.tile + side) {
                if self.space.map().get(tile) == Ground::Oil {
                    self.arm(Trap::Fire, tile);
                }
            }
        }
    }

    fn has_burning_monster(&self, tile: Tile) -> bool {
        self.space
            .crowd
            .monsters_on(tile)
            .filter_map(|id| self.monsters.get(id))
            .any(|monster| monster.ailments.is_burning())
    }

    fn arm(&mut self, trap: Trap, tile: Tile) {
        let damage = match trap {
            Trap::Spikes | Trap::Fire => 8,
            Trap::Press => 14,
            Trap::Erasure => 5,
        };
        if !self.space.danger.threatens(tile)
            && let Some(warning) = self.space.claim(&[tile], self.hero.escape())
        {
            self.outbox.events.create(Spawn::Strike(Strike::trap(
                trap,
                self.scaling().damage.of(damage),
                tile,
                warning,
            )));
        }
    }
}

//! Terrain that hurts. Each trap warns as a monster does, and waits if the hero would have no way out.

use super::director::Director;
use crate::game::battle::BEAT_TICKS;
use crate::game::content::{Fuse, Trap};
use crate::game::objects::{Hazard, PatchKind, Spawn, Strike};
use crate::game::space::{Direction, Tile};

/// Traps further from the hero than this are off screen, and rest.
const RANGE: i32 = 10;

impl Director<'_> {
    pub(super) fn work_traps(&mut self) {
        if !self.battle().is_on_beat() {
            return;
        }
        let beat = (self.hero.tally.ticks / BEAT_TICKS) as i32;
        for tile in self
            .hero
            .tile()
            .around(RANGE)
            .within(self.space.map().bounds())
            .tiles()
        {
            let Some(trap) = self.trap_on(tile) else {
                continue;
            };
            let is_due = match self.content[trap].fuse {
                Fuse::Step => self.space.crowd.is_occupied(tile),
                Fuse::Flame => self.has_burning_monster(tile),
                Fuse::Cycle(time) => {
                    // Traps that lie together go off together, and the next group a little later.
                    let cycle = (time.ticks() / BEAT_TICKS) as i32;
                    (beat + (tile.x / 4 + 2 * (tile.y / 4)) * (cycle / 3)) % cycle == 0
                }
            };
            if is_due {
                self.arm(trap, tile);
            }
        }
        for fire in self
            .patches
            .values()
            .filter(|patch| matches!(patch.kind, PatchKind::Fire(_)))
        {
            for tile in Direction::CARDINAL.map(|side| fire.tile + side) {
                if let Some(trap) = self
                    .trap_on(tile)
                    .filter(|&trap| self.content[trap].fuse == Fuse::Flame)
                {
                    self.arm(trap, tile);
                }
            }
        }
    }

    fn trap_on(&self, tile: Tile) -> Option<Trap> {
        let ground = Some(self.space.map().get(tile)).filter(|ground| ground.is_trap())?;
        let mut traps = self.content[self.run.floor.chapter].traps.iter().copied();
        traps.find(|&trap| self.content[trap].ground == Some(ground))
    }

    fn has_burning_monster(&self, tile: Tile) -> bool {
        let mut monsters = self
            .space
            .crowd
            .monsters_on(tile)
            .filter_map(|id| self.monsters.get(id));
        monsters.any(|monster| monster.ailments.is_burning())
    }

    fn arm(&mut self, trap: Trap, tile: Tile) {
        if !self.space.danger.threatens(tile)
            && let Some(warning) = self.space.claim(&[tile], self.hero.escape())
        {
            let hazard = Hazard::of_trap(trap, self.scaling().damage.of(self.content[trap].damage));
            self.outbox
                .events
                .create(Spawn::Strike(Strike::hazard(hazard, tile, warning)));
        }
    }
}

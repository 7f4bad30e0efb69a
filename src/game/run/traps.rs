//! Ground that hurts. Each trap warns as a monster does, and waits if a hero would have no way out.

use crate::engine::{Percent, Timer};
use crate::game::clock::Clock;
use crate::game::content::{Chapter, Content, Fuse, Trap};
use crate::game::objects::{Blow, Bodies, Commands, Hazard, Spawn, Strike};
use crate::game::space::{Area, Direction, Space, Tile, Zone};

/// Traps further from every hero than this are off screen, and rest.
const RANGE: i32 = 10;
/// Traps that work on a cycle go off together in squares of this many tiles a side.
const GROUP_SIDE: i32 = 4;

/// Arms traps, which marks their tiles and asks for their strikes.
pub struct Traps<'a> {
    pub content: &'a Content,
    pub chapter: Chapter,
    /// What each trap's damage is multiplied by.
    pub damage: Percent,
    pub bodies: &'a Bodies,
    pub space: &'a mut Space,
    pub commands: &'a mut Commands,
}

impl Traps<'_> {
    /// Call it on each beat.
    pub fn work(&mut self, clock: Clock) {
        for hero in self.bodies.heroes.values() {
            for tile in hero
                .tile()
                .around(RANGE)
                .within(self.space.map().bounds())
                .tiles()
            {
                if let Some(trap) = self.trap_on(tile)
                    && self.is_due(self.content[trap].fuse, tile, clock)
                {
                    self.arm(trap, tile);
                }
            }
        }
    }

    fn trap_on(&self, tile: Tile) -> Option<Trap> {
        self.content
            .trap_on(self.space.map().get(tile), self.chapter)
    }

    fn is_due(&self, fuse: Fuse, tile: Tile, clock: Clock) -> bool {
        match fuse {
            Fuse::Step => self.space.crowd.is_occupied(tile),
            Fuse::Flame => self.has_burning_body(tile) || self.is_by_a_fire(tile),
            Fuse::Cycle(time) => {
                // Each group goes off a third of a cycle after the one beside it.
                let cycle = (time.ticks() / Clock::BEAT) as i32;
                let group = tile.x / GROUP_SIDE + 2 * (tile.y / GROUP_SIDE);
                let beat = (clock.now() / Clock::BEAT) as i32;
                (beat + group * (cycle / 3)) % cycle == 0
            }
        }
    }

    fn is_by_a_fire(&self, tile: Tile) -> bool {
        let flames = self.content.known.flames.place();
        Direction::CARDINAL
            .into_iter()
            .any(|side| self.space.surface_at(tile + side) == flames)
    }

    fn has_burning_body(&self, tile: Tile) -> bool {
        let heroes = self
            .bodies
            .heroes
            .values()
            .map(|hero| &hero.body)
            .filter(|body| body.tile() == tile);
        let monsters = self
            .space
            .crowd
            .monsters_on(tile)
            .filter_map(|id| self.bodies.get(id));
        heroes
            .chain(monsters)
            .any(|body| body.ailments.is_burning())
    }

    fn arm(&mut self, trap: Trap, tile: Tile) {
        let damage = self.content[trap].damage;
        if damage == 0 {
            let zone = Zone::around(tile, Area::SPOT);
            self.commands.create(Spawn::Strike(Strike {
                blow: Blow::Harmless(trap),
                zone,
                fuse: Timer::default(),
            }));
        } else if !self.space.danger.threatens(tile)
            && let Some(warning) = self.space.claim(&[tile], self.bodies.escapes())
        {
            let hazard = Hazard::of_trap(trap, self.damage.of(damage));
            self.commands
                .create(Spawn::Strike(Strike::hazard(hazard, tile, warning)));
        }
    }
}

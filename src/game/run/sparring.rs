//! Bringing on the foes of the practice page.

use super::director::Director;
use crate::game::components::Health;
use crate::game::content::{Role, Sparring, Trigger};
use crate::game::objects::{MonsterSpawn, Spawn};

const STEPS_AWAY: i32 = 4;
const DUMMY_HEALTH: i32 = 1_000_000_000;

impl Director<'_> {
    /// Each round is a new fight, at full health.
    pub(super) fn spar(&mut self, Sparring { foe, count }: Sparring) {
        let spec = &self.content[foe];
        let is_boss_dead = self
            .monsters
            .values()
            .any(|it| it.role == Role::Boss && it.health.is_spent());
        if is_boss_dead {
            self.dismiss_threats();
        }
        if !self.run.breather.is_ready()
            || self
                .monsters
                .values()
                .any(|monster| monster.role != Role::Prop)
        {
            return;
        }
        let Some(middle) = self.space.arrival_tile(STEPS_AWAY, spec.bulk, self.rng) else {
            return;
        };
        self.hero.health.now = self.hero.health.max;
        self.hero.begin_fight(None, self.content);
        self.raise(Trigger::FightStart);
        for _ in 0..if spec.role == Role::Boss { 1 } else { count } {
            let is_free = |&tile: &_| {
                self.space.can_stand(tile, spec.bulk)
                    && self.space.map().get(tile).is_safe()
                    && !spec.bulk.footprint(tile).contains(self.hero.tile())
            };
            let Some(tile) = middle.spiral(STEPS_AWAY).find(is_free) else {
                return;
            };
            self.space.crowd.occupy(tile, spec.bulk);
            self.outbox
                .events
                .create(Spawn::Monster(if spec.role == Role::Dummy {
                    MonsterSpawn {
                        health: Some(Health::full(DUMMY_HEALTH)),
                        ..MonsterSpawn::dormant(foe, tile)
                    }
                } else {
                    MonsterSpawn {
                        pays: false,
                        ..MonsterSpawn::gathering(foe, tile)
                    }
                }));
        }
    }
}

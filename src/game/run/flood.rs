//! The Flood: ten minutes in one arena against a crowd that only grows, a boss, and then as long as the hero likes.

use super::director::Director;
use super::waves;
use crate::engine::{Percent, Rng, TICKS_PER_SECOND, Vec2};
use crate::game::content::{Elite, Loot, MonsterKind, Role, Trigger};
use crate::game::objects::{CueKind, MonsterSpawn, Spawn};
use crate::game::space::Tile;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
pub const FLOOD_TICKS: u32 = 10 * MINUTE;
const FIRST_CROWD: u64 = 16;
const LAST_CROWD: u64 = 2_600;
/// The crowd is divided by this while the boss stands, so that its warnings can be read.
const EBB: u64 = 12;
/// Swarmers gather this far from the hero: on the rim of the screen, or beyond it.
const SPAWN_DISTANCE: std::ops::RangeInclusive<i32> = 9..=22;
/// How many swarmers come in one stream, ring or line.
const MAX_FORMATION: u64 = 48;
const CHECKPOINT_TICKS: u32 = MINUTE / 2;
/// Every line gains a slot this often.
const SLOT_TICKS: u32 = 2 * MINUTE;
const GUEST_TICKS: u32 = 7 * TICKS_PER_SECOND;

/// The shape in which swarmers gather.
#[derive(Clone, Copy)]
enum Formation {
    Stream,
    Ring,
    Line,
}

impl Director<'_> {
    pub(super) fn direct_flood(&mut self) {
        let ticks = self.hero.tally.ticks;
        if ticks >= FLOOD_TICKS {
            self.direct_flood_boss();
        }
        if ticks.is_multiple_of(CHECKPOINT_TICKS) {
            self.hero.begin_fight(None, self.content);
            self.raise(Trigger::FightStart);
            let near = self
                .hero
                .tile()
                .shifted(self.rng.range(-5..=5), self.rng.range(-5..=5));
            self.place_loot(Loot::Heart(20), near);
            self.outbox.is_at_checkpoint = true;
        }
        self.surge(ticks);
        let minutes = ticks / MINUTE;
        let flood = &self.content.flood;
        let risen =
            LAST_CROWD * u64::from(ticks.min(FLOOD_TICKS)).pow(2) / u64::from(FLOOD_TICKS).pow(2);
        let has_boss = ticks >= FLOOD_TICKS && !self.hero.tally.has_outlasted;
        let wanted = FIRST_CROWD + if has_boss { risen / EBB } else { risen };
        let missing = wanted.saturating_sub(self.monsters.alive() as u64);
        // Only a share of the dead is replaced at once, so that killing makes room.
        let size = (wanted / 12).clamp(4, MAX_FORMATION);
        for _ in 0..(missing + self.rng.below(90 * size as usize) as u64) / (90 * size) {
            let is_late = self.rng.chance(Percent(2 * minutes as i32));
            self.spawn_formation(
                if is_late {
                    flood.late_swarm
                } else {
                    flood.swarm
                },
                size as i32,
            );
        }
        // Each minute brings in one more, or as many more as it takes to bring in them all.
        let passed = 1 + minutes as usize;
        let guests = flood.guests.len();
        let arrived = guests.min(passed.max(guests * passed / (FLOOD_TICKS / MINUTE) as usize));
        if ticks.is_multiple_of(GUEST_TICKS)
            && let Some(guest) = self.rng.pick(&flood.guests[..arrived])
        {
            self.spawn_near_hero(guest, None);
        }
        let levels = std::mem::take(&mut self.hero.level.unspent);
        self.run.marks_owed = self.run.marks_owed.saturating_add(levels as u32);
        if ticks.is_multiple_of(SLOT_TICKS) {
            self.hero.loadout.grow_to(self.hero.loadout.slots() + 1);
        }
    }

    /// It comes in the tick after a checkpoint, so that a run that goes on from there has it too.
    fn surge(&mut self, ticks: u32) {
        let minutes = (ticks / MINUTE) as usize;
        let surges = self.content.surges.keys();
        let age = ticks % MINUTE;
        let is_on =
            (1..CHECKPOINT_TICKS).contains(&age) && minutes > 0 && ticks - age != FLOOD_TICKS;
        let Some(surge) = is_on.then(|| surges.cycle().nth(minutes - 1)).flatten() else {
            return;
        };
        let spec = &self.content[surge];
        // A save holds no grants, so it is given again in every tick.
        if let Some(granted) = spec.grants {
            self.hero
                .memory
                .grant(granted, ticks - age + 1 + CHECKPOINT_TICKS);
        }
        if age > 1 {
            return;
        }
        for (index, &kind) in spec
            .monsters
            .iter()
            .cycle()
            .take(spec.count * spec.monsters.len())
            .enumerate()
        {
            let elite = (spec.has_elite && index == 0)
                .then(|| waves::elite_for(kind, self.start, self.content, self.rng));
            self.spawn_near_hero(kind, elite.flatten());
        }
        if spec.has_wares {
            let unsold = self.pickups.iter().filter(|(_, pickup)| pickup.price > 0);
            unsold.for_each(|(id, _)| self.outbox.events.delete(id));
            let wares = self
                .run
                .wares(self.hero.tile(), self.start, self.content, self.rng);
            wares
                .into_iter()
                .for_each(|ware| self.outbox.events.create(ware));
        }
        self.cue(CueKind::Surged(surge));
    }

    /// It comes whenever it is missing, as a save need not have a swarm.
    fn direct_flood_boss(&mut self) {
        if self.hero.tally.has_outlasted {
            if self
                .pickups
                .values()
                .all(|pickup| pickup.loot != Loot::Stairs)
            {
                self.place_loot(Loot::Stairs, self.hero.tile().shifted(2, 2));
                self.outbox.is_at_checkpoint = true;
            }
        } else if self
            .monsters
            .values()
            .all(|monster| monster.role != Role::Boss)
        {
            let boss = Rng::new(&self.start.seed, "flood boss").pick(&self.content.flood.bosses);
            boss.into_iter()
                .for_each(|boss| self.spawn_near_hero(boss, None));
        }
    }

    /// Those whose places are not open floor are left out.
    fn spawn_formation(&mut self, kind: MonsterKind, count: i32) {
        let bulk = self.content[kind].bulk;
        let hero = self.hero.tile().centre();
        let steps = self.rng.range(SPAWN_DISTANCE);
        let Some(head) = self
            .space
            .arrival_tile(steps, bulk, self.rng)
            .map(Tile::centre)
        else {
            return;
        };
        let outward = head - hero;
        let shape = self
            .rng
            .pick(&[Formation::Stream, Formation::Ring, Formation::Line])
            .unwrap_or(Formation::Ring);
        for index in 0..count {
            let tile = Tile::containing(match shape {
                Formation::Stream => head + outward.with_length(index * Vec2::UNIT / 3),
                Formation::Ring => hero + outward.rotated(360 * index / count),
                // After every five letters there is a space.
                Formation::Line => {
                    head + outward
                        .rotated(90)
                        .with_length((index - count / 2 + index / 5 * 2) * Vec2::UNIT / 2)
                }
            });
            if self.space.flow().distance(tile).is_some()
                && self.space.map().get(tile).is_safe()
                && self.space.can_stand(tile, bulk)
            {
                self.outbox
                    .events
                    .create(Spawn::Monster(MonsterSpawn::gathering(kind, tile)));
            }
        }
    }

    fn spawn_near_hero(&mut self, kind: MonsterKind, elite: Option<Elite>) {
        let bulk = self.content[kind].bulk;
        let steps = self.rng.range(SPAWN_DISTANCE);
        if let Some(tile) = self.space.arrival_tile(steps, bulk, self.rng) {
            self.space.crowd.occupy(tile, bulk);
            self.outbox.events.create(Spawn::Monster(MonsterSpawn {
                elite,
                ..MonsterSpawn::gathering(kind, tile)
            }));
        }
    }
}

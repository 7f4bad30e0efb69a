//! The Flood: ten minutes in one arena, against a crowd that only grows.

use super::state::Director;
use crate::engine::{Percent, TICKS_PER_SECOND, Vec2};
use crate::game::content::{Loot, MonsterKind, Trigger};
use crate::game::objects::{MonsterSpawn, SceneRequest, Spawn};
use crate::game::space::Tile;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
pub const FLOOD_TICKS: u32 = 10 * MINUTE;
const FIRST_CROWD: u64 = 16;
const LAST_CROWD: u64 = 2_600;
/// Swarmers gather this far from the hero: on the rim of the screen, or beyond it.
const POURED_AT: std::ops::RangeInclusive<i32> = 9..=22;
/// How many swarmers come in one stream, ring or line.
const LARGEST_TIDE: u64 = 48;
const CHECKPOINT_TICKS: u32 = MINUTE / 2;
/// Every line gains a slot this often.
const SLOT_TICKS: u32 = 2 * MINUTE;
const GUEST_TICKS: u32 = 7 * TICKS_PER_SECOND;

/// The shape in which swarmers gather.
#[derive(Clone, Copy)]
enum Tide {
    Stream,
    Ring,
    Line,
}

impl Director<'_> {
    pub(super) fn pour_flood(&mut self) {
        let ticks = self.hero.tally.ticks;
        if ticks >= FLOOD_TICKS {
            return self.outbox.events.change_scene(SceneRequest::Victory);
        }
        let (minutes, flood) = (ticks / MINUTE, &self.content.flood);
        let wanted = FIRST_CROWD + LAST_CROWD * u64::from(ticks).pow(2) / u64::from(FLOOD_TICKS).pow(2);
        let missing = wanted.saturating_sub(self.monsters.alive() as u64);
        // Only a share of the dead is replaced at once, so that killing makes room.
        let size = (wanted / 12).clamp(4, LARGEST_TIDE);
        for _ in 0..(missing + self.rng.below(90 * size as usize) as u64) / (90 * size) {
            let is_late = self.rng.chance(Percent(2 * minutes as i32));
            self.pour_tide(if is_late { flood.late_swarm } else { flood.swarm }, size as i32);
        }
        // Each minute brings in one more, or as many more as it takes to bring in them all.
        let (passed, guests) = (1 + minutes as usize, flood.guests.len());
        let arrived = guests.min(passed.max(guests * passed / (FLOOD_TICKS / MINUTE) as usize));
        if ticks.is_multiple_of(GUEST_TICKS)
            && let Some(guest) = self.rng.pick(&flood.guests[..arrived])
        {
            self.pour(guest);
        }
        let levels = std::mem::take(&mut self.hero.level.unspent);
        self.run.marks_owed = self.run.marks_owed.saturating_add(levels as u32);
        if ticks.is_multiple_of(SLOT_TICKS) {
            self.hero.loadout.grow_to(self.hero.loadout.slots() + 1);
        }
        if ticks.is_multiple_of(CHECKPOINT_TICKS) {
            self.hero.begin_fight(None, self.content);
            self.raise(Trigger::FightStart);
            let near = self.hero.tile().shifted(self.rng.range(-5..=5), self.rng.range(-5..=5));
            self.put_down(Loot::Heart(20), near);
            self.outbox.is_at_checkpoint = true;
        }
    }

    /// Those whose places are not open floor are left out.
    fn pour_tide(&mut self, kind: MonsterKind, count: i32) {
        let (bulk, hero, steps) =
            (self.content[kind].bulk, self.hero.tile().centre(), self.rng.range(POURED_AT));
        let Some(head) = self.space.arrival_tile(steps, bulk, self.rng).map(Tile::centre) else { return };
        let (outward, shape) =
            (head - hero, self.rng.pick(&[Tide::Stream, Tide::Ring, Tide::Line]).unwrap_or(Tide::Ring));
        for index in 0..count {
            let tile = Tile::containing(match shape {
                Tide::Stream => head + outward.with_length(index * Vec2::UNIT / 3),
                Tide::Ring => hero + outward.rotated(360 * index / count),
                // After every five letters there is a space.
                Tide::Line => {
                    head + outward
                        .rotated(90)
                        .with_length((index - count / 2 + index / 5 * 2) * Vec2::UNIT / 2)
                }
            });
            if self.space.flow().distance(tile).is_some()
                && self.space.map().get(tile).is_safe()
                && self.space.can_stand(tile, bulk)
            {
                self.outbox.events.create(Spawn::Monster(MonsterSpawn::gathering(kind, tile)));
            }
        }
    }

    fn pour(&mut self, kind: MonsterKind) {
        let (bulk, steps) = (self.content[kind].bulk, self.rng.range(POURED_AT));
        if let Some(tile) = self.space.arrival_tile(steps, bulk, self.rng) {
            self.outbox.events.create(Spawn::Monster(MonsterSpawn::gathering(kind, tile)));
        }
    }
}

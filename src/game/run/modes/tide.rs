//! The Flood's crowd: how large it is by now, and where its foes gather.

use std::ops::RangeInclusive;

use super::flood::FLOOD_TICKS;
use crate::engine::{Percent, Rng, TICKS_PER_SECOND, Vec2};
use crate::game::clock::Clock;
use crate::game::content::{Content, Elite, MonsterKind};
use crate::game::objects::{Commands, MonsterSpawn, Spawn};
use crate::game::space::{Space, Tile};

const FIRST_CROWD: u64 = 16;
const LAST_CROWD: u64 = 2_600;
/// The crowd is divided by this while the boss stands, so that its warnings can be read.
const EBB: u64 = 12;
/// Foes gather this many steps from the hero: on the rim of the screen, or beyond it.
const DISTANCE: RangeInclusive<i32> = 9..=22;
/// How many swarmers come in one stream, ring or line.
const FORMATION_SIZE: RangeInclusive<u64> = 4..=48;
/// A formation is this share of the whole crowd, within those sizes.
const FORMATIONS_IN_A_CROWD: u64 = 12;
/// The missing are replaced over this many ticks, so that killing makes room.
const REFILL_TICKS: u64 = 90;
/// With each minute, a formation is this much more likely to be of the late swarm.
const LATE_CHANCE: i32 = 2;
const GUEST_TICKS: u32 = 7 * TICKS_PER_SECOND;

/// The shape in which swarmers gather.
#[derive(Clone, Copy)]
enum Formation {
    Stream,
    Ring,
    Line,
}

impl Formation {
    const ALL: [Self; 3] = [Self::Stream, Self::Ring, Self::Line];

    /// Where the swarmer with this index stands, of `count` that are led from `head`.
    fn place(self, index: i32, count: i32, head: Vec2, hero: Vec2) -> Vec2 {
        let outward = head - hero;
        match self {
            Self::Stream => head + outward.with_length(index * Vec2::UNIT / 3),
            Self::Ring => hero + outward.rotated(360 * index / count),
            Self::Line => {
                // After every five letters there is a space.
                let along = index - count / 2 + index / 5 * 2;
                head + outward.rotated(90).with_length(along * Vec2::UNIT / 2)
            }
        }
    }
}

/// Asks for foes around the hero, and holds their tiles.
pub struct Tide<'a> {
    pub content: &'a Content,
    pub hero: Tile,
    pub space: &'a mut Space,
    pub rng: &'a mut Rng,
    pub commands: &'a mut Commands,
}

impl Tide<'_> {
    /// Brings this tick's swarmers and guests. `alive` is how many monsters there are.
    pub fn rise(&mut self, now: u32, has_boss: bool, alive: usize) {
        let flood = &self.content.flood;
        let minutes = now / Clock::MINUTE;
        let wanted = crowd_at(now, has_boss);
        let missing = wanted.saturating_sub(alive as u64);

        let size =
            (wanted / FORMATIONS_IN_A_CROWD).clamp(*FORMATION_SIZE.start(), *FORMATION_SIZE.end());
        let per_formation = REFILL_TICKS * size;
        let luck = self.rng.below(per_formation as usize) as u64;
        for _ in 0..(missing + luck) / per_formation {
            let is_late = self.rng.chance(Percent(LATE_CHANCE * minutes as i32));
            self.bring_formation(
                if is_late {
                    flood.late_swarm
                } else {
                    flood.swarm
                },
                size as i32,
            );
        }

        if now.is_multiple_of(GUEST_TICKS)
            && let Some(guest) = self.rng.pick(guests_after(minutes, &flood.guests))
        {
            self.bring(guest, None);
        }
    }

    pub fn bring(&mut self, kind: MonsterKind, elite: Option<Elite>) {
        if let Some(tile) = self.arrival_tile(kind) {
            self.space.crowd.occupy(tile, self.content[kind].bulk);
            self.commands.create(Spawn::Monster(MonsterSpawn {
                elite,
                ..MonsterSpawn::gathering(kind, tile)
            }));
        }
    }

    /// The swarmers whose places are not open floor are left out.
    fn bring_formation(&mut self, kind: MonsterKind, count: i32) {
        let Some(head) = self.arrival_tile(kind) else {
            return;
        };
        let formation = self.rng.pick(&Formation::ALL).unwrap_or(Formation::Ring);
        for index in 0..count {
            let tile =
                Tile::containing(formation.place(index, count, head.centre(), self.hero.centre()));
            if self.space.map().get(tile).is_safe()
                && self.space.can_land(tile, self.content[kind].bulk)
            {
                self.commands
                    .create(Spawn::Monster(MonsterSpawn::gathering(kind, tile)));
            }
        }
    }

    fn arrival_tile(&mut self, kind: MonsterKind) -> Option<Tile> {
        let steps = self.rng.range(DISTANCE);
        self.space
            .arrival_tile(steps, self.content[kind].bulk, self.rng)
    }
}

/// The crowd grows with the square of the time.
fn crowd_at(now: u32, has_boss: bool) -> u64 {
    let elapsed = u64::from(now.min(FLOOD_TICKS));
    let risen = LAST_CROWD * elapsed.pow(2) / u64::from(FLOOD_TICKS).pow(2);
    FIRST_CROWD + if has_boss { risen / EBB } else { risen }
}

/// Each minute lets in one more kind of guest, or as many more as it takes to let in them all.
fn guests_after(minutes: u32, guests: &[MonsterKind]) -> &[MonsterKind] {
    let begun = 1 + minutes as usize;
    let in_proportion = guests.len() * begun / (FLOOD_TICKS / Clock::MINUTE) as usize;
    &guests[..begun.max(in_proportion).min(guests.len())]
}

//! The dangers that the bot has noticed.

use super::skill::{LAPSE, Skill};
use crate::game::{Id, PatchKind, Rng, Tile, TileGrid, Time, Timer, World};

/// How far ahead of a missile it keeps clear, in ticks.
const FORESIGHT: i32 = 30;

/// Whether `tile` is on screen at the nearest zoom.
pub fn is_on_screen(hero: Tile, tile: Tile) -> bool {
    let x = tile.x - hero.x;
    let y = tile.y - hero.y;
    (x - y).abs() <= 14 && (x + y).abs() <= 17
}

/// A warning that is up.
#[derive(Clone, Copy)]
struct Sighting {
    source: Id,
    /// In ticks of play.
    noticed_at: u32,
    /// How far it had got when last seen, which tells it from the next of the same source.
    elapsed: Time,
}

#[derive(Default)]
pub struct Hazards {
    /// How soon each tile will be hurt.
    soonest: TileGrid<Option<Time>>,
    marked: Vec<Tile>,
    /// In the order of their sources, from this survey and the one before.
    sightings: Vec<Sighting>,
    earlier: Vec<Sighting>,
}

impl Hazards {
    pub fn survey(&mut self, world: &World, skill: Skill, rng: &mut Rng) {
        let map = world.space.map();
        let objects = &world.objects;
        let hero = world.hero();
        self.soonest.keep_size(map.size());
        self.marked
            .drain(..)
            .for_each(|tile| self.soonest.set(tile, None));
        std::mem::swap(&mut self.sightings, &mut self.earlier);
        self.sightings.clear();
        if skill == Skill::Masher {
            return;
        }
        for (source, timer, tiles) in world.warnings() {
            if self.has_noticed(source, timer, world.clock.now(), skill, rng) {
                tiles
                    .iter()
                    .filter(|&&tile| is_on_screen(hero.tile(), tile))
                    .for_each(|&tile| self.mark(tile, timer.left()));
            }
        }
        self.sightings
            .sort_unstable_by_key(|sighting| sighting.source);
        for fire in objects
            .patches
            .values()
            .filter(|patch| matches!(patch.kind, PatchKind::Fire(_)))
        {
            self.mark(fire.tile, Time::ms(400));
        }
        // It remembers the lanes that it has stepped out of, but must react to a shot down the one it is in.
        for missile in objects
            .missiles
            .values()
            .filter(|missile| missile.is_hostile())
        {
            let path = (0..FORESIGHT).map(|ticks| {
                (
                    Tile::containing(missile.position + missile.velocity.scaled(ticks, 1)),
                    Time::TICK * ticks,
                )
            });
            if missile.flown() >= skill.reaction()
                || path.clone().all(|(tile, _)| tile != hero.tile())
            {
                path.for_each(|(tile, left)| self.mark(tile, left));
            }
        }
    }

    pub fn soonest(&self, tile: Tile) -> Option<Time> {
        self.soonest.get(tile)
    }

    pub fn is_safe(&self, tile: Tile) -> bool {
        self.soonest(tile).is_none()
    }

    fn has_noticed(
        &mut self,
        source: Id,
        timer: Timer,
        now: u32,
        skill: Skill,
        rng: &mut Rng,
    ) -> bool {
        let known = self
            .earlier
            .binary_search_by_key(&source, |sighting| sighting.source)
            .ok()
            .map(|index| self.earlier[index]);
        let noticed_at = known
            .filter(|known| known.elapsed <= timer.elapsed())
            .map_or_else(
                || {
                    let lapse = if rng.chance(skill.lapses()) {
                        Time::ms(rng.range(LAPSE))
                    } else {
                        Time::ZERO
                    };
                    let delay =
                        (skill.reaction() + lapse - timer.elapsed()).share_of(Time::TICK, 1);
                    now.saturating_add(delay.max(0) as u32)
                },
                |known| known.noticed_at,
            );
        self.sightings.push(Sighting {
            source,
            noticed_at,
            elapsed: timer.elapsed(),
        });
        now >= noticed_at
    }

    fn mark(&mut self, tile: Tile, left: Time) {
        self.marked.push(tile);
        self.soonest.update(tile, |soonest| {
            *soonest = Some(soonest.map_or(left, |other| other.min(left)))
        });
    }
}

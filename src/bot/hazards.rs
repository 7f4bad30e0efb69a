//! The dangers that the bot has noticed.

use super::skill::{LAPSE_MS, Skill};
use crate::game::{Id, Rng, Tile, TileGrid, Time, Timer, World};

/// How far ahead of a missile the bot keeps clear.
const FORESIGHT_TICKS: i32 = 30;
/// The bot treats a tile that burns, or hurts in another way, as a blow that is due this soon.
const SURFACE_DELAY: Time = Time::ms(400);
/// How far the screen reaches to each side at the nearest zoom, as a difference of x and y.
const SCREEN_HALF_WIDTH: i32 = 14;
/// How far the screen reaches up and down at the nearest zoom, as a sum of x and y.
const SCREEN_HALF_HEIGHT: i32 = 17;

/// Whether `tile` is on screen at the nearest zoom.
pub fn is_on_screen(hero: Tile, tile: Tile) -> bool {
    let x = tile.x - hero.x;
    let y = tile.y - hero.y;
    (x - y).abs() <= SCREEN_HALF_WIDTH && (x + y).abs() <= SCREEN_HALF_HEIGHT
}

/// A warning that is up, and when the bot notices it.
#[derive(Clone, Copy)]
struct Sighting {
    source: Id,
    /// The tick of play from which the bot knows of the warning.
    noticed_at: u32,
    /// How far the warning had got when last seen, which tells it from the next one of the same source.
    elapsed: Time,
}

#[derive(Default)]
pub struct Hazards {
    /// How soon each tile will be hurt.
    soonest: TileGrid<Option<Time>>,
    /// The tiles that are set in `soonest`, so that only they need clearing.
    marked: Vec<Tile>,
    /// The warnings of the latest survey, in the order of their sources.
    sightings: Vec<Sighting>,
    /// The warnings of the survey before, in the same order.
    earlier: Vec<Sighting>,
}

impl Hazards {
    /// Looks afresh at which tiles are about to be hurt.
    pub fn survey(&mut self, world: &World, skill: Skill, rng: &mut Rng) {
        self.soonest.keep_size(world.space.map().size());
        for tile in self.marked.drain(..) {
            self.soonest.set(tile, None);
        }
        std::mem::swap(&mut self.sightings, &mut self.earlier);
        self.sightings.clear();

        // A masher never dodges.
        if skill == Skill::Masher {
            return;
        }
        self.mark_warnings(world, skill, rng);
        self.mark_surfaces(world);
        self.mark_missile_paths(world, skill);
    }

    /// How soon a tile will be hurt, as far as the bot knows.
    pub fn soonest(&self, tile: Tile) -> Option<Time> {
        self.soonest.get(tile)
    }

    pub fn is_safe(&self, tile: Tile) -> bool {
        self.soonest(tile).is_none()
    }

    fn mark_warnings(&mut self, world: &World, skill: Skill, rng: &mut Rng) {
        let here = world.hero().tile();
        let now = world.clock.now();
        for (source, timer, tiles) in world.warnings() {
            let noticed_at = match self.earlier_sighting(source, timer) {
                Some(sighting) => sighting.noticed_at,
                None => now.saturating_add(ticks_to_notice(timer, skill, rng)),
            };
            self.sightings.push(Sighting {
                source,
                noticed_at,
                elapsed: timer.elapsed(),
            });

            if now < noticed_at {
                continue;
            }
            for &tile in tiles {
                if is_on_screen(here, tile) {
                    self.mark(tile, timer.left());
                }
            }
        }
        self.sightings
            .sort_unstable_by_key(|sighting| sighting.source);
    }

    /// The last survey's sighting of this very warning, and not of an earlier one from the same source.
    fn earlier_sighting(&self, source: Id, timer: Timer) -> Option<Sighting> {
        let index = self
            .earlier
            .binary_search_by_key(&source, |sighting| sighting.source)
            .ok()?;
        let sighting = self.earlier[index];
        (sighting.elapsed <= timer.elapsed()).then_some(sighting)
    }

    fn mark_surfaces(&mut self, world: &World) {
        for tile in world.space.coats.harmful() {
            self.mark(tile, SURFACE_DELAY);
        }
    }

    fn mark_missile_paths(&mut self, world: &World, skill: Skill) {
        let here = world.hero().tile();
        for missile in world.objects.missiles.values() {
            if !missile.is_hostile() {
                continue;
            }
            let tile_after =
                |ticks: i32| Tile::containing(missile.position + missile.velocity.scaled(ticks, 1));

            // The bot remembers the lanes that it has stepped out of, but must react to a shot down the one it is in.
            let is_new = missile.flown() < skill.reaction();
            if is_new && (0..FORESIGHT_TICKS).any(|ticks| tile_after(ticks) == here) {
                continue;
            }
            for ticks in 0..FORESIGHT_TICKS {
                self.mark(tile_after(ticks), Time::TICK * ticks);
            }
        }
    }

    fn mark(&mut self, tile: Tile, time_left: Time) {
        self.marked.push(tile);
        self.soonest.update(tile, |soonest| {
            *soonest = Some(soonest.map_or(time_left, |other| other.min(time_left)))
        });
    }
}

/// Rolls how many more ticks the bot takes to notice a new warning.
fn ticks_to_notice(warning: Timer, skill: Skill, rng: &mut Rng) -> u32 {
    let lapse = if rng.chance(skill.lapses()) {
        Time::ms(rng.range(LAPSE_MS))
    } else {
        Time::ZERO
    };
    let delay = skill.reaction() + lapse - warning.elapsed();
    delay.share_of(Time::TICK, 1).max(0) as u32
}

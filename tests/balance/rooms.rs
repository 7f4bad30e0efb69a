//! Single fights of real runs, played by a bot with a build that it is given.

use std::ops::Range;
use std::sync::Arc;

use glyphfall::bench::*;

/// A fight that is not over after this many ticks counts as this long.
const LONGEST_TICKS: u32 = 150 * TICKS_PER_SECOND;
/// The first seed that searches use. Reports use the seeds from 1.
pub const SEARCH_SEEDS: usize = 5000;

/// Which of a floor's fights to play.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The fight whose room is the most clear of walls and edges.
    Open,
    /// The fight whose room is the least clear of them.
    Narrow,
    Boss,
}

/// A world whose hero has just stepped into a fight.
#[derive(Clone)]
pub struct Room(pub World);

/// How one fight went.
#[derive(Clone, Copy, Default)]
pub struct Fought {
    pub seconds: f32,
    pub health_left: f32,
    pub has_died: bool,
    pub kills: f32,
    /// How many of the kills were falls over an edge.
    pub falls: f32,
}

/// One room of this kind for each seed. `chapter` is counted from 1.
pub fn rooms(content: &Arc<Content>, chapter: usize, kind: Kind, seeds: Range<usize>) -> Vec<Room> {
    seeds
        .map(|seed| Room::enter(content, chapter, kind, seed))
        .collect()
}

/// The tile on which the hero begins the floor's fight of this kind.
fn starting_tile(world: &World, kind: Kind) -> Tile {
    let floor = &world.run.floor;
    let mut candidates = Vec::new();
    for room in &floor.rooms {
        let (fitness, tile) = match (kind, room.purpose) {
            (Kind::Open, Purpose::Fight { .. }) => (openness(room.bounds, &floor.map), room.centre),
            (Kind::Narrow, Purpose::Fight { .. }) => {
                (-openness(room.bounds, &floor.map), room.centre)
            }
            // The boss has the centre.
            (Kind::Boss, Purpose::Boss) => (0, room.centre.shifted(3, 3)),
            _ => continue,
        };
        candidates.push((fitness, tile));
    }

    let (_, tile) = candidates
        .into_iter()
        .max()
        .expect("a floor has fights and a boss");
    floor.map.safe_tile_near(tile, |_| true)
}

/// The share of a room's floor that has only floor around it, in percent.
fn openness(bounds: Rect, map: &Map) -> i32 {
    let is_clear = |tile: &Tile| tile.around(1).tiles().all(|near| map.is_walkable(near));
    let floor_tiles = bounds.tiles().filter(|&tile| map.is_walkable(tile));
    let clear_tiles = floor_tiles.clone().filter(is_clear);
    100 * clear_tiles.count() as i32 / floor_tiles.count() as i32
}

impl Room {
    fn enter(content: &Arc<Content>, chapter: usize, kind: Kind, seed: usize) -> Self {
        let mut world = World::new(content.clone(), Start::story().with_seed(&seed.to_string()));
        for _ in 1..chapter {
            turn_the_page(&mut world);
        }

        let tile = starting_tile(&world, kind);
        Self::entered_at(world, tile)
    }

    pub fn entered_at(mut world: World, tile: Tile) -> Self {
        // The fights are plain waves, so that a time says how quickly they were killed.
        for room in &mut world.run.floor.rooms {
            room.encounter = None;
        }
        for (_, hero) in world.bodies.heroes.iter_mut() {
            hero.body.mover.place(tile);
        }
        Self(world)
    }

    /// Has a bot play the fight, with a hero that `equip` has changed.
    pub fn fight(&self, skill: Skill, equip: impl Fn(&mut Hero)) -> Fought {
        let mut world = self.0.clone();
        // The bot is seeded before the hero is equipped, so every build meets the same bot.
        let mut bot = Bot::new(skill, &world.state_hash().to_string());
        for (_, hero) in world.bodies.heroes.iter_mut() {
            equip(hero);
        }

        let mut input = Input::default();
        let began = world.clock.now();
        let mut is_won = false;
        let mut has_died = false;
        let mut falls = 0.0;
        while !is_won && !has_died && world.clock.now() - began < LONGEST_TICKS {
            bot.drive(&world, &mut input);
            tick(&mut world, &mut input);
            for cue in world.cues() {
                if cue.kind == CueKind::FightWon {
                    is_won = true;
                }
                if matches!(cue.kind, CueKind::Killed { fell: true, .. }) {
                    falls += 1.0;
                }
            }
            has_died = world.scene() == SceneRequest::Death;
        }

        let hero = world.hero();
        Fought {
            seconds: (world.clock.now() - began) as f32 / TICKS_PER_SECOND as f32,
            health_left: hero.body.health.now as f32,
            has_died,
            kills: hero.tally.kills as f32,
            falls,
        }
    }
}

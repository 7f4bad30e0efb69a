//! Single fights of real runs, played by a bot with a build that it is given.

use std::ops::Range;
use std::sync::Arc;

use glyphfall::bench::*;

/// A fight that is not over after this many ticks counts as this long.
const LONGEST_TICKS: u32 = 150 * TICKS_PER_SECOND;
/// Searches use the seeds from here on, and reports those from 1.
pub const SEARCH_SEEDS: usize = 5000;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The floor's fight whose room is the most clear of walls and edges.
    Open,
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
    /// Kills over an edge.
    pub falls: f32,
}

/// One room of this kind for each seed. `chapter` is counted from 1.
pub fn rooms(content: &Arc<Content>, chapter: usize, kind: Kind, seeds: Range<usize>) -> Vec<Room> {
    let enter = |seed: usize| {
        let mut world = World::new(content.clone(), Start::story().with_seed(&seed.to_string()));
        for _ in 1..chapter {
            turn_the_page(&mut world);
        }
        // Plain waves, so that a time says how quickly they were killed.
        world
            .run
            .floor
            .rooms
            .iter_mut()
            .for_each(|room| room.encounter = None);
        let floor = &world.run.floor;
        let openness = |bounds: Rect| {
            let floor_tiles = bounds.tiles().filter(|&tile| floor.map.is_walkable(tile));
            let clear = floor_tiles
                .clone()
                .filter(|tile| tile.around(1).tiles().all(|it| floor.map.is_walkable(it)));
            100 * clear.count() as i32 / floor_tiles.count() as i32
        };
        let fit = floor
            .rooms
            .iter()
            .filter_map(|room| match (kind, room.purpose) {
                (Kind::Open, Purpose::Fight { .. }) => Some((openness(room.bounds), room.centre)),
                (Kind::Narrow, Purpose::Fight { .. }) => {
                    Some((-openness(room.bounds), room.centre))
                }
                (Kind::Boss, Purpose::Boss) => Some((0, room.centre.shifted(3, 3))),
                _ => None,
            });
        let tile = floor
            .map
            .safe_tile_near(fit.max().expect("a floor has fights and a boss").1, |_| {
                true
            });
        world
            .bodies
            .heroes
            .iter_mut()
            .for_each(|(_, hero)| hero.body.mover.place(tile));
        Room(world)
    };
    seeds.map(enter).collect()
}

impl Room {
    pub fn fight(&self, skill: Skill, equip: impl Fn(&mut Hero)) -> Fought {
        let mut world = self.0.clone();
        let mut input = Input::default();
        let mut fought = Fought::default();
        let mut bot = Bot::new(skill, &world.state_hash().to_string());
        let mut is_won = false;
        world
            .bodies
            .heroes
            .iter_mut()
            .for_each(|(_, hero)| equip(hero));
        while !is_won && !fought.has_died && world.clock.now() < LONGEST_TICKS {
            bot.drive(&world, &mut input);
            tick(&mut world, &mut input);
            for cue in world.cues() {
                is_won |= cue.kind == CueKind::FightWon;
                fought.falls += f32::from(matches!(cue.kind, CueKind::Killed { fell: true, .. }));
            }
            fought.has_died = world.scene() == SceneRequest::Death;
        }
        let hero = world.hero();
        let seconds = world.clock.now() as f32 / TICKS_PER_SECOND as f32;
        Fought {
            seconds,
            health_left: hero.body.health.now as f32,
            kills: hero.tally.kills as f32,
            ..fought
        }
    }
}

//! Our side: a real world, on an open floor, in which nothing dies.
//!
//! Every monster is awake, and thinks, walks and attacks as in the Flood. The hero paces, so the flow field
//! is refilled as in play. Missiles pierce, so that each lives for just as long as the rest; every hit
//! deals damage, and makes its cue and its damage text.

use std::fmt::Write;
use std::sync::Arc;

use glyphfall::bench::{
    self, AiState, Content, CueKind, Direction, Id, Line, Missile, Payload, Rng, SceneRequest,
    TICKS_PER_SECOND, Tile, Time, Vec2, World,
};
use glyphfall::{Input, Start};

use super::FULL_SIZE;
use crate::samples::Samples;
use crate::{Result, check};

/// How many ticks a missile lives, so that a tenth of the missiles is replaced in each.
pub const MISSILE_LIFE: usize = 10;
/// A missile's speed, in tiles a second. It is near a Bolt's, and a whole number of units a tick.
const MISSILE_SPEED: i32 = 15;
/// The side of the largest map there can be. Smaller fields are just as dense.
const FULL_SIDE: f64 = 256.0;
const SWARMERS_PER_TILE: usize = 3;
const ENDLESS_HEALTH: i32 = 1_000_000_000;
/// Monsters wake over this many ticks. If they all stepped at once, the median tick would miss their steps.
const WAKING_TICKS: i32 = 36;
const PACING_TICKS: u32 = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    Scattered,
    /// The monsters are packed around the hero, and the missiles fly where they did.
    Crowding,
    /// The missiles are packed there as well, which makes many times the hits.
    CrowdingUnderFire,
}

#[derive(Clone, Copy)]
pub struct Layout {
    /// How many monsters there are, and also how many missiles.
    pub count: usize,
    pub placing: Placing,
    /// The id of the monsters' kind.
    pub kind: &'static str,
}

impl Layout {
    pub fn start(self) -> Result<Start> {
        let side = self.side();
        let hero = self.middle();
        let mut stage = String::from("map = '''\n");
        let mut floor: Vec<Tile> = Vec::new();
        for y in 0..side {
            for tile in (0..side).map(|x| Tile::new(x, y)) {
                if tile == hero {
                    stage.push('@');
                } else {
                    stage.push('.');
                    floor.push(tile);
                }
            }
            stage.push('\n');
        }
        writeln!(stage, "'''\n[hero]\nhp = {ENDLESS_HEALTH}")?;
        if self.placing != Placing::Scattered {
            floor.sort_by_key(|tile| tile.distance_squared(hero));
            let packed = floor.iter().flat_map(|&tile| [tile; SWARMERS_PER_TILE]);
            floor = packed.take(self.count).collect();
        }
        // A crowd is shuffled too, as neighbours on the floor are not neighbours in the pool.
        Rng::new("field", "monsters").shuffle(&mut floor);
        for Tile { x, y } in &floor[..self.count] {
            writeln!(
                stage,
                "[[monsters]]\nkind = '{}'\nat = [{x}, {y}]\nhp = {ENDLESS_HEALTH}",
                self.kind
            )?;
        }
        Ok(Start::stage(&stage)?)
    }

    fn side(self) -> i32 {
        (FULL_SIDE * (self.count as f64 / FULL_SIZE as f64).sqrt()).round() as i32
    }

    fn middle(self) -> Tile {
        Tile::new(self.side() / 2, self.side() / 2)
    }

    /// The side of the square in which missiles appear, in tiles.
    fn firing_side(self) -> i32 {
        match self.placing {
            Placing::Scattered | Placing::Crowding => self.side(),
            Placing::CrowdingUnderFire => (self.count / SWARMERS_PER_TILE).isqrt() as i32,
        }
    }
}

pub struct Field {
    pub world: World,
    layout: Layout,
    input: Input,
    rng: Rng,
    /// The missiles that the last tick began with, as they were then, and the ids that they got.
    fresh: Vec<Missile>,
    fresh_ids: Vec<Id>,
}

impl Field {
    /// Builds the world from `start`, which has to come from [`Layout::start`].
    pub fn new(content: &Arc<Content>, layout: Layout, start: Start) -> Self {
        let mut world = World::new(content.clone(), start);
        world.set_tracing(false);
        let mut rng = Rng::new("field", "missiles");
        for (_, monster) in world.bodies.monsters.iter_mut() {
            monster.brain.enter(AiState::Recovering(
                Time::TICK * rng.range(1..=WAKING_TICKS),
            ));
        }
        Self {
            world,
            layout,
            input: Input::default(),
            rng,
            fresh: Vec::new(),
            fresh_ids: Vec::new(),
        }
    }

    /// Times the new missiles' entering their pool, and the tick, whose event phase removes the spent ones.
    pub fn tick(&mut self, times: &mut Samples) {
        self.prepare_missiles();
        let goes_east = (self.world.clock.now() / PACING_TICKS).is_multiple_of(2);
        bench::steer(
            &mut self.input,
            Some(if goes_east {
                Direction::East
            } else {
                Direction::West
            }),
            None,
        );
        self.fresh_ids.clear();
        times.time(|| {
            for missile in &self.fresh {
                self.fresh_ids
                    .push(self.world.objects.missiles.take(missile.clone()));
            }
            bench::tick(&mut self.world, &mut self.input);
        });
    }

    pub fn fresh_missiles(&self) -> impl Iterator<Item = (Id, &Missile)> {
        self.fresh_ids.iter().copied().zip(&self.fresh)
    }

    /// How many hits the last tick dealt.
    pub fn hits(&self) -> usize {
        let cues = self.world.cues().iter();
        cues.filter(|cue| matches!(cue.kind, CueKind::Hit { .. }))
            .count()
    }

    /// Fails unless the numbers alive are the layout's. Between ticks, the tenth of the missiles
    /// that has just been spent has yet to be replaced.
    pub fn check_numbers(&self) -> Result {
        let objects = &self.world.objects;
        let count = self.layout.count;
        let kind = self.world.content.find(self.layout.kind)?;
        let awake = self
            .world
            .bodies
            .monsters
            .values()
            .filter(|monster| monster.kind == kind && monster.is_awake())
            .count();
        let flying = objects
            .missiles
            .values()
            .filter(|missile| !missile.is_hostile())
            .count()
            + count / MISSILE_LIFE;
        check(
            self.world.scene() == SceneRequest::Play,
            "the world has stopped",
        )?;
        check(
            [awake, flying] == [count; 2],
            format!("{awake} monsters and {flying} missiles took part, not {count}"),
        )
    }

    fn prepare_missiles(&mut self) {
        let payload = Payload::Attack(self.world.hero().attack(Line::Bolt, &self.world.content));
        let range = MISSILE_LIFE as i32 * MISSILE_SPEED * Vec2::UNIT / TICKS_PER_SECOND as i32;
        let middle = self.layout.middle().centre();
        let reach = self.layout.firing_side() * Vec2::UNIT / 2;
        self.fresh.clear();
        for _ in 0..self.layout.count / MISSILE_LIFE {
            let position = middle
                + Vec2::new(
                    self.rng.range(-reach..=reach),
                    self.rng.range(-reach..=reach),
                );
            let heading = Vec2::at_angle(self.rng.range(0..=359));
            let mut missile = Missile::new(payload, position, heading, MISSILE_SPEED, range);
            missile.pierces = i32::MAX;
            self.fresh.push(missile);
        }
    }
}

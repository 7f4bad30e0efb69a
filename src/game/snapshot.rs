//! A run as plain data that names things by their stable ids. `docs/files.md` describes the format.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::components::{Curve, Health};
use super::content::{Boon, Chapter, Content, Difficulty, Weapon};
use super::lines::{Mark, Place};
use super::objects::{Hero, Loot, MonsterSpawn, Pickup, Spawn, Tally};
use super::run::{Bridge, Floor, Room, Run};
use super::space::{Direction, Ground, Map, Tile};
use super::start::{Mode, Start};
use super::world::World;

// Play never takes a run past these, so whatever is written can be opened.
const MAX_ROOMS: usize = 256;
const MAX_THINGS: usize = 20_000;
const MAX_OF_ONE_BOON: usize = 100;
/// A saved map leaves out the void at its edges, over which a room's bounds may reach.
const MARGIN: i32 = Map::LARGEST_SIDE as i32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub seed: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    kit: Weapon,
    pub chapter: Chapter,
    map: Vec<String>,
    rooms: Vec<Room>,
    bridges: Vec<Bridge>,
    hero: SavedHero,
    marks_owed: u32,
    pickups: Vec<SavedPickup>,
    /// Pots, dummies and mimics, by id.
    sleepers: Vec<(String, Tile)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedHero {
    tile: Tile,
    health: Health,
    weapon: Weapon,
    slots: usize,
    /// Each mark with the name of its place.
    marks: Vec<(String, Mark)>,
    boons: Vec<Boon>,
    gold: i32,
    potions: i32,
    has_used_reprieve: bool,
    level: i32,
    experience: i32,
    boons_owed: i32,
    tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedPickup {
    loot: Loot,
    tile: Tile,
    price: i32,
}

impl Snapshot {
    /// Monsters that are awake are left out, as their fight starts again. A mimic goes back to sleep.
    pub fn of(world: &World) -> Self {
        let (floor, start, objects) = (&world.run.floor, &world.start, &world.objects);
        let corner = floor.map.bounds().max;
        let row = |y| {
            (0..=corner.x)
                .map(|x| floor.map.get(Tile::new(x, y)).glyph())
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        let on_map = |tile: Tile| Tile::new(tile.x.clamp(0, corner.x), tile.y.clamp(0, corner.y));
        let sleepers = objects
            .monsters
            .values()
            .filter(|monster| !monster.is_awake() || world.content.bestiary[monster.kind].lurks);
        let pickups = objects.pickups.values().map(|pickup| SavedPickup {
            loot: pickup.loot,
            tile: on_map(pickup.tile()),
            price: pickup.price,
        });
        Self {
            seed: start.seed.clone(),
            mode: start.mode,
            difficulty: start.difficulty,
            kit: start.kit,
            chapter: floor.chapter,
            map: (0..=corner.y).map(row).collect(),
            rooms: floor.rooms.clone(),
            bridges: floor.bridges.clone(),
            hero: SavedHero::of(world.hero()),
            marks_owed: world.run.marks_owed,
            pickups: pickups.take(MAX_THINGS).collect(),
            sleepers: sleepers
                .map(|monster| (world.content.bestiary[monster.kind].id.clone(), on_map(monster.tile())))
                .take(MAX_THINGS)
                .collect(),
        }
    }

    /// Leaving a fight half-way gives back neither health nor potions.
    pub fn with_losses(&self, now: &Hero) -> Self {
        let mut charged = self.clone();
        let saved = &mut charged.hero;
        saved.health.now = saved.health.now.min(now.health.now).max(1);
        saved.potions = saved.potions.min(now.potions);
        saved.has_used_reprieve |= now.has_used_reprieve;
        charged
    }

    pub fn restore(&self, content: Arc<Content>) -> Result<World, String> {
        let map = self.read_map()?;
        self.check(&map)?;
        let start = Start {
            seed: self.seed.clone(),
            difficulty: self.difficulty,
            mode: self.mode,
            kit: self.kit,
            stage: None,
        };
        let hero = self.hero.restore(self.mode.curve(), &content)?;
        let mut run = Run::new(Floor::restored(self.chapter, map, self.rooms.clone(), self.bridges.clone()));
        run.marks_owed = self.marks_owed;
        let mut world = World::assemble(content, start, run, hero);
        for pickup in &self.pickups {
            world.outbox.events.create(Spawn::Pickup(Pickup::priced(pickup.loot, pickup.tile, pickup.price)));
        }
        for (id, tile) in &self.sleepers {
            world
                .outbox
                .events
                .create(Spawn::Monster(MonsterSpawn::dormant(world.content.bestiary.find(id)?, *tile)));
        }
        world.event_phase();
        Ok(world)
    }

    fn read_map(&self) -> Result<Map, String> {
        let width = self.map.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        if width.max(self.map.len()) > Map::LARGEST_SIDE {
            return Err("the map is too large".into());
        }
        let mut map = Map::new(width as i32, self.map.len() as i32);
        for (y, row) in (0..).zip(&self.map) {
            for (x, glyph) in (0..).zip(row.chars()) {
                map.set(
                    Tile::new(x, y),
                    Ground::from_glyph(glyph).ok_or_else(|| format!("unknown map glyph {glyph:?}"))?,
                );
            }
        }
        Ok(map)
    }

    fn check(&self, map: &Map) -> Result<(), String> {
        let hero = &self.hero;
        let corners = self.rooms.iter().flat_map(|room| [room.bounds.min, room.bounds.max, room.centre]);
        let spans = self.bridges.iter().flat_map(|bridge| bridge.tiles.iter().copied().chain([bridge.foot]));
        let things = self
            .pickups
            .iter()
            .map(|pickup| pickup.tile)
            .chain(self.sleepers.iter().map(|sleeper| sleeper.1));
        let numbers = [
            hero.health.now,
            hero.health.max,
            hero.gold,
            hero.potions,
            hero.level,
            hero.experience,
            hero.boons_owed,
        ];
        let amounts = self.pickups.iter().flat_map(|pickup| [pickup.price, pickup.loot.amount()]);
        let mut numbers = numbers.into_iter().chain(amounts).chain([hero.tally.best_hit]);
        let mut boons = hero.boons.clone();
        boons.sort_unstable();
        let lengths = [
            (self.rooms.len().max(self.bridges.len()), MAX_ROOMS),
            (self.pickups.len().max(self.sleepers.len()), MAX_THINGS),
            (self.bridges.iter().map(|bridge| bridge.tiles.len()).sum(), MAX_THINGS),
            (hero.marks.len(), Place::COUNT),
            (boons.chunk_by(PartialEq::eq).map(<[_]>::len).max().unwrap_or(0), MAX_OF_ONE_BOON),
        ];
        let faults = [
            (self.mode == Mode::Stage, "a stage cannot be saved"),
            (!map.is_walkable(hero.tile), "the hero is not on the floor"),
            (!(1..=hero.health.max).contains(&hero.health.now), "the hero's health is impossible"),
            (self.rooms.is_empty(), "there are no rooms"),
            (
                self.bridges.iter().flat_map(|bridge| bridge.rooms).any(|room| room >= self.rooms.len()),
                "a bridge leads nowhere",
            ),
            (
                !corners.chain(spans).chain(things).all(|tile| map.bounds().grown(MARGIN).contains(tile)),
                "something is off the map",
            ),
            (numbers.any(|number| number < 0), "a number is out of range"),
            (lengths.iter().any(|(length, limit)| length > limit), "a list is too long"),
        ];
        faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1.into()))
    }
}

impl SavedHero {
    fn of(hero: &Hero) -> Self {
        let loadout = hero.loadout;
        Self {
            tile: hero.tile(),
            health: hero.health,
            weapon: hero.weapon,
            slots: loadout.slots(),
            marks: loadout
                .places()
                .filter_map(|place| Some((place.to_string(), loadout.get(place)?)))
                .collect(),
            boons: hero.boons.iter().collect(),
            gold: hero.gold,
            potions: hero.potions,
            has_used_reprieve: hero.has_used_reprieve,
            level: hero.level.number,
            experience: hero.level.experience,
            boons_owed: hero.level.unspent,
            tally: hero.tally,
        }
    }

    fn restore(&self, curve: Curve, content: &Content) -> Result<Hero, String> {
        let mut hero = Hero::new(self.tile, Direction::East, curve);
        self.boons.iter().for_each(|&boon| hero.take_boon(boon, content));
        hero.loadout.grow_to(self.slots);
        for (place, mark) in &self.marks {
            hero.loadout.put(Place::from_name(place)?, Some(*mark));
        }
        (hero.level.number, hero.level.experience, hero.level.unspent) =
            (self.level, self.experience, self.boons_owed);
        let Self { health, weapon, gold, potions, has_used_reprieve, tally, .. } = *self;
        Ok(Hero { health, weapon, gold, potions, has_used_reprieve, tally, ..hero })
    }
}

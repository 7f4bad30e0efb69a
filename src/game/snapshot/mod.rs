//! A run as plain data that names things by their stable ids. `docs/files.md` describes the format.

mod allowances;
mod hero;
mod swarm;

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::content::{Content, Difficulty, Loot, Mode};
use super::lines::Place;
use super::objects::{MonsterSpawn, Pickup, Spawn};
use super::run::{Bridge, Floor, Itinerary, Progress, Purpose, Room, Run};
use super::space::{Ground, Map, Tile};
use super::start::Start;
use super::world::World;
use allowances::Allowances;
use hero::SavedHero;
use swarm::Herd;

// Play never takes a run past these, so whatever is written can be opened.
const MAX_ROOMS: usize = 256;
const MAX_THINGS: usize = 20_000;
const MAX_OF_ONE_BOON: usize = 100;
/// A saved map leaves out the void at its edges, over which a room's bounds may reach.
const MARGIN: i32 = Map::LARGEST_SIDE as i32;
const MAX_SIDE: usize = 512;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub seed: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// The ids of the packs that it needs, in the order in which they were loaded.
    pub packs: Vec<String>,
    pub kit: String,
    #[serde(default)]
    early_grammar: bool,
    #[serde(default)]
    pub edition: usize,
    #[serde(default)]
    pub setbacks: Option<u8>,
    #[serde(default)]
    feats_to_do: Vec<String>,
    #[serde(default)]
    pub daily: bool,
    #[serde(default)]
    pub itinerary: Itinerary,
    pub chapter: String,
    map: Vec<String>,
    rooms: Vec<Room>,
    bridges: Vec<Bridge>,
    pub hero: SavedHero,
    marks_owed: u32,
    pickups: Vec<SavedPickup>,
    /// Pots, dummies and mimics, by id.
    sleepers: Vec<(String, Tile)>,
    /// The Flood's foes. It is one long fight, which leaving must not thin out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    swarm: Vec<Herd>,
    /// Only in the Flood.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    allowances: Option<Allowances>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedPickup {
    loot: Loot<String>,
    tile: Tile,
    price: i32,
}

impl Snapshot {
    /// In the story, monsters that are awake are left out, as their fight starts again. A mimic goes back to sleep.
    pub fn of(world: &World) -> Self {
        let floor = &world.run.floor;
        let start = &world.start;
        let objects = &world.objects;
        let content = &world.content;
        let corner = floor.map.bounds().max;
        let row = |y| {
            (0..=corner.x)
                .map(|x| floor.map.get(Tile::new(x, y)).glyph())
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        let on_map = |tile: Tile| Tile::new(tile.x.clamp(0, corner.x), tile.y.clamp(0, corner.y));
        let sleepers = world.bodies.monsters.values().filter(|monster| {
            (!monster.is_awake() || monster.lurks)
                && monster.details.lineage.parent.is_none()
                && !monster.is_a_companion()
        });
        let pickups = objects.pickups.values().map(|pickup| {
            let Ok(loot) = pickup
                .loot
                .with_weapon(|&weapon| Ok::<_, Infallible>(content.id(weapon).to_owned()));
            SavedPickup {
                loot,
                tile: on_map(pickup.tile()),
                price: pickup.price,
            }
        });
        Self {
            seed: start.seed.clone(),
            mode: start.mode,
            difficulty: start.difficulty,
            packs: content.packs.clone(),
            kit: content.id(start.kit).to_owned(),
            early_grammar: start.has_early_grammar,
            edition: start.edition,
            setbacks: start.setbacks,
            feats_to_do: start
                .feats_to_do
                .iter()
                .map(|&feat| content.id(feat).to_owned())
                .collect(),
            daily: start.is_daily,
            itinerary: world.run.itinerary.clone(),
            chapter: content.id(floor.chapter).to_owned(),
            map: (0..=corner.y).map(row).collect(),
            rooms: floor.rooms.clone(),
            bridges: floor.bridges.clone(),
            hero: SavedHero::of(world.hero(), world.clock, content),
            marks_owed: world.run.marks_owed,
            pickups: pickups.take(MAX_THINGS).collect(),
            sleepers: sleepers
                .map(|monster| (content.id(monster.kind).to_owned(), on_map(monster.tile())))
                .take(MAX_THINGS)
                .collect(),
            swarm: Herd::all_of(world, on_map),
            allowances: (start.mode == Mode::Flood).then(|| Allowances::of(world.hero(), content)),
        }
    }

    /// From 1. It is counted by the bosses that have been met, as the chapters' numbers are in the packs.
    pub fn chapter_number(&self) -> usize {
        let has_beaten_its_boss = self
            .rooms
            .iter()
            .any(|room| room.purpose == Purpose::Boss && room.progress == Progress::Cleared);
        match self.mode {
            Mode::Story => (self.itinerary.bosses.len() + usize::from(!has_beaten_its_boss)).max(1),
            Mode::Flood | Mode::Stage => 1,
        }
    }

    /// Leaving a fight half-way gives back no health, and nothing that heals. What has been used up has still healed.
    pub fn with_losses(&self, world: &World) -> Self {
        let mut saved = self.clone();
        let mut healed = saved.take_out_eaten_hearts(world);
        if let Some(allowances) = &mut saved.allowances {
            let drained = world.hero().this_room.drained.max(allowances.drained);
            healed = healed.saturating_add((drained - allowances.drained) / 100);
            allowances.drained = drained;
        }
        saved.hero.health.heal(healed);
        saved.hero.take_losses(world.hero(), &world.content);
        saved
    }

    /// Returns the health that they held.
    fn take_out_eaten_hearts(&mut self, world: &World) -> i32 {
        let is_a_heart = |pickup: &&Pickup| matches!(pickup.loot, Loot::Heart(_));
        let lying: BTreeSet<Tile> = world
            .objects
            .pickups
            .values()
            .filter(is_a_heart)
            .map(Pickup::tile)
            .collect();
        let is_eaten =
            |it: &mut SavedPickup| matches!(it.loot, Loot::Heart(_)) && !lying.contains(&it.tile);
        self.pickups
            .extract_if(.., is_eaten)
            .map(|heart| heart.loot.amount())
            .fold(0, i32::saturating_add)
    }

    fn start(&self, content: &Content) -> Result<Start, String> {
        Ok(Start {
            seed: self.seed.clone(),
            difficulty: self.difficulty,
            mode: self.mode,
            hero: content.find(&self.hero.id)?,
            kit: content.find(&self.kit)?,
            has_early_grammar: self.early_grammar,
            edition: content.check_edition(self.edition)?,
            setbacks: self.setbacks,
            feats_to_do: self
                .feats_to_do
                .iter()
                .filter_map(|id| content.feats.get(id))
                .collect(),
            is_daily: self.daily,
            stage: None,
        })
    }

    pub fn restore(&self, content: Arc<Content>) -> Result<World, String> {
        let map = self.check()?;
        let start = self.start(&content)?;
        let mut hero = self.hero.restore(&start, &content)?;
        if let Some(allowances) = &self.allowances {
            allowances.restore(&mut hero, &content);
        }
        let chapter = content.find(&self.chapter)?;
        let mut run = Run::new(
            Floor::new(chapter, map, self.rooms.clone(), self.bridges.clone()),
            self.itinerary.clone(),
        );
        run.marks_owed = self.marks_owed;
        let mut world =
            World::assemble(content, start, Clock::at(self.hero.tally.ticks), run, hero);
        for pickup in &self.pickups {
            let loot = pickup.loot.with_weapon(|id| world.content.find(id))?;
            world.commands.events.create(Spawn::Pickup(Pickup::priced(
                loot,
                pickup.tile,
                pickup.price,
            )));
        }
        for (id, tile) in &self.sleepers {
            world
                .commands
                .events
                .create(Spawn::Monster(MonsterSpawn::dormant(
                    world.content.find(id)?,
                    *tile,
                )));
        }
        for herd in &self.swarm {
            herd.restore(&mut world)?;
        }
        world.event_phase();
        Ok(world)
    }

    fn read_map(&self) -> Result<Map, String> {
        let width = self
            .map
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or(0);
        if width.max(self.map.len()) > MAX_SIDE {
            return Err("the map is too large".into());
        }
        let mut map = Map::new(width as i32, self.map.len() as i32);
        for (y, row) in (0..).zip(&self.map) {
            for (x, glyph) in (0..).zip(row.chars()) {
                map.set(
                    Tile::new(x, y),
                    Ground::from_glyph(glyph)
                        .ok_or_else(|| format!("unknown map glyph {glyph:?}"))?,
                );
            }
        }
        Ok(map)
    }

    /// All that can be checked without its packs. Gives the map, which has had to be read.
    pub fn check(&self) -> Result<Map, String> {
        let hero = &self.hero;
        let map = self.read_map()?;
        let corners = self
            .rooms
            .iter()
            .flat_map(|room| [room.bounds.min, room.bounds.max, room.centre]);
        let spans = self
            .bridges
            .iter()
            .flat_map(|bridge| bridge.tiles.iter().copied().chain([bridge.foot]));
        let things = self
            .pickups
            .iter()
            .map(|pickup| pickup.tile)
            .chain(self.sleepers.iter().map(|sleeper| sleeper.1))
            .chain(
                self.swarm
                    .iter()
                    .flat_map(|herd| herd.tiles.iter().copied()),
            );
        let numbers = [
            hero.health.now,
            hero.health.max,
            hero.gold,
            hero.potions,
            hero.level,
            hero.experience,
            hero.boons_owed,
            self.allowances.as_ref().map_or(0, |it| it.drained),
        ];
        let amounts = self
            .pickups
            .iter()
            .flat_map(|pickup| [pickup.price, pickup.loot.amount()]);
        let mut numbers = numbers
            .into_iter()
            .chain(amounts)
            .chain([hero.tally.counts.best_hit]);
        let mut boons = hero.boons.clone();
        boons.sort_unstable();
        let lengths = [
            (self.rooms.len().max(self.bridges.len()), MAX_ROOMS),
            (self.pickups.len().max(self.sleepers.len()), MAX_THINGS),
            (
                self.bridges.iter().map(|bridge| bridge.tiles.len()).sum(),
                MAX_THINGS,
            ),
            (
                self.swarm.iter().map(|herd| herd.tiles.len().max(1)).sum(),
                MAX_THINGS,
            ),
            (hero.marks.len(), Place::COUNT),
            (hero.spent.len().max(hero.boons.len()), MAX_THINGS),
            (
                self.allowances.as_ref().map_or(0, Allowances::rule_count),
                MAX_THINGS,
            ),
            (self.packs.len(), MAX_ROOMS),
            (self.feats_to_do.len(), MAX_THINGS),
            (
                boons
                    .chunk_by(PartialEq::eq)
                    .map(<[_]>::len)
                    .max()
                    .unwrap_or(0),
                MAX_OF_ONE_BOON,
            ),
        ];
        let faults = [
            (self.mode == Mode::Stage, "a stage cannot be saved"),
            (!map.is_walkable(hero.tile), "the hero is not on the floor"),
            (
                !(1..=hero.health.max).contains(&hero.health.now),
                "the hero's health is impossible",
            ),
            (
                !self.swarm.iter().all(Herd::is_alive),
                "a monster's health is impossible",
            ),
            (self.rooms.is_empty(), "there are no rooms"),
            (
                self.bridges
                    .iter()
                    .flat_map(|bridge| bridge.rooms)
                    .any(|room| room >= self.rooms.len()),
                "a bridge leads nowhere",
            ),
            (
                !corners
                    .chain(spans)
                    .chain(things)
                    .all(|tile| map.bounds().grown(MARGIN).contains(tile)),
                "something is off the map",
            ),
            (numbers.any(|number| number < 0), "a number is out of range"),
            (
                lengths.iter().any(|(length, limit)| length > limit),
                "a list is too long",
            ),
        ];
        faults
            .into_iter()
            .find(|fault| fault.0)
            .map_or(Ok(map), |fault| Err(fault.1.into()))
    }
}

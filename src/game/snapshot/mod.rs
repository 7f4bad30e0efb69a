//! A run as plain data that names things by their stable ids. `docs/files.md` describes the format.

mod allowances;
mod hero;
mod map;
mod swarm;

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::content::{Content, Loot};
use super::lines::Place;
use super::objects::{MonsterSpawn, Pickup, Spawn};
use super::run::{Bridge, Floor, Itinerary, Progress, Purpose, Room, Run};
use super::space::{Map, Rect, Tile};
use super::start::Start;
use super::start_ids::StartIds;
use super::world::World;
use allowances::Allowances;
use hero::SavedHero;
use map::SavedMap;
use swarm::Herd;

// Play never takes a run past these limits, so whatever is written can be opened.
const MAX_ROOMS: usize = 256;
const MAX_THINGS: usize = 20_000;
const MAX_OF_ONE_BOON: usize = 100;
/// A saved map leaves out the void at its edges, over which a room's bounds may reach.
const MARGIN: i32 = Map::LARGEST_SIDE as i32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    #[serde(flatten)]
    pub start: StartIds,
    /// The ids of the packs that the run needs, in the order in which they were loaded.
    pub packs: Vec<String>,
    pub itinerary: Itinerary,
    pub chapter: String,
    #[serde(flatten)]
    map: SavedMap,
    rooms: Vec<Room>,
    bridges: Vec<Bridge>,
    pub hero: SavedHero,
    marks_owed: u32,
    pickups: Vec<SavedPickup>,
    /// Pots, dummies and mimics, by id.
    sleepers: Vec<(String, Tile)>,
    /// The companions, and the Flood's foes. The Flood is one long fight, which leaving must not thin out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    swarm: Vec<Herd>,
    /// What the hero has used of its limited rules and healing. Only the Flood saves this.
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
    /// Saves a world. In the story, monsters that are awake are left out, as their fight starts again. A mimic goes back to sleep.
    pub fn of(world: &World) -> Self {
        let floor = &world.run.floor;
        let start = &world.start;
        let objects = &world.objects;
        let content = &world.content;
        let corner = floor.map.bounds().max;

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
            start: StartIds {
                hero: None,
                ..StartIds::of(start, content)
            },
            packs: content.packs.clone(),
            itinerary: world.run.itinerary.clone(),
            chapter: content.id(floor.chapter).to_owned(),
            map: SavedMap::of(&floor.map, content),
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
            allowances: (start.mode.rules().is_one_long_fight)
                .then(|| Allowances::of(world.hero(), content)),
        }
    }

    /// The number of the run's chapter, from 1. It is counted by the bosses that have been met, as the chapters' numbers are in the packs.
    pub fn chapter_number(&self) -> usize {
        let has_beaten_its_boss = self
            .rooms
            .iter()
            .any(|room| room.purpose == Purpose::Boss && room.progress == Progress::Cleared);
        if !self.start.mode.rules().has_chapters {
            return 1;
        }
        (self.itinerary.bosses.len() + usize::from(!has_beaten_its_boss)).max(1)
    }

    /// This save, less what the hero has lost since in `world`.
    ///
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

    /// Removes the hearts that no longer lie in `world`, and returns the health that they held.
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
        let mut health: i32 = 0;
        for heart in self.pickups.extract_if(.., is_eaten) {
            health = health.saturating_add(heart.loot.amount());
        }
        health
    }

    fn restore_start(&self, content: &Content) -> Result<Start, String> {
        let mut ids = self.start.clone();
        ids.hero = Some(self.hero.id.clone());
        // A feat that a pack has dropped since the run began locks nothing, and must not stop the run.
        ids.feats_to_do.retain(|id| content.feats.get(id).is_some());
        ids.resolve(content)
    }

    pub fn restore(&self, content: Arc<Content>) -> Result<World, String> {
        self.check()?;
        let map = self.map.restore(&content)?;
        require(
            map.is_walkable(self.hero.tile),
            "the hero is not on the floor",
        )?;

        let start = self.restore_start(&content)?;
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
        self.restore_things(&mut world)?;
        world.event_phase();
        Ok(world)
    }

    /// Queues the pickups and the monsters, which the next event phase creates.
    fn restore_things(&self, world: &mut World) -> Result<(), String> {
        for saved in &self.pickups {
            let loot = saved.loot.with_weapon(|id| world.content.find(id))?;
            let pickup = Pickup::priced(loot, saved.tile, saved.price);
            world.commands.events.create(Spawn::Pickup(pickup));
        }
        for (id, tile) in &self.sleepers {
            let sleeper = MonsterSpawn::dormant(world.content.find(id)?, *tile);
            world.commands.events.create(Spawn::Monster(sleeper));
        }
        for herd in &self.swarm {
            herd.restore(world)?;
        }
        Ok(())
    }

    /// Checks all that can be checked without the run's packs.
    pub fn check(&self) -> Result<(), String> {
        let bounds = self.map.check()?;
        let hero = &self.hero;
        let is_alive = (1..=hero.health.max).contains(&hero.health.now);
        require(
            self.start.mode.rules().is_recorded,
            "a stage cannot be saved",
        )?;
        require(bounds.contains(hero.tile), "the hero is not on the floor")?;
        require(is_alive, "the hero's health is impossible")?;
        require(
            self.swarm.iter().all(Herd::is_alive),
            "a monster's health is impossible",
        )?;
        require(!self.rooms.is_empty(), "there are no rooms")?;
        require(self.bridges_name_real_rooms(), "a bridge leads nowhere")?;
        require(self.lies_within(bounds), "something is off the map")?;
        require(!self.has_a_negative_number(), "a number is out of range")?;
        require(self.lists_are_within_limits(), "a list is too long")
    }

    fn bridges_name_real_rooms(&self) -> bool {
        let bridges = self.bridges.iter();
        let mut named = bridges.flat_map(|bridge| bridge.rooms.iter().chain(&bridge.rivals));
        named.all(|&room| room < self.rooms.len())
    }

    /// Whether every room, bridge and thing lies on the map or in its margin.
    fn lies_within(&self, map: Rect) -> bool {
        let mut tiles: Vec<Tile> = Vec::new();
        for room in &self.rooms {
            tiles.extend([room.bounds.min, room.bounds.max, room.centre]);
        }
        for bridge in &self.bridges {
            tiles.extend(&bridge.tiles);
            tiles.push(bridge.foot);
        }
        for herd in &self.swarm {
            tiles.extend(&herd.tiles);
        }
        tiles.extend(self.pickups.iter().map(|pickup| pickup.tile));
        tiles.extend(self.sleepers.iter().map(|(_, tile)| *tile));

        let bounds = map.grown(MARGIN);
        tiles.into_iter().all(|tile| bounds.contains(tile))
    }

    fn has_a_negative_number(&self) -> bool {
        let hero = &self.hero;
        let numbers = [
            hero.health.now,
            hero.health.max,
            hero.gold,
            hero.potions,
            hero.level,
            hero.experience,
            hero.boons_owed,
            hero.tally.counts.best_hit,
            self.allowances.as_ref().map_or(0, |it| it.drained),
        ];
        let is_negative = |pickup: &SavedPickup| pickup.price < 0 || pickup.loot.amount() < 0;
        numbers.iter().any(|&number| number < 0) || self.pickups.iter().any(is_negative)
    }

    fn lists_are_within_limits(&self) -> bool {
        let hero = &self.hero;
        let bridge_tiles: usize = self.bridges.iter().map(|bridge| bridge.tiles.len()).sum();
        let rivals = self.bridges.iter().map(|bridge| bridge.rivals.len());
        let foes: usize = self.swarm.iter().map(|herd| herd.tiles.len().max(1)).sum();
        let rules = self.allowances.as_ref().map_or(0, Allowances::rule_count);
        let lengths_and_limits = [
            (self.rooms.len(), MAX_ROOMS),
            (self.bridges.len(), MAX_ROOMS),
            (rivals.max().unwrap_or(0), MAX_ROOMS),
            (self.packs.len(), MAX_ROOMS),
            (self.pickups.len(), MAX_THINGS),
            (self.sleepers.len(), MAX_THINGS),
            (self.start.feats_to_do.len(), MAX_THINGS),
            (bridge_tiles, MAX_THINGS),
            (foes, MAX_THINGS),
            (rules, MAX_THINGS),
            (hero.spent.len(), MAX_THINGS),
            (hero.boons.len(), MAX_THINGS),
            (hero.marks.len(), Place::COUNT),
            (most_copies(&hero.boons), MAX_OF_ONE_BOON),
        ];
        lengths_and_limits
            .iter()
            .all(|(length, limit)| length <= limit)
    }
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

/// How often the commonest of `ids` appears.
fn most_copies(ids: &[String]) -> usize {
    let mut sorted = ids.to_vec();
    sorted.sort_unstable();
    let groups = sorted.chunk_by(|one, other| one == other);
    groups.map(<[String]>::len).max().unwrap_or(0)
}

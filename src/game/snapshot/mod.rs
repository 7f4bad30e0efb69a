//! A run as plain data that names things by their stable ids. `docs/files.md` describes the format.

mod allowances;
mod checks;
mod hero;
mod impending;
mod map;
mod scars;
mod swarm;

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::content::{Content, Loot};
use super::objects::{MonsterSpawn, Pickup, Spawn};
use super::run::{Bridge, Floor, Itinerary, Progress, Purpose, Room, Run};
use super::space::Tile;
use super::start::Start;
use super::start_ids::StartIds;
use super::world::World;
use crate::game::run::seat_everyone;
use allowances::Allowances;
use checks::{MAX_THINGS, require};
use hero::SavedHero;
use impending::Impending;
use map::SavedMap;
use scars::Scar;
use swarm::Herd;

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    scars: Vec<Scar>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    impending: Vec<Impending>,
    rooms: Vec<Room>,
    bridges: Vec<Bridge>,
    pub hero: SavedHero,
    marks_owed: u32,
    pickups: Vec<SavedPickup>,
    /// The pots, dummies and mimics, each as its id and its tile.
    sleepers: Vec<(String, Tile)>,
    /// The companions, and the Flood's foes. The Flood is one long fight, which leaving must not
    /// thin out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    swarm: Vec<Herd>,
    /// What the hero has used of its limited rules and healing, and its burn. Only the Flood saves this.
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
    /// Saves a world. In the story, monsters that are awake are left out, as their fight starts
    /// again. A mimic goes back to sleep.
    pub fn of(world: &World) -> Self {
        let floor = &world.run.floor;
        let start = &world.start;
        let content = &world.content;
        let is_in_mid_fight = start.mode.rules().is_one_long_fight;
        Self {
            start: StartIds {
                hero: None,
                ..StartIds::of(start, content)
            },
            packs: content.packs.clone(),
            itinerary: world.run.itinerary.clone(),
            chapter: content.id(floor.chapter).to_owned(),
            map: SavedMap::of(&floor.map, content),
            scars: Scar::all_of(world),
            impending: Impending::all_of(world),
            rooms: floor.rooms.clone(),
            bridges: floor.bridges.clone(),
            hero: SavedHero::of(world.hero(), world.clock, content),
            marks_owed: world.run.marks_owed,
            pickups: saved_pickups(world),
            sleepers: saved_sleepers(world),
            swarm: Herd::all_of(world),
            allowances: is_in_mid_fight.then(|| Allowances::of(world.hero(), content)),
        }
    }

    /// The number of the run's chapter, from 1. It is counted by the bosses that have been met, as
    /// the chapters' numbers are in the packs.
    pub fn chapter_number(&self) -> usize {
        if !self.start.mode.rules().has_chapters {
            return 1;
        }
        let has_beaten_its_boss = self
            .rooms
            .iter()
            .any(|room| room.purpose == Purpose::Boss && room.progress == Progress::Cleared);
        (self.itinerary.bosses.len() + usize::from(!has_beaten_its_boss)).max(1)
    }

    /// This save, less what the hero has lost since in `world`.
    ///
    /// Leaving a fight half-way gives back no health, and nothing that heals. A potion or a heart
    /// that has been used up has still healed.
    pub fn with_losses(&self, world: &World) -> Self {
        let mut saved = self.clone();
        let mut healed = saved.take_out_eaten_hearts(world);
        if let Some(allowances) = &mut saved.allowances {
            let drained = world.hero().this_room.drained.max(allowances.drained);
            healed = healed.saturating_add((drained - allowances.drained) / 100);
            allowances.drained = drained;
            allowances.burn = world.hero().body.ailments.burn_left();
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
        let is_eaten = |saved: &mut SavedPickup| {
            matches!(saved.loot, Loot::Heart(_)) && !lying.contains(&saved.tile)
        };

        let mut health: i32 = 0;
        for heart in self.pickups.extract_if(.., is_eaten) {
            health = health.saturating_add(heart.loot.amount());
        }
        health
    }

    fn restore_start(&self, content: &Content) -> Result<Start, String> {
        let mut ids = self.start.clone();
        ids.hero = Some(self.hero.id.clone());
        // A feat that a pack has dropped since the run began locks nothing, and must not stop the
        // run.
        ids.feats_to_do.retain(|id| content.feats.get(id).is_some());
        ids.resolve(content)
    }

    pub fn restore(&self, content: Arc<Content>) -> Result<World, String> {
        self.check()?;
        let map = self.map.restore(&content)?;

        let start = self.restore_start(&content)?;
        let mut hero = self.hero.restore(&start, &content)?;
        if let Some(allowances) = &self.allowances {
            allowances.restore(&mut hero, &content);
        }

        let chapter = content.find(&self.chapter)?;
        let floor = Floor::new(chapter, map, self.rooms.clone(), self.bridges.clone());
        let mut run = Run::new(floor, self.itinerary.clone());
        run.marks_owed = self.marks_owed;

        let clock = Clock::at(self.hero.tally.ticks);
        let mut world = World::assemble(content, start, clock, run, hero);
        for scar in &self.scars {
            scar.restore(&mut world)?;
        }
        for impending in &self.impending {
            impending.restore(&mut world)?;
        }
        let is_afoot = world.run.floor.map.is_walkable(self.hero.tile)
            || world.space.map().is_walkable(self.hero.tile);
        require(is_afoot, "the hero is not on the floor")?;
        world.space.follow_heroes(std::iter::once(self.hero.tile));
        seat_everyone(&world.run.floor, &world.content, &mut world.commands);
        self.restore_things(&mut world)?;
        world.event_phase();
        Ok(world)
    }

    /// Queues the pickups and the monsters, which the next event phase creates.
    fn restore_things(&self, world: &mut World) -> Result<(), String> {
        for saved in &self.pickups {
            let loot = saved.loot.with_weapon(|id| world.content.find(id))?;
            let pickup = Pickup::priced(loot, saved.tile, saved.price);
            world.commands.create(Spawn::Pickup(pickup));
        }
        for (id, tile) in &self.sleepers {
            let sleeper = MonsterSpawn::dormant(world.content.find(id)?, *tile);
            world.commands.create(Spawn::Monster(sleeper));
        }
        for herd in &self.swarm {
            herd.restore(world)?;
        }
        Ok(())
    }
}

fn saved_pickups(world: &World) -> Vec<SavedPickup> {
    let mut saved = Vec::new();
    let lying = world
        .objects
        .pickups
        .values()
        .filter(|pickup| !pickup.loot.is_a_resident());
    for pickup in lying.take(MAX_THINGS) {
        let Ok(loot) = pickup
            .loot
            .with_weapon(|&weapon| Ok::<_, Infallible>(world.content.id(weapon).to_owned()));
        saved.push(SavedPickup {
            loot,
            tile: on_map(pickup.tile(), world),
            price: pickup.price,
        });
    }
    saved
}

fn saved_sleepers(world: &World) -> Vec<(String, Tile)> {
    let sleepers = world.bodies.monsters.values().filter(|monster| {
        (!monster.is_awake() || monster.lurks)
            && monster.details.lineage.parent.is_none()
            && !monster.is_a_companion()
    });

    let mut saved = Vec::new();
    for monster in sleepers.take(MAX_THINGS) {
        let id = world.content.id(monster.kind).to_owned();
        saved.push((id, on_map(monster.tile(), world)));
    }
    saved
}

/// The tile of the floor's map that is nearest to `tile`.
fn on_map(tile: Tile, world: &World) -> Tile {
    let corner = world.run.floor.map.bounds().max;
    Tile::new(tile.x.clamp(0, corner.x), tile.y.clamp(0, corner.y))
}

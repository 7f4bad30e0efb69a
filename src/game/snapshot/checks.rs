//! The checks that a save must pass before it is opened, as its file can hold anything.

use super::allowances::Allowances;
use super::swarm::Herd;
use super::{SavedPickup, Snapshot};
use crate::game::lines::Place;
use crate::game::space::{Map, Rect, Tile};

// Play never takes a run past these limits, so whatever is written can be opened.
const MAX_ROOMS: usize = 256;
pub(super) const MAX_THINGS: usize = 20_000;
const MAX_OF_ONE_BOON: usize = 100;
/// A saved map leaves out the void at its edges, over which a room's bounds may reach.
const MARGIN: i32 = Map::LARGEST_SIDE as i32;

impl Snapshot {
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
        require(
            self.scars.iter().all(|scar| bounds.contains(scar.tile))
                && self.impending.iter().all(|it| bounds.contains(it.tile)),
            "a surface is off the map",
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
            self.allowances.as_ref().map_or(0, |used| used.drained),
            self.allowances.as_ref().map_or(0, |used| used.burn),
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
            (self.start.brought_home.len(), MAX_THINGS),
            (bridge_tiles, MAX_THINGS),
            (foes, MAX_THINGS),
            (rules, MAX_THINGS),
            (self.itinerary.heard.len(), MAX_THINGS),
            (self.itinerary.clauses.len(), MAX_THINGS),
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

pub(super) fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

/// How often the commonest of `ids` appears.
fn most_copies(ids: &[String]) -> usize {
    let mut sorted = ids.to_vec();
    sorted.sort_unstable();
    let groups = sorted.chunk_by(|one, other| one == other);
    groups.map(<[String]>::len).max().unwrap_or(0)
}

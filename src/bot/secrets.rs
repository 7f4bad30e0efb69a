//! How the bot gets into a hidden room: it walks in from the plank, and hits or dashes at what stops it.

use super::hazards::Hazards;
use super::manoeuvre::Manoeuvre;
use super::route::Routes;
use crate::game::{Chapter, Direction, Progress, Purpose, Room, TICKS_PER_SECOND, World};
use std::collections::BTreeMap;

/// How long the bot keeps at one hidden room.
const PATIENCE_TICKS: u32 = 25 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Prospector {
    /// The tick of play at which each porch was first set foot on, by its chapter and its index.
    arrivals: BTreeMap<(Chapter, usize), u32>,
}

impl Prospector {
    /// What to do on a porch, until its chamber has been entered. `room` is the index of the hero's room.
    pub fn decide(
        &mut self,
        world: &World,
        room: usize,
        hazards: &Hazards,
        routes: &mut Routes,
    ) -> Option<Manoeuvre> {
        let rooms = &world.run.floor.rooms;
        let porch = rooms
            .get(room)
            .filter(|porch| porch.purpose == Purpose::Porch)?;
        let chamber = rooms
            .get(room + 1)
            .filter(|chamber| chamber.progress < Progress::Cleared)?;
        let now = world.clock.now();
        let since = *self
            .arrivals
            .entry((world.run.floor.chapter, room))
            .or_insert(now);
        if now - since > PATIENCE_TICKS {
            return None;
        }

        let here = world.hero().tile();
        let map = world.space.map();
        let inward = if porch.is_mirrored {
            Direction::South
        } else {
            Direction::East
        };
        let is_in_the_lane = if porch.is_mirrored {
            here.x == porch.centre.x
        } else {
            here.y == porch.centre.y
        };
        let mut way_to = |tile| {
            routes
                .from(here, map, |_| true)
                .find(|route| route.end == tile)
        };
        if let Some(route) = way_to(chamber.centre) {
            return Some(Manoeuvre::push_on(route.first_step, world, hazards));
        }
        if !is_in_the_lane {
            return Some(Manoeuvre::push_on(
                way_to(porch.centre)?.first_step,
                world,
                hazards,
            ));
        }
        if map.can_walk(here, inward) {
            return Some(Manoeuvre::push_on(Some(inward), world, hazards));
        }
        let has_furniture = world.furniture_at_hand().is_some();
        Some(Manoeuvre {
            step: Some(inward),
            aim: Some(inward.vector()),
            blade: has_furniture,
            dash: !has_furniture && map.is_walkable(here + inward),
            ..Manoeuvre::default()
        })
    }

    /// The porch of a hidden room that a plank leads to from this room, and that has yet to be tried.
    pub fn porch_beside<'a>(&self, room: usize, world: &'a World) -> Option<&'a Room> {
        let floor = &world.run.floor;
        let planks = floor
            .untaken_bridges()
            .filter(|bridge| bridge.rooms[0] == room);
        planks
            .map(|bridge| bridge.rooms[1])
            .filter(|&index| !self.arrivals.contains_key(&(floor.chapter, index)))
            .map(|index| &floor.rooms[index])
            .find(|room| room.purpose == Purpose::Porch)
    }
}

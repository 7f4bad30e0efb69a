//! Where things are: tiles, the map, shapes on it, and what is worked out from it each tick.

mod clearance;
mod coats;
mod crowd;
mod danger;
mod flow;
mod grid;
mod height;
mod map;
mod openings;
mod tile;
mod tile_state;
mod zone;

pub use clearance::{LEEWAY, fit, step_made};
pub use coats::{Coat, Coats};
pub use crowd::{Bulk, Crowd, Fixture};
pub use danger::{Danger, Escape, LEAST_WARNING, MAX_STEPS};
pub use flow::FlowField;
pub use grid::TileGrid;
pub use height::{MAX_HEAD_START, Rise, Sightline};
pub use map::{DASH_TILES, Map};
pub use tile::{Direction, Rect, Tile};
pub use tile_state::{Passage, Properties, TileState};
pub use zone::{Area, Zone};

use std::hash::{Hash, Hasher};

use crate::engine::{Percent, Rng, Time, Vec2};
use openings::Openings;

/// The map, with everything that is derived from it and from who stands on it.
#[derive(Clone, Debug)]
pub struct Space {
    map: Map,
    openings: Openings,
    pub coats: Coats,
    pub crowd: Crowd,
    pub danger: Danger,
    flow: FlowField,
    flow_is_stale: bool,
    map_changes: u32,
}

impl Hash for Space {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Each tick marks the danger afresh, and only the view counts the map's changes.
        let Self {
            map,
            openings,
            coats,
            crowd,
            flow,
            flow_is_stale,
            danger: _,
            map_changes: _,
        } = self;
        map.hash(state);
        openings.hash(state);
        coats.hash(state);
        crowd.hash(state);
        flow.goals().hash(state);
        flow.reached().hash(state);
        flow_is_stale.hash(state);
    }
}

impl Space {
    pub fn new(map: Map, hero: Tile) -> Self {
        let flow = FlowField::towards(hero, &map);
        Self {
            openings: Openings::covering(&map),
            coats: Coats::covering(&map),
            crowd: Crowd::covering(&map),
            danger: Danger::covering(&map),
            flow,
            flow_is_stale: false,
            map_changes: 0,
            map,
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn set_ground(&mut self, tile: Tile, ground: TileState) {
        self.map.set(tile, ground);
        self.note_change();
    }

    /// Makes a tile into other ground. New floor takes the height of floor beside it if it has to, so
    /// that it is never a perch or a pit.
    pub fn remake(&mut self, tile: Tile, ground: TileState) {
        let is_new_floor = ground.is_walkable() && !self.map.is_walkable(tile);
        self.set_ground(tile, ground);
        if is_new_floor {
            self.openings.set_adrift(tile);
            self.openings.join(tile, &mut self.map);
        }
    }

    /// Gives tiles new heights. Floor that has been opened since `plan` follows the floor beside it.
    pub fn reshape(&mut self, plan: &Map, heights: impl Iterator<Item = (Tile, u8)> + Clone) {
        let is_opened = |map: &Map, tile| map.is_walkable(tile) && !plan.is_walkable(tile);
        let changes = self.map_changes;
        for (tile, height) in heights.clone() {
            if !is_opened(&self.map, tile) {
                self.set_height(tile, height);
            }
        }
        if self.map_changes == changes {
            return;
        }
        for (tile, height) in heights.clone() {
            if is_opened(&self.map, tile) {
                self.map.set_height(tile, height);
                self.openings.set_adrift(tile);
            }
        }
        for (tile, _) in heights {
            self.openings.join(tile, &mut self.map);
        }
    }

    /// The place of the surface that lies on a tile, or else of the one that its ground is made of.
    pub fn surface_at(&self, tile: Tile) -> u8 {
        match self.coats.surfaces().get(tile) {
            0 => self.map.get(tile).properties.surface,
            coat => coat,
        }
    }

    /// Whether a tile is this ground, or lies under what that is made of, as a puddle passes for a pool.
    pub fn passes_for(&self, tile: Tile, ground: TileState) -> bool {
        let coat = self.coats.surfaces().get(tile);
        self.map.get(tile) == ground || (coat != 0 && coat == ground.properties.surface)
    }

    /// Whether an attack that covers a tile could do anything to it.
    pub fn can_be_disturbed(&self, tile: Tile) -> bool {
        let ground = self.map.get(tile).properties;
        ground.surface != 0 || ground.is_breakable || self.coats.covers(tile)
    }

    pub fn drag(&self, tile: Tile) -> Percent {
        self.coats.drag(tile, &self.map)
    }

    /// Whether any tile slows a walker, or ever has.
    pub fn has_slow_ground(&self) -> bool {
        self.map.has_slow_ground() || self.coats.has_had_drag()
    }

    pub fn set_height(&mut self, tile: Tile, height: u8) {
        if self.map.height(tile) != height {
            self.map.set_height(tile, height);
            self.note_change();
        }
    }

    fn note_change(&mut self) {
        self.flow_is_stale = true;
        self.map_changes = self.map_changes.wrapping_add(1);
    }

    /// How often the map has changed. While this count stays the same, so does the map.
    pub fn map_changes(&self) -> u32 {
        self.map_changes
    }

    /// The flow field that leads to the nearest hero.
    pub fn flow(&self) -> &FlowField {
        &self.flow
    }

    pub fn follow_heroes(&mut self, heroes: impl Iterator<Item = Tile> + Clone) {
        let have_moved = !heroes.clone().eq(self.flow.goals().iter().copied());
        if self.flow_is_stale || have_moved {
            self.flow.refill(heroes, &self.map);
            self.flow_is_stale = false;
        }
    }

    /// See [`Danger::claim`].
    pub fn claim(&mut self, tiles: &[Tile], heroes: impl Iterator<Item = Escape>) -> Option<Time> {
        self.danger
            .claim(tiles, heroes, &self.map, &self.coats, &self.crowd)
    }

    pub fn can_stand(&self, tile: Tile, bulk: Bulk) -> bool {
        self.map.is_walkable(tile) && self.crowd.has_room(tile, bulk)
    }

    /// Whether a body may be put on a tile: it has room there, and a hero can walk to it.
    pub fn can_land(&self, tile: Tile, bulk: Bulk) -> bool {
        self.can_stand(tile, bulk) && self.flow.distance(tile).is_some()
    }

    /// The nearest safe floor that a hero can walk to, and that `accept` takes.
    pub fn reachable_tile_near(&self, near: Tile, accept: impl Fn(Tile) -> bool) -> Tile {
        self.map.safe_tile_near(near, |tile| {
            self.flow.distance(tile).is_some() && accept(tile)
        })
    }

    /// Whether a hero can walk from a tile onto the next: the map allows it, and no monster is there.
    pub fn is_open(&self, from: Tile, side: Direction) -> bool {
        self.map.can_walk(from, side) && self.crowd.has_room(from + side, Bulk::Normal)
    }

    pub fn dash_landing(&self, from: Tile, way: Vec2) -> Option<Tile> {
        danger::dash_landing(from, way, &self.map, &self.crowd)
    }

    /// A tile for a monster to arrive on: safe floor with room, that a hero can walk to. It is as
    /// near as may be to `steps` from the first hero, and apart from other bodies.
    pub fn arrival_tile(&self, steps: i32, bulk: Bulk, rng: &mut Rng) -> Option<Tile> {
        self.best_arrival(steps, bulk, rng, |_| 0)
    }

    /// Like [`Self::arrival_tile`], but above the hero if that can be had.
    pub fn high_arrival_tile(&self, steps: i32, bulk: Bulk, rng: &mut Rng) -> Option<Tile> {
        let hero = *self.flow.goals().first()?;
        self.best_arrival(steps, bulk, rng, |tile| {
            self.map.rise(tile, hero).head_start()
        })
    }

    fn best_arrival(
        &self,
        steps: i32,
        bulk: Bulk,
        rng: &mut Rng,
        appeal: impl Fn(Tile) -> i32,
    ) -> Option<Tile> {
        const TRIES: usize = 24;
        let hero = *self.flow.goals().first()?;
        let is_open = |&tile: &Tile| {
            tile != hero && self.map.get(tile).is_safe() && self.crowd.has_room(tile, bulk)
        };
        let unfitness = |&tile: &Tile| {
            let is_crowded = bulk == Bulk::Normal && !self.crowd.has_room(tile, Bulk::Huge);
            (tile.steps_to(hero) - steps).abs() + 2 * i32::from(is_crowded) - appeal(tile)
        };

        let mut tried = [None; TRIES];
        for tile in &mut tried {
            *tile = rng.pick(self.flow.reached());
        }
        tried
            .into_iter()
            .flatten()
            .filter(is_open)
            .min_by_key(unfitness)
    }
}

//! Who stands where. Bodies keep apart by taking up tiles, not by colliding in pairs.

use std::hash::{Hash, Hasher};

use super::grid::TileGrid;
use super::map::Map;
use super::tile::{Rect, Tile};
use crate::engine::Id;
use crate::game::parse::named;

const SWARMERS_PER_TILE: u16 = 3;

named! {
    #[derive(Default)]
    pub enum Bulk as "bulk" {
        /// A few swarmers share a tile, and anything larger wades through them.
        Swarmer = "swarmer",
        #[default]
        Normal = "normal",
        /// A huge body is three tiles a side.
        Huge = "huge",
    }
}

impl Bulk {
    pub fn radius(self) -> i32 {
        i32::from(self == Self::Huge)
    }

    pub fn footprint(self, tile: Tile) -> Rect {
        tile.around(self.radius())
    }

    fn each_tile(self, tile: Tile, mut visit: impl FnMut(Tile)) {
        if self == Self::Huge {
            for covered in self.footprint(tile).tiles() {
                visit(covered);
            }
        } else {
            visit(tile);
        }
    }
}

/// A body that will not get out of the way.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Fixture {
    /// A pot, a dummy or a sleeper, which has no part in the fight.
    Bystander,
    /// A monster that fights from where it stands.
    Turret,
}

/// What stands on one tile.
#[derive(Clone, Copy, Debug, Default, Hash)]
struct Load {
    swarmers: u16,
    bodies: u16,
    /// The newest of this tile's entries, counted from 1.
    newest: u32,
}

/// A link in the list of the monsters on one tile.
#[derive(Clone, Copy, Debug, Hash)]
struct Entry {
    id: Id,
    /// The entry before this one on the same tile, counted from 1. Zero ends the list.
    older: u32,
}

/// The bodies on each tile. Every map phase builds the crowd again.
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    loads: TileGrid<Load>,
    used: Vec<Tile>,
    entries: Vec<Entry>,
    /// The fixtures are kept apart from the loads, which are read far more often and should stay
    /// small.
    fixtures: TileGrid<Option<Fixture>>,
    fixed: Vec<Tile>,
}

/// The object phase reads the crowd that the last tick left. Only the used tiles hold anything.
impl Hash for Crowd {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            loads,
            used,
            entries,
            fixtures,
            fixed,
        } = self;
        entries.hash(state);
        for &tile in used {
            (tile, loads.get(tile)).hash(state);
        }
        for &tile in fixed {
            (tile, fixtures.get(tile)).hash(state);
        }
    }
}

impl Crowd {
    pub fn covering(map: &Map) -> Self {
        Self {
            loads: TileGrid::covering(map),
            fixtures: TileGrid::covering(map),
            ..Self::default()
        }
    }

    pub fn clear(&mut self) {
        self.loads.clear(&self.used);
        self.used.clear();
        self.entries.clear();
        self.fixtures.clear(&self.fixed);
        self.fixed.clear();
    }

    pub fn fix(&mut self, tile: Tile, bulk: Bulk, fixture: Fixture) {
        bulk.each_tile(tile, |tile| {
            self.fixed.push(tile);
            self.fixtures.set(tile, Some(fixture));
        });
    }

    pub fn has_fixtures(&self) -> bool {
        !self.fixed.is_empty()
    }

    pub fn fixture_on(&self, tile: Tile) -> Option<Fixture> {
        self.fixtures.get(tile)
    }

    pub fn occupy(&mut self, tile: Tile, bulk: Bulk) {
        self.each_load(tile, bulk, |count| *count = count.saturating_add(1));
    }

    pub fn vacate(&mut self, tile: Tile, bulk: Bulk) {
        self.each_load(tile, bulk, |count| *count = count.saturating_sub(1));
    }

    /// Makes a monster findable on the tiles that it occupies.
    pub fn list(&mut self, id: Id, tile: Tile, bulk: Bulk) {
        bulk.each_tile(tile, |tile| {
            self.loads.update(tile, |load| {
                self.entries.push(Entry {
                    id,
                    older: load.newest,
                });
                load.newest = self.entries.len() as u32;
            });
        });
    }

    pub fn has_room(&self, tile: Tile, bulk: Bulk) -> bool {
        let load = self.loads.get(tile);
        match bulk {
            Bulk::Swarmer => load.bodies == 0 && load.swarmers < SWARMERS_PER_TILE,
            Bulk::Normal => load.bodies == 0,
            Bulk::Huge => bulk
                .footprint(tile)
                .tiles()
                .all(|tile| self.loads.get(tile).bodies == 0),
        }
    }

    pub fn count(&self, tile: Tile) -> usize {
        let load = self.loads.get(tile);
        usize::from(load.bodies) + usize::from(load.swarmers)
    }

    pub fn is_occupied(&self, tile: Tile) -> bool {
        self.count(tile) > 0
    }

    /// Keeps the count right when something is moved after the map phase.
    pub fn shift(&mut self, from: Tile, to: Tile, bulk: Bulk) {
        self.vacate(from, bulk);
        self.occupy(to, bulk);
    }

    pub fn monsters_on(&self, tile: Tile) -> impl Iterator<Item = Id> + '_ {
        let entry = |number: u32| {
            number
                .checked_sub(1)
                .map(|index| self.entries[index as usize])
        };
        let newest = entry(self.loads.get(tile).newest);
        let entries = std::iter::successors(newest, move |newer| entry(newer.older));
        entries.map(|entry| entry.id)
    }

    /// The monsters within `radius` of a tile, nearest first. A huge monster comes up once for each
    /// of its tiles.
    pub fn monsters_near(&self, tile: Tile, radius: i32) -> impl Iterator<Item = Id> + '_ {
        tile.spiral(radius).flat_map(|tile| self.monsters_on(tile))
    }

    fn each_load(&mut self, tile: Tile, bulk: Bulk, change: impl Fn(&mut u16)) {
        bulk.each_tile(tile, |tile| {
            self.used.push(tile);
            self.loads.update(tile, |load| {
                if bulk == Bulk::Swarmer {
                    change(&mut load.swarmers);
                } else {
                    change(&mut load.bodies);
                }
            });
        });
    }
}

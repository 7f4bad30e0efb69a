//! Walking distance to one tile, from everywhere. All monsters share the field that leads to the hero.

use super::map::{Map, TileGrid};
use super::tile::{Direction, Tile};
use crate::game::typed::Named;

#[derive(Clone, Debug, Default)]
pub struct FlowField {
    /// In orthogonal steps, so that a diagonal towards the goal gains twice as much as a straight step.
    distances: TileGrid<Option<u16>>,
    reached: Vec<Tile>,
}

impl FlowField {
    pub fn towards(goal: Tile, map: &Map) -> Self {
        let mut field = Self { distances: TileGrid::covering(map), reached: Vec::new() };
        field.refill(goal, map);
        field
    }

    pub fn goal(&self) -> Option<Tile> {
        self.reached.first().copied()
    }

    pub fn refill(&mut self, goal: Tile, map: &Map) {
        for tile in self.reached.drain(..) {
            self.distances.set(tile, None);
        }
        self.distances.set(goal, Some(0));
        self.reached.push(goal);
        let mut next = 0;
        while let Some(&tile) = self.reached.get(next) {
            let further = self.distances.get(tile).map(|distance| distance.saturating_add(1));
            for neighbour in Direction::CARDINAL.map(|direction| tile + direction) {
                if self.distances.get(neighbour).is_none() && map.is_walkable(neighbour) {
                    self.distances.set(neighbour, further);
                    self.reached.push(neighbour);
                }
            }
            next += 1;
        }
    }

    pub fn distance(&self, tile: Tile) -> Option<i32> {
        self.distances.get(tile).map(i32::from)
    }

    /// Every tile from which the goal can be walked to, nearest first.
    pub fn reached(&self) -> &[Tile] {
        &self.reached
    }

    /// The steps that can be walked from `tile`, each with the distance that it gains.
    pub fn steps_from(&self, tile: Tile) -> impl Iterator<Item = (Direction, i32)> {
        let here = self.distance(tile);
        let around: [_; 8] = std::array::from_fn(|index| self.distance(tile + Direction::ALL[index]));
        Direction::ALL.iter().filter_map(move |&direction| {
            let open = |eighths| around[direction.turned(eighths) as usize].is_some();
            let gain = here? - around[direction as usize]?;
            (!direction.is_diagonal() || (open(-1) && open(1))).then_some((direction, gain))
        })
    }
}

//! Walking distance to the nearest goal, from everywhere. All monsters share the field whose goals
//! are the heroes.

use std::num::NonZeroU16;

use super::grid::TileGrid;
use super::map::Map;
use super::tile::{Direction, Tile};
use crate::game::parse::Named;

#[derive(Clone, Debug, Default)]
pub struct FlowField {
    /// Each tile's distance in orthogonal steps, so that a diagonal towards the goal gains twice as
    /// much as a straight step. Distances count from 1, which halves the memory that every monster
    /// reads.
    distances: TileGrid<Option<NonZeroU16>>,
    /// The goals, and then every other tile that has a distance, nearest first.
    reached: Vec<Tile>,
    goal_count: usize,
}

impl FlowField {
    pub fn towards(goal: Tile, map: &Map) -> Self {
        let mut field = Self {
            distances: TileGrid::covering(map),
            ..Self::default()
        };
        field.refill([goal], map);
        field
    }

    pub fn goals(&self) -> &[Tile] {
        &self.reached[..self.goal_count]
    }

    pub fn refill(&mut self, goals: impl IntoIterator<Item = Tile>, map: &Map) {
        self.distances.clear(&self.reached);
        self.reached.clear();
        for goal in goals {
            self.distances.set(goal, Some(NonZeroU16::MIN));
            self.reached.push(goal);
        }
        self.goal_count = self.reached.len();

        let mut next = 0;
        while let Some(&tile) = self.reached.get(next) {
            let further = self
                .distances
                .get(tile)
                .map(|distance| distance.saturating_add(1));
            for neighbour in Direction::CARDINAL.map(|direction| tile + direction) {
                let leads_here = self.distances.get(neighbour).is_none()
                    && map.is_walkable(neighbour)
                    && map.rise(neighbour, tile).can_be_walked();
                if leads_here {
                    self.distances.set(neighbour, further);
                    self.reached.push(neighbour);
                }
            }
            next += 1;
        }
    }

    pub fn distance(&self, tile: Tile) -> Option<i32> {
        self.distances
            .get(tile)
            .map(|distance| i32::from(distance.get()) - 1)
    }

    /// Every tile from which the goal can be walked to, nearest first.
    pub fn reached(&self) -> &[Tile] {
        &self.reached
    }

    /// Calls `visit` with each step that can be walked from `tile`, and the distance that it gains.
    pub fn each_step_from(&self, tile: Tile, map: &Map, mut visit: impl FnMut(Direction, i32)) {
        let Some(here) = self.distance(tile) else {
            return;
        };
        let around: [_; 8] =
            std::array::from_fn(|index| self.distance(tile + Direction::ALL[index]));
        for (index, &direction) in Direction::ALL.iter().enumerate() {
            let cuts_a_corner = direction.is_diagonal()
                && (around[index - 1].is_none() || around[(index + 1) % 8].is_none());
            if !cuts_a_corner
                && let Some(there) = around[index]
                && map.can_climb(tile, direction)
            {
                visit(direction, here - there);
            }
        }
    }
}

//! Which tiles are under threat, and how long the hero needs to get out. This is what keeps fights fair.

use super::crowd::{Bulk, Crowd};
use super::ground::Ground;
use super::map::{DASH_TILES, Map, TileGrid};
use super::tile::{Direction, Tile};
use crate::engine::{Percent, Time};
use crate::game::parse::Named;

pub const LEAST_WARNING: Time = Time::ms(500);
const WARNING_PER_STEP: Time = Time::ms(170);
/// An attack that would take more steps than this to escape has to wait.
pub const MAX_STEPS: i32 = 4;

/// What the hero has to get away with.
#[derive(Clone, Copy, Debug)]
pub struct Escape {
    pub from: Tile,
    pub speed: Percent,
    pub dash_ready_in: Time,
}

#[derive(Clone, Debug, Default)]
pub struct Danger {
    threatened: TileGrid<bool>,
    marked: Vec<Tile>,
    search: Vec<(Tile, i32)>,
}

impl Danger {
    pub fn covering(map: &Map) -> Self {
        let search = Vec::with_capacity((2 * MAX_STEPS as usize + 1).pow(2));
        Self {
            threatened: TileGrid::covering(map),
            marked: Vec::new(),
            search,
        }
    }

    pub fn clear(&mut self) {
        self.unmark_since(0);
    }

    pub fn mark(&mut self, tile: Tile) {
        if !self.threatens(tile) {
            self.threatened.set(tile, true);
            self.marked.push(tile);
        }
    }

    pub fn threatens(&self, tile: Tile) -> bool {
        self.threatened.get(tile)
    }

    /// Marks `tiles` and says how long their warning must last. Refuses if the hero would have no way out.
    pub fn claim(
        &mut self,
        tiles: &[Tile],
        escape: Escape,
        map: &Map,
        crowd: &Crowd,
    ) -> Option<Time> {
        let before = self.marked.len();
        tiles.iter().for_each(|&tile| self.mark(tile));
        let walking = self
            .steps_out(escape.from, map, crowd)
            .map(|steps| WARNING_PER_STEP * steps);
        let dashing = || {
            self.can_dash_out(escape.from, map, crowd)
                .then(|| escape.dash_ready_in + WARNING_PER_STEP)
        };
        let warning = walking
            .or_else(dashing)
            .map(|way_out| (LEAST_WARNING + way_out).at_speed(escape.speed));
        if warning.is_none() {
            self.unmark_since(before);
        }
        warning
    }

    fn steps_out(&mut self, from: Tile, map: &Map, crowd: &Crowd) -> Option<i32> {
        self.search.clear();
        self.search.push((from, 0));
        let mut next = 0;
        while let Some(&(tile, steps)) = self.search.get(next) {
            if !self.threatens(tile) {
                return Some(steps);
            }
            // Wading is slow enough to count double.
            let steps = steps + 1 + i32::from(map.get(tile) == Ground::Water);
            for &direction in Direction::ALL.iter().filter(|_| steps <= MAX_STEPS) {
                let to = tile + direction;
                let open = map.can_walk(tile, direction) && crowd.has_room(to, Bulk::Normal);
                if open && self.search.iter().all(|seen| seen.0 != to) {
                    self.search.push((to, steps));
                }
            }
            next += 1;
        }
        None
    }

    fn can_dash_out(&self, from: Tile, map: &Map, crowd: &Crowd) -> bool {
        let mut landings = Direction::ALL
            .iter()
            .filter_map(|&direction| dash_landing(from, direction, map, crowd));
        landings.any(|tile| !self.threatens(tile))
    }

    fn unmark_since(&mut self, count: usize) {
        for tile in self.marked.drain(count..) {
            self.threatened.set(tile, false);
        }
    }
}

/// A dash crosses gaps and monsters, and stops on the last tile that can be stood on. Through a solid rank of
/// monsters, such as a boss, it carries on for one more.
pub fn dash_landing(from: Tile, direction: Direction, map: &Map, crowd: &Crowd) -> Option<Tile> {
    let standable = |&tile: &Tile| map.is_walkable(tile) && crowd.has_room(tile, Bulk::Normal);
    let through = || {
        map.flight(from, direction, DASH_TILES + 1)
            .take_while(|&tile| map.is_walkable(tile))
            .find(standable)
    };
    map.flight(from, direction, DASH_TILES)
        .filter(standable)
        .last()
        .or_else(through)
}

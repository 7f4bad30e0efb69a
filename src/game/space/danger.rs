//! Which tiles are under threat, and how long each hero needs to get out. This is what keeps fights
//! fair.

use super::coats::Coats;
use super::crowd::{Bulk, Crowd};
use super::grid::TileGrid;
use super::map::{DASH_TILES, Map};
use super::tile::{Direction, Tile};
use crate::engine::{Percent, Time, Vec2};
use crate::game::parse::Named;

pub const LEAST_WARNING: Time = Time::ms(500);
/// A diagonal step takes this long. The least warning has room for a reaction, and for a start from
/// the far side of a tile.
const WARNING_PER_STEP: Time = Time::ms(170);
/// An attack that would take more steps than this to escape has to wait.
pub const MAX_STEPS: i32 = 4;

/// Where a hero starts from, and how well it can get away.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Escape {
    pub from: Tile,
    pub speed: Percent,
    pub dash_ready_in: Time,
}

#[derive(Clone, Debug, Default)]
pub struct Danger {
    threatened: TileGrid<bool>,
    /// The threatened tiles to which a surface is on its way.
    awaited: TileGrid<bool>,
    marked: Vec<Tile>,
    /// Each tile that the search for a way out has come to, with its steps from the start.
    search: Vec<(Tile, i32)>,
}

impl Danger {
    pub fn covering(map: &Map) -> Self {
        let search = Vec::with_capacity((2 * MAX_STEPS as usize + 1).pow(2));
        Self {
            threatened: TileGrid::covering(map),
            awaited: TileGrid::covering(map),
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

    /// Marks a tile to which a surface is on its way, so that no second is sent after it.
    pub fn await_surface(&mut self, tile: Tile) {
        self.mark(tile);
        self.awaited.set(tile, true);
    }

    pub fn awaits_surface(&self, tile: Tile) -> bool {
        self.awaited.get(tile)
    }

    pub fn threatens(&self, tile: Tile) -> bool {
        self.threatened.get(tile)
    }

    /// Marks `tiles` and says how long their warning must last, which is as long as the slowest of
    /// the heroes needs. Refuses if one of them would have no way out.
    pub fn claim(
        &mut self,
        tiles: &[Tile],
        heroes: impl Iterator<Item = Escape>,
        map: &Map,
        coats: &Coats,
        crowd: &Crowd,
    ) -> Option<Time> {
        let before = self.marked.len();
        for &tile in tiles {
            self.mark(tile);
        }

        let mut warning = Time::ZERO;
        for escape in heroes {
            let Some(way_out) = self.time_to_get_out(escape, map, coats, crowd) else {
                self.unmark_since(before);
                return None;
            };
            warning = warning.max((LEAST_WARNING + way_out).at_speed(escape.speed));
        }
        Some(warning)
    }

    fn time_to_get_out(
        &mut self,
        escape: Escape,
        map: &Map,
        coats: &Coats,
        crowd: &Crowd,
    ) -> Option<Time> {
        if let Some(steps) = self.steps_out(escape.from, map, coats, crowd) {
            return Some(WARNING_PER_STEP * steps);
        }
        if self.can_dash_out(escape.from, map, crowd) {
            return Some(escape.dash_ready_in + WARNING_PER_STEP);
        }
        None
    }

    /// How many steps lead to a tile that is not under threat, if no more than `MAX_STEPS` do.
    fn steps_out(&mut self, from: Tile, map: &Map, coats: &Coats, crowd: &Crowd) -> Option<i32> {
        self.search.clear();
        self.search.push((from, 0));
        let mut next = 0;
        while let Some(&(tile, steps)) = self.search.get(next) {
            next += 1;
            if !self.threatens(tile) {
                return Some(steps);
            }

            // A step off slow terrain counts for as many plain ones as it may last.
            let speed = (Percent::WHOLE - coats.drag(tile, map)).0 as u32;
            let steps = steps + 100_u32.div_ceil(speed) as i32;
            if steps > MAX_STEPS {
                continue;
            }

            for &direction in Direction::ALL {
                let to = tile + direction;
                let has_room = |passed| crowd.has_room(passed, Bulk::Normal);
                // No way out leads through a fire.
                let is_open = coats.get(to).harm.is_none()
                    && map.can_walk(tile, direction)
                    && tile.passed(direction).all(has_room);
                if is_open && self.search.iter().all(|&(seen, _)| seen != to) {
                    self.search.push((to, steps));
                }
            }
        }
        None
    }

    fn can_dash_out(&self, from: Tile, map: &Map, crowd: &Crowd) -> bool {
        let mut landings = Direction::ALL
            .iter()
            .filter_map(|&direction| dash_landing(from, direction.vector(), map, crowd));
        landings.any(|tile| !self.threatens(tile))
    }

    fn unmark_since(&mut self, count: usize) {
        for tile in self.marked.drain(count..) {
            self.threatened.set(tile, false);
            self.awaited.set(tile, false);
        }
    }
}

/// Where a dash would land. It crosses gaps and monsters, and stops on the last tile that can be
/// stood on. Through a solid rank of monsters, such as a boss, it carries on for one more tile.
pub fn dash_landing(from: Tile, way: Vec2, map: &Map, crowd: &Crowd) -> Option<Tile> {
    let standable = |&tile: &Tile| map.is_walkable(tile) && crowd.has_room(tile, Bulk::Normal);
    let through = || {
        map.dash_path(from, way, DASH_TILES + 1)
            .take_while(|&tile| map.is_walkable(tile))
            .find(standable)
    };
    map.dash_path(from, way, DASH_TILES)
        .filter(standable)
        .last()
        .or_else(through)
}

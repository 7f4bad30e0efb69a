//! The tiles of a floor, and the questions that the rules ask of them.

use std::collections::VecDeque;

use super::grid::TileGrid;
use super::height::{Rise, Sightline};
use super::tile::{Direction, Rect, Tile};
use super::tile_state::TileState;
use crate::engine::Vec2;
use crate::game::parse::Named;

pub const DASH_TILES: i32 = 3;

/// The tiles of a floor. Few tiles differ, so each holds only its place in a palette. The largest
/// map then fits the cache.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Map {
    places: TileGrid<u8>,
    /// Each state that a tile of this map has had. The void comes first.
    palette: Vec<TileState>,
    /// Each tile's height, in steps of half a level. It outlasts whatever is laid on the tile.
    heights: TileGrid<u8>,
    /// Whether every height has always been 0, which spares lines and steps their questions.
    is_flat: bool,
}

impl Map {
    pub const LARGEST_SIDE: usize = 256;

    /// A map that is all void.
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            places: TileGrid::new(width, height),
            palette: vec![TileState::default()],
            heights: TileGrid::new(width, height),
            is_flat: true,
        }
    }

    pub fn size(&self) -> [i32; 2] {
        self.places.size()
    }

    pub fn bounds(&self) -> Rect {
        self.places.bounds()
    }

    /// Beyond the bounds, every tile is void.
    pub fn get(&self, tile: Tile) -> TileState {
        self.palette[usize::from(self.places.get(tile))]
    }

    pub fn set(&mut self, tile: Tile, state: TileState) {
        let place = self
            .palette
            .iter()
            .position(|&known| known == state)
            .unwrap_or(self.palette.len());
        if place == self.palette.len() {
            self.palette.push(state);
        }
        let place = u8::try_from(place).expect("the content has fewer rows than a byte counts");
        self.places.set(tile, place);
    }

    pub fn height(&self, tile: Tile) -> u8 {
        self.heights.get(tile)
    }

    pub fn heights(&self) -> &TileGrid<u8> {
        &self.heights
    }

    pub fn set_height(&mut self, tile: Tile, height: u8) {
        self.heights.set(tile, height);
        self.is_flat &= height == 0;
    }

    pub fn is_flat(&self) -> bool {
        self.is_flat
    }

    pub fn rise(&self, from: Tile, to: Tile) -> Rise {
        if self.is_flat {
            return Rise(0);
        }
        Rise(i32::from(self.height(to)) - i32::from(self.height(from)))
    }

    /// Gives the void the height of the nearest ground, which is where a flier hovers over it.
    pub fn level_the_void(&mut self) {
        let mut is_level = TileGrid::covering(self);
        let ground = self
            .bounds()
            .tiles()
            .filter(|&tile| !self.get(tile).is_void());
        let mut queue: VecDeque<Tile> = ground.collect();
        for &tile in &queue {
            is_level.set(tile, true);
        }

        while let Some(tile) = queue.pop_front() {
            for next in Direction::CARDINAL.map(|side| tile + side) {
                if self.bounds().contains(next) && !is_level.get(next) {
                    is_level.set(next, true);
                    self.heights.set(next, self.height(tile));
                    queue.push_back(next);
                }
            }
        }
    }

    /// Makes `grid` as large as the map, with what `see` makes of each tile.
    pub fn project<T: Copy + Default>(&self, grid: &mut TileGrid<T>, see: impl Fn(TileState) -> T) {
        let mut seen = [T::default(); 1 << u8::BITS];
        for (value, &state) in seen.iter_mut().zip(&self.palette) {
            *value = see(state);
        }

        let [width, height] = self.size();
        grid.renew(width, height);
        for (value, &place) in grid.values_mut().iter_mut().zip(self.places.values()) {
            *value = seen[usize::from(place)];
        }
    }

    /// Whether any tile slows a walker, or ever has.
    pub fn has_slow_ground(&self) -> bool {
        self.palette.iter().any(|state| state.is_slow())
    }

    pub fn is_walkable(&self, tile: Tile) -> bool {
        self.get(tile).is_walkable()
    }

    pub fn can_walk(&self, from: Tile, direction: Direction) -> bool {
        self.can_cross(from, direction, TileState::is_walkable) && self.can_climb(from, direction)
    }

    /// Whether no ledge bars a step. A diagonal has to be open by way of both tiles beside it.
    pub fn can_climb(&self, from: Tile, direction: Direction) -> bool {
        if self.is_flat {
            return true;
        }
        let to = from + direction;
        let is_open_by = |eighths| {
            let beside = from + direction.turned(eighths);
            self.rise(from, beside).can_be_walked() && self.rise(beside, to).can_be_walked()
        };
        is_open_by(0) && (!direction.is_diagonal() || (is_open_by(-1) && is_open_by(1)))
    }

    pub fn can_fly(&self, from: Tile, direction: Direction) -> bool {
        self.bounds().contains(from + direction)
            && self.can_cross(from, direction, |tile| !tile.is_solid())
    }

    /// A diagonal needs both tiles beside it as well, so that it never cuts a corner.
    fn can_cross(
        &self,
        from: Tile,
        direction: Direction,
        open: impl Fn(TileState) -> bool,
    ) -> bool {
        let open = |eighths| open(self.get(from + direction.turned(eighths)));
        open(0) && (!direction.is_diagonal() || (open(-1) && open(1)))
    }

    /// The tiles that a flier could cross in a straight line along `way`, up to `length` of them.
    pub fn flight(&self, from: Tile, way: Vec2, length: i32) -> impl Iterator<Item = Tile> + '_ {
        let stride = way.scaled(Vec2::UNIT, way.x.abs().max(way.y.abs()));
        let mut last = from;
        (1..=length).map_while(move |steps| {
            let next = Tile::containing(from.centre() + stride.scaled(steps, 1));
            let step = Direction::from_signs(next.x - last.x, next.y - last.y)?;
            self.can_fly(std::mem::replace(&mut last, next), step)
                .then_some(next)
        })
    }

    /// The tiles that a dash crosses, up to `length` of them. It stops short of a cliff.
    pub fn dash_path(&self, from: Tile, way: Vec2, length: i32) -> impl Iterator<Item = Tile> + '_ {
        let mut footing = from;
        self.flight(from, way, length)
            .take_while(move |&tile| self.step_on(&mut footing, tile).can_be_dashed())
    }

    /// The rise from `footing` to `tile`, which becomes the footing. A gap is passed over.
    pub fn step_on(&self, footing: &mut Tile, tile: Tile) -> Rise {
        if self.get(tile).is_gap() {
            return Rise(0);
        }
        let last = std::mem::replace(footing, tile);
        if self.get(last).is_gap() {
            return Rise(0);
        }
        self.rise(last, tile)
    }

    /// Whether each rise on the straight way between two tiles `passes`.
    fn is_each_rise(&self, from: Tile, to: Tile, passes: impl Fn(Rise) -> bool) -> bool {
        let mut footing = from;
        self.is_flat
            || from
                .crossed_to(to)
                .all(|tile| passes(self.step_on(&mut footing, tile)))
    }

    /// Whether a ledge lies between two tiles, up or down. No blade reaches across one.
    pub fn has_ledge_between(&self, from: Tile, to: Tile) -> bool {
        !self.is_each_rise(from, to, Rise::is_gentle)
    }

    /// Whether the straight way to a tile leads up a cliff.
    pub fn has_cliff_between(&self, from: Tile, to: Tile) -> bool {
        !self.is_each_rise(from, to, Rise::can_be_dashed)
    }

    /// Whether a gap parts two terraces. A flat map has none.
    pub fn has_rift_between(&self, from: Tile, to: Tile) -> bool {
        !self.is_flat && from.crossed_to(to).any(|tile| self.get(tile).is_gap())
    }

    /// Whether the straight way to a tile leads up a ledge.
    pub fn has_climb_between(&self, from: Tile, to: Tile) -> bool {
        !self.is_each_rise(from, to, Rise::can_be_walked)
    }

    /// How far a ray gets before it meets a tile that is `blocking`, in whole tiles up to `length`.
    /// The tiles are asked about in order, some more than once.
    pub fn ray(
        &self,
        from: Tile,
        aim: Vec2,
        length: i32,
        mut blocking: impl FnMut(Tile) -> bool,
    ) -> i32 {
        const SAMPLES_PER_TILE: i32 = 4;
        let stride = aim.with_length(Vec2::UNIT);
        let tile_at =
            |sample| Tile::containing(from.centre() + stride.scaled(sample, SAMPLES_PER_TILE));
        let blocked = (1..=length * SAMPLES_PER_TILE).find(|&sample| blocking(tile_at(sample)));
        blocked.map_or(length, |sample| sample / SAMPLES_PER_TILE)
    }

    /// How far a missile flies before it meets a wall or cover, in whole tiles up to `length`.
    pub fn length_of_flight(&self, from: Tile, aim: Vec2, length: i32) -> i32 {
        let mut sightline = Sightline::from(from, self);
        self.ray(from, aim, length, |tile| {
            self.get(tile).is_solid() || sightline.meets_cover(tile, self)
        })
    }

    /// Whether a ledge would end the lane of a missile before the middle of `to`.
    pub fn is_under_cover(&self, from: Tile, to: Tile) -> bool {
        if !self.has_climb_between(from, to) {
            return false;
        }
        let way = to.centre() - from.centre();
        let length = (way.length() + Vec2::UNIT - 1) / Vec2::UNIT;
        self.length_of_flight(from, way, length) < length
    }

    /// Whether nothing solid lies between two tiles, and no ledge hides `to`. The test is exact, so
    /// that a missile which is aimed along the line clips no corner.
    pub fn has_line_of_sight(&self, from: Tile, to: Tile) -> bool {
        let mut sightline = Sightline::from(from, self);
        from.crossed_to(to).all(|tile| {
            !self.get(tile).is_solid() && (self.is_flat || !sightline.meets_cover(tile, self))
        })
    }

    /// Whether nothing solid lies between two tiles. That is all that a body which towers over ledges needs.
    pub fn has_open_line(&self, from: Tile, to: Tile) -> bool {
        from.crossed_to(to).all(|tile| !self.get(tile).is_solid())
    }

    /// Whether nothing solid lies before `to`, which may be solid itself.
    pub fn can_see_onto(&self, from: Tile, to: Tile) -> bool {
        from.crossed_to(to)
            .all(|tile| tile == to || !self.get(tile).is_solid())
    }

    /// Whether a blade that is long enough could strike from one tile to another.
    pub fn is_within_reach(&self, from: Tile, to: Tile) -> bool {
        self.has_line_of_sight(from, to) && !self.has_ledge_between(from, to)
    }

    /// The nearest safe floor that `accept`s, or failing that `near` itself.
    pub fn safe_tile_near(&self, near: Tile, accept: impl Fn(Tile) -> bool) -> Tile {
        let reach = self.size().into_iter().max().unwrap_or(0);
        near.spiral(reach)
            .find(|&tile| self.get(tile).is_safe() && accept(tile))
            .unwrap_or(near)
    }

    /// Every tile that can be come to by walking and dashing.
    pub fn reachable_from(&self, start: Tile) -> TileGrid<bool> {
        let mut reached = TileGrid::covering(self);
        let mut open = vec![start];
        reached.set(start, true);
        while let Some(from) = open.pop() {
            for &direction in Direction::ALL {
                for tile in self.dash_path(from, direction.vector(), DASH_TILES) {
                    if self.is_walkable(tile) && !reached.get(tile) {
                        reached.set(tile, true);
                        open.push(tile);
                    }
                }
            }
        }
        reached
    }

    /// Whether the floor around `tile` stays joined without it, which means that the whole room
    /// does.
    pub fn stays_joined_without(&self, tile: Tile) -> bool {
        // Only stairs and level floor join two tiles both ways.
        let joins = |from: Tile, to: Tile| self.is_walkable(to) && self.rise(from, to).is_gentle();
        let open = |side: Direction| joins(tile, tile + side);
        let sides = Direction::CARDINAL.into_iter().filter(|&side| open(side));
        // Each stretch of open neighbours ends at one side that is not joined to the next.
        let is_joined_to_next = |side: Direction| {
            let [corner, next] = [1, 2].map(|eighths| tile + side.turned(eighths));
            open(side.turned(2)) && joins(tile + side, corner) && joins(corner, next)
        };
        let stretches = sides.filter(|&side| !is_joined_to_next(side)).count();
        stretches <= 1
    }
}

//! The terrain, and the questions that the rules ask of it.

use std::hash::{Hash, Hasher};

use super::ground::Ground;
use super::tile::{Direction, Rect, Tile};
use crate::engine::Vec2;
use crate::game::parse::Named;

pub const DASH_TILES: i32 = 3;

/// One value for each tile. Outside its bounds it reads as the default and ignores writes.
#[derive(Clone, Debug, Default)]
pub struct TileGrid<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T: Copy + Default> TileGrid<T> {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            values: vec![T::default(); (width * height) as usize],
        }
    }

    pub fn covering(map: &Map) -> Self {
        Self::new(map.width, map.height)
    }

    /// Starts afresh if `map` is of another size, and otherwise keeps its values and its memory.
    pub fn keep_covering(&mut self, map: &Map) {
        if self.bounds() != map.bounds() {
            *self = Self::covering(map);
        }
    }

    /// Starts afresh at this size, in the memory that it has.
    pub fn renew(&mut self, width: i32, height: i32) {
        self.width = width;
        self.height = height;
        self.values.clear();
        self.values.resize((width * height) as usize, T::default());
    }

    pub fn size(&self) -> [i32; 2] {
        [self.width, self.height]
    }

    /// Row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Becomes a copy of `other`, in the memory that it has.
    pub fn copy_from(&mut self, other: &Self) {
        self.width = other.width;
        self.height = other.height;
        self.values.clone_from(&other.values);
    }

    /// Every value goes back to the default. `used` has each tile that may hold another.
    pub fn clear(&mut self, used: &[Tile]) {
        // Writing in order is this many times as quick as writing here and there.
        const IN_ORDER: usize = 16;
        if IN_ORDER * used.len() > self.values.len() {
            self.values.fill(T::default());
        } else {
            used.iter().for_each(|&tile| self.set(tile, T::default()));
        }
    }

    pub fn get(&self, tile: Tile) -> T {
        self.index(tile)
            .map_or_else(T::default, |index| self.values[index])
    }

    pub fn set(&mut self, tile: Tile, value: T) {
        self.update(tile, |old| *old = value);
    }

    pub fn update(&mut self, tile: Tile, change: impl FnOnce(&mut T)) {
        if let Some(index) = self.index(tile) {
            change(&mut self.values[index]);
        }
    }

    pub fn bounds(&self) -> Rect {
        Rect {
            min: Tile::new(0, 0),
            max: Tile::new(self.width - 1, self.height - 1),
        }
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        let inside = (tile.x as u32) < self.width as u32 && (tile.y as u32) < self.height as u32;
        inside.then(|| (tile.y * self.width + tile.x) as usize)
    }
}

/// A replay compares its maps in every tick. With no early exit, the compiler compares many tiles at a time.
impl<T: PartialEq> PartialEq for TileGrid<T> {
    fn eq(&self, other: &Self) -> bool {
        let pairs = self.values.iter().zip(&other.values);
        self.width == other.width
            && self.height == other.height
            && pairs.fold(true, |is_equal, (one, other)| is_equal & (one == other))
    }
}

impl<T: Hash> Hash for TileGrid<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.width.hash(state);
        for value in &self.values {
            value.hash(state);
        }
    }
}

pub type Map = TileGrid<Ground>;

impl Map {
    pub const LARGEST_SIDE: usize = 256;

    pub fn is_walkable(&self, tile: Tile) -> bool {
        self.get(tile).is_walkable()
    }

    pub fn can_walk(&self, from: Tile, direction: Direction) -> bool {
        self.can_cross(from, direction, Ground::is_walkable)
    }

    pub fn can_fly(&self, from: Tile, direction: Direction) -> bool {
        self.bounds().contains(from + direction)
            && self.can_cross(from, direction, |ground| !ground.is_solid())
    }

    /// A diagonal needs both tiles beside it as well, so that it never cuts a corner.
    fn can_cross(&self, from: Tile, direction: Direction, open: impl Fn(Ground) -> bool) -> bool {
        let open = |eighths| open(self.get(from + direction.turned(eighths)));
        open(0) && (!direction.is_diagonal() || (open(-1) && open(1)))
    }

    /// The tiles that a flier could cross in a straight line, up to `length` of them.
    pub fn flight(
        &self,
        from: Tile,
        direction: Direction,
        length: i32,
    ) -> impl Iterator<Item = Tile> + '_ {
        let next = move |&tile: &Tile| self.can_fly(tile, direction).then(|| tile + direction);
        std::iter::successors(Some(from), next)
            .skip(1)
            .take(length as usize)
    }

    /// How far a ray gets before it meets ground that is `blocking`, in whole tiles up to `length`.
    pub fn ray(
        &self,
        from: Tile,
        aim: Vec2,
        length: i32,
        blocking: impl Fn(Ground) -> bool,
    ) -> i32 {
        const SAMPLES_PER_TILE: i32 = 4;
        let stride = aim.with_length(Vec2::UNIT);
        let tile_at =
            |sample| Tile::containing(from.centre() + stride.scaled(sample, SAMPLES_PER_TILE));
        let blocked =
            (1..=length * SAMPLES_PER_TILE).find(|&sample| blocking(self.get(tile_at(sample))));
        blocked.map_or(length, |sample| sample / SAMPLES_PER_TILE)
    }

    /// Exact, so that a missile which is aimed along it clips no corner.
    pub fn has_line_of_sight(&self, from: Tile, to: Tile) -> bool {
        from.crossed_to(to).all(|tile| !self.get(tile).is_solid())
    }

    /// The nearest safe floor that `accept`s, or failing that `near` itself.
    pub fn safe_tile_near(&self, near: Tile, accept: impl Fn(Tile) -> bool) -> Tile {
        let reach = self.width.max(self.height);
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
                for tile in self.flight(from, direction, DASH_TILES) {
                    if self.is_walkable(tile) && !reached.get(tile) {
                        reached.set(tile, true);
                        open.push(tile);
                    }
                }
            }
        }
        reached
    }

    /// Whether the floor around `tile` stays joined without it, which means that the whole room does.
    pub fn stays_joined_without(&self, tile: Tile) -> bool {
        let open = |direction: Direction| self.is_walkable(tile + direction);
        let sides = Direction::CARDINAL.into_iter().filter(|&side| open(side));
        sides
            .filter(|side| !(open(side.turned(1)) && open(side.turned(2))))
            .count()
            <= 1
    }
}

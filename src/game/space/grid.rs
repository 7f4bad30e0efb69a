//! A value for each tile of a rectangle.

use std::hash::{Hash, Hasher};

use super::map::Map;
use super::tile::{Rect, Tile};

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

    /// A grid as large as `map`.
    pub fn covering(map: &Map) -> Self {
        let [width, height] = map.size();
        Self::new(width, height)
    }

    /// A grid as large as `other`.
    pub fn like<U>(other: &TileGrid<U>) -> Self {
        Self::new(other.width, other.height)
    }

    /// Starts afresh if the grid is of another size, and otherwise keeps its values and its memory.
    pub fn keep_size(&mut self, [width, height]: [i32; 2]) {
        if self.size() != [width, height] {
            *self = Self::new(width, height);
        }
    }

    /// Resets the grid to default values at this size, and reuses its memory.
    pub fn renew(&mut self, width: i32, height: i32) {
        self.width = width;
        self.height = height;
        self.values.clear();
        self.values.resize((width * height) as usize, T::default());
    }

    pub fn size(&self) -> [i32; 2] {
        [self.width, self.height]
    }

    /// Every tile's value, row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Makes the grid a copy of `other`, and reuses its memory.
    pub fn copy_from(&mut self, other: &Self) {
        self.width = other.width;
        self.height = other.height;
        self.values.clone_from(&other.values);
    }

    /// Resets every value to the default. `used` lists each tile that may hold another value.
    pub fn clear(&mut self, used: &[Tile]) {
        // Writing in order is this many times as quick as writing here and there.
        const IN_ORDER: usize = 16;
        if IN_ORDER * used.len() > self.values.len() {
            self.values.fill(T::default());
        } else {
            for &tile in used {
                self.set(tile, T::default());
            }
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

/// A replay compares its maps in every tick. With no early exit, the compiler compares many tiles
/// at a time.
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

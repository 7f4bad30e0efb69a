//! The surfaces that lie on a floor's tiles. Only those that still have something to do are listed.

use std::hash::{Hash, Hasher};

use super::{Map, Tile, TileGrid};
use crate::engine::Percent;

/// One tile's surface, as it lies there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub struct Coat {
    /// The place of the surface's row in the content. The first is none.
    pub surface: u8,
    /// The share of its speed that a walker loses here, in place of the ground's.
    pub drag: Option<Percent>,
    /// What each pulse deals to the party. With `None` the coat is no danger to it.
    pub harm: Option<i32>,
    /// How many beats the coat has lain here.
    pub age: u16,
    /// The age at which the coat becomes something else, if it ever does.
    pub life: Option<u16>,
    /// How many more tiles the surface can go from here.
    pub reach: u16,
    /// How many steps of spreading and ageing lie between the coat and whatever began it.
    pub links: u16,
    /// Whether the surface has gone to every neighbour that it could.
    pub has_spread: bool,
    /// Whether the ground is used up when the coat ends.
    pub consumes: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Coats {
    /// Each tile's surface, apart from the rest of its coat, as this is read far more often.
    surfaces: TileGrid<u8>,
    coats: TileGrid<Coat>,
    active: Vec<Tile>,
    is_active: TileGrid<bool>,
    has_had_any: bool,
    has_had_drag: bool,
    changes: u32,
}

/// A coat that is not active is no more than its surface. Only the view counts the changes.
impl Hash for Coats {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.surfaces.hash(state);
        for &tile in &self.active {
            (tile, self.get(tile)).hash(state);
        }
    }
}

impl Coats {
    pub fn covering(map: &Map) -> Self {
        Self {
            surfaces: TileGrid::covering(map),
            coats: TileGrid::covering(map),
            is_active: TileGrid::covering(map),
            ..Self::default()
        }
    }

    pub fn surfaces(&self) -> &TileGrid<u8> {
        &self.surfaces
    }

    pub fn get(&self, tile: Tile) -> Coat {
        self.coats.get(tile)
    }

    /// Whether a surface lies on a tile. Every missile asks, so a floor that has had none is not looked at.
    pub fn covers(&self, tile: Tile) -> bool {
        self.has_had_any && self.surfaces.get(tile) != 0
    }

    /// Lays a coat, which is active until [`Self::keep_active`] says otherwise.
    pub fn set(&mut self, tile: Tile, coat: Coat) {
        if self.surfaces.get(tile) != coat.surface {
            self.surfaces.set(tile, coat.surface);
            self.changes = self.changes.wrapping_add(1);
        }
        self.coats.set(tile, coat);
        self.has_had_any = true;
        self.has_had_drag |= coat.drag.is_some();
        if !self.is_active.get(tile) {
            self.is_active.set(tile, true);
            self.active.push(tile);
        }
    }

    /// The tiles whose coats may yet age, spread or hurt, oldest first.
    pub fn active(&self) -> &[Tile] {
        &self.active
    }

    /// Lets all the coats rest but those that are still `busy`.
    pub fn keep_active(&mut self, is_busy: impl Fn(Coat) -> bool) {
        self.active.retain(|&tile| {
            let stays = is_busy(self.coats.get(tile));
            self.is_active.set(tile, stays);
            stays
        });
    }

    /// The tiles on which a hero would be hurt.
    pub fn harmful(&self) -> impl Iterator<Item = Tile> {
        let tiles = self.active.iter().copied();
        tiles.filter(|&tile| self.get(tile).harm.is_some())
    }

    /// The share of its speed that a walker loses on a tile.
    pub fn drag(&self, tile: Tile, map: &Map) -> Percent {
        let own = if self.has_had_drag {
            self.get(tile).drag
        } else {
            None
        };
        own.unwrap_or(map.get(tile).properties.drag)
    }

    pub fn has_had_drag(&self) -> bool {
        self.has_had_drag
    }

    /// How often a tile's surface has changed. While this count stays the same, so do the surfaces.
    pub fn changes(&self) -> u32 {
        self.changes
    }
}

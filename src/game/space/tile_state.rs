//! What one tile is: its layers, and what they mean to the rules.

use std::num::NonZeroU8;

use crate::engine::Percent;
use crate::game::parse::named;

named! {
    /// What can get across a tile.
    #[derive(Default)]
    pub enum Passage as "passage" {
        /// Anything can walk on the tile.
        Open = "open",
        /// The tile can be dashed or flown over, and fallen into.
        #[default]
        Gap = "gap",
        /// The tile stops walkers, fliers and missiles alike.
        Solid = "solid",
        /// The tile is solid, and a bridge can be cut through it.
        Wall = "wall",
    }
}

impl Passage {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Solid | Self::Wall)
    }
}

/// All that the rules ask of a tile. Packs set these in the rows of `terrain/`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Properties {
    pub passage: Passage,
    /// The share of its speed that a walker loses here.
    pub drag: Percent,
    /// Whether a huge monster strides through with no drag.
    pub is_shallow: bool,
    /// The place of the surface that the tile is made of, such as paper or water. The first is none.
    pub surface: u8,
    pub is_breakable: bool,
    /// Whether any hit breaks the tile, with no need of a mark.
    pub is_frail: bool,
    /// Whether a trap can be set here. Nothing is ever put down on such a tile.
    pub is_dangerous: bool,
    /// Whether rules leave the tile as it is, so that the way on stays open.
    pub is_bridge: bool,
}

/// A tile in layers: terrain, and perhaps furniture on it. Each is the place of a row in the
/// content. The default is the void, which also lies all round a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TileState {
    pub terrain: u8,
    /// The first row is the void, which is never furniture.
    pub furniture: Option<NonZeroU8>,
    /// The properties of both layers together, so that no question about a tile needs the content.
    pub properties: Properties,
}

impl TileState {
    /// The place of the row that the tile is drawn and saved as.
    pub fn top_row(self) -> usize {
        self.furniture.map_or(self.terrain, NonZeroU8::get).into()
    }

    pub fn is_void(self) -> bool {
        self.top_row() == 0
    }

    pub fn is_walkable(self) -> bool {
        self.properties.passage == Passage::Open
    }

    pub fn is_gap(self) -> bool {
        self.properties.passage == Passage::Gap
    }

    pub fn is_solid(self) -> bool {
        self.properties.passage.is_solid()
    }

    pub fn is_bridge(self) -> bool {
        self.properties.is_bridge
    }

    pub fn gives_way_to_bridge(self) -> bool {
        self.is_void() || self.properties.passage == Passage::Wall
    }

    pub fn is_trap(self) -> bool {
        self.is_walkable() && self.properties.is_dangerous
    }

    /// Whether the tile can be walked on, and is never a trap.
    pub fn is_safe(self) -> bool {
        self.is_walkable() && !self.properties.is_dangerous
    }

    pub fn is_slow(self) -> bool {
        self.properties.drag > Percent::ZERO
    }

    /// The share of its speed that a walker keeps on the bare tile.
    pub fn speed(self) -> Percent {
        Percent::WHOLE - self.properties.drag
    }
}

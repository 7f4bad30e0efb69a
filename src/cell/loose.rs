//! Glyphs that are not bound to the grid: each has its own place, size and turn.

use super::colour::Rgb;
use super::transform::{Pixel, Point, Transform};

/// A typeface, and what one unit of a glyph's [`Transform`] is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Face {
    /// The grid's type. A unit is the height of a cell, so that glyphs in a row share a baseline.
    Text,
    /// The grid's type. A unit is the height of the glyph's ink, or two thirds of its width if that is more.
    Mono,
    /// The book's type, measured likewise.
    Serif,
}

/// A line round a glyph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub colour: Rgb,
    /// In pixels.
    pub width: f32,
}

/// What makes a glyph look solid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Relief {
    /// How much of its side shows, from 0 to 1.
    pub depth: f32,
    /// Added to the rims that face `from`. The other rims are darkened.
    pub light: Rgb,
    pub from: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub ink: Rgb,
    /// What the ink turns into towards the glyph's foot.
    pub foot: Option<Rgb>,
    pub opacity: f32,
    /// How much light it spills on the world grid.
    pub glow: u8,
    /// In pixels: how far its strokes are swollen, or with a minus thinned.
    pub weight: f32,
    pub edge: Option<Edge>,
    pub relief: Relief,
}

impl Paint {
    pub const OUTLINE: Rgb = Rgb::hex(0x07050d);

    pub fn plain(ink: Rgb) -> Self {
        Self {
            ink,
            foot: None,
            opacity: 1.0,
            glow: 0,
            weight: 0.0,
            edge: None,
            relief: Relief::default(),
        }
    }

    /// With a dark edge, which lifts it off any ground.
    pub fn rimmed(ink: Rgb) -> Self {
        Self::plain(ink).edged(Self::OUTLINE, 1.3)
    }

    /// Like a book's initial: solid, and lit from the upper left.
    pub fn raised(ink: Rgb) -> Self {
        let relief = Relief {
            depth: 1.0,
            light: Rgb::WHITE.scaled(0.4),
            from: [-0.6, -0.8],
        };
        Self {
            foot: Some(ink.purer().mixed(ink, 0.3).scaled(0.85)),
            relief,
            ..Self::rimmed(ink)
        }
    }

    pub fn edged(self, colour: Rgb, width: f32) -> Self {
        Self {
            edge: Some(Edge { colour, width }),
            ..self
        }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self {
            opacity: self.opacity * opacity,
            ..self
        }
    }

    /// Every colour but the edge's is put through `change`.
    pub fn recoloured(self, change: impl Fn(Rgb) -> Rgb) -> Self {
        Self {
            ink: change(self.ink),
            foot: self.foot.map(change),
            ..self
        }
    }
}

/// One of the parts that a glyph breaks into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub column: u8,
    pub row: u8,
}

impl Piece {
    pub const COLUMNS: u8 = 2;
    pub const ROWS: u8 = 3;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::ROWS).flat_map(|row| (0..Self::COLUMNS).map(move |column| Self { column, row }))
    }

    /// From the middle of a glyph that is about square.
    pub fn middle(self) -> Point {
        [(self.column, Self::COLUMNS), (self.row, Self::ROWS)]
            .map(|(index, count)| (f32::from(index) + 0.5) / f32::from(count) - 0.5)
    }
}

/// Later ones cover earlier ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LooseCell {
    pub glyph: char,
    pub face: Face,
    /// Its origin is the glyph's middle.
    pub place: Transform,
    pub paint: Paint,
    /// With none, it is whole.
    pub piece: Option<Piece>,
    /// Where it goes in the frame as text, and as what. An eye or a shadow would only be noise there.
    pub printed: Option<(Pixel, char)>,
}

impl LooseCell {
    /// In [`Face::Mono`], this is a square of one unit.
    pub const BLOCK: char = '█';
    /// In [`Face::Mono`], this is a line one unit long.
    pub const RULE: char = '─';

    pub fn new(glyph: char, face: Face, place: Transform, paint: Paint) -> Self {
        Self {
            glyph,
            face,
            place,
            paint,
            piece: None,
            printed: Some((place.pixel(), glyph)),
        }
    }

    pub fn unprinted(self) -> Self {
        Self {
            printed: None,
            ..self
        }
    }
}

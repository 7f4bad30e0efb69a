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
    /// The book's type. A unit is measured as in [`Face::Mono`].
    Serif,
}

/// A line round a glyph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub colour: Rgb,
    /// The line's width, in pixels.
    pub width: f32,
}

/// How a glyph takes the light of the room that it stands in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Exposure {
    /// The place on the floor whose light the glyph takes.
    pub at: Pixel,
    /// The share of the glyph's colour that depends on that light.
    pub share: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub ink: Rgb,
    /// What the ink turns into towards the glyph's foot.
    pub foot: Option<Rgb>,
    pub opacity: f32,
    /// How many pixels the glyph's strokes are swollen by. A negative weight thins them.
    pub weight: f32,
    pub edge: Option<Edge>,
    /// How much of the glyph's stepped side shows, from 0 to 1.
    pub depth: f32,
    pub exposure: Exposure,
    /// The small letter that the glyph's face is filled with, at the size of the grid's.
    pub filling: Option<char>,
}

impl Paint {
    pub const OUTLINE: Rgb = Rgb::hex(0x07050d);

    pub fn plain(ink: Rgb) -> Self {
        Self {
            ink,
            foot: None,
            opacity: 1.0,

            weight: 0.0,
            edge: None,
            depth: 0.0,
            exposure: Exposure::default(),
            filling: None,
        }
    }

    /// Paint with a dark edge, which lifts a glyph off any ground.
    pub fn rimmed(ink: Rgb) -> Self {
        Self::plain(ink).edged(Self::OUTLINE, 1.3)
    }

    /// Paint like that of a book's initial: solid, and darker at the foot.
    pub fn raised(ink: Rgb) -> Self {
        Self {
            foot: Some(ink.purer().mixed(ink, 0.3).scaled(0.85)),
            depth: 0.6,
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

    /// The same paint with its ink and its foot put through `change`. The edge keeps its colour.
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

    /// The offset of the piece's middle from that of the glyph, if the glyph is about square.
    pub fn middle(self) -> Point {
        [(self.column, Self::COLUMNS), (self.row, Self::ROWS)]
            .map(|(index, count)| (f32::from(index) + 0.5) / f32::from(count) - 0.5)
    }
}

/// A glyph with a place of its own. In a frame, later loose cells cover earlier ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LooseCell {
    pub glyph: char,
    pub face: Face,
    /// The glyph's place, size and turn. The origin is the glyph's middle.
    pub place: Transform,
    pub paint: Paint,
    /// The one piece of the glyph that is drawn, or `None` for all of it.
    pub piece: Option<Piece>,
    /// Where the cell goes when the frame is written as text, and as which character. `None` leaves
    /// it out: an eye or a shadow would only be noise there.
    pub printed: Option<(Pixel, char)>,
    /// The columns and rows by which the printed character is moved from there, as a limb is from its body.
    pub printed_aside: [i8; 2],
}

impl LooseCell {
    /// The glyph that is a square of one unit in [`Face::Mono`].
    pub const BLOCK: char = '█';
    /// The glyph that is a line one unit long in [`Face::Mono`].
    pub const RULE: char = '─';

    pub fn new(glyph: char, face: Face, place: Transform, paint: Paint) -> Self {
        Self {
            glyph,
            face,
            place,
            paint,
            piece: None,
            printed_aside: [0, 0],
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

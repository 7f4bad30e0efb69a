//! What a cell of the world shows, as far as light is concerned.

use super::slope::Slope;

/// The columns across half of a tile. The world is built of cubes this many to a tile's side, and to a level.
pub const GRAIN: i32 = 6;

/// The way that a surface is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Facing {
    /// The cell shows only distance, which no lamp reaches.
    #[default]
    Away,
    Up,
    /// The side that is turned to the lower left of the screen.
    South,
    /// The side that is turned to the lower right of the screen.
    East,
}

/// What a cell's glyph is for, which decides how light and plain text treat it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Script {
    /// The glyph is always set as it is.
    #[default]
    Plain,
    /// The floor's text. Light changes its weight, and plain text leaves it out.
    Prose,
    /// The grain of a wall. Light changes its weight, and plain text has one sign for all of it.
    Hatching,
    /// The glyph is always set as it is, and plain text leaves it out.
    Ornament,
    /// Water, which mirrors what stands behind it.
    Ripple,
    /// A warning, for which plain text has one sign.
    Warning,
}

impl Script {
    pub fn follows_light(self) -> bool {
        matches!(self, Self::Prose | Self::Hatching)
    }
}

/// The glyphs that stand for `glyph` in the dark, in dim light, in full light, and next to a flame.
pub fn weights_of(glyph: char) -> [char; 4] {
    match glyph {
        'a'..='z' => ['.', glyph, glyph, glyph.to_ascii_uppercase()],
        'A'..='Z' => ['.', glyph.to_ascii_lowercase(), glyph, glyph],
        '|' => ['\'', '¦', '|', '║'],
        '#' => ['.', '+', '#', '▓'],
        '=' => ['.', '-', '=', '≡'],
        ':' => [' ', '.', ':', ';'],
        '%' => ['.', ':', '%', '@'],
        _ => [glyph; 4],
    }
}

/// The side of a cut that has a pale line along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rim {
    Neither,
    Upper,
    Lower,
    /// A firm white line, which shows in any light and in greyscale.
    BoldUpper,
    BoldLower,
}

/// The edge of a block, where it crosses a cell. The cell's paper is the surface that has more of
/// the cell, and its ink is the other. Its glyph is set in a lighter shade of the paper, if it fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub slope: Slope,
    pub rim: Rim,
}

impl Cut {
    pub const COUNT: usize = 5 * Slope::COUNT;

    pub fn index(self) -> usize {
        self.rim as usize * Slope::COUNT + self.slope.index()
    }

    pub fn has_paper_above(self) -> bool {
        self.slope.depth_at(0.5) > 0.5
    }

    /// Whether the edge passes above or below a small letter.
    pub fn leaves_room(self) -> bool {
        matches!(self.slope.step, 0 | 3)
    }
}

/// The surface that a cell shows. With the cell's column and row, its height gives its place in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surface {
    /// The height, in halves of a cube.
    pub height: i16,
    pub facing: Facing,
    pub script: Script,
    pub cut: Option<Cut>,
}

impl Surface {
    pub const NONE: Self = Self {
        height: 0,
        facing: Facing::Away,
        script: Script::Plain,
        cut: None,
    };

    /// The height, in levels.
    pub fn level(self) -> f32 {
        f32::from(self.height) / (2 * GRAIN) as f32
    }
}

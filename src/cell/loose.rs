//! What is placed to the pixel, over the world grid.

use super::colour::Rgb;

/// From the top left of the picture.
pub type Pixel = [i32; 2];

/// What surrounds the strokes of a loose glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halo {
    None,
    /// A rim of this colour, which lifts the glyph off the ground.
    Rim(Rgb),
    /// The glyph's own colour, added as light.
    Shine,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TypeSize {
    /// That of the world grid.
    Full,
    #[default]
    Small,
}

/// Later ones cover earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LooseCell {
    pub corner: Pixel,
    pub glyph: char,
    pub size: TypeSize,
    pub ink: Rgb,
    pub opacity: u8,
    pub glow: u8,
    pub halo: Halo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AuraKind {
    /// Brightest in the middle.
    Glow(Rgb),
    /// Brightest near the edge.
    Ring(Rgb),
    /// A ring that thins to nothing, `spread` radians to each side of `bearing`, which is clockwise from the right.
    Crescent {
        colour: Rgb,
        bearing: f32,
        spread: f32,
    },
    Shadow,
}

impl AuraKind {
    pub fn purer(mut self) -> Self {
        if let Self::Glow(colour) | Self::Ring(colour) | Self::Crescent { colour, .. } = &mut self {
            *colour = colour.purer();
        }
        self
    }
}

/// A soft ellipse of light or shade, under every loose cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aura {
    pub centre: Pixel,
    pub radii: Pixel,
    pub kind: AuraKind,
    /// From 0 to 1.
    pub strength: f32,
}

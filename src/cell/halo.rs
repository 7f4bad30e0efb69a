//! Soft light and shade, on the world grid.

use super::colour::Rgb;
use super::transform::Pixel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AuraKind {
    /// Light that is brightest in the middle.
    Glow(Rgb),
    /// Light that is brightest near the edge.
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
    /// The same aura as a wash of colour, since light does not show on a bright page.
    pub fn on_paper(mut self) -> Self {
        match &mut self {
            Self::Glow(colour) => *colour = colour.purer(),
            Self::Ring(colour) | Self::Crescent { colour, .. } => {
                *colour = colour.purer().purer().scaled(0.4)
            }
            Self::Shadow => {}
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
    /// How strongly the aura shows, from 0 to 1.
    pub strength: f32,
}

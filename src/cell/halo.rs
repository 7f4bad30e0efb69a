//! Soft light and shade, on the world grid.

use super::colour::Rgb;
use super::transform::Pixel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HaloKind {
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

impl HaloKind {
    /// The same halo as a wash of colour, since light does not show on a bright page.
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
pub struct Halo {
    pub centre: Pixel,
    pub radii: Pixel,
    pub kind: HaloKind,
    /// How strongly the halo shows, from 0 to 1.
    pub strength: f32,
}

//! Floating text, which is bound to no grid.

use super::colour::Rgb;
use super::loose::Face;
use super::transform::Pixel;

/// Which side of the UI grid something is drawn on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    UnderUi,
    OverUi,
}

/// Which part of a label is at its `centre`, across.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Middle,
    Right,
}

/// Floating text at any size, outlined in black.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub centre: Pixel,
    /// The size of the font, in pixels.
    pub size: i32,
    pub ink: Rgb,
    pub opacity: u8,
    pub layer: Layer,
    pub face: Face,
    pub align: Align,
}

impl Label {
    /// A label that is centred, opaque, over the UI, and in the grid's type.
    pub fn new(centre: Pixel, size: i32, ink: Rgb) -> Self {
        Self {
            centre,
            size,
            ink,
            opacity: u8::MAX,
            layer: Layer::OverUi,
            face: Face::Text,
            align: Align::Middle,
        }
    }

    /// The offset from `centre` to the label's left end, if its text is this wide.
    pub fn start(&self, width: f32) -> f32 {
        match self.align {
            Align::Left => 0.0,
            Align::Middle => -width / 2.0,
            Align::Right => -width,
        }
    }
}

//! The solid shape behind a figure's glyphs.

use std::ops::Range;
use std::sync::Arc;

use super::colour::Rgb;
use super::loose::{Pixel, TypeSize};

/// The glyphs of one drawing. The renderer shrinks a skin onto them, and that is the body's shape.
#[derive(Debug, PartialEq, Eq)]
pub struct Outline {
    /// Each with its column and row, in reading order.
    pub glyphs: Vec<([i32; 2], char)>,
    /// The least column and row.
    pub first: [i32; 2],
    /// In cells.
    pub size: [i32; 2],
}

impl Outline {
    pub fn of(glyphs: Vec<([i32; 2], char)>) -> Self {
        let along = |axis: usize| glyphs.iter().map(move |(place, _)| place[axis]);
        let first = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        let size = [0, 1].map(|axis| along(axis).max().unwrap_or(0) + 1 - first[axis]);
        Self { glyphs, first, size }
    }
}

/// The colours of a body, from the inside out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coat {
    pub fill: Rgb,
    pub rim: Rgb,
    /// A second line, with shade around it, which singles one figure out.
    pub highlight: Option<Rgb>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    pub outline: Arc<Outline>,
    /// Of the outline's cell in column 0 and row 0.
    pub corner: Pixel,
    pub size: TypeSize,
    pub coat: Coat,
    pub opacity: u8,
    /// Which of the frame's loose cells are its glyphs. It is drawn just before them.
    pub strokes: Range<usize>,
}

//! Whether two pictures are the same, as far as two right GPUs can agree.

use super::{colour_at, distance, pixels};
use crate::cell::Pixel;
use crate::gpu::Picture;

/// Rasterisers round their blending and a shadow's edge differently, by less than this in any channel.
const ROUNDING: u8 = 12;
/// They also filter a texture more or less finely, which moves a sharp edge, and so is a large step of colour. A pixel
/// may be off by as much as if its edge had moved by this share of a pixel.
#[derive(Clone, Copy)]
pub struct EdgeShift(f32);

pub const IN_A_SHOT: EdgeShift = EdgeShift(0.25);
/// A boss's letters are magnified, and the error with them.
pub const IN_A_SHEET: EdgeShift = EdgeShift(0.5);
/// Where a thin shape only just covers the middle of a pixel, one draws it and another does not.
const PIXELS_PER_STRAY: usize = 100_000;

/// If the two are not alike, `actual` dimmed, with each pixel that differs in magenta.
pub fn difference(expected: &Picture, actual: &Picture, shift: EdgeShift) -> Option<Picture> {
    const MAGENTA: [u8; 4] = [255, 0, 255, 255];
    let marked = pixels(expected)
        .zip(pixels(actual))
        .map(|((pixel, wanted), (_, found))| {
            let [red, green, blue] = found.scaled(0.3).0;
            let error = distance(wanted, found).saturating_sub(ROUNDING);
            let is_wrong =
                error > 0 && f32::from(error) > shift.0 * f32::from(contrast_at(expected, pixel));
            if is_wrong {
                MAGENTA
            } else {
                [red, green, blue, 255]
            }
        });
    let marked: Vec<_> = marked.collect();
    let strays = marked.iter().filter(|&&pixel| pixel == MAGENTA).count();
    (strays > marked.len() / PIXELS_PER_STRAY).then(|| Picture {
        rgba: marked.into_flattened(),
        ..*actual
    })
}

/// How far the colour of a pixel is from that of its least like neighbour.
fn contrast_at(picture: &Picture, [x, y]: Pixel) -> u8 {
    let span = |middle: i32, length: u32| (middle - 1).max(0)..=(middle + 1).min(length as i32 - 1);
    let around = span(y, picture.height).flat_map(|y| span(x, picture.width).map(move |x| [x, y]));
    around
        .map(|near| distance(colour_at(picture, near), colour_at(picture, [x, y])))
        .max()
        .unwrap_or(0)
}

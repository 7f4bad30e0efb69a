//! How far apart two RGBA pictures of one size are.

use super::pattern::{COLUMNS, ROWS, cell_size};

pub fn greatest_difference(one: &[u8], other: &[u8]) -> u8 {
    assert_eq!(one.len(), other.len());
    one.iter()
        .zip(other)
        .map(|(one, &other)| one.abs_diff(other))
        .max()
        .unwrap_or(0)
}

/// How much the cells' totals of light differ, as a share of all the light in the first picture.
pub fn ink_astray(pictures: &[Vec<u8>; 2], size: [u32; 2]) -> f64 {
    let [one, other] = pictures
        .each_ref()
        .map(|picture| light_by_cell(picture, size));
    let astray: u64 = one
        .iter()
        .zip(other)
        .map(|(one, other)| one.abs_diff(other))
        .sum();
    let all: u64 = one.iter().sum();
    if all == 0 {
        f64::INFINITY
    } else {
        astray as f64 / all as f64
    }
}

/// The totals of red, green and blue in each cell.
fn light_by_cell(picture: &[u8], size: [u32; 2]) -> Vec<u64> {
    let width = size[0] as usize;
    let cell = cell_size(size);
    let mut light = vec![0; 3 * COLUMNS * ROWS];
    for (index, pixel) in picture.chunks(4).enumerate() {
        let column = index % width / cell.width() as usize;
        let row = index / width / cell.height() as usize;
        for (total, &part) in light[3 * (row * COLUMNS + column)..]
            .iter_mut()
            .zip(&pixel[..3])
        {
            *total += u64::from(part);
        }
    }
    light
}

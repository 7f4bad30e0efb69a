//! The window's icon: a golden `@` on a dark ground.

use winit::window::Icon;

#[rustfmt::skip]
const DOTS: [&str; 8] = [
    " ###### ",
    "#      #",
    "#  ### #",
    "# #  # #",
    "# #  # #",
    "#  #### ",
    "#       ",
    " ###### ",
];
/// The blank dots on each side of the picture.
const MARGIN: usize = 2;
const PIXELS_PER_DOT: usize = 4;
const SIDE_IN_PIXELS: usize = (DOTS.len() + 2 * MARGIN) * PIXELS_PER_DOT;

const INK: [u8; 4] = [255, 207, 82, 255];
const PAPER: [u8; 4] = [13, 12, 24, 255];

pub fn icon() -> Option<Icon> {
    let mut rgba = Vec::new();
    for y in 0..SIDE_IN_PIXELS {
        for x in 0..SIDE_IN_PIXELS {
            let is_ink = dot_at(x / PIXELS_PER_DOT, y / PIXELS_PER_DOT) == Some(b'#');
            rgba.extend(if is_ink { INK } else { PAPER });
        }
    }
    Icon::from_rgba(rgba, SIDE_IN_PIXELS as u32, SIDE_IN_PIXELS as u32).ok()
}

/// The picture's character at this dot, or `None` in the margin.
fn dot_at(column: usize, row: usize) -> Option<u8> {
    let line = DOTS.get(row.checked_sub(MARGIN)?)?;
    line.as_bytes().get(column.checked_sub(MARGIN)?).copied()
}

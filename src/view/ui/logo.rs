//! The name of the game, set in type that is coming loose.

use super::canvas::Canvas;
use super::pen::Pane;
use crate::cell::{Aura, AuraKind, Rgb};
use crate::view::noise::NoiseHash;
use crate::view::palette::{FLAME, GOLD};

pub const LOGO_ROWS: i32 = 8;
/// Each `#` is two cells.
const LETTERS: [&str; 5] = [
    " ### #    #   # ###  #  # ####  ##  #    #   ",
    "#    #     # #  #  # #  # #    #  # #    #   ",
    "# ## #      #   ###  #### ###  #### #    #   ",
    "#  # #      #   #    #  # #    #  # #    #   ",
    " ### ####   #   #    #  # #    #  # #### ####",
];

const SIDE: Rgb = Rgb::hex(0x8c4410);

pub fn draw_logo(canvas: &mut Canvas<'_>, pane: Pane, tick: u32) {
    let pane = pane.centred(2 * LETTERS[0].len() as i32, pane.height);
    let (middle, cell) = (canvas.centre_of(pane), canvas.frame.ui_cell);
    let radii = [pane.width * cell.width() * 2 / 3, LOGO_ROWS * cell.height()];
    canvas.frame.auras.push(Aura {
        centre: [middle[0], middle[1] - cell.height()],
        radii,
        kind: AuraKind::Glow(FLAME),
        strength: 0.4,
    });
    let mut pen = canvas.pen(pane);
    // Each sort has a lower side, and the next row's faces are set over it.
    for (y, line) in (1..).zip(LETTERS) {
        (0..pane.width).filter(|&x| is_inked(line, x)).for_each(|x| _ = pen.at(x, y).put(SIDE, '▀'));
    }
    for (y, line) in (0..).zip(LETTERS) {
        for x in (0..pane.width).filter(|&x| is_inked(line, x)) {
            let noise = NoiseHash::at(x, y, 60);
            let gleam = (1.0 - ((x + 2 * y - (tick / 2 % 220) as i32).abs() as f32 / 7.0)).max(0.0);
            let paper = Rgb::hex(0xfff0b8).mixed(FLAME, y as f32 / 4.5).mixed(Rgb::WHITE, 0.6 * gleam);
            let letter = NoiseHash::at(x, y, (tick as i32 + noise.below(400) as i32) / 400).letter();
            pen.at(x, y).chip(paper.mixed(Rgb::hex(0x401800), 0.5), paper, letter);
            // The second half of the word lets go of its letters.
            let fallen = ((tick as usize / 9 + noise.below(40)) % (3 + noise.below(9))) as i32;
            if y == 4 && x > pane.width / 2 + 6 && (2..LOGO_ROWS - y).contains(&fallen) {
                pen.at(x, y + fallen).put(GOLD.mixed(FLAME, 0.4 * fallen as f32), letter);
            }
        }
    }
}

fn is_inked(line: &str, x: i32) -> bool {
    line.as_bytes()[x as usize / 2] == b'#'
}

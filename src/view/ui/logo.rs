//! The name of the game, set in type that is coming loose.

use super::canvas::Canvas;
use super::pen::Pane;
use crate::cell::Rgb;
use crate::view::noise::Grain;
use crate::view::palette::{FLAME, GOLD};

pub const LOGO_ROWS: i32 = 7;
/// Each `#` is two cells.
const LETTERS: [&str; 5] = [
    " ### #    #   # ###  #  # ####  ##  #    #   ",
    "#    #     # #  #  # #  # #    #  # #    #   ",
    "# ## #      #   ###  #### ###  #### #    #   ",
    "#  # #      #   #    #  # #    #  # #    #   ",
    " ### ####   #   #    #  # #    #  # #### ####",
];

pub fn draw_logo(canvas: &mut Canvas<'_>, pane: Pane, tick: u32) {
    let pane = pane.centred(2 * LETTERS[0].len() as i32, pane.height);
    let mut pen = canvas.pen(pane);
    for (y, line) in (0..).zip(LETTERS) {
        for x in (0..pane.width).filter(|&x| line.as_bytes()[x as usize / 2] == b'#') {
            let grain = Grain::at(x, y, 60);
            let gleam = (1.0 - ((x + 2 * y - (tick / 2 % 220) as i32).abs() as f32 / 7.0)).max(0.0);
            let paper = Rgb::hex(0xfff0b8).mixed(FLAME, y as f32 / 4.5).mixed(Rgb::WHITE, 0.6 * gleam);
            let letter = Grain::at(x, y, (tick as i32 + grain.below(400) as i32) / 400).letter();
            pen.at(x, y).chip(paper.mixed(Rgb::hex(0x401800), 0.5), paper, letter);
            // The second half of the word lets go of its letters.
            let fallen = ((tick as usize / 9 + grain.below(40)) % (3 + grain.below(9))) as i32;
            if y == 4 && x > pane.width / 2 + 6 && (1..LOGO_ROWS - y).contains(&fallen) {
                pen.at(x, y + fallen).put(GOLD.mixed(FLAME, 0.4 * fallen as f32), letter);
            }
        }
    }
}

//! The title page: the name of the game, in letters that are coming loose, over its menu.

use super::canvas::Canvas;
use super::menu::{Menu, draw_footer, draw_rows};
use super::pen::Pane;
use crate::cell::{Face, LooseCell, Paint, Rgb};
use crate::game::TICKS_PER_SECOND;
use crate::view::noise::NoiseHash;
use crate::view::palette::{BORDER, GOLD, PANEL, QUIET};

/// In columns. The fight has the rest of the window.
pub const TITLE_WIDTH: i32 = 42;
/// Each letter, with its middle and its height in rows, and how far it has come loose.
const NAME: [(char, [f32; 2], f32, f32); 9] = [
    ('G', [-6.3, -1.9], 5.2, 0.0),
    ('L', [-2.3, -2.3], 3.2, 0.0),
    ('Y', [0.1, -2.3], 3.2, 0.0),
    ('P', [3.2, -2.3], 3.2, 0.0),
    ('H', [6.6, -2.3], 3.2, 0.0),
    ('F', [-2.0, 1.6], 3.2, 0.1),
    ('A', [0.8, 1.75], 3.2, 0.3),
    ('L', [4.0, 2.1], 3.2, 0.6),
    ('L', [6.9, 2.8], 3.2, 1.0),
];

pub fn draw_title(canvas: &mut Canvas<'_>, menu: &Menu, tick: u32) {
    let page = canvas
        .screen()
        .part(0, 0, TITLE_WIDTH, canvas.screen().height);
    let mut pen = canvas.pen(page);
    pen.fill(PANEL, u8::MAX);
    (0..page.height).for_each(|row| _ = pen.at(TITLE_WIDTH - 1, row).put(BORDER, '▐'));

    let text = page.centred(TITLE_WIDTH - 8, 28);
    draw_name(
        canvas,
        text.part(0, 0, text.width, 9),
        tick as f32 / TICKS_PER_SECOND as f32,
    );
    let motto = canvas.words.get("title-motto");
    canvas
        .pen(text.part(2, 10, text.width - 2, 3))
        .wrap(QUIET, &motto);
    draw_rows(
        canvas,
        text.part(0, 14, text.width, menu.rows.len() as i32),
        menu,
        0,
    );
    draw_footer(canvas, page, false);
}

fn draw_name(canvas: &mut Canvas<'_>, pane: Pane, seconds: f32) {
    let middle = canvas.rows_at(pane);
    for drop in 0..9 {
        let fall = seconds * 0.22 + drop as f32 / 9.0;
        let noise = NoiseHash::at(drop, fall as i32, 60);
        let age = fall.fract();
        let place = middle
            .shifted([5.5 + 3.0 * noise.signed(), 2.0 + 4.5 * age * age])
            .turned(4.0 * age * noise.signed());
        let paint = Paint::plain(GOLD).faded(0.36 * (1.0 - age));
        canvas.frame.overlay.push(
            LooseCell::new(
                noise.ascii("aegkstr&;"),
                Face::Serif,
                place.scaled(0.8),
                paint,
            )
            .unprinted(),
        );
    }
    for (index, (letter, [across, down], rows, looseness)) in (0..).zip(NAME) {
        let sway = (seconds * 1.3 + index as f32).sin();
        let place = middle
            .shifted([across, down + 0.12 * looseness * sway])
            .turned(looseness * (0.3 + 0.06 * sway));
        let gleam = (1.0 - (seconds * 5.0 % 30.0 - index as f32).abs() / 1.5).max(0.0);
        let paint = Paint::raised(Rgb::hex(0xffe08c).mixed(Rgb::WHITE, 0.5 * gleam));
        // As text, the name is one word.
        let printed = Some((
            middle.shifted([0.5 * index as f32 - 2.0, 0.0]).pixel(),
            letter,
        ));
        canvas.frame.overlay.push(LooseCell {
            printed,
            ..LooseCell::new(letter, Face::Serif, place.scaled(rows), paint)
        });
    }
}

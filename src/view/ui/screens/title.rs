//! The title page: the name of the game, in letters that are coming loose, over its menu.

use crate::cell::{Face, LooseCell, Paint, Point, Rgb, Transform};
use crate::game::TICKS_PER_SECOND;
use crate::view::noise::NoiseHash;
use crate::view::palette::{BORDER, GOLD, PANEL, QUIET};
use crate::view::ui::toolkit::{Canvas, Menu, SOLID, draw_footer_without_back, draw_rows};

/// The title page's width, in columns. The fight has the rest of the window.
pub const TITLE_WIDTH: i32 = 42;
/// A letter of the game's name.
struct NameLetter {
    glyph: char,
    /// The letter's middle, in rows from the middle of the name.
    at: Point,
    rows: f32,
    /// How far the letter has come loose, from 0 to 1.
    looseness: f32,
}

impl NameLetter {
    const fn new(glyph: char, at: Point) -> Self {
        Self {
            glyph,
            at,
            rows: 3.2,
            looseness: 0.0,
        }
    }

    const fn loosened(self, looseness: f32) -> Self {
        Self { looseness, ..self }
    }
}

const NAME: [NameLetter; 9] = [
    NameLetter {
        rows: 5.2,
        ..NameLetter::new('G', [-6.3, -1.9])
    },
    NameLetter::new('L', [-2.3, -2.3]),
    NameLetter::new('Y', [0.1, -2.3]),
    NameLetter::new('P', [3.2, -2.3]),
    NameLetter::new('H', [6.6, -2.3]),
    NameLetter::new('F', [-2.0, 1.6]).loosened(0.1),
    NameLetter::new('A', [0.8, 1.75]).loosened(0.3),
    NameLetter::new('L', [4.0, 2.1]).loosened(0.6),
    NameLetter::new('L', [6.9, 2.8]).loosened(1.0),
];

pub fn draw_title(canvas: &mut Canvas<'_>, menu: &Menu, tick: u32) {
    let page = canvas
        .screen()
        .part(0, 0, TITLE_WIDTH, canvas.screen().height);
    let mut pen = canvas.pen(page);
    pen.fill(PANEL, SOLID);
    for row in 0..page.height {
        pen.at(TITLE_WIDTH - 1, row).put(BORDER, '▐');
    }

    let text = page.centred(TITLE_WIDTH - 8, 28);
    let middle = canvas.rows_at(text.rows(0, 8));
    let seconds = tick as f32 / TICKS_PER_SECOND as f32;
    draw_drips(canvas, middle, seconds);
    draw_name(canvas, middle, seconds);

    // The motto gives way to a word on any item but the first.
    let about = menu.notes.first().filter(|_| menu.focus > 0);
    let motto = about.map_or(canvas.words.get("title-motto"), Into::into);
    canvas
        .pen(text.part(2, 9, text.width - 2, 3))
        .wrap(QUIET, &motto);
    canvas.flourish(text.row(12));
    draw_rows(canvas, text.rows(13, menu.rows.len() as i32), menu);
    draw_footer_without_back(canvas, page);
}

/// Draws the small letters that fall from the end of the name.
fn draw_drips(canvas: &mut Canvas<'_>, middle: Transform, seconds: f32) {
    const DRIPS: i32 = 9;

    for drop in 0..DRIPS {
        let fall = seconds * 0.22 + drop as f32 / DRIPS as f32;
        let noise = NoiseHash::at(drop, fall as i32, 60);
        let age = fall.fract();
        let place = middle
            .shifted([5.5 + 3.0 * noise.signed(), 2.0 + 4.5 * age * age])
            .turned(4.0 * age * noise.signed());
        let paint = Paint::plain(GOLD).faded(0.36 * (1.0 - age));
        let glyph = noise.ascii("aegkstr&;");
        let drip = LooseCell::new(glyph, Face::Serif, place.scaled(0.8), paint);
        canvas.frame.overlay.push(drip.unprinted());
    }
}

fn draw_name(canvas: &mut Canvas<'_>, middle: Transform, seconds: f32) {
    for (index, letter) in NAME.into_iter().enumerate() {
        let NameLetter {
            glyph,
            at: [across, down],
            rows,
            looseness,
        } = letter;
        let sway = (seconds * 1.3 + index as f32).sin();
        let place = middle
            .shifted([across, down + 0.12 * looseness * sway])
            .turned(looseness * (0.3 + 0.06 * sway));
        let gleam = (1.0 - (seconds * 5.0 % 30.0 - index as f32).abs() / 1.5).max(0.0);
        let paint = Paint::raised(Rgb::hex(0xffe08c).mixed(Rgb::WHITE, 0.5 * gleam));
        // As text, the name is one word.
        let printed = Some((
            middle.shifted([0.5 * index as f32 - 2.0, 0.0]).pixel(),
            glyph,
        ));
        canvas.frame.overlay.push(LooseCell {
            printed,
            ..LooseCell::new(glyph, Face::Serif, place.scaled(rows), paint)
        });
    }
}

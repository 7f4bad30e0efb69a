//! One of the book's endings: the sign that it ends on, its paragraphs, and everyone who was there.

use crate::game::{Content, Ending, Person};
use crate::view::figures::Stance;
use crate::view::palette::{GOLD, OPAQUE};
use crate::view::ui::toolkit::{Canvas, ClickTarget};

const OPENING_SECONDS: u32 = 1;
/// How long each paragraph is given to be read.
const PARAGRAPH_SECONDS: u32 = 6;
/// The second by which the whole page has appeared.
pub const FINALE_SECONDS: u32 = OPENING_SECONDS + 3 * PARAGRAPH_SECONDS + 1;

const SIGN_ROWS: f32 = 2.6;
const TITLE_ROWS: f32 = 2.2;
const MOST_IN_CAST: usize = 12;

pub fn draw_finale(
    canvas: &mut Canvas<'_>,
    ending: Ending,
    cast: &[Person],
    content: &Content,
    seconds: f32,
) {
    let words = canvas.words;
    let screen = canvas.screen();
    let page = screen.rows(0, screen.height - 2).centred(96, 27);
    canvas.clickable(screen, ClickTarget::Item(0));

    canvas.glyph(page.rows(0, 3), SIGN_ROWS, content[ending].sign, GOLD);
    canvas.headline(
        page.rows(3, 3),
        TITLE_ROWS,
        GOLD,
        OPAQUE,
        words.name_of(ending, content),
    );
    for (index, part) in (0..).zip(words.parts_of(ending, content)) {
        let begins = OPENING_SECONDS + index * PARAGRAPH_SECONDS;
        let opacity = (seconds - begins as f32).clamp(0.0, 1.0);
        canvas.prose(page.rows(6 + 4 * index as i32, 3), &part, opacity);
    }

    let cast = &cast[..cast.len().min(MOST_IN_CAST)];
    let columns = page.width / MOST_IN_CAST as i32;
    let row = page.rows(-4, 4).centred(columns * cast.len() as i32, 4);
    for (place, &person) in (0..).zip(cast) {
        let stance = Stance::idle(seconds + place as f32);
        canvas.figure(
            row.part(place * columns, 0, columns, 4),
            canvas.art.of_person(person),
            &stance,
            1.0,
        );
    }
    let confirm = &canvas.prompts.confirm;
    canvas.hints(screen.row(-2), &[(confirm, "hint-turn")]);
}

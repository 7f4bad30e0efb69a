//! The cards of an offer, as far as a live run and a replay show them alike.

use crate::game::{Boon, BoonEntry, Choice, Mark, Named};
use crate::view::figures::Stance;
use crate::view::palette::{BORDER, GOLD, HEALTH, OPAQUE, QUIET, TEXT, mark_colour};
use crate::view::ui::toolkit::{Canvas, Pane};

pub const CARD_COLUMNS: i32 = 32;
/// The width of three cards with a gap between each two.
pub const TABLE_COLUMNS: i32 = 3 * CARD_COLUMNS + 2;
/// The time at which the picture on a card is frozen, unless the card has the focus.
pub const STILL_SECONDS: f32 = 1.0;
/// The row of a card's inside that says what kind of thing it offers.
pub const KIND_ROW: i32 = 7;
/// The row of a card's inside on which its description begins.
const ABOUT_ROW: i32 = 9;
const NAME_ROWS: f32 = 1.8;

/// The id of the message that asks the player to choose among these cards.
pub fn question(cards: &[Choice; 3]) -> &'static str {
    match cards[0] {
        Choice::Mark(_) => "offer-mark",
        Choice::Boon(_) => "offer-boon",
    }
}

pub fn draw_table_title(canvas: &mut Canvas<'_>, table: Pane, title: &str) {
    const TITLE_ROWS: f32 = 1.9;
    canvas.headline(table.rows(0, 2), TITLE_ROWS, GOLD, OPAQUE, title);
}

/// The column of the table at which the card with this index begins.
pub fn card_column(index: usize) -> i32 {
    index as i32 * (CARD_COLUMNS + 1)
}

/// Draws an empty card, and returns its inside. A card that is picked out is lifted as well as lit.
pub fn draw_blank_card(
    canvas: &mut Canvas<'_>,
    table: Pane,
    index: usize,
    rows: i32,
    is_picked_out: bool,
) -> Pane {
    let top = if is_picked_out { 2 } else { 3 };
    let border = if is_picked_out { GOLD } else { BORDER };
    let card = table.part(card_column(index), top, CARD_COLUMNS, rows);
    let inside = canvas.panel(card, border).inset(-1, 0);
    if is_picked_out {
        canvas.pen(card).centre(rows - 1, GOLD, " ▲ ");
    }
    inside
}

/// Draws a mark's picture, its name, its class and what it does.
pub fn draw_mark_face(canvas: &mut Canvas<'_>, pane: Pane, mark: Mark) {
    const MARK_ROWS: f32 = 4.0;

    let words = canvas.words;
    let name = words.name("mark", mark.name());
    canvas.mark(pane.rows(0, 5), MARK_ROWS, mark);
    canvas.headline(pane.rows(5, 2), NAME_ROWS, mark_colour(mark), OPAQUE, name);

    let mut pen = canvas.pen(pane);
    pen.centre(KIND_ROW, QUIET, &words.name("kind", mark.class().name()));
    pen.at(0, ABOUT_ROW).wrap(TEXT, &words.plainly(mark));
}

/// Draws a boon's picture, its name and what it does. Returns the first row that is left free.
pub fn draw_boon_face(canvas: &mut Canvas<'_>, pane: Pane, boon: Boon, seconds: f32) -> i32 {
    const ZOOM: f32 = 1.5;

    let words = canvas.words;
    let art = canvas.art;
    let legend = &*art.legend;
    let name = words.name_of(boon, legend);
    canvas.figure(
        pane.rows(1, 5),
        art.of_boon(boon),
        &Stance::idle(seconds),
        ZOOM,
    );
    canvas.headline(pane.rows(5, 2), NAME_ROWS, GOLD, OPAQUE, name);

    let mut pen = canvas.pen(pane);
    let BoonEntry { id, amount } = &legend.boons[boon];
    pen.at(0, ABOUT_ROW)
        .wrap(TEXT, &words.about_boon_with(id, *amount));
    let drawback = words.detail(boon, "drawback", legend);
    if !drawback.is_empty() {
        pen.put(HEALTH, '▼').gap(1).wrap(HEALTH, &drawback);
    }
    pen.y
}

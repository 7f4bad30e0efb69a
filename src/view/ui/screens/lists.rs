//! The screens that are lists of things to choose: the menus, the Codex and the builds.

use crate::game::{Content, Line, Loadout, Named};
use crate::view::palette::{GOLD, QUIET, TEXT};
use crate::view::ui::toolkit::{
    Canvas, ClickTarget, HEADING_ROWS, Illustration, Menu, Pane, Spread, draw_footer, draw_rows,
    draw_rows_from, wrapped_rows,
};

const NARROW_COLUMNS: i32 = 52;
const WIDE_COLUMNS: i32 = 84;
/// Draws a menu in a panel, with `note_rows` left for its notes.
pub fn draw_menu(canvas: &mut Canvas<'_>, menu: &Menu, note_rows: i32) {
    let is_plain = menu.rows.iter().all(|row| row.value.is_empty());
    let columns = if is_plain && note_rows < 4 {
        NARROW_COLUMNS
    } else {
        WIDE_COLUMNS
    };
    let rows = menu.rows.len() as i32 + note_rows + 5 + HEADING_ROWS;
    let pane = canvas.screen().centred(columns, rows);
    draw_panel(canvas, menu, pane);
}

/// Draws the pause menu. Its notes may list every boon or be empty, so it grows downwards to fit them, and upwards
/// once it meets the footer.
pub fn draw_pause(canvas: &mut Canvas<'_>, menu: &Menu) {
    let screen = canvas.screen();
    let rows = menu.rows.len() as i32;
    let note_rows: i32 = menu
        .notes
        .iter()
        .map(|note| wrapped_rows(note, NARROW_COLUMNS - 8))
        .sum();

    let mut pane = screen.centred(NARROW_COLUMNS, rows + 8 + HEADING_ROWS);
    pane.height = rows + 4 + HEADING_ROWS + note_rows + note_rows.min(1);
    pane.top = pane.top.min(screen.height - 2 - pane.height).max(0);
    draw_panel(canvas, menu, pane);
}

fn draw_panel(canvas: &mut Canvas<'_>, menu: &Menu, pane: Pane) {
    let rows = menu.rows.len() as i32;
    let inside = canvas.page(pane, &menu.title);
    let notes = inside.part(2, rows + 2, inside.width - 2, inside.height - rows - 2);
    draw_rows(canvas, inside.rows(1, rows), menu);
    draw_notes(canvas, notes, &menu.notes);
    draw_footer(canvas, canvas.screen());
}

/// Draws a list, and facing it the picture and the notes of the row that has the focus.
pub fn draw_codex(canvas: &mut Canvas<'_>, menu: &Menu, content: &Content, seconds: f32) {
    let page = draw_list(canvas, menu);
    draw_illustrated_notes(canvas, page, menu, content, seconds);
}

/// Draws a list, and facing it a plate of as many `specimens` as fit. One that is missing leaves a dot.
pub fn draw_plate(
    canvas: &mut Canvas<'_>,
    menu: &Menu,
    specimens: &[Option<Illustration>],
    content: &Content,
) {
    const CAPTION_ROWS: i32 = 3;
    /// A character cell is about twice as tall as it is wide.
    const COLUMNS_TO_A_ROW: i32 = 2;
    let page = draw_list(canvas, menu);
    let plate = page.rows(1, page.height - 1 - CAPTION_ROWS);
    draw_notes(canvas, page.rows(page.height - 2, 2), &menu.notes);

    let across_at = |rows: i32| (plate.width / (rows * COLUMNS_TO_A_ROW)).max(1);
    let holds_all = |&rows: &i32| across_at(rows) * (plate.height / rows) >= specimens.len() as i32;
    let rows = [9, 7, 5, 4].into_iter().find(holds_all).unwrap_or(3);
    let across = across_at(rows);
    let columns = plate.width / across;
    for (index, specimen) in (0..across * (plate.height / rows)).zip(specimens) {
        let place = plate.part(
            index % across * columns,
            index / across * rows,
            columns,
            rows,
        );
        match *specimen {
            Some(Illustration::Idiom(idiom)) => {
                canvas.glyph(place, 0.4 * rows as f32, content[idiom].sign, GOLD)
            }
            Some(specimen) => canvas.illustration(place, specimen, content, 0.0),
            None => canvas.glyph(place, 0.4, '·', QUIET),
        }
    }
}

/// Draws a menu's picture over its notes. The picture takes what room the notes leave it.
pub(super) fn draw_illustrated_notes(
    canvas: &mut Canvas<'_>,
    page: Pane,
    menu: &Menu,
    content: &Content,
    seconds: f32,
) {
    const LEAST_PICTURE_ROWS: i32 = 4;
    let mut top = 1;
    if let Some(illustration) = menu.illustration {
        let most = if matches!(illustration, Illustration::Monster(_)) {
            13
        } else {
            9
        };
        let note_rows: i32 = menu
            .notes
            .iter()
            .map(|note| wrapped_rows(note, page.width))
            .sum();
        let rows = (page.height - note_rows - 3).clamp(LEAST_PICTURE_ROWS, most);
        canvas.illustration(page.rows(1, rows), illustration, content, seconds);
        top = rows + 3;
    }
    draw_notes(canvas, page.rows(top, page.height - top), &menu.notes);
}

/// Draws a list that may be long, with notes beside it.
pub fn draw_shelf(canvas: &mut Canvas<'_>, menu: &Menu) {
    let page = draw_list(canvas, menu);
    draw_notes(canvas, page.inset(0, 1), &menu.notes);
}

/// Draws a list, and facing it three lines of marks over the notes. Returns the room that is left under those.
pub fn draw_build(
    canvas: &mut Canvas<'_>,
    menu: &Menu,
    loadout: Option<Loadout>,
    shares: Option<[u64; 3]>,
) -> Pane {
    let page = draw_list(canvas, menu);
    let rest = match loadout {
        Some(loadout) => draw_lines(canvas, page, &loadout, shares),
        None => page.rows(1, page.height - 1),
    };
    let used = draw_notes(canvas, rest, &menu.notes);
    rest.rows(used, rest.height - used)
}

/// Draws three lines of marks and their shares of the damage, at the head of a page. Returns the rest of it.
pub(super) fn draw_lines(
    canvas: &mut Canvas<'_>,
    page: Pane,
    loadout: &Loadout,
    shares: Option<[u64; 3]>,
) -> Pane {
    const ROWS: i32 = 7;
    for (index, &line) in (0..).zip(Line::ALL) {
        let share = shares.map(|shares| shares[line as usize]);
        draw_build_line(canvas, page.row(1 + 2 * index), loadout, line, share);
    }
    page.rows(ROWS, page.height - ROWS)
}

fn draw_build_line(
    canvas: &mut Canvas<'_>,
    row: Pane,
    loadout: &Loadout,
    line: Line,
    share: Option<u64>,
) {
    const NAME_COLUMNS: i32 = 6;
    const SLOT_COLUMNS: i32 = 5;
    const MARK_ROWS: f32 = 1.5;

    let words = canvas.words;
    let mut pen = canvas.pen(row);
    pen.put(QUIET, words.name("line", line.name()));
    if let Some(share) = share {
        pen.right(0, QUIET, &words.with("note-share", &[("percent", &share)]));
    }

    for (index, &slot) in (0..).zip(&loadout.line(line).0[..loadout.slots()]) {
        let place = row.part(NAME_COLUMNS + index * SLOT_COLUMNS, 0, SLOT_COLUMNS, 1);
        if let Some(mark) = slot {
            canvas.mark(place, MARK_ROWS, mark);
        } else {
            canvas.pen(place).centre(0, QUIET, "·");
        }
    }
}

/// Draws an open book, with the menu's rows down its left-hand page. Returns the right-hand page.
fn draw_list(canvas: &mut Canvas<'_>, menu: &Menu) -> Pane {
    let Spread { left, right } = canvas.spread(&menu.title);
    draw_long_list(canvas, left, menu);
    draw_footer(canvas, canvas.screen());
    right
}

/// Draws a menu's rows between two arrows. The list turns by pages, so that rows stay put under a pointer.
pub(super) fn draw_long_list(canvas: &mut Canvas<'_>, inside: Pane, menu: &Menu) {
    let list = inside.inset(0, 1);
    let first = menu.focus - menu.focus % list.height as usize;
    draw_rows_from(canvas, list, menu, first);

    let mut draw_arrow = |row: i32, arrow: &str, leads_to: usize| {
        if leads_to < menu.rows.len() {
            let pane = inside.part(0, row, list.width, 1);
            canvas.pen(pane).centre(0, QUIET, arrow);
            canvas.clickable(pane, ClickTarget::Item(leads_to));
        }
    };
    if first > 0 {
        draw_arrow(0, "▲", first - 1);
    }
    draw_arrow(-1, "▼", first + list.height as usize);
}

/// Writes paragraphs, and returns how many rows they take. The first of several is the brightest.
pub(super) fn draw_notes(canvas: &mut Canvas<'_>, pane: Pane, notes: &[String]) -> i32 {
    let mut pen = canvas.pen(pane);
    for (index, note) in notes.iter().enumerate() {
        let is_lead = index == 0 && notes.len() > 1;
        pen.wrap(if is_lead { TEXT } else { QUIET }, note);
    }
    pen.y
}

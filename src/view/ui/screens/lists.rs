//! The screens that are lists of things to choose: the menus, the Codex and the builds.

use crate::game::{Content, Idiom, Line, Loadout, Named, TICKS_PER_SECOND};
use crate::view::figures::Stance;
use crate::view::palette::{GOLD, QUIET, TEXT};
use crate::view::ui::toolkit::{
    Canvas, ClickTarget, HEADING_ROWS, Illustration, Menu, Pane, draw_footer, draw_rows,
    draw_rows_from, wrapped_rows,
};

const NARROW_COLUMNS: i32 = 52;
const WIDE_COLUMNS: i32 = 84;
/// The width of a list beside a picture, and of one beside notes alone.
const LIST_COLUMNS: i32 = 30;
const SHELF_COLUMNS: i32 = 34;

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

pub fn draw_codex(canvas: &mut Canvas<'_>, menu: &Menu, content: &Content, tick: u32) {
    let page = draw_list(canvas, menu, LIST_COLUMNS);
    let seconds = tick as f32 / TICKS_PER_SECOND as f32;
    let top = match menu.illustration {
        Some(illustration) => draw_illustration(canvas, page, illustration, content, seconds),
        None => 1,
    };
    draw_notes(canvas, page.rows(top, page.height - top), &menu.notes);
    draw_footer(canvas, canvas.screen());
}

/// Draws a picture at the top of a page. Returns the row on which the notes begin.
fn draw_illustration(
    canvas: &mut Canvas<'_>,
    page: Pane,
    illustration: Illustration,
    content: &Content,
    seconds: f32,
) -> i32 {
    const THING_ZOOM: f32 = 2.0;
    const MONSTER_ZOOM: f32 = 2.4;
    const MARK_ROWS: f32 = 5.5;

    let art = canvas.art;
    let rows = match illustration {
        Illustration::Mark(_) | Illustration::Idiom(_) => 6,
        Illustration::Boon(_) | Illustration::Weapon(_) | Illustration::Hero(_) => 7,
        Illustration::Monster(_) => 12,
    };
    let pane = page.rows(1, rows);
    let idle = Stance::idle(seconds);
    match illustration {
        Illustration::Mark(mark) => canvas.mark(pane, MARK_ROWS, mark),
        Illustration::Idiom(idiom) => draw_idiom(canvas, pane, idiom, content),
        Illustration::Boon(boon) => canvas.figure(pane, art.of_boon(boon), &idle, THING_ZOOM),
        Illustration::Weapon(weapon) => {
            canvas.figure(pane, art.of_weapon(weapon), &idle, THING_ZOOM)
        }
        Illustration::Hero(hero) => canvas.figure(pane, art.of_hero(hero), &idle, THING_ZOOM),
        Illustration::Monster(kind) => {
            let stance = Stance::demo(seconds);
            canvas.figure(pane, art.of_monster(kind), &stance, MONSTER_ZOOM);
        }
    }
    rows + 2
}

/// Draws an idiom's two marks, an arrow, and its sign.
fn draw_idiom(canvas: &mut Canvas<'_>, pane: Pane, idiom: Idiom, content: &Content) {
    const MARK_ROWS: f32 = 3.4;
    const ARROW_ROWS: f32 = 1.6;
    const SIGN_ROWS: f32 = 4.5;

    let spec = &content[idiom];
    let fifth = |index: i32| pane.part(index * pane.width / 5, 0, pane.width / 5, pane.height);
    for (index, mark) in (0..).zip(spec.marks) {
        canvas.mark(fifth(index), MARK_ROWS, mark);
    }
    canvas.glyph(fifth(2), ARROW_ROWS, '→', QUIET);
    canvas.glyph(fifth(3), SIGN_ROWS, spec.sign, GOLD);
}

/// Draws a list that may be long, with notes beside it.
pub fn draw_shelf(canvas: &mut Canvas<'_>, menu: &Menu) {
    let page = draw_list(canvas, menu, SHELF_COLUMNS);
    draw_notes(canvas, page.inset(0, 1), &menu.notes);
    draw_footer(canvas, canvas.screen());
}

/// Draws a list, beside three lines of marks and their shares of the damage, over the notes.
pub fn draw_build(
    canvas: &mut Canvas<'_>,
    menu: &Menu,
    loadout: Option<Loadout>,
    shares: Option<[u64; 3]>,
) {
    let page = draw_list(canvas, menu, LIST_COLUMNS);
    if let Some(loadout) = loadout {
        for (index, &line) in (0..).zip(Line::ALL) {
            let share = shares.map(|shares| shares[line as usize]);
            draw_build_line(canvas, page.row(2 * index), &loadout, line, share);
        }
    }

    let top = if loadout.is_some() { 6 } else { 1 };
    draw_notes(canvas, page.rows(top, page.height - top), &menu.notes);
    draw_footer(canvas, canvas.screen());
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

/// Draws a panel with the menu's rows down its left side. Returns the rest of the panel.
fn draw_list(canvas: &mut Canvas<'_>, menu: &Menu, columns: i32) -> Pane {
    const PANEL_COLUMNS: i32 = 96;
    const PANEL_ROWS: i32 = 27;

    let pane = canvas
        .screen()
        .inset(0, 1)
        .centred(PANEL_COLUMNS, PANEL_ROWS);
    let inside = canvas.page(pane, &menu.title);

    // The list turns by pages, so that rows stay put under a pointer.
    let list = inside.part(0, 1, columns, inside.height - 2);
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

    inside.part(columns + 4, 0, inside.width - columns - 4, inside.height)
}

/// Writes paragraphs. The first of several is the brightest.
fn draw_notes(canvas: &mut Canvas<'_>, pane: Pane, notes: &[String]) {
    let mut pen = canvas.pen(pane);
    for (index, note) in notes.iter().enumerate() {
        let is_lead = index == 0 && notes.len() > 1;
        pen.wrap(if is_lead { TEXT } else { QUIET }, note);
    }
}

//! Lists of things to choose: the menus and the codex.

use super::canvas::{Canvas, HEADING_ROWS, Target};
use super::pen::{Pane, width, wrapped_rows};
use crate::game::{
    Action, Boon, Content, HeroKind, Idiom, Line, Loadout, Mark, MonsterKind, Named,
    TICKS_PER_SECOND, Weapon,
};
use crate::view::figures::Stance;
use crate::view::palette::{GOLD, QUIET, TEXT};

const NARROW: i32 = 52;

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// Whether left and right change its value.
    pub steps: bool,
    pub is_dim: bool,
}

impl Row {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            ..Self::default()
        }
    }

    pub fn showing(self, value: impl Into<String>) -> Self {
        Self {
            value: value.into(),
            ..self
        }
    }

    pub fn stepping(self, value: impl Into<String>) -> Self {
        Self {
            steps: true,
            ..self.showing(value)
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Illustration {
    Mark(Mark),
    Idiom(Idiom),
    Monster(MonsterKind),
    Boon(Boon),
    Weapon(Weapon),
    Hero(HeroKind),
}

#[derive(Default)]
pub struct Menu {
    pub title: String,
    pub rows: Vec<Row>,
    pub focus: usize,
    /// Paragraphs about the row that has the focus.
    pub notes: Vec<String>,
    pub illustration: Option<Illustration>,
}

pub fn draw_menu(canvas: &mut Canvas<'_>, menu: &Menu, note_rows: i32) {
    let is_plain = menu.rows.iter().all(|row| row.value.is_empty());
    let width = if is_plain && note_rows < 4 {
        NARROW
    } else {
        84
    };
    draw_panel(
        canvas,
        menu,
        canvas
            .screen()
            .centred(width, menu.rows.len() as i32 + note_rows + 5 + HEADING_ROWS),
    );
}

/// Its notes may list every boon or be empty, so it grows downwards to fit them, and upwards once it meets the footer.
pub fn draw_pause(canvas: &mut Canvas<'_>, menu: &Menu) {
    let note_rows: i32 = menu
        .notes
        .iter()
        .map(|note| wrapped_rows(note, NARROW - 8))
        .sum();
    let rows = menu.rows.len() as i32;
    let pane = canvas.screen().centred(NARROW, rows + 8 + HEADING_ROWS);
    let height = rows + 4 + HEADING_ROWS + note_rows + note_rows.min(1);
    let top = pane.top.min(canvas.screen().height - 2 - height).max(0);
    draw_panel(
        canvas,
        menu,
        Pane {
            top,
            height,
            ..pane
        },
    );
}

fn draw_panel(canvas: &mut Canvas<'_>, menu: &Menu, pane: Pane) {
    let rows = menu.rows.len() as i32;
    let inside = canvas.page(pane, &menu.title);
    draw_rows(canvas, inside.part(0, 1, inside.width, rows), menu, 0);
    draw_notes(
        canvas,
        inside.part(2, rows + 2, inside.width - 2, inside.height - rows - 2),
        &menu.notes,
    );
    draw_footer(canvas, canvas.screen(), true);
}

pub fn draw_codex(canvas: &mut Canvas<'_>, menu: &Menu, content: &Content, tick: u32) {
    let page = draw_list(canvas, menu, 30);
    let seconds = tick as f32 / TICKS_PER_SECOND as f32;
    let art = canvas.art;
    let mut small = |figure| {
        canvas.figure(
            page.part(0, 1, page.width, 7),
            figure,
            &Stance::idle(seconds),
            2.0,
        );
        9
    };
    let picture_rows = match menu.illustration {
        Some(Illustration::Boon(boon)) => small(art.of_boon(boon)),
        Some(Illustration::Weapon(weapon)) => small(art.of_weapon(weapon)),
        Some(Illustration::Hero(hero)) => small(art.of_hero(hero)),
        Some(Illustration::Mark(mark)) => {
            canvas.mark(page.part(0, 1, page.width, 6), 5.5, mark);
            8
        }
        Some(Illustration::Idiom(idiom)) => {
            let spec = &content[idiom];
            let third = |index| page.part(index * page.width / 5, 1, page.width / 5, 6);
            (0..)
                .zip(spec.marks)
                .for_each(|(index, mark)| canvas.mark(third(index), 3.4, mark));
            canvas.glyph(third(2), 1.6, '→', QUIET);
            canvas.glyph(third(3), 4.5, spec.sign, GOLD);
            8
        }
        Some(Illustration::Monster(kind)) => {
            let stance = Stance::demo(seconds);
            canvas.figure(
                page.part(0, 1, page.width, 12),
                canvas.art.of_monster(kind),
                &stance,
                2.4,
            );
            14
        }
        None => 1,
    };
    draw_notes(
        canvas,
        page.part(0, picture_rows, page.width, page.height - picture_rows),
        &menu.notes,
    );
    draw_footer(canvas, canvas.screen(), true);
}

/// A list that may be long, with notes beside it.
pub fn draw_shelf(canvas: &mut Canvas<'_>, menu: &Menu) {
    let page = draw_list(canvas, menu, 34);
    draw_notes(canvas, page.inset(0, 1), &menu.notes);
    draw_footer(canvas, canvas.screen(), true);
}

/// A list, beside three lines of marks and their shares of the damage, over the notes.
pub fn draw_build(
    canvas: &mut Canvas<'_>,
    menu: &Menu,
    loadout: Option<Loadout>,
    shares: Option<[u64; 3]>,
) {
    const SLOT: i32 = 5;
    let page = draw_list(canvas, menu, 30);
    let words = canvas.words;
    for (loadout, (row, &line)) in loadout
        .iter()
        .flat_map(|it| (0..).zip(Line::ALL).map(move |line| (it, line)))
    {
        let mut pen = canvas.pen(page.part(0, 2 * row, page.width, 1));
        pen.put(QUIET, words.name("line", line.name()));
        shares.into_iter().for_each(|shares| {
            _ = pen.right(
                0,
                QUIET,
                &words.with("note-share", &[("percent", &shares[line as usize])]),
            )
        });
        for (index, &slot) in (0..).zip(&loadout.line(line).0[..loadout.slots()]) {
            let place = page.part(6 + index * SLOT, 2 * row, SLOT, 1);
            match slot {
                Some(mark) => canvas.mark(place, 1.5, mark),
                None => _ = canvas.pen(place).centre(0, QUIET, "·"),
            }
        }
    }
    let top = if loadout.is_some() { 6 } else { 1 };
    draw_notes(
        canvas,
        page.part(0, top, page.width, page.height - top),
        &menu.notes,
    );
    draw_footer(canvas, canvas.screen(), true);
}

/// A panel with the rows down its left side. Returns the rest of it.
fn draw_list(canvas: &mut Canvas<'_>, menu: &Menu, columns: i32) -> Pane {
    let pane = canvas.screen().inset(0, 1).centred(96, 27);
    let inside = canvas.page(pane, &menu.title);
    // It turns by pages, so that rows stay put under a pointer.
    let list = inside.part(0, 1, columns, inside.height - 2);
    let first = menu.focus - menu.focus % list.height as usize;
    draw_rows(canvas, list, menu, first);
    for (row, arrow, index) in [
        (0, "▲", first.checked_sub(1)),
        (-1, "▼", Some(first + list.height as usize)),
    ] {
        if let Some(index) = index.filter(|&index| index < menu.rows.len()) {
            canvas
                .pen(inside.part(0, row, list.width, 1))
                .centre(0, QUIET, arrow);
            canvas.clickable(inside.part(0, row, list.width, 1), Target::Item(index));
        }
    }
    inside.part(columns + 4, 0, inside.width - columns - 4, inside.height)
}

pub fn draw_rows(canvas: &mut Canvas<'_>, pane: Pane, menu: &Menu, first: usize) {
    for (y, (index, row)) in (0..pane.height).zip(menu.rows.iter().enumerate().skip(first)) {
        let line = pane.part(0, y, pane.width, 1);
        let has_focus = index == menu.focus;
        let value = if row.steps && has_focus {
            format!("‹ {} › ", row.value)
        } else {
            format!("{}   ", row.value)
        };
        // A pack's name can be of any length, and gives way to the value.
        let label_room = line.width
            - if row.value.is_empty() {
                0
            } else {
                (width(&value) + 2).min(line.width / 2)
            };
        canvas.button(line, index, has_focus);
        let ink = if row.is_dim {
            QUIET
        } else if has_focus {
            GOLD
        } else {
            TEXT
        };
        canvas
            .pen(line.part(2, 0, label_room - 2, 1))
            .put(ink, &row.label);
        if row.steps && has_focus {
            canvas.clickable(
                line.part(-width(&value) - 1, 0, 3, 1),
                Target::Action(Action::Left),
            );
            canvas.clickable(line.part(-3, 0, 3, 1), Target::Action(Action::Right));
        }
        if !row.value.is_empty() {
            let room = line.width - (width(&row.label) + 4).min(label_room);
            canvas.pen(line.part(-room, 0, room, 1)).right(
                0,
                if has_focus { GOLD } else { QUIET },
                &value,
            );
        }
    }
}

fn draw_notes(canvas: &mut Canvas<'_>, pane: Pane, notes: &[String]) {
    let mut pen = canvas.pen(pane);
    for (index, note) in notes.iter().enumerate() {
        pen.wrap(
            if index == 0 && notes.len() > 1 {
                TEXT
            } else {
                QUIET
            },
            note,
        );
    }
}

pub fn draw_footer(canvas: &mut Canvas<'_>, over: Pane, can_go_back: bool) {
    let prompts = canvas.prompts;
    let row = over.part(0, -2, over.width, 1);
    let hints = [
        (prompts.walk.as_str(), "hint-move"),
        (&prompts.confirm, "hint-choose"),
        (&prompts.back, "hint-back"),
    ];
    canvas.hints(row, &hints[..2 + usize::from(can_go_back)]);
    if can_go_back {
        canvas.clickable(row, Target::Action(Action::Pause));
    }
}

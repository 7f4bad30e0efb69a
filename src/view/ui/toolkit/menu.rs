//! A menu as plain data, and the drawing of its rows and its footer.

use super::canvas::{Canvas, ClickTarget, Prompts};
use super::pane::Pane;
use super::pen::width;
use crate::game::{Action, Boon, HeroKind, Idiom, Mark, MonsterKind, Person, Unlock, Weapon};
use crate::view::palette::{BORDER, GOLD, QUIET, TEXT};

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// Whether left and right change the row's value.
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
    Person(Person),
}

impl From<Unlock> for Illustration {
    fn from(unlock: Unlock) -> Self {
        match unlock {
            Unlock::Kit(kit) => Self::Weapon(kit),
            Unlock::Hero(hero) => Self::Hero(hero),
            Unlock::Mark(mark) => Self::Mark(mark),
            Unlock::Boon(boon) => Self::Boon(boon),
        }
    }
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

/// Draws as many of a menu's rows as the pane has room for.
pub fn draw_rows(canvas: &mut Canvas<'_>, pane: Pane, menu: &Menu) {
    draw_rows_from(canvas, pane, menu, 0);
}

/// Draws a menu's rows as [`draw_rows`] does, beginning with the row at the index `first`.
pub fn draw_rows_from(canvas: &mut Canvas<'_>, pane: Pane, menu: &Menu, first: usize) {
    for (y, index) in (0..pane.height).zip(first..menu.rows.len()) {
        let has_focus = index == menu.focus;
        canvas.button(pane.row(y), index, has_focus);
        draw_row(canvas, pane.row(y), &menu.rows[index], has_focus);
    }
}

fn draw_row(canvas: &mut Canvas<'_>, line: Pane, row: &Row, has_focus: bool) {
    let has_arrows = row.steps && has_focus;
    let value = if has_arrows {
        format!("‹ {} › ", row.value)
    } else {
        format!("{}   ", row.value)
    };

    // A pack's name can be of any length, and gives way to the value.
    let mut label_room = line.width;
    if !row.value.is_empty() {
        label_room -= (width(&value) + 2).min(line.width / 2);
    }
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

    if has_arrows {
        let left_arrow = line.part(-width(&value) - 1, 0, 3, 1);
        let right_arrow = line.part(-3, 0, 3, 1);
        canvas.clickable(left_arrow, ClickTarget::Action(Action::Left));
        canvas.clickable(right_arrow, ClickTarget::Action(Action::Right));
    }
    if !row.value.is_empty() {
        let room = line.width - (width(&row.label) + 4).min(label_room);
        let ink = if has_focus { GOLD } else { QUIET };
        canvas
            .pen(line.part(-room, 0, room, 1))
            .right(0, ink, &value);
        draw_leaders(canvas, line, width(&row.label), width(&value));
    }
}

/// Joins a label to its value with dots, as a table of contents does.
fn draw_leaders(canvas: &mut Canvas<'_>, line: Pane, label_columns: i32, value_columns: i32) {
    let mut pen = canvas.pen(line);
    for column in
        (label_columns + 3..line.width - value_columns - 1).filter(|column| column % 2 == 0)
    {
        pen.at(column, 0).put(BORDER, '·');
    }
}

/// Writes the keys that work a menu at the foot of `over`. A click on them goes back.
pub fn draw_footer(canvas: &mut Canvas<'_>, over: Pane) {
    let row = over.row(-2);
    let hints = footer_hints(canvas.prompts);
    canvas.hints(row, &hints);
    canvas.clickable(row, ClickTarget::Action(Action::Pause));
}

/// Writes the footer of a menu that has nowhere to go back to.
pub fn draw_footer_without_back(canvas: &mut Canvas<'_>, over: Pane) {
    let mut hints = footer_hints(canvas.prompts);
    hints.pop();
    canvas.hints(over.row(-2), &hints);
}

fn footer_hints(prompts: &Prompts) -> Vec<(&str, &str)> {
    // A pointer needs no key to move it.
    let walk = (!prompts.is_mouse).then_some((prompts.walk.as_str(), "hint-move"));
    let confirm = (prompts.confirm.as_str(), "hint-choose");
    let back = (prompts.back.as_str(), "hint-back");
    walk.into_iter().chain([confirm, back]).collect()
}

//! The page before a run: its choices, and facing them the hero as it will set out.

use super::lists::draw_notes;
use super::tableau::{Tableau, draw_tableau};
use crate::game::{Content, HeroKind, Unlock, Weapon};
use crate::view::palette::{FOCUSED, GOLD, OPAQUE, QUIET, RAISED, TEXT};
use crate::view::ui::toolkit::{
    Canvas, ClickTarget, Menu, Pane, SOLID, Spread, draw_footer, draw_rows_from, width,
};

/// How many heroes, or weapons, are shown side by side.
const IN_A_ROW: usize = 6;
const PORTRAIT_ROWS: i32 = 3;
/// The rows of a shelf: its portraits, and the words on the one that is chosen.
const SHELF_ROWS: i32 = PORTRAIT_ROWS + 5;
const NAME_ROWS: f32 = 1.7;

pub struct Outfit {
    pub hero: HeroKind,
    pub kit: Weapon,
    /// Every hero and every kit.
    pub choices: Vec<Portrait>,
}

pub struct Portrait {
    pub choice: Unlock,
    /// The item that a click on the portrait chooses.
    pub index: usize,
    /// What has to be done to open it, if it is locked.
    pub lock: Option<String>,
}

pub fn draw_setup(
    canvas: &mut Canvas<'_>,
    menu: &Menu,
    outfit: &Outfit,
    content: &Content,
    seconds: f32,
) {
    let Spread { left, right } = canvas.spread(&menu.title);
    let rows = menu.rows.len() as i32;
    for index in 0..rows {
        draw_rows_from(canvas, left.row(1 + 2 * index), menu, index as usize);
    }
    let top = 2 * rows + 1;
    draw_notes(
        canvas,
        left.part(2, top, left.width - 2, left.height - top),
        &menu.notes,
    );

    let words = canvas.words;
    let &Outfit { hero, kit, .. } = outfit;
    let title = format!(
        "{} · {}",
        words.name_of(hero, content),
        words.name_of(kit, content)
    );
    let picture_rows = right.height - 2 * SHELF_ROWS - 2;
    let tableau = Tableau {
        hero,
        weapon: kit,
        killer: None,
    };
    draw_tableau(
        canvas,
        right.rows(0, picture_rows),
        tableau,
        content,
        seconds,
    );
    canvas.headline(right.rows(picture_rows, 2), NAME_ROWS, GOLD, OPAQUE, title);

    let (heroes, kits): (Vec<_>, Vec<_>) = outfit
        .choices
        .iter()
        .partition(|it| matches!(it.choice, Unlock::Hero(_)));
    let mut about_kit = words.detail(kit, "about", content).into_owned();
    if content[kit].kit.length() > 0 {
        about_kit = words.with(
            "note-kit-mark",
            &[("about", &about_kit), ("marks", &content[kit].kit)],
        );
    }
    let shelves = [
        (
            heroes,
            Unlock::Hero(hero),
            words.detail(hero, "about", content).into_owned(),
        ),
        (kits, Unlock::Kit(kit), about_kit),
    ];
    for (number, (portraits, chosen, about)) in (0..).zip(shelves) {
        let shelf = right.rows(picture_rows + 2 + number * SHELF_ROWS, SHELF_ROWS);
        draw_portraits(
            canvas,
            shelf.rows(0, PORTRAIT_ROWS),
            &portraits,
            chosen,
            content,
            seconds,
        );
        let lock = portraits
            .iter()
            .find(|it| it.choice == chosen)
            .and_then(|it| it.lock.as_ref());
        let (ink, about) = lock.map_or((TEXT, &about), |lock| (GOLD, lock));
        let columns = (width(about) + 1).min(shelf.width);
        canvas
            .pen(shelf.centred(columns, SHELF_ROWS))
            .at(0, PORTRAIT_ROWS + 1)
            .wrap(ink, about);
    }
    draw_footer(canvas, canvas.screen());
}

/// Draws as many portraits as there is room for, with the chosen one among them.
fn draw_portraits(
    canvas: &mut Canvas<'_>,
    row: Pane,
    portraits: &[&Portrait],
    chosen: Unlock,
    content: &Content,
    seconds: f32,
) {
    let has_the_chosen = |some: &&[&Portrait]| some.iter().any(|it| it.choice == chosen);
    let shown = portraits
        .chunks(IN_A_ROW)
        .find(has_the_chosen)
        .unwrap_or_default();
    let columns = row.width / IN_A_ROW as i32;
    let row = row.centred(columns * shown.len() as i32, row.height);
    for (place, portrait) in (0..).zip(shown) {
        let pane = row.part(place * columns, 0, columns - 1, row.height);
        let is_chosen = portrait.choice == chosen;
        canvas.clickable(pane, ClickTarget::Item(portrait.index));
        let mut pen = canvas.pen(pane);
        pen.fill(if is_chosen { FOCUSED } else { RAISED }, SOLID);
        if is_chosen {
            pen.at(0, 1).put(GOLD, '▶');
        }
        if portrait.lock.is_none() {
            canvas.illustration(pane, portrait.choice.into(), content, seconds);
        } else {
            canvas.glyph(pane, NAME_ROWS, '?', QUIET);
        }
    }
}

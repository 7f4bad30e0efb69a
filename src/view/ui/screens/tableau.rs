//! A hero with its weapon in hand, as a picture on a page, and whatever struck it down.

use crate::cell::{Face, LooseCell, Paint};
use crate::game::{Content, HeroKind, MonsterKind, Weapon};
use crate::view::figures::{Look, Stance, Wielded, draw_weapon};
use crate::view::palette::BORDER;
use crate::view::ui::toolkit::{Canvas, Pane};

/// A picture in fewer rows than this is left out.
const LEAST_ROWS: i32 = 4;
const MOST_ROWS: i32 = 12;
/// The rows that a hero takes at a zoom of 1, with some air over its head.
const HERO_ROWS: f32 = 3.7;

#[derive(Clone, Copy)]
pub struct Tableau {
    pub hero: HeroKind,
    pub weapon: Weapon,
    pub killer: Option<MonsterKind>,
}

/// Draws a tableau at the foot of `room`.
pub fn draw_tableau(
    canvas: &mut Canvas<'_>,
    room: Pane,
    tableau: Tableau,
    content: &Content,
    seconds: f32,
) {
    let rows = room.height.min(MOST_ROWS);
    if rows < LEAST_ROWS {
        return;
    }
    let pane = room.rows(-rows, rows);
    draw_ground(canvas, pane);
    let Some(killer) = tableau.killer else {
        return draw_armed_hero(canvas, pane, tableau, &Stance::demo(seconds), content);
    };

    let third = pane.width / 3;
    let beaten = Stance {
        is_open: true,
        ..Stance::idle(seconds)
    };
    let small_rows = (rows * 2 / 3).max(LEAST_ROWS);
    draw_armed_hero(
        canvas,
        pane.part(0, -small_rows, third, small_rows),
        tableau,
        &beaten,
        content,
    );
    let looming = Stance {
        facing: [-0.9, 0.45],
        ..Stance::idle(seconds)
    };
    let zoom = rows as f32 / HERO_ROWS;
    canvas.figure(
        pane.part(third, 0, 2 * third, rows),
        canvas.art.of_monster(killer),
        &looming,
        zoom,
    );
}

fn draw_ground(canvas: &mut Canvas<'_>, pane: Pane) {
    let line = canvas.rows_at(pane.row(-1)).shifted([0.0, 0.2]);
    let place = line.stretched([0.4 * pane.width as f32, 2.0]);
    let rule = LooseCell::new(
        LooseCell::RULE,
        Face::Mono,
        place,
        Paint::plain(BORDER).faded(0.6),
    );
    canvas.frame.overlay.push(rule.unprinted());
}

fn draw_armed_hero(
    canvas: &mut Canvas<'_>,
    pane: Pane,
    tableau: Tableau,
    stance: &Stance,
    content: &Content,
) {
    let art = canvas.art;
    let figure = art.of_hero(tableau.hero);
    let held = Wielded {
        figure: art.of_weapon(tableau.weapon),
        area: content[tableau.weapon].area(),
        stroke: None,
    };
    let zoom = (pane.height as f32 / (figure.extent[1] + 0.8)).min(pane.width as f32 / 10.0);
    let feet = canvas.rows_at(pane.row(-1)).scaled(zoom);
    let pose = figure.motion.pose(stance).steadied(0.6);

    let cells = &mut canvas.frame.overlay;
    let first = cells.len();
    figure.draw(cells, feet, &pose, &Look::default());
    draw_weapon(
        cells,
        held,
        feet,
        &pose,
        stance.since_strike,
        &Look::default(),
    );
    // As text, a swing would cover the words beside it.
    for cell in &mut cells[first..] {
        cell.printed = None;
    }
}

//! The character page: the hero and its level over a list, and facing them its lines and what the list says.

use super::lists::{draw_illustrated_notes, draw_lines, draw_long_list};
use super::summary::shares;
use super::tableau::{Tableau, draw_tableau};
use crate::game::World;
use crate::view::palette::{GOLD, HEALTH, QUIET, TEXT};
use crate::view::ui::toolkit::{Canvas, Menu, Pane, Spread, draw_footer};

const PORTRAIT_COLUMNS: i32 = 14;
const PORTRAIT_ROWS: i32 = 5;

pub fn draw_character(canvas: &mut Canvas<'_>, menu: &Menu, world: &World, seconds: f32) {
    let Spread { left, right } = canvas.spread(&menu.title);
    let content = &*world.content;
    let hero = world.hero();

    let tableau = Tableau {
        hero: hero.kind,
        weapon: hero.weapon,
        killer: None,
    };
    draw_tableau(
        canvas,
        left.part(0, 0, PORTRAIT_COLUMNS, PORTRAIT_ROWS),
        tableau,
        content,
        seconds,
    );
    let beside = left.part(
        PORTRAIT_COLUMNS + 2,
        1,
        left.width - PORTRAIT_COLUMNS - 2,
        PORTRAIT_ROWS - 1,
    );
    draw_standing(canvas, beside, world);
    draw_long_list(
        canvas,
        left.rows(PORTRAIT_ROWS, left.height - PORTRAIT_ROWS),
        menu,
    );

    let shares = shares(hero.tally.damage_by_line, hero.tally.damage_dealt);
    let rest = draw_lines(canvas, right, &hero.loadout, Some(shares));
    draw_illustrated_notes(canvas, rest, menu, content, seconds);
    draw_footer(canvas, canvas.screen());
}

/// Writes the hero's level and health, each over its bar.
fn draw_standing(canvas: &mut Canvas<'_>, pane: Pane, world: &World) {
    let words = canvas.words;
    let hero = world.hero();
    let health = hero.body.health;
    let level = &hero.level;
    let mut pen = canvas.pen(pane);
    pen.put(QUIET, words.get("figure-level"))
        .right(0, TEXT, &level.number.to_string());
    pen.at(0, 1).rule(
        pane.width,
        level.experience as f32 / level.needed() as f32,
        GOLD,
    );
    pen.at(0, 2).put(QUIET, words.get("hud-health")).right(
        2,
        TEXT,
        &format!("{} / {}", health.now, health.max),
    );
    pen.at(0, 3)
        .rule(pane.width, health.now as f32 / health.max as f32, HEALTH);
}

//! What to do next: the use prompt, the objective beyond a bridge, and the first lessons.

use std::borrow::Cow;

use super::banner::draw_banner;
use super::layout::Audience;
use super::lessons::{draw_lesson, draw_mouse_offer};
use super::signs::draw_signposts;
use super::use_prompt::draw_use_prompt;
use crate::game::{Objective, Purpose, RenderState, Tile};
use crate::view::palette::{BORDER, GOLD, QUIET};
use crate::view::projection::Viewport;
use crate::view::state::{Effects, ScreenEdge};
use crate::view::ui::toolkit::{Canvas, Pane, width};

/// This many steps from a bridge, the objective beyond it is explained.
const READING_STEPS: i32 = 3;

/// A name, and a line about it, which are shown at the bottom of the screen.
pub struct Aside<'a> {
    pub name: Cow<'a, str>,
    pub about: Cow<'a, str>,
}

pub fn draw_guide(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    effects: &Effects,
    viewport: &Viewport,
    audience: Audience,
    aside: Option<&Aside<'_>>,
) {
    let bottom_rows = audience.bottom_rows();
    let rules = state.run.mode.rules();
    // The Bindery has signs of its own.
    if !rules.is_home && (!state.run.is_fighting || rules.is_one_long_fight) {
        draw_signposts(canvas, state, viewport, bottom_rows);
    }
    let banner = effects.banner();
    let is_bottom_taken = banner.is_some_and(|shown| shown.banner.edge() == ScreenEdge::Bottom);
    if !is_bottom_taken {
        draw_advice(canvas, state, audience, aside);
    }
    if let Some(banner) = banner {
        draw_banner(canvas, state, banner, effects.is_arriving, bottom_rows);
    }
}

/// Draws the one piece of advice that matters most, at the bottom of the screen.
fn draw_advice(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    audience: Audience,
    aside: Option<&Aside<'_>>,
) {
    let bottom_rows = audience.bottom_rows();
    if let Some(usable) = state.usable {
        draw_use_prompt(canvas, usable, state, bottom_rows);
    } else if let Some(objective) = objective_ahead(state) {
        draw_objective_ahead(canvas, objective, bottom_rows);
    } else if audience == Audience::Player
        && let Some(lesson) = state.lesson
    {
        draw_lesson(canvas, lesson);
        let room = state.floor.room_at(state.hero.body.tile());
        if room.is_some_and(|room| state.floor.rooms[room].purpose == Purpose::Start) {
            draw_mouse_offer(canvas);
        }
    } else if let Some(aside) = aside {
        draw_aside(canvas, aside, bottom_rows);
    }
}

fn objective_ahead(state: &RenderState) -> Option<Objective> {
    let is_near = |tile: &Tile| tile.steps_to(state.hero.body.tile()) <= READING_STEPS;
    let (_, beyond) = state
        .floor
        .ways_on()
        .find(|(bridge, _)| bridge.tiles.iter().any(is_near))?;
    beyond
        .objective
        .filter(|&objective| objective != Objective::default())
}

fn draw_objective_ahead(canvas: &mut Canvas<'_>, objective: Objective, bottom_rows: i32) {
    let words = canvas.words;
    let legend = &canvas.art.legend;
    let name = words.name_of(objective, legend);
    let about = words.detail(objective, "about", legend);

    draw_aside(canvas, &Aside { name, about }, bottom_rows);
}

fn draw_aside(canvas: &mut Canvas<'_>, Aside { name, about }: &Aside<'_>, bottom_rows: i32) {
    let pane = advice_pane(
        canvas.screen(),
        width(about).max(width(name)),
        2,
        bottom_rows,
    );
    let inside = canvas.panel(pane, BORDER);
    canvas
        .pen(inside)
        .centre(0, GOLD, name)
        .centre(1, QUIET, about);
}

/// The place of a panel for some rows of text, over the `bottom_rows` that are taken.
pub(super) fn advice_pane(
    screen: Pane,
    text_columns: i32,
    text_rows: i32,
    bottom_rows: i32,
) -> Pane {
    let rows = text_rows + 2;
    let columns = (text_columns + 6).min(screen.width);
    screen
        .rows(-bottom_rows - rows - 1, rows)
        .centred(columns, rows)
}

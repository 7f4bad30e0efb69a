//! What to do next: the use prompt, the objective beyond a bridge, and the first lessons.

use std::borrow::Cow;

use super::banner::draw_banner;
use super::layout::Audience;
use super::lessons::{draw_lesson, draw_mouse_offer};
use super::signs::draw_signposts;
use crate::game::{
    Action, Legend, Loot, Mode, Named, Objective, Purpose, RenderState, Tile, Usable,
};
use crate::settings::Control;
use crate::view::palette::{BORDER, GOLD, MAGIC, QUIET, TEXT};
use crate::view::projection::Viewport;
use crate::view::state::{Effects, ScreenEdge};
use crate::view::ui::text::Words;
use crate::view::ui::toolkit::{Canvas, ClickTarget, Pane, width};

/// This many steps from a bridge, the objective beyond it is explained.
const READING_STEPS: i32 = 3;

pub fn draw_guide(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    effects: &Effects,
    viewport: &Viewport,
    audience: Audience,
) {
    let bottom_rows = audience.bottom_rows();
    if !state.run.is_fighting || state.run.mode.rules().is_one_long_fight {
        draw_signposts(canvas, state, viewport, bottom_rows);
    }
    let banner = effects.banner();
    let is_bottom_taken = banner.is_some_and(|shown| shown.banner.edge() == ScreenEdge::Bottom);
    if !is_bottom_taken {
        draw_advice(canvas, state, audience);
    }
    if let Some(banner) = banner {
        draw_banner(canvas, state, banner, effects.is_arriving, bottom_rows);
    }
}

/// Draws the one piece of advice that matters most, at the bottom of the screen.
fn draw_advice(canvas: &mut Canvas<'_>, state: &RenderState, audience: Audience) {
    let bottom_rows = audience.bottom_rows();
    if let Some(usable) = state.usable {
        draw_use_prompt(canvas, usable, state.run.mode, bottom_rows);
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

    let pane = advice_pane(
        canvas.screen(),
        width(&about).max(width(&name)),
        bottom_rows,
    );
    let inside = canvas.panel(pane, BORDER);
    canvas
        .pen(inside)
        .centre(0, GOLD, &name)
        .centre(1, QUIET, &about);
}

/// The place of a panel for two rows of text, over the `bottom_rows` that are taken.
fn advice_pane(screen: Pane, text_columns: i32, bottom_rows: i32) -> Pane {
    const ROWS: i32 = 4;

    let columns = (text_columns + 6).min(screen.width);
    screen
        .rows(-bottom_rows - ROWS - 1, ROWS)
        .centred(columns, ROWS)
}

/// A sentence on what a usable thing is, or does.
fn about<'a>(usable: &Usable, mode: Mode, words: &'a Words, legend: &Legend) -> Cow<'a, str> {
    let amount = usable.amount;
    match usable.loot {
        Loot::Mark(mark) => words.plainly(mark),
        Loot::Weapon(weapon) => words.detail(weapon, "about", legend),
        Loot::Shrine(bargain) => words
            .with(
                format_args!("bargain-{}", bargain.name()),
                &[("cost", &amount)],
            )
            .into(),
        Loot::Heart(_) => words
            .with("loot-heart-about", &[("amount", &amount)])
            .into(),
        Loot::Gold(_) => format!("$ {amount}").into(),
        Loot::Potion => words
            .with("loot-potion-about", &[("amount", &amount)])
            .into(),
        Loot::Offer => words.get("loot-offer-about"),
        Loot::Chest => words.get("loot-chest-about"),
        Loot::Stairs if mode.rules().is_one_long_fight => words.get("loot-shore-about"),
        Loot::Stairs => words.get("loot-stairs-about"),
        Loot::Boon => words.get("loot-offer-about"),
        Loot::Page => words.get("loot-page-about"),
    }
}

fn draw_use_prompt(canvas: &mut Canvas<'_>, usable: Usable, mode: Mode, bottom_rows: i32) {
    let words = canvas.words;
    let key = canvas.prompts.of(Control::Use);
    let legend = &*canvas.art.legend;
    let about = about(&usable, mode, words, legend);
    let verb = match usable.refusal {
        Some(refusal) => words.name("use", refusal.name()),
        None if usable.is_for_sale => words.get("use-buy"),
        None => words.get("use-take"),
    };
    let name = words.loot_name(usable.loot, legend);
    let heading = width(key) + width(&verb) + width(&name) + 6;
    let pane = advice_pane(canvas.screen(), width(&about).max(heading), bottom_rows);
    canvas.clickable(pane, ClickTarget::Action(Action::Use));
    let inside = canvas.panel(pane, MAGIC);
    canvas
        .pen(inside)
        .at((inside.width - heading) / 2, 0)
        .key(key)
        .put(TEXT, verb)
        .put(QUIET, " · ")
        .put(GOLD, name)
        .centre(1, QUIET, &about);
}

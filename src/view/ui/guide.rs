//! What to do next: the use prompt, the objective beyond a bridge, and the first lessons.

use super::banner::draw_banner;
use super::canvas::Canvas;
use super::hud::HUD_ROWS;
use super::lessons::draw_lesson;
use super::pen::width;
use super::signs::draw_signposts;
use super::viewer::CONTROLS_ROWS;
use crate::game::{Loot, Mode, Named, Objective, RenderState, Tile, Usable};
use crate::settings::Control;
use crate::view::effects::{Edge, Effects};
use crate::view::palette::{BORDER, GOLD, MAGIC, QUIET, TEXT};
use crate::view::projection::Viewport;

/// This many steps from a bridge, the objective beyond it is explained.
const READING_STEPS: i32 = 3;

/// Who a world is drawn for.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Player,
    /// Of a replay. There are no lessons for a watcher.
    Watcher {
        has_controls: bool,
    },
}

impl Audience {
    /// How many rows at the bottom of the screen are taken.
    pub(super) fn bottom_rows(self) -> i32 {
        HUD_ROWS
            + if self == (Self::Watcher { has_controls: true }) {
                CONTROLS_ROWS
            } else {
                0
            }
    }
}

pub fn draw_guide(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    effects: &Effects,
    viewport: &Viewport,
    audience: Audience,
) {
    let bottom = audience.bottom_rows();
    if !state.run.is_fighting || state.run.mode == Mode::Flood {
        draw_signposts(canvas, state, viewport, bottom);
    }
    let is_bottom_taken = effects
        .banner()
        .is_some_and(|(banner, _)| banner.edge() == Edge::Bottom);
    match (
        state.usable,
        objective_ahead(state),
        state.lesson.filter(|_| audience == Audience::Player),
    ) {
        _ if is_bottom_taken => {}
        (Some(usable), ..) => draw_use_prompt(canvas, usable, state.run.mode, bottom),
        (None, Some(objective), _) => draw_objective_ahead(canvas, objective, bottom),
        (None, None, Some(lesson)) => draw_lesson(canvas, lesson),
        (None, None, None) => {}
    }
    if let Some((banner, opacity)) = effects.banner() {
        draw_banner(canvas, state, banner, opacity, effects.is_arriving, bottom);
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

fn draw_objective_ahead(canvas: &mut Canvas<'_>, objective: Objective, bottom: i32) {
    let words = canvas.words;
    let screen = canvas.screen();
    let legend = &canvas.art.legend;
    let name = words.name_of(objective, legend);
    let about = words.detail(objective, "about", legend);
    let columns = (width(&about).max(width(&name)) + 6).min(screen.width);
    let inside = canvas.panel(
        screen
            .part(0, -bottom - 5, screen.width, 4)
            .centred(columns, 4),
        BORDER,
    );
    canvas
        .pen(inside)
        .centre(0, GOLD, &name)
        .centre(1, QUIET, &about);
}

fn draw_use_prompt(canvas: &mut Canvas<'_>, usable: Usable, mode: Mode, bottom: i32) {
    let words = canvas.words;
    let key = canvas.prompts.of(Control::Use);
    let screen = canvas.screen();
    let legend = &canvas.art.legend;
    let amount = usable.amount;
    let about = match usable.loot {
        Loot::Mark(mark) => words.get(format_args!("mark-{}-about", mark.name())),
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
        Loot::Stairs if mode == Mode::Flood => words.get("loot-shore-about"),
        Loot::Stairs => words.get("loot-stairs-about"),
        Loot::Boon => words.get("loot-offer-about"),
        Loot::Page => words.get("loot-page-about"),
    };
    let verb = match usable.refusal {
        Some(refusal) => words.name("use", refusal.name()),
        None if usable.is_for_sale => words.get("use-buy"),
        None => words.get("use-take"),
    };
    let name = words.loot_name(usable.loot, legend);
    let heading = width(key) + width(&verb) + width(&name) + 6;
    let pane = screen
        .part(0, -bottom - 5, screen.width, 4)
        .centred((width(&about).max(heading) + 6).min(screen.width), 4);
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

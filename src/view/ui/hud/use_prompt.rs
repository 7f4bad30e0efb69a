//! What the use key would do, and how a ware compares with what the hero holds.

use std::borrow::Cow;

use super::guide::advice_pane;
use crate::game::{
    Action, Legend, Line, Loot, Mode, Named, PersonRole, RenderState, SeenHero, Usable,
};
use crate::settings::Control;
use crate::view::palette::{GOLD, INK, MAGIC, QUIET, TEXT};
use crate::view::ui::text::Words;
use crate::view::ui::toolkit::{Canvas, ClickTarget, width};

pub fn draw_use_prompt(
    canvas: &mut Canvas<'_>,
    usable: Usable,
    state: &RenderState,
    bottom_rows: i32,
) {
    let words = canvas.words;
    let key = canvas.prompts.of(Control::Use);
    let legend = &*canvas.art.legend;
    let is_at_home = state.run.mode.rules().is_home;
    let verb = match (usable.refusal, usable.loot) {
        (Some(_), Loot::Weapon(_)) if is_at_home => words.get("use-in-hand"),
        (None, Loot::Weapon(_)) if is_at_home => words.get("use-take-down"),
        (Some(refusal), _) => words.name("use", refusal.name()),
        (None, Loot::Person(person))
            if is_at_home && legend.people[person].role == PersonRole::Thing =>
        {
            words.get("use-at-home")
        }
        (None, Loot::Person(person)) => words.name("use", legend.people[person].role.name()),
        (None, _) if usable.is_for_sale => words.get("use-buy"),
        (None, _) => words.get("use-take"),
    };
    let name = words.loot_name(usable.loot, legend);
    let about = about(&usable, state.run.mode, words, legend);
    let held = what_is_held(&usable, &state.hero, words, legend).unwrap_or_default();
    let heading = width(key) + width(&verb) + width(&name) + 6;
    let columns = heading.max(width(&about)).max(width(&held));
    let rows = 1 + i32::from(!about.is_empty()) + i32::from(!held.is_empty());
    let pane = advice_pane(canvas.screen(), columns, rows, bottom_rows);
    canvas.clickable(pane, ClickTarget::Action(Action::Use));
    let inside = canvas.panel(pane, MAGIC);
    canvas
        .pen(inside)
        .at((inside.width - heading) / 2, 0)
        .key(key)
        .put(TEXT, verb)
        .put(QUIET, " · ")
        .put(GOLD, name)
        .centre(1, QUIET, &about)
        .centre(rows - 1, INK, &held);
}

/// What the hero has that a thing would add to or replace.
fn what_is_held(
    usable: &Usable,
    hero: &SeenHero,
    words: &Words,
    legend: &Legend,
) -> Option<String> {
    let health = hero.body.health;
    let free_slots = |line| {
        hero.slots
            .saturating_sub(hero.line(line).sentence.marks().count())
    };
    Some(match usable.loot {
        Loot::Weapon(weapon) if weapon == hero.weapon => return None,
        Loot::Weapon(_) => words.with(
            "held-weapon",
            &[
                ("name", &words.name_of(hero.weapon, legend)),
                ("about", &words.detail(hero.weapon, "about", legend)),
            ],
        ),
        Loot::Heart(amount) => {
            let healed = health.now.saturating_add(amount).min(health.max);
            words.with(
                "held-health",
                &[
                    ("now", &health.now),
                    ("after", &healed),
                    ("max", &health.max),
                ],
            )
        }
        Loot::Potion => words.with("held-potions", &[("count", &hero.potions)]),
        Loot::Offer | Loot::Mark(_) => {
            let [blade, bolt, dash] = [Line::Blade, Line::Bolt, Line::Dash].map(free_slots);
            words.with(
                "held-slots",
                &[("blade", &blade), ("bolt", &bolt), ("dash", &dash)],
            )
        }
        Loot::Gold(_)
        | Loot::Chest
        | Loot::Shrine(_)
        | Loot::Stairs
        | Loot::Boon
        | Loot::Page
        | Loot::Person(_) => return None,
    })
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
        Loot::Person(person) => words.detail(person, "about", legend),
    }
}

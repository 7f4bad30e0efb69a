//! What to do next: the use prompt, the objective beyond a bridge, and the first lessons.

use super::banner::draw_banner;
use super::canvas::Canvas;
use super::hud::HUD_ROWS;
use super::lessons::draw_lesson;
use super::pen::width;
use super::signs::draw_signposts;
use crate::game::{Loot, Mode, Named, Objective, Pickup, UseRefusal, World};
use crate::settings::Control;
use crate::view::effects::{Edge, Effects};
use crate::view::palette::{BORDER, GOLD, MAGIC, QUIET, TEXT};
use crate::view::projection::Viewport;

/// This many steps from a bridge, the objective beyond it is explained.
const READING_STEPS: i32 = 3;

pub fn draw_guide(canvas: &mut Canvas<'_>, world: &World, effects: &Effects, viewport: &Viewport) {
    if !world.run.is_fighting || world.start.mode == Mode::Flood {
        draw_signposts(canvas, world, viewport);
    }
    let is_bottom_taken = effects.banner().is_some_and(|(banner, _)| banner.edge() == Edge::Bottom);
    match (world.usable(), objective_ahead(world)) {
        _ if is_bottom_taken => {}
        (Some(pickup), _) => draw_use_prompt(canvas, world, pickup),
        (None, Some(objective)) => draw_objective_ahead(canvas, world, objective),
        (None, None) => draw_lesson(canvas, world),
    }
    if let Some((banner, opacity)) = effects.banner() {
        draw_banner(canvas, world, banner, opacity, effects.is_arriving);
    }
}

fn objective_ahead(world: &World) -> Option<Objective> {
    let (floor, here) = (&world.run.floor, world.hero().tile());
    let bridge = floor
        .ways_on()
        .find(|bridge| bridge.tiles.iter().any(|tile| tile.steps_to(here) <= READING_STEPS))?;
    floor.rooms[bridge.rooms[1]]
        .objective(&world.content)
        .filter(|&objective| objective != Objective::default())
}

fn draw_objective_ahead(canvas: &mut Canvas<'_>, world: &World, objective: Objective) {
    let (words, screen) = (canvas.words, canvas.screen());
    let (name, about) =
        (words.name_of(objective, &world.content), words.detail(objective, "about", &world.content));
    let columns = (width(&about).max(width(&name)) + 6).min(screen.width);
    let inside = canvas.panel(screen.part(0, -HUD_ROWS - 5, screen.width, 4).centred(columns, 4), BORDER);
    canvas.pen(inside).centre(0, GOLD, &name).centre(1, QUIET, &about);
}

fn draw_use_prompt(canvas: &mut Canvas<'_>, world: &World, pickup: &Pickup) {
    let (words, key, screen) = (canvas.words, canvas.prompts.of(Control::Use), canvas.screen());
    let about = match pickup.loot {
        Loot::Mark(mark) => words.get(format_args!("mark-{}-about", mark.name())),
        Loot::Weapon(weapon) => words.detail(weapon, "about", &world.content),
        Loot::Shrine(bargain) => words
            .with(format_args!("bargain-{}", bargain.name()), &[("cost", &world.content.prices.of(bargain))])
            .into(),
        Loot::Heart(amount) => words.with("loot-heart-about", &[("amount", &amount)]).into(),
        Loot::Gold(amount) => format!("$ {amount}").into(),
        Loot::Potion => words.with("loot-potion-about", &[("amount", &crate::game::POTION_HEALTH)]).into(),
        Loot::Offer => words.get("loot-offer-about"),
        Loot::Chest => words.get("loot-chest-about"),
        Loot::Stairs if world.start.mode == Mode::Flood => words.get("loot-shore-about"),
        Loot::Stairs => words.get("loot-stairs-about"),
        Loot::Boon => words.get("loot-offer-about"),
        Loot::Page => words.get("loot-page-about"),
    };
    let verb = words.get(match world.hero().refusal_of(pickup, &world.content) {
        Some(UseRefusal::TooPoor) => "use-too-poor",
        Some(UseRefusal::TooWeak) => "use-too-weak",
        Some(UseRefusal::NoNeed) => "use-no-need",
        None if pickup.price > 0 => "use-buy",
        None => "use-take",
    });
    let name = words.loot_name(pickup.loot, &world.content);
    let heading = width(key) + width(&verb) + width(&name) + 6;
    let pane = screen
        .part(0, -HUD_ROWS - 5, screen.width, 4)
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

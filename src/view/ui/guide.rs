//! What to do next: the use prompt, the task beyond a bridge, and the first lessons.

use super::banner::draw_banner;
use super::canvas::Canvas;
use super::hud::HUD_ROWS;
use super::pen::width;
use super::signs::draw_signposts;
use crate::game::{Bargain, Line, Loot, Mode, Named, Objective, Pickup, Progress, World};
use crate::settings::Control;
use crate::view::effects::Effects;
use crate::view::palette::{BORDER, DANGER, GOLD, MAGIC, PANEL, QUIET, TEXT};
use crate::view::projection::Lens;

/// This many steps from a bridge, the task beyond it is explained.
const READING_STEPS: i32 = 3;

pub fn draw_guide(canvas: &mut Canvas<'_>, world: &World, effects: &Effects, lens: &Lens) {
    if !world.run.is_fighting || world.start.mode == Mode::Flood {
        draw_signposts(canvas, world, lens);
    }
    match (world.usable(), objective_ahead(world)) {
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
    let refusal = match pickup.loot {
        Loot::Shrine(Bargain::Flesh | Bargain::Blood) => "use-too-weak",
        Loot::Shrine(Bargain::Tithe) if world.hero().gold < world.content.prices.of(Bargain::Tithe) => {
            "use-too-poor"
        }
        _ if world.hero().gold < pickup.price => "use-too-poor",
        _ => "use-no-need",
    };
    let verb = words.get(if !world.hero().has_use_for(pickup, &world.content) {
        refusal
    } else if pickup.price > 0 {
        "use-buy"
    } else {
        "use-take"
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

/// Each lesson stays up until it has been done.
fn draw_lesson(canvas: &mut Canvas<'_>, world: &World) {
    let (hero, floor, prompts, screen) = (world.hero(), &world.run.floor, canvas.prompts, canvas.screen());
    let cleared = floor.rooms.iter().filter(|room| room.progress == Progress::Cleared).count();
    if world.start.mode != Mode::Story || world.chapter_reached() > 1 || cleared > 3 {
        return;
    }
    let row = screen.part(0, -HUD_ROWS - 2, screen.width, 1);
    let is_at_centre = floor.rooms.iter().any(|room| room.centre.steps_to(hero.tile()) <= 2);
    let is_unused = |line: Line| !hero.tally.lines_used[line as usize];
    let is_warned = world.objects.monsters.values().any(|monster| monster.combat.wind_up().is_some());
    let lesson = match () {
        () if hero.health.share().0 < 40 && hero.potions > 0 => {
            (prompts.of(Control::Potion), "lesson-potion")
        }
        () if is_warned && cleared == 1 => return draw_warning_lesson(canvas, row),
        () if hero.tile() == floor.entrance() && hero.tally.lines_used == [false; 3] => {
            (prompts.walk.as_str(), "lesson-walk")
        }
        () if is_unused(Line::Blade) => (prompts.of(Control::Blade), "lesson-blade"),
        () if is_unused(Line::Bolt) => (prompts.of(Control::Bolt), "lesson-bolt"),
        () if is_unused(Line::Dash) => {
            (prompts.of(Control::Dash), if hero.parries() { "lesson-parry" } else { "lesson-dash" })
        }
        () if world.run.is_fighting && !hero.ink.has_shot() && cleared == 1 => {
            (prompts.of(Control::Blade), "lesson-ink")
        }
        () if !world.run.is_fighting && hero.tally.mark_offers == 1 && is_at_centre => {
            (prompts.of(Control::Editor), "lesson-editor")
        }
        () if !world.run.is_fighting && cleared == 2 && hero.tally.mark_offers == 1 => {
            (prompts.walk.as_str(), "lesson-fork")
        }
        () => return,
    };
    canvas.hints(row, &[lesson]);
}

fn draw_warning_lesson(canvas: &mut Canvas<'_>, row: super::pen::Pane) {
    let text = canvas.words.get("lesson-warning");
    canvas
        .pen(row.centred(width(&text) + 6, 1))
        .fill(PANEL, 240)
        .gap(1)
        .chip(TEXT, DANGER.scaled(0.6), " × ")
        .gap(1)
        .put(TEXT, text);
}

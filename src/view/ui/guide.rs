//! What to do next: signposts, prices, the use prompt, and the first lessons.

use std::borrow::Cow;

use super::banner::draw_banner;
use super::canvas::Canvas;
use super::hud::HUD_ROWS;
use super::minimap::emblem;
use super::pen::width;
use super::words::Words;
use crate::cell::{Face, Label, Layer, Pixel, Rgb};
use crate::game::{Content, Line, Loot, Mode, Named, Pickup, Progress, Purpose, World};
use crate::settings::Control;
use crate::view::effects::Effects;
use crate::view::palette::{DANGER, GOLD, MAGIC, PANEL, QUIET, TEXT};
use crate::view::projection::{Lens, Spot};

pub fn draw_guide(canvas: &mut Canvas<'_>, world: &World, effects: &Effects, lens: &Lens) {
    if !world.run.is_fighting {
        draw_signposts(canvas, world, lens);
    }
    match world.usable() {
        Some(pickup) => draw_use_prompt(canvas, world, pickup),
        None => draw_lesson(canvas, world),
    }
    if let Some((banner, opacity)) = effects.banner() {
        draw_banner(canvas, world, banner, opacity, effects.is_arriving);
    }
}

fn draw_signposts(canvas: &mut Canvas<'_>, world: &World, lens: &Lens) {
    let (floor, words) = (&world.run.floor, canvas.words);
    let here = floor.room_at(world.hero().tile());
    for bridge in floor.bridges.iter().filter(|bridge| Some(bridge.rooms[0]) == here) {
        let beyond = &floor.rooms[bridge.rooms[1]];
        let name = match beyond.purpose {
            _ if beyond.progress == Progress::Cleared => continue,
            Purpose::Fight { reward, .. } => reward.name(),
            Purpose::Boss => "boss",
            Purpose::Shop => "shop",
            Purpose::Shrine => "shrine",
            Purpose::Treasure => "treasure",
            Purpose::Start | Purpose::Arena => continue,
        };
        let way = Spot::from(beyond.bounds.middle()) - bridge.foot.into();
        let (glyph, ink) = emblem(beyond.purpose);
        let arrow = [['↖', '↗'], ['↙', '↘']][usize::from(way.row() > 0.0)][usize::from(way.column() > 0.0)];
        let at = Spot::from(bridge.foot) + Spot::towards(way.angle(), 2.0);
        draw_sign(canvas, lens, at, ink, format_args!("{glyph} {} {arrow}", words.name("sign", name)));
    }
    for pickup in
        world.objects.pickups.values().filter(|pickup| here.is_some() && floor.room_at(pickup.tile()) == here)
    {
        let (at, name) = (Spot::from(pickup.position), loot_name(words, pickup.loot, &world.content));
        if pickup.price > 0 {
            let ink = if world.hero().gold >= pickup.price { GOLD } else { QUIET };
            let under = |rows: f32| lens.pixel(at + Spot::upright(0.0, -rows));
            canvas.frame.add_label(
                Label { layer: Layer::UnderUi, ..canvas.label(under(2.0), 0.95, ink) },
                format_args!("${}", pickup.price),
            );
            canvas.frame.add_label(sign(canvas, under(1.0), 0.95, TEXT), name);
        } else if !pickup.is_taken_by_touch() {
            draw_sign(canvas, lens, at.raised(-0.7), TEXT, name);
        }
    }
}

fn sign(canvas: &Canvas<'_>, centre: Pixel, rows: f32, ink: Rgb) -> Label {
    Label { layer: Layer::UnderUi, face: Face::Serif, ..canvas.label(centre, rows, ink) }
}

/// It stays on screen, at the edge, so that it points the way.
fn draw_sign(canvas: &mut Canvas<'_>, lens: &Lens, at: Spot, ink: Rgb, text: impl std::fmt::Display) {
    let ([x, y], row) = (lens.pixel(at), canvas.frame.ui_cell.height());
    let centre =
        [x.max(6 * row).min(lens.size[0] - 6 * row), y.max(4 * row).min(lens.size[1] - (HUD_ROWS + 4) * row)];
    canvas.frame.add_label(sign(canvas, centre, 1.25, ink), text);
}

fn loot_name<'a>(words: &'a Words, loot: Loot, content: &Content) -> Cow<'a, str> {
    match loot {
        Loot::Mark(mark) => words.name("mark", mark.name()),
        Loot::Weapon(weapon) => words.name_of(weapon, content),
        Loot::Gold(_) => words.get("sign-gold"),
        Loot::Heart(_) => words.get("sign-health"),
        Loot::Potion => words.get("loot-potion"),
        Loot::Offer => words.get("loot-offer"),
        Loot::Chest => words.get("loot-chest"),
        Loot::Shrine(_) => words.get("sign-shrine"),
        Loot::Stairs => words.get("loot-stairs"),
    }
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
        Loot::Stairs => words.get("loot-stairs-about"),
    };
    let refusal = if world.hero().gold < pickup.price { "use-too-poor" } else { "use-no-need" };
    let verb = words.get(if !world.hero().has_use_for(pickup, &world.content) {
        refusal
    } else if pickup.price > 0 {
        "use-buy"
    } else {
        "use-take"
    });
    let name = loot_name(words, pickup.loot, &world.content);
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
        () if is_unused(Line::Dash) => (prompts.of(Control::Dash), "lesson-dash"),
        () if world.run.is_fighting && !hero.ink.has_shot() && cleared == 1 => {
            (prompts.of(Control::Blade), "lesson-ink")
        }
        () if !world.run.is_fighting && hero.tally.mark_offers == 1 && is_at_centre => {
            (prompts.of(Control::Editor), "lesson-editor")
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

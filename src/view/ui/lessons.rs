//! The hints that teach the controls, in the first rooms of the story.

use super::canvas::Canvas;
use super::hud::HUD_ROWS;
use super::pen::{Pane, width};
use crate::game::{Line, Mode, Progress, World};
use crate::settings::Control;
use crate::view::palette::{DANGER, PANEL, TEXT};

/// Each lesson stays up until it has been done.
pub fn draw_lesson(canvas: &mut Canvas<'_>, world: &World) {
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

fn draw_warning_lesson(canvas: &mut Canvas<'_>, row: Pane) {
    let text = canvas.words.get("lesson-warning");
    canvas
        .pen(row.centred(width(&text) + 6, 1))
        .fill(PANEL, 240)
        .gap(1)
        .chip(TEXT, DANGER.scaled(0.6), " × ")
        .gap(1)
        .put(TEXT, text);
}

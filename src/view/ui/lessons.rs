//! The hints that teach the controls, in the first rooms of the story.

use super::canvas::Canvas;
use super::hud::HUD_ROWS;
use super::pen::{Pane, width};
use crate::game::Lesson;
use crate::settings::Control;
use crate::view::palette::{DANGER, PANEL, TEXT};

pub fn draw_lesson(canvas: &mut Canvas<'_>, lesson: Lesson) {
    let prompts = canvas.prompts;
    let screen = canvas.screen();
    let row = screen.part(0, -HUD_ROWS - 2, screen.width, 1);
    let hint = match lesson {
        Lesson::Warning => return draw_warning_lesson(canvas, row),
        Lesson::Potion => (prompts.of(Control::Potion), "lesson-potion"),
        Lesson::Walk => (prompts.walk.as_str(), "lesson-walk"),
        Lesson::Blade => (prompts.of(Control::Blade), "lesson-blade"),
        Lesson::Bolt => (prompts.of(Control::Bolt), "lesson-bolt"),
        Lesson::Dash => (prompts.of(Control::Dash), "lesson-dash"),
        Lesson::Parry => (prompts.of(Control::Dash), "lesson-parry"),
        Lesson::Ink => (prompts.of(Control::Blade), "lesson-ink"),
        Lesson::Editor => (prompts.of(Control::Editor), "lesson-editor"),
        Lesson::Fork => (prompts.walk.as_str(), "lesson-fork"),
    };
    canvas.hints(row, &[hint]);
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

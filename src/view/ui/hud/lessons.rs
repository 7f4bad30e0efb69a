//! The hints that teach the controls, in the first rooms of the story.

use super::layout::HUD_ROWS;
use crate::game::Lesson;
use crate::settings::Control;
use crate::view::palette::{DANGER, GOLD, PANEL, RAISED, TEXT};
use crate::view::ui::toolkit::{Canvas, ClickTarget, NEARLY_SOLID, Pane, SOLID, width};

pub fn draw_lesson(canvas: &mut Canvas<'_>, lesson: Lesson) {
    let prompts = canvas.prompts;
    let screen = canvas.screen();
    let row = screen.row(-HUD_ROWS - 2);
    let hint = match lesson {
        Lesson::Warning => return draw_warning_lesson(canvas, row),
        Lesson::Potion => (prompts.of(Control::Potion), "lesson-potion"),
        Lesson::Walk => (prompts.walk.as_str(), "lesson-walk"),
        Lesson::Blade => (prompts.of(Control::Blade), "lesson-blade"),
        Lesson::Bolt => (prompts.of(Control::Bolt), "lesson-bolt"),
        Lesson::Dash => (prompts.of(Control::Dash), "lesson-dash"),
        Lesson::Parry => (prompts.of(Control::Dash), "lesson-parry"),
        Lesson::Flinch => (prompts.of(Control::Blade), "lesson-flinch"),
        Lesson::Ink => (prompts.of(Control::Blade), "lesson-ink"),
        Lesson::Editor => (prompts.of(Control::Editor), "lesson-editor"),
        Lesson::Fork => (prompts.walk.as_str(), "lesson-fork"),
    };
    canvas.hints(row, &[hint]);
}

/// Draws the button by which a player with only a mouse gets to walk, if the mouse is in use and does not yet.
pub fn draw_mouse_offer(canvas: &mut Canvas<'_>) {
    if canvas.prompts.could_walk_by_mouse {
        let text = canvas.words.get("lesson-mouse");
        let button = canvas
            .screen()
            .row(-HUD_ROWS - 4)
            .centred(width(&text) + 4, 1);
        canvas
            .pen(button)
            .fill(RAISED, SOLID)
            .centre(0, GOLD, &text);
        canvas.clickable(button, ClickTarget::WalkByMouse);
    }
}

fn draw_warning_lesson(canvas: &mut Canvas<'_>, row: Pane) {
    let text = canvas.words.get("lesson-warning");
    canvas
        .pen(row.centred(width(&text) + 6, 1))
        .fill(PANEL, NEARLY_SOLID)
        .gap(1)
        .chip(TEXT, DANGER.scaled(0.6), " × ")
        .gap(1)
        .put(TEXT, text);
}

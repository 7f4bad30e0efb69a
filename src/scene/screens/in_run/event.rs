//! A page with a few lines and a choice.

use crate::cell::Frame;
use crate::game::{EventKind, Order};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, fade_world, item};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu, Row};

const LOCK_TICKS: u32 = 20;

/// The screen of an event. Its rows are the answers, and then leaving.
pub struct EventScreen(pub EventKind);

impl Screen for EventScreen {
    fn name(&self) -> &'static str {
        "event"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let Some(world) = context.world() else {
            return Menu::default();
        };
        let words = &context.words;
        let content = &*world.content;
        let answers = &world.content[self.0].answers;
        let row = |(number, answer)| Row {
            is_dim: !world.may_give(answer),
            ..Row::new(words.detail(self.0, format_args!("answer{number}"), content))
        };
        Menu {
            title: words.name_of(self.0, content).into(),
            rows: (1..)
                .zip(answers)
                .map(row)
                .chain([item("leave", context)])
                .collect(),
            focus,
            notes: answers
                .get(focus)
                .map(|answer| ui::terms_of(answer, world, words))
                .unwrap_or_default(),
            illustration: None,
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        let Some(world) = context.world() else {
            return ScreenCommand::Order(Order::Pass);
        };
        match world.content[self.0].answers.get(*focus) {
            Some(answer) if world.may_give(answer) => ScreenCommand::Order(Order::Choose(*focus)),
            Some(_) => ScreenCommand::Refuse,
            None => ScreenCommand::Order(Order::Pass),
        }
    }

    fn back(&mut self, _: usize, _: bool, _: &Context) -> ScreenCommand {
        ScreenCommand::Order(Order::Pass)
    }

    fn input_lock_ticks(&self) -> u32 {
        LOCK_TICKS
    }

    fn belongs_to_run(&self) -> bool {
        true
    }

    fn dim_world(&self, frame: &mut Frame, age: u32) {
        fade_world(frame, age, self.input_lock_ticks());
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        if let Some(seen) = context.seen() {
            ui::draw_hud(canvas, &seen.hero, &Default::default());
            canvas.forget_targets();
            ui::draw_event(
                canvas,
                &self.menu(focus, context),
                &context
                    .words
                    .detail(self.0, "story", &context.assets.content),
            );
        }
    }
}

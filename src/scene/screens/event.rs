//! A page with a few lines and a choice.

use super::{Screen, Transition, fade_world, item};
use crate::audio::MenuSound;
use crate::cell::Frame;
use crate::game::{EventKind, Order, World};
use crate::scene::context::Context;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Menu, Row};

/// Its rows are the answers, and then leaving.
pub struct Event(pub EventKind);

impl Screen for Event {
    fn name(&self) -> &'static str {
        "event"
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let (words, Some(world)) = (&context.words, context.world()) else {
            return Menu::default();
        };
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

    fn choose(&mut self, focus: &mut usize, _: Step, context: &mut Context) -> Transition {
        let is_open =
            |world: &World| Some(world.may_give(world.content[self.0].answers.get(*focus)?));
        match context.world().and_then(is_open) {
            Some(true) => Transition::Order(Order::Choose(*focus)),
            Some(false) => {
                context.sounds.push(MenuSound::Refused);
                Transition::Stay
            }
            None => Transition::Order(Order::Pass),
        }
    }

    fn back(&mut self, _: &mut usize, _: bool, _: &mut Context) -> Transition {
        Transition::Order(Order::Pass)
    }

    fn input_lock_ticks(&self) -> u32 {
        20
    }

    fn belongs_to_run(&self) -> bool {
        true
    }

    fn dim_world(&self, frame: &mut Frame, age: u32) {
        fade_world(frame, age, self.input_lock_ticks());
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        if let Some(seen) = context.seen() {
            ui::draw_hud(canvas, &seen.hero);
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

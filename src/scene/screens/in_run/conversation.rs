//! A conversation: a speech or an event, and its answers. The room stays in view above it.

use crate::cell::Frame;
use crate::game::{Answer, Order, Topic};
use crate::scene::context::Context;
use crate::scene::screens::common::{Screen, ScreenCommand, item};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu, Row};

const LOCK_TICKS: u32 = 20;

/// The speakers are lifted clear of the panel.
const CAMERA_CENTRE: [f32; 2] = [0.5, 0.27];
/// The share of its light that the room keeps.
const BEHIND_A_SPEECH: f32 = 0.85;

/// The rows are the answers, and then leaving, unless an answer does no more than that.
pub struct Conversation(pub Topic);

impl Screen for Conversation {
    fn name(&self) -> &'static str {
        match self.0 {
            Topic::Event(_) => "event",
            Topic::Talk(_) => "talk",
        }
    }

    fn menu(&self, focus: usize, context: &Context) -> Menu {
        let Some(world) = context.world() else {
            return Menu::default();
        };
        let words = &context.words;
        let legend = &context.assets.art.legend;
        let answers = world.content.answers(self.0);
        let mut rows = Vec::new();
        for (index, answer) in answers.iter().enumerate() {
            let label = ui::words_of_answer(self.0, index, words, legend);
            let row = if label.is_empty() {
                item("go-on", context)
            } else {
                Row::new(label)
            };
            rows.push(Row {
                is_dim: !world.may_give(self.0, answer),
                ..row
            });
        }
        let is_a_farewell = |answer: &Answer| {
            !answer.has_deeds() && answer.next.is_none() && !answer.has_conditions()
        };
        // At home, leaving is by the key alone: nobody there has anything to sell.
        if !answers.iter().any(is_a_farewell) && !world.start.mode.rules().is_home {
            rows.push(item("leave", context));
        }
        let notes = answers
            .get(focus)
            .map(|answer| ui::terms_of(self.0, answer, world, words));
        Menu {
            rows,
            focus,
            notes: notes.unwrap_or_default(),
            ..Menu::default()
        }
    }

    fn choose(&mut self, focus: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        let Some(world) = context.world() else {
            return ScreenCommand::Order(Order::Pass);
        };
        match world.content.answers(self.0).get(*focus) {
            Some(answer) if world.may_give(self.0, answer) => {
                ScreenCommand::Order(Order::Choose(*focus))
            }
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

    fn camera_centre(&self) -> Option<[f32; 2]> {
        Some(CAMERA_CENTRE)
    }

    fn dim_world(&self, frame: &mut Frame, _: u32) {
        frame.dim_world(BEHIND_A_SPEECH);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _: bool, context: &Context) {
        let (Some(seen), Some(world)) = (context.seen(), context.world()) else {
            return;
        };
        let screen = canvas.screen();
        let mut above_hud = screen.rows(0, screen.height - 1);
        if !world.start.mode.rules().is_home {
            ui::draw_hud(canvas, &seen.hero, &Default::default());
            canvas.forget_targets();
            above_hud.height = screen.height - ui::HUD_ROWS;
        }
        let has_terms = world
            .content
            .answers(self.0)
            .iter()
            .any(|answer| answer.has_deeds() || answer.has_conditions());
        ui::draw_conversation(
            canvas,
            above_hud,
            self.0,
            &self.menu(focus, context),
            has_terms,
        );
    }
}

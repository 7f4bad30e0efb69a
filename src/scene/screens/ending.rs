//! The scene at the end of the book, before the summary.

use super::{Screen, Summary, Transition};
use crate::cell::Frame;
use crate::game::TICKS_PER_SECOND;
use crate::scene::context::Context;
use crate::scene::page::Page;
use crate::settings::Step;
use crate::view::ui::{self, Canvas, Target};

/// The last boss takes this long to come apart.
const FADE_TICKS: u32 = 100;
/// A double press must not go on to start another run.
const SUMMARY_LOCK_TICKS: u32 = 20;

#[derive(Default)]
pub struct Ending {
    ticks: u32,
}

impl Screen for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn choose(&mut self, _: &mut usize, _: Step, _: &mut Context) -> Transition {
        Transition::Open(
            Page::new(Summary)
                .shown_at_once()
                .locked_for(SUMMARY_LOCK_TICKS),
        )
    }

    fn back(&mut self, focus: &mut usize, is_locked: bool, context: &mut Context) -> Transition {
        if is_locked {
            Transition::Stay
        } else {
            self.choose(focus, Step::Round, context)
        }
    }

    fn moved_focus(&self, _: usize, _: Option<usize>, _: [i32; 2], _: &Context) -> usize {
        0
    }

    fn input_lock_ticks(&self) -> u32 {
        FADE_TICKS
    }

    fn is_hidden_while_locked(&self) -> bool {
        true
    }

    fn belongs_to_run(&self) -> bool {
        true
    }

    fn animate(&mut self, _: usize, _: &Context) {
        self.ticks = self.ticks.saturating_add(1);
    }

    fn dim_world(&self, frame: &mut Frame, age: u32) {
        frame.dim_world((1.0 - (age as f32 / FADE_TICKS as f32).powi(2)).max(0.06));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: usize, _: bool, context: &Context) {
        if let Some(world) = context.world() {
            canvas.clickable(canvas.screen(), Target::Item(0));
            ui::draw_ending(
                canvas,
                world,
                self.ticks.saturating_sub(FADE_TICKS) as f32 / TICKS_PER_SECOND as f32,
            );
        }
    }
}

//! The scene at the end of the book, before the summary.

use super::summary::Summary;
use crate::cell::Frame;
use crate::game::TICKS_PER_SECOND;
use crate::scene::context::Context;
use crate::scene::screens::common::{FocusMove, Screen, ScreenCommand};
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, ClickTarget, WrittenLine};

/// The last boss takes this long to come apart.
const FADE_TICKS: u32 = 100;
/// The share of its light that the world keeps, once it has faded.
const LEAST_LIGHT: f32 = 0.06;

#[derive(Default)]
pub struct EndingScreen {
    ticks: u32,
}

impl Screen for EndingScreen {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn choose(&mut self, _: &mut usize, _: Nudge, _: &Context) -> ScreenCommand {
        ScreenCommand::Open(Summary::at_once())
    }

    fn back(&mut self, _: usize, is_locked: bool, _: &Context) -> ScreenCommand {
        if is_locked {
            ScreenCommand::Stay
        } else {
            ScreenCommand::Open(Summary::at_once())
        }
    }

    fn moved_focus(&self, _: usize, _: FocusMove, _: &Context) -> usize {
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
        let progress = age as f32 / FADE_TICKS as f32;
        frame.dim_world((1.0 - progress.powi(2)).max(LEAST_LIGHT));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: usize, _: bool, context: &Context) {
        if let Some(world) = context.world() {
            canvas.clickable(canvas.screen(), ClickTarget::Item(0));
            let seconds = self.ticks.saturating_sub(FADE_TICKS) as f32 / TICKS_PER_SECOND as f32;
            let line = context.store.records.chronicle.lines.last();
            let last_line = WrittenLine {
                clauses: line
                    .map(|line| context.clauses_of(line))
                    .unwrap_or_default(),
                is_the_first: line.is_none_or(|line| line.win == 1),
            };
            ui::draw_ending(canvas, world, &last_line, seconds);
        }
    }
}

//! One of the book's endings, on a page of its own.

use crate::cell::Frame;
use crate::game::{Ending, PersonRole, TICKS_PER_SECOND};
use crate::scene::context::Context;
use crate::scene::screens::common::{FocusMove, Screen, ScreenCommand};
use crate::settings::Nudge;
use crate::store::Novelty;
use crate::view::ui::{self, Canvas, FINALE_SECONDS};

/// How long the room takes to fade.
const FADE_TICKS: u32 = 60;
/// The share of its light that the room keeps.
const LEAST_LIGHT: f32 = 0.08;

pub struct Finale {
    ending: Ending,
    ticks: u32,
}

impl Finale {
    pub fn of(ending: Ending) -> Self {
        Self { ending, ticks: 0 }
    }

    fn close(&self, context: &Context) -> ScreenCommand {
        let id = context.assets.content.id(self.ending).to_owned();
        // The room is entered afresh, as an ending changes it.
        ScreenCommand::Sequence(vec![
            ScreenCommand::Presented(Novelty::Ending(id)),
            ScreenCommand::Home,
        ])
    }
}

impl Screen for Finale {
    fn name(&self) -> &'static str {
        "finale"
    }

    /// The first press shows the whole page, so that no word is missed by a press too many.
    fn choose(&mut self, _: &mut usize, _: Nudge, context: &Context) -> ScreenCommand {
        let whole = FINALE_SECONDS * TICKS_PER_SECOND;
        if self.ticks >= whole {
            return self.close(context);
        }
        self.ticks = whole;
        ScreenCommand::Stay
    }

    fn back(&mut self, _: usize, is_locked: bool, context: &Context) -> ScreenCommand {
        if is_locked {
            return ScreenCommand::Stay;
        }
        self.close(context)
    }

    fn moved_focus(&self, _: usize, _: FocusMove, _: &Context) -> usize {
        0
    }

    fn input_lock_ticks(&self) -> u32 {
        FADE_TICKS
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn animate(&mut self, _: usize, _: &Context) {
        self.ticks = self.ticks.saturating_add(1);
    }

    fn dim_world(&self, frame: &mut Frame, age: u32) {
        frame.dim_world((1.0 - age as f32 / FADE_TICKS as f32).max(LEAST_LIGHT));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, _: usize, _: bool, context: &Context) {
        let content = &*context.assets.content;
        let mut cast: Vec<_> = context.with_past(|past| past.residents().collect());
        cast.retain(|&person| content[person].role == PersonRole::Person);
        let seconds = self.ticks as f32 / TICKS_PER_SECOND as f32;
        ui::draw_finale(canvas, self.ending, &cast, content, seconds);
    }
}

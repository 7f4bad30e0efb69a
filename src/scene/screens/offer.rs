//! Three cards to choose from.

use super::{Screen, Transition, fade_world, go_round};
use crate::cell::Frame;
use crate::game::{Choice, Order, TICKS_PER_SECOND};
use crate::scene::context::Context;
use crate::settings::Step;
use crate::view::ui::{self, Canvas};

pub struct Offer(pub [Choice; 3]);

impl Screen for Offer {
    fn name(&self) -> &'static str {
        "offer"
    }

    fn choose(&mut self, focus: &mut usize, _: Step, _: &mut Context) -> Transition {
        Transition::Order(Order::Choose(*focus))
    }

    fn back(&mut self, _: &mut usize, _: bool, _: &mut Context) -> Transition {
        Transition::Pause
    }

    fn moved_focus(&self, focus: usize, pointed: Option<usize>, way: [i32; 2], _: &Context) -> usize {
        go_round(focus, pointed, way[0] + way[1], self.0.len())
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

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, is_locked: bool, context: &Context) {
        if let Some(world) = context.world() {
            ui::draw_hud(canvas, world);
            canvas.forget_targets();
            ui::draw_offer(
                canvas,
                world,
                self.0,
                focus,
                is_locked,
                context.ticks as f32 / TICKS_PER_SECOND as f32,
            );
        }
    }
}

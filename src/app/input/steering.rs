//! What the mouse and the sticks do in play, which is worked out for every tick as the hero moves
//! under a still pointer.

use super::held_controls::HeldControls;
use super::pads::CENTRE;
use crate::cell::Pixel;
use crate::game::Action;
use crate::scene::{Runner, stick_aim};
use crate::settings::Control;

/// A click keeps aiming for as long as its attack can stay buffered.
const AIM_TICKS: u32 = 10;

#[derive(Default)]
pub struct Steering {
    pub walking_stick: [f32; 2],
    pub aiming_stick: [f32; 2],
    /// The ticks for which the pointer still aims.
    aim_ticks: u32,
    /// The ticks for which the pointer still leads the hero, although no button is down.
    lead_ticks: u32,
}

impl Steering {
    /// Notes that a mouse button has gone down, which may be up again before the tick.
    pub fn note_click(&mut self) {
        self.aim_ticks = AIM_TICKS;
    }

    /// Makes the pointer lead the hero in the next tick, for a click that is over before it, or a dash.
    pub fn lead_for_a_tick(&mut self) {
        self.lead_ticks = 1;
    }

    pub fn apply(&mut self, held: &HeldControls, pointer: Pixel, runner: &mut Runner) {
        let Runner { game, input, .. } = runner;
        let walks_by_mouse = game.walks_by_mouse();
        let is_a_walk = |control| walks_by_mouse && control == Control::Blade;
        let is_leading =
            (held.by_mouse().any(is_a_walk) || self.lead_ticks > 0) && !game.is_in_menu();
        self.lead_ticks = self.lead_ticks.saturating_sub(1);
        self.aim_ticks = if held.by_mouse().any(|control| !is_a_walk(control)) {
            AIM_TICKS
        } else {
            self.aim_ticks.saturating_sub(1)
        };

        let pointing = is_leading.then(|| game.pointing_at(pointer)).flatten();
        let swings = pointing.is_some_and(|pointing| pointing.swings);
        if walks_by_mouse {
            input.hold(
                Action::Blade,
                swings || held.is_held_by_a_key(Control::Blade),
            );
        }

        let is_dashing = input.was_pressed(Action::Dash);
        let follows = pointing.is_some_and(|pointing| pointing.walks || is_dashing);
        let push_or_point = |stick, points: bool| match stick {
            CENTRE if points => game.aim_at(pointer),
            CENTRE => None,
            _ => Some(stick_aim(stick)),
        };
        input.walk = push_or_point(self.walking_stick, follows);
        // A swing at a monster under the pointer is aimed there, as the hero does not turn by walking.
        let is_standing_to_swing = swings && !follows;
        input.aim = push_or_point(
            self.aiming_stick,
            self.aim_ticks > 0 || is_standing_to_swing,
        );
    }
}

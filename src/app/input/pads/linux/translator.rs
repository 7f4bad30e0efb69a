//! Turns one device's raw events into `PadEvent`s. It touches no device, so tests can feed it.

use evdev::{AbsoluteAxisCode, EventSummary, InputEvent, SynchronizationCode};

use super::layout::{AxisRole, PadLayout};
use crate::app::input::pads::event::PadEvent;
use crate::app::input::pads::state::{HeldButtons, PadState};

/// A trigger goes down beyond this share of its travel.
const TRIGGER_PRESS: f32 = 0.6;
/// A trigger comes up short of this share. The gap between the two keeps it from chattering.
const TRIGGER_RELEASE: f32 = 0.4;

pub struct Translator {
    layout: PadLayout,
    state: PadState,
    /// The buttons that an axis holds down. A pad may send a trigger as a button too, and a light
    /// pull must not take that press back.
    pulled: HeldButtons,
}

impl Translator {
    pub fn new(layout: PadLayout) -> Translator {
        Translator {
            layout,
            state: PadState::default(),
            pulled: HeldButtons::default(),
        }
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "the enum is a library's")]
    pub fn feed(&mut self, event: InputEvent, out: &mut Vec<PadEvent>) {
        match event.destructure() {
            EventSummary::Key(_, key, value) => {
                if let Some(button) = self.layout.button(key) {
                    self.state.press(button, value != 0, out);
                }
            }
            EventSummary::AbsoluteAxis(_, code, value) => self.move_axis(code, value, out),
            // Only now have both axes of a stick arrived.
            EventSummary::Synchronization(_, SynchronizationCode::SYN_REPORT, _) => {
                self.state.report_sticks(out);
            }
            _ => {}
        }
    }

    pub fn unplug(self, out: &mut Vec<PadEvent>) {
        self.state.unplug(out);
    }

    fn move_axis(&mut self, code: AbsoluteAxisCode, value: i32, out: &mut Vec<PadEvent>) {
        for binding in self.layout.bindings_of(code) {
            let travel = binding.travel(value);
            match binding.role {
                AxisRole::Stick(stick, axis) => self.state.tilt(stick, axis, travel * 2.0 - 1.0),
                AxisRole::Button(button) => {
                    let is_down = travel > TRIGGER_PRESS;
                    let is_up = travel < TRIGGER_RELEASE;
                    if !is_down && !is_up {
                        continue;
                    }
                    let has_changed = self.pulled.set(button, is_down);
                    if has_changed {
                        self.state.press(button, is_down, out);
                    }
                }
            }
        }
    }
}

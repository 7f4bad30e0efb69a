//! Turns one device's raw events into `PadEvent`s. It touches no device, so tests can feed it.

use evdev::{EventSummary, InputEvent, SynchronizationCode};

use super::layout::{Layout, Role};
use crate::app::pads::event::PadEvent;
use crate::app::pads::state::{Held, PadState};

/// A trigger is pressed beyond the first and released short of the second, so that it can't chatter.
const TRIGGER_PRESS: f32 = 0.6;
const TRIGGER_RELEASE: f32 = 0.4;

pub struct Translator {
    layout: Layout,
    state: PadState,
    /// The buttons that axes work. A pad may send a trigger as a button too, and a light pull must not
    /// take that press back.
    pulled: Held,
}

impl Translator {
    pub fn new(layout: Layout) -> Translator {
        Translator {
            layout,
            state: PadState::default(),
            pulled: Held::default(),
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
            EventSummary::AbsoluteAxis(_, code, value) => {
                for (role, travel) in self.layout.roles(code, value) {
                    match role {
                        Role::Stick(stick, axis) => {
                            self.state.tilt(stick, axis, travel * 2.0 - 1.0)
                        }
                        Role::Button(button) => {
                            let down = travel > TRIGGER_PRESS;
                            if (down || travel < TRIGGER_RELEASE) && self.pulled.set(button, down) {
                                self.state.press(button, down, out);
                            }
                        }
                    }
                }
            }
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
}

//! Pads on Windows and macOS, through gilrs, which knows each model's layout.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use gilrs::ev::Code;
use gilrs::ev::filter::axis_dpad_to_button;
use gilrs::{Axis, Button, Event, EventType, Filter, Gamepad, GamepadId, Gilrs, GilrsBuilder};

use super::event::{PadEvent, deliver};
use super::model::{Model, environment};
use super::state::{PadState, Stick, StickAxis};
use crate::settings::PadButton;

/// Windows and macOS announce the pads that are already attached only shortly after start-up.
const ANNOUNCE_TIME: Duration = Duration::from_millis(300);
const RETRY_INTERVAL: Duration = Duration::from_millis(100);

pub fn names() -> Vec<String> {
    let Some(mut gilrs) = start() else {
        return Vec::new();
    };
    thread::sleep(ANNOUNCE_TIME);
    while gilrs.next_event().is_some() {}
    let pads = gilrs
        .gamepads()
        .filter(|(_, pad)| !model_of(pad).is_ignored(&environment));
    pads.map(|(_, pad)| pad.name().to_owned()).collect()
}

fn model_of(pad: &Gamepad<'_>) -> Model {
    Model {
        vendor: pad.vendor_id().unwrap_or(0),
        product: pad.product_id().unwrap_or(0),
    }
}

/// Sends every pad's events until nobody listens.
pub fn watch(events: &Sender<PadEvent>, alive: &Receiver<()>) {
    let Some(mut gilrs) = start() else { return };
    let mut pads = HashMap::new();
    let mut out = Vec::new();
    loop {
        while let Some(event) = gilrs
            .next_event_blocking(None)
            .filter_ev(&axis_dpad_to_button, &mut gilrs)
        {
            gilrs.update(&event);
            let pad = gilrs.gamepad(event.id);
            let model = model_of(&pad);
            if !model.is_ignored(&environment) {
                translate(event, &mut pads, &mut out);
            }
            if deliver(model.style(pad.os_name()), &mut out, events).is_err() {
                return;
            }
        }

        // gilrs gives `None` both for an event that it can't place and once its thread has died.
        // The wait keeps this loop from spinning.
        if alive.recv_timeout(RETRY_INTERVAL) != Err(RecvTimeoutError::Timeout) {
            return;
        }
    }
}

fn start() -> Option<Gilrs> {
    // The default filters would add a second dead zone. Since `watch` applies a filter of its own,
    // it updates gilrs's state itself too.
    let builder = GilrsBuilder::new()
        .with_default_filters(false)
        .set_update_state(false);
    match builder.with_force_feedback(false).build() {
        Ok(gilrs) => Some(gilrs),
        Err(error) => {
            log::warn!("pads are unavailable: {error}");
            None
        }
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "the enum is a library's")]
fn translate(event: Event, pads: &mut HashMap<GamepadId, PadState>, out: &mut Vec<PadEvent>) {
    match event.event {
        EventType::ButtonPressed(button, code) | EventType::ButtonReleased(button, code) => {
            let Some(button) = pad_button(button, code) else {
                return;
            };
            let down = matches!(event.event, EventType::ButtonPressed(..));
            pads.entry(event.id).or_default().press(button, down, out);
        }
        EventType::AxisChanged(axis, value, _) => {
            // In gilrs y runs up.
            let (stick, axis, value) = match axis {
                Axis::LeftStickX => (Stick::Left, StickAxis::X, value),
                Axis::LeftStickY => (Stick::Left, StickAxis::Y, -value),
                Axis::RightStickX => (Stick::Right, StickAxis::X, value),
                Axis::RightStickY => (Stick::Right, StickAxis::Y, -value),
                _ => return,
            };
            let pad = pads.entry(event.id).or_default();
            pad.tilt(stick, axis, value);
            pad.report_sticks(out);
        }
        EventType::Disconnected => {
            let pad = pads.remove(&event.id).unwrap_or_default();
            pad.unplug(out);
        }
        _ => {}
    }
}

fn pad_button(button: Button, code: Code) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        // gilrs calls the shoulders triggers, and the triggers second triggers.
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::LeftThumb => PadButton::LeftStick,
        Button::RightThumb => PadButton::RightStick,
        // The system's numbers for a pad's buttons run in order, so these seldom share a name.
        Button::C | Button::Z | Button::Mode | Button::Unknown => {
            let index = code.into_u32() as usize % PadButton::extras().count();
            return PadButton::extras().nth(index);
        }
    })
}

//! What a pad's key and axis codes mean.
//!
//! A driver that knows the pad's model follows the kernel's gamepad specification
//! (<https://docs.kernel.org/input/gamepad.html>), more or less. The plain HID driver only numbers
//! the buttons.

use evdev::{AbsInfo, AbsoluteAxisCode as Abs, KeyCode};

use super::mapping;
use crate::app::input::pads::model::{Environment, HORI, Model, NINTENDO, PDP, POWER_A, SONY};
use crate::app::input::pads::state::{Stick, StickAxis};
use crate::settings::PadButton;

// The common orders of numbered buttons, as SDL mappings.
const SHARED: &str = "leftx:a0,lefty:a1,leftshoulder:b4,rightshoulder:b5,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";
const XBOX: &str = "a:b0,b:b1,x:b2,y:b3,back:b6,start:b7,leftstick:b8,rightstick:b9,\
    lefttrigger:a2,rightx:a3,righty:a4,righttrigger:a5";
/// The order on pads for the PlayStation and the Switch, and on most that are sold for DirectInput.
const CONSOLE: &str = "x:b0,a:b1,b:b2,y:b3,lefttrigger:b6,righttrigger:b7,back:b8,start:b9,leftstick:b10,rightstick:b11";

/// What a device says of itself.
pub struct Hardware {
    pub model: Model,
    pub version: u16,
    /// The device's keys and buttons, in the order of their codes.
    pub keys: Vec<KeyCode>,
    /// The device's axes with their ranges, in the order of their codes.
    pub axes: Vec<(Abs, AbsInfo)>,
}

/// What moving an axis does.
#[derive(Clone, Copy)]
pub enum AxisRole {
    Stick(Stick, StickAxis),
    /// The axis works a button, as a trigger or a hat does.
    Button(PadButton),
}

/// The part of an axis that has a role: where it begins and where it ends, from 0 to 1.
pub type Span = [f32; 2];
pub const WHOLE: Span = [0.0, 1.0];
pub const LOW_HALF: Span = [0.5, 0.0];
pub const HIGH_HALF: Span = [0.5, 1.0];

/// A span of one axis, with its role.
pub struct AxisBinding {
    pub code: Abs,
    pub range: AbsInfo,
    pub span: Span,
    pub role: AxisRole,
}

impl AxisBinding {
    /// How far the axis's raw `value` lies along the span, from 0 to 1.
    pub fn travel(&self, value: i32) -> f32 {
        let low = self.range.minimum() as f32;
        let high = self.range.maximum() as f32;
        let place = (value as f32 - low) / (high - low);

        let [start, end] = self.span;
        ((place - start) / (end - start)).clamp(0.0, 1.0)
    }
}

#[derive(Default)]
pub struct PadLayout {
    pub(super) buttons: Vec<(KeyCode, PadButton)>,
    pub(super) axes: Vec<AxisBinding>,
}

impl PadLayout {
    /// The layout of `pad`, or `None` for a device that is not a pad or is to be ignored.
    pub fn new(pad: &Hardware, environment: Environment<'_>) -> Option<PadLayout> {
        // Some keyboards and pads bring a second device with the same numbers, for their media
        // keys.
        let has_buttons = pad
            .keys
            .iter()
            .any(|key| (KeyCode::BTN_TRIGGER..=KeyCode::BTN_THUMBR).contains(key));
        if !has_buttons || pad.model.is_ignored(environment) {
            return None;
        }

        let mut layout = match mapping::configured(pad, environment).or_else(|| common_order(pad)) {
            Some(mapping) => mapping::apply(&mapping, pad),
            None if pad.keys.contains(&KeyCode::BTN_SOUTH) => Self::as_specified(pad),
            None => return None,
        };
        layout
            .axes
            .retain(|axis| axis.range.minimum() < axis.range.maximum());
        layout.add_extra_buttons(pad);
        Some(layout)
    }

    pub fn button(&self, key: KeyCode) -> Option<PadButton> {
        let (_, button) = self.buttons.iter().find(|(code, _)| *code == key)?;
        Some(*button)
    }

    /// The bindings of one axis. A hat has one for each half.
    pub fn bindings_of(&self, code: Abs) -> impl Iterator<Item = &AxisBinding> {
        self.axes.iter().filter(move |axis| axis.code == code)
    }

    /// The layout of a pad whose driver follows the kernel's specification.
    fn as_specified(pad: &Hardware) -> Self {
        let mut layout = Self::default();
        for &key in &pad.keys {
            if let Some(button) = specified_button(key, pad) {
                layout.buttons.push((key, button));
            }
        }
        for &(code, range) in &pad.axes {
            for (span, role) in specified_roles(code, range, pad) {
                layout.axes.push(AxisBinding {
                    code,
                    range,
                    span,
                    role,
                });
            }
        }
        layout
    }

    /// Makes the keys that have no meaning yet into extra buttons, so that they can be bound.
    fn add_extra_buttons(&mut self, pad: &Hardware) {
        let mut extras = PadButton::extras();
        for &key in &pad.keys {
            if self.button(key).is_none()
                && let Some(extra) = extras.next()
            {
                self.buttons.push((key, extra));
            }
        }
    }
}

impl Hardware {
    fn has(&self, wanted: Abs) -> bool {
        self.axes.iter().any(|&(code, _)| code == wanted)
    }

    /// How many of the device's buttons have consecutive codes, starting at `first`.
    fn run_from(&self, first: KeyCode) -> usize {
        (first.0..first.0 + 16)
            .take_while(|&code| self.keys.contains(&KeyCode(code)))
            .count()
    }
}

/// The mapping of a pad whose buttons are only numbered. Such a pad has a long run of codes,
/// whereas a driver that knows the model leaves a gap at `BTN_C`.
fn common_order(pad: &Hardware) -> Option<String> {
    // Some pads call themselves joysticks. Two sticks and a hat tell those from a flight stick.
    let has_two_sticks = [Abs::ABS_Z, Abs::ABS_RZ, Abs::ABS_HAT0X]
        .into_iter()
        .all(|axis| pad.has(axis));
    let joystick_buttons = pad.run_from(KeyCode::BTN_TRIGGER);
    let buttons = if has_two_sticks && (12..=14).contains(&joystick_buttons) {
        joystick_buttons
    } else {
        pad.run_from(KeyCode::BTN_SOUTH)
    };

    // Pads that follow Android number their buttons as the specification does.
    let follows_android = pad.has(Abs::ABS_GAS)
        || (buttons >= 15 && ![HORI, PDP, POWER_A].contains(&pad.model.vendor));
    if follows_android {
        return None;
    }

    match (buttons, pad.has(Abs::ABS_RX)) {
        (10 | 11, true) => Some(format!("{SHARED},{XBOX}")),
        (12.., true) => Some(format!("{SHARED},{CONSOLE},rightx:a2,righty:a5")),
        (10.., false) => Some(format!("{SHARED},{CONSOLE},rightx:a2,righty:a3")),
        _ => None,
    }
}

fn specified_roles(code: Abs, range: AbsInfo, pad: &Hardware) -> Vec<(Span, AxisRole)> {
    let stick = |stick, axis| vec![(WHOLE, AxisRole::Stick(stick, axis))];
    let trigger = |button| vec![(WHOLE, AxisRole::Button(button))];
    let hat = |low, high| {
        vec![
            (LOW_HALF, AxisRole::Button(low)),
            (HIGH_HALF, AxisRole::Button(high)),
        ]
    };

    let has_dpad_keys = pad.keys.contains(&KeyCode::BTN_DPAD_UP);
    match code {
        Abs::ABS_X => stick(Stick::Left, StickAxis::X),
        Abs::ABS_Y => stick(Stick::Left, StickAxis::Y),
        Abs::ABS_RX => stick(Stick::Right, StickAxis::X),
        Abs::ABS_RY => stick(Stick::Right, StickAxis::Y),
        // Pads that follow Android put the right stick where others have their triggers.
        Abs::ABS_Z if !pad.has(Abs::ABS_RX) => stick(Stick::Right, StickAxis::X),
        Abs::ABS_RZ if !pad.has(Abs::ABS_RX) => stick(Stick::Right, StickAxis::Y),
        Abs::ABS_Z | Abs::ABS_BRAKE | Abs::ABS_HAT2Y => trigger(PadButton::LeftTrigger),
        Abs::ABS_RZ | Abs::ABS_GAS | Abs::ABS_HAT2X => trigger(PadButton::RightTrigger),
        // Beside d-pad buttons, a hat with fine steps is a Steam pad's trackpad.
        _ if has_dpad_keys && range.maximum() > 1 => Vec::new(),
        Abs::ABS_HAT0X => hat(PadButton::Left, PadButton::Right),
        Abs::ABS_HAT0Y => hat(PadButton::Up, PadButton::Down),
        _ => Vec::new(),
    }
}

fn specified_button(key: KeyCode, pad: &Hardware) -> Option<PadButton> {
    // `BTN_X` is the same code as `BTN_NORTH`, and `BTN_Y` as `BTN_WEST`. Xbox drivers, and pads
    // that copy the Xbox, send the code of the label. They come from too many vendors to list, so
    // the two vendors that go by position are named.
    let by_label = !matches!(pad.model.vendor, SONY | NINTENDO);
    // Older xpad drivers send a button d-pad as spare buttons. Elsewhere those are paddles and the
    // like.
    let spare_dpad = !pad.keys.contains(&KeyCode::BTN_DPAD_UP) && !pad.has(Abs::ABS_HAT0X);
    Some(match key {
        KeyCode::BTN_SOUTH => PadButton::South,
        KeyCode::BTN_EAST => PadButton::East,
        KeyCode::BTN_NORTH if by_label => PadButton::West,
        KeyCode::BTN_WEST if by_label => PadButton::North,
        KeyCode::BTN_NORTH => PadButton::North,
        KeyCode::BTN_WEST => PadButton::West,
        KeyCode::BTN_TL => PadButton::LeftShoulder,
        KeyCode::BTN_TR => PadButton::RightShoulder,
        KeyCode::BTN_TL2 => PadButton::LeftTrigger,
        KeyCode::BTN_TR2 => PadButton::RightTrigger,
        KeyCode::BTN_THUMBL => PadButton::LeftStick,
        KeyCode::BTN_THUMBR => PadButton::RightStick,
        // Some Xbox pads send Back over Bluetooth.
        KeyCode::BTN_SELECT | KeyCode::KEY_BACK => PadButton::Select,
        KeyCode::BTN_START => PadButton::Start,
        KeyCode::BTN_DPAD_UP => PadButton::Up,
        KeyCode::BTN_DPAD_DOWN => PadButton::Down,
        KeyCode::BTN_DPAD_LEFT => PadButton::Left,
        KeyCode::BTN_DPAD_RIGHT => PadButton::Right,
        KeyCode::BTN_TRIGGER_HAPPY1 if spare_dpad => PadButton::Left,
        KeyCode::BTN_TRIGGER_HAPPY2 if spare_dpad => PadButton::Right,
        KeyCode::BTN_TRIGGER_HAPPY3 if spare_dpad => PadButton::Up,
        KeyCode::BTN_TRIGGER_HAPPY4 if spare_dpad => PadButton::Down,
        _ => return None,
    })
}

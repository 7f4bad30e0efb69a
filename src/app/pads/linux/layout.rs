//! What a pad's key and axis codes mean. A driver for its model follows the kernel's gamepad specification
//! (<https://docs.kernel.org/input/gamepad.html>), more or less. The plain HID driver only numbers the buttons.

use evdev::{AbsInfo, AbsoluteAxisCode as Abs, KeyCode};

use super::mapping;
use crate::app::pads::model::{Environment, HORI, Model, NINTENDO, PDP, POWER_A, SONY};
use crate::app::pads::state::Stick;
use crate::settings::PadButton;

// The common orders of numbered buttons, as SDL mappings.
const SHARED: &str = "leftx:a0,lefty:a1,leftshoulder:b4,rightshoulder:b5,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8";
const XBOX: &str = "a:b0,b:b1,x:b2,y:b3,back:b6,start:b7,leftstick:b8,rightstick:b9,\
    lefttrigger:a2,rightx:a3,righty:a4,righttrigger:a5";
/// Pads for the PlayStation and the Switch, and most that are sold for DirectInput.
const CONSOLE: &str = "x:b0,a:b1,b:b2,y:b3,lefttrigger:b6,righttrigger:b7,back:b8,start:b9,leftstick:b10,rightstick:b11";

/// What a device says of itself.
pub struct Hardware {
    pub model: Model,
    pub version: u16,
    /// Both in the order of their codes.
    pub keys: Vec<KeyCode>,
    pub axes: Vec<(Abs, AbsInfo)>,
}

#[derive(Clone, Copy)]
pub enum Role {
    /// A stick's x (0) or y (1).
    Stick(Stick, usize),
    Button(PadButton),
}

/// The part of an axis that has a role: where it begins and where it ends, from 0 to 1.
pub type Span = [f32; 2];
pub const WHOLE: Span = [0.0, 1.0];
pub const LOW_HALF: Span = [0.5, 0.0];
pub const HIGH_HALF: Span = [0.5, 1.0];

#[derive(Default)]
pub struct Layout {
    pub(super) buttons: Vec<(KeyCode, PadButton)>,
    pub(super) axes: Vec<(Abs, AbsInfo, Span, Role)>,
}

impl Layout {
    /// `None` for a device that is not a pad, or is to be ignored.
    pub fn new(pad: &Hardware, environment: Environment<'_>) -> Option<Layout> {
        // Some keyboards and pads bring a second device with the same numbers, for their media keys.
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
            .retain(|(_, info, ..)| info.minimum() < info.maximum());
        let unplaced = pad
            .keys
            .iter()
            .copied()
            .filter(|&key| layout.button(key).is_none());
        let extras: Vec<_> = unplaced.zip(PadButton::extras()).collect();
        layout.buttons.extend(extras);
        Some(layout)
    }

    pub fn button(&self, key: KeyCode) -> Option<PadButton> {
        self.buttons
            .iter()
            .find(|button| button.0 == key)
            .map(|button| button.1)
    }

    /// Each role of an axis, and how far `value` lies along that role's span, from 0 to 1.
    pub fn roles(&self, code: Abs, value: i32) -> impl Iterator<Item = (Role, f32)> {
        self.axes.iter().filter(move |axis| axis.0 == code).map(
            move |&(_, info, [start, end], role)| {
                let low = info.minimum() as f32;
                let high = info.maximum() as f32;
                let place = (value as f32 - low) / (high - low);
                (role, ((place - start) / (end - start)).clamp(0.0, 1.0))
            },
        )
    }

    fn as_specified(pad: &Hardware) -> Self {
        let has_dpad_keys = pad.keys.contains(&KeyCode::BTN_DPAD_UP);
        let mut layout = Self::default();
        layout.buttons.extend(
            pad.keys
                .iter()
                .filter_map(|&key| Some((key, specified_button(key, pad)?))),
        );
        for &(code, info) in &pad.axes {
            let whole = |role| vec![(WHOLE, role)];
            let hat = |low, high| {
                vec![
                    (LOW_HALF, Role::Button(low)),
                    (HIGH_HALF, Role::Button(high)),
                ]
            };
            let roles = match code {
                Abs::ABS_X => whole(Role::Stick(Stick::Left, 0)),
                Abs::ABS_Y => whole(Role::Stick(Stick::Left, 1)),
                Abs::ABS_RX => whole(Role::Stick(Stick::Right, 0)),
                Abs::ABS_RY => whole(Role::Stick(Stick::Right, 1)),
                // Pads that follow Android put the right stick where others have their triggers.
                Abs::ABS_Z if !pad.has(Abs::ABS_RX) => whole(Role::Stick(Stick::Right, 0)),
                Abs::ABS_RZ if !pad.has(Abs::ABS_RX) => whole(Role::Stick(Stick::Right, 1)),
                Abs::ABS_Z | Abs::ABS_BRAKE | Abs::ABS_HAT2Y => {
                    whole(Role::Button(PadButton::LeftTrigger))
                }
                Abs::ABS_RZ | Abs::ABS_GAS | Abs::ABS_HAT2X => {
                    whole(Role::Button(PadButton::RightTrigger))
                }
                // Beside d-pad buttons, a hat with fine steps is a Steam pad's trackpad.
                _ if has_dpad_keys && info.maximum() > 1 => Vec::new(),
                Abs::ABS_HAT0X => hat(PadButton::Left, PadButton::Right),
                Abs::ABS_HAT0Y => hat(PadButton::Up, PadButton::Down),
                _ => Vec::new(),
            };
            layout.axes.extend(
                roles
                    .into_iter()
                    .map(|(span, role)| (code, info, span, role)),
            );
        }
        layout
    }
}

impl Hardware {
    fn has(&self, wanted: Abs) -> bool {
        self.axes.iter().any(|&(code, _)| code == wanted)
    }

    /// How many buttons have codes in a row, from this one.
    fn run_from(&self, first: KeyCode) -> usize {
        (first.0..first.0 + 16)
            .take_while(|&code| self.keys.contains(&KeyCode(code)))
            .count()
    }
}

/// The mapping of a pad whose buttons are only numbered. A driver that knows the model leaves a gap at `BTN_C`.
fn common_order(pad: &Hardware) -> Option<String> {
    // Some call themselves joysticks. Two sticks and a hat tell those from a flight stick.
    let has_two_sticks = [Abs::ABS_Z, Abs::ABS_RZ, Abs::ABS_HAT0X]
        .into_iter()
        .all(|axis| pad.has(axis));
    let as_joystick = Some(pad.run_from(KeyCode::BTN_TRIGGER))
        .filter(|count| has_two_sticks && (12..=14).contains(count));
    let buttons = as_joystick.unwrap_or(pad.run_from(KeyCode::BTN_SOUTH));
    // Pads that follow Android number their buttons as the specification does.
    let follows_android = pad.has(Abs::ABS_GAS)
        || (buttons >= 15 && ![HORI, PDP, POWER_A].contains(&pad.model.vendor));
    match (buttons, pad.has(Abs::ABS_RX)) {
        _ if follows_android => None,
        (10 | 11, true) => Some(format!("{SHARED},{XBOX}")),
        (12.., true) => Some(format!("{SHARED},{CONSOLE},rightx:a2,righty:a5")),
        (10.., false) => Some(format!("{SHARED},{CONSOLE},rightx:a2,righty:a3")),
        _ => None,
    }
}

fn specified_button(key: KeyCode, pad: &Hardware) -> Option<PadButton> {
    // `BTN_X` is the same code as `BTN_NORTH`, and `BTN_Y` as `BTN_WEST`. Xbox drivers, and pads that copy the Xbox,
    // send the code of the label. They come from too many vendors to list, so the two that go by position are named.
    let by_label = !matches!(pad.model.vendor, SONY | NINTENDO);
    // Older xpad drivers send a button d-pad as spare buttons. Elsewhere those are paddles and the like.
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

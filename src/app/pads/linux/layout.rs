//! What a pad's key and axis codes mean: the kernel's gamepad specification
//! (<https://docs.kernel.org/input/gamepad.html>), and the ways in which common drivers depart from it.

use evdev::{AbsInfo, AbsoluteAxisCode as Abs, AttributeSetRef, KeyCode};

use crate::app::pads::state::Stick;
use crate::settings::PadButton;

pub const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

#[derive(Clone, Copy)]
pub enum Role {
    /// A stick's x (0) or y (1).
    Stick(Stick, usize),
    /// The d-pad buttons at the low and the high end.
    Hat(PadButton, PadButton),
    Trigger(PadButton),
}

pub struct Layout {
    /// `BTN_X` is the same code as `BTN_NORTH`, and `BTN_Y` as `BTN_WEST`. Xbox drivers, and pads that
    /// copy the Xbox, send the code of the label, though their X lies west and their Y north.
    by_label: bool,
    /// Older xpad drivers send a button d-pad as spare buttons. Elsewhere those are paddles and the like.
    spare_dpad: bool,
    axes: Vec<(Abs, AbsInfo, Role)>,
}

impl Layout {
    /// `None` for a device that is not a pad.
    pub fn new(vendor: u16, keys: &AttributeSetRef<KeyCode>, axes: &[(Abs, AbsInfo)]) -> Option<Layout> {
        // Also known as `BTN_GAMEPAD`.
        if !keys.contains(KeyCode::BTN_SOUTH) {
            return None;
        }
        let has = |wanted: Abs| axes.iter().any(|&(code, _)| code == wanted);
        let has_rx = has(Abs::ABS_RX);
        let has_dpad_keys = keys.contains(KeyCode::BTN_DPAD_UP);
        let known = |&(code, info): &(Abs, AbsInfo)| {
            let role = role(code, has_rx)?;
            // Beside d-pad buttons, a hat with fine steps is a Steam pad's trackpad.
            let trackpad = matches!(role, Role::Hat(..)) && has_dpad_keys && info.maximum() > 1;
            (info.minimum() < info.maximum() && !trackpad).then_some((code, info, role))
        };
        Some(Layout {
            // Xbox-style pads come from too many vendors to list, so the two that go by position are named.
            by_label: !matches!(vendor, SONY | NINTENDO),
            spare_dpad: !has_dpad_keys && !has(Abs::ABS_HAT0X),
            axes: axes.iter().filter_map(known).collect(),
        })
    }

    pub fn button(&self, key: KeyCode) -> Option<PadButton> {
        Some(match key {
            KeyCode::BTN_SOUTH => PadButton::South,
            KeyCode::BTN_EAST => PadButton::East,
            KeyCode::BTN_NORTH if self.by_label => PadButton::West,
            KeyCode::BTN_WEST if self.by_label => PadButton::North,
            KeyCode::BTN_NORTH => PadButton::North,
            KeyCode::BTN_WEST => PadButton::West,
            KeyCode::BTN_TL => PadButton::LeftShoulder,
            KeyCode::BTN_TR => PadButton::RightShoulder,
            KeyCode::BTN_TL2 => PadButton::LeftTrigger,
            KeyCode::BTN_TR2 => PadButton::RightTrigger,
            // Some Xbox pads send Back over Bluetooth.
            KeyCode::BTN_SELECT | KeyCode::KEY_BACK => PadButton::Select,
            KeyCode::BTN_START => PadButton::Start,
            KeyCode::BTN_DPAD_UP => PadButton::Up,
            KeyCode::BTN_DPAD_DOWN => PadButton::Down,
            KeyCode::BTN_DPAD_LEFT => PadButton::Left,
            KeyCode::BTN_DPAD_RIGHT => PadButton::Right,
            KeyCode::BTN_TRIGGER_HAPPY1 if self.spare_dpad => PadButton::Left,
            KeyCode::BTN_TRIGGER_HAPPY2 if self.spare_dpad => PadButton::Right,
            KeyCode::BTN_TRIGGER_HAPPY3 if self.spare_dpad => PadButton::Up,
            KeyCode::BTN_TRIGGER_HAPPY4 if self.spare_dpad => PadButton::Down,
            _ => return None,
        })
    }

    /// An axis's role, and where `value` lies in its range, from 0 to 1.
    pub fn axis(&self, code: Abs, value: i32) -> Option<(Role, f32)> {
        let &(_, info, role) = self.axes.iter().find(|axis| axis.0 == code)?;
        let (low, high) = (info.minimum() as f32, info.maximum() as f32);
        Some((role, ((value as f32 - low) / (high - low)).clamp(0.0, 1.0)))
    }
}

fn role(code: Abs, has_rx: bool) -> Option<Role> {
    Some(match code {
        Abs::ABS_X => Role::Stick(Stick::Left, 0),
        Abs::ABS_Y => Role::Stick(Stick::Left, 1),
        Abs::ABS_RX => Role::Stick(Stick::Right, 0),
        Abs::ABS_RY => Role::Stick(Stick::Right, 1),
        // Plain HID pads, as over Bluetooth, put the right stick where others have their triggers.
        Abs::ABS_Z if !has_rx => Role::Stick(Stick::Right, 0),
        Abs::ABS_RZ if !has_rx => Role::Stick(Stick::Right, 1),
        Abs::ABS_Z | Abs::ABS_BRAKE | Abs::ABS_HAT2Y => Role::Trigger(PadButton::LeftTrigger),
        Abs::ABS_RZ | Abs::ABS_GAS | Abs::ABS_HAT2X => Role::Trigger(PadButton::RightTrigger),
        Abs::ABS_HAT0X => Role::Hat(PadButton::Left, PadButton::Right),
        Abs::ABS_HAT0Y => Role::Hat(PadButton::Up, PadButton::Down),
        _ => return None,
    })
}

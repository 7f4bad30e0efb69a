//! Pads as their drivers describe them, fed with constructed events.

use evdev::{AbsInfo, AbsoluteAxisCode as Abs, AttributeSet, EventType, InputEvent, KeyCode};

use super::layout::{Layout, SONY};
use super::translator::Translator;
use crate::app::pads::event::PadEvent::{self, Button, LeftStick, RightStick, Unplugged};
use crate::settings::PadButton;

const MICROSOFT: u16 = 0x045e;
const STICKS: [Abs; 4] = [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_RX, Abs::ABS_RY];
const TRIGGERS: [Abs; 2] = [Abs::ABS_Z, Abs::ABS_RZ];
const HAT: [Abs; 2] = [Abs::ABS_HAT0X, Abs::ABS_HAT0Y];

/// `ranges` are groups of axes, with their minimum and maximum.
fn pad(vendor: u16, keys: &[KeyCode], ranges: &[(&[Abs], i32, i32)]) -> Translator {
    let mut keys: AttributeSet<KeyCode> = keys.iter().copied().collect();
    keys.insert(KeyCode::BTN_SOUTH);
    let mut axes = Vec::new();
    for &(codes, low, high) in ranges {
        axes.extend(codes.iter().map(|&code| (code, AbsInfo::new(0, low, high, 0, 0, 0))));
    }
    Translator::new(Layout::new(vendor, &keys, &axes).unwrap())
}

fn xbox() -> Translator {
    pad(MICROSOFT, &[], &[(&STICKS, -32768, 32767), (&TRIGGERS, 0, 1023), (&HAT, -1, 1)])
}

fn playstation() -> Translator {
    pad(SONY, &[KeyCode::BTN_TL2], &[(&STICKS, 0, 255), (&TRIGGERS, 0, 255), (&HAT, -1, 1)])
}

fn key(code: KeyCode, value: i32) -> InputEvent {
    InputEvent::new(EventType::KEY.0, code.0, value)
}

fn abs(code: Abs, value: i32) -> InputEvent {
    InputEvent::new(EventType::ABSOLUTE.0, code.0, value)
}

/// Feeds the events as one report.
fn report(pad: &mut Translator, events: &[InputEvent]) -> Vec<PadEvent> {
    let mut out = Vec::new();
    for &event in events {
        pad.feed(event, &mut out);
    }
    pad.feed(InputEvent::new(EventType::SYNCHRONIZATION.0, 0, 0), &mut out);
    out
}

#[test]
fn a_keyboard_is_not_a_pad() {
    let keys: AttributeSet<KeyCode> = [KeyCode::KEY_A, KeyCode::KEY_BACK].into_iter().collect();
    assert!(Layout::new(MICROSOFT, &keys, &[]).is_none());
}

#[test]
fn buttons_follow_the_kernel_specification_and_do_not_repeat() {
    let mut pad = playstation();
    for (code, button) in [
        (KeyCode::BTN_SOUTH, PadButton::South),
        (KeyCode::BTN_EAST, PadButton::East),
        (KeyCode::BTN_WEST, PadButton::West),
        (KeyCode::BTN_NORTH, PadButton::North),
        (KeyCode::BTN_TL, PadButton::LeftShoulder),
        (KeyCode::BTN_TR, PadButton::RightShoulder),
        (KeyCode::BTN_TL2, PadButton::LeftTrigger),
        (KeyCode::BTN_TR2, PadButton::RightTrigger),
        (KeyCode::BTN_SELECT, PadButton::Select),
        (KeyCode::BTN_START, PadButton::Start),
        (KeyCode::BTN_DPAD_UP, PadButton::Up),
        (KeyCode::BTN_DPAD_DOWN, PadButton::Down),
        (KeyCode::BTN_DPAD_LEFT, PadButton::Left),
        (KeyCode::BTN_DPAD_RIGHT, PadButton::Right),
    ] {
        let events = report(&mut pad, &[key(code, 1), key(code, 2), key(code, 0)]);
        assert_eq!(events, [Button(button, true), Button(button, false)]);
    }
}

#[test]
fn an_xbox_pad_has_x_in_the_west_and_y_in_the_north() {
    let (x, y) = (KeyCode(0x133), KeyCode(0x134));
    let events = report(&mut xbox(), &[key(x, 1), key(y, 1)]);
    assert_eq!(events, [Button(PadButton::West, true), Button(PadButton::North, true)]);
}

#[test]
fn a_hat_may_cross_over_without_passing_its_centre() {
    let mut pad = xbox();
    assert_eq!(report(&mut pad, &[abs(Abs::ABS_HAT0Y, -1)]), [Button(PadButton::Up, true)]);
    let events = report(&mut pad, &[abs(Abs::ABS_HAT0Y, 1)]);
    assert_eq!(events, [Button(PadButton::Up, false), Button(PadButton::Down, true)]);
    assert_eq!(report(&mut pad, &[abs(Abs::ABS_HAT0Y, 0)]), [Button(PadButton::Down, false)]);
}

#[test]
fn spare_buttons_are_a_dpad_only_where_there_is_no_other() {
    let press = [key(KeyCode::BTN_TRIGGER_HAPPY1, 1)];
    assert_eq!(report(&mut pad(MICROSOFT, &[], &[]), &press), [Button(PadButton::Left, true)]);
    assert!(report(&mut xbox(), &press).is_empty());
}

#[test]
fn trackpads_and_axes_with_no_range_are_ignored() {
    let mut pad = pad(0, &[KeyCode::BTN_DPAD_UP], &[(&HAT, -32767, 32767), (&STICKS, 0, 0)]);
    assert!(report(&mut pad, &[abs(Abs::ABS_HAT0X, 32767), abs(Abs::ABS_X, 0)]).is_empty());
}

#[test]
fn a_trigger_held_near_its_threshold_does_not_chatter() {
    let mut pad = xbox();
    let pull = [100, 620, 600, 620, 500].map(|value| abs(Abs::ABS_RZ, value));
    assert_eq!(report(&mut pad, &pull), [Button(PadButton::RightTrigger, true)]);
    assert_eq!(report(&mut pad, &[abs(Abs::ABS_RZ, 0)]), [Button(PadButton::RightTrigger, false)]);
}

#[test]
fn a_trigger_sent_as_button_and_axis_is_one_press() {
    let pull = [key(KeyCode::BTN_TL2, 1), abs(Abs::ABS_Z, 10), abs(Abs::ABS_Z, 255)];
    assert_eq!(report(&mut playstation(), &pull), [Button(PadButton::LeftTrigger, true)]);
}

#[test]
fn sticks_are_scaled_by_their_own_range_with_y_down() {
    assert_eq!(report(&mut xbox(), &[abs(Abs::ABS_Y, 32767)]), [LeftStick([0.0, 1.0])]);
    assert_eq!(report(&mut playstation(), &[abs(Abs::ABS_RX, 0)]), [RightStick([-1.0, 0.0])]);
}

#[test]
fn a_plain_hid_pad_has_its_right_stick_on_z() {
    let ranges: [(&[Abs], i32, i32); 2] =
        [(&[Abs::ABS_Z, Abs::ABS_RZ], 0, 65535), (&[Abs::ABS_GAS], 0, 1023)];
    let events = report(&mut pad(MICROSOFT, &[], &ranges), &[abs(Abs::ABS_GAS, 1023), abs(Abs::ABS_RZ, 0)]);
    assert_eq!(events, [Button(PadButton::RightTrigger, true), RightStick([0.0, -1.0])]);
}

#[test]
fn the_dead_zone_is_round_and_silent() {
    let mut pad = xbox();
    assert!(report(&mut pad, &[abs(Abs::ABS_X, 7000)]).is_empty());
    let events = report(&mut pad, &[abs(Abs::ABS_Y, 7000)]);
    assert!(matches!(events[..], [LeftStick([x, y])] if x > 0.0 && x < 0.1 && x == y), "{events:?}");
    assert_eq!(report(&mut pad, &[abs(Abs::ABS_Y, 500)]), [LeftStick([0.0, 0.0])]);
    assert!(report(&mut pad, &[abs(Abs::ABS_X, -900)]).is_empty());
}

#[test]
fn a_corner_is_one_event_no_longer_than_the_rim() {
    let events = report(&mut xbox(), &[abs(Abs::ABS_X, 32767), abs(Abs::ABS_Y, -32768)]);
    let [LeftStick([x, y])] = events[..] else { panic!("{events:?}") };
    assert!(x == -y && (x.hypot(y) - 1.0).abs() < 1e-5, "{events:?}");
}

#[test]
fn unplugging_lets_go_of_everything_first() {
    let mut pad = xbox();
    report(&mut pad, &[key(KeyCode::BTN_SOUTH, 1), abs(Abs::ABS_HAT0X, 1), abs(Abs::ABS_X, 32767)]);
    let mut events = Vec::new();
    pad.unplug(&mut events);
    let [south, right] = [PadButton::South, PadButton::Right].map(|button| Button(button, false));
    assert_eq!(events, [south, right, LeftStick([0.0, 0.0]), Unplugged]);
}

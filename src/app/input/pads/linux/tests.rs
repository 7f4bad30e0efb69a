//! Pads as their drivers describe them, fed with constructed events.

use evdev::{AbsInfo, AbsoluteAxisCode as Abs, EventType, InputEvent, KeyCode};

use super::layout::{Hardware, PadLayout};
use super::translator::Translator;
use crate::app::input::pads::event::PadEvent::{self, Button, LeftStick, RightStick, Unplugged};
use crate::app::input::pads::model::{HORI, Model, POWER_A, SONY};
use crate::settings::PadButton;

const MICROSOFT: u16 = 0x045e;
const STICKS: [Abs; 4] = [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_RX, Abs::ABS_RY];
const TRIGGERS: [Abs; 2] = [Abs::ABS_Z, Abs::ABS_RZ];
const HAT: [Abs; 2] = [Abs::ABS_HAT0X, Abs::ABS_HAT0Y];

/// A driver that knows a model leaves out `BTN_C` and `BTN_Z`.
const SPECIFIED: [u16; 13] = [
    0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x138, 0x139, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e,
];

/// `ranges` are groups of axes, with their minimum and maximum.
fn hardware(
    model: Model,
    keys: impl IntoIterator<Item = u16>,
    ranges: &[(&[Abs], i32, i32)],
) -> Hardware {
    let mut keys: Vec<_> = keys.into_iter().map(KeyCode).collect();
    let mut axes = Vec::new();
    for &(codes, low, high) in ranges {
        axes.extend(
            codes
                .iter()
                .map(|&code| (code, AbsInfo::new(0, low, high, 0, 0, 0))),
        );
    }
    keys.sort();
    axes.sort_by_key(|axis| axis.0.0);
    Hardware {
        model,
        version: 0x0111,
        keys,
        axes,
    }
}

fn pad(vendor: u16, more_keys: &[KeyCode], ranges: &[(&[Abs], i32, i32)]) -> Translator {
    let keys = SPECIFIED
        .into_iter()
        .chain(more_keys.iter().map(|key| key.0));
    Translator::new(
        PadLayout::new(
            &hardware(Model { vendor, product: 1 }, keys, ranges),
            &|_| None,
        )
        .unwrap(),
    )
}

/// As the plain HID driver has it, with buttons that are only numbered.
fn numbered(
    vendor: u16,
    product: u16,
    keys: std::ops::RangeInclusive<u16>,
    axes: &[Abs],
) -> Hardware {
    hardware(
        Model { vendor, product },
        keys,
        &[(axes, 0, 255), (&HAT, -1, 1)],
    )
}

/// The names of its buttons, in the order of their codes.
fn buttons(pad: &Hardware, config: &str) -> String {
    let layout = PadLayout::new(pad, &|name| {
        (name == "SDL_GAMECONTROLLERCONFIG").then(|| config.into())
    })
    .unwrap();
    pad.keys
        .iter()
        .map(|&key| format!("{:?}", layout.button(key).unwrap()))
        .collect::<Vec<_>>()
        .join(" ")
}

fn xbox() -> Translator {
    pad(
        MICROSOFT,
        &[],
        &[
            (&STICKS, -32768, 32767),
            (&TRIGGERS, 0, 1023),
            (&HAT, -1, 1),
        ],
    )
}

fn playstation() -> Translator {
    pad(
        SONY,
        &[
            KeyCode::BTN_DPAD_UP,
            KeyCode::BTN_DPAD_DOWN,
            KeyCode::BTN_DPAD_LEFT,
            KeyCode::BTN_DPAD_RIGHT,
        ],
        &[(&STICKS, 0, 255), (&TRIGGERS, 0, 255), (&HAT, -1, 1)],
    )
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
    pad.feed(
        InputEvent::new(EventType::SYNCHRONIZATION.0, 0, 0),
        &mut out,
    );
    out
}

#[test]
fn neither_a_keyboard_nor_a_flight_stick_is_a_pad() {
    let keyboard = hardware(
        Model::default(),
        [KeyCode::KEY_A.0, KeyCode::KEY_BACK.0],
        &[],
    );
    let flight_stick = numbered(
        0x046d,
        0xc215,
        0x120..=0x12b,
        &[Abs::ABS_X, Abs::ABS_Y, Abs::ABS_RZ, Abs::ABS_THROTTLE],
    );
    assert!(
        [keyboard, flight_stick]
            .iter()
            .all(|device| PadLayout::new(device, &|_| None).is_none())
    );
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
    let x = KeyCode(0x133);
    let y = KeyCode(0x134);
    let events = report(&mut xbox(), &[key(x, 1), key(y, 1)]);
    assert_eq!(
        events,
        [
            Button(PadButton::West, true),
            Button(PadButton::North, true)
        ]
    );
}

#[test]
fn a_hat_may_cross_over_without_passing_its_centre() {
    let mut pad = xbox();
    assert_eq!(
        report(&mut pad, &[abs(Abs::ABS_HAT0Y, -1)]),
        [Button(PadButton::Up, true)]
    );
    let events = report(&mut pad, &[abs(Abs::ABS_HAT0Y, 1)]);
    assert_eq!(
        events,
        [Button(PadButton::Up, false), Button(PadButton::Down, true)]
    );
    assert_eq!(
        report(&mut pad, &[abs(Abs::ABS_HAT0Y, 0)]),
        [Button(PadButton::Down, false)]
    );
}

#[test]
fn spare_buttons_are_a_dpad_only_where_there_is_no_other() {
    let press = [key(KeyCode::BTN_TRIGGER_HAPPY1, 1)];
    let with = |ranges| {
        report(
            &mut pad(MICROSOFT, &[KeyCode::BTN_TRIGGER_HAPPY1], ranges),
            &press,
        )
    };
    assert_eq!(with(&[]), [Button(PadButton::Left, true)]);
    assert_eq!(with(&[(&HAT, -1, 1)]), [Button(PadButton::Extra2, true)]);
}

#[test]
fn trackpads_and_axes_with_no_range_are_ignored() {
    let mut pad = pad(
        0,
        &[KeyCode::BTN_DPAD_UP],
        &[(&HAT, -32767, 32767), (&STICKS, 0, 0)],
    );
    assert!(report(&mut pad, &[abs(Abs::ABS_HAT0X, 32767), abs(Abs::ABS_X, 0)]).is_empty());
}

#[test]
fn a_trigger_held_near_its_threshold_does_not_chatter() {
    let mut pad = xbox();
    let pull = [100, 620, 600, 620, 500].map(|value| abs(Abs::ABS_RZ, value));
    assert_eq!(
        report(&mut pad, &pull),
        [Button(PadButton::RightTrigger, true)]
    );
    assert_eq!(
        report(&mut pad, &[abs(Abs::ABS_RZ, 0)]),
        [Button(PadButton::RightTrigger, false)]
    );
}

#[test]
fn a_trigger_sent_as_button_and_axis_is_one_press() {
    let pull = [
        key(KeyCode::BTN_TL2, 1),
        abs(Abs::ABS_Z, 10),
        abs(Abs::ABS_Z, 255),
    ];
    assert_eq!(
        report(&mut playstation(), &pull),
        [Button(PadButton::LeftTrigger, true)]
    );
}

#[test]
fn sticks_are_scaled_by_their_own_range_with_y_down() {
    assert_eq!(
        report(&mut xbox(), &[abs(Abs::ABS_Y, 32767)]),
        [LeftStick([0.0, 1.0])]
    );
    assert_eq!(
        report(&mut playstation(), &[abs(Abs::ABS_RX, 0)]),
        [RightStick([-1.0, 0.0])]
    );
}

#[test]
fn a_pad_that_follows_android_has_its_right_stick_on_z() {
    let ranges: [(&[Abs], i32, i32); 2] = [
        (&[Abs::ABS_Z, Abs::ABS_RZ], 0, 65535),
        (&[Abs::ABS_GAS], 0, 1023),
    ];
    let events = report(
        &mut pad(MICROSOFT, &[], &ranges),
        &[abs(Abs::ABS_GAS, 1023), abs(Abs::ABS_RZ, 0)],
    );
    assert_eq!(
        events,
        [
            Button(PadButton::RightTrigger, true),
            RightStick([0.0, -1.0])
        ]
    );
}

#[test]
fn the_dead_zone_is_round_and_silent() {
    let mut pad = xbox();
    assert!(report(&mut pad, &[abs(Abs::ABS_X, 7000)]).is_empty());
    let events = report(&mut pad, &[abs(Abs::ABS_Y, 7000)]);
    assert!(
        matches!(events[..], [LeftStick([x, y])] if x > 0.0 && x < 0.1 && x == y),
        "{events:?}"
    );
    assert_eq!(
        report(&mut pad, &[abs(Abs::ABS_Y, 500)]),
        [LeftStick([0.0, 0.0])]
    );
    assert!(report(&mut pad, &[abs(Abs::ABS_X, -900)]).is_empty());
}

#[test]
fn a_corner_is_one_event_no_longer_than_the_rim() {
    let events = report(
        &mut xbox(),
        &[abs(Abs::ABS_X, 32767), abs(Abs::ABS_Y, -32768)],
    );
    let [LeftStick([x, y])] = events[..] else {
        panic!("{events:?}")
    };
    assert!(x == -y && (x.hypot(y) - 1.0).abs() < 1e-5, "{events:?}");
}

#[test]
fn unplugging_lets_go_of_everything_first() {
    let mut pad = xbox();
    report(
        &mut pad,
        &[
            key(KeyCode::BTN_SOUTH, 1),
            abs(Abs::ABS_HAT0X, 1),
            abs(Abs::ABS_X, 32767),
        ],
    );
    let mut events = Vec::new();
    pad.unplug(&mut events);
    let [south, right] = [PadButton::South, PadButton::Right].map(|button| Button(button, false));
    assert_eq!(events, [south, right, LeftStick([0.0, 0.0]), Unplugged]);
}

const SIX_AXES: [Abs; 6] = [
    Abs::ABS_X,
    Abs::ABS_Y,
    Abs::ABS_Z,
    Abs::ABS_RX,
    Abs::ABS_RY,
    Abs::ABS_RZ,
];
const FOUR_AXES: [Abs; 4] = [Abs::ABS_X, Abs::ABS_Y, Abs::ABS_Z, Abs::ABS_RZ];

#[test]
fn numbered_buttons_are_read_in_the_order_of_their_kind_of_pad() {
    let xbox = "South East West North LeftShoulder RightShoulder Select Start LeftStick RightStick";
    let console = "West South East North LeftShoulder RightShoulder LeftTrigger RightTrigger Select Start LeftStick RightStick";
    let android = "South East Extra1 West North Extra2 LeftShoulder RightShoulder LeftTrigger RightTrigger Select Start";
    for (pad, order, aims_across) in [
        (
            numbered(MICROSOFT, 0x02e0, 0x130..=0x139, &SIX_AXES),
            xbox,
            Abs::ABS_RX,
        ),
        (
            numbered(HORI, 0x0066, 0x130..=0x13d, &SIX_AXES),
            console,
            Abs::ABS_Z,
        ),
        (
            numbered(POWER_A, 0xa711, 0x130..=0x13d, &FOUR_AXES),
            console,
            Abs::ABS_Z,
        ),
        (
            numbered(0x046d, 0xc216, 0x120..=0x12b, &FOUR_AXES),
            console,
            Abs::ABS_Z,
        ),
        (
            numbered(MICROSOFT, 0x0b13, 0x130..=0x13e, &FOUR_AXES),
            android,
            Abs::ABS_Z,
        ),
    ] {
        assert!(
            buttons(&pad, "").starts_with(order),
            "{:?}: {}",
            pad.model,
            buttons(&pad, "")
        );
        let mut pad = Translator::new(PadLayout::new(&pad, &|_| None).unwrap());
        let events = report(&mut pad, &[abs(Abs::ABS_HAT0X, -1), abs(aims_across, 255)]);
        assert_eq!(
            events,
            [Button(PadButton::Left, true), RightStick([1.0, 0.0])]
        );
    }
}

#[test]
fn a_mapping_in_the_environment_comes_before_what_is_guessed() {
    let pad = numbered(0x1234, 0xabcd, 0x120..=0x123, &FOUR_AXES);
    let config = "# mine\nnonsense\n\
        0300aaaa34120000cdab000011010000,Mine,start:b0,a:b3,x:b99,dpup:-a1,righty:a3~,lefttrigger:a2,platform:Linux,\n\
        0300000034120000cdab000000010000,Another version,b:b0\n\
        0300000034120000cdab000011010000,Another system,y:b0,platform:Windows\n\
        0300000034120000ffff000011010000,Another pad,y:b0";
    assert_eq!(buttons(&pad, config), "Start Extra1 Extra2 South");
    let mut pad = Translator::new(
        PadLayout::new(&pad, &|name| {
            name.ends_with("CONFIG").then(|| config.into())
        })
        .unwrap(),
    );
    let events = report(
        &mut pad,
        &[
            abs(Abs::ABS_Y, 0),
            abs(Abs::ABS_Z, 255),
            abs(Abs::ABS_RZ, 0),
        ],
    );
    assert_eq!(
        events,
        [
            Button(PadButton::Up, true),
            Button(PadButton::LeftTrigger, true),
            RightStick([0.0, 1.0])
        ]
    );
}

#[test]
fn a_pad_that_is_listed_to_be_ignored_is_not_read() {
    let pad = numbered(MICROSOFT, 0x02e0, 0x130..=0x139, &SIX_AXES);
    assert!(
        PadLayout::new(&pad, &|name| name
            .ends_with("IGNORE_DEVICES")
            .then(|| "0x045e/0x02e0".into()))
        .is_none()
    );
}

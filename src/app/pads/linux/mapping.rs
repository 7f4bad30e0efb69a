//! SDL's mappings, such as `GUID,name,a:b0,leftx:a0,dpup:h0.1`, which say what each numbered button and axis is.

use evdev::{AbsoluteAxisCode as Abs, KeyCode};

use super::layout::{HIGH_HALF, Hardware, LOW_HALF, Layout, Role, Span, WHOLE};
use crate::app::pads::model::{Environment, Model};
use crate::app::pads::state::Stick;
use crate::settings::PadButton;

/// The mapping that the player, or Steam, has given for this pad. One for its very version comes first, and then the last.
pub fn configured(pad: &Hardware, environment: Environment<'_>) -> Option<String> {
    let file = environment("SDL_GAMECONTROLLERCONFIG_FILE")
        .and_then(|path| crate::store::read_typed(path.as_ref()).ok());
    let texts = [file, environment("SDL_GAMECONTROLLERCONFIG")];
    let for_this_model = texts
        .iter()
        .flatten()
        .flat_map(|text| text.lines())
        .filter_map(|line| {
            let (guid, rest) = line.trim().split_once(',')?;
            // It is eight little-endian words: the bus, a checksum, and then each number with a zero after it.
            let word = |index: usize| {
                Some(
                    u16::from_str_radix(guid.get(4 * index..4 * index + 4)?, 16)
                        .ok()?
                        .swap_bytes(),
                )
            };
            let is_for_linux = !rest.contains("platform:") || rest.contains("platform:Linux");
            let is_its_own = is_for_linux
                && Model {
                    vendor: word(2)?,
                    product: word(4)?,
                } == pad.model;
            is_its_own.then_some((word(6)? == pad.version, rest.split_once(',')?.1))
        });
    for_this_model
        .max_by_key(|found| found.0)
        .map(|found| found.1.to_owned())
}

/// What it does not understand, or the pad does not have, is passed over.
pub fn apply(mapping: &str, pad: &Hardware) -> Layout {
    // SDL counts the joystick's buttons before any keys, and leaves the hats out of the axes.
    let (buttons, keys): (Vec<_>, Vec<_>) = pad
        .keys
        .iter()
        .copied()
        .partition(|&key| key >= KeyCode::BTN_TRIGGER);
    let buttons = [buttons, keys].concat();
    let mut layout = Layout::default();
    for (name, source) in mapping
        .split(',')
        .filter_map(|entry| entry.trim().split_once(':'))
    {
        let button = source
            .strip_prefix('b')
            .and_then(|number| buttons.get(number.parse::<usize>().ok()?));
        let axis = axis_named(source, pad)
            .and_then(|(code, span)| Some((pad.axes.iter().find(|axis| axis.0 == code)?, span)));
        match (role_named(name), button, axis) {
            (Some(Role::Button(role)), Some(&key), _) => layout.buttons.push((key, role)),
            (Some(role), _, Some((&(code, info), span))) => {
                layout.axes.push((code, info, span, role))
            }
            _ => {}
        }
    }
    layout
}

/// `a2`, one half of it as `+a2` or `-a2`, reversed as `a2~`, or a hat's direction as `h0.4`.
fn axis_named(source: &str, pad: &Hardware) -> Option<(Abs, Span)> {
    const HATS: std::ops::RangeInclusive<u16> = Abs::ABS_HAT0X.0..=Abs::ABS_HAT3Y.0;
    if let Some((hat, direction)) = source
        .strip_prefix('h')
        .and_then(|rest| rest.split_once('.'))
    {
        let (axis, span) = match direction {
            "1" => (1, LOW_HALF),
            "2" => (0, HIGH_HALF),
            "4" => (1, HIGH_HALF),
            "8" => (0, LOW_HALF),
            _ => return None,
        };
        return Some((
            Abs(HATS
                .clone()
                .nth(2 * usize::from(hat.parse::<u8>().ok()?) + axis)?),
            span,
        ));
    }
    let (half, number) = source.trim_end_matches('~').split_once('a')?;
    let [start, end] = match half {
        "+" => HIGH_HALF,
        "-" => LOW_HALF,
        _ => WHOLE,
    };
    let code = pad
        .axes
        .iter()
        .map(|axis| axis.0)
        .filter(|code| !HATS.contains(&code.0))
        .nth(number.parse().ok()?)?;
    Some((
        code,
        if source.ends_with('~') {
            [end, start]
        } else {
            [start, end]
        },
    ))
}

fn role_named(name: &str) -> Option<Role> {
    Some(Role::Button(match name {
        "leftx" => return Some(Role::Stick(Stick::Left, 0)),
        "lefty" => return Some(Role::Stick(Stick::Left, 1)),
        "rightx" => return Some(Role::Stick(Stick::Right, 0)),
        "righty" => return Some(Role::Stick(Stick::Right, 1)),
        "a" => PadButton::South,
        "b" => PadButton::East,
        "x" => PadButton::West,
        "y" => PadButton::North,
        "leftshoulder" => PadButton::LeftShoulder,
        "rightshoulder" => PadButton::RightShoulder,
        "lefttrigger" => PadButton::LeftTrigger,
        "righttrigger" => PadButton::RightTrigger,
        "leftstick" => PadButton::LeftStick,
        "rightstick" => PadButton::RightStick,
        "back" => PadButton::Select,
        "start" => PadButton::Start,
        "dpup" => PadButton::Up,
        "dpdown" => PadButton::Down,
        "dpleft" => PadButton::Left,
        "dpright" => PadButton::Right,
        _ => return None,
    }))
}

//! SDL's mappings, such as `GUID,name,a:b0,leftx:a0,dpup:h0.1`, which say what each numbered button
//! and axis is.

use std::ops::RangeInclusive;

use evdev::{AbsoluteAxisCode as Abs, KeyCode};

use super::layout::{AxisBinding, AxisRole, HIGH_HALF, Hardware, LOW_HALF, PadLayout, Span, WHOLE};
use crate::app::input::pads::model::{Environment, Model};
use crate::app::input::pads::state::{Stick, StickAxis};
use crate::settings::PadButton;
use crate::store::read_typed;

/// The codes of the hats' axes: x and then y, for each of four hats.
const HATS: RangeInclusive<u16> = Abs::ABS_HAT0X.0..=Abs::ABS_HAT3Y.0;

/// One line of SDL's configuration.
struct ConfigLine<'a> {
    model: Model,
    version: u16,
    is_for_linux: bool,
    /// What follows the GUID and the name.
    mapping: &'a str,
}

impl<'a> ConfigLine<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (guid, rest) = line.trim().split_once(',')?;
        let (_name, mapping) = rest.split_once(',')?;

        // A GUID is eight little-endian words: the bus, a checksum, and then the vendor, the
        // product and the version, each with a zero after it.
        let word = |index: usize| {
            let digits = guid.get(4 * index..4 * index + 4)?;
            u16::from_str_radix(digits, 16).ok().map(u16::swap_bytes)
        };
        Some(Self {
            model: Model {
                vendor: word(2)?,
                product: word(4)?,
            },
            version: word(6)?,
            is_for_linux: !rest.contains("platform:") || rest.contains("platform:Linux"),
            mapping,
        })
    }
}

/// The mapping that the player, or Steam, has given for this pad's model. A line for the pad's very
/// version wins, and among equals the last line does.
pub fn configured(pad: &Hardware, environment: Environment<'_>) -> Option<String> {
    let file = environment("SDL_GAMECONTROLLERCONFIG_FILE")
        .and_then(|path| read_typed(path.as_ref()).ok());
    let texts = [file, environment("SDL_GAMECONTROLLERCONFIG")];
    let lines = texts.iter().flatten().flat_map(|text| text.lines());

    let best = lines
        .filter_map(ConfigLine::parse)
        .filter(|line| line.is_for_linux && line.model == pad.model)
        .max_by_key(|line| line.version == pad.version)?;
    Some(best.mapping.to_owned())
}

/// The layout that `mapping` gives to `pad`. An entry is passed over if it is not understood, or if
/// it names a button or an axis that the pad does not have.
pub fn apply(mapping: &str, pad: &Hardware) -> PadLayout {
    let keys = keys_in_sdl_order(pad);
    let mut layout = PadLayout::default();
    for entry in mapping.split(',') {
        let Some((name, source)) = entry.trim().split_once(':') else {
            continue;
        };
        let Some(role) = role_named(name) else {
            continue;
        };

        if let AxisRole::Button(button) = role
            && let Some(key) = key_named(source, &keys)
        {
            layout.buttons.push((key, button));
        } else if let Some((code, span)) = axis_named(source, pad)
            && let Some(&(_, range)) = pad.axes.iter().find(|(own, _)| *own == code)
        {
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

/// SDL counts a joystick's buttons before any other keys.
fn keys_in_sdl_order(pad: &Hardware) -> Vec<KeyCode> {
    let (buttons, keys): (Vec<_>, Vec<_>) = pad
        .keys
        .iter()
        .copied()
        .partition(|&key| key >= KeyCode::BTN_TRIGGER);
    [buttons, keys].concat()
}

/// The key that is written as `b2`.
fn key_named(source: &str, keys: &[KeyCode]) -> Option<KeyCode> {
    let number: usize = source.strip_prefix('b')?.parse().ok()?;
    keys.get(number).copied()
}

/// The axis that is written as `a2`, one half of it as `+a2` or `-a2`, reversed as `a2~`, or a
/// hat's direction as `h0.4`.
fn axis_named(source: &str, pad: &Hardware) -> Option<(Abs, Span)> {
    if let Some(rest) = source.strip_prefix('h')
        && let Some((hat, direction)) = rest.split_once('.')
    {
        return hat_axis(hat.parse().ok()?, direction);
    }

    let (half, number) = source.trim_end_matches('~').split_once('a')?;
    let mut span = match half {
        "+" => HIGH_HALF,
        "-" => LOW_HALF,
        _ => WHOLE,
    };
    if source.ends_with('~') {
        span.reverse();
    }

    // SDL leaves the hats out when it counts axes.
    let mut counted = pad.axes.iter().filter(|(code, _)| !HATS.contains(&code.0));
    let &(code, _) = counted.nth(number.parse().ok()?)?;
    Some((code, span))
}

/// SDL writes a hat's directions as 1 (up), 2 (right), 4 (down) and 8 (left).
fn hat_axis(hat: u8, direction: &str) -> Option<(Abs, Span)> {
    let (axis, span) = match direction {
        "1" => (StickAxis::Y, LOW_HALF),
        "2" => (StickAxis::X, HIGH_HALF),
        "4" => (StickAxis::Y, HIGH_HALF),
        "8" => (StickAxis::X, LOW_HALF),
        _ => return None,
    };
    let code = *HATS.start() + 2 * u16::from(hat) + axis as u16;
    HATS.contains(&code).then_some((Abs(code), span))
}

fn role_named(name: &str) -> Option<AxisRole> {
    Some(AxisRole::Button(match name {
        "leftx" => return Some(AxisRole::Stick(Stick::Left, StickAxis::X)),
        "lefty" => return Some(AxisRole::Stick(Stick::Left, StickAxis::Y)),
        "rightx" => return Some(AxisRole::Stick(Stick::Right, StickAxis::X)),
        "righty" => return Some(AxisRole::Stick(Stick::Right, StickAxis::Y)),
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

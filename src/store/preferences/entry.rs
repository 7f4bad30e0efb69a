//! Each thing that a line of the settings can set, and its value as text.

use std::ops::RangeInclusive;

use crate::game::{check_id, find_name, straighten, without_known_names};
use crate::settings::{Bindings, Button, Choices, Control, MAX_BUTTONS, Setting, Settings};

const WINDOW_SIDES: RangeInclusive<u32> = 100..=16_384;
/// The words that a switch accepts. Those at even places mean off, and those at odd places on.
const SWITCH_WORDS: [&str; 4] = ["false", "true", "off", "on"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Choice(Setting),
    Window,
    Packs,
    Keys(Control),
    Pad(Control),
}

impl Entry {
    pub fn all() -> impl Iterator<Item = Self> {
        let options = Setting::all()
            .map(Self::Choice)
            .into_iter()
            .chain([Self::Window, Self::Packs]);
        options
            .chain(Control::all().map(Self::Keys))
            .chain(Control::all().map(Self::Pad))
    }

    /// The entry's name in the file.
    /// It is dotted, and not under a heading, so that a line's meaning depends on no other line.
    pub fn name(self) -> String {
        match self {
            Self::Choice(setting) => setting.name().to_owned(),
            Self::Window => "window".to_owned(),
            Self::Packs => "packs".to_owned(),
            Self::Keys(control) => format!("keys.{}", control.name()),
            Self::Pad(control) => format!("pad.{}", control.name()),
        }
    }

    /// What the entry accepts, where that fits in a comment.
    pub fn hint(self) -> Option<String> {
        match self {
            Self::Choice(setting) => Some(match setting.choices() {
                Choices::Switch => "true or false".to_owned(),
                Choices::Words(words) => words.join(", "),
                Choices::Percent(least) => format!("{least} to 100"),
            }),
            Self::Window => Some("width and height".to_owned()),
            Self::Packs => Some("the ids of those that are switched on".to_owned()),
            Self::Keys(_) | Self::Pad(_) => None,
        }
    }

    /// The entry's value in `settings`, written as TOML.
    pub fn value(self, settings: &Settings) -> String {
        match self {
            Self::Choice(setting) => match setting.choices() {
                Choices::Switch => settings.is_on(setting).to_string(),
                Choices::Words(words) => {
                    format!("\"{}\"", words[usize::from(settings.get(setting))])
                }
                Choices::Percent(_) => settings.get(setting).to_string(),
            },
            Self::Window => format!("[{}, {}]", settings.window[0], settings.window[1]),
            Self::Packs => list(settings.packs.iter().map(String::as_str)),
            Self::Keys(control) => {
                list(settings.keys.buttons(control).iter().map(|key| key.name()))
            }
            Self::Pad(control) => list(
                settings
                    .pad
                    .buttons(control)
                    .iter()
                    .map(|button| button.name()),
            ),
        }
    }

    /// Sets the entry from its text. A value that is refused changes nothing.
    pub fn set(self, value: &str, settings: &mut Settings) -> Result<(), String> {
        let words = words(value)?;
        match self {
            Self::Choice(setting) => settings.set(setting, choice(setting, &words)?),
            Self::Window => settings.window = window(&words)?,
            Self::Packs => settings.packs = pack_ids(&words)?,
            Self::Keys(control) => bind(&mut settings.keys, control, "key", &words)?,
            Self::Pad(control) => bind(&mut settings.pad, control, "pad button", &words)?,
        }
        Ok(())
    }
}

fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<_> = names.map(|name| format!("\"{name}\"")).collect();
    format!("[{}]", names.join(", "))
}

/// Splits a value into words.
/// No name or number holds punctuation, so quotes and commas that are missing or curled do no harm.
pub fn words(value: &str) -> Result<Vec<&str>, String> {
    if value.trim().is_empty() {
        return Err("there is no value after `=`; add one".into());
    }
    if value.contains('[') != value.contains(']') {
        return Err("a list needs both `[` and `]`, on one line".into());
    }
    let is_gap = |letter: char| letter.is_whitespace() || "[],\"'".contains(straighten(letter));
    Ok(value
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .collect())
}

fn choice(setting: Setting, words: &[&str]) -> Result<u8, String> {
    let name = setting.name();
    let &[word] = words else {
        return Err(format!("`{name}` takes one value"));
    };
    match setting.choices() {
        Choices::Switch => {
            find_name("value", word, SWITCH_WORDS.into_iter()).map(|index| index as u8 % 2)
        }
        Choices::Words(known) => {
            find_name("value", word, known.iter().copied()).map(|index| index as u8)
        }
        Choices::Percent(least) => {
            let number = word.trim_end_matches('%').parse::<u8>().ok();
            let fitting = number.filter(|number| (least..=100).contains(number));
            fitting.ok_or_else(|| format!("`{name}` takes a whole number from {least} to 100"))
        }
    }
}

fn pack_ids(words: &[&str]) -> Result<Vec<String>, String> {
    let mut ids = Vec::new();
    for word in words {
        let id = word.to_lowercase();
        check_id(&id)?;
        ids.push(id);
    }
    Ok(ids)
}

fn window(words: &[&str]) -> Result<[u32; 2], String> {
    let side = |word: &str| {
        word.parse::<u32>()
            .ok()
            .filter(|side| WINDOW_SIDES.contains(side))
    };
    if let &[width, height] = words
        && let Some(width) = side(width)
        && let Some(height) = side(height)
    {
        return Ok([width, height]);
    }
    let (least, max) = WINDOW_SIDES.into_inner();
    Err(format!(
        "`window` takes two numbers from {least} to {max}, as in `[1280, 720]`"
    ))
}

fn bind<B: Button>(
    bindings: &mut Bindings<B>,
    control: Control,
    noun: &str,
    words: &[&str],
) -> Result<(), String> {
    if words.len() > MAX_BUTTONS {
        return Err(format!(
            "a control has at most {MAX_BUTTONS} {noun}s; remove some"
        ));
    }
    let known: Vec<B> = B::all().collect();
    let mut buttons = Vec::new();
    for word in words {
        let index = find_name(noun, word, known.iter().map(|button| button.name()))
            .map_err(|error| without_known_names(&error).to_owned())?;
        if !buttons.contains(&known[index]) {
            buttons.push(known[index]);
        }
    }
    bindings.set(control, buttons);
    Ok(())
}

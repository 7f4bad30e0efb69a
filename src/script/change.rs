//! One word of a script.

use std::fmt;

use crate::game::{Action, Input, Named, Order, Place, Vec2, find_name};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Press(Action),
    Release(Action),
    /// In degrees clockwise from east.
    Aim(Option<i32>),
    Focus(usize),
    Order(Order),
}

impl Change {
    pub fn read(word: &str) -> Result<Self, String> {
        // Word processors lengthen hyphens.
        if let Some(name) = word.strip_prefix(['-', '–', '—', '−']) {
            return Action::from_name(name).map(Self::Release);
        }
        if let Some(name) = word.strip_prefix('+') {
            return Action::from_name(name).map(Self::Press);
        }
        if let Some(action) = Action::ALL
            .iter()
            .find(|action| action.name().eq_ignore_ascii_case(word))
        {
            return Err(format!(
                "write `+{0}` to press, or `-{0}` to release",
                action.name()
            ));
        }
        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        let needs = |what: &str| format!("`{name}` needs {what}");
        let index = || {
            value
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1))
                .ok_or_else(|| needs("a number from 1, as in `=2`"))
        };
        const NAMES: [&str; 7] = ["aim", "focus", "choose", "pass", "redeal", "swap", "close"];
        Ok(match NAMES[find_name("change", name, NAMES.into_iter())?] {
            "aim" if value.eq_ignore_ascii_case("off") => Self::Aim(None),
            "aim" => Self::Aim(Some(
                value
                    .parse::<i32>()
                    .map_err(|_| needs("degrees or `off`, as in `aim=90`"))?
                    .rem_euclid(360),
            )),
            "focus" => Self::Focus(index()?),
            "choose" => Self::Order(Order::Choose(index()?)),
            "pass" => Self::Order(Order::Pass),
            "redeal" => Self::Order(Order::Redeal),
            "swap" => {
                let (one, other) = value
                    .split_once(',')
                    .ok_or_else(|| needs("two places, as in `swap=hand,bolt1`"))?;
                Self::Order(Order::Swap(
                    Place::from_name(one)?,
                    Place::from_name(other)?,
                ))
            }
            _ => Self::Order(Order::Close),
        })
    }

    pub fn apply(self, input: &mut Input) {
        match self {
            Self::Press(action) => input.press(action),
            Self::Release(action) => input.release(action),
            Self::Aim(degrees) => input.aim = degrees.map(Vec2::at_angle),
            Self::Focus(index) => input.focus = Some(index),
            Self::Order(order) => input.order = Some(order),
        }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(action) => write!(formatter, "+{}", action.name()),
            Self::Release(action) => write!(formatter, "-{}", action.name()),
            Self::Aim(Some(degrees)) => write!(formatter, "aim={degrees}"),
            Self::Aim(None) => formatter.write_str("aim=off"),
            Self::Focus(index) => write!(formatter, "focus={}", index + 1),
            Self::Order(Order::Choose(index)) => write!(formatter, "choose={}", index + 1),
            Self::Order(Order::Swap(one, other)) => write!(formatter, "swap={one},{other}"),
            Self::Order(Order::Pass) => formatter.write_str("pass"),
            Self::Order(Order::Redeal) => formatter.write_str("redeal"),
            Self::Order(Order::Close) => formatter.write_str("close"),
        }
    }
}

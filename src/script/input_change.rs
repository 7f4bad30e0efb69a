//! One word of a script: a change to the input.

use std::fmt;

use crate::game::{Action, Input, Named, Order, Place, Vec2, find_name, straighten};

/// The words that neither press nor release.
const NAMES: [&str; 8] = [
    "walk", "aim", "focus", "choose", "pass", "redeal", "swap", "close",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputChange {
    Press(Action),
    Release(Action),
    /// The way to walk in degrees clockwise from east, or `None` to stop.
    Walk(Option<i32>),
    /// The aim in degrees clockwise from east, or `None` for automatic aim.
    Aim(Option<i32>),
    Focus(usize),
    Order(Order),
}

impl InputChange {
    pub fn parse(word: &str) -> Result<Self, String> {
        if let Some(name) = word.strip_prefix(|sign| straighten(sign) == '-') {
            return Action::from_name(name).map(Self::Release);
        }
        if let Some(name) = word.strip_prefix('+') {
            return Action::from_name(name).map(Self::Press);
        }

        let mut actions = Action::ALL.iter().map(|action| action.name());
        if let Some(action) = actions.find(|name| name.eq_ignore_ascii_case(word)) {
            return Err(format!(
                "write `+{action}` to press, or `-{action}` to release"
            ));
        }

        let (name, value) = word.split_once('=').unwrap_or((word, ""));
        Self::parse_named(name, value)
    }

    /// Reads a word of the form `name` or `name=value`.
    fn parse_named(name: &str, value: &str) -> Result<Self, String> {
        let needs = |what: &str| format!("`{name}` needs {what}");
        let index = || parse_index(value).ok_or_else(|| needs("a number from 1, as in `=2`"));
        let angle = || {
            parse_angle(value).ok_or_else(|| needs(&format!("degrees or `off`, as in `{name}=90`")))
        };
        let change = match NAMES[find_name("change", name, NAMES.into_iter())?] {
            "walk" => Self::Walk(angle()?),
            "aim" => Self::Aim(angle()?),
            "focus" => Self::Focus(index()?),
            "choose" => Self::Order(Order::Choose(index()?)),
            "pass" => Self::Order(Order::Pass),
            "redeal" => Self::Order(Order::Redeal),
            "swap" => {
                let (one, other) = value
                    .split_once(',')
                    .ok_or_else(|| needs("two places, as in `swap=hand,bolt1`"))?;
                let one = Place::from_name(one)?;
                let other = Place::from_name(other)?;
                Self::Order(Order::Swap(one, other))
            }
            _ => Self::Order(Order::Close),
        };
        Ok(change)
    }

    pub fn apply(self, input: &mut Input) {
        match self {
            Self::Press(action) => input.press(action),
            Self::Release(action) => input.release(action),
            Self::Walk(degrees) => input.walk = degrees.map(Vec2::at_angle),
            Self::Aim(degrees) => input.aim = degrees.map(Vec2::at_angle),
            Self::Focus(index) => input.focus = Some(index),
            Self::Order(order) => input.order = Some(order),
        }
    }
}

/// Reads whole degrees, or `off` for none.
fn parse_angle(value: &str) -> Option<Option<i32>> {
    if value.eq_ignore_ascii_case("off") {
        return Some(None);
    }
    let plain: String = value.chars().map(straighten).collect();
    let degrees: i32 = plain.parse().ok()?;
    Some(Some(degrees.rem_euclid(360)))
}

/// A script counts from 1, and an index from 0.
fn parse_index(value: &str) -> Option<usize> {
    value.parse::<usize>().ok()?.checked_sub(1)
}

impl fmt::Display for InputChange {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(action) => write!(formatter, "+{}", action.name()),
            Self::Release(action) => write!(formatter, "-{}", action.name()),
            Self::Walk(Some(degrees)) => write!(formatter, "walk={degrees}"),
            Self::Walk(None) => formatter.write_str("walk=off"),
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

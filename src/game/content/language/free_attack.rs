//! The attacks that a rule can make for a hero.

use super::action::Amount;
use super::values::{read_area, read_sentence, read_sign};
use crate::engine::{Percent, Time};
use crate::game::content::reader::{Node, Table};
use crate::game::lines::{Line, Sentence, Shape};
use crate::game::parse::named;
use crate::game::space::Area;

/// A cast of one of the hero's lines, with the marks that it has at the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FreeCast {
    pub line: Line,
    pub power: Percent,
    /// An area to cover in place of Blade's or Dash's own.
    pub area: Option<Area>,
    /// The cast's delay. A delayed cast comes from where its rule was set off.
    pub after: Time,
}

/// An attack that belongs to no line's marks.
#[derive(Clone, Debug, PartialEq)]
pub struct FreeAttack {
    pub shape: Shape,
    pub damage: Amount,
    pub marks: Sentence,
    pub at: Spot,
    /// How many attacks are made. Missiles fan out all round, and arcs go to as many as three
    /// monsters.
    pub count: i32,
    /// The area to cover. Without one, the shape has its usual area and delay.
    pub area: Option<Area>,
    pub after: Time,
    pub sign: Option<char>,
}

named! {
    #[derive(Default)]
    pub enum Spot as "place" {
        #[default]
        Here = "here",
        Hero = "hero",
        /// The weakest other monster nearby.
        Next = "next",
    }
}

impl FreeCast {
    pub(super) fn read(line: Node<'_>, table: &mut Table<'_>) -> Option<Self> {
        let power = Percent(table.int("power", 1..=1000, 100));
        let area = table.get("area").and_then(read_area);
        let after = table.time("after");
        Some(Self {
            line: line.named()?,
            power,
            area,
            after,
        })
    }
}

impl FreeAttack {
    pub(super) fn read(
        shape: Option<Shape>,
        damage: Node<'_>,
        table: &mut Table<'_>,
    ) -> Option<Self> {
        let marks = table.get("marks").map(read_sentence).unwrap_or_default();
        let at = table.named("at").unwrap_or_default();
        let count = table.int("count", 1..=8, 1);
        let area = table.get("area").and_then(read_area);
        let after = table.time("after");
        let sign = table.get("sign").and_then(read_sign);
        Some(Self {
            shape: shape?,
            damage: Amount::read(damage)?,
            marks,
            at,
            count,
            area,
            after,
            sign,
        })
    }
}

//! What can lie on the floor.

use serde::{Deserialize, Serialize};

use super::language::read_mark;
use super::person::Person;
use super::reader::{Form, Node};
use super::weapon::Weapon;
use crate::game::lines::Mark;
use crate::game::parse::named;

pub(super) const MAX_GOLD: i32 = 10_000;

named! {
    /// What a shrine offers.
    pub enum Bargain as "bargain" {
        /// Some of the hero's greatest health, for a mark.
        Flesh = "flesh",
        /// Health, for a boon.
        Blood = "blood",
        /// All the hero's gold, for full health.
        Tithe = "tithe",
    }
}

/// One thing on the floor. `W` is how a weapon is named: by its key in play, and by its id in a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loot<W = Weapon> {
    Gold(i32),
    Heart(i32),
    Potion,
    /// A choice of one mark from three.
    Offer,
    Mark(Mark),
    Weapon(W),
    Chest,
    Shrine(Bargain),
    Stairs,
    /// A choice of one boon from three.
    Boon,
    /// A page, which opens the event of its room.
    Page,
    /// Someone to talk to. A save leaves people out, as their rooms say who is there.
    #[serde(skip)]
    Person(Person),
}

impl<W> Loot<W> {
    /// Whether the loot is talked to or read, and stays where it is.
    pub fn is_a_resident(&self) -> bool {
        matches!(self, Self::Page | Self::Person(_))
    }

    /// The gold or the health that this loot gives.
    pub fn amount(&self) -> i32 {
        if let Self::Gold(amount) | Self::Heart(amount) = *self {
            amount
        } else {
            0
        }
    }

    pub fn with_weapon<V, E>(&self, change: impl FnOnce(&W) -> Result<V, E>) -> Result<Loot<V>, E> {
        Ok(match self {
            Self::Weapon(weapon) => Loot::Weapon(change(weapon)?),
            &Self::Gold(gold) => Loot::Gold(gold),
            &Self::Heart(health) => Loot::Heart(health),
            &Self::Mark(mark) => Loot::Mark(mark),
            &Self::Shrine(bargain) => Loot::Shrine(bargain),
            &Self::Person(person) => Loot::Person(person),
            Self::Potion => Loot::Potion,
            Self::Offer => Loot::Offer,
            Self::Chest => Loot::Chest,
            Self::Stairs => Loot::Stairs,
            Self::Boon => Loot::Boon,
            Self::Page => Loot::Page,
        })
    }
}

impl Loot {
    pub(super) fn read(node: Node<'_>) -> Option<Self> {
        const LOOT: &[(&str, Form<Loot>)] = &[
            (
                "gold",
                Form::With(|gold, _| Some(Loot::Gold(gold.int(1..=MAX_GOLD)))),
            ),
            (
                "heart",
                Form::With(|health, _| Some(Loot::Heart(health.int(1..=1000)))),
            ),
            ("potion", Form::Word(Loot::Potion)),
            ("offer", Form::Word(Loot::Offer)),
            ("boon", Form::Word(Loot::Boon)),
            (
                "mark",
                Form::With(|mark, _| read_mark(mark).map(Loot::Mark)),
            ),
            ("weapon", Form::With(|id, _| id.key().map(Loot::Weapon))),
            ("chest", Form::Word(Loot::Chest)),
        ];
        node.form("loot", LOOT)
    }
}

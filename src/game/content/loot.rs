//! What can lie on the floor, and what it costs.

use serde::{Deserialize, Serialize};

use super::language::read_mark;
use super::monster::{MonsterKind, Role};
use super::reader::{Form, Node, Table};
use super::weapon::Weapon;
use crate::engine::Percent;
use crate::game::lines::Mark;
use crate::game::parse::{Named, named};

const MAX_GOLD: i32 = 10_000;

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

/// In a save, a weapon goes by its id.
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
    /// It opens the event of its room.
    Page,
}

impl<W> Loot<W> {
    /// The gold or the health that it gives.
    pub fn amount(&self) -> i32 {
        if let Self::Gold(amount) | Self::Heart(amount) = *self { amount } else { 0 }
    }

    pub fn with_weapon<V, E>(&self, change: impl FnOnce(&W) -> Result<V, E>) -> Result<Loot<V>, E> {
        Ok(match self {
            Self::Weapon(weapon) => Loot::Weapon(change(weapon)?),
            &Self::Gold(gold) => Loot::Gold(gold),
            &Self::Heart(health) => Loot::Heart(health),
            &Self::Mark(mark) => Loot::Mark(mark),
            &Self::Shrine(bargain) => Loot::Shrine(bargain),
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
            ("gold", Form::With(|gold, _| Some(Loot::Gold(gold.int(1..=MAX_GOLD))))),
            ("heart", Form::With(|health, _| Some(Loot::Heart(health.int(1..=1000))))),
            ("potion", Form::Word(Loot::Potion)),
            ("offer", Form::Word(Loot::Offer)),
            ("boon", Form::Word(Loot::Boon)),
            ("mark", Form::With(|mark, _| read_mark(mark).map(Loot::Mark))),
            ("weapon", Form::With(|id, _| id.key().map(Loot::Weapon))),
            ("chest", Form::Word(Loot::Chest)),
        ];
        node.form("loot", LOOT)
    }
}

/// A number that grows from chapter to chapter.
#[derive(Clone, Copy, Debug)]
pub struct Rising {
    first: i32,
    more: i32,
}

impl Rising {
    pub(super) fn read(node: Node<'_>, max: i32) -> Self {
        let [first, more] = node.tuple();
        Self { first: first.int(1..=max), more: more.int(0..=max) }
    }

    pub fn after(self, steps: usize) -> i32 {
        self.first.saturating_add(self.more.saturating_mul(steps as i32))
    }
}

#[derive(Debug)]
pub struct Prices {
    /// Each with its price. A weapon is drawn from all but the first, and sold beside these.
    pub wares: Vec<(Loot, i32)>,
    pub weapon: i32,
    /// What prices are multiplied by, in percent.
    pub markup: Rising,
    /// In the order of [`Bargain`].
    bargains: [i32; Bargain::ALL.len()],
    /// The gold for passing up an offer.
    pub pass: Rising,
    /// The price of dealing one offer again, which grows each time.
    pub redeal: Rising,
    pub room_gold: Rising,
    pub room_health: i32,
    pub chest_gold: i32,
    pub chest_potion_chance: Percent,
    /// One of these may stand in for a treasure room's chest.
    pub mimics: Vec<MonsterKind>,
    pub mimic_chance: Percent,
}

impl Prices {
    /// As many as a shop has stalls for, beside its weapon.
    pub const MAX_WARES: usize = 5;

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let read_ware = |ware: &mut Table<'_>| {
            let price = ware.need("price").int(10..=MAX_GOLD);
            Some((Loot::read(ware.need("loot"))?, price))
        };
        Self {
            wares: table.list("wares", Self::MAX_WARES, |ware| ware.table(read_ware)),
            weapon: table.need("weapon").int(10..=MAX_GOLD),
            markup: Rising::read(table.need("markup"), 1000),
            bargains: std::array::from_fn(|index| table.need(Bargain::ALL[index].name()).int(1..=1000)),
            pass: Rising::read(table.need("pass"), MAX_GOLD),
            redeal: Rising::read(table.need("redeal"), MAX_GOLD),
            room_gold: Rising::read(table.need("room_gold"), MAX_GOLD),
            room_health: table.need("room_health").int(1..=1000),
            chest_gold: table.need("chest_gold").int(1..=MAX_GOLD),
            chest_potion_chance: table.need("chest_potion_chance").percent(0..=100),
            mimics: table.need_list("mimics", 16, |id| id.monster(&[Role::Foe])),
            mimic_chance: table.need("mimic_chance").percent(0..=100),
        }
    }

    /// The health or the least gold that it costs.
    pub fn of(&self, bargain: Bargain) -> i32 {
        self.bargains[bargain as usize]
    }
}

//! What things cost, and what rooms and chests pay.

use super::loot::{Bargain, Loot, MAX_GOLD};
use super::monster::{MonsterKind, Role};
use super::person::Person;
use super::reader::{Node, Table};
use super::rising::Rising;
use crate::engine::Percent;
use crate::game::parse::Named;

#[derive(Debug)]
pub struct Prices {
    /// A shop's wares, each with its price. It also sells a weapon, drawn from all the weapons but the first.
    pub wares: Vec<(Loot, i32)>,
    pub weapon: i32,
    pub keeper: Option<Person>,
    /// What prices are multiplied by, in percent.
    pub markup: Rising,
    /// The cost of each bargain, in the order of [`Bargain`].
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
            keeper: table.get("keeper").and_then(Node::key),
            markup: Rising::read(table.need("markup"), 1000),
            bargains: std::array::from_fn(|index| {
                table.need(Bargain::ALL[index].name()).int(1..=1000)
            }),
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

    /// The health, or the least gold, that a bargain costs.
    pub fn of(&self, bargain: Bargain) -> i32 {
        self.bargains[bargain as usize]
    }
}

//! The weapons that the Blade line swings.

use super::language::{Holder, MAX_DAMAGE, Passive, read_area, read_sentence, read_sign};
use super::reader::{Node, Table};
use super::registry::{Key, Link};
use crate::engine::{Percent, Time};
use crate::game::lines::{Manner, Sentence};
use crate::game::space::Area;

/// The most swings that follow a weapon's first.
const MAX_FOLLOW_UPS: usize = 7;
const MAX_KNOCK: i32 = 3;

pub type Weapon = Key<WeaponSpec>;

/// One blow of a weapon.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    pub area: Area,
    /// The swing's share of the weapon's damage.
    pub power: Percent,
    /// The time from the press to the hit.
    pub wind_up: Time,
    /// The time from the hit to the next swing.
    pub recovery: Time,
    /// The share of a tile by which the swing carries a hero who is standing.
    pub step: Percent,
    pub manner: Manner,
}

impl Swing {
    /// Reads the swing that a weapon's own keys describe.
    fn read_first(table: &mut Table<'_>) -> Self {
        let timed = Self {
            area: read_area(table.need("area")).unwrap_or(Area::SPOT),
            power: Percent::WHOLE,
            wind_up: table.time("wind_up"),
            recovery: table.need("recovery").time(100),
            step: Percent::ZERO,
            manner: Manner::default(),
        };
        timed.read_manner(table)
    }

    /// Reads a swing that has this one's area and timing, unless it gives its own.
    fn read_another(self, node: Node<'_>) -> Self {
        node.table(|table| {
            let timed = Self {
                area: table.get("area").and_then(read_area).unwrap_or(self.area),
                power: Percent(table.int("power", 1..=1000, 100)),
                wind_up: table
                    .get("wind_up")
                    .map_or(self.wind_up, |time| time.time(0)),
                recovery: table
                    .get("recovery")
                    .map_or(self.recovery, |time| time.time(100)),
                ..self
            };
            timed.read_manner(table)
        })
    }

    fn read_manner(self, table: &mut Table<'_>) -> Self {
        Self {
            step: Percent(table.int("step", 0..=100, 0)),
            manner: Manner {
                force: table.named("force").unwrap_or_default(),
                stroke: table.named("stroke"),
                knock: table.int("knock", -MAX_KNOCK..=MAX_KNOCK, 0) as i8,
            },
            ..self
        }
    }
}

#[derive(Debug)]
pub struct WeaponSpec {
    /// How the weapon looks when it lies as loot.
    pub figure: Link,
    /// The glyph that the weapon's path is written in.
    pub sign: Option<char>,
    pub damage: i32,
    /// The swings that follow one another. There is at least one.
    pub chain: Vec<Swing>,
    pub dash_attack: Swing,
    /// The share of a shot that a swing earns if it hits.
    pub ink: Percent,
    /// What the Blade line holds when a run starts with this weapon.
    pub kit: Sentence,
    pub passive: Passive,
}

impl WeaponSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let first = Swing::read_first(table);
        let mut chain = vec![first];
        chain.extend(table.list("chain", MAX_FOLLOW_UPS, |node| {
            Some(first.read_another(node))
        }));
        Self {
            figure: table.link("figure"),
            sign: table.get("sign").and_then(read_sign),
            damage: table.need("damage").int(1..=MAX_DAMAGE),
            chain,
            dash_attack: table
                .get("dash_attack")
                .map_or(first, |node| first.read_another(node)),
            ink: table.need("ink").percent(0..=1000),
            kit: table.get("kit").map(read_sentence).unwrap_or_default(),
            passive: Passive::read(table, Holder::Hero).transient(table),
        }
    }

    /// The area of the first swing, which a Blade also covers when a rule or a mark casts it.
    pub fn area(&self) -> Area {
        self.chain[0].area
    }
}

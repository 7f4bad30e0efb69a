//! What a monster is made of. `docs/content.md` describes each field for authors.

use std::ops::Index;

use serde::Deserialize;

use crate::engine::{Percent, Time};
use crate::game::parse::find_name;
use crate::game::space::{Area, Bulk};

/// A place in the [`Bestiary`]. Files use the monster's id instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MonsterKind(u8);

impl MonsterKind {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    #[default]
    Foe,
    Boss,
    /// Counts as a kill, but gives nothing and decides nothing.
    Dummy,
    /// Furniture that breaks.
    Prop,
}

impl Role {
    /// Whether a fight goes on while it lives.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Foe | Self::Boss)
    }
}

/// How a monster moves between attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gait {
    #[default]
    Chase,
    Still,
    /// Stays about this many tiles away.
    Keep(i32),
    /// Flies over gaps, circling at this distance.
    Orbit(i32),
    /// Jumps to a tile about this far from the hero, after each attack.
    Blink(i32),
}

/// Where an attack's area is put down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Anchor {
    /// On the monster, aimed at the hero.
    #[default]
    Monster,
    Hero,
    /// On the hero, and on this many other tiles nearby.
    Scatter(i32),
    /// On the monster, this many times, this many degrees apart.
    Fan(i32, i32),
}

/// What happens when the warning runs out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    #[default]
    Strike,
    /// Strikes, and runs to the end of the line.
    Charge,
    /// Strikes, and lands in the middle of the area.
    Leap,
    /// Strikes, and drags the hero in.
    Pull,
    /// Strikes, and leaves fire.
    Ignite,
    /// Strikes, and takes the floor away for a while.
    Erase,
    /// Strikes, and dies.
    Detonate,
    /// Sends a missile down each line, at this many tiles a second.
    Shoot(i32),
    /// Like `Shoot`, with missiles that slow.
    Drawl(i32),
    /// Heals the other monsters within the area's radius by this share.
    Heal(Percent),
    Summon(String, i32),
}

impl Effect {
    pub fn threatens_tiles(&self) -> bool {
        !matches!(self, Self::Heal(_) | Self::Summon(..))
    }

    pub fn missile_speed(&self) -> Option<i32> {
        match *self {
            Self::Shoot(speed) | Self::Drawl(speed) => Some(speed),
            _ => None,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub area: Area,
    #[serde(default)]
    pub at: Anchor,
    #[serde(default)]
    pub effect: Effect,
    #[serde(default)]
    pub damage: i32,
    /// The nearest and farthest that the hero may be. A move with none only ever follows the one before it.
    pub range: Option<[i32; 2]>,
    /// How many more times it is made, aimed anew each time.
    #[serde(default)]
    pub again: u8,
    /// How long the monster stands open afterwards.
    #[serde(default)]
    pub rest: Time,
    /// The first of a boss's phases, counted from 0, in which it is used.
    #[serde(default)]
    pub phase: u8,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MonsterSpec {
    pub id: String,
    pub role: Role,
    pub health: i32,
    /// What it takes from a wave's budget, and what it gives as experience.
    pub cost: i32,
    /// How many more come with it in a wave.
    pub company: i32,
    pub bulk: Bulk,
    pub gait: Gait,
    pub step: Time,
    pub turn: Time,
    /// The least time from one attack to the next.
    pub cooldown: Time,
    /// Cannot be knocked back.
    pub steady: bool,
    /// Blocks most damage from the front.
    pub shield: bool,
    /// Stays asleep until the hero is next to it.
    pub lurks: bool,
    pub splits_into: Option<(String, i32)>,
    pub moves: Vec<Move>,
}

impl MonsterSpec {
    /// How near the hero comes before it wakes: a little further than it can attack from.
    pub fn waking_range(&self) -> i32 {
        if self.lurks { 1 } else { 10 }
    }

    pub fn flies(&self) -> bool {
        matches!(self.gait, Gait::Orbit(_))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterFile {
    monster: Vec<MonsterSpec>,
}

#[derive(Debug)]
pub struct Bestiary(Vec<MonsterSpec>);

impl Bestiary {
    pub fn new(files: impl IntoIterator<Item = MonsterFile>) -> Self {
        Self(files.into_iter().flat_map(|file| file.monster).collect())
    }

    pub fn find(&self, id: &str) -> Result<MonsterKind, String> {
        find_name("kind", id, self.0.iter().map(|spec| spec.id.as_str()))
            .map(|index| MonsterKind(index as u8))
    }

    /// For an id in the built-in data, all of which a test checks.
    pub fn kind(&self, id: &str) -> MonsterKind {
        self.find(id).unwrap_or_else(|error| panic!("built-in data: {error}"))
    }

    pub fn iter(&self) -> impl Iterator<Item = (MonsterKind, &MonsterSpec)> {
        self.0.iter().enumerate().map(|(index, spec)| (MonsterKind(index as u8), spec))
    }
}

impl Index<MonsterKind> for Bestiary {
    type Output = MonsterSpec;
    fn index(&self, kind: MonsterKind) -> &MonsterSpec {
        &self.0[kind.index()]
    }
}

//! The numbers that a hero's run is counted by.

use serde::{Deserialize, Serialize};

use crate::game::content::{Content, MonsterKind, Trap};

/// What hurt a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    Monster(MonsterKind),
    Trap(Trap),
}

impl Cause {
    pub fn id(self, content: &Content) -> &str {
        match self {
            Self::Monster(kind) => content.id(kind),
            Self::Trap(trap) => content.id(trap),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tally {
    pub kills: u32,
    pub damage_dealt: u64,
    /// The part of `damage_dealt` that each line's attacks have dealt. The rest is from burns,
    /// trails and boons.
    pub damage_by_line: [u64; 3],
    pub damage_taken: u64,
    pub best_hit: i32,
    /// How many offers of each sort have been made, so that a seed always makes the same ones.
    pub mark_offers: u32,
    pub boon_offers: u32,
    /// How often the offer that is next to be answered has been dealt again.
    pub redeals: u16,
    /// Whether each line has been used, which is how the first room knows what is left to teach.
    pub lines_used: [bool; 3],
    /// Whether the boss that wins the run has fallen, in a run that goes on. It is won however it ends.
    #[serde(rename = "has_outlasted")]
    pub has_won: bool,
    /// The tick in which the story was won, in a run that has gone on into the last chapter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub won_at: Option<u32>,
}

//! The four chapters and the three difficulties.

use serde::Deserialize;

use crate::engine::Percent;
use crate::game::parse::{Named, named};

named! {
    #[derive(Default)]
    pub enum Chapter as "chapter" {
        #[default]
        Scriptorium = "scriptorium",
        Archive = "archive",
        Foundry = "foundry",
        Margin = "margin",
    }
}

impl Chapter {
    /// Counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }
}

named! {
    /// What a fight pays.
    pub enum Reward as "reward" {
        Mark = "mark",
        Gold = "gold",
        Health = "health",
    }
}

/// How monsters compare with their entries in the bestiary.
#[derive(Clone, Copy, Debug, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scaling {
    pub health: Percent,
    pub damage: Percent,
}

impl Scaling {
    pub const NONE: Self = Self { health: Percent::WHOLE, damage: Percent::WHOLE };

    pub fn on(self, difficulty: Difficulty) -> Self {
        let (health, damage) = match difficulty {
            Difficulty::Easy => (80, 55),
            Difficulty::Normal => (100, 100),
            Difficulty::Hard => (110, 120),
        };
        Self { health: self.health * Percent(health), damage: self.damage * Percent(damage) }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChapterSpec {
    pub scaling: Scaling,
    /// Monsters in the order in which they are introduced.
    pub roster: Vec<String>,
    pub boss: String,
    /// One for each fight on the way to the boss. The first stays first; the rest are shuffled.
    pub rewards: Vec<Reward>,
    /// The waves of the first fights, where they are set and not drawn.
    #[serde(default)]
    pub opening: Vec<Vec<Vec<String>>>,
    pub waves: usize,
    /// The cost of the monsters in each wave of the first fight, and what each later fight adds.
    pub budget: [i32; 2],
    /// Which fights, counted from 0, end with an elite.
    pub elites: Vec<usize>,
}

named! {
    /// How hard the monsters are to kill, and how hard they hit.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Difficulty as "difficulty" {
        /// Weaker monsters.
        Easy = "easy",
        /// The game as it is tuned.
        #[default]
        Normal = "normal",
        /// Stronger monsters.
        Hard = "hard",
    }
}

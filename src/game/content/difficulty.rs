//! The difficulties, and the scaling of monsters that they share with chapters and editions.

use super::reader::Node;
use crate::engine::Percent;
use crate::game::parse::named;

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

impl Difficulty {
    /// How many monsters may wind up at once, beside a boss.
    pub(crate) fn turns(self) -> usize {
        match self {
            Self::Easy | Self::Normal => 3,
            Self::Hard => 4,
        }
    }
}

/// How monsters compare with their entries in the bestiary.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Scaling {
    pub health: Percent,
    pub damage: Percent,
}

impl Scaling {
    pub const NONE: Self = Self {
        health: Percent::WHOLE,
        damage: Percent::WHOLE,
    };

    pub fn on(self, difficulty: Difficulty) -> Self {
        let (health, damage) = match difficulty {
            Difficulty::Easy => (80, 55),
            Difficulty::Normal => (100, 100),
            Difficulty::Hard => (110, 120),
        };
        self.times(Self {
            health: Percent(health),
            damage: Percent(damage),
        })
    }

    pub fn times(self, other: Self) -> Self {
        Self {
            health: self.health * other.health,
            damage: self.damage * other.damage,
        }
    }

    pub(super) fn read(node: Node<'_>, max: i32) -> Self {
        node.table(|table| Self {
            health: table.need("health").percent(1..=max),
            damage: table.need("damage").percent(1..=max.min(10_000)),
        })
    }
}

//! The monsters and surges of the Flood.

use super::difficulty::Scaling;
use super::language::Trait;
use super::monster::{MonsterKind, Role};
use super::reader::{Node, Table};
use super::registry::Key;
use crate::engine::Percent;

pub type Surge = Key<SurgeSpec>;

#[derive(Debug)]
pub struct FloodSpec {
    /// What most of the crowd is.
    pub swarm: MonsterKind,
    /// The monster that takes the place of more of the swarm with each minute.
    pub late_swarm: MonsterKind,
    /// One of these joins the swarm every few seconds. They are brought in one after another.
    pub guests: Vec<MonsterKind>,
    /// The bosses, of which one is drawn to come at the end.
    pub bosses: Vec<MonsterKind>,
    /// The monsters' scaling in the first minute.
    scaling: Scaling,
    /// What each minute adds to the scaling.
    growth: Scaling,
}

impl FloodSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        Self {
            swarm: table
                .need("swarm")
                .monster(&[Role::Foe])
                .unwrap_or_default(),
            late_swarm: table
                .need("late_swarm")
                .monster(&[Role::Foe])
                .unwrap_or_default(),
            guests: table.list("guests", 256, |id| id.monster(&[Role::Foe])),
            bosses: table.need_list("bosses", 64, |id| id.monster(&[Role::Boss])),
            scaling: Scaling::read(table.need("scaling"), 1000),
            growth: Scaling::read(table.need("growth"), 1000),
        }
    }

    pub fn scaling_after(&self, minutes: i32) -> Scaling {
        let grown = |first: Percent, growth: Percent| first + Percent(growth.0 * minutes);
        Scaling {
            health: grown(self.scaling.health, self.growth.health),
            damage: grown(self.scaling.damage, self.growth.damage),
        }
    }
}

/// What happens as a minute of the Flood begins. Surges take their turns in order, and go round.
#[derive(Debug)]
pub struct SurgeSpec {
    /// The monsters that come, each of them `count` times.
    pub monsters: Vec<MonsterKind>,
    pub count: usize,
    /// Whether the first monster is an elite.
    pub has_elite: bool,
    /// A trait that the hero has for half a minute.
    pub grants: Option<Trait>,
    /// Whether the shop's wares wash up.
    pub has_wares: bool,
}

impl SurgeSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        Self {
            monsters: table.list("monsters", 8, |id| id.monster(&[Role::Foe])),
            count: table.int("count", 1..=40, 1) as usize,
            has_elite: table.flag("elite"),
            grants: table.get("grants").and_then(Node::key),
            has_wares: table.flag("wares"),
        }
    }
}

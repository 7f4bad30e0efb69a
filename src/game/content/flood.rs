//! Who comes in the Flood.

use super::monster::{MonsterKind, Role};
use super::reader::Table;

#[derive(Debug)]
pub struct FloodSpec {
    /// What most of the crowd is.
    pub swarm: MonsterKind,
    /// It takes the place of more of the swarm with each minute.
    pub late_swarm: MonsterKind,
    /// One of these joins the swarm every few seconds. They are brought in one after another.
    pub guests: Vec<MonsterKind>,
}

impl FloodSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        Self {
            swarm: table.need("swarm").monster(&[Role::Foe]).unwrap_or_default(),
            late_swarm: table.need("late_swarm").monster(&[Role::Foe]).unwrap_or_default(),
            guests: table.list("guests", 256, |id| id.monster(&[Role::Foe])),
        }
    }
}

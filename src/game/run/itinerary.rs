//! Where a run has been. It holds ids, and is saved as it is.

use serde::{Deserialize, Serialize};

use crate::game::content::{Content, MonsterKind, Role};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Itinerary {
    /// Without those of bosses.
    pub fights: Vec<Visit>,
    pub bosses: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Visit {
    /// The room's own `id`: that of its drawing, if it has one.
    pub room: Option<String>,
    pub objective: String,
}

impl Itinerary {
    pub fn note_bosses(&mut self, met: &[MonsterKind], content: &Content) {
        for &kind in met.iter().filter(|&&kind| content[kind].role == Role::Boss) {
            if !self.bosses.iter().any(|known| known == content.id(kind)) {
                self.bosses.push(content.id(kind).to_owned());
            }
        }
    }
}

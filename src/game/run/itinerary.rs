//! Where a run has been. It holds ids, and is saved as it is.

use serde::{Deserialize, Serialize};

use crate::game::content::{Content, MonsterKind, Role};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Itinerary {
    /// The fights that the run has had, except for those with bosses.
    pub fights: Vec<Visit>,
    pub bosses: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Visit {
    /// The id of the room's drawing, if it has one.
    pub room: Option<String>,
    pub objective: String,
}

impl Itinerary {
    pub fn note_bosses(&mut self, met: &[MonsterKind], content: &Content) {
        for &kind in met {
            if content[kind].role != Role::Boss {
                continue;
            }
            let id = content.id(kind);
            if !self.bosses.iter().any(|known| known == id) {
                self.bosses.push(id.to_owned());
            }
        }
    }
}

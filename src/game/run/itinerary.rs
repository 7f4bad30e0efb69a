//! Where a run has been. It holds ids, and is saved as it is.

use serde::{Deserialize, Serialize};

use crate::game::content::{Content, MonsterKind, Role, Talk};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Itinerary {
    /// The fights that the run has had, except for those with bosses.
    pub fights: Vec<Visit>,
    pub bosses: Vec<String>,
    /// The talks that have been answered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub heard: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Visit {
    /// The id of the room's drawing, if it has one.
    pub room: Option<String>,
    pub objective: String,
}

impl Itinerary {
    pub fn has_heard(&self, talk: Talk, content: &Content) -> bool {
        self.heard
            .iter()
            .any(|id| content.talks.get(id) == Some(talk))
    }

    pub fn note_heard(&mut self, talk: Talk, content: &Content) {
        if !self.has_heard(talk, content) {
            self.heard.push(content.id(talk).to_owned());
        }
    }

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

//! Where a run has been. It holds ids, and is saved as it is.

use serde::{Deserialize, Serialize};

use crate::game::content::{Content, MonsterKind, Person, Role, Talk};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Itinerary {
    /// The fights that the run has had, except for those with bosses.
    pub fights: Vec<Visit>,
    pub bosses: Vec<String>,
    /// The talks that have been answered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub heard: Vec<String>,
    /// The clauses that fitted when the story was won, in a run that has gone on since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clauses: Vec<String>,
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

    /// The people and the lost pages that have been talked to in hidden rooms.
    pub fn finds<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Person> + 'a {
        let has_heard = |&talk: &Talk| self.has_heard(talk, content);
        content
            .finds()
            .filter(move |&person| content[person].talks.iter().any(has_heard))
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

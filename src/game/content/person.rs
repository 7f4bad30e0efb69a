//! People, and the things and pages that can be looked at as if they were.

use super::Fact;
use super::home::read_place;
use super::monster::Voice;
use super::reader::{Node, Table};
use super::registry::{Key, Link};
use super::talk::Talk;
use crate::game::parse::named;
use crate::game::space::Tile;

pub type Person = Key<PersonSpec>;

named! {
    /// What the use key does with someone: talks, looks or reads.
    #[derive(Default)]
    pub enum PersonRole as "role" {
        #[default]
        Person = "person",
        Thing = "thing",
        Page = "page",
    }
}

named! {
    /// What the use key opens, in place of a conversation.
    pub enum Doorway as "page" {
        Story = "story",
        Flood = "flood",
        History = "history",
        Codex = "codex",
        Practice = "practice",
        Quests = "quests",
        Book = "book",
        /// The end of a run that has been won.
        Home = "home",
    }
}

#[derive(Debug)]
pub struct PersonSpec {
    pub role: PersonRole,
    pub figure: Link,
    pub voice: Option<Voice>,
    /// The ways in which a conversation can begin in a run, in the order in which they are tried.
    pub talks: Vec<Talk>,
    /// The tiles of the Bindery that the person strolls between. With none, they do not live there.
    pub stands: Vec<Tile>,
    /// What has to hold before they do.
    pub arrives: Vec<Fact>,
    pub opens: Option<Doorway>,
}

impl PersonSpec {
    const MAX_TALKS: usize = 256;
    pub const MAX_STANDS: usize = 4;

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let stands = table.list("stands", Self::MAX_STANDS, |at| Some(read_place(at)));
        let opens = table.named("opens");
        if stands.is_empty() && opens.is_none() {
            table.need_list("talks", Self::MAX_TALKS, Some);
        }
        Self {
            role: table.named("role").unwrap_or_default(),
            figure: table.link("figure"),
            voice: table.get("voice").and_then(Voice::read),
            talks: table.list("talks", Self::MAX_TALKS, Node::key),
            stands,
            arrives: Fact::read_list(table, "arrives"),
            opens,
        }
    }
}

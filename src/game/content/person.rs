//! People, and the things and pages that can be looked at as if they were.

use super::monster::Voice;
use super::reader::{Node, Table};
use super::registry::{Key, Link};
use super::talk::Talk;
use crate::game::parse::named;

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

#[derive(Debug)]
pub struct PersonSpec {
    pub role: PersonRole,
    pub figure: Link,
    pub voice: Option<Voice>,
    /// The ways in which a conversation can begin, in the order in which they are tried.
    pub talks: Vec<Talk>,
}

impl PersonSpec {
    const MAX_TALKS: usize = 256;

    pub(super) fn read(table: &mut Table<'_>) -> Self {
        Self {
            role: table.named("role").unwrap_or_default(),
            figure: table.link("figure"),
            voice: table.get("voice").and_then(Voice::read),
            talks: table.need_list("talks", Self::MAX_TALKS, Node::key),
        }
    }
}

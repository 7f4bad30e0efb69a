//! Reads the TOML of packs. Ids are bound before any field is read, so a file can name what comes after it.

mod document;
mod entries;
mod node;
mod table;

use std::cell::RefCell;
use std::collections::BTreeMap;

pub use document::Document;
pub use entries::{check_id, read_all};
pub use node::{Form, Node};
pub use table::Table;

use super::error::{Errors, Origin, brief};
use super::language::Rule;
use super::monster::{MonsterKind, Role};
use super::registry::Ids;

/// A monster that is named where only some roles will do. It is checked once all have been read.
pub struct RoleCheck {
    pub origin: Origin,
    pub kind: MonsterKind,
    pub roles: &'static [Role],
}

/// What every node of every file can reach.
pub struct Reader<'a> {
    pub errors: &'a Errors,
    /// By the folders of their kinds.
    ids: BTreeMap<&'static str, Ids>,
    pub rules: RefCell<Vec<Rule>>,
    pub role_checks: RefCell<Vec<RoleCheck>>,
}

impl<'a> Reader<'a> {
    pub fn new(errors: &'a Errors) -> Self {
        Self {
            errors,
            ids: BTreeMap::new(),
            rules: RefCell::default(),
            role_checks: RefCell::default(),
        }
    }

    pub fn root<'b>(&'b self, document: &'b Document<'b>) -> Node<'b> {
        Node::new(self, document, &document.root)
    }
}

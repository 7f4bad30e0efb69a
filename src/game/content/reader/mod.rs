//! Reads the TOML of packs and stages. Ids are bound before any field is read, so a file can name what comes after it.

mod document;
mod entries;
mod node;
mod table;

use super::registry::Registry;
use super::terrain::TerrainSpec;
use std::cell::RefCell;
use std::collections::BTreeMap;

pub use document::Document;
pub use entries::{check_id, read_all};
pub use node::{Form, Node};
pub use table::Table;

use super::error::{Errors, Origin, brief};
use super::language::Rule;
use super::monster::{MonsterKind, Role};
use super::pack::PackFile;
use super::registry::Ids;
use crate::game::parse::TextError;

/// A monster that is named where only some roles will do. Its role is checked once all monsters have been read.
pub struct RoleCheck {
    pub origin: Origin,
    pub kind: MonsterKind,
    pub roles: &'static [Role],
}

/// What every node of every file can reach.
pub struct Reader<'a> {
    pub errors: &'a Errors,
    /// The bound ids of each kind, by the kind's folder.
    ids: BTreeMap<&'static str, Ids>,
    pub terrain: Registry<TerrainSpec>,
    pub rules: RefCell<Vec<Rule>>,
    pub role_checks: RefCell<Vec<RoleCheck>>,
}

impl<'a> Reader<'a> {
    pub fn new(errors: &'a Errors) -> Self {
        Self {
            errors,
            ids: BTreeMap::new(),
            terrain: Registry::default(),
            rules: RefCell::default(),
            role_checks: RefCell::default(),
        }
    }

    pub fn root<'b>(&'b self, document: &'b Document<'b>) -> Node<'b> {
        Node::new(self, document, &document.root)
    }
}

/// Reads a file that is one table and has room for one error, such as a stage.
/// No ids are bound, so `read` must not call [`Node::key`].
pub fn read_alone<T>(
    file: &PackFile,
    read: impl FnOnce(&mut Table<'_>) -> T,
) -> Result<T, TextError> {
    let document = Document::try_parse(file)?;
    let errors = Errors::default();
    let reader = Reader::new(&errors);
    let value = reader.root(&document).table(read);
    match errors.root_cause() {
        Some(error) => Err(TextError::new(error.origin.line, error.message)),
        None => Ok(value),
    }
}

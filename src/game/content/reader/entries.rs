//! The entries of one kind in all packs: which are new, which extend or replace an older one, and their ids.

use toml::Spanned;
use toml::de::DeValue;

use super::{Document, Node, Reader, Table, brief};
use crate::game::content::error::{Errors, Origin};
use crate::game::content::pack::Pack;
use crate::game::content::registry::{Ids, Key, Kind, Registry};
use crate::game::parse::quote;

const MAX_ID_LETTERS: usize = 40;

/// One table that defines or extends an entry, and the file that it is in.
#[derive(Clone, Copy)]
struct EntryTable<'a> {
    document: &'a Document<'a>,
    value: &'a Spanned<DeValue<'a>>,
}

/// For each id, the table that defines it and then the tables that extend it.
pub struct Entries<'a>(Vec<Vec<EntryTable<'a>>>);

/// What an entry does to an older entry with the same id.
#[derive(Clone, Copy, PartialEq)]
enum MergeMode {
    Add,
    Extend,
    Replace,
}

pub fn check_id(id: &str) -> Result<(), String> {
    let is_plain =
        |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_';
    if id.len() <= MAX_ID_LETTERS
        && id.starts_with(|first: char| first.is_ascii_lowercase())
        && id.chars().all(is_plain)
    {
        return Ok(());
    }
    Err(format!(
        "`{}` cannot be an id; begin with a letter, and use up to {MAX_ID_LETTERS} of a to z, 0 to 9 and `_`",
        quote(id)
    ))
}

/// Reads every entry of a kind that holds only plain values, and names no other entry.
pub fn read_all<T: Kind>(
    packs: &[&Pack],
    errors: &Errors,
    read: impl FnMut(&mut Table<'_>) -> T,
) -> Registry<T> {
    let documents = Document::parse_all(packs, T::FOLDER, errors);
    let mut reader = Reader::new(errors);
    let entries = reader.bind::<T>(&documents);
    reader.read(&entries, read)
}

impl Reader<'_> {
    /// Gives each entry of one kind its key, without reading its fields.
    pub fn bind<'a, T: Kind>(&mut self, documents: &'a [Document<'a>]) -> Entries<'a> {
        let mut ids = Ids::default();
        let mut entries = Entries(Vec::new());
        for document in documents {
            let Some(root) = document.root.get_ref().as_table() else {
                continue;
            };
            let mut tables: Vec<_> = root.iter().collect();
            tables.sort_by_key(|(id, _)| id.span().start);
            for (id, value) in tables {
                let origin = document.origin(id.span().start);
                let table = EntryTable { document, value };
                self.bind_entry::<T>(id.get_ref().as_ref(), origin, table, &mut ids, &mut entries);
            }
        }
        self.ids.insert(T::FOLDER, ids);
        entries
    }

    /// Files `table` under `id`, or reports why it cannot go there.
    fn bind_entry<'a, T: Kind>(
        &self,
        id: &str,
        origin: Origin,
        table: EntryTable<'a>,
        ids: &mut Ids,
        entries: &mut Entries<'a>,
    ) {
        let node = Node::new(self, table.document, table.value);
        let mode = merge_mode(node);
        let fail = |reason: String| self.errors.add(origin.clone(), reason);
        if !table.value.get_ref().is_table() {
            fail(format!(
                "`{}` is not in any {}; begin one above it, as in `[my_id]`",
                quote(id),
                T::NOUN
            ));
            return;
        }
        if entries.0.len() == Key::<T>::COUNT {
            fail(format!("there is no room for another {}", T::NOUN));
            return;
        }

        let place = match (mode, ids.place_of(id)) {
            (MergeMode::Add, None) => {
                if let Err(reason) = check_id(id) {
                    fail(reason);
                    return;
                }
                entries.0.push(Vec::new());
                ids.add(id, origin.clone())
            }
            (MergeMode::Add, Some(place)) => {
                let what = format!("the {} `{id}`", T::NOUN);
                fail(already_taken(&what, &ids.entries[place].1.pack));
                return;
            }
            (MergeMode::Extend, Some(place)) => place,
            (MergeMode::Replace, Some(place)) => {
                entries.0[place].clear();
                ids.entries[place].1 = origin.clone();
                place
            }
            (MergeMode::Extend | MergeMode::Replace, None) => {
                // Finding the nearest id is slow, so it is done only for an error that will be shown.
                if !self.errors.is_full() {
                    fail(brief(ids.unknown(T::NOUN, id)));
                }
                return;
            }
        };
        entries.0[place].push(table);
        add_retired_ids(node, place, ids);
    }

    pub fn read<T: Kind>(
        &self,
        entries: &Entries<'_>,
        mut read: impl FnMut(&mut Table<'_>) -> T,
    ) -> Registry<T> {
        let ids = self.ids[T::FOLDER].clone();
        let mut specs = Vec::new();
        for (tables, (id, _)) in entries.0.iter().zip(&ids.entries) {
            let first_rule = self.rules.borrow().len();
            let layers = tables
                .iter()
                .map(|table| Node::new(self, table.document, table.value));
            specs.push(Table::entry(id, layers.collect()).read(&mut read));
            for (number, rule) in (1..).zip(&mut self.rules.borrow_mut()[first_rule..]) {
                rule.name = format!("{}/{id}/{number}", T::FOLDER);
            }
        }
        Registry::new(ids, specs)
    }

    /// Reads a top file, the whole of which is one entry. The first of `documents` is the base game's.
    pub fn read_single<T>(
        &self,
        documents: &[Document<'_>],
        read: impl FnOnce(&mut Table<'_>) -> T,
    ) -> T {
        let mut layers = Vec::new();
        for node in documents.iter().map(|document| self.root(document)) {
            match merge_mode(node) {
                MergeMode::Add if !layers.is_empty() => {
                    node.fail(already_taken("this file", Pack::BASE_ID))
                }
                MergeMode::Add | MergeMode::Replace => layers = vec![node],
                MergeMode::Extend => layers.push(node),
            }
        }
        Table::entry("", layers).read(read)
    }
}

fn merge_mode(entry: Node<'_>) -> MergeMode {
    let extend = entry.child("extend").filter(|node| node.flag());
    let replace = entry.child("replace").filter(|node| node.flag());
    match (extend, replace) {
        (Some(_), Some(replace)) => {
            replace.fail("an entry either extends or replaces another; keep one");
            MergeMode::Replace
        }
        (Some(_), None) => MergeMode::Extend,
        (None, Some(_)) => MergeMode::Replace,
        (None, None) => MergeMode::Add,
    }
}

fn already_taken(what: &str, pack: &str) -> String {
    format!(
        "{what} is already in {pack}; choose another id, or add `extend = true` or `replace = true`"
    )
}

/// Makes the ids under the entry's `was` lead to it too.
fn add_retired_ids(entry: Node<'_>, place: usize, ids: &mut Ids) {
    const MAX_RETIRED: usize = 16;
    let Some(was) = entry.child("was") else {
        return;
    };
    for retired in was.list(MAX_RETIRED) {
        let Some(id) = retired.id() else { continue };
        let owner = *ids.places.entry(id.clone()).or_insert(place);
        if owner != place {
            retired.fail(format!("`{id}` is still in use, so it cannot be retired"));
        }
        ids.retired.push((id, place));
    }
}

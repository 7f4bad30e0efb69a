//! The entries of one kind in all packs: which are new, which extend or replace an older one, and their ids.

use toml::Spanned;
use toml::de::DeValue;

use super::{Document, Node, Reader, Table, brief};
use crate::game::content::error::Errors;
use crate::game::content::pack::Pack;
use crate::game::content::registry::{Ids, Key, Kind, Registry};
use crate::game::parse::quote;

const MAX_ID_LETTERS: usize = 40;

/// An entry's table, in its file.
type Layer<'a> = (&'a Document<'a>, &'a Spanned<DeValue<'a>>);

/// For each id, the table that defines it and then those that extend it.
pub struct Entries<'a>(Vec<Vec<Layer<'a>>>);

/// What an entry does to an older one with its id.
#[derive(Clone, Copy, PartialEq)]
enum Intent {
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

/// For a kind whose entries name nothing but plain values.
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
    /// Gives each entry its key.
    pub fn bind<'a, T: Kind>(&mut self, documents: &'a [Document<'a>]) -> Entries<'a> {
        let mut ids = Ids::default();
        let mut entries = Vec::<Vec<_>>::new();
        for document in documents {
            let mut tables: Vec<_> = document
                .root
                .get_ref()
                .as_table()
                .into_iter()
                .flatten()
                .collect();
            tables.sort_by_key(|(id, _)| id.span().start);
            for (id, value) in tables {
                let origin = document.origin(id.span().start);
                let id = id.get_ref().as_ref();
                let node = Node::new(self, document, value);
                let placed = match (intent(node), ids.place_of(id)) {
                    _ if !value.get_ref().is_table() => Err(format!(
                        "`{}` is not in any {}; begin one above it, as in `[my_id]`",
                        quote(id),
                        T::NOUN
                    )),
                    _ if entries.len() == Key::<T>::COUNT => {
                        Err(format!("there is no room for another {}", T::NOUN))
                    }
                    (Intent::Add, None) => check_id(id).map(|()| {
                        entries.push(Vec::new());
                        ids.add(id, origin.clone())
                    }),
                    (Intent::Add, Some(place)) => Err(taken(
                        &format!("the {} `{id}`", T::NOUN),
                        &ids.entries[place].1.pack,
                    )),
                    (Intent::Extend, Some(place)) => Ok(place),
                    (Intent::Replace, Some(place)) => {
                        entries[place].clear();
                        ids.entries[place].1 = origin.clone();
                        Ok(place)
                    }
                    (Intent::Extend | Intent::Replace, None) if self.errors.is_full() => continue,
                    (Intent::Extend | Intent::Replace, None) => {
                        Err(brief(ids.unknown(T::NOUN, id)))
                    }
                };
                match placed {
                    Ok(place) => {
                        entries[place].push((document, value));
                        add_retired_ids(node, place, &mut ids);
                    }
                    Err(reason) => self.errors.add(origin, reason),
                }
            }
        }
        self.ids.insert(T::FOLDER, ids);
        Entries(entries)
    }

    pub fn read<T: Kind>(
        &self,
        entries: &Entries<'_>,
        mut read: impl FnMut(&mut Table<'_>) -> T,
    ) -> Registry<T> {
        let ids = self.ids[T::FOLDER].clone();
        let mut specs = Vec::new();
        for (layers, (id, _)) in entries.0.iter().zip(&ids.entries) {
            let first_rule = self.rules.borrow().len();
            let layers = layers
                .iter()
                .map(|&(document, value)| Node::new(self, document, value));
            specs.push(Table::entry(id, layers.collect()).read(&mut read));
            for (number, rule) in (1..).zip(&mut self.rules.borrow_mut()[first_rule..]) {
                rule.name = format!("{}/{id}/{number}", T::FOLDER);
            }
        }
        Registry::new(ids, specs)
    }

    /// For a top file, which is one entry. The first of `documents` is the base game's.
    pub fn read_single<T>(
        &self,
        documents: &[Document<'_>],
        read: impl FnOnce(&mut Table<'_>) -> T,
    ) -> T {
        let mut layers = Vec::new();
        for node in documents.iter().map(|document| self.root(document)) {
            match intent(node) {
                Intent::Add if !layers.is_empty() => node.fail(taken("this file", Pack::BASE_ID)),
                Intent::Add | Intent::Replace => layers = vec![node],
                Intent::Extend => layers.push(node),
            }
        }
        Table::entry("", layers).read(read)
    }
}

fn intent(entry: Node<'_>) -> Intent {
    match ["extend", "replace"].map(|key| entry.child(key).filter(|said| said.flag())) {
        [Some(_), Some(both)] => {
            both.fail("an entry either extends or replaces another; keep one");
            Intent::Replace
        }
        [Some(_), None] => Intent::Extend,
        [None, Some(_)] => Intent::Replace,
        [None, None] => Intent::Add,
    }
}

fn taken(what: &str, pack: &str) -> String {
    format!(
        "{what} is already in {pack}; choose another id, or add `extend = true` or `replace = true`"
    )
}

fn add_retired_ids(entry: Node<'_>, place: usize, ids: &mut Ids) {
    const MAX_RETIRED: usize = 16;
    for retired in entry
        .child("was")
        .into_iter()
        .flat_map(|was| was.list(MAX_RETIRED))
    {
        let Some(id) = retired.id() else { continue };
        if *ids.places.entry(id.clone()).or_insert(place) != place {
            retired.fail(format!("`{id}` is still in use, so it cannot be retired"));
        }
        ids.retired.push((id, place));
    }
}

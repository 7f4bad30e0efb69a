//! Things of one kind, by key and by id.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::error::{Errors, Origin, brief};
use crate::game::parse::unknown_name;

/// A kind of content.
pub trait Kind {
    /// What an entry of this kind is called in an error.
    const NOUN: &'static str;
    /// The folder of a pack that holds the entries of this kind.
    const FOLDER: &'static str;
}

/// A place in a [`Registry`]. Files use the id instead. The base game's keys are the same under any packs,
/// and the default is the first of them.
pub struct Key<T>(u16, PhantomData<fn() -> T>);

impl<T> Key<T> {
    pub(super) const COUNT: usize = 1 << u16::BITS;

    pub(super) fn at(index: usize) -> Self {
        Self(index as u16, PhantomData)
    }

    /// Makes a key of a number from a file. The key need not be in any registry.
    pub fn checked(index: usize) -> Option<Self> {
        (index < Self::COUNT).then(|| Self::at(index))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

// Deriving these would ask the same of `T`.
impl<T> Copy for Key<T> {}
impl<T> Eq for Key<T> {}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Default for Key<T> {
    fn default() -> Self {
        Self::at(0)
    }
}

impl<T> PartialEq for Key<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> PartialOrd for Key<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Key<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> Hash for Key<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T> fmt::Debug for Key<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{}", self.0)
    }
}

/// The ids of one kind, which are all known before any entry is read.
#[derive(Clone, Debug, Default)]
pub(super) struct Ids {
    pub entries: Vec<(String, Origin)>,
    /// The place in `entries` of every id, retired ids included.
    pub places: BTreeMap<String, usize>,
    pub retired: Vec<(String, usize)>,
}

impl Ids {
    /// Finds an id that is typed in any letter case. An exact id is found with no allocation.
    pub fn place_of(&self, typed: &str) -> Option<usize> {
        self.places
            .get(typed)
            .or_else(|| self.places.get(&typed.trim().to_lowercase()))
            .copied()
    }

    pub fn add(&mut self, id: &str, origin: Origin) -> usize {
        self.places.insert(id.to_owned(), self.entries.len());
        self.entries.push((id.to_owned(), origin));
        self.entries.len() - 1
    }

    pub fn unknown(&self, noun: &str, typed: &str) -> String {
        unknown_name(
            noun,
            typed,
            self.entries.iter().map(|entry| entry.0.as_str()),
        )
    }
}

#[derive(Debug)]
pub struct Registry<T> {
    ids: Ids,
    specs: Vec<T>,
}

impl<T> Default for Registry<T> {
    fn default() -> Self {
        Self {
            ids: Ids::default(),
            specs: Vec::new(),
        }
    }
}

impl<T: Kind> Registry<T> {
    pub(super) fn new(ids: Ids, specs: Vec<T>) -> Self {
        Self { ids, specs }
    }

    pub fn find(&self, typed: &str) -> Result<Key<T>, String> {
        self.find_as(T::NOUN, typed)
    }

    /// Like [`Self::find`], with an error that calls the entry a `noun`.
    pub fn find_as(&self, noun: &str, typed: &str) -> Result<Key<T>, String> {
        self.get(typed).ok_or_else(|| self.ids.unknown(noun, typed))
    }

    /// Finds a link's entry. An unknown id is reported, with `advice` at the end, and the first entry stands in for it.
    pub fn follow(&self, link: &Link, advice: &str, errors: &Errors) -> Key<T> {
        if errors.is_full() {
            return Key::default();
        }
        match self.find(&link.id) {
            Ok(key) => key,
            Err(reason) => {
                errors.add(link.origin.clone(), brief(reason) + advice);
                Key::default()
            }
        }
    }

    pub fn get(&self, typed: &str) -> Option<Key<T>> {
        self.ids.place_of(typed).map(Key::at)
    }

    pub fn id(&self, key: Key<T>) -> &str {
        &self.ids.entries[key.index()].0
    }

    /// Whether `ids` holds the entry's id, or an id that the entry has had.
    pub fn is_among(&self, key: Key<T>, ids: &BTreeSet<String>) -> bool {
        self.ids_of(key).any(|id| ids.contains(id))
    }

    /// The entry's id, and then each id that it has had.
    pub fn ids_of(&self, key: Key<T>) -> impl Iterator<Item = &str> {
        let retired = self.ids.retired.iter();
        let own = retired.filter(move |(_, place)| *place == key.index());
        std::iter::once(self.id(key)).chain(own.map(|(id, _)| id.as_str()))
    }

    pub fn origin(&self, key: Key<T>) -> &Origin {
        &self.ids.entries[key.index()].1
    }

    /// Whether following `next` from a row leads back to it.
    pub fn leads_back(&self, key: Key<T>, next: impl Fn(&T) -> Option<Key<T>>) -> bool {
        std::iter::successors(next(&self[key]), |&it| next(&self[it]))
            .take(self.keys().len())
            .any(|it| it == key)
    }

    /// All the keys, in the order of the packs, their files and their lines.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = Key<T>> + Clone + use<T> {
        (0..self.specs.len()).map(Key::at)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key<T>, &T)> + Clone {
        self.keys().zip(&self.specs)
    }
}

impl<T> Index<Key<T>> for Registry<T> {
    type Output = T;
    fn index(&self, key: Key<T>) -> &T {
        &self.specs[key.index()]
    }
}

impl<T> IndexMut<Key<T>> for Registry<T> {
    fn index_mut(&mut self, key: Key<T>) -> &mut T {
        &mut self.specs[key.index()]
    }
}

/// The id of something that the rules never look at, such as a figure, for the view or the audio to find.
#[derive(Clone, Debug, Default)]
pub struct Link {
    pub id: String,
    pub origin: Origin,
}

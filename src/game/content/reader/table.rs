//! A table that is being read, with the tables of later packs that extend it.

use std::ops::RangeInclusive;

use super::{Node, brief};
use crate::engine::Time;
use crate::game::content::registry::Link;
use crate::game::parse::{Named, unknown_name};

pub struct Table<'a> {
    /// The entry's id. It is empty for a table that is not an entry.
    id: String,
    /// The table and the tables that extend it. There is at least one, and the last to give a key wins.
    layers: Vec<Node<'a>>,
    /// The keys that have been asked for. Any other key is unknown.
    asked: Vec<&'static str>,
}

impl<'a> Table<'a> {
    pub(super) fn new(node: Node<'a>) -> Self {
        Self {
            id: String::new(),
            layers: vec![node],
            asked: Vec::new(),
        }
    }

    pub(super) fn entry(id: &str, layers: Vec<Node<'a>>) -> Self {
        Self {
            id: id.to_owned(),
            layers,
            asked: vec!["extend", "replace", "was"],
        }
    }

    pub(super) fn read<T>(mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let value = read(&mut self);
        let errors = self.node().reader.errors;
        for (key, origin) in self.layers.iter().flat_map(|layer| layer.keys()) {
            if !self.asked.contains(&key) && !errors.is_full() {
                errors.add_unknown_key(
                    origin,
                    brief(unknown_name("key", key, self.asked.iter().copied())),
                );
            }
        }
        value
    }

    /// Where a fault of the table as a whole is reported.
    pub fn node(&self) -> Node<'a> {
        self.layers[self.layers.len() - 1]
    }

    pub fn get(&mut self, key: &'static str) -> Option<Node<'a>> {
        self.layered(key).pop()
    }

    pub fn need(&mut self, key: &'static str) -> Node<'a> {
        if let Some(node) = self.get(key) {
            return node;
        }
        self.node().fail(format!("`{key}` is missing; add it"));
        self.node().missing()
    }

    /// Reads the items that all the layers list under `key`, which may be left out.
    pub fn list<T>(
        &mut self,
        key: &'static str,
        max: usize,
        read: impl FnMut(Node<'a>) -> Option<T>,
    ) -> Vec<T> {
        let items: Vec<_> = self
            .layered(key)
            .into_iter()
            .flat_map(|list| list.list(max))
            .collect();
        if let Some(extra) = items.get(max) {
            extra.fail(format!(
                "with this, `{key}` holds more than {max}; remove some"
            ));
        }
        items.into_iter().take(max).filter_map(read).collect()
    }

    /// Like [`Self::list`], with at least one item.
    pub fn need_list<T>(
        &mut self,
        key: &'static str,
        max: usize,
        mut read: impl FnMut(Node<'a>) -> Option<T>,
    ) -> Vec<T> {
        let mut is_empty = true;
        let items = self.list(key, max, |item| {
            is_empty = false;
            read(item)
        });
        if is_empty {
            self.need(key).fail_expected("a list of at least one");
        }
        items
    }

    pub fn int(&mut self, key: &'static str, range: RangeInclusive<i32>, default: i32) -> i32 {
        self.get(key).map_or(default, |number| number.int(range))
    }

    /// Reads a time, which is zero if `key` is left out.
    pub fn time(&mut self, key: &'static str) -> Time {
        self.get(key).map_or(Time::ZERO, |time| time.time(0))
    }

    pub fn flag(&mut self, key: &'static str) -> bool {
        self.get(key).is_some_and(Node::flag)
    }

    pub fn named<T: Named>(&mut self, key: &'static str) -> Option<T> {
        self.get(key)?.named()
    }

    /// Reads a link, which is the entry's own id if `key` is left out.
    pub fn link(&mut self, key: &'static str) -> Link {
        let own = Link {
            id: self.id.clone(),
            origin: self.layers[0].origin(),
        };
        self.get(key).and_then(Node::link).unwrap_or(own)
    }

    /// From here on, `"$amount"` can stand for this number.
    pub fn set_amount(&mut self, amount: Option<i32>) {
        for layer in &mut self.layers {
            layer.amount = amount;
        }
    }

    /// The value of `key` in each layer that has one. From here on the key counts as known.
    fn layered(&mut self, key: &'static str) -> Vec<Node<'a>> {
        if !self.asked.contains(&key) {
            self.asked.push(key);
        }
        self.layers
            .iter()
            .filter_map(|layer| layer.child(key))
            .collect()
    }
}

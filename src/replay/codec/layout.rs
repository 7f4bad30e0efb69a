//! The names of the columns, and how a file's are matched with those that this version knows.

use serde::{Deserialize, Serialize};

use super::Recorded;

/// A column's name, and the columns under it. A file stores this tree, and then the columns in its order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout(pub String, pub Vec<Layout>);

impl Layout {
    pub fn of<T: Recorded>(name: &str) -> Self {
        Self(name.to_owned(), T::parts())
    }

    /// The layout of a value's type. A macro needs this, as it knows a field and not the field's
    /// type.
    pub fn like<T: Recorded>(_: &T, name: &str) -> Self {
        Self::of::<T>(name)
    }

    /// A column that is only a name, as an enum's variant is.
    pub fn bare(name: &str) -> Self {
        Self(name.to_owned(), Vec::new())
    }

    /// How many columns the tree has, counting its root.
    pub fn column_count(&self) -> usize {
        1 + self.1.iter().map(Self::column_count).sum::<usize>()
    }
}

/// Where a file keeps one of the values that this version knows.
#[derive(Debug)]
pub struct Column {
    /// The column's index among all of the file's columns.
    pub(super) number: usize,
    /// The column's index among its siblings in the file: a field's bit in a mask, or a variant's
    /// number.
    pub place: u64,
    /// The columns under this one, in the order of [`Recorded::parts`], with `None` for each that
    /// the file lacks.
    parts: Vec<Option<Column>>,
}

impl Column {
    /// The columns for writing, where the file's layout is this version's own.
    pub fn own(layout: &Layout) -> Self {
        Self::matched(layout, layout)
    }

    #[cfg(test)]
    pub fn numbered(number: usize) -> Self {
        Self {
            number,
            place: 0,
            parts: Vec::new(),
        }
    }

    /// The columns for reading: each of `own`, found by its name in `file`.
    pub fn matched(own: &Layout, file: &Layout) -> Self {
        Self::at(own, file, 0, 0)
    }

    fn at(own: &Layout, file: &Layout, number: usize, place: u64) -> Self {
        let find = |own_part: &Layout| {
            let place = file.1.iter().position(|part| part.0 == own_part.0)?;
            let columns_before: usize = file.1[..place].iter().map(Layout::column_count).sum();
            Some(Self::at(
                own_part,
                &file.1[place],
                number + 1 + columns_before,
                place as u64,
            ))
        };
        Self {
            number,
            place,
            parts: own.1.iter().map(find).collect(),
        }
    }

    /// The part with this index, for reading, or `None` if the file lacks it.
    pub fn part(&self, index: usize) -> Option<&Self> {
        self.parts[index].as_ref()
    }

    /// The part with this index, for writing.
    pub fn own_part(&self, index: usize) -> &Self {
        self.part(index)
            .expect("a layout has all of its own columns")
    }

    /// The part that the file numbers `place`, with its index, or `None` if this version does not
    /// know it.
    pub fn part_at(&self, place: u64) -> Option<(usize, &Self)> {
        let mut known = self
            .parts
            .iter()
            .enumerate()
            .filter_map(|(index, part)| Some((index, part.as_ref()?)));
        known.find(|(_, part)| part.place == place)
    }

    /// The part with this index, if its bit is set in a mask that was read from the file.
    pub fn part_in(&self, mask: u64, index: usize) -> Option<&Self> {
        self.part(index)
            .filter(|part| part.place < u64::from(u64::BITS) && mask >> part.place & 1 == 1)
    }
}

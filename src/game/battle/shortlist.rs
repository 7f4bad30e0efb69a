//! A few ids, copied out of a search so that the bodies can then be changed.

use crate::engine::Id;
use crate::game::rules::MAX_LOOKED_AT;

/// The first [`MAX_LOOKED_AT`] ids that it was given, held with no allocation.
pub struct Shortlist([Option<Id>; MAX_LOOKED_AT]);

impl Shortlist {
    pub fn of(ids: impl Iterator<Item = Id>) -> Self {
        let mut ids = ids.fuse();
        Self(std::array::from_fn(|_| ids.next()))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.0.iter().map_while(|&id| id)
    }
}

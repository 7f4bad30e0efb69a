//! The boons that a hero has.

use std::collections::BTreeSet;

use crate::game::content::Boon;

/// A hero's boons, in the order in which they were taken.
#[derive(Clone, Debug, Default, Hash)]
pub struct Boons(Vec<Boon>);

impl Boons {
    pub fn add(&mut self, boon: Boon) {
        self.0.push(boon);
    }

    pub fn iter(&self) -> impl Iterator<Item = Boon> + '_ {
        self.0.iter().copied()
    }

    /// Each boon that has been taken, once.
    pub fn kinds(&self) -> impl Iterator<Item = Boon> {
        self.iter().collect::<BTreeSet<_>>().into_iter()
    }

    pub fn count(&self, boon: Boon) -> usize {
        self.iter().filter(|&taken| taken == boon).count()
    }
}

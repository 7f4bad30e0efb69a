//! What a hero or a monster remembers of its rules: the traits that it has been granted, and what it has used.

use crate::game::content::{RuleKey, Trait};

/// A tick of play that never comes.
pub const NEVER: u32 = u32::MAX;

/// Something whose uses are limited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limited {
    Rule(RuleKey),
    /// With its index among the monster's moves.
    Move(u8),
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Uses {
    pub count: u16,
    /// In ticks of play.
    pub ready_at: u32,
}

#[derive(Clone, Debug, Default, Hash)]
struct Lists {
    /// Each with the tick at which it ends.
    grants: Vec<(Trait, u32)>,
    uses: Vec<(Limited, Uses)>,
}

/// Most monsters remember nothing, and a crowd of them ticks faster for being small.
#[derive(Clone, Debug, Default, Hash)]
pub struct Memory(Option<Box<Lists>>);

impl Memory {
    pub fn granted(&self, now: u32) -> impl Iterator<Item = Trait> + Clone {
        let grants = self.0.as_ref().map_or(&[][..], |lists| &lists.grants);
        grants
            .iter()
            .filter(move |grant| now < grant.1)
            .map(|grant| grant.0)
    }

    /// A trait is held once, until the latest of its ends.
    pub fn grant(&mut self, granted: Trait, until: u32) {
        let grants = &mut self.0.get_or_insert_default().grants;
        match grants.iter_mut().find(|grant| grant.0 == granted) {
            Some(grant) => grant.1 = grant.1.max(until),
            None => grants.push((granted, until)),
        }
    }

    pub fn revoke(&mut self, revoked: Trait) {
        if let Some(lists) = &mut self.0 {
            lists.grants.retain(|grant| grant.0 != revoked);
        }
    }

    pub fn uses(&self) -> impl Iterator<Item = (Limited, Uses)> {
        self.0.iter().flat_map(|lists| lists.uses.iter().copied())
    }

    pub fn is_ready(&self, limited: Limited, now: u32) -> bool {
        self.uses()
            .all(|(other, uses)| other != limited || uses.ready_at <= now)
    }

    pub fn uses_mut(&mut self, limited: Limited) -> &mut Uses {
        let uses = &mut self.0.get_or_insert_default().uses;
        let index = uses
            .iter()
            .position(|entry| entry.0 == limited)
            .unwrap_or_else(|| {
                uses.push((limited, Uses::default()));
                uses.len() - 1
            });
        &mut uses[index].1
    }

    /// Forgets all grants, and all uses but those that `is_kept`. The lists' memory is kept.
    pub fn forget(&mut self, is_kept: impl Fn(Limited) -> bool) {
        if let Some(lists) = &mut self.0 {
            lists.grants.clear();
            lists.uses.retain(|entry| is_kept(entry.0));
        }
    }
}

//! What a body remembers of its rules: the traits that it has been granted, and what it has used.

use crate::game::content::{RuleKey, Trait};

/// A tick of play that never comes.
pub const NEVER: u32 = u32::MAX;

/// Something whose uses are limited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limited {
    Rule(RuleKey),
    /// A move, by its index among the monster's moves.
    Move(u8),
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Uses {
    pub count: u16,
    /// The tick of play from which the rule or move can be used again.
    pub ready_at: u32,
}

#[derive(Clone, Copy, Debug, Hash)]
struct Grant {
    granted: Trait,
    /// The tick of play at which the grant ends.
    until: u32,
}

#[derive(Clone, Debug, Default, Hash)]
struct Lists {
    grants: Vec<Grant>,
    uses: Vec<(Limited, Uses)>,
}

/// A body's grants and uses. They are boxed because most monsters have none, and a crowd ticks
/// faster if each monster is small.
#[derive(Clone, Debug, Default, Hash)]
pub struct Memory(Option<Box<Lists>>);

impl Memory {
    pub fn granted(&self, now: u32) -> impl Iterator<Item = Trait> + Clone {
        let grants = self.0.as_ref().map_or(&[][..], |lists| &lists.grants);
        grants
            .iter()
            .filter(move |grant| now < grant.until)
            .map(|grant| grant.granted)
    }

    /// Grants a trait until a tick of play. A trait that is granted twice is held once, until the
    /// later end.
    pub fn grant(&mut self, granted: Trait, until: u32) {
        let grants = &mut self.0.get_or_insert_default().grants;
        match grants.iter_mut().find(|grant| grant.granted == granted) {
            Some(grant) => grant.until = grant.until.max(until),
            None => grants.push(Grant { granted, until }),
        }
    }

    pub fn revoke(&mut self, revoked: Trait) {
        if let Some(lists) = &mut self.0 {
            lists.grants.retain(|grant| grant.granted != revoked);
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
        let known = uses.iter().position(|&(other, _)| other == limited);
        let index = known.unwrap_or(uses.len());
        if known.is_none() {
            uses.push((limited, Uses::default()));
        }
        &mut uses[index].1
    }

    /// Forgets all grants, and all uses but those that `is_kept` accepts. The lists keep their
    /// capacity.
    pub fn forget(&mut self, is_kept: impl Fn(Limited) -> bool) {
        if let Some(lists) = &mut self.0 {
            lists.grants.clear();
            lists.uses.retain(|&(limited, _)| is_kept(limited));
        }
    }
}

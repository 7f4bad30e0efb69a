//! The marks that `[` has pinned to monsters.

use crate::engine::Id;
use crate::game::lines::{Attack, Line};

/// How many footnotes can be pinned. One more takes the place of the oldest.
const MAX_PINNED: usize = 8;

/// Each footnote with the monster that it is pinned to. The newest comes first.
#[derive(Clone, Debug, Default, Hash)]
pub struct Footnotes([Option<(Id, Attack)>; MAX_PINNED]);

impl Footnotes {
    /// Pins a footnote to a monster, in place of any that the monster has.
    pub fn pin(&mut self, victim: Id, note: Attack) {
        let older = self
            .0
            .iter()
            .position(|place| place.is_some_and(|(id, _)| id == victim));
        let freed = older
            .or(self.0.iter().position(Option::is_none))
            .unwrap_or(MAX_PINNED - 1);
        self.0[..=freed].rotate_right(1);
        self.0[0] = Some((victim, note));
    }

    /// Removes and returns the footnote that a hit from `line` sets off. A line never sets off its
    /// own.
    pub fn take(&mut self, victim: Id, line: Line) -> Option<Attack> {
        for place in &mut self.0 {
            if let Some((id, note)) = *place
                && id == victim
                && note.line != line
            {
                *place = None;
                return Some(note);
            }
        }
        None
    }

    pub fn victims(&self) -> impl Iterator<Item = Id> {
        self.0.iter().flatten().map(|(id, _)| *id)
    }
}

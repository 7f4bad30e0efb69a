//! The marks that `[` has pinned to monsters.

use crate::engine::Id;
use crate::game::lines::{Attack, Line};

/// One more takes the place of the oldest.
const MAX_PINNED: usize = 8;

/// The newest comes first.
#[derive(Clone, Debug, Default, Hash)]
pub struct Footnotes([Option<(Id, Attack)>; MAX_PINNED]);

impl Footnotes {
    /// A monster holds one, the last.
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

    /// What a hit from `line` takes up.
    pub fn take(&mut self, victim: Id, line: Line) -> Option<Attack> {
        let is_taken = |(id, note): &mut (Id, Attack)| *id == victim && note.line != line;
        self.0
            .iter_mut()
            .find_map(|place| place.take_if(is_taken))
            .map(|(_, note)| note)
    }

    pub fn victims(&self) -> impl Iterator<Item = Id> {
        self.0.iter().flatten().map(|(id, _)| *id)
    }
}

//! How a monster reads out one of the last winner's lines: a move for each mark, in the line's order.

use crate::game::content::{MonsterSpec, Move};
use crate::game::lines::{Loadout, Mark, Sentence};

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Recital {
    /// The mark that the current move stands for.
    pub mark: Option<Mark>,
    /// The marks that have yet to be read.
    left: Sentence,
}

impl Recital {
    /// Notes that a move has begun, which is no repeat of the one before.
    pub fn begin(&mut self, attack: &Move, spec: &MonsterSpec, lines: &Loadout) {
        if let Some(line) = attack.recites {
            let has_a_move = |&mark: &Mark| spec.move_for_mark(mark).is_some();
            self.mark = None;
            self.left = lines.line(line).marks().filter(has_a_move).collect();
        } else if attack.can_be_picked() {
            *self = Self::default();
        } else if !attack.follows {
            let mut marks = self.left.marks();
            self.mark = marks.next();
            self.left = marks.collect();
        }
    }

    pub fn next_move(self, spec: &MonsterSpec) -> Option<u8> {
        spec.move_for_mark(self.left.marks().next()?)
    }
}

//! Which voice speaks now. The choice depends on earlier runs, so it lies outside the rules.

use super::records::Records;
use crate::game::{Content, Remark, RunEnd, World};

impl Records {
    /// Picks the first remark that fits and is new, and notes it as heard. If none is new, those that fit take turns.
    pub fn pick_remark(&mut self, world: &World) -> Option<Remark> {
        if !world.start.mode.rules().is_recorded {
            return None;
        }
        let content = &*world.content;
        let remark = self.best_remark(world)?;
        self.remarks.insert(content.id(remark).to_owned());
        Some(remark)
    }

    fn best_remark(&self, world: &World) -> Option<Remark> {
        let content = &*world.content;
        let remarks = content.remarks.keys();
        let mut fitting = remarks.filter(|&remark| self.remark_fits(remark, world));
        let new = fitting
            .clone()
            .find(|&remark| !self.has_heard(remark, content));
        if new.is_some() {
            return new;
        }

        let turn = world.clock.now() as usize + self.story.runs as usize;
        let index = turn.checked_rem(fitting.clone().count())?;
        fitting.nth(index)
    }

    fn remark_fits(&self, remark: Remark, world: &World) -> bool {
        let content = &*world.content;
        let spec = &content[remark];
        if !world.is_at(&spec.milestone) {
            return false;
        }

        let last_run = self.chronicle.last_run.as_ref();
        let last_won = last_run.map(|run| run.end == RunEnd::Victory);
        let last_killer = last_run.and_then(|run| content.monsters.get(run.killer.as_deref()?));
        let fits_outcome = spec.after_a_win.is_none() || spec.after_a_win == last_won;
        let fits_killer = spec.last_killer.is_none() || spec.last_killer == last_killer;
        let fits_story = spec.wins.is_none_or(|wins| {
            self.chronicle.wins >= wins && self.next_story_beat(content) == Some(remark)
        });
        fits_outcome && fits_killer && fits_story
    }

    /// The story is told in order, however many wins there have been.
    fn next_story_beat(&self, content: &Content) -> Option<Remark> {
        let mut remarks = content.remarks.keys();
        remarks.find(|&remark| content[remark].wins.is_some() && !self.has_heard(remark, content))
    }

    fn has_heard(&self, remark: Remark, content: &Content) -> bool {
        content.remarks.is_among(remark, &self.remarks)
    }
}

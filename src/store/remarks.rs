//! Which voice speaks now. It depends on earlier runs, so it lies outside the rules.

use super::records::{LastRun, Records};
use crate::game::{Mode, Remark, World};

impl Records {
    /// The first that fits and is new. With none, those that have been heard take turns.
    pub fn pick_remark(&mut self, world: &World) -> Option<Remark> {
        let content = &*world.content;
        let last = self.last_run.as_ref();
        let is_new = |&remark: &Remark| !content.remarks.is_among(remark, &self.remarks);
        // The story is told in order, however many wins there have been.
        let next_beat = || {
            content
                .remarks
                .keys()
                .filter(|&remark| content[remark].wins.is_some())
                .find(is_new)
        };
        let fits = |&remark: &Remark| {
            let spec = &content[remark];
            let killer = || content.monsters.get(last?.killer.as_deref()?);
            world.is_at(&spec.milestone)
                && spec
                    .after_a_win
                    .is_none_or(|won| last.is_some_and(|last| last.won == won))
                && (spec.last_killer.is_none() || spec.last_killer == killer())
                && spec
                    .wins
                    .is_none_or(|wins| self.story_wins() >= wins && next_beat() == Some(remark))
        };
        let fitting = content
            .remarks
            .keys()
            .filter(|_| world.start.mode != Mode::Stage)
            .filter(fits);
        let turn = world.clock.now() as usize + self.story.runs as usize;
        let heard = fitting
            .clone()
            .find(is_new)
            .or_else(|| fitting.clone().nth(turn.checked_rem(fitting.count())?))?;
        self.remarks.insert(content.id(heard).to_owned());
        Some(heard)
    }

    /// For the remarks of the next run.
    pub fn remember(&mut self, world: &World) {
        let killer = world
            .killer()
            .map(|cause| cause.id(&world.content).to_owned());
        if world.start.mode != Mode::Stage {
            self.last_run = Some(LastRun {
                won: world.has_won(),
                killer,
            });
        }
    }
}

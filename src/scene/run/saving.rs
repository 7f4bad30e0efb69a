//! When the run is saved, and what the save holds.

use super::active_run::ActiveRun;
use crate::game::{Action, Input, Named, Snapshot, TICKS_PER_SECOND};
use crate::store::Store;

/// Between fights, a save in a window is at most this far behind the player.
const AUTOSAVE_TICKS: u32 = TICKS_PER_SECOND;

/// What a fight can cost the hero.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stakes {
    health: i32,
    potions: i32,
    spent_rules: usize,
}

impl ActiveRun {
    /// Saves the run and the records. Call this on every way out of the run.
    pub fn save(&mut self, store: &mut Store) {
        if self.checkpoint.is_some() {
            self.write_replay(store);
        }
        self.write(self.snapshot(), store);
    }

    /// The run as it would be saved now. A fight goes back to its beginning, but gives back nothing
    /// that it cost.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let entry = self.checkpoint.as_ref()?;
        let world = self.world();
        Some(if world.run.is_fighting {
            entry.with_losses(world)
        } else {
            Snapshot::of(world)
        })
    }

    pub(super) fn stakes(&self) -> Stakes {
        let hero = self.world().hero();
        let content = &self.world().content;
        Stakes {
            health: hero.body.health.now,
            potions: hero.potions,
            spent_rules: hero.spent_rules(content).count(),
        }
    }

    /// Saves after a tick that reached a checkpoint, changed the stakes, or left the save too far
    /// behind.
    pub(super) fn autosave(&mut self, input: &Input, stakes_before: Stakes, store: &mut Store) {
        self.count_unsaved_ticks(input);
        let is_overdue = self
            .unsaved_ticks
            .is_some_and(|ticks| ticks >= AUTOSAVE_TICKS);
        let is_behind = is_overdue && store.saves_in_background();

        if self.world().is_at_checkpoint() && self.origin.slot.is_some() {
            self.checkpoint = Some(Snapshot::of(self.world()));
            self.write_replay(store);
            self.write(self.checkpoint.clone(), store);
        } else if is_behind || (store.folder().is_some() && self.stakes() != stakes_before) {
            // A shutdown or a power cut gives no warning, and must neither take nor give anything
            // back.
            self.write(self.snapshot(), store);
        }
    }

    fn count_unsaved_ticks(&mut self, input: &Input) {
        let has_acted =
            input.order.is_some() || Action::ALL.iter().any(|&action| input.is_active(action));

        if self.world().run.is_fighting {
            // In a fight the save stands still, but for what the fight costs.
            self.unsaved_ticks = None;
        } else if let Some(ticks) = self.unsaved_ticks {
            self.unsaved_ticks = Some(ticks.saturating_add(1));
        } else if has_acted {
            self.unsaved_ticks = Some(1);
        }
    }

    fn write_replay(&mut self, store: &mut Store) {
        if let Some(slot) = self.origin.slot {
            store.save_run_replay(slot, self.replay_so_far());
        }
    }

    fn write(&mut self, snapshot: Option<Snapshot>, store: &mut Store) {
        self.unsaved_ticks = None;
        if let Some(slot) = self.origin.slot
            && let Some(snapshot) = snapshot
        {
            store.save_run(slot, snapshot);
        }
        store.save_records();
    }
}

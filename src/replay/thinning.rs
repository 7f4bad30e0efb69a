//! Keeps a replay small whatever the build.
//!
//! A wild line fills the room with hundreds of shards and their sparks, which would be most of the file. They have an
//! allowance that grows with every tick, and while that is spent, some are left out. Nothing else ever is.

use crate::game::{Cue, CueKind, MissileLook, RenderState, SeenMissile, Shape, SparseList};

// Allowances and costs are in bytes, about as many as are left after compression.
const FIRST_ALLOWANCE: i64 = 30_000;
const ALLOWANCE_FOR_A_TICK: i64 = 5;
/// Each tick's allowance grows by a byte for every this many monsters, as a Flood's file may be
/// larger.
const MONSTERS_FOR_A_BYTE: usize = 8;
const LAUNCH_BYTES: i64 = 6;
const TURN_BYTES: i64 = 3;
const SPARK_BYTES: i64 = 4;

pub struct Thinning {
    allowance: i64,
    /// For each shard's slot, whether the shard is kept. That is decided once, as it is launched.
    is_kept: SparseList<bool>,
    missiles: SparseList<SeenMissile>,
    cues: Vec<Cue>,
}

impl Thinning {
    pub fn new() -> Self {
        Self {
            allowance: FIRST_ALLOWANCE,
            is_kept: SparseList::default(),
            missiles: SparseList::default(),
            cues: Vec::new(),
        }
    }

    /// Calls `write` with what is to be kept of this tick. Afterwards `state` is as it was.
    pub fn thinned(&mut self, state: &mut RenderState, write: impl FnOnce(&RenderState)) {
        if state.is_in_play() {
            self.allowance +=
                ALLOWANCE_FOR_A_TICK + (state.monsters.iter().count() / MONSTERS_FOR_A_BYTE) as i64;
        }
        self.choose_missiles(&state.missiles);
        self.choose_cues(&state.cues);
        self.swap_lists(state);
        write(state);
        self.swap_lists(state);
    }

    fn swap_lists(&mut self, state: &mut RenderState) {
        std::mem::swap(&mut self.missiles, &mut state.missiles);
        std::mem::swap(&mut self.cues, &mut state.cues);
    }

    fn choose_missiles(&mut self, all: &SparseList<SeenMissile>) {
        for slot in 0..all.slot_count() {
            let Some(&missile) = all.get(slot) else {
                self.is_kept.remove(slot);
                self.missiles.remove(slot);
                continue;
            };
            let is_shard = matches!(
                missile.look,
                MissileLook::Own {
                    shape: Shape::Shard,
                    ..
                }
            );
            let is_kept = if is_shard {
                self.pay_for_shard(slot, &missile)
            } else {
                true
            };
            if is_kept {
                self.missiles.insert(slot, missile);
            }
        }
    }

    /// Takes a shard's launch or turn from the allowance, and returns whether the shard is kept.
    fn pay_for_shard(&mut self, slot: usize, shard: &SeenMissile) -> bool {
        let is_kept = self
            .is_kept
            .get(slot)
            .copied()
            .unwrap_or(self.allowance > 0);
        self.is_kept.insert(slot, is_kept);
        self.allowance -= match self.missiles.get(slot) {
            None if is_kept => LAUNCH_BYTES,
            Some(before) if before.velocity != shard.velocity => TURN_BYTES,
            None | Some(_) => 0,
        };
        is_kept
    }

    fn choose_cues(&mut self, all: &[Cue]) {
        let mut has_hit = false;
        self.cues.clear();
        for &cue in all {
            // A tick's first hit is always kept, so that every blow is seen and heard to land.
            let is_first_hit = !has_hit && matches!(cue.kind, CueKind::Hit { .. });
            has_hit |= is_first_hit;
            if is_spark(cue.kind) && !is_first_hit {
                if self.allowance <= 0 {
                    continue;
                }
                self.allowance -= SPARK_BYTES;
            }
            self.cues.push(cue);
        }
    }
}

/// Whether a cue is one that each of the hero's attacks can give, and so may come by the hundred.
fn is_spark(kind: CueKind) -> bool {
    matches!(
        kind,
        CueKind::Hit { .. }
            | CueKind::Fused { .. }
            | CueKind::Arced { .. }
            | CueKind::Read { .. }
            | CueKind::MissileEnded { is_hostile: false }
            | CueKind::Swept {
                shape: Shape::Burst | Shape::Echo,
                ..
            }
    )
}

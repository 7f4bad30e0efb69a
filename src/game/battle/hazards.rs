//! What blasts, traps, fires and trails do to whoever stands on them.

use super::state::Battle;
use crate::engine::{Damage, Id};
use crate::game::content::Role;
use crate::game::objects::{Actor, Cause, CueKind, Hazard, Marked, Patch, PatchKind, RuleContext};
use crate::game::space::Tile;

/// Traps hurt monsters more than the hero, so that luring pays.
const TRAP_ON_MONSTERS: i32 = 3;

impl Battle<'_> {
    pub(super) fn spring(
        &mut self,
        Hazard {
            cause,
            damage,
            trap,
        }: Hazard,
        tile: Tile,
    ) {
        let spec = trap.map(|trap| &self.content[trap]);
        self.outbox.cue(
            tile.centre(),
            spec.map_or(CueKind::TileStruck, |spec| CueKind::Sprung(spec.style)),
        );
        self.harm_everyone_on(tile, damage, cause);
        match spec {
            Some(spec) => {
                // A trap's actions work on its tile alone, and ask nothing of a holder.
                let damage = Damage {
                    amount: damage,
                    critical: false,
                };
                self.perform(
                    &spec.then,
                    &RuleContext {
                        marked: Marked::One(tile),
                        damage,
                        ..RuleContext::of(Actor::Hero, tile)
                    },
                );
            }
            None => self
                .outbox
                .cue(tile.centre(), CueKind::Struck { is_heavy: false }),
        }
    }

    pub(super) fn pulse(&mut self, patch: &Patch) {
        match patch.kind {
            PatchKind::Trail(damage) => {
                let before = self.hero.tally.damage_dealt;
                self.each_monster_standing_on(patch.tile, |battle, id| {
                    battle.indirect_damage(id, damage)
                });
                if let Some(stopwatch) = &mut self.hero.stopwatch {
                    stopwatch.trail_damage += (self.hero.tally.damage_dealt - before) as i64;
                }
            }
            PatchKind::Fire(damage) => {
                self.harm_everyone_on(patch.tile, damage, Cause::Trap(self.content.known.fire))
            }
            PatchKind::Hole(_) | PatchKind::Wall(_) => {}
        }
    }

    fn harm_everyone_on(&mut self, tile: Tile, damage: i32, cause: Cause) {
        if self.hero.tile() == tile {
            self.hurt_hero(damage, cause, None);
        }
        self.each_monster_standing_on(tile, |battle, id| {
            if battle
                .monsters
                .get(id)
                .is_some_and(|monster| !monster.flies && monster.role != Role::Boss)
            {
                battle.indirect_damage(id, damage.saturating_mul(TRAP_ON_MONSTERS));
            }
        });
    }

    /// A huge monster stands on nine tiles, but only the one under its middle and the nearest rim count.
    fn each_monster_standing_on(&mut self, tile: Tile, mut hurt: impl FnMut(&mut Self, Id)) {
        self.each_monster_on(tile, |battle, id| {
            let is_underfoot = battle.monsters.get(id).is_some_and(|monster| {
                let footprint = monster.bulk.footprint(monster.tile()).tiles();
                monster.tile() == tile
                    || footprint.min_by_key(|tile| tile.distance_squared(battle.hero.tile()))
                        == Some(tile)
            });
            if is_underfoot {
                hurt(battle, id);
            }
        });
    }
}

//! The actions that work on tiles of the floor: spills, new ground and blasts.

use super::state::Battle;
use crate::game::content::Trap;
use crate::game::objects::{
    Actor, Cause, CueKind, Hazard, Marked, Patch, PatchKind, RuleContext, Spawn, Strike,
};
use crate::game::space::{Area, Ground, MAX_STEPS, Tile, Zone};

impl Battle<'_> {
    /// Fills the scratch tiles with the marked floor.
    pub(super) fn gather_marked(&mut self, context: &RuleContext) {
        let tiles = match (&context.marked, context.holder) {
            (Marked::One(tile), _) => std::slice::from_ref(tile),
            (Marked::ByMove, Actor::Monster(id, _)) => self
                .monsters
                .get(id)
                .map_or(&[][..], |it| it.combat.targets()),
            (Marked::ByMove, Actor::Hero) | (Marked::None, _) => &[],
        };
        self.scratch.marked.clear();
        self.scratch.marked.extend(
            tiles
                .iter()
                .filter(|&&tile| self.space.map().is_walkable(tile)),
        );
    }

    pub(super) fn spill(
        &mut self,
        context: &RuleContext,
        patch_on: impl Fn(Ground) -> Option<PatchKind>,
    ) {
        self.gather_marked(context);
        // A hero who is on a warning keeps the ways out that it was timed for.
        let fleeing = Some(self.hero.tile()).filter(|&tile| self.space.danger.threatens(tile));
        let is_under_it = self.scratch.marked.contains(&self.hero.tile());
        for &tile in &self.scratch.marked {
            let is_in_the_way = |kind: &PatchKind| {
                let blocks = match kind {
                    PatchKind::Wall(_) => true,
                    // The warning that the hero is on may be the very one that has just made the hole.
                    PatchKind::Hole(_) => !is_under_it,
                    PatchKind::Trail(_) | PatchKind::Fire(_) => false,
                };
                blocks && fleeing.is_some_and(|hero| hero.steps_to(tile) <= MAX_STEPS)
            };
            if let Some(kind) =
                patch_on(self.space.map().get(tile)).filter(|kind| !is_in_the_way(kind))
            {
                self.outbox
                    .events
                    .create(Spawn::Patch(Patch::new(kind, tile)));
            }
        }
    }

    pub(super) fn lay_ground(&mut self, ground: Ground, zone: Option<Zone>, context: &RuleContext) {
        match zone {
            Some(zone) => self.gather_floor(zone),
            None => self.gather_marked(context),
        }
        for &tile in &self.scratch.marked {
            // The tile under the hero is spared a trap, so that there is always somewhere safe for loot to go.
            let is_spared = !ground.is_safe() && tile == self.hero.tile();
            if self.space.map().get(tile) != Ground::Bridge && !is_spared {
                self.space.set_ground(tile, ground);
            }
        }
    }

    fn gather_floor(&mut self, zone: Zone) {
        self.scratch.marked.clear();
        self.scratch.marked.extend(
            zone.tiles()
                .filter(|&tile| self.space.map().is_walkable(tile)),
        );
    }

    /// It is dropped if it would leave the hero no way out.
    pub(super) fn blast(
        &mut self,
        damage: i32,
        area: Area,
        origin: Tile,
        trap: Option<Trap>,
        context: &RuleContext,
    ) {
        let Actor::Monster(id, variant) = context.holder else {
            return;
        };
        self.gather_floor(Zone {
            area,
            origin,
            aim: self.heading(context),
        });
        let Some(left) = self
            .scratch
            .allowance
            .hazards
            .checked_sub(self.scratch.marked.len())
        else {
            return;
        };
        let Some(damage) = self.damage_of(id, damage) else {
            return;
        };
        let Some(warning) = self.space.claim(&self.scratch.marked, self.hero.escape()) else {
            return;
        };
        self.scratch.allowance.hazards = left;
        let hazard = Hazard {
            cause: Cause::Monster(variant.kind),
            damage,
            trap,
        };
        for &tile in &self.scratch.marked {
            self.outbox
                .events
                .create(Spawn::Strike(Strike::hazard(hazard, tile, warning)));
        }
        self.outbox.cue(origin.centre(), CueKind::Warned);
    }
}

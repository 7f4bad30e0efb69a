//! The actions that work on tiles of the floor: spills, new ground and blasts.

use super::state::Budget;
use crate::game::content::{Content, Role, Spill};
use crate::game::objects::{
    Actor, Bodies, Commands, Hazard, Hero, Marked, Patch, PatchKind, RuleContext, Spawn, Strike,
};
use crate::game::space::{MAX_STEPS, Map, Space, Tile, TileState, Zone};

/// The walkable tiles that the warning of a rule's trigger has covered.
pub fn marked_tiles<'a>(
    context: &'a RuleContext,
    bodies: &'a Bodies,
    map: &'a Map,
) -> impl Iterator<Item = Tile> {
    let tiles = match &context.marked {
        Marked::One(tile) => std::slice::from_ref(tile),
        Marked::ByMove if let Some(monster) = bodies.monsters.get(context.holder.id()) => {
            monster.combat.targets()
        }
        Marked::ByMove | Marked::None => &[],
    };
    tiles.iter().copied().filter(|&tile| map.is_walkable(tile))
}

/// The fire that a rule lights on `ground`. Wet ground holds none.
fn fire_on(ground: TileState, context: &RuleContext) -> Option<PatchKind> {
    let fire = PatchKind::fire_from(context.damage.amount);
    (!ground.properties.is_wet).then_some(fire)
}

/// Changes the map, and asks for patches and hazards. It only looks at the bodies.
pub struct FloorWork<'a> {
    pub content: &'a Content,
    pub bodies: &'a Bodies,
    pub space: &'a mut Space,
    pub commands: &'a mut Commands,
    pub hazards_left: &'a mut Budget,
    /// The selection: the tiles that are being worked on.
    pub tiles: &'a mut Vec<Tile>,
}

impl FloorWork<'_> {
    pub fn leave(&mut self, spill: Spill, context: &RuleContext) {
        self.spill(context, |ground| match spill {
            Spill::Fire => fire_on(ground, context),
            Spill::Hole => Some(PatchKind::Hole(ground)),
            Spill::Wall => Some(PatchKind::Wall(ground)),
        });
    }

    pub fn light_oil(&mut self, context: &RuleContext) {
        self.spill(context, |ground| {
            fire_on(ground, context).filter(|_| ground.properties.is_flammable)
        });
    }

    /// Changes the ground of `zone`, or of the marked tiles if there is none.
    pub fn lay_ground(&mut self, ground: TileState, zone: Option<Zone>, context: &RuleContext) {
        match zone {
            Some(zone) => self.select_zone(zone),
            None => self.select_marked(context),
        }
        for &tile in self.tiles.iter() {
            // The tile under a hero is spared a trap, so there is always somewhere safe for loot.
            let is_spared = !ground.is_safe() && self.bodies.has_hero_on(tile);
            if !self.space.map().get(tile).is_bridge() && !is_spared {
                self.space.set_ground(tile, ground);
            }
        }
    }

    /// Warns of a hazard on each tile of `zone`. Returns whether it did, which it does not if that
    /// would leave a hero no way out.
    pub fn blast(&mut self, zone: Zone, hazard: Hazard) -> bool {
        self.select_zone(zone);
        if !self.hazards_left.covers(self.tiles.len()) {
            return false;
        }
        let Some(warning) = self.space.claim(self.tiles, self.bodies.escapes()) else {
            return false;
        };

        self.hazards_left.spend(self.tiles.len());
        for &tile in self.tiles.iter() {
            let strike = Strike::hazard(hazard, tile, warning);
            self.commands.create(Spawn::Strike(strike));
        }
        true
    }

    fn spill(&mut self, context: &RuleContext, patch_on: impl Fn(TileState) -> Option<PatchKind>) {
        self.select_marked(context);
        for &tile in self.tiles.iter() {
            let Some(kind) = patch_on(self.space.map().get(tile)) else {
                continue;
            };
            let mut heroes = self.bodies.heroes.values();
            if !heroes.any(|hero| self.bars_the_way_out(hero, kind, tile)) {
                self.commands.create(Spawn::Patch(Patch::new(kind, tile)));
            }
        }
    }

    /// A hero who is on a warning keeps the ways out that the warning was timed for.
    fn bars_the_way_out(&self, hero: &Hero, kind: PatchKind, tile: Tile) -> bool {
        let is_fleeing_past =
            self.space.danger.threatens(hero.tile()) && hero.tile().steps_to(tile) <= MAX_STEPS;
        match kind {
            PatchKind::Wall(_) => is_fleeing_past,
            // The warning that the hero is on may be the very one that has just made the hole.
            PatchKind::Hole(_) => is_fleeing_past && !self.tiles.contains(&hero.tile()),
            PatchKind::Trail(_) | PatchKind::Fire(_) => false,
        }
    }

    /// No hero is warned of a companion's tiles, so a trait of its own cannot work on them.
    fn select_marked(&mut self, context: &RuleContext) {
        self.tiles.clear();
        // A missile can outlive its shooter, so the holder's kind is asked, and not its body.
        let is_a_companion = match context.holder {
            Actor::Monster(_, variant) => self.content[variant.kind].role == Role::Companion,
            Actor::Hero(_) => false,
        };
        if !is_a_companion {
            self.tiles
                .extend(marked_tiles(context, self.bodies, self.space.map()));
        }
    }

    fn select_zone(&mut self, zone: Zone) {
        let map = self.space.map();
        self.tiles.clear();
        self.tiles
            .extend(zone.tiles().filter(|&tile| map.is_walkable(tile)));
    }
}

//! The actions that work on tiles of the floor: spills, new ground and blasts.

use super::state::Budget;
use crate::game::content::{Content, Earthwork, Role};
use crate::game::objects::{
    Actor, Arrival, Bodies, Commands, Hazard, Hero, Marked, Notice, Patch, PatchKind, RuleContext,
    Spawn, Strike,
};
use crate::game::space::{Coat, Map, Space, Tile, TileState, Zone};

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
    pub fn leave(&mut self, earthwork: Earthwork, context: &RuleContext) {
        self.select_marked(context);
        for &tile in self.tiles.iter() {
            let map = self.space.map();
            let kind = match earthwork {
                Earthwork::Hole => PatchKind::Hole(map.get(tile)),
                Earthwork::Wall => PatchKind::Wall(map.get(tile)),
                Earthwork::Rise => PatchKind::Rise(map.height(tile)),
            };
            // The warning that a hero is on may be the very one that has just made the hole.
            let is_its_own =
                |hero: &Hero| earthwork == Earthwork::Hole && self.tiles.contains(&hero.tile());
            let mut heroes = self.bodies.heroes.values();
            if !heroes.any(|hero| hero.may_flee_over(tile, &self.space.danger) && !is_its_own(hero))
            {
                self.commands.create(Spawn::Patch(Patch::new(kind, tile)));
            }
        }
    }

    /// Sends a surface to `zone`, where it warns of itself, or else to the tiles that were marked.
    pub fn spill(&mut self, mut arrival: Arrival, zone: Option<Zone>, context: &RuleContext) {
        match zone {
            Some(zone) => self.select_zone(zone),
            None => {
                self.select_marked(context);
                // A trap that does no harm has given no warning.
                let has_warned =
                    matches!(context.marked, Marked::ByMove) || context.damage.amount > 0;
                if has_warned {
                    arrival.notice = Notice::OfABlow(context.damage.amount);
                }
            }
        }
        if zone.is_some() && !self.hazards_left.try_spend(self.tiles.len()) {
            return;
        }
        for &tile in self.tiles.iter() {
            self.commands.spill(tile, arrival);
        }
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
                // New ground would not be seen under old ash or ink.
                if self.space.coats.get(tile).life.is_none() {
                    self.space.coats.set(tile, Coat::default());
                }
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

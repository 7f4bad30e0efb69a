//! Furniture that the book writes back for each wave, so that a room's machine can be used again.

use super::floor::Room;
use crate::engine::Pool;
use crate::game::battle::Battle;
use crate::game::content::TrapStyle;
use crate::game::objects::{CueKind, Event, Hero, Label, Pickup};
use crate::game::space::{Coat, Map, Tile};

pub fn reset_furniture(room: &Room, plan: &Map, pickups: &Pool<Pickup>, battle: &mut Battle<'_>) {
    let content = battle.content;
    for tile in room.bounds.tiles() {
        let drawn = plan.get(tile);
        let row = content.terrain_of(drawn);
        let is_spent = row
            .into
            .is_some_and(|into| content[into].tile == battle.space.map().get(tile));
        if !row.returns || !is_spent || (!drawn.is_walkable() && is_needed(tile, pickups, battle)) {
            continue;
        }
        battle.space.set_ground(tile, drawn);
        battle.space.coats.set(tile, Coat::default());
        battle
            .reports
            .cue(tile.centre(), CueKind::Sprung(TrapStyle::Hiss));
        let event = Event::Ground(tile, drawn);
        battle
            .reports
            .note(battle.bodies.leader_id, Label::TILE, event);
    }
}

/// Whether a tile has to stay open: for a body, for loot, for a way through, or for a way out of a warning.
fn is_needed(tile: Tile, pickups: &Pool<Pickup>, battle: &Battle<'_>) -> bool {
    let space = &*battle.space;
    let is_fleeing = |hero: &Hero| hero.may_flee_over(tile, &space.danger);
    space.map().is_walkable(tile)
        && (space.crowd.is_occupied(tile)
            || battle.bodies.heroes.values().any(is_fleeing)
            || pickups.values().any(|pickup| pickup.tile() == tile)
            || !space.map().stays_joined_without(tile))
}

//! One beat in the life of a coat, and its end.

use super::{bodies, furniture, laying, spreading};
use crate::game::battle::Battle;
use crate::game::content::{Content, Surface};
use crate::game::objects::Arrival;
use crate::game::space::{Coat, Tile};

/// A surface hurts whoever stands in it once in this many beats.
const PULSE_BEATS: u16 = 5;

pub fn pass_a_beat(battle: &mut Battle<'_>, tile: Tile) {
    let mut coat = battle.space.coats.get(tile);
    coat.age = coat.age.wrapping_add(1);
    if coat.life.is_some_and(|life| coat.age >= life) {
        end(battle, tile, coat);
        return;
    }
    coat.has_spread = spreading::spread(battle, tile, coat);
    battle.space.coats.set(tile, coat);
    if coat.age.is_multiple_of(PULSE_BEATS) {
        bodies::pulse(battle, tile, coat);
    }
}

/// Whether a coat has anything left to do.
pub fn is_busy(coat: Coat, content: &Content) -> bool {
    let spec = &content[Surface::in_place(coat.surface)];
    coat.life.is_some() || !coat.has_spread || spec.pulses()
}

/// Replaces a coat with what its surface becomes.
fn end(battle: &mut Battle<'_>, tile: Tile, coat: Coat) {
    let surface = Surface::in_place(coat.surface);
    let next = battle.content[surface].becomes;
    battle.space.coats.set(tile, Coat::default());
    if coat.consumes {
        furniture::use_up(battle, tile, surface);
    }
    if battle.space.map().get(tile).is_void() && battle.content[next].trap.is_none() {
        // A hole has opened under the surface, and what that leaves is there when the floor comes back.
        battle.space.coats.set(
            tile,
            laying::fresh_coat(next, battle.content, battle.run_info.foe_damage),
        );
        laying::trace(battle, tile);
        return;
    }
    if !next.is_none() {
        let arrival = Arrival {
            reach: battle.content[next].flows.map(|_| 0),
            links: coat.links.saturating_add(1),
            ..Arrival::spilt(next)
        };
        laying::bring(battle, tile, arrival);
    }
    if battle.space.coats.get(tile).surface == 0 {
        laying::trace(battle, tile);
    }
}

/// Ends each coat that could hurt a hero, as if it had run its course, and drops all that is on its way.
pub fn end_dangers(battle: &mut Battle<'_>) {
    for index in 0..battle.space.coats.active().len() {
        let tile = battle.space.coats.active()[index];
        let coat = battle.space.coats.get(tile);
        if coat.harm.is_some() {
            end(battle, tile, coat);
        }
    }
    battle.commands.disturbances.clear();
}

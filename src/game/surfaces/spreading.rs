//! How a coat gets to the tiles beside it: a liquid flows, and a reaction spreads.

use super::laying::{Delivery, beats_in, try_to_bring};
use super::meeting::outcome;
use crate::game::battle::Battle;
use crate::game::content::Surface;
use crate::game::objects::Arrival;
use crate::game::space::{Coat, Direction, Rise, Tile};

/// Sends a coat's surface to each neighbour that it is time for. Returns whether none is left to wait for.
pub fn spread(battle: &mut Battle<'_>, tile: Tile, coat: Coat) -> bool {
    // A fire goes on looking for fuel, which may be spilt beside it later.
    if coat.reach == 0 || (coat.has_spread && coat.harm.is_none()) {
        return true;
    }
    let mut is_done = true;
    for side in Direction::CARDINAL {
        let progress = go_to(battle, tile, tile + side, coat);
        is_done &= progress == Delivery::Done;
    }
    is_done || coat.has_spread
}

fn go_to(battle: &mut Battle<'_>, from: Tile, to: Tile, coat: Coat) -> Delivery {
    let map = battle.space.map();
    let rise = map.rise(from, to);
    let surface = Surface::in_place(coat.surface);
    // A bridge is left alone, so that nothing gets from one room into the next.
    if battle.space.surface_at(to) == coat.surface
        || map.get(to).is_bridge()
        || !rise.can_be_walked()
    {
        return Delivery::Done;
    }
    let flows = battle.content[surface]
        .flows
        .filter(|_| rise <= Rise(0) && !coat.has_spread);
    let runs_downhill = flows.is_some() && rise < Rise(0);
    let arrival = Arrival {
        reach: Some(coat.reach - u16::from(!runs_downhill)),
        links: coat.links.saturating_add(1),
        ..Arrival::spilt(surface)
    };
    let Some(outcome) = outcome(arrival, to, battle.space, battle.content) else {
        return Delivery::Done;
    };
    let spreads = outcome.reaction.and_then(|reaction| reaction.spreads);
    match spreads.or(flows) {
        None => Delivery::Done,
        Some(delay) if coat.age < beats_in(delay) => Delivery::HeldBack,
        Some(_) => try_to_bring(battle, to, arrival),
    }
}

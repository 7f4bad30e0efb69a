//! Putting a surface on a tile, after a warning if it can hurt a hero.

use super::meeting::{Outcome, outcome};
use super::{bodies, furniture};
use crate::engine::{Percent, Time};
use crate::game::battle::{Battle, work_trap_of_surface};
use crate::game::clock::Clock;
use crate::game::content::{Content, Fuse, Surface, SurfaceSpec, Trap};
use crate::game::objects::{Arrival, CueKind, Event, Hazard, Hero, Label, Notice, Spawn, Strike};
use crate::game::space::{Coat, Tile};

/// No chain of spreading and ageing has more steps than this, so every reaction ends.
const MAX_LINKS: u16 = 2000;
/// The share of a surface's first blow that each of its pulses deals to the party.
const PULSE_DAMAGE: Percent = Percent(50);

/// What became of an arrival.
#[derive(PartialEq)]
pub enum Delivery {
    /// The surface has been laid or announced, or has no place on the tile.
    Done,
    /// The surface would be unfair to a hero just now.
    HeldBack,
}

/// Brings a surface that comes only once. If it is held back, it is lost.
pub fn bring(battle: &mut Battle<'_>, tile: Tile, arrival: Arrival) {
    try_to_bring(battle, tile, arrival);
}

pub fn try_to_bring(battle: &mut Battle<'_>, tile: Tile, arrival: Arrival) -> Delivery {
    if arrival.links > MAX_LINKS {
        return Delivery::Done;
    }
    let Some(outcome) = outcome(arrival, tile, battle.space, battle.content) else {
        return Delivery::Done;
    };
    let spec = &battle.content[outcome.surface];
    let is_unannounced = matches!(arrival.notice, Notice::None);
    let is_underfoot = battle.space.map().is_walkable(tile);
    if let Some(trap) = spec.trap
        && is_unannounced
        && is_underfoot
    {
        return announce(battle, tile, arrival, spec, trap);
    }
    let is_in_the_way = |hero: &Hero| hero.may_flee_over(tile, &battle.space.danger);
    if spec.slows() && is_unannounced && battle.bodies.heroes.values().any(is_in_the_way) {
        return Delivery::HeldBack;
    }
    lay(battle, tile, arrival, outcome);
    Delivery::Done
}

/// Warns of a surface as a trap warns of itself.
fn announce(
    battle: &mut Battle<'_>,
    tile: Tile,
    arrival: Arrival,
    spec: &SurfaceSpec,
    trap: Trap,
) -> Delivery {
    // Ground that is a trap for flames goes off as its own row says.
    let chapter = battle.run_info.theme;
    let own_trap = battle
        .content
        .trap_on(battle.space.map().get(tile), chapter);
    let is_a_fuse = arrival.surface == battle.content.known.flames
        && own_trap.is_some_and(|own| battle.content[own].fuse == Fuse::Flame);
    if is_a_fuse || battle.space.danger.awaits_surface(tile) {
        return Delivery::Done;
    }
    let Some(warning) = battle.space.claim(&[tile], battle.bodies.escapes()) else {
        return Delivery::HeldBack;
    };
    battle.space.danger.await_surface(tile);
    bodies::cow(battle, tile, spec, warning);
    let damage = battle.run_info.foe_damage.of(battle.content[trap].damage);
    let hazard = Hazard {
        brings: Some(Arrival {
            notice: Notice::Own,
            ..arrival
        }),
        ..Hazard::of_trap(trap, damage)
    };
    battle
        .commands
        .create(Spawn::Strike(Strike::hazard(hazard, tile, warning)));
    Delivery::Done
}

fn lay(battle: &mut Battle<'_>, tile: Tile, arrival: Arrival, outcome: Outcome<'_>) {
    let spec = &battle.content[outcome.surface];
    let before = battle.space.surface_at(tile);
    let mut coat = fresh_coat(outcome.surface, battle.content, battle.run_info.foe_damage);
    coat.links = arrival.links;
    if outcome.surface == arrival.surface {
        coat.reach = arrival.reach.unwrap_or(spec.reach);
    }
    if let Some(life) = outcome.reaction.and_then(|reaction| reaction.lasts) {
        coat.life = Some(beats_in(life));
    }
    if let Notice::OfABlow(damage @ 1..) = arrival.notice {
        coat.harm = coat.harm.map(|_| PULSE_DAMAGE.of(damage));
    }
    if outcome.consumes {
        // What cannot be walked on stands for as long as the surface takes to eat it.
        if battle.space.map().is_walkable(tile) || coat.life.is_none() {
            furniture::use_up(battle, tile, outcome.surface);
        } else {
            coat.consumes = true;
        }
    }
    // Water in a pool is only the pool.
    if coat.surface == battle.space.map().get(tile).properties.surface && spec.trap.is_none() {
        coat = Coat::default();
    }
    battle.space.coats.set(tile, coat);
    if battle.space.surface_at(tile) == before {
        return;
    }
    trace(battle, tile);
    bodies::meet(battle, tile, spec);
    if let (Notice::Own, Some(trap)) = (arrival.notice, spec.trap) {
        work_trap_of_surface(battle, trap, tile);
    } else if let Some(style) = spec.style {
        battle.reports.cue(tile.centre(), CueKind::Sprung(style));
    }
}

/// A coat that has just been made where it lies, and has not been poured there. Such a liquid does not flow.
pub fn fresh_coat(surface: Surface, content: &Content, foe_damage: Percent) -> Coat {
    let spec = &content[surface];
    Coat {
        surface: surface.place(),
        drag: spec.speed.map(|speed| Percent::WHOLE - speed),
        harm: spec
            .trap
            .map(|trap| (foe_damage * PULSE_DAMAGE).of(content[trap].damage)),
        life: spec.lasts.map(beats_in),
        reach: if spec.flows.is_some() { 0 } else { spec.reach },
        ..Coat::default()
    }
}

/// A time in whole beats, of which there is at least one.
pub fn beats_in(time: Time) -> u16 {
    (time.ticks() / Clock::BEAT).max(1) as u16
}

/// Traces the surface that a tile has now.
pub fn trace(battle: &mut Battle<'_>, tile: Tile) {
    let surface = Surface::in_place(battle.space.surface_at(tile));
    battle.reports.note(
        battle.bodies.leader_id,
        Label::TILE,
        Event::Surface(tile, surface),
    );
}

//! The JSON lines that `sim` prints. Their fields are promised.

use std::io;

use serde::Serialize;

use super::terminal::Output;
use crate::game::{Cause, Event, IdSource, Legend, RenderState, Tile, Visit, World};
use crate::replay::Cursor;
use crate::scene::Outcome;

#[derive(Serialize)]
struct Ending<'a> {
    seed: &'a str,
    hash: String,
    ticks: u32,
    outcome: &'a str,
    chapter: usize,
    level: i32,
    hp: i32,
    kills: u32,
    tile: Tile,
    damage_dealt: u64,
    damage_taken: u64,
    cause: Option<&'a str>,
    blade: String,
    bolt: String,
    dash: String,
    hero: &'a str,
    weapon: &'a str,
    boons: Vec<&'a str>,
    packs: &'a [String],
    edition: usize,
    bosses: &'a [String],
    fights: &'a [Visit],
}

#[derive(Default, Serialize)]
struct Trace<'a> {
    tick: u32,
    event: &'a str,
    id: u64,
    kind: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crit: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    until: Option<u32>,
}

/// Where a run or a replay has got to.
pub struct Reached<'a> {
    pub state: &'a RenderState,
    pub legend: &'a Legend,
    pub seed: &'a str,
    pub hash: u64,
    pub ticks: u32,
}

impl<'a> Reached<'a> {
    pub fn in_replay(cursor: &'a Cursor) -> Self {
        let preface = cursor.preface();
        Self {
            state: cursor.state(),
            legend: &preface.legend,
            seed: &preface.seed,
            hash: cursor.hash(),
            ticks: cursor.now().ticks,
        }
    }
}

pub fn ending_line(reached: &Reached<'_>) -> String {
    let &Reached {
        state,
        legend,
        seed,
        hash,
        ticks,
    } = reached;
    let RenderState {
        hero,
        run,
        itinerary,
        ..
    } = state;
    let outcome = Outcome::of(run.scene, run.has_won);
    let [blade, bolt, dash] = hero.lines.map(|line| line.sentence.to_string());
    let cause = run
        .last_hurt_by
        .filter(|_| outcome == Outcome::Dead)
        .map(|cause| match cause {
            Cause::Monster(kind) => legend.id_of(kind),
            Cause::Trap(trap) => legend.id_of(trap),
        });
    let ending = Ending {
        seed,
        hash: format!("{hash:016x}"),
        ticks,
        outcome: ["playing", "won", "dead"][outcome as usize],
        chapter: legend.chapters[state.floor.chapter].number,
        level: hero.level,
        hp: hero.body.health.now,
        kills: run.kills,
        tile: hero.body.tile(),
        damage_dealt: run.damage_dealt,
        damage_taken: run.damage_taken,
        cause,
        blade,
        bolt,
        dash,
        hero: legend.id_of(hero.kind),
        weapon: legend.id_of(hero.weapon),
        boons: state.boons.iter().map(|&boon| legend.id_of(boon)).collect(),
        packs: &legend.packs,
        edition: run.edition,
        bosses: &itinerary.bosses,
        fights: &itinerary.fights,
    };
    to_json(&ending)
}

pub fn write_trace(out: &mut Output, tick: u32, world: &World) -> io::Result<()> {
    world.trace().iter().try_for_each(|entry| {
        let kind = entry.label.name(&world.content);
        let plain = |event| Trace {
            tick,
            event,
            id: entry.id.number(),
            kind,
            ..Trace::default()
        };
        let trace = match entry.event {
            Event::Spawn => plain("spawn"),
            Event::Step(tile) => Trace {
                tile: Some(tile),
                ..plain("step")
            },
            Event::Hit(damage) => Trace {
                damage: Some(damage.amount),
                crit: Some(damage.critical),
                ..plain("hit")
            },
            Event::Enter(other) => Trace {
                other: Some(other.number()),
                ..plain("enter")
            },
            Event::Exit(other) => Trace {
                other: Some(other.number()),
                ..plain("exit")
            },
            Event::WindUp(ticks) => Trace {
                until: Some(tick.saturating_add(ticks)),
                ..plain("windup")
            },
            Event::Dead => plain("dead"),
            Event::Freed => plain("freed"),
        };
        out.line(&to_json(&trace))
    })
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a report is plain data")
}

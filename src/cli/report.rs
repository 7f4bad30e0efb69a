//! The JSON lines that `sim` prints. Their fields are promised.

use std::io;

use serde::Serialize;

use super::terminal::Output;
use crate::game::{Cause, Event, IdSource, Legend, RenderState, Tile, Visit, World};
use crate::replay::Cursor;
use crate::scene::Outcome;

/// The id on a line about a tile, which is no object. It is the largest that JSON holds exactly.
const NO_OBJECT: u64 = (1 << 53) - 1;

/// The last line, which says how the run stands.
#[derive(Serialize)]
struct EndingLine<'a> {
    seed: &'a str,
    hash: String,
    ticks: u32,
    outcome: &'a str,
    chapter: usize,
    level: i32,
    hp: i32,
    kills: u32,
    tile: Tile,
    /// Where the hero is, in tiles. The middle of the tile `[2, 3]` is `[2.5, 3.5]`.
    position: [f32; 2],
    /// The height of the hero's tile.
    height: u8,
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

/// A line of `--trace`: one thing that happened to one object.
#[derive(Default, Serialize)]
struct TraceLine<'a> {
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
    /// The id of the other side of a collision.
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<u64>,
    /// The tick in which a blow that is being wound up is due.
    #[serde(skip_serializing_if = "Option::is_none")]
    until: Option<u32>,
    /// The height at which a fall begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<u8>,
    /// The height at which a fall ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    surface: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ground: Option<&'a str>,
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
    let state = reached.state;
    let legend = reached.legend;
    let hero = &state.hero;
    let run = &state.run;

    let outcome = Outcome::of(run.scene, run.has_won);
    let [blade, bolt, dash] = hero.lines.map(|line| line.sentence.to_string());
    let killer = run.last_hurt_by.filter(|_| outcome == Outcome::Dead);
    let cause = killer.map(|cause| match cause {
        Cause::Monster(kind) => legend.id_of(kind),
        Cause::Trap(trap) => legend.id_of(trap),
    });

    let ending = EndingLine {
        seed: reached.seed,
        hash: format!("{:016x}", reached.hash),
        ticks: reached.ticks,
        outcome: outcome_name(outcome),
        chapter: legend.chapters[state.floor.chapter].number,
        level: hero.level,
        hp: hero.body.health.now,
        kills: run.kills,
        tile: hero.body.tile(),
        position: hero.body.position().in_tiles(),
        height: state.floor.heights.get(hero.body.tile()),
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
        bosses: &state.itinerary.bosses,
        fights: &state.itinerary.fights,
    };
    to_json(&ending)
}

fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Playing => "playing",
        Outcome::Won => "won",
        Outcome::Dead => "dead",
    }
}

/// Writes a line for each thing that happened in the world's last tick.
pub fn write_trace(out: &mut Output, tick: u32, world: &World) -> io::Result<()> {
    let content = &world.content;
    for entry in world.trace() {
        let kind = entry.label.name(content);
        let plain = |event| TraceLine {
            tick,
            event,
            id: entry.id.number(),
            kind,
            ..TraceLine::default()
        };
        let line = match entry.event {
            Event::Spawn => plain("spawn"),
            Event::Step(tile) => TraceLine {
                tile: Some(tile),
                ..plain("step")
            },
            Event::Fall { from, to } => TraceLine {
                from: Some(from),
                to: Some(to),
                ..plain("fall")
            },
            Event::Hit(damage) => TraceLine {
                damage: Some(damage.amount),
                crit: Some(damage.critical),
                ..plain("hit")
            },
            Event::Enter(other) => TraceLine {
                other: Some(other.number()),
                ..plain("enter")
            },
            Event::Exit(other) => TraceLine {
                other: Some(other.number()),
                ..plain("exit")
            },
            Event::WindUp(ticks) => TraceLine {
                until: Some(tick.saturating_add(ticks)),
                ..plain("windup")
            },
            Event::Surface(tile, surface) => TraceLine {
                tile: Some(tile),
                surface: Some(content.id(surface)),
                id: NO_OBJECT,
                ..plain("surface")
            },
            Event::Ground(tile, ground) => TraceLine {
                tile: Some(tile),
                ground: Some(content.id(content.terrain.row_of(ground))),
                id: NO_OBJECT,
                ..plain("ground")
            },
            Event::Stagger => plain("stagger"),
            Event::Dead => plain("dead"),
            Event::Freed => plain("freed"),
        };
        out.line(&to_json(&line))?;
    }
    Ok(())
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a report is plain data")
}

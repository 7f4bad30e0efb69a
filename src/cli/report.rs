//! The JSON lines that `sim` prints. Their fields are promised.

use std::io::{self, Write};

use serde::Serialize;

use crate::game::{Event, Line, Tile, Visit, World};
use crate::scene::{Outcome, Runner};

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

pub fn write_ending(out: &mut dyn Write, runner: &Runner, world: &World) -> io::Result<()> {
    let (hero, outcome) = (world.hero(), runner.game.outcome());
    let [blade, bolt, dash] =
        [Line::Blade, Line::Bolt, Line::Dash].map(|line| hero.loadout.line(line).to_string());
    let ending = Ending {
        seed: &world.start.seed,
        hash: format!("{:016x}", world.state_hash()),
        ticks: runner.ticks,
        outcome: ["playing", "won", "dead"][outcome as usize],
        chapter: world.content[world.run.floor.chapter].number,
        level: hero.level.number,
        hp: hero.health.now,
        kills: hero.tally.kills,
        tile: hero.tile(),
        damage_dealt: hero.tally.damage_dealt,
        damage_taken: hero.tally.damage_taken,
        cause: hero.last_hurt_by.filter(|_| outcome == Outcome::Dead).map(|cause| cause.id(&world.content)),
        blade,
        bolt,
        dash,
        hero: world.content.id(hero.kind),
        weapon: world.content.id(hero.weapon),
        boons: hero.boons.iter().map(|boon| world.content.id(boon)).collect(),
        packs: &world.content.packs,
        edition: world.start.edition,
        bosses: &world.run.itinerary.bosses,
        fights: &world.run.itinerary.fights,
    };
    write_line(out, &ending)
}

pub fn write_trace(out: &mut dyn Write, tick: u32, world: &World) -> io::Result<()> {
    world.trace().iter().try_for_each(|entry| {
        let kind = entry.label.name(&world.content);
        let plain = |event| Trace { tick, event, id: entry.id.number(), kind, ..Trace::default() };
        let trace = match entry.event {
            Event::Spawn => plain("spawn"),
            Event::Step(tile) => Trace { tile: Some(tile), ..plain("step") },
            Event::Hit(damage) => {
                Trace { damage: Some(damage.amount), crit: Some(damage.critical), ..plain("hit") }
            }
            Event::Enter(other) => Trace { other: Some(other.number()), ..plain("enter") },
            Event::Exit(other) => Trace { other: Some(other.number()), ..plain("exit") },
            Event::WindUp(ticks) => Trace { until: Some(tick.saturating_add(ticks)), ..plain("windup") },
            Event::Dead => plain("dead"),
            Event::Freed => plain("freed"),
        };
        write_line(out, &trace)
    })
}

fn write_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

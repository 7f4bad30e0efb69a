//! How much faster a room is won by a bot that uses its furniture than by one that does not.

use std::collections::BTreeMap;
use std::sync::Arc;

use glyphfall::bench::{Bot, Content, Health, Purpose, SceneRequest, Skill, World, tick};
use glyphfall::{Input, Start};

use crate::rooms::Room;
use crate::{first_seed, map_parallel, mean};

/// A run that has not come to its last chapter after this many ticks is given up.
const LONGEST_RUN: u32 = 150_000;
/// Neither bot dies, so that every fight has a time.
const HEALTH: i32 = 100_000;
/// How many of each chapter's rooms are listed, unless `BALANCE_ROOMS` names some.
const LISTED: usize = 3;

/// The seconds that one fight took with the furniture, and without.
type Times = [f32; 2];

pub fn rooms(content: &Arc<Content>, seeds: usize) {
    let seeds: Vec<usize> = (first_seed()..).take(seeds).collect();
    let named = std::env::var("BALANCE_ROOMS").ok();
    let is_wanted = |room: &str| named.as_ref().is_none_or(|named| named.contains(room));
    let mut fights: BTreeMap<String, Vec<Times>> = BTreeMap::new();
    for (room, times) in map_parallel(&seeds, |&seed| fights_of(content, seed, is_wanted))
        .into_iter()
        .flatten()
    {
        fights.entry(room).or_default().push(times);
    }
    println!(
        "\n| room | fights | `skilled`, s | `heedless`, s | ratio | fights that were faster |\n|---|---|---|---|---|---|"
    );
    for &chapter in &content.story {
        let id = content.id(chapter);
        let mut rooms: Vec<_> = fights
            .iter()
            .filter(|(room, _)| room.starts_with(id))
            .collect();
        if named.is_none() {
            let all: Vec<Times> = rooms
                .iter()
                .flat_map(|(_, times)| times.iter().copied())
                .collect();
            print_row(&format!("all of `{id}`"), &all);
            rooms.sort_by(|one, other| ratio(one.1).total_cmp(&ratio(other.1)));
            rooms.truncate(LISTED);
        }
        for (room, times) in rooms {
            print_row(&format!("`{room}`"), times);
        }
    }
}

fn means(times: &[Times]) -> Times {
    [0, 1].map(|bot| mean(times.iter().map(|pair| pair[bot])))
}

fn ratio(times: &[Times]) -> f32 {
    let [with, without] = means(times);
    with / without
}

fn print_row(name: &str, times: &[Times]) {
    let [with, without] = means(times);
    let faster = times
        .iter()
        .filter(|[with, without]| with < without)
        .count();
    println!(
        "| {name} | {} | {with:.1} | {without:.1} | {:.2} | {}% |",
        times.len(),
        ratio(times),
        100 * faster / times.len().max(1)
    );
}

/// Plays a run, and as each chapter begins has both bots fight each of its rooms with the build that the run has then.
fn fights_of(
    content: &Arc<Content>,
    seed: usize,
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<(String, Times)> {
    let seed = seed.to_string();
    let mut world = World::new(content.clone(), Start::story().with_seed(&seed));
    let mut bot = Bot::new(Skill::Skilled, &seed);
    let mut input = Input::default();
    let mut fights = Vec::new();
    for number in 1..=content.story.len() {
        while world.chapter_reached() < number {
            if world.scene() == SceneRequest::Death || world.clock.now() > LONGEST_RUN {
                return fights;
            }
            bot.drive(&world, &mut input);
            tick(&mut world, &mut input);
        }
        for room in &world.run.floor.rooms {
            if let (Purpose::Fight { .. }, Some(id)) = (room.purpose, &room.id)
                && is_wanted(id)
            {
                let entered = Room::entered_at(world.clone(), room.centre);
                let fight = |skill| {
                    entered
                        .fight(skill, |hero| hero.body.health = Health::full(HEALTH))
                        .seconds
                };
                fights.push((id.clone(), [Skill::Skilled, Skill::Heedless].map(fight)));
            }
        }
    }
    fights
}

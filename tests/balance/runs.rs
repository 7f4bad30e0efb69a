//! Whole runs: playing them, and how long each part takes.

use std::collections::BTreeSet;
use std::sync::Arc;

use glyphfall::bench::*;

use crate::wins::{print_heading, print_row};
use crate::{first_seed, map_parallel, mean, spread};

const AN_HOUR: u32 = 216_000;

/// A fight that was won, other than a boss's.
struct WonFight {
    objective: Objective,
    seconds: f32,
    health_lost: u64,
    has_earned_bonus: bool,
}

struct MetBoss {
    kind: MonsterKind,
    health_lost: u64,
}

/// What was noted of one run. Times are in seconds, menus included.
#[derive(Default)]
pub struct Run {
    pub seed: usize,
    pub has_won: bool,
    pub has_stalled: bool,
    pub seconds: f32,
    pub chapter: usize,
    won_fights: Vec<WonFight>,
    first_offer: Option<f32>,
    first_boss: Option<f32>,
    offers: u32,
    kills: u32,
    blade: Sentence,
    max_alive: usize,
    /// The length of each fight that was won, by chapter.
    fights: [Vec<f32>; 4],
    pub bosses: [Option<f32>; 4],
    met_bosses: Vec<MetBoss>,
    met: BTreeSet<MonsterKind>,
    damage: [u64; 4],
    /// The times from leaving a room to entering the next fight.
    walks: Vec<f32>,
}

#[derive(Clone, Copy)]
pub struct Player {
    pub skill: Skill,
    pub craving: Option<Reward>,
    /// Whether the run is saved and continued in every room.
    pub resumes: bool,
}

impl From<Skill> for Player {
    fn from(skill: Skill) -> Self {
        Self {
            skill,
            craving: None,
            resumes: false,
        }
    }
}

#[expect(clippy::wildcard_enum_match_arm, reason = "it times a few of the cues")]
pub fn play(content: &Arc<Content>, start: Start, player: Player, seed: usize) -> Run {
    let Player {
        skill,
        craving,
        resumes,
    } = player;
    let mut world = World::new(content.clone(), start.with_seed(&seed.to_string()));
    let mut bot = Bot::new(skill, &seed.to_string());
    let mut input = Input::default();
    let mut run = Run::default();
    let mut fight_began = 0.0;
    let mut walk_began = 0.0;
    let mut has_met_boss = false;
    let mut resumed_in = BTreeSet::new();
    let mut taken_before = 0;
    let mut objective = Objective::default();
    bot.craving = craving;
    for ticks in 1..=AN_HOUR {
        let place = (
            world.run.floor.chapter,
            world.run.floor.room_at(world.hero().tile()),
            world.run.is_fighting,
        );
        if resumes && world.is_at_checkpoint() && resumed_in.insert(place) {
            world = continued(&world);
        }
        let taken = world.hero().tally.damage_taken;
        bot.drive(&world, &mut input);
        tick(&mut world, &mut input);
        let now = ticks as f32 / 60.0;
        let chapter = world.chapter_reached() - 1;
        run.damage[chapter] += world.hero().tally.damage_taken - taken;
        run.met.extend(
            world
                .met()
                .iter()
                .filter(|&&kind| matches!(content[kind].role, Role::Foe | Role::Boss)),
        );
        if has_met_boss && let Some(boss) = run.met_bosses.last_mut() {
            boss.health_lost += world.hero().tally.damage_taken - taken;
        }
        run.max_alive = run.max_alive.max(world.bodies.monsters.alive());
        for cue in world.cues() {
            match cue.kind {
                CueKind::FightBegan => {
                    run.walks.push(now - walk_began);
                    fight_began = now;
                    has_met_boss = false;
                    taken_before = taken;
                    objective = world.hero().this_room.objective.unwrap_or_default();
                }
                CueKind::FightWon if has_met_boss => run.bosses[chapter] = Some(now - fight_began),
                CueKind::FightWon => {
                    run.fights[chapter].push(now - fight_began);
                    run.won_fights.push(WonFight {
                        objective,
                        seconds: now - fight_began,
                        health_lost: taken - taken_before,
                        has_earned_bonus: false,
                    });
                }
                CueKind::BonusEarned => {
                    if let Some(fight) = run.won_fights.last_mut() {
                        fight.has_earned_bonus = true;
                    }
                }
                CueKind::Collected(_) => walk_began = now,
                _ => {}
            }
        }
        if world.is_at_checkpoint() {
            walk_began = now;
        }
        if !has_met_boss
            && ticks % 60 == 0
            && let Some(boss) = world.boss()
        {
            run.met_bosses.push(MetBoss {
                kind: boss.kind,
                health_lost: 0,
            });
            has_met_boss = true;
            run.first_boss = run.first_boss.or(Some(now));
        }
        run.seconds = now;
        run.chapter = chapter + 1;
        run.has_stalled = ticks == AN_HOUR;
        if matches!(world.scene(), SceneRequest::Offer([Choice::Mark(_), ..])) {
            run.first_offer = run.first_offer.or(Some(now));
        } else if matches!(world.scene(), SceneRequest::Death | SceneRequest::Victory) {
            break;
        }
    }
    let tally = world.hero().tally;
    Run {
        seed,
        has_won: world.has_won(),
        offers: tally.mark_offers,
        kills: tally.kills,
        blade: world.hero().loadout.line(Line::Blade),
        ..run
    }
}

pub fn play_all(
    content: &Arc<Content>,
    start: &Start,
    player: impl Into<Player>,
    seeds: usize,
) -> Vec<Run> {
    let player = player.into();
    map_parallel(
        &Vec::from_iter(first_seed()..first_seed() + seeds),
        |&seed| play(content, start.clone(), player, seed),
    )
}

pub fn percent(runs: &[Run], test: impl Fn(&Run) -> bool) -> String {
    format!(
        "{}%",
        (100 * runs.iter().filter(|run| test(run)).count() + runs.len() / 2) / runs.len()
    )
}

pub fn pacing(content: &Arc<Content>, seeds: usize) {
    let runs = play_all(content, &Start::story(), Skill::Average, seeds);
    print_heading("bot");
    print_row("average", &runs);
    print_times(&runs);
    print_objectives(content, &runs);
    print_bosses(content, &runs);
    print_variety(&runs);
}

fn print_times(runs: &[Run]) {
    println!(
        "\n| average, on normal | 10th percentile | median | 90th percentile |\n|---|---|---|---|"
    );
    let row = |name: &str, values: Vec<f32>| {
        println!(
            "| {name} | {} |",
            spread(values)
                .map(|value| format!("{value:.1}"))
                .join(" | ")
        )
    };
    let won = || runs.iter().filter(|run| run.has_won);
    row(
        "a won run, minutes",
        won().map(|run| run.seconds / 60.0).collect(),
    );
    row(
        "offers of a mark in a won run",
        won().map(|run| run.offers as f32).collect(),
    );
    row(
        "first offer, seconds",
        runs.iter().filter_map(|run| run.first_offer).collect(),
    );
    row(
        "first boss, minutes",
        runs.iter()
            .filter_map(|run| Some(run.first_boss? / 60.0))
            .collect(),
    );
    row(
        "walk to a fight, seconds",
        runs.iter().flat_map(|run| run.walks.clone()).collect(),
    );
    for chapter in 0..4 {
        let reached = || runs.iter().filter(|run| run.chapter > chapter);
        row(
            &format!("chapter {}: a fight, seconds", chapter + 1),
            reached()
                .flat_map(|run| run.fights[chapter].clone())
                .collect(),
        );

        row(
            &format!("chapter {}: health lost", chapter + 1),
            reached().map(|run| run.damage[chapter] as f32).collect(),
        );
    }
}

fn print_objectives(content: &Content, runs: &[Run]) {
    println!(
        "\n| objective | share of fights | seconds: 10th percentile | median | 90th | mean health lost | bonus earned |\n|---|---|---|---|---|---|---|"
    );
    let won_fights: Vec<_> = runs.iter().flat_map(|run| &run.won_fights).collect();
    for (objective, spec) in content.objectives.iter() {
        let own: Vec<_> = won_fights
            .iter()
            .filter(|fight| fight.objective == objective)
            .collect();
        let earned =
            100 * own.iter().filter(|fight| fight.has_earned_bonus).count() / own.len().max(1);
        println!(
            "| {} | {}% | {} | {:.0} | {} |",
            content.id(objective),
            100 * own.len() / won_fights.len(),
            spread(own.iter().map(|fight| fight.seconds))
                .map(|seconds| format!("{seconds:.0}"))
                .join(" | "),
            mean(own.iter().map(|fight| fight.health_lost as f32)),
            spec.bonus.map_or("".into(), |_| format!("{earned}%"))
        );
    }
}

fn print_bosses(content: &Content, runs: &[Run]) {
    println!(
        "\n| boss | runs that meet it | beat it | seconds: 10th percentile | median | 90th | median health lost |\n|---|---|---|---|---|---|---|"
    );
    for (chapter, &key) in content.story.iter().enumerate() {
        for &boss in &content[key].bosses {
            let met: Vec<_> = runs
                .iter()
                .filter(|run| {
                    run.met_bosses
                        .get(chapter)
                        .is_some_and(|it| it.kind == boss)
                })
                .collect();
            let times = met.iter().filter_map(|run| run.bosses[chapter]);
            let beaten = 100 * times.clone().count() / met.len().max(1);
            let [_, lost, _] = spread(
                met.iter()
                    .map(|run| run.met_bosses[chapter].health_lost as f32),
            );
            let times = spread(times)
                .map(|seconds| format!("{seconds:.0}"))
                .join(" | ");
            println!(
                "| {} | {} | {beaten}% | {times} | {lost} |",
                content.id(boss),
                met.len()
            );
        }
    }
}

/// Prints how unlike the won runs are, in the monsters that they meet and the marks that they use.
fn print_variety(runs: &[Run]) {
    let won = || runs.iter().filter(|run| run.has_won);
    let pairs = won()
        .enumerate()
        .flat_map(|(index, one)| won().take(index).map(move |other| (&one.met, &other.met)));
    let shares: Vec<_> = pairs
        .map(|(one, other)| {
            200.0 * one.intersection(other).count() as f32 / (one.len() + other.len()) as f32
        })
        .collect();
    println!(
        "\nTwo won runs share {:.0}% of the kinds that they meet, on average.",
        mean(shares.into_iter())
    );

    let share = |&mark: &Mark| {
        (
            100 * won().filter(|run| run.blade.has(mark)).count() / won().count().max(1),
            mark,
        )
    };
    let mut shares: Vec<_> = Mark::ALL.iter().map(share).collect();
    shares.sort_by_key(|&(share, _)| std::cmp::Reverse(share));
    let shares: Vec<_> = shares
        .iter()
        .map(|(share, mark)| format!("`{}` {share}%", mark.glyph()))
        .collect();
    println!("\nOn the Blade of a won run: {}.", shares.join(", "));
}

pub fn flood(content: &Arc<Content>, seeds: usize) {
    println!(
        "\n| bot in the Flood | wins | median minutes | median kills | most alive at once |\n|---|---|---|---|---|"
    );
    let runs = play_all(content, &Start::flood(), Skill::Skilled, seeds);
    let [_, minutes, _] = spread(runs.iter().map(|run| run.seconds / 60.0));
    let [_, kills, _] = spread(runs.iter().map(|run| run.kills as f32));
    let most = runs.iter().map(|run| run.max_alive).max().unwrap_or(0);
    println!(
        "| skilled | {} | {minutes:.1} | {kills:.0} | {most} |",
        percent(&runs, |run| run.has_won)
    );
}

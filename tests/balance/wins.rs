//! Who wins, with what, and by which doors.

use std::sync::Arc;

use glyphfall::bench::*;

use crate::runs::{Player, Run, percent, play, play_all};
use crate::{first_seed, map_parallel, spread};

pub fn print_heading(subject: &str) {
    println!(
        "\n| {subject} | beats the first boss | wins | minutes to win | ends in chapter 1, 2, 3, 4 | still playing after an hour |"
    );
    println!("|---|---|---|---|---|---|");
}

pub fn print_row(name: &str, runs: &[Run]) {
    let [_, minutes, _] = spread(
        runs.iter()
            .filter(|run| run.has_won)
            .map(|run| run.seconds / 60.0),
    );
    let minutes = if minutes.is_nan() {
        "—".into()
    } else {
        format!("{minutes:.0}")
    };
    let boss = percent(runs, |run| run.bosses[0].is_some());
    let wins = percent(runs, |run| run.has_won);
    let deaths = [1, 2, 3, 4]
        .map(|chapter| percent(runs, |run| !run.has_won && run.chapter == chapter))
        .join(", ");
    let stalls: Vec<_> = runs
        .iter()
        .filter(|run| run.has_stalled)
        .map(|run| format!("seed {}", run.seed))
        .collect();
    let stalls = if stalls.is_empty() {
        "none".into()
    } else {
        stalls.join(", ")
    };
    println!("| {name} | {boss} | {wins} | {minutes} | {deaths} | {stalls} |");
}

/// Prints how each bot fares, except `average` on normal, which is in the table of pacing.
pub fn bots(content: &Arc<Content>, seeds: usize) {
    print_heading("bot");
    for &skill in Skill::ALL.iter().filter(|&&skill| skill != Skill::Average) {
        print_row(
            skill.name(),
            &play_all(content, &Start::story(), skill, seeds),
        );
    }
    for (skill, difficulty) in [
        (Skill::Novice, Difficulty::Easy),
        (Skill::Average, Difficulty::Hard),
    ] {
        let runs = play_all(
            content,
            &Start::story().with_difficulty(difficulty),
            skill,
            seeds,
        );
        print_row(
            &format!("{}, on {}", skill.name(), difficulty.name()),
            &runs,
        );
    }
}

/// Prints how each hero and each kit fares, except the usual pair, which is in the table of pacing.
pub fn heroes(content: &Arc<Content>, seeds: usize) {
    print_heading("average, with");
    let heroes = content
        .heroes
        .keys()
        .skip(1)
        .map(|hero| (content.id(hero), hero, Weapon::default()));
    let kits = content
        .weapons
        .keys()
        .skip(1)
        .map(|kit| (content.id(kit), HeroKind::default(), kit));
    for (name, hero, kit) in heroes.chain(kits) {
        print_row(
            name,
            &play_all(
                content,
                &with_choices(Start::story(), hero, kit, 0),
                Skill::Average,
                seeds,
            ),
        );
    }
}

pub fn editions(content: &Arc<Content>, seeds: usize) {
    print_heading("skilled, in edition");
    for edition in (3..=content.editions.keys().len()).step_by(3) {
        let start = with_choices(
            Start::story(),
            HeroKind::default(),
            Weapon::default(),
            edition,
        );
        print_row(
            &edition.to_string(),
            &play_all(content, &start, Skill::Skilled, seeds),
        );
    }
}

/// Prints how a bot fares that always takes the door to one reward. At other forks it chooses at
/// random.
pub fn doors(content: &Arc<Content>, seeds: usize) {
    print_heading("average, always taking");
    for &reward in Reward::ALL {
        let player = Player {
            craving: Some(reward),
            ..Skill::Average.into()
        };
        print_row(
            reward.name(),
            &play_all(content, &Start::story(), player, seeds),
        );
    }
}

/// Prints how runs fare that are saved and continued in every room. The seeds take turns with
/// heroes, kits, editions and the three bots that play the whole game.
pub fn resumed(content: &Arc<Content>, seeds: usize) {
    print_heading("saved and continued in every room");
    let runs = map_parallel(
        &Vec::from_iter(first_seed()..first_seed() + seeds),
        |&seed| {
            let hero = content.heroes.keys().cycle().nth(seed).unwrap_or_default();
            let kit = content.weapons.keys().cycle().nth(seed).unwrap_or_default();
            let start = with_choices(
                Start::story(),
                hero,
                kit,
                seed % (content.editions.keys().len() + 1),
            );
            let skill = [Skill::Skilled, Skill::Average, Skill::Novice][seed % 3];
            play(
                content,
                start,
                Player {
                    resumes: true,
                    ..skill.into()
                },
                seed,
            )
        },
    );
    print_row(&format!("{seeds} runs"), &runs);
}

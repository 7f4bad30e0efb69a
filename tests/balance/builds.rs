//! The best builds in real rooms: how many unlike ones there are, and which marks they use.
//!
//! Trials are quick, so they find the candidates. Fights on the search's seeds then better the leaders, and every
//! figure that is printed comes from other seeds.

use std::sync::Arc;

use glyphfall::bench::*;

use crate::lines::{Bench, LENGTHS, change};
use crate::rooms::{Kind, Room, SEARCH_SEEDS, rooms};
use crate::{code, first_seed, map_parallel, mean};

/// What the hero's other two lines hold, for each of [`LENGTHS`].
const OTHERS: [&str; 2] = ["+ ^", "+ ' ^ +"];
/// The hero's boons, for each of [`LENGTHS`]: about as many as a hero has by then, and none that
/// favours a build.
const BOONS: [&str; 2] = [
    "whetstone pitch shorthand luck",
    "whetstone whetstone whetstone pitch pitch pitch shorthand shorthand luck luck italics",
];
const CLIMBS_FOR_A_MARK: usize = 6;
const GUARDS: [Mark; 3] = [Mark::Slow, Mark::Stun, Mark::Drain];
const NEAR_THE_BEST: f32 = 1.25;
const HEALTH: i32 = 100_000;

type Build = (Line, Sentence);
type Filter = fn(&Score) -> bool;

#[derive(Clone, Copy)]
struct Score {
    build: Build,
    seconds: f32,
    lost: f32,
    /// The share of kills that went over an edge.
    falls: f32,
}

struct Case {
    name: String,
    bench: Bench,
    rooms: Vec<Room>,
    scores: Vec<Score>,
}

fn score(build: Build, bench: &Bench, rooms: &[Room]) -> Score {
    let equip = |hero: &mut Hero| {
        hero.loadout = bench.with(build.0, build.1);
        // The hero starts hurt, so that healing counts.
        hero.body.health = Health {
            now: HEALTH,
            max: HEALTH + 100,
        };
        hero.potions = 0;
    };
    let fights: Vec<_> = rooms
        .iter()
        .map(|room| room.fight(Skill::Skilled, equip))
        .collect();
    Score {
        build,
        seconds: mean(fights.iter().map(|it| it.seconds)),
        lost: mean(fights.iter().map(|it| HEALTH as f32 - it.health_left)),
        falls: mean(fights.iter().map(|it| it.falls)) / mean(fights.iter().map(|it| it.kills)),
    }
}

fn climb_by_trials(
    bench: &Bench,
    line: Line,
    marks: &[Mark],
    number: usize,
    is_allowed: impl Fn(Sentence) -> bool,
) -> Sentence {
    let worth = |sentence| {
        if !is_allowed(sentence) {
            return None;
        }
        let one = bench.measure(line, sentence, Foes::One);
        let many = bench.measure(line, sentence, Foes::Many);
        // Every other climb is a careful one.
        let care = if number.is_multiple_of(2) {
            2000.0
        } else {
            300.0
        };
        Some((one.damage as f32 / 3.0 + many.damage as f32) / (care + many.harm.max(0) as f32))
    };
    bench
        .climb(marks, 130, &mut Rng::new("climb", (marks, number)), worth)
        .0
}

/// Looks again and again for the best build that is unlike those found so far, beginning with
/// `first`. Returns every build that it tried in the rooms.
fn unlike_ones(first: Vec<Build>, bench: &Bench, rooms: &[Room]) -> Vec<Build> {
    let mut families = first;
    let mut all = Vec::new();
    for round in 0..7 {
        let is_unlike = |sentence| {
            families
                .iter()
                .all(|family| shared_marks(family.1, sentence) <= 2)
        };
        let found = map_parallel(&Vec::from_iter(0..10), |&climb| {
            let line = [Line::Blade, Line::Bolt][climb / 2 % 2];
            score(
                (
                    line,
                    climb_by_trials(bench, line, Mark::ALL, 10 * round + climb, is_unlike),
                ),
                bench,
                rooms,
            )
        });
        all.extend(found.iter().map(|it| it.build));
        let quickest = found
            .iter()
            .min_by(|one, other| one.seconds.total_cmp(&other.seconds));
        if let Some(quickest) = quickest {
            families.push(quickest.build);
        }
    }
    all
}

/// For each mark, the best lines that put it to work, from the decks of several runs.
fn candidates(bench: &Bench, content: &Content) -> Vec<Build> {
    let climbs: Vec<_> = Mark::ALL
        .iter()
        .flat_map(|&mark| (0..CLIMBS_FOR_A_MARK).map(move |climb| (mark, climb)))
        .collect();
    let mut builds = map_parallel(&climbs, |&(mark, climb)| {
        let seed = format!("{}{climb}", mark.name());
        let marks: Vec<_> = deck(&Start::story().with_seed(&seed), content)
            .iter()
            .chain([mark])
            .collect();
        let line = [Line::Blade, Line::Blade, Line::Bolt][climb % 3];
        (
            line,
            climb_by_trials(bench, line, &marks, climb, |sentence| {
                bench.is_at_work(mark, line, sentence)
            }),
        )
    });
    builds.sort_by_key(|build| (build.0, build.1.0));
    builds.dedup();
    builds
}

/// The quickest builds of all, the quickest that use the edge and the quickest that guard, each
/// bettered by a climb through real fights.
fn leaders(builds: &[Build], bench: &Bench, rooms: &[Room]) -> Vec<Score> {
    let mut scores = map_parallel(builds, |&build| score(build, bench, rooms));
    scores.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    let kinds: [(Filter, usize); 3] = [
        (|_| true, 14),
        (Score::uses_the_edge, 5),
        (Score::guards, 8),
    ];
    let of_kind = |(is_fit, count): (Filter, _)| {
        scores
            .iter()
            .filter(move |it| is_fit(it))
            .take(count)
            .map(move |&it| (it, is_fit))
    };
    map_parallel(
        &kinds.into_iter().flat_map(of_kind).collect::<Vec<_>>(),
        |&(leader, is_fit)| {
            let mut rng = Rng::new(&leader.build.1.to_string(), "rooms");
            let mut best = leader;
            for _ in 0..12 {
                let (line, sentence) = best.build;
                let changed = change(sentence, Mark::ALL, &mut rng);
                let tried = score((line, changed), bench, rooms);
                if tried.seconds < best.seconds && is_fit(&tried) {
                    best = tried;
                }
            }
            best
        },
    )
}

impl Score {
    fn uses_the_edge(&self) -> bool {
        self.falls >= 0.2
    }

    fn guards(&self) -> bool {
        GUARDS.into_iter().any(|mark| self.build.1.has(mark))
    }
}

/// How many marks two sentences have in common. A mark that both have twice counts twice.
fn shared_marks(one: Sentence, other: Sentence) -> usize {
    let count = |sentence: Sentence, mark| sentence.marks().filter(|&it| it == mark).count();
    Mark::ALL
        .iter()
        .map(|&mark| count(one, mark).min(count(other, mark)))
        .sum()
}

impl Case {
    fn best(&self) -> Score {
        self.scores[0]
    }

    fn is_quick(&self, score: &Score) -> bool {
        score.seconds <= NEAR_THE_BEST * self.best().seconds
    }

    fn is_safest(&self, score: &Score) -> bool {
        self.scores
            .iter()
            .filter(|other| other.lost < score.lost)
            .count()
            < self.scores.len() / 20
    }

    /// Whether a build has a mark that guards, and loses at most half of the health that the quick
    /// builds lose.
    fn is_defensive(&self, score: &Score) -> bool {
        let usual = crate::spread(
            self.scores
                .iter()
                .filter(|it| self.is_quick(it))
                .map(|it| it.lost),
        )[1];
        score.guards() && score.lost <= usual / 2.0
    }

    /// Builds within a quarter of the best time, no two of which share more than two marks.
    fn families(&self) -> Vec<(Score, &'static str)> {
        let kinds = [
            (
                "uses the edge",
                &Score::uses_the_edge as &dyn Fn(&Score) -> bool,
            ),
            ("defensive", &|it| self.is_defensive(it)),
            ("", &|_| true),
        ];
        let mut quick: Vec<_> = self.scores.iter().filter(|it| self.is_quick(it)).collect();
        let mut rng = Rng::new("families", 0);
        // The quickest are not always the ones that leave room for the most others.
        let attempts = (0..2000).map(|_| {
            let mut families: Vec<(Score, &str)> = Vec::new();
            rng.shuffle(&mut quick);
            for (name, is_fit) in kinds {
                for &score in quick.iter().filter(|it| is_fit(it)) {
                    let is_wanted =
                        name.is_empty() || families.iter().all(|family| family.1 != name);
                    if is_wanted
                        && families
                            .iter()
                            .all(|family| shared_marks(family.0.build.1, score.build.1) <= 2)
                    {
                        families.push((*score, name));
                    }
                }
            }
            families
        });
        attempts
            .max_by_key(|families| {
                (
                    families.iter().filter(|it| !it.1.is_empty()).count(),
                    families.len(),
                )
            })
            .unwrap_or_default()
    }

    fn print(&self) {
        let families = self.families();
        let best = self.best();
        println!(
            "\n{}: {} families. The best is {} {}, in {:.1} s.\n",
            self.name,
            families.len(),
            best.build.0.name(),
            code(best.build.1),
            best.seconds
        );
        println!("| build | seconds | health lost | |\n|---|---|---|---|");
        for (score, kind) in families.into_iter().take(6) {
            let (line, sentence) = score.build;
            let Score { seconds, lost, .. } = score;
            let falls = if kind.contains("edge") {
                format!(" ({:.0}% of kills fall)", 100.0 * score.falls)
            } else {
                String::new()
            };
            println!(
                "| {} {} | {seconds:.1} | {lost:.1} | {kind}{falls} |",
                line.name(),
                code(sentence)
            );
        }
    }
}

pub fn families(content: &Arc<Content>, seeds: usize) {
    let mut cases = Vec::new();
    for ((length, others), boons) in LENGTHS.into_iter().zip(OTHERS).zip(BOONS) {
        let rooms = |kind, seeds| {
            let mut rooms = rooms(content, length.1, kind, seeds);
            for (_, hero) in rooms
                .iter_mut()
                .flat_map(|room| room.0.bodies.heroes.iter_mut())
            {
                for id in boons.split(' ') {
                    hero.take_boon(content.find(id).expect("a boon"), content);
                }
            }
            rooms
        };
        let found = candidates(&Bench::new(content, length, others), content);
        for (kind, name) in [(Kind::Open, "open"), (Kind::Narrow, "narrow")] {
            let bench = Bench::new(content, length, others);
            let searched = rooms(kind, SEARCH_SEEDS..SEARCH_SEEDS + 5);
            let mut leaders = leaders(&found, &bench, &searched);
            leaders.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
            let first = [Score::uses_the_edge, Score::guards]
                .map(|is_fit| leaders.iter().find(|it| is_fit(it)));
            let mut builds = unlike_ones(
                first.into_iter().flatten().map(|it| it.build).collect(),
                &bench,
                &searched,
            );
            builds.extend(
                leaders
                    .iter()
                    .map(|it| it.build)
                    .chain(found.iter().copied()),
            );
            builds.sort_by_key(|build| (build.0, build.1.0));
            builds.dedup();
            let rooms = rooms(kind, first_seed()..first_seed() + seeds.div_ceil(5));
            let mut scores = map_parallel(&builds, |&build| score(build, &bench, &rooms));
            scores.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
            let case = Case {
                name: format!("{} slots, {name} rooms", length.0),
                bench,
                rooms,
                scores,
            };
            case.print();
            cases.push(case);
        }
    }
    println!(
        "\n| mark | its best build | where | against the best time | health lost | with the mark taken out |\n|---|---|---|---|---|---|"
    );
    for row in map_parallel(Mark::ALL, |&mark| row_of(mark, &cases)) {
        println!("{row}");
    }
}

/// A mark's row of the table: its build that comes nearest to the best time, and whether that
/// counts as one of the best.
fn row_of(mark: Mark, cases: &[Case]) -> String {
    let at_work = cases.iter().flat_map(|case| {
        let scores = case
            .scores
            .iter()
            .filter(move |it| case.bench.is_at_work(mark, it.build.0, it.build.1));
        scores.map(move |score| (case, score, score.seconds / case.best().seconds))
    });
    let guards = GUARDS.contains(&mark);
    let rank = |&(case, score, time): &(&Case, &Score, f32)| {
        (guards && !case.is_safest(score), (1000.0 * time) as i32)
    };
    let (case, with, time) = at_work.min_by_key(rank).expect("every mark has its climbs");
    let (line, sentence) = with.build;
    let without = score(
        (line, sentence.marks().filter(|&it| it != mark).collect()),
        &case.bench,
        &case.rooms,
    );
    format!(
        "| {} | {} {} | {} | {:+.0}% | {:.1}{} | {:+.0}% time, {:+.1} lost |",
        code(Sentence::from_iter([mark])),
        line.name(),
        code(sentence),
        case.name,
        100.0 * (time - 1.0),
        with.lost,
        if case.is_safest(with) {
            ", among the least"
        } else {
            ""
        },
        100.0 * (without.seconds / with.seconds - 1.0),
        without.lost - with.lost,
    )
}

//! What marks are worth: one line is used alone for a while, against a boss, a pack and a swarm.

use std::sync::Arc;

use glyphfall::bench::*;

use crate::{map_parallel, spread};

const TICKS: u32 = 720;
const SIDE: usize = 19;
/// How many builds count as the best, for each line against each foe.
const BEST: usize = 20;

#[derive(Clone, Copy)]
enum Foe {
    Boss,
    Pack,
    Swarm,
}

const FOES: [Foe; 3] = [Foe::Boss, Foe::Pack, Foe::Swarm];

fn arena(foe: Foe) -> Start {
    let row = |y| {
        if y == SIDE / 2 {
            format!("#{0}@{0}#\n", ".".repeat(SIDE / 2))
        } else {
            format!("#{}#\n", ".".repeat(SIDE))
        }
    };
    let map = format!("{0}\n{1}{0}", "#".repeat(SIDE + 2), (0..SIDE).map(row).collect::<String>());
    let monster = |kind: &str, x: usize, y: usize, hp: u32| {
        format!("[[monsters]]\nkind = '{kind}'\nat = [{x}, {y}]\nhp = {hp}\n")
    };
    let monsters: String = match foe {
        Foe::Boss => monster("illuminator", 14, 10, 1_000_000),
        Foe::Pack => (0..6)
            .map(|index| {
                monster(["blot", "blot", "quill"][index % 3], 13 + index % 3, 9 + 2 * (index / 3), 2000)
            })
            .collect(),
        Foe::Swarm => (0..240).map(|index| monster("jot", 12 + index % 8, 3 + index / 16, 30)).collect(),
    };
    Start::stage(&format!("map = '''\n{map}\n'''\n[hero]\nhp = 100000\n{monsters}")).expect("a valid stage")
}

/// The damage dealt, and the health lost. The hero goes for the nearest monster, and never dodges.
fn trial(content: &Arc<Content>, start: Start, line: Line, sentence: Sentence) -> [f32; 2] {
    let (mut world, mut input) = (World::new(content.clone(), start), Input::default());
    world.objects.heroes.iter_mut().for_each(|(_, hero)| hero.loadout.write(line, sentence));
    for _ in 0..TICKS {
        let here = world.hero().tile();
        let Some(nearest) =
            world.objects.monsters.values().map(Monster::tile).min_by_key(|tile| tile.distance_squared(here))
        else {
            break;
        };
        let way = nearest.centre() - here.centre();
        let is_closing = here.steps_to(nearest) > if line == Line::Bolt { 5 } else { 1 };
        steer(
            &mut input,
            Direction::nearest(way).filter(|_| is_closing || line == Line::Dash),
            (line == Line::Bolt).then_some(way),
        );
        input.press([Action::Blade, Action::Bolt, Action::Dash][line as usize]);
        tick(&mut world, &mut input);
    }
    [world.hero().tally.damage_dealt as f32, world.hero().health.missing() as f32]
}

struct Arenas<'a> {
    content: &'a Arc<Content>,
    starts: [Start; 3],
}

impl<'a> Arenas<'a> {
    fn new(content: &'a Arc<Content>) -> Self {
        Self { content, starts: FOES.map(arena) }
    }

    fn mean(&self, foe: Foe, line: Line, sentence: Sentence, seeds: usize) -> [f32; 2] {
        let trials = (0..seeds).map(|seed| {
            trial(
                self.content,
                self.starts[foe as usize].clone().with_seed(&seed.to_string()),
                line,
                sentence,
            )
        });
        trials.fold([0.0; 2], |sum, trial| [0, 1].map(|part| sum[part] + trial[part] / seeds as f32))
    }
}

fn cases() -> Vec<(Line, Foe)> {
    Line::ALL.iter().flat_map(|&line| FOES.map(|foe| (line, foe))).collect()
}

pub fn worth(content: &Arc<Content>, seeds: usize) {
    let (arenas, cases) = (Arenas::new(content), cases());
    let threes: Vec<_> = (0..16 * 16 * 16)
        .map(|number| {
            Sentence::from_iter([number / 256, number / 16 % 16, number % 16].map(|index| Mark::ALL[index]))
        })
        .collect();
    let mut best = Vec::new();
    for &(line, foe) in &cases {
        let mut scored =
            map_parallel(&threes, |&sentence| (arenas.mean(foe, line, sentence, 1)[0], sentence));
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        // One trial favours luck, so the front-runners are tried again.
        let mut again = map_parallel(&scored[..5 * BEST], |&(_, sentence)| {
            (arenas.mean(foe, line, sentence, 8)[0], sentence)
        });
        again.sort_by(|one, other| other.0.total_cmp(&one.0));
        best.extend(again[..BEST].iter().map(|scored| scored.1));
    }

    println!("\n| mark | Blade | Bolt | Dash | in the best builds |\n|---|---|---|---|---|");
    let plain = map_parallel(&cases, |&(line, foe)| arenas.mean(foe, line, Sentence::default(), seeds));
    for &mark in Mark::ALL {
        let marked =
            map_parallel(&cases, |&(line, foe)| arenas.mean(foe, line, Sentence::from_iter([mark]), seeds));
        let largest_change = |line: Line| {
            let changes =
                FOES.into_iter().flat_map(|foe| [0, 1].map(|part| (foe, part))).map(|(foe, part)| {
                    let case = 3 * line as usize + foe as usize;
                    (100.0 * (marked[case][part] / plain[case][part].max(1.0) - 1.0), foe, part)
                });
            let helps = |&(change, _, part): &(f32, Foe, usize)| (change * [100.0, -100.0][part]) as i32;
            let (change, foe, part) = changes.max_by_key(helps).expect("there are foes");
            format!("{change:+.0}% {}, {}", ["dealt", "lost"][part], ["boss", "pack", "swarm"][foe as usize])
        };
        let share = 100 * best.iter().filter(|sentence| sentence.marks().any(|held| held == mark)).count()
            / best.len();
        println!(
            "| `{}` | {} | {share}% |",
            mark.glyph(),
            [Line::Blade, Line::Bolt, Line::Dash].map(largest_change).join(" | ")
        );
    }
}

/// A hundred lines would leave the median uncertain by several points, so it takes five for each seed.
pub fn order(content: &Arc<Content>, seeds: usize) {
    let (arenas, cases) = (Arenas::new(content), cases());
    let mut rng = Rng::new("orders", 0);
    let mixed = std::iter::repeat_with(|| [(); 4].map(|()| Mark::ALL[rng.below(16)]));
    let lines: Vec<_> = mixed
        .filter(|marks| (1..4).contains(&marks.iter().filter(|mark| mark.is_spawner()).count()))
        .take(5 * seeds)
        .enumerate()
        .collect();
    let gains = map_parallel(&lines, |&(number, marks)| {
        let (line, foe) = cases[number % cases.len()];
        let orders = (0..256)
            .map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3))
            .filter(|order| (0..4).all(|index| order.contains(&index)));
        let dealt: Vec<_> = orders
            .map(|order| arenas.mean(foe, line, order.map(|index| marks[index]).into_iter().collect(), 8)[0])
            .collect();
        100.0
            * (dealt.iter().copied().fold(0.0, f32::max) / dealt.iter().copied().fold(f32::MAX, f32::min)
                - 1.0)
    });
    let [low, median, high] = spread(gains);
    println!(
        "\nThe best order of a mixed line of four deals {median:.1}% more than the worst (median; {low:.0}% and {high:.0}% at the 10th and 90th percentiles)."
    );
}

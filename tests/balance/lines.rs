//! Lines by themselves, measured as the editor measures them.

use std::sync::Arc;

use glyphfall::bench::*;

use crate::rooms::{Kind, rooms};
use crate::{code, first_seed, map_parallel, spread};

const CASTS: usize = 6;
/// The slots of a line, and the chapter in which it has that many.
pub const LENGTHS: [(usize, usize); 2] = [(5, 2), (7, 4)];

/// A hero of some chapter, whose lines are tried one at a time.
pub struct Bench {
    world: World,
    loadout: Loadout,
}

impl Bench {
    /// A hero with this many slots, in this chapter. `others` is on both of the lines that are not
    /// being tried.
    pub fn new(content: &Arc<Content>, (slots, chapter): (usize, usize), others: &str) -> Self {
        let mut loadout = Loadout::default();
        loadout.grow_to(slots);
        for &line in Line::ALL {
            loadout.write(line, others.parse().expect("valid marks"));
        }
        Self {
            world: rooms(content, chapter, Kind::Open, 1..2).remove(0).0,
            loadout,
        }
    }

    pub fn with(&self, line: Line, sentence: Sentence) -> Loadout {
        let mut loadout = self.loadout;
        loadout.write(line, sentence);
        loadout
    }

    pub fn measure(&self, line: Line, sentence: Sentence, foes: Foes) -> TrialResult {
        self.world.try_line(
            self.world.hero(),
            self.with(line, sentence),
            line,
            foes,
            CASTS,
        )
    }

    /// Whether `mark` is in the sentence, and has something to act on.
    pub fn is_at_work(&self, mark: Mark, line: Line, sentence: Sentence) -> bool {
        let idle = self
            .world
            .hero()
            .outline(line, sentence, &self.world.content)
            .idle;
        (0..Sentence::LONGEST).any(|slot| sentence.0[slot] == Some(mark) && !idle.has(slot))
    }

    /// Climbs from a random line of these marks, and returns the best line with its worth. `worth`
    /// gives `None` for a line that is not allowed.
    pub fn climb(
        &self,
        marks: &[Mark],
        steps: usize,
        rng: &mut Rng,
        worth: impl Fn(Sentence) -> Option<f32>,
    ) -> (Sentence, f32) {
        let mut best = loop {
            let sentence: Sentence = (0..self.loadout.slots())
                .map(|_| marks[rng.below(marks.len())])
                .collect();
            if let Some(worth) = worth(sentence) {
                break (sentence, worth);
            }
        };
        for _ in 0..steps {
            let changed = change(best.0, marks, rng);
            if let Some(worth) = worth(changed)
                && worth >= best.1
            {
                best = (changed, worth);
            }
        }
        best
    }
}

/// A slightly different sentence: once or twice, a mark is taken out, and it or another is put in
/// somewhere.
pub fn change(sentence: Sentence, marks: &[Mark], rng: &mut Rng) -> Sentence {
    let mut written: Vec<_> = sentence.marks().collect();
    for _ in 0..=rng.below(2) {
        let taken = written.remove(rng.below(written.len()));
        let put = if rng.below(3) == 0 {
            taken
        } else {
            marks[rng.below(marks.len())]
        };
        written.insert(rng.below(written.len() + 1), put);
    }
    written.into_iter().collect()
}

pub fn lone_target(content: &Arc<Content>, seeds: usize) {
    println!(
        "\n| Blade, against one foe | the best line | a second | the best with no spawner | a second | share |\n|---|---|---|---|---|---|"
    );
    for length in LENGTHS {
        let bench = Bench::new(content, length, "");
        let [any, plain] = [true, false].map(|has_spawners| {
            let marks: Vec<_> = Mark::ALL
                .iter()
                .copied()
                .filter(|it| has_spawners || it.class() != Class::Spawner)
                .collect();
            let climbs = map_parallel(&Vec::from_iter(0..seeds.div_ceil(5)), |&climb| {
                let damage =
                    |sentence| Some(bench.measure(Line::Blade, sentence, Foes::One).damage as f32);
                bench.climb(&marks, 900, &mut Rng::new("lone", climb), damage)
            });
            climbs
                .into_iter()
                .max_by(|one, other| one.1.total_cmp(&other.1))
                .expect("at least one seed")
        });
        let any = if plain.1 > any.1 { plain } else { any };
        let share = 100.0 * plain.1 / any.1;
        println!(
            "| {} slots | {} | {} | {} | {} | {share:.0}% |",
            length.0,
            code(any.0),
            any.1,
            code(plain.0),
            plain.1
        );
    }
}

/// Prints how much the order of marks matters. A mixed line has a modifier, a spawner and a grammar
/// mark, and the rest at random.
pub fn order(content: &Arc<Content>, seeds: usize) {
    let bench = Bench::new(content, LENGTHS[0], "");
    println!(
        "\n| the best order against the worst | 10th percentile | median | 90th percentile |\n|---|---|---|---|"
    );
    for (name, length, has_grammar) in [
        ("four marks, mixed", 4, true),
        ("five marks, mixed", 5, true),
        ("four marks, no grammar", 4, false),
    ] {
        let mut rng = Rng::new("orders", (length, first_seed()));
        let drawn = std::iter::repeat_with(|| {
            (0..length)
                .map(|_| Mark::ALL[rng.below(Mark::ALL.len())])
                .collect::<Sentence>()
        });
        let is_fit = |line: &Sentence| {
            Class::ALL
                .iter()
                .all(|&class| (line.count(class) > 0) == (class != Class::Grammar || has_grammar))
        };
        let lines: Vec<_> = drawn.filter(is_fit).take(3 * seeds).enumerate().collect();
        let ratios = map_parallel(&lines, |&(number, sentence)| {
            let line = Line::ALL[number % 3];
            let foes = [Foes::One, Foes::Many][number / 3 % 2];
            let dealt = orders(&sentence.marks().collect::<Vec<_>>())
                .into_iter()
                .map(|order| {
                    bench
                        .measure(line, order.into_iter().collect(), foes)
                        .damage as f32
                });
            let (least, most) = dealt.fold((f32::MAX, 0.0_f32), |(least, most), dealt| {
                (least.min(dealt), most.max(dealt))
            });
            most / least.max(1.0)
        });
        println!(
            "| {name} | {} |",
            spread(ratios)
                .map(|ratio| format!("{ratio:.2}×"))
                .join(" | ")
        );
    }
}

fn orders(marks: &[Mark]) -> Vec<Vec<Mark>> {
    let Some((&first, rest)) = marks.split_first() else {
        return vec![Vec::new()];
    };
    let with_first = |order: Vec<Mark>| {
        (0..=order.len()).map(move |place| [&order[..place], &[first], &order[place..]].concat())
    };
    orders(rest).into_iter().flat_map(with_first).collect()
}

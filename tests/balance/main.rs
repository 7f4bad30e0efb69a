//! Prints the tables in `docs/balance.md`. Its arguments are a table's name, and a number of seeds.

mod boons;
mod builds;
mod lines;
mod rooms;
mod runs;
mod terrain;
mod wins;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use glyphfall::bench::{Content, Sentence};

/// A function that prints one table, from this many seeds.
type Table = fn(&Arc<Content>, usize);

fn main() {
    let arguments: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    let seeds = arguments
        .iter()
        .find_map(|argument| argument.parse().ok())
        .unwrap_or(100);
    let names: Vec<_> = arguments
        .iter()
        .filter(|argument| argument.parse::<usize>().is_err())
        .collect();
    let is_wanted = |table: &str| names.is_empty() || names.iter().any(|name| *name == table);
    let content = Arc::new(Content::base());

    let tables: [(&str, Table); 12] = [
        ("pacing", runs::pacing),
        ("wins", wins::bots),
        ("heroes", wins::heroes),
        ("editions", wins::editions),
        ("doors", wins::doors),
        ("resumed", wins::resumed),
        ("terrain", terrain::rooms),
        ("flood", runs::flood),
        ("builds", builds::families),
        ("lone", lines::lone_target),
        ("order", lines::order),
        ("boons", boons::effects),
    ];
    for (name, print) in tables {
        if is_wanted(name) {
            print(&content, seeds);
        }
    }
}

/// Does `work` to each item, on every core, and returns the results in the items' order.
fn map_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let work_through = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else {
                return done;
            };
            done.push((index, work(item)));
        }
    };

    let mut done: Vec<(usize, R)> = Vec::new();
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            workers.push(scope.spawn(work_through));
        }
        for worker in workers {
            done.extend(worker.join().expect("no run panics"));
        }
    });

    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}

/// The first of the seeds that are reported on. Tune with `BALANCE_SEED` set to another, so that
/// the report is not what was tuned for.
fn first_seed() -> usize {
    std::env::var("BALANCE_SEED")
        .ok()
        .and_then(|seed| seed.parse().ok())
        .unwrap_or(1)
}

/// A line's marks as code, for a cell of a Markdown table.
fn code(sentence: Sentence) -> String {
    format!("`{}`", sentence.to_string().replace('|', "\\|"))
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len();
    values.sum::<f32>() / count as f32
}

/// The 10th, 50th and 90th percentiles.
fn spread(values: impl IntoIterator<Item = f32>) -> [f32; 3] {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f32::total_cmp);
    [10, 50, 90].map(|percent| {
        values
            .get(values.len() * percent / 100)
            .copied()
            .unwrap_or(f32::NAN)
    })
}

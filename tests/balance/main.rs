//! Prints the tables in `docs/balance.md`. Its arguments are a table's name, and a number of seeds.

mod boons;
mod builds;
mod lines;
mod rooms;
mod runs;
mod wins;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use glyphfall::bench::{Content, Sentence};

/// Prints itself, from this many seeds.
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
    let tables: [(&str, Table); 11] = [
        ("pacing", runs::pacing),
        ("wins", wins::bots),
        ("heroes", wins::heroes),
        ("editions", wins::editions),
        ("doors", wins::doors),
        ("resumed", wins::resumed),
        ("flood", runs::flood),
        ("builds", builds::families),
        ("lone", lines::lone_target),
        ("order", lines::order),
        ("boons", boons::effects),
    ];
    tables
        .iter()
        .filter(|table| is_wanted(table.0))
        .for_each(|table| table.1(&content, seeds));
}

/// In order, on every core.
fn map_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < items.len());
    let mut done: Vec<_> = thread::scope(|scope| {
        let worker = |_| {
            scope.spawn(|| {
                std::iter::from_fn(take)
                    .map(|index| (index, work(&items[index])))
                    .collect::<Vec<_>>()
            })
        };
        let workers: Vec<_> = (0..thread::available_parallelism().map_or(1, usize::from))
            .map(worker)
            .collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().expect("no run panics"))
            .collect()
    });
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}

/// Of those that are reported on. Tune with `BALANCE_SEED` set to another, so that the report is not what was tuned for.
fn first_seed() -> usize {
    std::env::var("BALANCE_SEED")
        .ok()
        .and_then(|seed| seed.parse().ok())
        .unwrap_or(1)
}

/// As a table's cell.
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

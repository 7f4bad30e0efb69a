//! Prints the tables in `docs/balance.md`. Its arguments are a table's name, and a number of seeds.

mod marks;
mod runs;

use std::sync::Arc;
use std::thread;

use glyphfall::bench::Content;

/// Prints itself, from this many seeds.
type Table = fn(&Arc<Content>, usize);

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let seeds = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(100);
    let names: Vec<_> = arguments.iter().filter(|argument| argument.parse::<usize>().is_err()).collect();
    let is_wanted = |table: &str| names.is_empty() || names.iter().any(|name| *name == table);
    let content = Arc::new(Content::base());
    let tables: [(&str, Table); 5] = [
        ("pacing", runs::pacing),
        ("wins", runs::wins),
        ("flood", runs::flood),
        ("marks", marks::worth),
        ("order", marks::order),
    ];
    tables.iter().filter(|table| is_wanted(table.0)).for_each(|table| table.1(&content, seeds));
}

/// In order, on every core.
fn map_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let share = items.len().div_ceil(thread::available_parallelism().map_or(1, usize::from)).max(1);
    thread::scope(|scope| {
        let workers: Vec<_> = items
            .chunks(share)
            .map(|chunk| scope.spawn(|| chunk.iter().map(&work).collect::<Vec<_>>()))
            .collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no run panics")).collect()
    })
}

/// The 10th, 50th and 90th percentiles.
fn spread(values: impl IntoIterator<Item = f32>) -> [f32; 3] {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f32::total_cmp);
    [10, 50, 90].map(|percent| values.get(values.len() * percent / 100).copied().unwrap_or(f32::NAN))
}

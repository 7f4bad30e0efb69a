//! Prints the results as Markdown, on standard output.

use std::fmt::Display;

pub fn machine() {
    let processors = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = processors
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!(
        "# Benchmarks\n\n{cores} cores of {}.",
        model.map_or("an unknown processor", |model| model.1)
    );
}

pub fn note(text: impl Display) {
    println!("\n{text}");
}

pub fn table(columns: &[&str]) {
    println!(
        "\n| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}

pub fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}

pub fn verdict(is_met: bool) -> String {
    if is_met { "met" } else { "**missed**" }.to_owned()
}

/// Begins a table for [`ratio`], with the names of its two figures.
pub fn ratios(measured: &str, against: &str) {
    table(&["work", measured, against, "ratio", "target", "result"]);
}

/// Prints a row that compares two figures. `max` is the greatest ratio that meets the target, if
/// there is a target.
pub fn ratio(work: impl Display, [measured, against]: [f64; 2], unit: &str, max: Option<f64>) {
    let ratio = measured / against;
    row(&[
        work.to_string(),
        format!("{measured:.3} {unit}"),
        format!("{against:.3} {unit}"),
        format!("{ratio:.2}"),
        max.map_or_else(|| "none".to_owned(), |max| format!("≤ {max:.2}")),
        max.map_or_else(String::new, |max| verdict(ratio <= max)),
    ]);
}

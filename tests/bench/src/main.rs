//! Prints the tables in `docs/performance.md`. It is written for Linux.
//!
//! ```text
//! cargo run --release --manifest-path tests/bench/Cargo.toml [-- NAME…]
//! ```
//!
//! Timings drift, so what is compared takes turns within one run, and targets are ratios of medians.
//! A missed target is only reported. The run fails when a benchmark did not do the work that it claims.

mod child;
mod device;
mod display;
mod fire;
mod flood;
mod frame;
mod grid;
mod heap;
mod memory;
mod paused;
mod player;
mod replay;
mod report;
mod samples;
mod start;
mod tick;
mod window;

use std::process::ExitCode;

use child::Role;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Benchmark = (&'static str, fn() -> Result);

const BENCHMARKS: [Benchmark; 11] = [
    ("grid", grid::run),
    ("frame", frame::run),
    ("tick", tick::against_peer),
    ("scale", tick::against_itself),
    ("fire", fire::run),
    ("flood", flood::run),
    ("window", window::run),
    ("replay", replay::run),
    ("start", start::run),
    ("memory", memory::run),
    ("paused", paused::run),
];

fn main() -> ExitCode {
    let outcome = match Role::of_this_process() {
        Some(Role::Game) => return glyphfall::main(),
        Some(Role::FirstFrame) => start::draw_first_frame(),
        Some(Role::LongPlay) => memory::play_for_an_hour(),
        None => run(&std::env::args().skip(1).collect::<Vec<_>>()),
    };
    if let Err(error) = outcome {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Runs the benchmarks that are named, or all of them if none is. A benchmark that fails does not
/// stop the rest.
fn run(wanted: &[String]) -> Result {
    let known = BENCHMARKS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(format!(
            "there is no benchmark `{unknown}` (known: {})",
            known.join(" ")
        )
        .into());
    }
    check(
        !cfg!(debug_assertions),
        "an unoptimised build measures nothing of use; add --release",
    )?;
    report::machine();

    let mut failed = Vec::new();
    for (name, benchmark) in BENCHMARKS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}");
            if let Err(error) = benchmark() {
                report::note(format!("**Failed**: {error}"));
                failed.push(name);
            }
        }
    }
    check(
        failed.is_empty(),
        format!("these failed: {}", failed.join(" ")),
    )
}

fn check(holds: bool, complaint: impl Into<String>) -> Result {
    let complaint: String = complaint.into();
    if holds { Ok(()) } else { Err(complaint.into()) }
}

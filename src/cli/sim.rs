//! `glyphfall sim`.

use std::io;
use std::sync::mpsc;
use std::thread;

use indicatif::{ProgressBar, ProgressFinish};

use super::arguments::{Common, Sim};
use super::failure::Failure;
use super::interrupt::Interrupt;
use super::launch::Launch;
use super::report::{Reached, ending_line, write_trace};
use super::terminal::Output;
use crate::game::{RenderState, Start, TICKS_PER_SECOND, quote};
use crate::scene::{Outcome, Runner};
use crate::store::Store;

const AN_HOUR: u32 = 3600 * TICKS_PER_SECOND;

pub fn run(arguments: &Sim, common: &Common) -> Result<(), Failure> {
    if arguments.trace && arguments.driver.replay.is_some() {
        let reason = "--trace needs the rules, and a replay holds only what was seen; trace a recording, with --script";
        return Err(Failure::Usage(reason.into()));
    }
    let launch = Launch::read_headless(&arguments.start, &arguments.driver, common)?;
    let first = launch.start.clone().unwrap_or_else(Start::story);
    // With nothing to save, a signal may as well end it at once.
    let interrupt = common.data_dir.as_ref().map(|_| Interrupt::for_batch());
    let batch = &Batch {
        launch,
        arguments,
        common,
        interrupt,
    };
    let out = &mut Output::new();
    if arguments.runs == 1 {
        let line = batch.simulate(first, &mut None, arguments.trace.then_some(out))?;
        return print_result(line, out);
    }
    let not_a_number = |_| {
        Failure::Usage(format!(
            "--runs counts the seed upward, so it has to be a whole number, not {:?}",
            quote(&first.seed)
        ))
    };
    let seed = u128::from(first.seed.parse::<u64>().map_err(not_a_number)?);
    let starts = (0..arguments.runs).map(|run| {
        first
            .clone()
            .with_seed(&(seed + u128::from(run)).to_string())
    });
    let progress = ProgressBar::new(arguments.runs.into()).with_finish(ProgressFinish::AndClear);
    // A trace is too long to hold back, and runs that share a data folder have to take turns.
    if arguments.trace || common.data_dir.is_some() {
        let store = &mut None;
        return starts.into_iter().try_for_each(|start| {
            progress.suspend(|| {
                let line = batch.simulate(start, store, arguments.trace.then_some(out))?;
                print_result(line, out)
            })?;
            progress.inc(1);
            Ok(())
        });
    }
    let workers = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let spawn = |worker| {
            let (sender, lines) = mpsc::sync_channel(16);
            let share = starts.clone().skip(worker).step_by(workers);
            let line_of = move |start| batch.simulate(start, &mut None, None);
            let work = move || {
                share
                    .map(line_of)
                    .try_for_each(|line| sender.send(line))
                    .ok()
            };
            thread::Builder::new()
                .name("sim".into())
                .spawn_scoped(scope, work)
                .map(|_| lines)
        };
        let shares: Vec<_> = (0..workers)
            .map(spawn)
            .collect::<io::Result<_>>()
            .map_err(Failure::of)?;
        for lines in shares.iter().cycle().take(arguments.runs as usize) {
            let line = lines.recv().map_err(Failure::of)??;
            progress.suspend(|| print_result(line, out))?;
            progress.inc(1);
        }
        Ok(())
    })
}

/// There is none for a run that was left before its first tick.
fn print_result(line: Option<String>, out: &mut Output) -> Result<(), Failure> {
    line.iter().try_for_each(|line| out.line(line))?;
    Ok(out.flush()?)
}

/// What the runs of one command share.
struct Batch<'a> {
    launch: Launch,
    arguments: &'a Sim,
    common: &'a Common,
    interrupt: Option<Interrupt>,
}

impl Batch<'_> {
    /// Returns the run's line. A data folder is passed from run to run in `store`, as opening it reads every run that
    /// is saved there.
    fn simulate(
        &self,
        start: Start,
        store: &mut Option<Store>,
        mut trace: Option<&mut Output>,
    ) -> Result<Option<String>, Failure> {
        let Self {
            launch,
            arguments,
            common,
            interrupt,
        } = self;
        let game = launch.headless_game(
            store
                .take()
                .unwrap_or_else(|| launch.headless_store(common)),
            common,
        );
        if let Some(cursor) = launch.open_replay(&game, arguments.ticks.unwrap_or(u32::MAX))? {
            return Ok(Some(ending_line(&Reached::in_replay(&cursor))));
        }
        let mut runner = launch.runner(game, Some(start))?;
        runner.game.context.is_watched = false;
        // A recording may die and start again, so it is played to its end.
        let recorded = launch.recorded_ticks();
        let last = arguments.ticks.or(recorded).unwrap_or(AN_HOUR);
        if let (Some(out), Some(world)) = (&mut trace, runner.game.world()) {
            write_trace(out, 0, world)?;
        }
        let mut parting = None;
        while runner.ticks < last
            && !interrupt.as_ref().is_some_and(Interrupt::has_come)
            && (runner.game.outcome() == Outcome::Playing || runner.ticks < recorded.unwrap_or(0))
        {
            // Only a menu leads to the title, where there is no run left to report.
            if runner.game.is_in_menu() && launch.script.is_some() {
                parting = ending(&runner);
            }
            runner.tick();
            if let (Some(out), Some(world)) = (&mut trace, runner.game.ticked_world()) {
                // The run is saved even if nobody reads on.
                write_trace(out, runner.ticks - 1, world).inspect_err(|_| _ = runner.finish())?;
            }
            if runner.game.world().is_none() {
                runner.has_diverged |= recorded.is_some();
                break;
            }
        }
        runner.finish()?;
        interrupt.iter().for_each(Interrupt::obey);
        launch.print_notes(&runner);
        let line = ending(&runner).or(parting);
        *store = Some(runner.game.context.store).filter(|store| store.folder().is_some());
        Ok(line)
    }
}

fn ending(runner: &Runner) -> Option<String> {
    let world = runner.game.world()?;
    Some(ending_line(&Reached {
        state: &RenderState::of(world),
        legend: runner.game.legend(),
        seed: &world.start.seed,
        hash: world.state_hash(),
        ticks: runner.ticks,
    }))
}

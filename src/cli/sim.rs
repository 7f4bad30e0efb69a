//! `glyphfall sim`, which runs the rules with no window and prints each run's result.

use std::sync::mpsc::{self, SyncSender};
use std::thread;

use indicatif::{ProgressBar, ProgressFinish};

use super::arguments::{Common, SimFlags};
use super::failure::Failure;
use super::interrupt::Interrupt;
use super::launch::Launch;
use super::report::{Reached, ending_line, write_trace};
use super::terminal::Output;
use crate::game::{RenderState, Start, TICKS_PER_SECOND, quote};
use crate::scene::{Outcome, Runner};
use crate::store::Store;

const AN_HOUR: u32 = 3600 * TICKS_PER_SECOND;
/// How many runs a worker may finish before the first of them has been printed.
const RESULTS_AHEAD: usize = 16;

/// The line of JSON that a run ends with. There is none for a run that was left before its first
/// tick.
type ResultLine = Option<String>;

pub fn run(flags: &SimFlags, common: &Common) -> Result<(), Failure> {
    if flags.trace && flags.driver.replay.is_some() {
        let reason = "--trace needs the rules, and a replay holds only what was seen; trace a recording, with --script";
        return Err(Failure::Usage(reason.into()));
    }
    let launch = Launch::read_headless(&flags.start, &flags.driver, common)?;
    let first = launch.start.clone().unwrap_or_else(Start::story);

    // With nothing to save, a signal may as well end the program at once.
    let interrupt = if common.data_dir.is_some() {
        Some(Interrupt::for_headless())
    } else {
        None
    };
    let simulator = Simulator {
        launch,
        flags,
        common,
        interrupt,
    };

    let mut out = Output::new();
    if flags.runs == 1 {
        let trace = flags.trace.then_some(&mut out);
        let line = simulator.simulate(first, &mut None, trace)?;
        return print_result(line, &mut out);
    }

    let starts = count_seeds_upward(&first, flags.runs)?;
    let progress = ProgressBar::new(flags.runs.into()).with_finish(ProgressFinish::AndClear);
    // A trace is too long to hold back, and runs that share a data folder have to take turns.
    if flags.trace || common.data_dir.is_some() {
        simulator.run_in_turn(starts, &progress, &mut out)
    } else {
        simulator.run_in_parallel(starts, &progress, &mut out)
    }
}

/// `first`, and then the same start with each next seed.
fn count_seeds_upward(
    first: &Start,
    runs: u32,
) -> Result<impl Iterator<Item = Start> + Clone + Send, Failure> {
    let Ok(first_seed) = first.seed.parse::<u64>() else {
        return Err(Failure::Usage(format!(
            "--runs counts the seed upward, so it has to be a whole number, not {:?}",
            quote(&first.seed)
        )));
    };
    Ok((0..runs).map(move |run| {
        let seed = u128::from(first_seed) + u128::from(run);
        first.clone().with_seed(&seed.to_string())
    }))
}

fn print_result(line: ResultLine, out: &mut Output) -> Result<(), Failure> {
    if let Some(line) = line {
        out.line(&line)?;
    }
    out.flush()?;
    Ok(())
}

/// Makes the runs of one command, and holds what they share.
struct Simulator<'a> {
    launch: Launch,
    flags: &'a SimFlags,
    common: &'a Common,
    interrupt: Option<Interrupt>,
}

impl Simulator<'_> {
    fn run_in_turn(
        &self,
        starts: impl Iterator<Item = Start>,
        progress: &ProgressBar,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let mut store = None;
        for start in starts {
            progress.suspend(|| {
                let trace = self.flags.trace.then_some(&mut *out);
                let line = self.simulate(start, &mut store, trace)?;
                print_result(line, out)
            })?;
            progress.inc(1);
        }
        Ok(())
    }

    /// Deals the runs out to a thread for each core, and prints their results in the order of the
    /// seeds.
    fn run_in_parallel(
        &self,
        starts: impl Iterator<Item = Start> + Clone + Send,
        progress: &ProgressBar,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let workers = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let mut receivers = Vec::new();
            for worker in 0..workers {
                let share = starts.clone().skip(worker).step_by(workers);
                let (sender, receiver) = mpsc::sync_channel(RESULTS_AHEAD);
                thread::Builder::new()
                    .name("sim".into())
                    .spawn_scoped(scope, move || self.work(share, &sender))
                    .map_err(Failure::of)?;
                receivers.push(receiver);
            }

            for run in 0..self.flags.runs as usize {
                let result = receivers[run % workers].recv().map_err(Failure::of)?;
                let line = result?;
                progress.suspend(|| print_result(line, out))?;
                progress.inc(1);
            }
            Ok(())
        })
    }

    /// Makes one thread's share of the runs, and stops early if nobody takes the results any more.
    fn work(
        &self,
        share: impl Iterator<Item = Start>,
        results: &SyncSender<Result<ResultLine, Failure>>,
    ) {
        for start in share {
            let result = self.simulate(start, &mut None, None);
            if results.send(result).is_err() {
                return;
            }
        }
    }

    /// Makes one run, and writes what happens in it to `trace`.
    ///
    /// An open data folder is passed from run to run in `kept_store`, as opening it reads every run
    /// that is saved there.
    fn simulate(
        &self,
        start: Start,
        kept_store: &mut Option<Store>,
        trace: Option<&mut Output>,
    ) -> Result<ResultLine, Failure> {
        let launch = &self.launch;
        let store = match kept_store.take() {
            Some(store) => store,
            None => launch.headless_store(self.common),
        };
        let game = launch.headless_game(store, self.common);

        let replay_ticks = self.flags.ticks.unwrap_or(u32::MAX);
        if let Some(cursor) = launch.open_replay(&game, replay_ticks)? {
            return Ok(Some(ending_line(&Reached::in_replay(&cursor))));
        }

        let mut runner = launch.runner(game, Some(start))?;
        runner.game.set_watched(false);
        let line_before_leaving = self.tick_to_the_end(&mut runner, trace)?;

        runner.finish()?;
        if let Some(interrupt) = &self.interrupt {
            interrupt.obey();
        }
        launch.print_notes(&runner);

        let line = if self.has_left(&runner) {
            line_before_leaving
        } else {
            result_line(&runner)
        };
        if runner.game.data_folder().is_some() {
            *kept_store = Some(runner.game.into_store());
        }
        Ok(line)
    }

    /// Ticks until the run is over or is left. A script may leave for the title, where there is no
    /// run to report, so this returns the run's line as it stood at the script's last tick in a
    /// menu.
    fn tick_to_the_end(
        &self,
        runner: &mut Runner,
        mut trace: Option<&mut Output>,
    ) -> Result<ResultLine, Failure> {
        if let Some(out) = &mut trace
            && let Some(world) = runner.game.world()
        {
            write_trace(out, 0, world)?;
        }

        let mut line_before_leaving = None;
        while self.goes_on(runner) {
            // Only a menu leads to the title.
            if runner.game.is_in_menu() && self.launch.script.is_some() {
                line_before_leaving = result_line(runner);
            }

            // A script may have begun another run in the last tick.
            if trace.is_some() {
                runner.game.trace_run();
            }
            runner.tick();
            if let Some(out) = &mut trace {
                trace_last_tick(runner, out)?;
            }

            if self.has_left(runner) {
                // A recording ends before the title, so one that gets there has gone another way.
                if self.launch.recorded_ticks().is_some() {
                    runner.has_diverged = true;
                }
                break;
            }
        }
        Ok(line_before_leaving)
    }

    /// Whether a script has left its run, for the title or for the Bindery.
    fn has_left(&self, runner: &Runner) -> bool {
        runner.game.world().is_none() || (runner.game.is_at_home() && !self.launch.begins_at_home())
    }

    fn goes_on(&self, runner: &Runner) -> bool {
        let recorded = self.launch.recorded_ticks();
        let last_tick = self.flags.ticks.or(recorded).unwrap_or(AN_HOUR);
        let is_interrupted = self.interrupt.as_ref().is_some_and(Interrupt::has_come);
        if runner.ticks >= last_tick || is_interrupted {
            return false;
        }

        // A recording may die and start again, so it is played to its end.
        let has_more_recorded = recorded.is_some_and(|ticks| runner.ticks < ticks);
        runner.game.outcome() == Outcome::Playing || has_more_recorded
    }
}

fn trace_last_tick(runner: &mut Runner, out: &mut Output) -> Result<(), Failure> {
    let Some(world) = runner.game.ticked_world() else {
        return Ok(());
    };
    if let Err(error) = write_trace(out, runner.ticks - 1, world) {
        // The run is saved even if nobody reads on.
        _ = runner.finish();
        return Err(error.into());
    }
    Ok(())
}

fn result_line(runner: &Runner) -> ResultLine {
    let world = runner.game.world()?;
    Some(ending_line(&Reached {
        state: &RenderState::of(world),
        legend: runner.game.legend(),
        seed: &world.start.seed,
        hash: world.state_hash(),
        ticks: runner.ticks,
    }))
}

//! The command line. `docs/commands.md` describes it.

mod arguments;
mod diagnostics;
mod failure;
mod history;
mod host;
mod info;
mod interrupt;
mod launch;
mod library;
mod list;
mod pack;
mod play;
mod report;
mod shot;
mod sim;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use arguments::{Arguments, Command};

/// Runs the `glyphfall` program with this process's arguments.
pub fn main() -> ExitCode {
    let Arguments { command, common } = Arguments::parse_from(with_replay_spelt_out());
    diagnostics::install(common.folder());
    let result = match command {
        None => play::run(&Default::default(), &common),
        Some(Command::Play(arguments)) => play::run(&arguments, &common),
        Some(Command::Shot(arguments)) => shot::run(&arguments, &common),
        Some(Command::Sim(arguments)) => sim::run(&arguments, &common),
        Some(Command::List(arguments)) => list::run(&arguments, &common),
        Some(Command::Pack(command)) => pack::run(&command),
        Some(Command::Info) => info::run(&common),
        Some(Command::Licences) => info::print_licences(),
    };
    result.map_or_else(|failure| failure.report(common.folder()), |()| ExitCode::SUCCESS)
}

/// A desktop opens a file by giving its name alone.
fn with_replay_spelt_out() -> Vec<OsString> {
    let mut words: Vec<_> = std::env::args_os().collect();
    let extension = words.get(1).and_then(|first| Path::new(first).extension());
    if extension.is_some_and(|extension| extension.eq_ignore_ascii_case(crate::replay::EXTENSION)) {
        words.splice(1..1, ["play".into(), "--replay".into()]);
    }
    words
}

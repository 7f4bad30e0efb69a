//! The command line. `docs/commands.md` describes it.

#![warn(clippy::print_stdout, clippy::print_stderr)]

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
mod terminal;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use arguments::{Arguments, Command};

/// Runs the `glyphfall` program with this process's arguments.
pub fn main() -> ExitCode {
    let Arguments { command, common } = match parse(std::env::args_os().collect()) {
        Ok(arguments) => arguments,
        // It quotes the word at fault, which may be the name of someone else's file.
        Err(error) if error.use_stderr() => {
            terminal::tell(error.render().to_string().trim_end());
            return ExitCode::from(error.exit_code() as u8);
        }
        Err(help) => help.exit(),
    };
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
    result.map_or_else(
        |failure| failure.report(common.folder()),
        |()| ExitCode::SUCCESS,
    )
}

/// A desktop opens a replay by giving its name alone, and people put that name wherever a file would go.
fn parse(words: Vec<OsString>) -> Result<Arguments, clap::Error> {
    let is_a_replay = |word: &OsString| {
        Path::new(word)
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case(crate::replay::EXTENSION))
    };
    let error = match Arguments::try_parse_from(&words) {
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::InvalidSubcommand | ErrorKind::UnknownArgument
            ) =>
        {
            error
        }
        parsed => return parsed,
    };
    let Some(place) = words
        .iter()
        .rposition(is_a_replay)
        .filter(|&place| place > 0)
    else {
        return Err(error);
    };
    let mut spelt_out = words;
    spelt_out.insert(place, "--replay".into());
    Arguments::try_parse_from(&spelt_out).or_else(|_| {
        spelt_out.insert(1, "play".into());
        Arguments::try_parse_from(spelt_out).map_err(|_| error)
    })
}

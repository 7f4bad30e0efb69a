//! The command line. `docs/commands.md` describes it.

#![warn(clippy::print_stdout, clippy::print_stderr)]

mod arguments;
mod crash_log;
mod failure;
mod history;
mod host;
mod info;
mod interrupt;
mod launch;
mod library;
mod list;
mod logging;
mod pack;
mod parse;
mod play;
mod report;
mod shot;
mod sim;
mod start;
mod terminal;

use std::process::ExitCode;

use arguments::{Arguments, Command, Common, PlayFlags};
use failure::Failure;

/// Runs the `glyphfall` program with this process's arguments.
pub fn main() -> ExitCode {
    let Arguments { command, common } = match parse::parse(std::env::args_os().collect()) {
        Ok(arguments) => arguments,
        // The error goes through `terminal`, as it quotes the word at fault, which may be the name
        // of someone else's file.
        Err(error) if error.use_stderr() => {
            terminal::tell(error.render().to_string().trim_end());
            return ExitCode::from(error.exit_code() as u8);
        }
        Err(help) => help.exit(),
    };
    logging::install();
    crash_log::install_panic_hook(common.folder());

    match run(command, &common) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(common.folder().as_deref()),
    }
}

fn run(command: Option<Command>, common: &Common) -> Result<(), Failure> {
    match command {
        None => play::run(&PlayFlags::default(), common),
        Some(Command::Play(flags)) => play::run(&flags, common),
        Some(Command::Shot(flags)) => shot::run(&flags, common),
        Some(Command::Sim(flags)) => sim::run(&flags, common),
        Some(Command::List(flags)) => list::run(&flags, common),
        Some(Command::Pack(command)) => pack::run(&command),
        Some(Command::Info) => info::run(common),
        Some(Command::Licences) => info::print_licences(),
    }
}

//! Why a command did not succeed, and the exit status that says so.

use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::{crash_log, terminal};
use crate::game::ContentError;

const FAULT_STATUS: u8 = 1;
const USAGE_STATUS: u8 = 2;

pub enum Failure {
    /// The flags make no sense, alone or together.
    Usage(String),
    /// The command was understood, and could not be carried out.
    Fault(String),
    /// Whatever was reading the output has had enough, as `head` does.
    Hangup,
}

impl Failure {
    pub fn of(cause: impl Display) -> Self {
        Self::Fault(cause.to_string())
    }

    /// A failure to write the file at `path`.
    pub fn writing(path: &Path, cause: impl Display) -> Self {
        Self::Fault(cannot_write(path, cause))
    }

    /// A failure that lists errors in packs, each on an `error:` line of its own.
    pub fn in_packs(errors: &[ContentError]) -> Self {
        let lines: Vec<_> = errors.iter().map(ContentError::to_string).collect();
        Self::Fault(lines.join("\nerror: "))
    }

    /// Tells the person what went wrong, and returns the status to exit with.
    pub fn report(self, data_folder: Option<&Path>) -> ExitCode {
        let (message, status) = match self {
            Self::Hangup => return ExitCode::SUCCESS,
            Self::Usage(message) => (message, USAGE_STATUS),
            Self::Fault(message) => (message, FAULT_STATUS),
        };
        terminal::tell(format_args!("error: {message}"));
        crash_log::show_if_no_terminal(data_folder, &message);
        ExitCode::from(status)
    }
}

/// An I/O error that is passed on with `?` is taken for a failed write to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::Hangup
        } else {
            Self::Fault(format!("the output cannot be written: {error}"))
        }
    }
}

pub fn cannot_write(path: &Path, cause: impl Display) -> String {
    format!(
        "{} cannot be written: {cause}; check that its folder exists and has room",
        path.display()
    )
}

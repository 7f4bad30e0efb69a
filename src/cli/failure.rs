//! Why a command did not succeed, and the exit status that says so.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::diagnostics::{log_viewer, show_log, write_log};
use super::terminal;

pub enum Failure {
    /// Flags that make no sense together.
    Usage(String),
    Fault(String),
    /// Whatever was reading the output has had enough, as `head` does.
    Hangup,
}

impl Failure {
    pub fn of(cause: impl Display) -> Self {
        Self::Fault(cause.to_string())
    }

    pub fn writing(path: &Path, cause: impl Display) -> Self {
        Self::Fault(cannot_write(path, cause))
    }

    pub fn report(self, folder: Option<PathBuf>) -> ExitCode {
        let (message, status) = match self {
            Self::Hangup => return ExitCode::SUCCESS,
            Self::Usage(message) => (message, 2),
            Self::Fault(message) => (message, 1),
        };
        terminal::tell(format_args!("error: {message}"));
        if let Some(viewer) = log_viewer() {
            show_log(viewer, write_log(folder.as_deref(), &message));
        }
        ExitCode::from(status)
    }
}

/// For writes to standard output.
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

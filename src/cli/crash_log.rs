//! The report that a panic leaves, and how it is shown to someone who has no terminal.

use std::backtrace::Backtrace;
use std::panic::PanicHookInfo;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use super::terminal;

pub fn install_panic_hook(data_folder: Option<PathBuf>) {
    std::panic::set_hook(Box::new(move |panic| {
        report_panic(panic, data_folder.as_deref())
    }));
}

fn report_panic(panic: &PanicHookInfo<'_>, data_folder: Option<&Path>) {
    // The game names its own threads. A library's thread may give way with no harm done, as when a
    // sound device fails to switch.
    let thread = thread::current();
    if thread.name().is_none() {
        log::warn!("a library's thread has stopped: {panic}");
        return;
    }

    terminal::tell(panic);
    let report = format!("{panic}\n{}", Backtrace::force_capture());
    let Some(path) = write_log(data_folder, &report) else {
        return;
    };
    terminal::tell(format_args!(
        "This is a bug in Glyphfall. A report is in {}",
        path.display()
    ));

    if thread.name() == Some("main")
        && let Some(viewer) = log_viewer()
    {
        show_log(viewer, &path);
    }
}

/// Writes `report` to the log and opens the log, if the person has no terminal to read it in.
pub fn show_if_no_terminal(data_folder: Option<&Path>, report: &str) {
    let Some(viewer) = log_viewer() else {
        return;
    };
    if let Some(path) = write_log(data_folder, report) {
        show_log(viewer, &path);
    }
}

/// Writes the log and returns its path. The log goes in the data folder if there is one already,
/// and otherwise among the temporary files.
fn write_log(data_folder: Option<&Path>, report: &str) -> Option<PathBuf> {
    let folder = match data_folder {
        Some(folder) if folder.is_dir() => folder.to_owned(),
        _ => env::temp_dir(),
    };
    let path = folder.join("glyphfall-crash.log");

    let version = env!("CARGO_PKG_VERSION");
    let report = terminal::printable(report);
    fs::write(&path, format!("Glyphfall {version}\n{report}\n")).ok()?;
    Some(path)
}

/// The program that shows a log to someone who began with a double click, and so has no terminal.
fn log_viewer() -> Option<&'static str> {
    if cfg!(all(windows, feature = "no-console")) {
        Some("notepad")
    } else if cfg!(target_os = "macos") && is_in_an_app_bundle() && !terminal::is_there() {
        Some("open")
    } else {
        None
    }
}

fn is_in_an_app_bundle() -> bool {
    let Ok(program) = env::current_exe() else {
        return false;
    };
    program
        .ancestors()
        .any(|folder| folder.ends_with("Contents/MacOS"))
}

fn show_log(viewer: &str, log: &Path) {
    // If even this fails, the log is still there to be found.
    _ = Command::new(viewer).arg(log).spawn();
}

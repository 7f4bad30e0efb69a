//! Logs, and what happens on a panic.

use std::path::{Path, PathBuf};

use log::{Level, LevelFilter, Log, Metadata, Record};

use super::terminal;

/// `GLYPHFALL_LOG=info` shows what the graphics and sound libraries have to say as well.
pub fn install(folder: Option<PathBuf>) {
    let asked = std::env::var("GLYPHFALL_LOG")
        .ok()
        .and_then(|level| level.parse().ok());
    log::set_max_level(asked.unwrap_or(LevelFilter::Error));
    // A program that embeds this one may have its own logger.
    _ = log::set_logger(if asked.is_some() {
        &Stderr { is_verbose: true }
    } else {
        &Stderr { is_verbose: false }
    });
    std::panic::set_hook(Box::new(move |panic| {
        // The game names its own threads. A library's may give way, as when a sound device fails to switch.
        if std::thread::current().name().is_none() {
            return log::warn!("a library's thread has stopped: {panic}");
        }
        terminal::tell(panic);
        let report = format!("{panic}\n{}", std::backtrace::Backtrace::force_capture());
        if let Some(path) = write_log(folder.as_deref(), &report) {
            terminal::tell(format_args!(
                "This is a bug in Glyphfall. A report is in {}",
                path.display()
            ));
            log_viewer()
                .filter(|_| std::thread::current().name() == Some("main"))
                .into_iter()
                .for_each(|viewer| show_log(viewer, Some(path.clone())));
        }
    }));
}

/// In the data folder if there is one already, and otherwise among the temporary files.
pub fn write_log(folder: Option<&Path>, report: &str) -> Option<PathBuf> {
    let path = folder
        .filter(|folder| folder.is_dir())
        .map_or_else(std::env::temp_dir, Path::to_owned)
        .join("glyphfall-crash.log");
    let report = terminal::printable(report);
    std::fs::write(
        &path,
        format!("Glyphfall {}\n{report}\n", env!("CARGO_PKG_VERSION")),
    )
    .ok()
    .map(|()| path)
}

/// What shows a log to someone who began with a double click, and so has no terminal to read.
pub fn log_viewer() -> Option<&'static str> {
    let is_app = || {
        std::env::current_exe().is_ok_and(|path| {
            path.ancestors()
                .any(|folder| folder.ends_with("Contents/MacOS"))
        })
    };
    if cfg!(all(windows, feature = "no-console")) {
        Some("notepad")
    } else {
        (cfg!(target_os = "macos") && is_app() && !terminal::is_there()).then_some("open")
    }
}

pub fn show_log(viewer: &str, log: Option<PathBuf>) {
    // If even this fails, the log is still there to be found.
    _ = log.map(|log| std::process::Command::new(viewer).arg(log).spawn());
}

struct Stderr {
    is_verbose: bool,
}

impl Log for Stderr {
    fn enabled(&self, metadata: &Metadata<'_>) -> bool {
        self.is_verbose
            || (metadata.level() == Level::Error && metadata.target().starts_with("glyphfall"))
    }

    fn log(&self, record: &Record<'_>) {
        if self.enabled(record.metadata()) {
            terminal::tell(format_args!("{}: {}", record.target(), record.args()));
        }
    }

    fn flush(&self) {}
}

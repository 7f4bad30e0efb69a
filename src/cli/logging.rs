//! Sends what the game and its libraries log to standard error.

use log::{Level, LevelFilter, Log, Metadata, Record};

use super::terminal;

/// By default only the game's own errors are shown. `GLYPHFALL_LOG=info` shows what the graphics
/// and sound libraries have to say as well.
pub fn install() {
    let asked: Option<LevelFilter> = std::env::var("GLYPHFALL_LOG")
        .ok()
        .and_then(|level| level.parse().ok());
    log::set_max_level(asked.unwrap_or(LevelFilter::Error));

    let logger: &'static Stderr = if asked.is_some() {
        &Stderr { is_verbose: true }
    } else {
        &Stderr { is_verbose: false }
    };
    // A program that embeds this one may have its own logger.
    _ = log::set_logger(logger);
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

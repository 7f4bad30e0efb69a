//! Ctrl-C and the system's other polite requests to stop, held back until the work is safe.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level::emulate_default_handler;

/// The signal that says that the terminal has been closed, or on Windows that Ctrl-Break was
/// pressed.
#[cfg(unix)]
const HANG_UP: i32 = signal_hook::consts::SIGHUP;
#[cfg(windows)]
const HANG_UP: i32 = signal_hook::consts::SIGBREAK;

/// A program that is stuck, as on a full pipe, still ends this long after it is asked to.
const GRACE: Duration = Duration::from_secs(5);

/// Holds the number of the signal that has come, or zero if none has.
#[derive(Clone)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn for_window() -> Self {
        Self::catch(&[SIGINT, SIGTERM, HANG_UP])
    }

    /// A hang-up is left alone, so that `nohup` works.
    pub fn for_headless() -> Self {
        Self::catch(&[SIGINT, SIGTERM])
    }

    fn catch(signals: &[i32]) -> Self {
        let interrupt = Self(Arc::default());
        for &signal in signals {
            let flag = Arc::clone(&interrupt.0);
            if let Err(error) = signal_hook::flag::register_usize(signal, flag, signal as usize) {
                log::warn!("signal {signal} cannot be caught: {error}");
            }
        }

        let watched = interrupt.clone();
        thread::spawn(move || watched.obey_after_grace());
        interrupt
    }

    /// Waits for a signal, and ends the process if it has not ended by itself soon after.
    fn obey_after_grace(&self) {
        while !self.has_come() {
            thread::sleep(GRACE / 10);
        }
        thread::sleep(GRACE);
        self.obey();
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::SeqCst) != 0
    }

    /// If a signal has come, ends the process as that signal would have, so that a shell sees why.
    pub fn obey(&self) {
        let signal = self.0.load(Ordering::SeqCst) as i32;
        if signal == 0 {
            return;
        }
        // signal-hook cannot emulate Windows' Ctrl-Break.
        if emulate_default_handler(signal).is_err() {
            std::process::exit(128 + signal);
        }
    }
}

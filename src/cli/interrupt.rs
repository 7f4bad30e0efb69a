//! Ctrl-C and the system's other polite requests to stop, held back until the work is safe.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level::emulate_default_handler;

/// The terminal has been closed, or on Windows, Ctrl-Break pressed.
#[cfg(unix)]
const HANG_UP: i32 = signal_hook::consts::SIGHUP;
#[cfg(windows)]
const HANG_UP: i32 = signal_hook::consts::SIGBREAK;

/// A program that is stuck, as on a full pipe, still ends this long after it is asked to.
const GRACE: Duration = Duration::from_secs(5);

/// The signal that has come, or zero.
#[derive(Clone)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn for_window() -> Self {
        Self::catch(&[SIGINT, SIGTERM, HANG_UP])
    }

    /// It leaves a hang-up alone, so that `nohup` works.
    pub fn for_batch() -> Self {
        Self::catch(&[SIGINT, SIGTERM])
    }

    fn catch(signals: &[i32]) -> Self {
        let interrupt = Self(Arc::default());
        for &signal in signals {
            if let Err(error) =
                signal_hook::flag::register_usize(signal, Arc::clone(&interrupt.0), signal as usize)
            {
                log::warn!("signal {signal} cannot be caught: {error}");
            }
        }
        let watched = interrupt.clone();
        thread::spawn(move || {
            while !watched.has_come() {
                thread::sleep(GRACE / 10);
            }
            thread::sleep(GRACE);
            watched.obey();
        });
        interrupt
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::SeqCst) != 0
    }

    /// If a signal has come, ends the process as that signal would have, so that a shell sees why.
    pub fn obey(&self) {
        let signal = self.0.load(Ordering::SeqCst) as i32;
        // It does not know Windows' Ctrl-Break.
        if signal != 0 && emulate_default_handler(signal).is_err() {
            std::process::exit(128 + signal);
        }
    }
}

//! Keeps the screen saver away, as no system counts a pad as activity.

use std::sync::mpsc::{self, Sender};
use std::thread;

#[derive(Default)]
pub struct Awake {
    /// The screen stays awake until this sender is dropped.
    hold: Option<Sender<()>>,
}

impl Awake {
    pub fn set(&mut self, is_wanted: bool) {
        if !is_wanted {
            self.hold = None;
        } else if self.hold.is_none() {
            self.hold = Some(begin_hold());
        }
    }
}

/// Keeps the screen awake until the sender that is returned is dropped.
///
/// The request is made on a thread, as D-Bus may take seconds to answer, and Windows ties a request
/// to the thread that made it. The thread has no name, so that `keepawake`'s panic at a screen
/// saver that has since quit is not reported as a crash.
fn begin_hold() -> Sender<()> {
    let (sender, released) = mpsc::channel();
    thread::spawn(move || {
        let mut request = keepawake::Builder::default();
        request
            .display(true)
            .reason("Playing")
            .app_name("Glyphfall")
            .app_reverse_domain("glyphfall");

        let held = request.create();
        if let Err(error) = &held {
            log::info!("the screen may blank: {error}");
        }
        _ = released.recv();
    });
    sender
}

//! Keeps the screen saver away, as no system counts a pad as activity.

use std::sync::mpsc::{self, Sender};
use std::thread;

/// The screen stays awake until the sender is dropped.
#[derive(Default)]
pub struct Awake(Option<Sender<()>>);

impl Awake {
    pub fn set(&mut self, is_wanted: bool) {
        if is_wanted != self.0.is_some() {
            self.0 = is_wanted.then(hold);
        }
    }
}

/// On a thread, as D-Bus may take seconds to answer, and Windows ties the request to the thread that made it.
/// It has no name, so that the crate's panic at a screen saver that has since quit is not reported as a crash.
fn hold() -> Sender<()> {
    let (sender, released) = mpsc::channel();
    thread::spawn(move || {
        let mut request = keepawake::Builder::default();
        request
            .display(true)
            .reason("Playing")
            .app_name("Glyphfall")
            .app_reverse_domain("glyphfall");
        let _held = request
            .create()
            .inspect_err(|error| log::info!("the screen may blank: {error}"));
        _ = released.recv();
    });
    sender
}

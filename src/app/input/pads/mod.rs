//! Gamepads, as one stream of events. Devices are found and read on other threads, since opening or
//! closing one can take longer than a frame.

mod event;
#[cfg(target_os = "linux")]
mod linux;
mod model;
#[cfg(not(target_os = "linux"))]
mod portable;
mod state;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

pub use event::PadEvent;
#[cfg(target_os = "linux")]
use linux as backend;
#[cfg(not(target_os = "linux"))]
use portable as backend;
pub use state::CENTRE;
use state::HeldButtons;

/// Every pad that is attached now or later. They all steer the one hero.
pub struct Pads {
    events: Receiver<PadEvent>,
    /// The buttons that are down on any pad. Steam mirrors a pad as a second one, and a press must
    /// not count twice.
    held: HeldButtons,
    /// Nothing is sent on this channel. Dropping it tells the back end to stop looking for pads.
    _alive: Sender<()>,
}

impl Pads {
    /// Starts looking for pads. Where they can't be read, there are just no events.
    pub fn open() -> Pads {
        let (sender, events) = mpsc::channel();
        let (alive, watched) = mpsc::channel();
        let watch = move || backend::watch(&sender, &watched);
        if let Err(error) = thread::Builder::new().name("pads".into()).spawn(watch) {
            log::warn!("pads are unavailable: {error}");
        }
        Pads {
            events,
            held: HeldButtons::default(),
            _alive: alive,
        }
    }

    /// The next event, if one is waiting. It never waits.
    pub fn poll(&mut self) -> Option<PadEvent> {
        loop {
            let event = self.events.try_recv().ok()?;
            let PadEvent::Button(button, is_down) = event else {
                return Some(event);
            };
            let has_changed = self.held.set(button, is_down);
            if has_changed {
                return Some(event);
            }
        }
    }
}

/// The names of the attached pads. This may take a moment, so it is not for use within a frame.
pub fn pad_names() -> Vec<String> {
    backend::names()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::PadButton;

    #[test]
    fn a_press_mirrored_by_a_second_pad_counts_once() {
        let (sender, events) = mpsc::channel();
        let mut pads = Pads {
            events,
            held: HeldButtons::default(),
            _alive: mpsc::channel().0,
        };
        let [down, up] = [true, false].map(|down| PadEvent::Button(PadButton::Start, down));
        for event in [down, down, up, up] {
            sender.send(event).unwrap();
        }
        assert_eq!(pads.poll(), Some(down));
        assert_eq!(pads.poll(), Some(up));
        assert_eq!(pads.poll(), None);
    }
}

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
use linux as source;
#[cfg(not(target_os = "linux"))]
use portable as source;
use state::Held;

/// Every pad that is attached now or later. They all steer the one hero.
pub struct Pads {
    events: Receiver<PadEvent>,
    /// Across all pads: Steam mirrors a pad as a second one, and a press must not count twice.
    held: Held,
    /// Nothing is sent on this. Dropping it tells the source to stop looking for pads.
    _alive: Sender<()>,
}

impl Pads {
    /// Starts looking for pads. Where they can't be read, there are just no events.
    pub fn open() -> Pads {
        let (sender, events) = mpsc::channel();
        let (alive, watched) = mpsc::channel();
        let watch = move || source::watch(&sender, &watched);
        if let Err(error) = thread::Builder::new().name("pads".into()).spawn(watch) {
            log::warn!("pads are unavailable: {error}");
        }
        Pads {
            events,
            held: Held::default(),
            _alive: alive,
        }
    }

    /// What happened since the last call. Never waits.
    pub fn poll(&mut self) -> impl Iterator<Item = PadEvent> + '_ {
        let held = &mut self.held;
        self.events.try_iter().filter(move |event| match *event {
            PadEvent::Button(button, down) => held.set(button, down),
            PadEvent::Style(_)
            | PadEvent::LeftStick(_)
            | PadEvent::RightStick(_)
            | PadEvent::Unplugged => true,
        })
    }
}

/// The names of the attached pads. This may take a moment, so it is not for use within a frame.
pub fn pad_names() -> Vec<String> {
    source::names()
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
            held: Held::default(),
            _alive: mpsc::channel().0,
        };
        let [down, up] = [true, false].map(|down| PadEvent::Button(PadButton::Start, down));
        for event in [down, down, up, up] {
            sender.send(event).unwrap();
        }
        assert_eq!(pads.poll().collect::<Vec<_>>(), [down, up]);
        assert_eq!(pads.poll().next(), None);
    }
}

//! What a pad tells the game, on any system.

use std::sync::mpsc::Sender;

use crate::settings::{PadButton, PadStyle};

/// A change on a pad. Sticks run from −1 to 1, x right and y down, and are exactly zero in the dead zone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// Of the pad whose events follow.
    Style(PadStyle),
    /// A button went down (`true`) or up.
    Button(PadButton, bool),
    LeftStick([f32; 2]),
    RightStick([f32; 2]),
    /// Comes after the pad's buttons were released and its sticks zeroed.
    Unplugged,
}

/// Sends what one pad has done. Returns whether anybody still listens.
pub fn deliver(style: PadStyle, batch: &mut Vec<PadEvent>, events: &Sender<PadEvent>) -> bool {
    let heading = batch.first().map(|_| PadEvent::Style(style));
    heading
        .into_iter()
        .chain(batch.drain(..))
        .all(|event| events.send(event).is_ok())
}

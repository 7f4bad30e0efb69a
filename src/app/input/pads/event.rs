//! What a pad tells the game, on any system.

use std::sync::mpsc::{SendError, Sender};

use crate::settings::{PadButton, PadStyle};

/// A change on a pad. Sticks run from −1 to 1, x right and y down, and are exactly zero in the dead
/// zone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// The style of the pad whose events follow.
    Style(PadStyle),
    /// A button went down (`true`) or up.
    Button(PadButton, bool),
    LeftStick([f32; 2]),
    RightStick([f32; 2]),
    /// A pad has gone. Events before this one have released its buttons and centred its sticks.
    Unplugged,
}

/// Sends what one pad has done, headed by its style, and empties `pending`. It fails if nobody
/// listens any more.
pub fn deliver(
    style: PadStyle,
    pending: &mut Vec<PadEvent>,
    events: &Sender<PadEvent>,
) -> Result<(), SendError<PadEvent>> {
    if pending.is_empty() {
        return Ok(());
    }

    events.send(PadEvent::Style(style))?;
    for event in pending.drain(..) {
        events.send(event)?;
    }
    Ok(())
}

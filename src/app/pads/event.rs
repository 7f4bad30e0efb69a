//! What a pad tells the game, on any system.

use crate::settings::PadButton;

/// A change on a pad. Sticks run from −1 to 1, x right and y down, and are exactly zero in the dead zone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// A button went down (`true`) or up.
    Button(PadButton, bool),
    LeftStick([f32; 2]),
    RightStick([f32; 2]),
    /// Comes after the pad's buttons were released and its sticks zeroed.
    Unplugged,
}

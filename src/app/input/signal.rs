//! What the devices and the window report, in terms that name no system.

use super::pads::PadEvent;
use crate::cell::Pixel;
use crate::settings::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// A key or a mouse button went down.
    Down(Key),
    /// The system's repeat of a held key. Only menus heed it.
    Repeat(Key),
    Up(Key),
    /// Enter went down. It is not a [`Key`], as it cannot be bound.
    Enter,
    /// A key that the system or the shell has used.
    Shortcut,
    /// The pointer is at this pixel.
    Pointer(Pixel),
    /// The wheel turned by this many steps. Positive is down the page.
    Wheel(i32),
    Pad(PadEvent),
    /// The window gained (`true`) or lost the focus.
    Focus(bool),
    /// Time has jumped, or the picture has been lost.
    Interrupted,
}

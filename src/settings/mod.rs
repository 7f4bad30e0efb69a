//! Options and key names, as plain data. None of it reaches the rules.

mod bindings;
mod buttons;
mod options;

pub use bindings::{Bindings, Control, MAX_BUTTONS};
pub use buttons::{Button, Key, PadButton, PadStyle};
pub use options::{Choices, Language, Nudge, Setting, Settings, Volumes};

//! The names of keys, mouse buttons and pad buttons.

/// Something that can be bound, with its name in the settings file.
pub trait Button: Copy + PartialEq {
    fn all() -> impl Iterator<Item = Self> + Clone;
    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::all().find(|button| button.name().eq_ignore_ascii_case(name))
    }
}

/// Keys are named by their place on a US keyboard, whatever the layout prints on them.
/// Right Alt and right Ctrl are left out, as Korean keyboards need them, and so are the fixed keys.
const KEY_NAMES: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    Up Down Left Right Space Tab Escape Backspace ShiftLeft ShiftRight ControlLeft AltLeft CapsLock \
    Comma Period Slash Semicolon Quote BracketLeft BracketRight Backslash Backquote Minus Equal IntlBackslash \
    Insert Delete Home End PageUp PageDown F1 F2 F4 F5 F6 F7 F8 F9 F10 \
    Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 \
    NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal \
    MouseLeft MouseRight MouseMiddle MouseBack MouseForward";

/// A key or a mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(&'static str);

impl Key {
    pub const MOUSE_LEFT: Self = Self("MouseLeft");
    pub const MOUSE_RIGHT: Self = Self("MouseRight");
    pub const ESCAPE: Self = Self("Escape");

    pub fn is_mouse(self) -> bool {
        self.0.starts_with("Mouse")
    }

    pub fn is_modifier(self) -> bool {
        ["Shift", "Control", "Alt"]
            .iter()
            .any(|modifier| self.0.starts_with(modifier))
    }
}

impl Button for Key {
    fn all() -> impl Iterator<Item = Self> + Clone {
        KEY_NAMES.split(' ').map(Self)
    }

    fn name(self) -> &'static str {
        self.0
    }
}

macro_rules! pad_buttons {
    ($($button:ident),+) => {
        /// Face buttons are named by where they sit, as every maker letters them differently.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum PadButton { $($button),+ }

        impl Button for PadButton {
            fn all() -> impl Iterator<Item = Self> + Clone {
                [$(Self::$button),+].into_iter()
            }

            fn name(self) -> &'static str {
                match self { $(Self::$button => stringify!($button)),+ }
            }
        }
    };
}

pad_buttons! {
    South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger, Select, Start,
    Up, Down, Left, Right, LeftStick, RightStick,
    Extra1, Extra2, Extra3, Extra4, Extra5, Extra6, Extra7, Extra8,
    Extra9, Extra10, Extra11, Extra12, Extra13, Extra14, Extra15, Extra16
}

impl PadButton {
    /// The names for buttons that have no usual place, such as paddles.
    pub fn extras() -> impl Iterator<Item = Self> + Clone {
        Self::all().skip(Self::Extra1 as usize)
    }
}

/// Whose symbols are printed on a pad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadStyle {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

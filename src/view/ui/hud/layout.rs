//! How much of the bottom of the screen is taken.

/// The height of the bottom bar. Its last row is left nearly empty, so that nothing touches the window's edge.
pub const HUD_ROWS: i32 = 4;
/// The height of a replay's controls, which stand on the bottom bar.
pub const CONTROLS_ROWS: i32 = 4;

/// Who a world is drawn for.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Player,
    /// Someone who is watching a replay, and so gets no lessons.
    Watcher {
        has_controls: bool,
    },
}

impl Audience {
    /// How many rows at the bottom of the screen are taken.
    pub(in crate::view::ui) fn bottom_rows(self) -> i32 {
        match self {
            Self::Watcher { has_controls: true } => HUD_ROWS + CONTROLS_ROWS,
            Self::Watcher {
                has_controls: false,
            }
            | Self::Player => HUD_ROWS,
        }
    }
}

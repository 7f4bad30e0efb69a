//! A screen that is up, and the choices that menus hold.

use crate::game::{Choice, Difficulty, Mode, Weapon};
use crate::settings::Control;

/// A key has stopped being hammered once it has been left alone for this long.
pub const QUIET_TICKS: u32 = 45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Title,
    Setup,
    Pause,
    Abandon,
    Options,
    Controls,
    Codex,
    Records,
    Offer([Choice; 3]),
    Editor,
    Summary,
}

impl Screen {
    /// How long it ignores presses, so that a player who is still fighting chooses nothing by accident.
    pub fn input_lock_ticks(self) -> u32 {
        match self {
            Self::Offer(_) => 20,
            Self::Summary => 75,
            _ => 0,
        }
    }

    /// Whether the rules asked for it. Under any other, the run does not tick at all.
    pub fn belongs_to_run(self) -> bool {
        matches!(self, Self::Offer(_) | Self::Editor | Self::Summary)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub screen: Screen,
    pub focus: usize,
    /// In ticks.
    pub age: u32,
    /// The age until which it ignores presses.
    pub locked_until: u32,
}

impl Page {
    pub fn new(screen: Screen) -> Self {
        Self { screen, focus: 0, age: 0, locked_until: screen.input_lock_ticks() }
    }

    /// It ignores presses for at least this long from now.
    pub fn locked_for(self, ticks: u32) -> Self {
        Self { locked_until: self.locked_until.max(self.age.saturating_add(ticks)), ..self }
    }

    /// Whether it will ignore a press in the next tick.
    pub fn is_locked(self) -> bool {
        self.age < self.locked_until
    }

    /// The last blow is left on show for a moment before the summary covers it.
    pub fn is_hidden(self) -> bool {
        self.screen == Screen::Summary && self.age < self.screen.input_lock_ticks()
    }
}

/// What a menu is waiting for, that is not an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listening {
    Seed,
    Button(Control),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seed {
    Random,
    Daily,
    Typed,
}

/// The next run, as the menus have it.
pub struct Setup {
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub kit: Weapon,
    pub seed: Seed,
    /// Kept while another kind of seed is chosen.
    pub typed_seed: String,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Story,
            difficulty: Difficulty::Normal,
            kit: Weapon::Sword,
            seed: Seed::Random,
            typed_seed: String::new(),
        }
    }
}

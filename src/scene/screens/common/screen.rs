//! What every screen can do.

use super::command::ScreenCommand;
use super::input::{Capture, FocusMove, RawInput};
use super::menus::go_round;
use crate::cell::Frame;
use crate::scene::context::Context;
use crate::scene::run::LiveWorld;
use crate::scene::watching::Viewer;
use crate::settings::Nudge;
use crate::view::ui::{self, Canvas, Menu};

/// The share of its light that the world keeps behind a menu.
pub const BEHIND_MENU: f32 = 0.42;
/// How many rows a plain menu keeps for its notes.
const NOTE_ROWS: i32 = 2;

/// A world that is drawn behind the screens.
pub struct Backdrop<'a> {
    pub live: &'a LiveWorld,
    /// Where the point that the camera looks at is drawn, as a share of the picture's width and
    /// height.
    pub camera_centre: [f32; 2],
}

/// A screen may change itself and its focus. All else it only reads, and asks to have changed by
/// returning a [`ScreenCommand`]. The default methods make a plain list of rows.
pub trait Screen: Send + Sync + 'static {
    fn name(&self) -> &'static str;

    /// The screen's rows and notes. The offer and the editor are not lists, and have no menu.
    fn menu(&self, _focus: usize, _: &Context) -> Menu {
        Menu::default()
    }

    /// Answers Confirm on the item that has the focus, or left or right on a row that steps.
    fn choose(&mut self, focus: &mut usize, step: Nudge, context: &Context) -> ScreenCommand;

    /// Answers the key that goes back.
    fn back(&mut self, _focus: usize, _is_locked: bool, _: &Context) -> ScreenCommand {
        ScreenCommand::Close
    }

    /// The item that has the focus after a move of the pointer or the arrows.
    fn moved_focus(&self, focus: usize, by: FocusMove, context: &Context) -> usize {
        let rows = self.menu(focus, context).rows.len();
        let start = by.start(focus, |index| index < rows);
        go_round(start, by.down, rows)
    }

    /// Answers the editor's key, if that key does anything on this screen.
    fn shortcut(&mut self, _: &Context) -> Option<ScreenCommand> {
        None
    }

    /// What the screen does in this tick in place of reading the input, if anything.
    fn poll(&mut self, _: &Context) -> Option<ScreenCommand> {
        None
    }

    fn capture(&self) -> Option<Capture> {
        None
    }

    fn on_raw_input(&mut self, _: RawInput<'_>, _: &Context) -> ScreenCommand {
        ScreenCommand::Stay
    }

    fn takes_a_paste(&self) -> bool {
        false
    }

    /// Tells the screen that the packs have changed, so that any key or world that it holds is
    /// stale.
    fn follow_packs(&mut self, _: &Context) -> ScreenCommand {
        ScreenCommand::Stay
    }

    /// How long the screen ignores presses, so that a player who is still fighting chooses nothing
    /// by accident.
    fn input_lock_ticks(&self) -> u32 {
        0
    }

    /// Whether the screen is not drawn until [`Self::input_lock_ticks`] have passed.
    fn is_hidden_while_locked(&self) -> bool {
        false
    }

    /// Whether the rules asked for this screen. Under any other screen, the run does not tick.
    fn belongs_to_run(&self) -> bool {
        false
    }

    fn is_editor(&self) -> bool {
        false
    }

    /// The replay that the screen shows, if it shows one.
    fn viewer(&self) -> Option<&Viewer> {
        None
    }

    /// Whether the player has lifted a mark, and has yet to put it down.
    fn is_carrying(&self) -> bool {
        false
    }

    /// Whether the screen moves by itself, even under another screen.
    fn is_animated(&self) -> bool {
        false
    }

    fn animate(&mut self, _focus: usize, _: &Context) {}

    /// A world to show in place of the run, in a picture that has this many columns.
    fn backdrop(&self, _columns: i32) -> Option<Backdrop<'_>> {
        None
    }

    /// Where the run's hero is to be drawn behind the screen, if not in the middle of the picture.
    fn camera_centre(&self) -> Option<[f32; 2]> {
        None
    }

    fn dim_world(&self, frame: &mut Frame, _age: u32) {
        frame.dim_world(BEHIND_MENU);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _is_locked: bool, context: &Context) {
        ui::draw_menu(canvas, &self.menu(focus, context), NOTE_ROWS);
    }
}

/// Darkens the run little by little, over the first `ticks` of a screen that comes up over it.
pub fn fade_world(frame: &mut Frame, age: u32, ticks: u32) {
    let progress = (age as f32 / ticks as f32).min(1.0);
    frame.dim_world(1.0 - (1.0 - BEHIND_MENU) * progress);
}

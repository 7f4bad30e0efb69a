//! What a screen can ask the game to do.

use super::page::Page;
use super::screen::Screen;
use crate::game::{Build, Mark, Order, Practice, Start};
use crate::scene::context::{Context, NextRun, Request};
use crate::scene::packs::StageSource;
use crate::settings::{Nudge, Setting, Settings};
use crate::store::{Novelty, Slot};

/// A screen's only way to change anything but itself. `Game::apply` carries commands out.
#[must_use]
pub enum ScreenCommand {
    /// Do nothing.
    Stay,
    /// Carry out these commands, in order.
    Sequence(Vec<ScreenCommand>),

    /// Put a screen on top of the others.
    Open(Page),
    /// Close the screen that is on top.
    Close,
    /// Open the pause menu, or in a practice run the practice menu.
    Pause,
    /// Save and leave the run, and show the title.
    Title,
    /// Save and leave the run, and wake in the Bindery.
    Home,
    /// Note that this has been presented.
    Presented(Novelty),
    Quit,

    /// Show this notice at once.
    Tell(String),
    /// Play the sound of a refusal.
    Refuse,
    /// Play the sound of a refusal, and tell the player this reason.
    RefuseBecause(String),
    AskWindow(Request),

    /// Keep these choices for the next run.
    SetNextRun(NextRun),
    /// Begin a run with the choices that are kept.
    BeginNextRun,
    BeginDaily,
    BeginStage(Start, StageSource),
    /// Begin the same kind of run as the one that has just ended.
    Again,
    /// Continue a saved run.
    Continue(Slot),
    /// Hand an order to the rules, with this tick's input.
    Order(Order),
    /// Give up the run that is being played.
    GiveUp,
    GiveUpSaved(Slot),

    /// Begin a practice run with this build, under the practice menu.
    Practise(Build),
    /// Start the practice run afresh, behind the screens that are up.
    RestartPractice(Practice),
    /// Open the editor in a practice run, with this mark in hand.
    Edit(Option<Mark>),

    /// Move a setting to its next value, and save the settings.
    StepSetting(Setting, Nudge),
    /// Replace the settings, and save them.
    SetSettings(Box<Settings>),

    /// Read the packs afresh, and open the list of them.
    OpenPacks,
    /// Look for errors in the packs that are off.
    CheckPacks,
    /// Switch on the packs with these ids and no others, and save the settings.
    SwitchPacks(Vec<String>),
}

impl ScreenCommand {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Page::new(screen))
    }

    /// Puts `text` on the clipboard.
    pub fn copy(text: String) -> Self {
        Self::AskWindow(Request::Copy(text))
    }

    /// Copies the text of a build between backticks, or a chat program would take its marks for
    /// bold and italics.
    pub fn copy_build(text: &str) -> Self {
        Self::copy(format!("`{text}`"))
    }

    /// Copies the build that the run's hero has now.
    pub fn copy_current_build(context: &Context) -> Self {
        let text = context
            .world()
            .map(|world| Build::of(world.hero()).text(&world.content));
        Self::copy_build(&text.unwrap_or_default())
    }
}

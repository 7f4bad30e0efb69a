//! One struct for each screen, which owns its state, its items, its input and its drawing.

mod abandon;
mod build;
mod codex;
mod controls;
mod daily;
mod discard;
mod editor;
mod ending;
mod entry_text;
mod event;
mod feats;
mod history;
mod offer;
mod options;
mod packs;
mod past_run;
mod pause;
mod practice;
mod record_text;
mod saved_runs;
mod setup;
mod stages;
mod summary;
mod title;
mod viewer;

pub use {
    editor::Editor, ending::Ending, event::Event, offer::Offer, packs::Packs, pause::Pause,
    practice::PracticePage, saved_runs::SavedRuns, summary::Summary, title::Title, viewer::Viewer,
};

use super::context::Context;
use super::live_world::LiveWorld;
use super::page::Page;
use super::stages::StageSource;
use crate::cell::Frame;
use crate::game::{Build, Mark, Order, Start};
use crate::settings::{Control, Key, PadButton, Step};
use crate::store::Slot;
use crate::view::ui::{self, Canvas, Menu, Row};

/// The share of its light that the world keeps behind a menu.
const BEHIND_MENU: f32 = 0.42;

/// What a screen asks of the game.
pub enum Transition {
    Stay,
    Open(Page),
    Close,
    /// With the reason, for the player.
    Refuse(String),
    /// For the rules.
    Order(Order),
    Pause,
    Title,
    Begin(Start, Option<StageSource>),
    Practise(Build),
    /// On the practice page: opens the editor, with this in hand.
    Edit(Option<Mark>),
    Continue(Slot),
    /// Gives up a saved run.
    Drop(Slot),
    Again,
    GiveUp,
    /// Opens the list of packs, which is read afresh.
    Packs,
    /// The settings name other packs than before.
    SwitchPacks,
    Quit,
}

impl Transition {
    fn open(screen: impl Screen) -> Self {
        Self::Open(Page::new(screen))
    }
}

/// What a screen is waiting for, that is not an action.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Capture {
    Seed,
    Button(Control),
}

/// What reaches a screen as it is, without being turned into an action.
#[derive(Clone, Copy)]
pub enum RawInput<'a> {
    Typing(Typing<'a>),
    /// What the clipboard holds.
    Pasted(&'a str),
    Key(Key),
    PadButton(PadButton),
    /// Ends the capture.
    Cancel,
}

/// A change to the text that is being typed.
#[derive(Clone, Copy)]
pub enum Typing<'a> {
    Text(&'a str),
    /// What an input method has so far of the next letters, in place of what it had before.
    Composing(&'a str),
    Backspace,
    Clear,
}

/// The defaults make a plain list of rows.
pub trait Screen: Send + Sync + 'static {
    fn name(&self) -> &'static str;

    /// The offer and the editor are not lists, and have none.
    fn menu(&self, _focus: usize, _: &Context) -> Menu {
        Menu::default()
    }

    /// Confirm on the item that has the focus, or left or right on a row that steps.
    fn choose(&mut self, focus: &mut usize, step: Step, context: &mut Context) -> Transition;

    fn back(&mut self, _focus: &mut usize, _is_locked: bool, _: &mut Context) -> Transition {
        Transition::Close
    }

    /// `pointed` is the item under the pointer, and `way` is across and down.
    fn moved_focus(
        &self,
        focus: usize,
        pointed: Option<usize>,
        way: [i32; 2],
        context: &Context,
    ) -> usize {
        go_round(focus, pointed, way[1], self.menu(focus, context).rows.len())
    }

    /// What the editor's key does here, if anything.
    fn shortcut(&mut self, _: &mut Context) -> Option<Transition> {
        None
    }

    /// What it does in this tick in place of reading the input, if anything.
    fn poll(&mut self, _: &Context) -> Option<Transition> {
        None
    }

    fn capture(&self) -> Option<Capture> {
        None
    }

    fn on_raw_input(&mut self, _: RawInput<'_>, _: &mut Context) {}

    fn takes_a_paste(&self) -> bool {
        false
    }

    /// The packs have changed, and any key or world that it holds is stale.
    fn follow_packs(&mut self, _: &mut Context) {}

    /// How long it ignores presses, so that a player who is still fighting chooses nothing by accident.
    fn input_lock_ticks(&self) -> u32 {
        0
    }

    /// Whether it stays off the screen for that long.
    fn is_hidden_while_locked(&self) -> bool {
        false
    }

    /// Whether the rules asked for it. Under any other, the run does not tick at all.
    fn belongs_to_run(&self) -> bool {
        false
    }

    fn is_editor(&self) -> bool {
        false
    }

    fn viewer(&self) -> Option<&Viewer> {
        None
    }

    fn is_carrying(&self) -> bool {
        false
    }

    /// Whether it moves by itself, also under another screen.
    fn is_animated(&self) -> bool {
        false
    }

    fn animate(&mut self, _focus: usize, _: &Context) {}

    /// A world to show in place of the run, and where its focus goes on a screen of this many columns.
    fn backdrop(&self, _columns: i32) -> Option<(&LiveWorld, [f32; 2])> {
        None
    }

    fn dim_world(&self, frame: &mut Frame, _age: u32) {
        frame.dim_world(BEHIND_MENU);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, focus: usize, _is_locked: bool, context: &Context) {
        ui::draw_menu(canvas, &self.menu(focus, context), 2);
    }
}

/// A menu under the screen's own title.
fn titled(
    screen: &dyn Screen,
    rows: Vec<Row>,
    focus: usize,
    notes: Vec<String>,
    context: &Context,
) -> Menu {
    Menu {
        title: context.words.name("screen", screen.name()).into(),
        rows,
        focus,
        notes,
        illustration: None,
    }
}

/// A row that says `item-NAME`.
fn item(name: &str, context: &Context) -> Row {
    Row::new(context.words.name("item", name))
}

fn go_round(focus: usize, pointed: Option<usize>, step: i32, count: usize) -> usize {
    (pointed.filter(|&index| index < count).unwrap_or(focus) as i32 + step).rem_euclid(count as i32)
        as usize
}

/// A value that is not among the choices counts as the first.
fn next<T: Copy + PartialEq>(choices: &[T], now: T, step: Step, is_scale: bool) -> T {
    let index = choices
        .iter()
        .position(|&choice| choice == now)
        .unwrap_or(0);
    choices[step.from(index, choices.len(), is_scale)]
}

/// For a screen that comes up over the run, which darkens as the screen's lock runs out.
fn fade_world(frame: &mut Frame, age: u32, ticks: u32) {
    frame.dim_world(1.0 - (1.0 - BEHIND_MENU) * (age as f32 / ticks as f32).min(1.0));
}

/// Says where in the data folder to put things.
fn folder_note(key: &str, name: &str, context: &Context) -> Vec<String> {
    let folder = context
        .library
        .data_folder()
        .map_or(name.into(), |folder| folder.join(name));
    vec![
        context.words.get(key).into(),
        String::new(),
        folder.display().to_string(),
    ]
}

//! What each menu item does.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use super::items::Item;
use super::page::{Listening, Page, Screen, Seed};
use super::prompts::{key_label, pad_label};
use super::state::Game;
use crate::game::{CueKind, Mode, Named, Start};
use crate::settings::{Bindings, Control, Key, PadButton, Setting, Step};

const WINDOW_SIZES: [[u32; 2]; 5] = [[960, 540], [1280, 720], [1600, 900], [1920, 1080], [2560, 1440]];
/// In cells.
const LONGEST_SEED: usize = 24;
/// A double press on the title must not go on to replace the saved run.
const REPLACING_LOCK_TICKS: u32 = 20;

/// A change to the seed that is being typed.
#[derive(Clone, Copy)]
pub enum Typing<'a> {
    Text(&'a str),
    Backspace,
    Clear,
}

impl Game {
    pub(super) fn choose(&mut self, item: Item, step: Step) {
        let (setup, settings) = (&mut self.setup, &mut self.store.settings);
        match item {
            Item::Continue => _ = self.resume(),
            Item::NewStory | Item::NewFlood => {
                setup.mode = if item == Item::NewStory { Mode::Story } else { Mode::Flood };
                let lock = self.store.run().map_or(0, |_| REPLACING_LOCK_TICKS);
                self.pages.push(Page::new(Screen::Setup).locked_for(lock));
            }
            Item::Open(screen) => self.pages.push(Page::new(screen)),
            Item::Quit => self.wants_to_quit = true,
            Item::Begin => self.begin_as_set_up(),
            Item::Difficulty => setup.difficulty = next(Named::ALL, setup.difficulty, step, true),
            Item::Kit => setup.kit = next(Named::ALL, setup.kit, step, false),
            Item::Seed => {
                let kinds =
                    &[Seed::Random, Seed::Daily, Seed::Typed][..3 - usize::from(setup.typed_seed.is_empty())];
                setup.seed = next(kinds, setup.seed, step, false);
            }
            Item::TypeSeed => (setup.seed, self.listening) = (Seed::Typed, Some(Listening::Seed)),
            Item::Resume | Item::Back => _ = self.pages.pop(),
            Item::ToTitle => self.show_title(),
            Item::GiveUp => self.give_up(),
            Item::Again => self.begin_again(),
            Item::Setting(setting) => {
                settings.step(setting, step);
                self.host.language.take_if(|_| setting == Setting::Language);
            }
            Item::WindowSize => {
                // A dragged window lies between two sizes.
                let mut sizes = WINDOW_SIZES.to_vec();
                sizes.retain(|&size| size != settings.window && self.host.has_room_for(size));
                sizes.push(settings.window);
                sizes.sort_unstable();
                settings.window = next(&sizes, settings.window, step, true);
            }
            Item::Bind(control) => self.listening = Some(Listening::Button(control)),
            Item::ResetControls => (settings.keys, settings.pad) = (Bindings::default(), Bindings::default()),
            Item::RecordMode => setup.mode = next(&[Mode::Story, Mode::Flood], setup.mode, step, false),
            Item::Mark(_) | Item::Monster(_) => {}
        }
        if matches!(item, Item::Setting(_) | Item::WindowSize | Item::ResetControls) {
            self.keep_settings();
        }
    }

    pub(crate) fn keep_settings(&mut self) {
        self.store.save_settings();
        self.refresh();
    }

    fn begin_as_set_up(&mut self) {
        if !self.store.records.has_kit(self.setup.kit) {
            return self.cue(CueKind::Refused);
        }
        self.host.entropy = self.host.entropy.wrapping_mul(31).wrapping_add(self.ticks.into());
        let seed = match self.setup.seed {
            Seed::Typed if !self.setup.typed_seed.trim().is_empty() => self.setup.typed_seed.clone(),
            Seed::Daily => self.host.date(),
            Seed::Typed | Seed::Random => Start::short_seed(self.host.entropy),
        };
        let start = Start { mode: self.setup.mode, kit: self.setup.kit, ..Start::story() };
        self.store.end_run();
        self.begin(start.with_seed(&seed).with_difficulty(self.setup.difficulty));
    }

    /// Does nothing unless the seed's field is open.
    pub(crate) fn type_seed(&mut self, typing: Typing<'_>) {
        if self.listening != Some(Listening::Seed) {
            return;
        }
        let seed = &mut self.setup.typed_seed;
        match typing {
            Typing::Backspace => _ = seed.pop(),
            Typing::Clear => seed.clear(),
            Typing::Text(text) => {
                let fits = |seed: &str| seed.width() <= LONGEST_SEED && seed.len() <= 4 * LONGEST_SEED;
                for glyph in text.chars().filter(|glyph| !glyph.is_control()) {
                    let longer: String = seed.chars().chain([glyph]).nfc().collect();
                    if !fits(&longer) {
                        self.notices.clear();
                        return self.notify("notice-seed-full", &[]);
                    }
                    *seed = longer;
                }
            }
        }
    }

    /// Takes the key from the control if it has it already.
    pub(crate) fn bind_key(&mut self, control: Control, key: Key) {
        let keys = &mut self.store.settings.keys;
        let loser = if keys.unbind(control, key) { Some(control) } else { keys.bind(control, key) };
        self.note_binding(loser, &key_label(key, &self.host, &self.words));
    }

    pub(crate) fn bind_pad_button(&mut self, control: Control, button: PadButton) {
        let pad = &mut self.store.settings.pad;
        let loser = if pad.unbind(control, button) { Some(control) } else { pad.bind(control, button) };
        self.note_binding(loser, &pad_label(button, self.host.pad_style));
    }

    fn note_binding(&mut self, loser: Option<Control>, button: &str) {
        let words = &self.words;
        self.conflict = loser.map(|loser| {
            words.with(
                "note-conflict",
                &[("button", &button), ("control", &words.name("control", loser.name()))],
            )
        });
        self.listening = None;
        self.keep_settings();
    }
}

/// A value that is not among the choices counts as the first.
fn next<T: Copy + PartialEq>(choices: &[T], now: T, step: Step, is_scale: bool) -> T {
    let index = choices.iter().position(|&choice| choice == now).unwrap_or(0);
    choices[step.from(index, choices.len(), is_scale)]
}

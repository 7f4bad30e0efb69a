//! What each menu item does.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::items::Item;
use super::page::{Listening, Page, Screen, Seed};
use super::prompts::{key_label, pad_label};
use super::state::Game;
use crate::game::{CueKind, Mode, Named, Start};
use crate::settings::{Bindings, Control, Key, PadButton, Setting};

const WINDOW_SIZES: [[u32; 2]; 5] = [[960, 540], [1280, 720], [1600, 900], [1920, 1080], [2560, 1440]];
/// In cells.
const LONGEST_SEED: usize = 24;

impl Game {
    /// `way` is −1 for the choice before, and otherwise 1.
    pub(super) fn choose(&mut self, item: Item, way: i32) {
        let (setup, settings) = (&mut self.setup, &mut self.store.settings);
        match item {
            Item::Continue => _ = self.resume(),
            Item::NewStory | Item::NewFlood => {
                setup.mode = if item == Item::NewStory { Mode::Story } else { Mode::Flood };
                self.pages.push(Page::new(Screen::Setup));
            }
            Item::Open(screen) => self.pages.push(Page::new(screen)),
            Item::Quit => self.wants_to_quit = true,
            Item::Begin => self.begin_as_set_up(),
            Item::Difficulty => setup.difficulty = next(Named::ALL, &setup.difficulty, way),
            Item::Kit => setup.kit = next(Named::ALL, &setup.kit, way),
            Item::Seed => setup.seed = if setup.seed == Seed::Random { Seed::Daily } else { Seed::Random },
            Item::TypeSeed => {
                (setup.seed, self.listening) = (Seed::Typed(String::new()), Some(Listening::Seed))
            }
            Item::Resume | Item::Back => _ = self.pages.pop(),
            Item::ToTitle => self.show_title(),
            Item::GiveUp => {
                self.close_books(false);
                self.show_title();
            }
            Item::Again => self.begin_again(),
            Item::Setting(setting) => {
                settings.step(setting, way);
                self.host.language.take_if(|_| setting == Setting::Language);
            }
            Item::WindowSize => {
                // A dragged window lies between two sizes.
                let passed = WINDOW_SIZES
                    .iter()
                    .filter(|&&size| size < settings.window || (way > 0 && size == settings.window))
                    .count() as i32;
                settings.window =
                    WINDOW_SIZES[(passed + way.min(0)).rem_euclid(WINDOW_SIZES.len() as i32) as usize];
            }
            Item::Bind(control) => self.listening = Some(Listening::Button(control)),
            Item::ResetControls => (settings.keys, settings.pad) = (Bindings::default(), Bindings::default()),
            Item::RecordMode => setup.mode = next(&[Mode::Story, Mode::Flood], &setup.mode, way),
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
        let seed = match &self.setup.seed {
            Seed::Typed(seed) if !seed.trim().is_empty() => seed.clone(),
            Seed::Daily => self.host.today.clone(),
            _ => Start::short_seed(self.host.entropy),
        };
        let start = Start { mode: self.setup.mode, kit: self.setup.kit, ..Start::story() };
        self.store.end_run();
        self.begin(start.with_seed(&seed).with_difficulty(self.setup.difficulty));
    }

    /// Text for the seed that is being typed. A backspace rubs one character out.
    pub(crate) fn type_seed(&mut self, text: &str) {
        let Seed::Typed(seed) = &mut self.setup.seed else { return };
        for glyph in text.chars() {
            match glyph {
                '\u{8}' => _ = seed.pop(),
                _ if !glyph.is_control()
                    && seed.width() + glyph.width().unwrap_or(1) <= LONGEST_SEED
                    && seed.len() < 4 * LONGEST_SEED =>
                {
                    seed.push(glyph)
                }
                _ => {}
            }
        }
    }

    pub(crate) fn bind_key(&mut self, control: Control, key: Key) {
        let loser = self.store.settings.keys.bind(control, key);
        self.note_binding(loser, &key_label(key, &self.host, &self.words));
    }

    pub(crate) fn bind_pad_button(&mut self, control: Control, button: PadButton) {
        let loser = self.store.settings.pad.bind(control, button);
        self.note_binding(loser, pad_label(button));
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

/// Goes round. A value that is not among the choices counts as the first.
fn next<T: Copy + PartialEq>(choices: &[T], now: &T, way: i32) -> T {
    let index = choices.iter().position(|choice| choice == now).unwrap_or(0);
    choices[(index as i32 + way).rem_euclid(choices.len() as i32) as usize]
}

//! What goes in and out by way of the window: the clipboard, and clips.

use super::context::Context;
use super::game::Game;
use super::host::Host;
use super::library::Library;
use super::page::Page;
use super::playback::Playback;
use super::screens::{Transition, Viewer};
use crate::game::{Build, BuildFault, Line, Named, Sentence};
use crate::settings::{Language, Settings};
use crate::store::Store;

/// What a screen asks of the window.
pub enum Request {
    Copy(String),
    /// The answer is [`super::RawInput::Pasted`].
    Paste,
    SaveClip(Box<Clip>),
}

/// A part of a replay, which can be drawn on another thread.
pub struct Clip {
    pub(super) playback: Playback,
    pub(super) settings: Settings,
    pub(super) language: Language,
}

impl Clip {
    /// A game that shows it and nothing else, and for how many ticks.
    pub fn into_game(mut self) -> (Game, u32) {
        let mut store = Store::in_memory();
        let ticks = self.playback.span().len() as u32;
        store.settings = self.settings;
        let host = Host {
            language: Some(self.language),
            ..Host::default()
        };
        let mut game = Game::empty(Library::bare(self.playback.packs.clone()), store, host);
        self.playback.seek(0);
        game.pages = vec![Page::new(
            Viewer::new(self.playback, &game.context).for_a_clip(),
        )];
        (game, ticks)
    }
}

impl Context {
    pub(super) fn ask(&mut self, request: Request) -> Transition {
        self.request = Some(request);
        Transition::Stay
    }

    /// Between backticks, or a chat program would take its marks for bold and italics.
    pub(super) fn copy_build(&mut self, text: &str) -> Transition {
        self.ask(Request::Copy(format!("`{text}`")))
    }

    pub(super) fn copy_build_in_hand(&mut self) -> Transition {
        let text = self
            .world()
            .map(|world| Build::of(world.hero()).text(&world.content));
        self.copy_build(&text.unwrap_or_default())
    }

    /// An error says what is wrong with it.
    pub(super) fn read_build(&self, text: &str) -> Result<Build, String> {
        let words = &self.words;
        let content = &*self.assets.content;
        let name = |line: Line| words.name("line", line.name());
        Build::read(text, content).map_err(|fault| match fault {
            BuildFault::NotABuild => words.get("build-not-one").into(),
            BuildFault::TooLong => words.get("build-too-long").into(),
            BuildFault::UnknownHeroOrWeapon(word) => {
                words.with("build-unknown-hero", &[("word", &word)])
            }
            BuildFault::UnknownMark(line, word) => words.with(
                "build-unknown-mark",
                &[("line", &name(line)), ("word", &word)],
            ),
            BuildFault::TooManyMarks(line) => words.with(
                "build-too-many-marks",
                &[("line", &name(line)), ("most", &Sentence::LONGEST)],
            ),
            BuildFault::Twice(line) => words.with("build-twice", &[("line", &name(line))]),
            BuildFault::SharedLine(line) => words.with("build-shared", &[("line", &name(line))]),
            BuildFault::UnknownBoon(word) => words.with("build-unknown-boon", &[("word", &word)]),
            BuildFault::TooOften(boon) => words.with(
                "build-too-often",
                &[
                    ("boon", &words.name_of(boon, content)),
                    ("most", &content[boon].max),
                ],
            ),
        })
    }
}

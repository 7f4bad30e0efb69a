//! Lists of command lines with what each should give, which `tests/platforms.sh` reads too.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::harness::Player;
use crate::bot::{Bot, Skill};
use crate::game::tests::{content, key};
use crate::game::{Difficulty, Mode, Named, Start};
use crate::scene::{Driver, Runner};
use crate::script::Script;
use crate::settings::Language;
use crate::store::Store;

/// Why a run that rewrites what is expected fails all the same.
pub const BLESSED: &str = "rewritten: look the changes over, and run again without GLYPHFALL_BLESS";

pub fn is_blessing() -> bool {
    std::env::var_os("GLYPHFALL_BLESS").is_some_and(|value| value == "1")
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> String {
    fs::read_to_string(in_repository(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// One line: a word, and then flags that each have a value.
pub struct Entry<'a> {
    pub head: &'a str,
    flags: BTreeMap<&'a str, &'a str>,
}

impl<'a> Entry<'a> {
    /// A blank line or a comment is no entry.
    pub fn parse(line: &'a str) -> Option<Self> {
        const KNOWN: &str =
            "--seed --difficulty --mode --kit --stage --script --bot --lang --size --ticks";
        let words: Vec<_> = line
            .split_whitespace()
            .take_while(|word| !word.starts_with('#'))
            .collect();
        let (&head, rest) = words.split_first()?;
        let flag = |pair: &[&'a str]| match *pair {
            [name, value] if KNOWN.split(' ').any(|known| known == name) => (name, value),
            _ => panic!("cannot read {pair:?} in `{line}`"),
        };
        Some(Self {
            head,
            flags: rest.chunks(2).map(flag).collect(),
        })
    }

    pub fn ticks(&self) -> Option<u32> {
        self.flag("--ticks").map(|ticks| ticks.parse().unwrap())
    }

    pub fn size(&self) -> [u32; 2] {
        let (width, height) = self
            .flag("--size")
            .unwrap_or("1280x720")
            .split_once('x')
            .unwrap();
        [width, height].map(|side| side.parse().unwrap())
    }

    /// The game as the command line would set it up. With neither a seed nor a stage it shows the title.
    pub fn runner(&self) -> Runner {
        let language = Language::from_tag(self.flag("--lang").unwrap_or("en"));
        let mut game = Player::with(Store::in_memory(), language).game;
        let seed = self.flag("--seed");
        let stage = self
            .flag("--stage")
            .map(|path| Start::stage(&read(path)).unwrap());
        match stage.or(seed.map(|_| Start::story())) {
            Some(base) => {
                let mode = self.named::<Mode>("--mode").unwrap_or(base.mode);
                let kit = self.flag("--kit").map_or(base.kit, key);
                let difficulty = self.named::<Difficulty>("--difficulty").unwrap_or_default();
                game.begin(
                    Start {
                        mode,
                        kit,
                        difficulty,
                        ..base
                    }
                    .with_seed(seed.unwrap_or("1")),
                    None,
                );
            }
            None => game.show_title(),
        }
        let driver = match (self.flag("--script"), self.named::<Skill>("--bot")) {
            (Some(path), _) => {
                Driver::Script(Box::new(Script::parse(&read(path), &content()).unwrap()))
            }
            (None, Some(skill)) => Driver::Bot(Box::new(Bot::new(skill, seed.unwrap_or("1")))),
            (None, None) => Driver::Person,
        };
        Runner::new(game, driver)
    }

    fn flag(&self, name: &str) -> Option<&'a str> {
        self.flags.get(name).copied()
    }

    fn named<T: Named>(&self, name: &str) -> Option<T> {
        self.flag(name).map(|value| T::from_name(value).unwrap())
    }
}

//! From a start and a driver on the command line to a game that is ready to tick.

use std::path::Path;

use super::arguments::{Common, DriverFlags, StartFlags};
use super::failure::Failure;
use crate::bot::{Bot, Skill};
use crate::game::{Start, TextError};
use crate::scene::{Assets, Driver, Game, Host, Runner};
use crate::script::Script;
use crate::store::{Store, read_typed};

/// For what has to come out the same every time: a script with no start, and anything headless.
pub const FIXED_SEED: &str = "1";

/// The records hold sixteen seeds, and have to stay small enough to open.
const MAX_SEED_BYTES: usize = 128 << 10;

pub struct Launch {
    pub assets: Assets,
    /// With none, and nothing to resume, the title is shown.
    pub start: Option<Start>,
    pub script: Option<Script>,
    resumes: bool,
    bot: Option<Skill>,
}

impl Launch {
    /// Reads every file, so that a bad one is refused before anything is opened or written.
    pub fn read(flags: &StartFlags, driver: &DriverFlags, usual_seed: &str) -> Result<Self, Failure> {
        let mut script = driver.script.as_deref().map(|path| read(path, Script::parse)).transpose()?;
        let stage = flags.stage.as_deref().map(|path| read(path, Start::stage)).transpose()?;
        let is_given = stage.is_some()
            || flags.seed.is_some()
            || flags.difficulty.is_some()
            || flags.mode.is_some()
            || flags.kit.is_some();
        let recorded = script.as_mut().and_then(|script| script.start.take());
        let is_known = is_given || recorded.is_some() || driver.bot.is_some();
        // Each flag takes the place of what a recording says, and leaves the rest.
        let mut start = recorded.unwrap_or_else(|| {
            Start::story().with_seed(if script.is_some() { FIXED_SEED } else { usual_seed })
        });
        if let Some(Start { mode, stage, .. }) =
            stage.or(flags.mode.map(|mode| Start { mode, ..Start::story() }))
        {
            (start.mode, start.stage) = (mode, stage);
        }
        (start.kit, start.difficulty) =
            (flags.kit.unwrap_or(start.kit), flags.difficulty.unwrap_or(start.difficulty));
        let seed = flags.seed.clone().unwrap_or_else(|| start.seed.clone());
        if seed.len() > MAX_SEED_BYTES {
            return Err(Failure::Fault(format!("a seed is at most {MAX_SEED_BYTES} bytes; shorten it")));
        }
        let start = is_known.then(|| start.with_seed(&seed));
        Ok(Self { assets: Assets::embedded(), start, script, resumes: flags.resumes, bot: driver.bot })
    }

    /// For `shot` and `sim`, which touch no files unless they are told where.
    pub fn headless_game(&self, common: &Common) -> Game {
        let store = common
            .data_dir
            .as_ref()
            .map_or_else(Store::in_memory, |folder| Store::open(folder, &self.assets.content));
        let game = Game::empty(self.assets.clone(), store, Host { language: common.lang, ..Host::default() });
        game.notices().for_each(|notice| eprintln!("note: {notice}"));
        game
    }

    pub fn runner(&self, mut game: Game, start: Option<Start>) -> Result<Runner, Failure> {
        let told = game.notices().count();
        match start {
            _ if self.resumes && game.resume() => {}
            _ if self.resumes => {
                let hint = game.blocker().unwrap_or_else(|| "check --data-dir".into());
                return Err(Failure::Fault(format!("there is no saved run to continue ({hint})")));
            }
            Some(start) => game.begin(start),
            None => game.show_title(),
        }
        game.notices().skip(told).for_each(|notice| eprintln!("note: {notice}"));
        let driver = match (&self.script, self.bot.zip(game.world())) {
            (Some(script), _) => Driver::Script(Box::new(script.clone())),
            (None, Some((skill, world))) => Driver::Bot(Box::new(Bot::new(skill, &world.start.seed))),
            (None, None) => Driver::Person,
        };
        Ok(Runner::new(game, driver))
    }

    /// What a person should know about how it went, which is no failure.
    pub fn remark_on(&self, runner: &Runner) {
        runner.game.blocker().into_iter().for_each(|blocker| eprintln!("note: {blocker}"));
        if runner.has_diverged {
            let version =
                self.script.as_ref().and_then(|script| script.version.as_deref()).unwrap_or("unknown");
            eprintln!(
                "note: the recording ended differently than when it was made (by version {version}); the rules or the start have changed"
            );
        }
    }
}

fn read<T>(path: &Path, parse: impl Fn(&str) -> Result<T, TextError>) -> Result<T, Failure> {
    parse(&read_typed(path).map_err(Failure::of)?)
        .map_err(|error| Failure::Fault(format!("{}, {error}", path.display())))
}

//! From a start and a driver on the command line to a game that is ready to tick.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::arguments::{Common, DriverFlags, StartFlags};
use super::failure::Failure;
use super::history::find_replay;
use super::library::{open_library, report_errors};
use super::start::{apply_flags, names_a_start, stage_source};
use super::terminal::note;
use crate::bot::{Bot, Skill};
use crate::game::{Start, quote};
use crate::replay::Cursor;
use crate::scene::{Driver, Game, Host, Library, Runner, StageSource, Unavailable};
use crate::script::Script;
use crate::store::{Store, read_typed};

/// The seed of whatever has to come out the same every time: a script with no start, and anything
/// headless.
pub const FIXED_SEED: &str = "1";

/// What `play`, `shot` and `sim` have been told to run, with every file read.
pub struct Launch {
    pub library: Library,
    /// How the run begins. With no start, no replay and nothing to resume, the title is shown.
    pub start: Option<Start>,
    pub script: Option<Script>,
    replay: Option<PathBuf>,
    stage: Option<StageSource>,
    resumes: bool,
    is_headless: bool,
    bot: Option<Skill>,
}

impl Launch {
    /// Reads every file, so that a bad one is refused before anything is opened or written.
    /// `usual_seed` is for a run that has no script and is given no seed.
    pub fn read(
        flags: &StartFlags,
        driver: &DriverFlags,
        usual_seed: &str,
        mut library: Library,
        common: &Common,
    ) -> Result<Self, Failure> {
        let replay = match &driver.replay {
            Some(given) => Some(find_replay(given, common)?),
            None => None,
        };
        let mut script = match &driver.script {
            Some(path) => Some(read_script(path, &mut library)?),
            None => None,
        };

        let mut recorded = None;
        if let Some(script) = &mut script {
            recorded = script.start.take();
        }
        let has_start = names_a_start(flags) || recorded.is_some() || driver.bot.is_some();
        let seed = if script.is_some() {
            FIXED_SEED
        } else {
            usual_seed
        };
        let before_flags = recorded.unwrap_or_else(|| Start::story().with_seed(seed));
        let start = apply_flags(before_flags, flags, &library.active)?;

        Ok(Self {
            library,
            start: has_start.then_some(start),
            script,
            replay,
            stage: stage_source(flags),
            resumes: flags.resumes,
            is_headless: false,
            bot: driver.bot,
        })
    }

    /// Opens the packs and reads every file, for `shot` and `sim`.
    pub fn read_headless(
        flags: &StartFlags,
        driver: &DriverFlags,
        common: &Common,
    ) -> Result<Self, Failure> {
        // A run of the history is drawn with the packs that lie beside it.
        let folder = if driver.replay.is_some() {
            common.folder()
        } else {
            common.data_dir.clone()
        };
        let library = open_library(&flags.packs.folders, folder.as_deref())?;
        let is_strict = driver.replay.is_none();
        report_errors(&library, is_strict)?;

        let mut launch = Self::read(flags, driver, FIXED_SEED, library, common)?;
        launch.is_headless = true;
        Ok(launch)
    }

    /// The store for `shot` and `sim`, which touch no files unless they are told where.
    pub fn headless_store(&self, common: &Common) -> Store {
        match &common.data_dir {
            Some(folder) => Store::open(folder, &self.library.base.content),
            None => Store::in_memory(),
        }
    }

    /// The game for `shot` and `sim`. Any notices that it begins with are printed.
    pub fn headless_game(&self, mut store: Store, common: &Common) -> Game {
        let mut host = Host {
            language: common.lang,
            ..Host::default()
        };
        if store.folder().is_some() {
            host.set_time(SystemTime::now());
        }
        // Watching a replay changes no file.
        if self.replay.is_some() {
            store = store.detached();
        }

        let game = Game::empty(self.library.clone(), store, host);
        for notice in game.notices() {
            note(notice);
        }
        game
    }

    /// The replay that was named, if any, after this many of its ticks.
    pub fn open_replay(&self, game: &Game, ticks: u32) -> Result<Option<Cursor>, Failure> {
        let Some(path) = &self.replay else {
            return Ok(None);
        };
        let shown = path.display();
        let mut cursor = game
            .open_replay(path)
            .map_err(|reason| Failure::Fault(format!("{shown}: {reason}")))?;

        cursor.seek_tick(ticks);
        if cursor.is_cut_short() {
            note(format_args!("{shown}: {}", game.cut_short_note()));
        }
        Ok(Some(cursor))
    }

    pub fn begins_at_home(&self) -> bool {
        self.start
            .as_ref()
            .is_some_and(|start| start.mode.rules().is_home)
    }

    /// How many ticks the script has, if it is a recording.
    pub fn recorded_ticks(&self) -> Option<u32> {
        let ending = self.script.as_ref()?.ending?;
        Some(ending.ticks)
    }

    /// Puts `game` on its first screen, prints any notices that this brings, and gives it a driver.
    pub fn runner(&self, mut game: Game, start: Option<Start>) -> Result<Runner, Failure> {
        let earlier_notices = game.notices().count();
        self.show_first_screen(&mut game, start)?;
        for notice in game.notices().skip(earlier_notices) {
            note(notice);
        }

        let driver = self.driver_for(&game);
        Ok(Runner::new(game, driver))
    }

    /// Prints what a person should know about how the run went, which is no failure.
    pub fn print_notes(&self, runner: &Runner) {
        if let Some(reason) = runner.game.save_blocker_note() {
            note(reason);
        }
        if runner.has_diverged {
            let version = self
                .script
                .as_ref()
                .and_then(|script| script.version.as_deref())
                .unwrap_or("unknown");
            note(format_args!(
                "the recording ended differently than when it was made (by version {version}); the rules or the start have changed"
            ));
        }
    }

    fn show_first_screen(&self, game: &mut Game, start: Option<Start>) -> Result<(), Failure> {
        if let Some(cursor) = self.open_replay(game, 0)? {
            let has_controls = !self.is_headless;
            game.show_replay(cursor, has_controls);
        } else if self.resumes {
            game.resume_latest().map_err(Failure::Fault)?;
        } else if let Some(start) = start {
            game.begin(start, self.stage.clone());
        } else {
            game.show_title();
        }
        Ok(())
    }

    fn driver_for(&self, game: &Game) -> Driver {
        if let Some(script) = &self.script {
            Driver::Script(Box::new(script.clone()))
        } else if let Some(skill) = self.bot
            && let Some(world) = game.world()
        {
            Driver::Bot(Box::new(Bot::new(skill, &world.start.seed)))
        } else {
            Driver::Person
        }
    }
}

/// Reads a script, and makes the library's active packs those that the script names and those that
/// were given, whatever else is switched on.
fn read_script(path: &Path, library: &mut Library) -> Result<Script, Failure> {
    let text = read_typed(path).map_err(Failure::of)?;
    let shown = path.display();

    let packs = library.with_given(&Script::packs(&text));
    library.active = library.exactly(&packs).map_err(|reason| match reason {
        Unavailable::Missing(ids) => Failure::Fault(format!(
            "{shown} was recorded with the pack `{}`; add it with --pack",
            quote(&ids[0])
        )),
        Unavailable::Broken(errors) => Failure::in_packs(&errors),
    })?;

    Script::parse(&text, &library.active.content)
        .map_err(|error| Failure::Fault(format!("{shown}, {error}")))
}

//! From a start and a driver on the command line to a game that is ready to tick.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::arguments::{Common, DriverFlags, StartFlags};
use super::failure::Failure;
use super::history::find_replay;
use super::library::{failure, open_library, report_errors};
use super::terminal::note;
use crate::bot::{Bot, Skill};
use crate::game::{Content, ContentKind, Key, Start, quote};
use crate::replay::Cursor;
use crate::scene::{Driver, Game, Host, Library, Runner, StageSource, Unavailable};
use crate::script::Script;
use crate::store::{Store, read_typed};

/// For what has to come out the same every time: a script with no start, and anything headless.
pub const FIXED_SEED: &str = "1";

/// The records hold the seeds of the best runs, and have to stay small enough to open.
const MAX_SEED_BYTES: usize = 128 << 10;

pub struct Launch {
    pub library: Library,
    /// With none, and nothing to resume, the title is shown.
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
    pub fn read(
        flags: &StartFlags,
        driver: &DriverFlags,
        usual_seed: &str,
        mut library: Library,
        common: &Common,
    ) -> Result<Self, Failure> {
        let replay = driver
            .replay
            .as_deref()
            .map(|given| find_replay(given, common))
            .transpose()?;
        let mut script = driver
            .script
            .as_deref()
            .map(|path| read_script(path, &mut library))
            .transpose()?;
        let source = flags.stage.clone().map(StageSource::File);
        let stage = source
            .as_ref()
            .map(|source| source.read(&library.active).map(Start::on_stage));
        let stage = stage.transpose().map_err(Failure::Fault)?;
        let content = &library.active.content;
        let kit = find("--kit", &flags.kit, content)?;
        let hero = find("--hero", &flags.hero, content)?;
        let is_given = stage.is_some()
            || flags.seed.is_some()
            || flags.difficulty.is_some()
            || flags.mode.is_some()
            || kit.is_some()
            || hero.is_some()
            || flags.edition.is_some();
        let recorded = script.as_mut().and_then(|script| script.start.take());
        let is_known = is_given || recorded.is_some() || driver.bot.is_some();
        // Each flag takes the place of what a recording says, and leaves the rest.
        let mut start = recorded.unwrap_or_else(|| {
            Start::story().with_seed(if script.is_some() {
                FIXED_SEED
            } else {
                usual_seed
            })
        });
        if let Some(Start { mode, stage, .. }) = stage.or(flags.mode.map(|mode| Start {
            mode,
            ..Start::story()
        })) {
            start.mode = mode;
            start.stage = stage;
        }
        (start.kit, start.hero) = (kit.unwrap_or(start.kit), hero.unwrap_or(start.hero));
        start.edition = content
            .check_edition(flags.edition.unwrap_or(start.edition))
            .map_err(|reason| Failure::Usage(format!("--edition: {reason}")))?;
        start.difficulty = flags.difficulty.unwrap_or(start.difficulty);
        let seed = flags.seed.clone().unwrap_or_else(|| start.seed.clone());
        if seed.len() > MAX_SEED_BYTES {
            return Err(Failure::Fault(format!(
                "a seed is at most {MAX_SEED_BYTES} bytes; shorten it"
            )));
        }
        let start = is_known.then(|| start.with_seed(&seed));
        Ok(Self {
            library,
            start,
            script,
            replay,
            stage: source,
            resumes: flags.resumes,
            is_headless: false,
            bot: driver.bot,
        })
    }

    /// For `shot` and `sim`.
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
        report_errors(&library, driver.replay.is_none())?;
        Ok(Self {
            is_headless: true,
            ..Self::read(flags, driver, FIXED_SEED, library, common)?
        })
    }

    /// For `shot` and `sim`, which touch no files unless they are told where.
    pub fn headless_store(&self, common: &Common) -> Store {
        let open = |folder: &PathBuf| Store::open(folder, &self.library.base.content);
        common.data_dir.as_ref().map_or_else(Store::in_memory, open)
    }

    pub fn headless_game(&self, store: Store, common: &Common) -> Game {
        let mut host = Host {
            language: common.lang,
            ..Host::default()
        };
        if store.folder().is_some() {
            host.set_time(SystemTime::now());
        }
        let game = Game::empty(
            self.library.clone(),
            if self.replay.is_some() {
                store.detached()
            } else {
                store
            },
            host,
        );
        game.context.notices().for_each(note);
        game
    }

    /// The replay that was named, if any, after this many of its ticks.
    pub fn open_replay(&self, game: &Game, ticks: u32) -> Result<Option<Cursor>, Failure> {
        let Some(path) = &self.replay else {
            return Ok(None);
        };
        let mut cursor = game
            .open_replay(path)
            .map_err(|reason| Failure::Fault(format!("{}: {reason}", path.display())))?;
        cursor.seek_tick(ticks);
        if cursor.is_cut_short() {
            note(format_args!(
                "{}: {}",
                path.display(),
                game.cut_short_note()
            ));
        }
        Ok(Some(cursor))
    }

    /// How many ticks a recording has.
    pub fn recorded_ticks(&self) -> Option<u32> {
        self.script
            .as_ref()
            .and_then(|script| script.ending)
            .map(|ending| ending.ticks)
    }

    pub fn runner(&self, mut game: Game, start: Option<Start>) -> Result<Runner, Failure> {
        let told = game.context.notices().count();
        match (self.open_replay(&game, 0)?, start) {
            (Some(cursor), _) => game.show_replay(cursor, !self.is_headless),
            _ if self.resumes => game.resume_latest().map_err(Failure::Fault)?,
            (None, Some(start)) => game.begin(start, self.stage.clone()),
            (None, None) => game.show_title(),
        }
        game.context.notices().skip(told).for_each(note);
        let driver = match (&self.script, self.bot.zip(game.world())) {
            (Some(script), _) => Driver::Script(Box::new(script.clone())),
            (None, Some((skill, world))) => {
                Driver::Bot(Box::new(Bot::new(skill, &world.start.seed)))
            }
            (None, None) => Driver::Person,
        };
        Ok(Runner::new(game, driver))
    }

    /// What a person should know about how it went, which is no failure.
    pub fn print_notes(&self, runner: &Runner) {
        runner.game.context.blocker().into_iter().for_each(note);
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
}

/// A script is played with the packs that it names and those that are given, whatever else is switched on.
fn read_script(path: &Path, library: &mut Library) -> Result<Script, Failure> {
    let text = read_typed(path).map_err(Failure::of)?;
    let shown = path.display();
    library.active = library
        .exactly(&library.with_given(&Script::packs(&text)))
        .map_err(|reason| match reason {
            Unavailable::Missing(ids) => Failure::Fault(format!(
                "{shown} was recorded with the pack `{}`; add it with --pack",
                quote(&ids[0])
            )),
            Unavailable::Broken(errors) => failure(&errors),
        })?;
    Script::parse(&text, &library.active.content)
        .map_err(|error| Failure::Fault(format!("{shown}, {error}")))
}

fn find<T: ContentKind>(
    flag: &str,
    id: &Option<String>,
    content: &Content,
) -> Result<Option<Key<T>>, Failure> {
    id.as_ref()
        .map(|id| {
            content
                .find(id)
                .map_err(|reason| Failure::Usage(format!("{flag}: {reason}")))
        })
        .transpose()
}

//! Runs that have ended: totals, the last hundred and the best.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::records::Records;
use super::replays::REPLAYS;
use crate::game::{Build, Difficulty, Itinerary, Mode, Percent, TICKS_PER_SECOND, World};
use crate::replay::EXTENSION;

const BEST_PER_BOARD: usize = 8;
const RECENT: usize = 100;
/// The command line takes very long seeds, and the records have to stay small enough to open.
const RECENT_SEED_BYTES: usize = 512 << 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub runs: u32,
    pub wins: u32,
    pub kills: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// From 1, in the order in which runs have ended.
    #[serde(default)]
    pub id: u32,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: String,
    pub won: bool,
    /// Counted from 1.
    pub chapter: usize,
    pub level: i32,
    pub kills: u32,
    pub seconds: u32,
    /// The one in hand at the end.
    pub weapon: String,
    /// The ids of the packs that it was played with.
    #[serde(default)]
    pub packs: Vec<String>,
    #[serde(default)]
    pub edition: usize,
    #[serde(default)]
    pub assisted: bool,
    #[serde(default)]
    pub daily: bool,
    #[serde(default)]
    pub bot: bool,
    /// The first release did not keep them.
    #[serde(default)]
    pub details: Option<Details>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// In UTC, as `2026-12-25`.
    pub date: String,
    pub hero: String,
    pub kit: String,
    /// As it is shared.
    pub build: String,
    pub path: Itinerary,
    pub damage_dealt: u64,
    pub damage_by_line: [u64; 3],
    /// The monster or the trap that ended it.
    pub cause: Option<String>,
    /// Of the state at its end.
    pub hash: String,
}

/// The runs that are counted and ranked together. One with packs never pushes out one without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Board {
    Story,
    Flood,
    Daily,
    StoryWithPacks,
    FloodWithPacks,
}

impl Board {
    pub const ALL: [Self; 5] =
        [Self::Story, Self::Flood, Self::Daily, Self::StoryWithPacks, Self::FloodWithPacks];
}

impl Records {
    pub fn totals(&self, board: Board) -> Totals {
        [self.story, self.flood, self.daily, self.story_with_packs, self.flood_with_packs][board as usize]
    }

    /// Each run that is kept, once, with the newest first.
    pub fn history(&self) -> Vec<&Record> {
        let mut runs: Vec<_> = self.recent.iter().chain(&self.best).collect();
        runs.sort_by_key(|record| Reverse(record.id));
        runs.dedup();
        runs
    }

    /// Counts a run that has ended, and returns what is kept of it. A stage is not counted.
    pub fn finish(&mut self, world: &World, date: String, is_by_bot: bool) -> Option<&Record> {
        if world.start.mode == Mode::Stage {
            return None;
        }
        self.observe(world);
        let id = self.history().first().map_or(0, |newest| newest.id).saturating_add(1);
        let record = Record { id, bot: is_by_bot, ..Record::of(world, date) };
        let totals = match record.board() {
            Board::Story => &mut self.story,
            Board::Flood => &mut self.flood,
            Board::Daily => &mut self.daily,
            Board::StoryWithPacks => &mut self.story_with_packs,
            Board::FloodWithPacks => &mut self.flood_with_packs,
        };
        totals.runs = totals.runs.saturating_add(1);
        totals.wins = totals.wins.saturating_add(u32::from(record.won));
        totals.kills = totals.kills.saturating_add(u64::from(record.kills));
        if record.won && record.mode == Mode::Story {
            self.next_edition = self.next_edition.max(record.edition + 1);
        }
        self.setbacks = world.setbacks_after(self.setbacks);
        self.rank(record.clone());

        self.recent.truncate(RECENT - 1);
        let mut seed_bytes = 0;
        self.recent.retain(|older| {
            seed_bytes += older.seed.len();
            seed_bytes <= RECENT_SEED_BYTES
        });
        self.recent.insert(0, record);
        self.recent.first()
    }

    fn rank(&mut self, record: Record) {
        let (board, mut rank) = (record.board(), 0);
        self.best.push(record);
        // The sort is stable, so of two equal runs the earlier keeps its place.
        self.best.sort_by_key(|record| (record.board(), Reverse(record.merit())));
        self.best.retain(|record| {
            rank += usize::from(record.board() == board);
            record.board() != board || rank <= BEST_PER_BOARD
        });
    }
}

impl Record {
    pub fn board(&self) -> Board {
        match (self.mode == Mode::Flood, self.packs.is_empty()) {
            _ if self.daily => Board::Daily,
            (false, true) => Board::Story,
            (true, true) => Board::Flood,
            (false, false) => Board::StoryWithPacks,
            (true, false) => Board::FloodWithPacks,
        }
    }

    /// The name of its file among the replays. The hash keeps it from that of another player's run with its number.
    pub fn replay(&self) -> Option<String> {
        let hash = self.details.as_ref()?.hash.chars().filter(char::is_ascii_hexdigit).take(8);
        Some(format!("{}-{}.{EXTENSION}", self.id, String::from_iter(hash)))
    }

    pub fn replay_path(&self, data_folder: &Path) -> Option<PathBuf> {
        Some(data_folder.join(REPLAYS).join(self.replay()?))
    }

    fn of(world: &World, date: String) -> Self {
        let (start, hero, content) = (&world.start, world.hero(), &*world.content);
        let details = Details {
            date,
            hero: content.id(hero.kind).to_owned(),
            kit: content.id(start.kit).to_owned(),
            build: Build::of(hero).text(content),
            path: world.run.itinerary.clone(),
            damage_dealt: hero.tally.damage_dealt,
            damage_by_line: hero.tally.damage_by_line,
            cause: world.killer().map(|cause| cause.id(content).to_owned()),
            hash: format!("{:016x}", world.state_hash()),
        };
        Self {
            id: 0,
            mode: start.mode,
            difficulty: start.difficulty,
            seed: start.seed.clone(),
            won: world.has_won(),
            chapter: world.chapter_reached(),
            level: hero.level.number,
            kills: hero.tally.kills,
            seconds: hero.tally.ticks / TICKS_PER_SECOND,
            weapon: content.id(hero.weapon).to_owned(),
            packs: content.packs.clone(),
            edition: start.edition,
            assisted: start.assistance() > Percent::ZERO,
            daily: start.is_daily,
            bot: false,
            details: Some(details),
        }
    }

    /// A person's before a bot's, then winning, how far it got, how hard it was, and speed for a story won or else kills.
    pub fn merit(&self) -> impl Ord + use<> {
        let is_story = self.mode == Mode::Story;
        let reach = if is_story { self.chapter } else { self.seconds as usize };
        let tie_break = if is_story && self.won { u32::MAX - self.seconds } else { self.kills };
        (!self.bot, self.won, reach, !self.assisted, self.edition, self.difficulty, tie_break)
    }
}

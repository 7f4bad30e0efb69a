//! Runs that have ended: totals, the last hundred and the best.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::records::Records;
use super::replays::ReplayName;
use crate::game::{Build, Difficulty, Itinerary, Mode, Snapshot, TICKS_PER_SECOND, World};
use crate::replay::Replay;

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
    pub const ALL: [Self; 5] = [
        Self::Story,
        Self::Flood,
        Self::Daily,
        Self::StoryWithPacks,
        Self::FloodWithPacks,
    ];
}

impl Records {
    pub fn totals(&self, board: Board) -> Totals {
        [
            self.story,
            self.flood,
            self.daily,
            self.story_with_packs,
            self.flood_with_packs,
        ][board as usize]
    }

    /// Each run that is kept, once, with the newest first.
    pub fn history(&self) -> Vec<&Record> {
        let mut runs: Vec<_> = self.recent.iter().chain(&self.best).collect();
        runs.sort_by_key(|record| Reverse(record.id));
        runs.dedup();
        runs
    }

    /// Counts a run that has ended. A stage is not counted.
    pub fn finish(&mut self, world: &World, date: String, is_by_bot: bool) {
        if world.start.mode != Mode::Stage {
            self.observe(world);
            self.setbacks = world.setbacks_after(self.setbacks);
            self.add(Record {
                bot: is_by_bot,
                ..Record::of(world, date)
            });
        }
    }

    /// Counts a saved run that is given up while its packs cannot be had. `replay` is what there is of it.
    pub fn finish_unopened(&mut self, run: &Snapshot, date: String, replay: &Replay) {
        let record = Record::of_save(run, date, replay.last_hash().unwrap_or_default());
        if record.won {
            self.setbacks = 0;
        }
        self.add(Record {
            bot: replay.is_by_bot(),
            ..record
        });
    }

    fn add(&mut self, mut record: Record) {
        record.id = self
            .history()
            .first()
            .map_or(0, |newest| newest.id)
            .saturating_add(1);
        if record.won && record.mode == Mode::Story {
            // Flags can begin an edition that is not open yet. Winning it opens only the next in turn.
            let won = record.edition.min(self.open_editions());
            self.next_edition = self.open_editions().max(won + 1);
        }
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
        self.rank(record.clone());

        self.recent.truncate(RECENT - 1);
        let mut seed_bytes = 0;
        self.recent.retain(|older| {
            seed_bytes += older.seed.len();
            seed_bytes <= RECENT_SEED_BYTES
        });
        self.recent.insert(0, record);
    }

    fn rank(&mut self, record: Record) {
        let board = record.board();
        let mut rank = 0;
        self.best.push(record);
        // The sort is stable, so of two equal runs the earlier keeps its place.
        self.best
            .sort_by_key(|record| (record.board(), Reverse(record.merit())));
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

    pub(super) fn replay_name(&self) -> Option<ReplayName> {
        let hash = u64::from_str_radix(&self.details.as_ref()?.hash, 16).ok()?;
        Some(ReplayName::new(self.id, hash))
    }

    pub fn replay_path(&self, data_folder: &Path) -> Option<PathBuf> {
        Some(self.replay_name()?.path_in(data_folder))
    }

    /// A save lacks only what takes the content or the end to know.
    fn of(world: &World, date: String) -> Self {
        let mut record = Self::of_save(&Snapshot::of(world), date, world.state_hash());
        record.won = world.has_won();
        record.chapter = world.chapter_reached();
        if let Some(details) = &mut record.details {
            details.build = Build::of(world.hero()).text(&world.content);
            details.cause = world
                .killer()
                .map(|cause| cause.id(&world.content).to_owned());
        }
        record
    }

    /// As it would be if the run were given up where it stands.
    pub fn of_save(run: &Snapshot, date: String, hash: u64) -> Self {
        let hero = &run.hero;
        let details = Details {
            date,
            hero: hero.id.clone(),
            kit: run.kit.clone(),
            build: hero.build_text(),
            path: run.itinerary.clone(),
            damage_dealt: hero.tally.counts.damage_dealt,
            damage_by_line: hero.tally.counts.damage_by_line,
            cause: None,
            hash: format!("{hash:016x}"),
        };
        Self {
            id: 0,
            mode: run.mode,
            difficulty: run.difficulty,
            seed: run.seed.clone(),
            won: hero.tally.counts.has_outlasted,
            chapter: run.chapter_number(),
            level: hero.level,
            kills: hero.tally.counts.kills,
            seconds: hero.tally.ticks / TICKS_PER_SECOND,
            weapon: hero.weapon.clone(),
            packs: run.packs.clone(),
            edition: run.edition,
            assisted: run.setbacks.is_some_and(|setbacks| setbacks > 0),
            daily: run.daily,
            bot: false,
            details: Some(details),
        }
    }

    /// A person's before a bot's, then winning, how far it got, how hard it was, and speed for a story won or else kills.
    pub fn merit(&self) -> impl Ord + use<> {
        let is_story = self.mode == Mode::Story;
        let reach = if is_story {
            self.chapter
        } else {
            self.seconds as usize
        };
        let tie_break = if is_story && self.won {
            u32::MAX - self.seconds
        } else {
            self.kills
        };
        (
            !self.bot,
            self.won,
            reach,
            !self.assisted,
            self.edition,
            self.difficulty,
            tie_break,
        )
    }
}

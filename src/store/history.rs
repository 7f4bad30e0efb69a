//! Runs that have ended: totals, the last hundred and the best.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::records::Records;
use super::replays::ReplayName;
use crate::game::{Build, Content, Difficulty, Itinerary, Mode, Snapshot, TICKS_PER_SECOND, World};
use crate::replay::Replay;

const BEST_PER_BOARD: usize = 8;
const RECENT: usize = 100;
/// The command line takes very long seeds, and the records have to stay small enough to open.
const RECENT_SEED_BYTES: usize = 512 << 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub runs: u32,
    pub wins: u32,
    pub kills: u64,
}

/// One run that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The run's number, from 1, in the order in which runs have ended.
    pub id: u32,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub seed: String,
    pub won: bool,
    /// The chapter that the run reached, counted from 1.
    pub chapter: usize,
    pub level: i32,
    pub kills: u32,
    pub seconds: u32,
    /// The weapon in hand at the end.
    pub weapon: String,
    /// The ids of the packs that the run was played with.
    pub packs: Vec<String>,
    pub edition: usize,
    pub assisted: bool,
    pub daily: bool,
    pub bot: bool,
    /// What more is known of the run, if anything.
    pub details: Option<Details>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// The day on which the run ended, in UTC, as `2026-12-25`.
    pub date: String,
    pub hero: String,
    pub kit: String,
    /// The build, as the text in which it is shared.
    pub build: String,
    pub path: Itinerary,
    pub damage_dealt: u64,
    pub damage_by_line: [u64; 3],
    /// The monster or the trap that ended the run.
    pub cause: Option<String>,
    /// The hash of the state at the run's end.
    pub hash: String,
}

/// The runs that are counted and ranked together. A run with packs never pushes out one without.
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
        match board {
            Board::Story => self.story,
            Board::Flood => self.flood,
            Board::Daily => self.daily,
            Board::StoryWithPacks => self.story_with_packs,
            Board::FloodWithPacks => self.flood_with_packs,
        }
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
        if world.start.mode.rules().is_recorded {
            self.observe(world);
            self.setbacks = world.setbacks_after(self.setbacks);
            self.chronicle.close_run(world);
            self.add(Record {
                bot: is_by_bot,
                ..Record::of(world, date)
            });
        }
    }

    /// Counts a saved run that is given up while its packs cannot be had. `replay` is its replay so far.
    pub fn finish_unopened(
        &mut self,
        run: &Snapshot,
        date: String,
        replay: &Replay,
        content: &Content,
    ) {
        let record = Record::of_save(run, date, replay.last_hash().unwrap_or_default());
        if record.won {
            self.setbacks = 0;
        }
        self.chronicle.close_unopened_run(run, content);
        self.weapons.insert(record.weapon.clone());
        self.add(Record {
            bot: replay.is_by_bot(),
            ..record
        });
    }

    fn add(&mut self, mut record: Record) {
        let newest_id = self.history().first().map_or(0, |newest| newest.id);
        record.id = newest_id.saturating_add(1);

        if record.won && record.mode.rules().has_chapters {
            // Flags can begin an edition that is not open yet. Winning it opens only the next in turn.
            let won = record.edition.min(self.next_edition);
            self.next_edition = self.next_edition.max(won + 1);
        }
        self.add_to_totals(&record);
        self.add_to_best(record.clone());
        self.add_to_recent(record);
    }

    fn add_to_totals(&mut self, record: &Record) {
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
    }

    fn add_to_best(&mut self, record: Record) {
        let board = record.board();
        self.best.push(record);
        // The sort is stable, so of two equal runs the earlier keeps its place.
        self.best
            .sort_by_key(|record| (record.board(), Reverse(record.merit())));

        let first = self.best.partition_point(|record| record.board() < board);
        let end = self.best.partition_point(|record| record.board() <= board);
        let first_dropped = (first + BEST_PER_BOARD).min(end);
        self.best.drain(first_dropped..end);
    }

    fn add_to_recent(&mut self, record: Record) {
        let mut kept = 0;
        let mut seed_bytes = 0;
        for older in self.recent.iter().take(RECENT - 1) {
            seed_bytes += older.seed.len();
            if seed_bytes > RECENT_SEED_BYTES {
                break;
            }
            kept += 1;
        }
        self.recent.truncate(kept);
        self.recent.insert(0, record);
    }
}

/// How good a run was. Runs are compared field by field, from the top.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_by_a_person: bool,
    has_won: bool,
    /// The chapter in a story, and otherwise the seconds survived.
    reach: usize,
    is_unassisted: bool,
    edition: usize,
    difficulty: Difficulty,
    /// Speed for a story that was won, and otherwise kills.
    tie_break: u32,
}

impl Record {
    pub fn board(&self) -> Board {
        if self.daily {
            return Board::Daily;
        }
        match (self.mode.rules().is_one_long_fight, self.packs.is_empty()) {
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

    /// The record of a run that has ended. It adds to a save's record what takes the content or the end to know.
    fn of(world: &World, date: String) -> Self {
        let mut record = Self::of_save(&Snapshot::of(world), date, world.state_hash());
        record.won = world.has_won();
        // The last chapter comes after the win, and does not rank a run higher.
        record.chapter = world.chapter_reached().min(world.content.story.len());
        if let Some(details) = &mut record.details {
            details.build = Build::of(world.hero()).text(&world.content);
            details.cause = world
                .killer()
                .map(|cause| cause.id(&world.content).to_owned());
        }
        record
    }

    /// The record that a saved run would have if it were given up where it stands.
    pub fn of_save(run: &Snapshot, date: String, hash: u64) -> Self {
        let hero = &run.hero;
        let details = Details {
            date,
            hero: hero.id.clone(),
            kit: run.start.kit.clone(),
            build: hero.build_text(),
            path: Itinerary {
                clauses: Vec::new(),
                ..run.itinerary.clone()
            },
            damage_dealt: hero.tally.counts.damage_dealt,
            damage_by_line: hero.tally.counts.damage_by_line,
            cause: None,
            hash: format!("{hash:016x}"),
        };
        Self {
            id: 0,
            mode: run.start.mode,
            difficulty: run.start.difficulty,
            seed: run.start.seed.clone(),
            won: hero.tally.counts.has_won,
            chapter: run.chapter_number(),
            level: hero.level,
            kills: hero.tally.counts.kills,
            seconds: hero.tally.counts.won_at.unwrap_or(hero.tally.ticks) / TICKS_PER_SECOND,
            weapon: hero.weapon.clone(),
            packs: run.packs.clone(),
            edition: run.start.edition,
            assisted: run.start.setbacks.is_some_and(|setbacks| setbacks > 0),
            daily: run.start.is_daily,
            bot: false,
            details: Some(details),
        }
    }

    /// A key that is greater for a better run.
    pub fn merit(&self) -> impl Ord + use<> {
        let is_story = self.mode.rules().has_chapters;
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
        Merit {
            is_by_a_person: !self.bot,
            has_won: self.won,
            reach,
            is_unassisted: !self.assisted,
            edition: self.edition,
            difficulty: self.difficulty,
            tie_break,
        }
    }
}

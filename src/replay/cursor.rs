//! A place in a replay, and what is seen there.

use std::sync::Arc;

use super::blocks::{Replay, Stop};
use super::codec::{Damaged, Reader, Recorded};
use super::draft::FULL_COST;
use super::file::FileFault;
use super::prediction::{cost, predict};
use super::preface::Preface;
use super::schema::is_drawable;
use crate::game::{CueKind, Pick, RenderState};

/// A block that costs more than this to play counts as damaged, so no jump is slow. The game never
/// writes one.
const MAX_BLOCK_COST: usize = 2 * FULL_COST;

/// How far into a replay something is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ReplayTime {
    /// The count of all ticks, menus included.
    pub ticks: u32,
    /// The count of ticks of play, which is the time that the viewer shows.
    pub played: u32,
}

/// What a step through a replay came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advance {
    Ticked,
    /// The tick was followed by a change that no tick made, as where the run was continued.
    Jumped,
    /// There was no tick left to play.
    AtEnd,
}

#[derive(Clone)]
pub struct Cursor {
    replay: Replay,
    /// Where each block begins, and then where the last one ends.
    bounds: Vec<ReplayTime>,
    open: OpenBlock,
    now: ReplayTime,
}

/// A block that has been unpacked, and read as far as `state`.
#[derive(Clone)]
struct OpenBlock {
    index: usize,
    preface: Arc<Preface>,
    reader: Reader,
    state: RenderState,
    cost: usize,
}

impl Cursor {
    /// A cursor at the beginning of a replay.
    pub fn new(replay: Replay) -> Result<Self, FileFault> {
        let mut bounds = vec![ReplayTime::default()];
        let mut end = ReplayTime::default();
        for block in &replay.blocks {
            end.ticks += block.summary.ticks;
            end.played += block.summary.played;
            bounds.push(end);
        }
        let open = OpenBlock::new(&replay, 0, None).map_err(|Damaged| FileFault::Damaged)?;
        let mut cursor = Self {
            replay,
            bounds,
            open,
            now: ReplayTime::default(),
        };
        cursor.leave_spent_blocks();
        Ok(cursor)
    }

    pub fn state(&self) -> &RenderState {
        &self.open.state
    }

    pub fn preface(&self) -> &Preface {
        &self.open.preface
    }

    pub fn now(&self) -> ReplayTime {
        self.now
    }

    /// Where the replay ends. The end moves nearer if a block turns out to be damaged.
    pub fn end(&self) -> ReplayTime {
        self.bounds[self.replay.blocks.len()]
    }

    pub fn is_at_end(&self) -> bool {
        self.now.ticks == self.end().ticks
    }

    pub fn is_cut_short(&self) -> bool {
        self.replay.is_cut_short
    }

    /// The hash of the rules' state at the next key frame, or at the end. A replay has hashes
    /// nowhere else.
    pub fn hash(&self) -> u64 {
        self.replay.blocks[self.open.index].summary.hash
    }

    /// Every stop of the replay, in order.
    pub fn stops(&self) -> impl Iterator<Item = Stop> {
        let blocks = self.replay.blocks.iter().zip(&self.bounds);
        blocks.flat_map(|(block, start)| {
            let stops = block.summary.stops.iter();
            let within = stops.filter(|stop| stop.played <= block.summary.played);
            within.map(|&stop| Stop {
                played: start.played + stop.played,
                ..stop
            })
        })
    }

    /// Moves one tick on. At the end, the last tick's cues are forgotten and all else stays.
    pub fn step(&mut self) -> Advance {
        if self.is_at_end() {
            self.forget_cues();
            return Advance::AtEnd;
        }

        let was_in_play = self.state().is_in_play();
        if self.open.read_tick().is_err() {
            self.end_here();
            return Advance::AtEnd;
        }
        self.now.ticks += 1;
        self.now.played += u32::from(was_in_play);
        let has_jumped = self.leave_spent_blocks();
        if has_jumped {
            Advance::Jumped
        } else {
            Advance::Ticked
        }
    }

    /// Drops the tick's cues, so that a state which stays on show is not heard twice.
    pub fn forget_cues(&mut self) {
        self.open.state.cues.clear();
    }

    /// Goes to this tick, or to the end if that comes first.
    pub fn seek_tick(&mut self, ticks: u32) {
        self.seek(ticks, |moment| moment.ticks);
    }

    /// Goes to the first tick by which this many have been played. Seeking the last played tick
    /// goes to the very end.
    pub fn seek_played(&mut self, played: u32) {
        if played < self.end().played {
            self.seek(played, |moment| moment.played);
        } else {
            self.seek_tick(u32::MAX);
        }
    }

    /// Passes over a wait in a menu, to the tick in which something is done there.
    pub fn skip_wait(&mut self) -> Advance {
        let scene = self.state().run.scene;
        loop {
            let step = self.step();
            let state = self.state();
            let is_waiting =
                !state.is_in_play() && state.run.scene == scene && state.cues.is_empty();
            if step != Advance::Ticked || !is_waiting {
                return step;
            }
        }
    }

    /// How the offer or the event that is up will be answered, if that is the next thing to happen.
    pub fn coming_pick(&self) -> Option<Pick> {
        let mut ahead = self.clone();
        ahead.skip_wait();
        ahead.state().cues.iter().find_map(|cue| {
            if let CueKind::Chose(pick) = cue.kind {
                Some(pick)
            } else {
                None
            }
        })
    }

    /// Goes to `goal`. `measure` picks which of a time's two counts the goal is in.
    fn seek(&mut self, goal: u32, measure: impl Fn(ReplayTime) -> u32) {
        let index = loop {
            let starts = &self.bounds[..self.replay.blocks.len()];
            let index = starts
                .partition_point(|&start| measure(start) < goal)
                .saturating_sub(1);
            let is_on_the_way = index == self.open.index && measure(self.now) < goal;
            if is_on_the_way {
                break index;
            }
            // A damaged block cuts the replay short, and the search then begins again.
            let has_entered = self.enter(index).is_some();
            if has_entered {
                break index;
            }
        };
        self.leave_spent_blocks();
        while measure(self.now) < goal && self.open.index == index && !self.is_at_end() {
            self.step();
        }
    }

    /// Goes on to the key frame of the last good block that begins here. Returns whether the state has
    /// jumped.
    fn leave_spent_blocks(&mut self) -> bool {
        let starts = &self.bounds[..self.replay.blocks.len()];
        let begun = starts.partition_point(|start| start.ticks <= self.now.ticks);
        // If several blocks begin here, all but the last are empty.
        for index in (self.open.index + 1..begun).rev() {
            if let Some(left) = self.enter(index) {
                return left.state != self.open.state
                    || left.preface.legend != self.open.preface.legend;
            }
        }
        false
    }

    /// Goes to a block's key frame, and returns the block that was open before. If the new block is
    /// damaged, the replay is cut short before it and `None` is returned.
    fn enter(&mut self, index: usize) -> Option<OpenBlock> {
        let Ok(entered) = OpenBlock::new(&self.replay, index, Some(&self.open)) else {
            self.replay.blocks.truncate(index);
            self.replay.is_cut_short = true;
            return None;
        };
        self.now = self.bounds[index];
        Some(std::mem::replace(&mut self.open, entered))
    }

    /// Cuts the replay short at the current tick. The next could not be read and has left the state
    /// half changed, so the block is played again up to here.
    fn end_here(&mut self) {
        let index = self.open.index;
        let end = self.now;
        self.replay.blocks.truncate(index + 1);
        self.replay.is_cut_short = true;
        self.bounds[index + 1] = end;
        // Every tick before that one has been read once, so this cannot fail in its turn.
        self.enter(index);
        while !self.is_at_end() {
            self.step();
        }
    }
}

impl OpenBlock {
    /// Opens a block at its key frame. The preface of `last` is used again if it is this block's
    /// too.
    fn new(replay: &Replay, index: usize, last: Option<&Self>) -> Result<Self, Damaged> {
        let block = replay.blocks.get(index).ok_or(Damaged)?;
        let shares_preface = |last: &&Self| {
            replay
                .blocks
                .get(last.index)
                .is_some_and(|other| Arc::ptr_eq(&other.preface, &block.preface))
        };
        let preface = match last.filter(shares_preface) {
            Some(last) => last.preface.clone(),
            None => Arc::new(Preface::unpack(&block.preface)?),
        };

        let reader = Reader::new(&block.columns.unpack()?)?;
        let mut open = Self {
            index,
            state: preface.first_guess(),
            preface,
            reader,
            cost: 0,
        };
        open.read_differences()?;
        Ok(open)
    }

    fn read_tick(&mut self) -> Result<(), Damaged> {
        if self.state.is_in_play() {
            self.cost += cost(&self.state);
        }
        predict(&mut self.state);
        self.read_differences()
    }

    fn read_differences(&mut self) -> Result<(), Damaged> {
        self.state
            .read(&self.preface.state_column, &mut self.reader)?;
        if self.cost <= MAX_BLOCK_COST && is_drawable(&self.state) {
            Ok(())
        } else {
            Err(Damaged)
        }
    }
}

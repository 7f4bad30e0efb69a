//! Turns to attack: only a few monsters wind up at once, and those that have waited longest go first.

use crate::engine::{Id, Time};

/// A monster that has not asked for this many ticks has lost interest, and its place.
const LAPSE_TICKS: u32 = 24;

/// The least time from one turn's beginning to the next, so that blows land in an order that can be seen.
const STAGGER: Time = Time::ms(150);

/// One monster's place in the queue. Times are in ticks of play.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Waiting(Option<Wait>);

#[derive(Clone, Copy, Debug, Hash)]
struct Wait {
    since: u32,
    last_asked: u32,
}

impl Waiting {
    pub fn has_asked(self) -> bool {
        self.0.is_some()
    }

    fn since(self, now: u32) -> Option<u32> {
        self.0
            .filter(|wait| now.saturating_sub(wait.last_asked) <= LAPSE_TICKS)
            .map(|wait| wait.since)
    }
}

/// The turns that are free in one tick, and whom they are kept for.
pub struct Turns {
    /// With none, there is no limit.
    free: Option<usize>,
    /// Oldest first.
    queue: [Option<(u32, Id)>; Self::MAX],
    /// A monster cannot get near enough to ask, so those that have had their turns make room.
    pub is_anyone_shut_out: bool,
    now: u32,
}

impl Turns {
    pub const MAX: usize = 4;

    pub fn new(limit: Option<usize>, now: u32) -> Self {
        Self {
            free: limit,
            queue: [None; Self::MAX],
            is_anyone_shut_out: false,
            now,
        }
    }

    pub fn is_limited(&self) -> bool {
        self.free.is_some()
    }

    /// Call it for each monster, before any asks. `held_for` is how long it has had a turn, if it has one.
    pub fn count(&mut self, id: Id, held_for: Option<Time>, waiting: Waiting) {
        if let Some(held_for) = held_for {
            self.free = self.free.map(|free| {
                if held_for < STAGGER {
                    0
                } else {
                    free.saturating_sub(1)
                }
            });
        } else if let Some(since) = waiting.since(self.now)
            && let Some(place) = self
                .queue
                .iter()
                .position(|other| other.is_none_or(|other| since < other.0))
        {
            self.queue[place..].rotate_right(1);
            self.queue[place] = Some((since, id));
        }
    }

    /// Returns whether it may attack now. If not, it keeps its place in the queue, or takes one.
    pub fn ask(&self, id: Id, waiting: &mut Waiting) -> bool {
        let ahead = self
            .queue
            .iter()
            .flatten()
            .take_while(|other| other.1 != id)
            .count();
        let is_its_turn = self.free.is_none_or(|free| ahead < free);
        let since = waiting.since(self.now).unwrap_or(self.now);
        waiting.0 = (!is_its_turn).then_some(Wait {
            since,
            last_asked: self.now,
        });
        is_its_turn
    }

    /// A wind-up has begun.
    pub fn take(&mut self) {
        self.free = self.free.map(|_| 0);
    }
}

//! Turns to attack: only a few monsters wind up at once, and those that have waited longest go
//! first.

use crate::engine::{Id, Time};

/// A monster that has not asked for this many ticks has lost interest, and its place.
const LAPSE_TICKS: u32 = 24;

/// The least time from one turn's beginning to the next, so that blows land in an order that can be
/// seen.
const STAGGER: Time = Time::ms(150);

/// One monster's place in the queue for a turn, if it has one.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Waiting(Option<Wait>);

/// The ticks of play at which a monster first and last asked for a turn.
#[derive(Clone, Copy, Debug, Hash)]
struct Wait {
    since: u32,
    last_asked: u32,
}

#[derive(Clone, Copy)]
struct Queued {
    id: Id,
    /// The tick of play at which the monster began to wait.
    since: u32,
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
    /// How many turns are free, or `None` if there is no limit.
    free: Option<usize>,
    /// The monsters that are waiting, with the longest wait first.
    queue: [Option<Queued>; Self::MAX],
    /// Whether some monster cannot get near enough to ask. The monsters that have had their turns
    /// then make room.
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

    /// Counts a monster's turn, or its place in the queue. Call this for each monster before any
    /// asks. `held_for` is how long the monster has had a turn, if it has one.
    pub fn count(&mut self, id: Id, held_for: Option<Time>, waiting: Waiting) {
        if let Some(held_for) = held_for {
            if let Some(free) = &mut self.free {
                *free = if held_for < STAGGER {
                    0
                } else {
                    free.saturating_sub(1)
                };
            }
        } else if let Some(since) = waiting.since(self.now) {
            self.enqueue(Queued { id, since });
        }
    }

    /// Puts a monster ahead of all that have waited less. The last falls out of a full queue.
    fn enqueue(&mut self, monster: Queued) {
        let is_behind =
            |other: &Option<Queued>| other.is_none_or(|other| monster.since < other.since);
        if let Some(place) = self.queue.iter().position(is_behind) {
            self.queue[place..].rotate_right(1);
            self.queue[place] = Some(monster);
        }
    }

    /// Returns whether the monster may attack now. If not, it keeps its place in the queue, or
    /// takes one.
    pub fn ask(&self, id: Id, waiting: &mut Waiting) -> bool {
        let ahead = self
            .queue
            .iter()
            .flatten()
            .take_while(|other| other.id != id)
            .count();
        let is_its_turn = self.free.is_none_or(|free| ahead < free);
        let since = waiting.since(self.now).unwrap_or(self.now);
        waiting.0 = (!is_its_turn).then_some(Wait {
            since,
            last_asked: self.now,
        });
        is_its_turn
    }

    /// Notes that a wind-up has begun. Where turns are limited, no other begins in this tick.
    pub fn take(&mut self) {
        if self.is_limited() {
            self.free = Some(0);
        }
    }
}

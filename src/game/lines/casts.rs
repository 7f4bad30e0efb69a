//! What the attacks of one cast share: a cap, a count of victims, and one `¶`.

use super::attack::Attack;
use crate::engine::Id;

/// One cast makes at most this many attacks, with all that its kills, quotes, idioms and boons add.
pub const MAX_ATTACKS: u8 = 128;
/// A cast counts no more victims than this.
const MAX_TALLY: usize = 5;
/// A cast that is older than this many others starts nothing more.
const REMEMBERED: usize = 256;

/// Names one cast of one hero. The default names no cast.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CastId {
    number: u16,
    /// The hero's slot in its pool. It is far smaller than an id, and every missile carries one.
    caster: u8,
}

impl CastId {
    pub fn is_by(self, hero: Id) -> bool {
        usize::from(self.caster) == hero.slot()
    }
}

#[derive(Clone, Debug, Hash)]
struct Record {
    id: CastId,
    attacks: u8,
    victims: [Option<Id>; MAX_TALLY],
    /// The attack that `¶` would begin again with, until it has been taken.
    restart: Option<Attack>,
}

/// The budgets of the latest casts.
#[derive(Clone, Debug, Default, Hash)]
pub struct Casts {
    records: Vec<Record>,
    last: CastId,
}

impl Casts {
    /// Makes the attack the first of a new cast.
    pub fn begin(&mut self, mut attack: Attack, caster: Id) -> Attack {
        self.last = CastId {
            number: self.last.number.wrapping_add(1),
            caster: caster.slot() as u8,
        };
        attack.cast = self.last;
        let record = Record {
            id: self.last,
            attacks: 0,
            victims: Default::default(),
            restart: attack.restarted(),
        };

        // All the records are allocated at once, so that a later cast allocates nothing.
        self.records.reserve_exact(REMEMBERED - self.records.len());
        match self.records.get_mut(index_of(self.last)) {
            Some(oldest) => *oldest = record,
            None => self.records.push(record),
        }
        attack
    }

    /// Counts one more attack, unless the cast has made all that it may.
    pub fn admit(&mut self, cast: CastId) -> bool {
        match self.record(cast) {
            Some(record) if record.attacks < MAX_ATTACKS => {
                record.attacks += 1;
                true
            }
            _ => false,
        }
    }

    /// Notes that the cast has hit `victim`. Returns how many monsters it has hit, up to
    /// `MAX_TALLY`.
    pub fn count_victim(&mut self, cast: CastId, victim: Id) -> u8 {
        let Some(Record { victims, .. }) = self.record(cast) else {
            return 1;
        };
        let is_its_place = |place: &&mut Option<Id>| place.is_none_or(|id| id == victim);
        if let Some(place) = victims.iter_mut().find(is_its_place) {
            *place = Some(victim);
        }
        victims.iter().flatten().count() as u8
    }

    #[cfg(test)]
    pub fn begun(&self) -> usize {
        self.last.number.into()
    }

    pub fn take_restart(&mut self, cast: CastId) -> Option<Attack> {
        self.record(cast)?.restart.take()
    }

    fn record(&mut self, cast: CastId) -> Option<&mut Record> {
        self.records
            .get_mut(index_of(cast))
            .filter(|record| record.id == cast)
    }
}

fn index_of(cast: CastId) -> usize {
    usize::from(cast.number.wrapping_sub(1)) % REMEMBERED
}

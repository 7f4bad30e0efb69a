//! Boils a tick's cues, however many, down to one request for each sound.

use std::cmp::Reverse;

use super::sound::{Priority, Sound};
use crate::game::{Cue, Vec2};

/// Short of 1, so that nothing is heard in one ear alone.
const WIDEST_PAN: f32 = 0.8;
/// In tiles of `x − y`, which is how the projection makes a column.
const PAN_PER_TILE: f32 = 0.06;
const FULL_VOLUME_TILES: f32 = 6.0;

pub struct Request {
    pub sound: Sound,
    /// From the listener to the nearest of its cues, in tiles.
    offset: [f32; 2],
    count: u32,
}

impl Request {
    pub fn centred(sound: Sound) -> Self {
        Self {
            sound,
            offset: [0.0; 2],
            count: 1,
        }
    }

    /// From −1, left, to 1.
    pub fn pan(&self) -> f32 {
        let [x, y] = self.offset;
        ((x - y) * PAN_PER_TILE).clamp(-WIDEST_PAN, WIDEST_PAN)
    }

    /// A crowd is a little louder than one, and what is far is quieter, unless it is urgent.
    pub fn decibels(&self) -> f32 {
        let crowd = (self.count as f32).log2().min(3.0);
        let beyond = (distance_squared(self.offset).sqrt() - FULL_VOLUME_TILES).clamp(0.0, 15.0);
        if self.sound.priority() == Priority::Urgent {
            crowd
        } else {
            crowd - 0.6 * beyond
        }
    }
}

/// The most important come first, and so have first pick of the voices.
pub fn gather(cues: &[Cue], listener: Vec2) -> Vec<Request> {
    let mut requests: Vec<Request> = Vec::new();
    for cue in cues {
        for sound in Sound::of(cue.kind) {
            let offset = if sound.has_a_place() {
                (cue.at - listener).in_tiles()
            } else {
                [0.0; 2]
            };
            match requests.iter_mut().find(|request| request.sound == sound) {
                Some(request) => {
                    request.count += 1;
                    if distance_squared(offset) < distance_squared(request.offset) {
                        request.offset = offset;
                    }
                }
                None => requests.push(Request {
                    sound,
                    offset,
                    count: 1,
                }),
            }
        }
    }
    requests.sort_by_key(|request| Reverse(request.sound.priority()));
    requests
}

fn distance_squared([x, y]: [f32; 2]) -> f32 {
    x * x + y * y
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::CueKind;

    #[test]
    fn a_crowd_makes_one_request_from_its_nearest_and_urgent_ones_come_first() {
        let blocked = |x| Cue {
            at: Vec2::new(x * Vec2::UNIT, 0),
            kind: CueKind::Blocked,
        };
        let mut cues: Vec<_> = (3..2000).chain([-2]).map(blocked).collect();
        cues.push(Cue {
            at: Vec2::ZERO,
            kind: CueKind::Warned,
        });
        let requests = gather(&cues, Vec2::ZERO);
        let sounds: Vec<_> = requests.iter().map(|request| request.sound).collect();
        assert_eq!(sounds, [Sound::Warned, Sound::Blocked]);
        assert!(requests[1].pan() < 0.0 && requests[1].decibels() <= 3.0);
    }
}

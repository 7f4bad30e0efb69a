//! Boils a tick's cues, however many, down to one request for each sound.

use std::cmp::Reverse;

use super::sound::{Priority, Sound};
use crate::game::{Cue, Vec2};

/// The furthest that a sound is panned. It is short of 1, so that nothing is heard in one ear
/// alone.
const WIDEST_PAN: f32 = 0.8;
/// The pan for each tile of `x − y`, which is how the projection makes a column.
const PAN_PER_TILE: f32 = 0.06;
/// Sounds within this distance are not made quieter.
const FULL_VOLUME_TILES: f32 = 6.0;
/// Over this further distance, a sound loses [`DECIBELS_PER_TILE`] for each tile.
const FADING_TILES: f32 = 15.0;
const DECIBELS_PER_TILE: f32 = 0.6;
const MAX_CROWD_DECIBELS: f32 = 3.0;

/// A wish to play one sound, on behalf of all the cues that made it in one tick.
pub struct SoundRequest {
    pub sound: Sound,
    /// The offset from the listener to the nearest of the cues, in tiles.
    offset: [f32; 2],
    /// How many cues made the sound.
    count: u32,
}

impl SoundRequest {
    pub fn centred(sound: Sound) -> Self {
        Self {
            sound,
            offset: [0.0; 2],
            count: 1,
        }
    }

    /// Where the sound is heard, from −1 on the left to 1 on the right.
    pub fn pan(&self) -> f32 {
        let [x, y] = self.offset;
        ((x - y) * PAN_PER_TILE).clamp(-WIDEST_PAN, WIDEST_PAN)
    }

    /// The sound's gain. Many cues are a little louder than one, and a far sound is quieter unless
    /// it is urgent.
    pub fn decibels(&self) -> f32 {
        let crowd = (self.count as f32).log2().min(MAX_CROWD_DECIBELS);
        let beyond =
            (distance_squared(self.offset).sqrt() - FULL_VOLUME_TILES).clamp(0.0, FADING_TILES);
        if self.sound.priority() == Priority::Urgent {
            crowd
        } else {
            crowd - DECIBELS_PER_TILE * beyond
        }
    }
}

/// Makes one request for each sound of the cues. The most important come first, and so have first
/// pick of the voices.
pub fn gather(cues: &[Cue], listener: Vec2) -> Vec<SoundRequest> {
    let mut requests: Vec<SoundRequest> = Vec::new();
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
                None => requests.push(SoundRequest {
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

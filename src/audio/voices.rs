//! Decides which effects get to play: none too often, and never too many.

use std::collections::HashMap;
use std::time::Duration;

use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::TrackHandle;
use kira::{Decibels, Panning, PlaybackRate, Tween};

use super::recipes;
use super::request::Request;
use super::sound::{Priority, Sound};
use super::synth::Random;

pub const MAX_VOICES: usize = 20;
/// A voice that gives way fades out, as a cut would click.
const GIVING_WAY: Duration = Duration::from_millis(30);

struct Voice {
    handle: StaticSoundHandle,
    /// The lowest gives way first: the least important, and of those the one that began earliest.
    claim: (Priority, u64),
}

pub struct Voices {
    playing: Vec<Voice>,
    /// Each sound is synthesised when first wanted.
    bank: HashMap<Sound, StaticSoundData>,
    resting_until: HashMap<Sound, u64>,
    random: Random,
}

impl Voices {
    pub fn new() -> Self {
        Self {
            playing: Vec::new(),
            bank: HashMap::new(),
            resting_until: HashMap::new(),
            random: Random::new(),
        }
    }

    /// `now` is in milliseconds.
    pub fn start(&mut self, request: &Request, now: u64, track: &mut TrackHandle) {
        let sound = request.sound;
        let claim = (sound.priority(), now);
        let is_resting = self
            .resting_until
            .get(&sound)
            .is_some_and(|&until| now < until);
        if is_resting || !self.make_room(claim) {
            return;
        }
        let pitch = 1.0 + sound.pitch_spread() * self.random.signed();
        let data = self
            .bank
            .entry(sound)
            .or_insert_with(|| recipes::render(sound));
        let data = data
            .volume(Decibels(request.decibels()))
            .panning(Panning(request.pan()));
        if let Ok(handle) = track.play(data.playback_rate(PlaybackRate(f64::from(pitch)))) {
            self.playing.push(Voice { handle, claim });
            self.resting_until
                .insert(sound, now + sound.mix().rest_milliseconds);
        }
    }

    fn make_room(&mut self, claim: (Priority, u64)) -> bool {
        self.playing
            .retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        if self.playing.len() >= MAX_VOICES
            && let Some(weakest) =
                (0..self.playing.len()).min_by_key(|&index| self.playing[index].claim)
            && self.playing[weakest].claim < claim
        {
            self.playing.remove(weakest).handle.stop(Tween {
                duration: GIVING_WAY,
                ..Tween::default()
            });
        }
        self.playing.len() < MAX_VOICES
    }
}

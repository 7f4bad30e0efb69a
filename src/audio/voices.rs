//! Decides which effects get to play: none too often, and never too many.

use std::collections::HashMap;
use std::time::Duration;

use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::track::TrackHandle;
use kira::{Decibels, Panning, PlaybackRate, Tween};

use super::recipes;
use super::request::SoundRequest;
use super::sound::{Priority, Sound};
use super::synth::Random;

/// How many effects can play at once.
pub const MAX_VOICES: usize = 20;
/// How long an effect takes to fade out when it loses its voice. A cut would click.
const GIVING_WAY: Duration = Duration::from_millis(30);

/// How strong an effect's hold on a voice is. The lowest claim gives way first: the least
/// important effect, and of those the one that began earliest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    priority: Priority,
    began_at: u64,
}

struct PlayingEffect {
    handle: StaticSoundHandle,
    claim: Claim,
}

/// The mixer's voices, each of which plays one effect at a time.
pub struct Voices {
    playing: Vec<PlayingEffect>,
    /// The samples of each sound, synthesised when it is first wanted.
    bank: HashMap<Sound, StaticSoundData>,
    /// When each sound may next start, in milliseconds.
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

    /// Plays the request, unless its sound is resting or no voice can be had. `now` is in
    /// milliseconds.
    pub fn start(&mut self, request: &SoundRequest, now: u64, track: &mut TrackHandle) {
        let sound = request.sound;
        let is_resting = self
            .resting_until
            .get(&sound)
            .is_some_and(|&until| now < until);
        if is_resting {
            return;
        }

        let claim = Claim {
            priority: sound.priority(),
            began_at: now,
        };
        self.make_room(claim);
        if self.playing.len() >= MAX_VOICES {
            return;
        }

        let pitch = 1.0 + sound.pitch_spread() * self.random.signed();
        let samples = self
            .bank
            .entry(sound)
            .or_insert_with(|| recipes::render(sound));
        let data = samples
            .volume(Decibels(request.decibels()))
            .panning(Panning(request.pan()))
            .playback_rate(PlaybackRate(f64::from(pitch)));
        if let Ok(handle) = track.play(data) {
            self.playing.push(PlayingEffect { handle, claim });
            self.resting_until
                .insert(sound, now + sound.mix().rest_milliseconds);
        }
    }

    /// Forgets the effects that have ended. If every voice is still taken, stops the effect with the
    /// weakest claim, provided that `claim` is stronger.
    fn make_room(&mut self, claim: Claim) {
        self.playing
            .retain(|effect| effect.handle.state() != PlaybackState::Stopped);
        if self.playing.len() < MAX_VOICES {
            return;
        }

        let weakest = (0..self.playing.len()).min_by_key(|&index| self.playing[index].claim);
        if let Some(weakest) = weakest
            && self.playing[weakest].claim < claim
        {
            let mut effect = self.playing.remove(weakest);
            effect.handle.stop(Tween {
                duration: GIVING_WAY,
                ..Tween::default()
            });
        }
    }
}

//! kira's mixer as the game uses it: a track of music and one of effects, into a limiter.

use std::error::Error;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use kira::backend::Backend;
use kira::clock::{ClockHandle, ClockSpeed};
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Easing, Tween};

use super::limiter::Limiter;
use super::music::RenderedScore;
use super::request::SoundRequest;
use super::scores::Music;
use super::voices::Voices;
use crate::game::Tension;
use crate::settings::Volumes;

/// How far ahead the stems of a score are scheduled. They wait for one moment on the clock, or a
/// block could be rendered between their starts.
const STEM_LEAD_MILLISECONDS: u64 = 100;

pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    clock: ClockHandle,
    music: TrackHandle,
    effects: TrackHandle,
    volumes: Volumes,
    voices: Voices,
    playing: Option<Music>,
    stems: Vec<StaticSoundHandle>,
}

impl<B: Backend> Mixer<B> {
    pub fn new(volumes: Volumes) -> Result<Self, Box<dyn Error>>
    where
        B::Settings: Default,
        B::Error: Display,
    {
        let main_track_builder = MainTrackBuilder::new()
            .volume(decibels(volumes.master))
            .with_built_effect(Box::new(Limiter::new()));
        let settings = AudioManagerSettings::<B> {
            main_track_builder,
            ..Default::default()
        };
        let mut manager = AudioManager::new(settings).map_err(|error| error.to_string())?;

        let music = manager.add_sub_track(TrackBuilder::new().volume(decibels(volumes.music)))?;
        let effects =
            manager.add_sub_track(TrackBuilder::new().volume(decibels(volumes.effects)))?;
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1000.0))?;
        clock.start();

        let voices = Voices::new();
        Ok(Self {
            manager,
            clock,
            music,
            effects,
            volumes,
            voices,
            playing: None,
            stems: Vec::new(),
        })
    }

    /// How much sound the device has taken. The count stands still once the device is gone.
    pub fn milliseconds(&self) -> u64 {
        self.clock.time().ticks
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if self.volumes != volumes {
            self.volumes = volumes;
            let glide = fade(60, Easing::Linear);
            self.manager
                .main_track()
                .set_volume(decibels(volumes.master), glide);
            self.music.set_volume(decibels(volumes.music), glide);
            self.effects.set_volume(decibels(volumes.effects), glide);
        }
    }

    pub fn play(&mut self, requests: &[SoundRequest]) {
        let now = self.milliseconds();
        for request in requests {
            self.voices.start(request, now, &mut self.effects);
        }
    }

    /// Fades to this score at this tension, unless that is what plays already.
    pub fn play_music(&mut self, rendered: &RenderedScore, tension: Tension) {
        let before = self.playing.replace(Music {
            score: Arc::clone(&rendered.score),
            tension,
        });
        if let Some(before) = before
            && Arc::ptr_eq(&before.score, &rendered.score)
        {
            if before.tension != tension {
                self.fade_stems(tension);
            }
        } else {
            self.change_score(rendered, tension);
        }
    }

    fn fade_stems(&mut self, tension: Tension) {
        for (index, stem) in self.stems.iter_mut().enumerate() {
            let volume = stem_volume(index, tension);
            let tween = if volume == Decibels::SILENCE {
                fade_out()
            } else {
                fade_in()
            };
            stem.set_volume(volume, tween);
        }
    }

    fn change_score(&mut self, rendered: &RenderedScore, tension: Tension) {
        for mut stem in self.stems.drain(..) {
            stem.stop(fade_out());
        }

        let start = self.clock.time() + STEM_LEAD_MILLISECONDS;
        for (index, stem) in rendered.stems.iter().enumerate() {
            let stem = stem
                .loop_region(..)
                .start_time(start)
                .fade_in_tween(fade_in())
                .volume(stem_volume(index, tension));
            if let Ok(handle) = self.music.play(stem) {
                self.stems.push(handle);
            }
        }
    }

    #[cfg(test)]
    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    /// How many effects kira is playing.
    #[cfg(test)]
    pub fn effects_playing(&self) -> usize {
        self.effects.num_sounds()
    }
}

/// Turns a volume setting from 0 to 100 into decibels, on a curve that sounds even.
fn decibels(setting: u8) -> Decibels {
    match setting {
        0 => Decibels::SILENCE,
        _ => Decibels(28.0 * (f32::from(setting.min(100)) / 100.0).log10()),
    }
}

/// The volume of a stem. Each step of tension adds a stem; the others play on unheard, and so keep
/// time.
fn stem_volume(index: usize, tension: Tension) -> Decibels {
    let heard = match tension {
        Tension::Calm => 1,
        Tension::Fight => 2,
        Tension::Boss => 3,
    };
    if index < heard {
        Decibels::IDENTITY
    } else {
        Decibels::SILENCE
    }
}

/// Fades run in decibels, so both directions are eased to spend their time near the audible end.
fn fade_in() -> Tween {
    fade(1200, Easing::OutPowi(3))
}

fn fade_out() -> Tween {
    fade(2500, Easing::InPowi(2))
}

fn fade(milliseconds: u64, easing: Easing) -> Tween {
    Tween {
        duration: Duration::from_millis(milliseconds),
        easing,
        ..Tween::default()
    }
}

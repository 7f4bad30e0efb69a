//! The synthesiser. Every sound is a few layers, each one oscillator under one envelope.

use std::f32::consts::{PI, TAU};

use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};

/// A layer's usual time to rise, in seconds: sharp enough for a typewriter, and slow enough not to
/// click.
const SHORTEST_ATTACK: f32 = 0.0015;

#[derive(Clone, Copy)]
enum Waveform {
    /// A sine, bent by another at `ratio` times its pitch. The bending dies away with the layer.
    Tone { ratio: f32, depth: f32 },
    /// A band of noise around the pitch.
    Noise,
}

/// One oscillator under one envelope, which starts and ends at silence. Times are in seconds.
#[derive(Clone, Copy)]
pub struct SoundLayer {
    wave: Waveform,
    hertz: f32,
    final_hertz: f32,
    delay: f32,
    attack: f32,
    length: f32,
    level: f32,
    flutter_hertz: f32,
}

pub fn sine(hertz: f32, length: f32) -> SoundLayer {
    let wave = Waveform::Tone {
        ratio: 1.0,
        depth: 0.0,
    };
    SoundLayer::new(wave, hertz, length)
}

/// A plucked string, or brass if it swells.
pub fn pluck(hertz: f32, length: f32) -> SoundLayer {
    let wave = Waveform::Tone {
        ratio: 1.0,
        depth: 2.2,
    };
    SoundLayer::new(wave, hertz, length)
}

/// A hollow tone, with odd harmonics only.
pub fn reed(hertz: f32, length: f32) -> SoundLayer {
    let wave = Waveform::Tone {
        ratio: 2.0,
        depth: 1.6,
    };
    SoundLayer::new(wave, hertz, length)
}

pub fn bell(hertz: f32, length: f32) -> SoundLayer {
    let wave = Waveform::Tone {
        ratio: 3.5,
        depth: 0.9,
    };
    SoundLayer::new(wave, hertz, length)
}

/// A clang with no clear pitch.
pub fn metal(hertz: f32, length: f32) -> SoundLayer {
    let wave = Waveform::Tone {
        ratio: 1.37,
        depth: 3.0,
    };
    SoundLayer::new(wave, hertz, length)
}

pub fn noise(hertz: f32, length: f32) -> SoundLayer {
    SoundLayer::new(Waveform::Noise, hertz, length)
}

/// The pitch of a MIDI note: 60 is middle C.
pub fn pitch(note: i32) -> f32 {
    440.0 * ((note - 69) as f32 / 12.0).exp2()
}

impl SoundLayer {
    fn new(wave: Waveform, hertz: f32, length: f32) -> Self {
        Self {
            wave,
            hertz,
            final_hertz: hertz,
            delay: 0.0,
            attack: SHORTEST_ATTACK,
            length,
            level: 1.0,
            flutter_hertz: 0.0,
        }
    }

    /// Makes the pitch slide to `final_hertz` over the layer's length.
    pub fn glide(self, final_hertz: f32) -> Self {
        Self {
            final_hertz,
            ..self
        }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    /// Makes the layer rise for the first `attack` seconds of its length.
    pub fn swell(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub fn level(self, level: f32) -> Self {
        Self { level, ..self }
    }

    /// Makes the layer pulse this many times a second: a rustle, a crackle or a growl.
    pub fn flutter(self, flutter_hertz: f32) -> Self {
        Self {
            flutter_hertz,
            ..self
        }
    }

    fn envelope(&self, time: f32) -> f32 {
        let rise = (time / self.attack).min(1.0);
        let fall = ((self.length - time) / (self.length - self.attack)).min(1.0);
        rise * fall * fall * fall
    }

    fn add_to(&self, samples: &mut Vec<f32>, rate: f32, random: &mut Random) {
        let first = (self.delay * rate) as usize;
        let count = (self.length * rate) as usize;
        samples.resize(samples.len().max(first + count), 0.0);

        let glide = (self.final_hertz / self.hertz).powf(1.0 / count as f32);
        let mut step = self.hertz / rate;
        let mut phase = 0.0_f32;
        let mut bend_phase = 0.0_f32;
        let mut band = BandPass::default();
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / rate;
            let envelope = self.envelope(time);
            let wave = match self.wave {
                Waveform::Tone { ratio, depth } => {
                    phase = (phase + step).fract();
                    bend_phase = (bend_phase + step * ratio).fract();
                    (TAU * phase + depth * envelope * (TAU * bend_phase).sin()).sin()
                }
                Waveform::Noise => {
                    // A low band lets less through, so it is raised to match.
                    let tuning = BandPass::tuning(step);
                    band.filter(random.signed(), tuning, 0.7) * 0.6 / tuning.sqrt()
                }
            };
            let flutter = 0.55 + 0.45 * (TAU * self.flutter_hertz * time).cos();
            *sample += wave * envelope * flutter * self.level;
            step *= glide;
        }
    }
}

/// Adds the layers up into mono samples, `rate` to a second.
pub fn mix(layers: &[SoundLayer], rate: u32) -> Vec<f32> {
    let mut samples = Vec::new();
    let mut random = Random::new();
    for layer in layers {
        layer.add_to(&mut samples, rate as f32, &mut random);
    }
    samples
}

pub fn playable(frames: impl Iterator<Item = Frame>, sample_rate: u32) -> StaticSoundData {
    StaticSoundData {
        sample_rate,
        frames: frames.collect(),
        settings: StaticSoundSettings::default(),
        slice: None,
    }
}

/// A state-variable filter, which stays stable while its pitch moves.
#[derive(Default)]
pub struct BandPass {
    band: f32,
    low: f32,
}

impl BandPass {
    pub fn tuning(cycles_per_sample: f32) -> f32 {
        (PI * cycles_per_sample).tan()
    }

    /// Filters one sample. `width` is the width of the band, as a share of its pitch.
    pub fn filter(&mut self, input: f32, tuning: f32, width: f32) -> f32 {
        let band = (self.band + tuning * (input - self.low)) / (1.0 + tuning * (tuning + width));
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * tuning * band;
        band
    }
}

/// A xorshift generator: quick enough to call for every sample of noise.
pub struct Random(u32);

impl Random {
    pub fn new() -> Self {
        Self(0x9e37_79b9)
    }

    /// A random number from −1 to 1.
    pub fn signed(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as f32 / u32::MAX as f32 * 2.0 - 1.0
    }
}

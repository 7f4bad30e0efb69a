//! Listens to the real mixer, through a device that is only a buffer.

mod effects;
mod music;

use std::convert::Infallible;

use kira::Frame;
use kira::backend::{Backend, Renderer};

use super::mixer::Mixer;
use super::request::gather;
use super::synth::BandPass;
use super::{Music, Scores};
use crate::game::tests::{content, key};
use crate::game::{Cue, CueKind, Errors, Legend, Pack, Tension, Vec2};
use crate::settings::Volumes;

const RATE: u32 = 32_000;
const TICK_FRAMES: usize = RATE as usize / 60;
const FULL: Volumes = Volumes {
    master: 100,
    music: 100,
    effects: 100,
};

struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = Infallible;

    fn setup(_settings: (), _internal_buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn mixer_at(volumes: Volumes) -> Mixer<Offline> {
    Mixer::new(volumes).unwrap()
}

/// Plays cues of these kinds in one tick, where the listener stands.
fn play(mixer: &mut Mixer<Offline>, kinds: &[CueKind]) {
    let cues: Vec<_> = kinds
        .iter()
        .map(|&kind| Cue {
            at: Vec2::ZERO,
            kind,
        })
        .collect();
    mixer.play(&gather(&cues, Vec2::ZERO));
}

fn listen(mixer: &mut Mixer<Offline>, ticks: usize) -> Vec<Frame> {
    let renderer = mixer.backend().0.as_mut().unwrap();
    let mut samples = vec![0.0_f32; ticks * TICK_FRAMES * 2];
    for block in samples.chunks_mut(TICK_FRAMES * 2) {
        renderer.on_start_processing();
        renderer.process(block, 2);
    }
    samples
        .as_chunks::<2>()
        .0
        .iter()
        .map(|&[left, right]| Frame::new(left, right))
        .collect()
}

fn peak(frames: &[Frame]) -> f32 {
    frames
        .iter()
        .map(|frame| frame.left.abs().max(frame.right.abs()))
        .fold(0.0, f32::max)
}

fn loudness(frames: &[Frame]) -> f32 {
    let energy: f32 = frames
        .iter()
        .map(|frame| frame.left.powi(2) + frame.right.powi(2))
        .sum();
    (energy / (2 * frames.len()) as f32).sqrt()
}

/// The largest change from one sample to the next.
fn steepest(frames: &[Frame]) -> f32 {
    frames
        .windows(2)
        .map(|pair| (pair[1].left - pair[0].left).abs())
        .fold(0.0, f32::max)
}

/// A coarse spectrogram of the first half second, scaled so that loudness alone makes no difference.
fn fingerprint(frames: &[Frame]) -> Vec<f32> {
    const BANDS: usize = 14;
    const SLICES: usize = 10;
    let mut energies = vec![0.0_f32; BANDS * SLICES];
    for (band, slices) in energies.chunks_mut(SLICES).enumerate() {
        let tuning = BandPass::tuning(80.0 * (band as f32 / 2.0).exp2() / RATE as f32);
        let mut filter = BandPass::default();
        for (energy, slice) in slices.iter_mut().zip(frames.chunks(3 * TICK_FRAMES)) {
            *energy = slice
                .iter()
                .map(|frame| filter.filter(frame.left, tuning, 0.3).powi(2))
                .sum();
        }
    }
    let total: f32 = energies.iter().sum();
    energies
        .iter()
        .map(|energy| (energy / total).sqrt())
        .collect()
}

/// Fingerprints are 0 apart for the same sound, and √2 for sounds that share nothing.
fn assert_all_differ(prints: &[(String, Vec<f32>)], least_distance: f32) {
    for (index, (name, print)) in prints.iter().enumerate() {
        for (other_name, other) in &prints[..index] {
            let distance = print
                .iter()
                .zip(other)
                .map(|(a, b)| (a - b).powi(2))
                .sum::<f32>()
                .sqrt();
            assert!(
                distance > least_distance,
                "{name} is only {distance} from {other_name}"
            );
        }
    }
}

pub fn music(chapter: &str, tension: Tension) -> Music {
    Scores::read(
        &[&Pack::base()],
        &content(),
        &Legend::of(&content()),
        &Errors::default(),
    )
    .music(crate::game::Mood {
        chapter: key(chapter),
        tension,
        boss: None,
    })
}

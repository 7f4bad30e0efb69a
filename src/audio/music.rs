//! Renders a score to loops, once, so that playing it costs next to nothing.

use std::collections::HashMap;
use std::sync::Arc;

use kira::sound::static_sound::StaticSoundData;
use kira::{Frame, Panning};

use super::scores::{InstrumentPart, Score};
use super::synth;

/// Samples a second. The instruments are mellow, and a low rate saves memory.
const RATE: u32 = 24_000;
/// The root mean square of every stem, well under the effects.
const LOUDNESS: f32 = 0.035;

/// A score as loops of samples, ready to play.
pub struct RenderedScore {
    pub score: Arc<Score>,
    /// One loop for each step of tension. Each lasts a whole number of rounds of the chords, so
    /// they stay together.
    pub stems: [StaticSoundData; 3],
}

impl RenderedScore {
    pub fn compose(score: Arc<Score>) -> Self {
        let stems = score
            .stems
            .each_ref()
            .map(|parts| render_stem(&score, parts));
        Self { score, stems }
    }
}

fn render_stem(score: &Score, parts: &[InstrumentPart]) -> StaticSoundData {
    let bar_frames = (score.bar_seconds * RATE as f32) as usize;
    let bars = parts
        .iter()
        .map(|part| part.pattern.split_whitespace().count())
        .fold(1, usize::max);

    let mut frames = vec![Frame::ZERO; bars.next_multiple_of(score.chords.len()) * bar_frames];
    for part in parts {
        add_part(&mut frames, bar_frames, score, part);
    }
    add_echo(&mut frames, bar_frames * 3 / 8, score.echo);

    let gain = levelling_gain(&frames);
    synth::playable(frames.iter().map(|&frame| frame * gain), RATE)
}

/// The gain that brings a stem to [`LOUDNESS`]. A stem of nothing but rests stays silent.
fn levelling_gain(frames: &[Frame]) -> f32 {
    let energy: f64 = frames
        .iter()
        .map(|frame| f64::from(frame.left.powi(2) + frame.right.powi(2)))
        .sum();
    if energy > 0.0 {
        LOUDNESS / (energy / (2 * frames.len()) as f64).sqrt() as f32
    } else {
        0.0
    }
}

fn add_part(frames: &mut [Frame], bar_frames: usize, score: &Score, part: &InstrumentPart) {
    let mut notes: HashMap<i32, Vec<f32>> = HashMap::new();
    let gain = Frame::from_mono(part.level).panned(Panning(part.pan));
    let bars = frames.len() / bar_frames;
    let pattern = part.pattern.split_whitespace().cycle().take(bars);

    for (bar, steps) in pattern.enumerate() {
        let root = if part.follows_chords {
            score.chords[bar % score.chords.len()]
        } else {
            0
        };
        for (step, symbol) in steps.chars().enumerate() {
            let Some(degree) = symbol.to_digit(16) else {
                continue;
            };
            let note = midi_note(score, part, root + degree as i32 - 1);
            let samples = notes.entry(note).or_insert_with(|| {
                let layers = part.instrument.note(synth::pitch(note));
                synth::mix(&layers, RATE)
            });
            let accent = if step % 2 == 0 { 1.0 } else { 0.8 };
            let start = bar * bar_frames + step * bar_frames / steps.len();
            add_note(frames, start, samples, gain * accent);
        }
    }
}

/// The note that lies `height` steps of the mode above the tonic, in the part's octave.
fn midi_note(score: &Score, part: &InstrumentPart, height: i32) -> i32 {
    let octave = part.octave + height.div_euclid(7);
    score.tonic + 12 * octave + score.mode[height.rem_euclid(7) as usize]
}

/// Adds one note to a loop. What rings past the end goes round to the start, so the loop has no
/// seam.
fn add_note(frames: &mut [Frame], start: usize, samples: &[f32], gain: Frame) {
    let (fitting, overhanging) = samples.split_at(samples.len().min(frames.len() - start));
    for (first, run) in [(start, fitting), (0, overhanging)] {
        for (frame, sample) in frames[first..].iter_mut().zip(run) {
            frame.left += gain.left * sample;
            frame.right += gain.right * sample;
        }
    }
}

/// Adds three repeats, which cross from side to side and go round the loop too.
fn add_echo(frames: &mut [Frame], delay: usize, share: f32) {
    let mut repeat = frames.to_vec();
    for _ in 0..3 {
        repeat.rotate_right(delay);
        for (frame, echo) in frames.iter_mut().zip(&mut repeat) {
            *echo = Frame {
                left: echo.right * share,
                right: echo.left * share,
            };
            frame.left += echo.left;
            frame.right += echo.right;
        }
    }
}

//! A look-ahead limiter. kira's compressor reacts after the fact, and so cannot promise a ceiling.

use std::collections::VecDeque;

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// The loudest sample that gets through. It is below full scale, as a device's resampler can
/// overshoot.
pub const CEILING: f32 = 0.9;
const LOOK_AHEAD_FRAMES: usize = 64;
const RECOVERY_SECONDS: f32 = 0.2;

pub struct Limiter {
    /// The frames held back, oldest first, each with the most gain that it may have.
    waiting: VecDeque<(Frame, f32)>,
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        Self {
            waiting: VecDeque::from(vec![(Frame::ZERO, 1.0); LOOK_AHEAD_FRAMES]),
            gain: 1.0,
        }
    }

    /// Takes a frame, and gives back the one from [`LOOK_AHEAD_FRAMES`] ago.
    fn exchange(&mut self, frame: Frame, recovery: f32) -> Frame {
        let (oldest, allowed) = self.waiting.pop_front().unwrap_or_default();
        self.waiting.push_back((frame, 1.0));

        let peak = frame.left.abs().max(frame.right.abs());
        if peak > CEILING {
            // The gain slopes down to the peak, because a step would click.
            let needed = CEILING / peak;
            let slope = (1.0 - needed) / LOOK_AHEAD_FRAMES as f32;
            for (distance, (_, max)) in self.waiting.iter_mut().rev().enumerate() {
                *max = max.min(needed + slope * distance as f32);
            }
        }

        self.gain = allowed.min(self.gain + recovery);
        oldest * self.gain
    }
}

impl Effect for Limiter {
    fn process(&mut self, input: &mut [Frame], dt: f64, _info: &Info) {
        let recovery = dt as f32 / RECOVERY_SECONDS;
        for frame in input {
            *frame = self.exchange(*frame, recovery);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gain_slopes_down_before_a_spike_and_recovers_after_it() {
        let mut limiter = Limiter::new();
        let input = (0..1000).map(|index| Frame::from_mono(if index == 200 { 20.0 } else { 0.5 }));
        let output: Vec<f32> = input
            .map(|frame| limiter.exchange(frame, 0.01).left)
            .collect();
        let output = &output[LOOK_AHEAD_FRAMES..];
        assert!((output[200] - CEILING).abs() < 1e-5);
        assert!(
            output[..200]
                .windows(2)
                .all(|pair| (pair[1] - pair[0]).abs() < 0.01)
        );
        assert_eq!([output[0], output[900]], [0.5, 0.5]);
    }
}

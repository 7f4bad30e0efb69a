//! How long to wait for a graphics device that has failed, and what to settle for.

use std::time::{Duration, Instant};

use crate::gpu::Software;

/// A driver's update can take the GPU away for this long. The game is paused and saved meanwhile.
const GPU_WAIT: Duration = Duration::from_secs(120);
/// After the wait for the GPU, software is tried for this long. Then the game gives up.
const LAST_WAIT: Duration = Duration::from_secs(5);
/// No more than this counts between two tries, as a hidden window makes none and is not waiting.
const LONGEST_BETWEEN_TRIES: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Recovery {
    has_had_a_gpu: bool,
    last_failure: Option<Instant>,
    failing_for: Duration,
}

impl Recovery {
    /// Notes that a frame has been drawn, which ends any wait.
    pub fn note_frame(&mut self, is_software: bool) {
        *self = Self {
            has_had_a_gpu: !is_software,
            ..Self::default()
        };
    }

    pub fn note_failure(&mut self, now: Instant) {
        if let Some(last) = self.last_failure {
            self.failing_for += (now - last).min(LONGEST_BETWEEN_TRIES);
        }
        self.last_failure = Some(now);
    }

    /// Whether a software renderer will do. It is refused while the GPU may come back, as it would
    /// stay for good and be far slower.
    pub fn software(&self) -> Software {
        if self.failing_for < self.gpu_wait() {
            Software::Refused
        } else {
            Software::Allowed
        }
    }

    pub fn is_hopeless(&self) -> bool {
        self.failing_for > self.gpu_wait() + LAST_WAIT
    }

    fn gpu_wait(&self) -> Duration {
        if self.has_had_a_gpu {
            GPU_WAIT
        } else {
            Duration::ZERO
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What would be settled for, and whether it is time to give up, after failures at these
    /// seconds.
    fn after_tries(seconds: impl IntoIterator<Item = u64>, was_software: bool) -> (Software, bool) {
        let mut recovery = Recovery::default();
        let start = Instant::now();
        recovery.note_frame(was_software);
        for second in seconds {
            recovery.note_failure(start + Duration::from_secs(second));
        }
        (recovery.software(), recovery.is_hopeless())
    }

    fn after(seconds: u64, was_software: bool) -> (Software, bool) {
        after_tries(0..=seconds, was_software)
    }

    #[test]
    fn the_time_for_which_the_window_was_hidden_does_not_count() {
        assert_eq!(after_tries([0, 3600], false), (Software::Refused, false));
    }

    #[test]
    fn a_gpu_that_is_away_is_waited_for_before_software_stands_in() {
        assert_eq!(after(0, false), (Software::Refused, false));
        assert_eq!(after(110, false), (Software::Refused, false));
        assert_eq!(after(122, false), (Software::Allowed, false));
        assert!(after(130, false).1);
    }

    #[test]
    fn software_is_taken_at_once_at_the_start_or_where_there_was_no_gpu() {
        assert_eq!(Recovery::default().software(), Software::Allowed);
        assert_eq!(
            [after(0, true), after(6, true)],
            [(Software::Allowed, false), (Software::Allowed, true)]
        );
    }
}

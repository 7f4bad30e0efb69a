//! How long to wait for a graphics device that has failed, and what to settle for.

use std::time::{Duration, Instant};

use crate::gpu::Software;

/// A driver's update can take the GPU away for this long. The game is paused and saved meanwhile.
const GPU_WAIT: Duration = Duration::from_secs(120);
/// If nothing at all has drawn a frame for this much longer, nothing is coming back.
const LAST_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Recovery {
    has_had_a_gpu: bool,
    failing_since: Option<Instant>,
}

impl Recovery {
    pub fn note_frame(&mut self, is_software: bool) {
        self.has_had_a_gpu = !is_software;
        self.failing_since = None;
    }

    pub fn note_failure(&mut self, now: Instant) {
        self.failing_since.get_or_insert(now);
    }

    /// Software that stood in for a GPU would stay for good, and be far slower.
    pub fn software(&self, now: Instant) -> Software {
        if self.failing_for(now) < self.gpu_wait() { Software::Refused } else { Software::Allowed }
    }

    pub fn is_hopeless(&self, now: Instant) -> bool {
        self.failing_for(now) > self.gpu_wait() + LAST_WAIT
    }

    fn gpu_wait(&self) -> Duration {
        if self.has_had_a_gpu { GPU_WAIT } else { Duration::ZERO }
    }

    fn failing_for(&self, now: Instant) -> Duration {
        self.failing_since.map_or(Duration::ZERO, |since| now - since)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What would be settled for, and whether it is time to give up, so many seconds after a failure.
    fn after(seconds: u64, was_software: bool) -> (Software, bool) {
        let (mut recovery, start) = (Recovery::default(), Instant::now());
        recovery.note_frame(was_software);
        recovery.note_failure(start);
        let now = start + Duration::from_secs(seconds);
        recovery.note_failure(now);
        (recovery.software(now), recovery.is_hopeless(now))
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
        assert_eq!(Recovery::default().software(Instant::now()), Software::Allowed);
        assert_eq!([after(0, true), after(6, true)], [(Software::Allowed, false), (Software::Allowed, true)]);
    }
}

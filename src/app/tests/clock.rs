//! When ticks run. The time is made up, so nothing here waits.

use std::time::{Duration, Instant};

use crate::app::timing::Clock;

struct Display {
    clock: Clock,
    now: Instant,
    speed: f32,
}

impl Display {
    fn at_speed(speed: f32) -> Self {
        let now = Instant::now();
        Self {
            clock: Clock::new(now),
            now,
            speed,
        }
    }

    /// One frame. Returns whether it counted as a long gap, and how many ticks it ran.
    fn after(&mut self, elapsed: Duration) -> (bool, usize) {
        self.now += elapsed;
        let was_long = self.clock.advance(self.now, self.speed);
        (
            was_long,
            std::iter::from_fn(|| self.clock.take_tick().then_some(())).count(),
        )
    }

    fn ticks_in(&mut self, seconds: u32, frames_a_second: u32) -> usize {
        (0..seconds * frames_a_second)
            .map(|_| self.after(Duration::from_secs(1) / frames_a_second).1)
            .sum()
    }
}

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

#[test]
fn rule_1_sixty_ticks_run_in_a_second_at_any_frame_rate() {
    for rate in [12, 30, 59, 60, 75, 144, 240, 1000] {
        let ticks = Display::at_speed(1.0).ticks_in(10, rate);
        assert!(
            ticks.abs_diff(600) <= 1,
            "{ticks} ticks at {rate} frames a second"
        );
    }
}

#[test]
fn the_game_speed_spaces_the_ticks_out() {
    for (speed, expected) in [(0.5, 300), (0.8, 480)] {
        let ticks = Display::at_speed(speed).ticks_in(10, 144);
        assert!(
            ticks.abs_diff(expected) <= 1,
            "{ticks} ticks at a speed of {speed}"
        );
    }
}

#[test]
fn the_blend_is_the_share_of_the_way_to_the_next_tick() {
    let mut display = Display::at_speed(1.0);
    assert_eq!(display.after(ms(25)), (false, 1));
    assert!((display.clock.blend() - 0.5).abs() < 0.01);
}

#[test]
fn a_slow_frame_is_made_up_only_in_part_and_leaves_no_debt() {
    let mut display = Display::at_speed(1.0);
    let (was_long, ticks) = display.after(ms(600));
    assert!(!was_long && (2..=12).contains(&ticks), "{ticks} ticks");
    assert_eq!(display.after(ms(1)), (false, 0));
}

#[test]
fn a_long_gap_is_reported_and_runs_one_tick() {
    let mut display = Display::at_speed(1.0);
    assert_eq!(display.after(Duration::from_secs(8 * 3600)), (true, 1));
    assert_eq!(display.after(ms(20)), (false, 1));
}

#[test]
fn a_hit_stop_holds_the_ticks_for_50_ms_and_they_are_not_made_up() {
    let mut display = Display::at_speed(1.0);
    display.clock.hit_stop();
    assert_eq!(display.after(ms(48)), (false, 0));
    assert_eq!(display.after(ms(20)), (false, 1));
}

#[test]
fn there_is_at_most_one_hit_stop_in_300_ms() {
    let mut display = Display::at_speed(1.0);
    let mut ticks = 0;
    for _ in 0..300 {
        display.clock.hit_stop();
        ticks += display.after(ms(10)).1;
    }
    // Ten stops of three ticks each, in three seconds.
    assert!(ticks.abs_diff(150) <= 1, "{ticks} ticks");
}

//! The frame loop, on made-up displays and in made-up time.

use std::time::{Duration, Instant, SystemTime};

use super::desk::{Desk, key};
use crate::app::input::{PadEvent, Signal};
use crate::app::timing::{Acquired, FrameLoop, Platform};
use crate::game::{Line, Rng, TICKS_PER_SECOND};
use crate::scene::Game;

const RATES: [u32; 4] = [60, 120, 144, 240];
const PACINGS: [Pacing; 3] = [Pacing::Blocks, Pacing::CallsBack, Pacing::Neither];
const FRAME_COST: Duration = Duration::from_millis(1);
/// A thread is woken up to this many microseconds late.
const JITTER: usize = 1500;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pacing {
    /// Acquiring waits for a refresh.
    Blocks,
    /// Redraws wait for one, as under Wayland.
    CallsBack,
    Neither,
}

struct Shown {
    at: Duration,
    ticks: u32,
    /// The game's time, in seconds.
    drawn: f64,
    has_swung: bool,
}

struct Screen {
    pacing: Pacing,
    /// The true one, and the one that it reports.
    refresh: [Duration; 2],
    origin: Instant,
    time: Duration,
    date: SystemTime,
    rng: Rng,
    /// When the last frame gives way.
    free_at: Duration,
    has_image: bool,
    redraw_at: Option<Duration>,
    is_hidden: bool,
    ticks: u32,
    shown: Vec<Shown>,
}

impl Screen {
    fn new(pacing: Pacing, hertz: u32) -> Self {
        Self {
            pacing,
            refresh: [Duration::from_secs(1) / hertz; 2],
            origin: Instant::now(),
            time: Duration::ZERO,
            date: SystemTime::UNIX_EPOCH,
            rng: Rng::new("jitter", hertz),
            free_at: Duration::ZERO,
            has_image: false,
            redraw_at: None,
            is_hidden: false,
            ticks: 0,
            shown: Vec::new(),
        }
    }

    fn sleep_until(&mut self, time: Duration) {
        if time > self.time {
            self.time = time + Duration::from_micros(self.rng.below(JITTER) as u64);
        }
    }

    /// Works the loop as winit does: a signal is delivered only between calls, and before a redraw.
    fn run(&mut self, desk: &mut Desk, seconds: f64, mut signal: Option<(Duration, Signal)>) {
        let mut frames = FrameLoop::new(&mut desk.runner, &|_| false, self);
        let end = self.time + Duration::from_secs_f64(seconds);
        while self.time < end {
            let timer = frames.before_events(self) - self.origin;
            self.sleep_until(
                [self.redraw_at, signal.map(|signal| signal.0)]
                    .into_iter()
                    .flatten()
                    .fold(timer, Duration::min),
            );
            if let Some((_, signal)) = signal.take_if(|signal| signal.0 <= self.time) {
                frames.signal(signal);
            }
            if self.redraw_at.take_if(|time| *time <= self.time).is_some() {
                frames.redraw(self);
            }
        }
    }
}

impl Platform for Screen {
    fn now(&self) -> Instant {
        self.origin + self.time
    }

    fn wall_time(&self) -> SystemTime {
        self.date + self.time
    }

    fn refresh_interval(&self) -> Duration {
        self.refresh[1]
    }

    fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    fn acquire(&mut self) -> Acquired {
        if !std::mem::replace(&mut self.has_image, true) && self.pacing == Pacing::Blocks {
            self.sleep_until(self.free_at);
        }
        Acquired::Ready
    }

    fn request_redraw(&mut self) {
        self.redraw_at = Some(if self.pacing == Pacing::CallsBack {
            self.free_at
        } else {
            self.time
        });
    }

    fn present(&mut self, game: &mut Game, blend: f32) {
        assert!(std::mem::take(&mut self.has_image), "nothing was acquired");
        self.shown.push(Shown {
            at: self.time,
            ticks: self.ticks,
            drawn: (f64::from(self.ticks) + f64::from(blend)) / f64::from(TICKS_PER_SECOND),
            has_swung: game
                .world()
                .is_some_and(|world| world.hero().tally.lines_used[Line::Blade as usize]),
        });
        self.time += FRAME_COST;
        self.free_at = self.refresh[0] * (self.time.div_duration_f64(self.refresh[0]) as u32 + 1);
    }

    fn poll_pad(&mut self) -> Option<PadEvent> {
        None
    }

    fn play_cues(&mut self, _: &Game) {
        self.ticks += 1;
    }
}

fn each_screen() -> impl Iterator<Item = Screen> {
    PACINGS
        .into_iter()
        .flat_map(|pacing| RATES.map(|hertz| Screen::new(pacing, hertz)))
}

#[track_caller]
fn assert_even(mut screen: Screen) {
    screen.run(&mut Desk::on_field(""), 10.0, None);
    let name = (screen.pacing, screen.refresh);
    let refresh = screen.refresh[0].as_secs_f64();
    // The loop begins at any phase of the refresh, and takes a moment to find it.
    for pair in screen.shown[40..].windows(2) {
        let step = pair[1].drawn - pair[0].drawn;
        assert!(
            (step - refresh).abs() < 0.001,
            "{name:?}: a step of {step} s at {:?}",
            pair[1].at
        );
    }
    assert!(
        screen.ticks.abs_diff(600) <= 2,
        "{name:?}: {} ticks",
        screen.ticks
    );
    let per_refresh = screen.shown.len() as f64 * refresh / 10.0;
    assert!(
        (0.99..1.03).contains(&per_refresh),
        "{name:?}: {per_refresh} frames a refresh"
    );
}

#[test]
fn drawn_time_advances_evenly_to_within_a_millisecond_with_one_frame_a_refresh() {
    for screen in each_screen() {
        assert_even(screen);
    }
}

#[test]
fn so_it_does_on_a_display_that_rounds_its_rate() {
    for (pacing, reported) in [
        (Pacing::Blocks, 59),
        (Pacing::Blocks, 60),
        (Pacing::CallsBack, 60),
    ] {
        let mut screen = Screen::new(pacing, reported);
        screen.refresh[0] = Duration::from_secs_f64(1.0 / 59.94);
        assert_even(screen);
    }
}

#[test]
fn a_press_is_in_the_first_frame_that_runs_a_tick_after_it() {
    for milliseconds in 500..518 {
        for mut screen in each_screen() {
            let pressed = Duration::from_millis(milliseconds);
            screen.run(
                &mut Desk::on_field(""),
                0.6,
                Some((pressed, Signal::Down(key("Z")))),
            );
            let next = screen
                .shown
                .windows(2)
                .position(|pair| pair[1].at >= pressed && pair[1].ticks > pair[0].ticks);
            let seen = screen.shown.iter().position(|shown| shown.has_swung);
            assert_eq!(
                seen,
                next.map(|before| before + 1),
                "{:?}, {:?}, {pressed:?}",
                screen.pacing,
                screen.refresh
            );
        }
    }
}

#[test]
fn a_window_that_is_hidden_or_never_called_back_ticks_on_a_timer_and_draws_nothing() {
    for is_hidden in [true, false] {
        let mut screen = Screen {
            is_hidden,
            free_at: Duration::from_secs(99),
            ..Screen::new(Pacing::CallsBack, 60)
        };
        screen.run(&mut Desk::on_field(""), 2.0, None);
        assert!(
            screen.ticks.abs_diff(120) <= 3 && screen.shown.is_empty(),
            "{} ticks",
            screen.ticks
        );
    }
}

#[test]
fn a_pause_or_a_title_that_has_lost_the_focus_is_drawn_and_then_rests() {
    for (mut desk, signal) in [
        (Desk::on_field(""), Signal::Down(key("Escape"))),
        (Desk::at_title(), Signal::Focus(false)),
    ] {
        let mut screen = Screen::new(Pacing::Blocks, 144);
        let second = Duration::from_secs(1);
        screen.run(&mut desk, 3.0, Some((second, signal)));
        let last = screen.shown.last().unwrap().at;
        assert!(
            last > second + Duration::from_millis(16) && last < second + Duration::from_millis(100),
            "{signal:?}: {last:?}"
        );
    }
}

#[test]
fn the_daily_seed_follows_the_date_past_midnight() {
    let mut desk = Desk::at_title();
    let mut screen = Screen::new(Pacing::Blocks, 60);
    screen.date += Duration::from_secs(20_813 * 86_400 - 1);
    let dates = [0.5, 1.0].map(|seconds| {
        screen.run(&mut desk, seconds, None);
        desk.runner.game.date()
    });
    assert_eq!(dates, ["2026-12-25", "2026-12-26"]);
}

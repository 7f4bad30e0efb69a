//! The loop that makes each frame: wait for the display, read the input, tick, compose and present.
//!
//! The system delivers keys only between its calls. So the wait is in [`FrameLoop::before_events`]
//! and the rest in [`FrameLoop::redraw`], and every key that came during the wait is handled
//! between the two.

use std::time::{Duration, Instant, SystemTime};

use super::clock::{Clock, LONG_GAP};
use super::pacer::Pacer;
use super::perf_overlay::PerfOverlay;
use super::platform::{Acquired, Platform};
use crate::app::input::{Devices, Signal};
use crate::game::{CueKind, Shape};
use crate::scene::{Game, Runner};
use crate::settings::Setting;

/// While no frame is drawn, the ticks are run and the pads heard this often.
const IDLE_INTERVAL: Duration = Duration::from_millis(40);
/// A broken surface or device is tried again this often.
const REOPEN_INTERVAL: Duration = Duration::from_millis(250);
/// A still picture is drawn for this many ticks after an event: a menu's answer may take two.
const SETTLING_TICKS: u32 = 3;

pub struct FrameLoop<'a> {
    pub runner: &'a mut Runner,
    pub devices: Devices,
    is_over: &'a dyn Fn(&Runner) -> bool,
    clock: Clock,
    pacer: Pacer,
    perf: PerfOverlay,
    /// The wall-clock time when the ticks were last run.
    wall_time: SystemTime,
    /// When the timer takes over, unless a frame comes first.
    idle_at: Instant,
    /// No frame is begun before this moment.
    held_until: Instant,
    awaits_redraw: bool,
    /// Whether the surface has broken since the last frame. The next frame then waits for no
    /// redraw, as Wayland sends no more after a failed present.
    is_recovering: bool,
    /// The ticks for which even a still picture is drawn again.
    settling_ticks: u32,
    /// Whether the picture may have changed since it was last presented.
    is_stale: bool,
}

impl<'a> FrameLoop<'a> {
    pub fn new(
        runner: &'a mut Runner,
        is_over: &'a dyn Fn(&Runner) -> bool,
        platform: &impl Platform,
    ) -> Self {
        let now = platform.now();
        Self {
            runner,
            devices: Devices::default(),
            is_over,
            clock: Clock::new(now),
            pacer: Pacer::new(now),
            perf: PerfOverlay::new(),
            wall_time: platform.wall_time(),
            idle_at: now + IDLE_INTERVAL,
            held_until: now,
            awaits_redraw: false,
            is_recovering: false,
            settling_ticks: SETTLING_TICKS,
            is_stale: true,
        }
    }

    /// Forgets the time that a long job took, such as opening the window.
    pub fn restart_clock(&mut self, platform: &impl Platform) {
        self.clock = Clock::new(self.pacer.idle_time(platform.now()));
        self.wall_time = platform.wall_time();
    }

    pub fn is_finished(&self) -> bool {
        self.runner.game.wants_to_quit || (self.is_over)(self.runner)
    }

    pub fn signal(&mut self, signal: Signal) {
        self.devices.handle(signal, self.runner);
        self.wake();
    }

    /// Notes that something has happened that may change a still picture.
    pub fn wake(&mut self) {
        self.settling_ticks = SETTLING_TICKS;
    }

    /// Runs the ticks if no frame has for a while, and waits for the display if a frame is wanted.
    /// Returns when to call this again, if no event comes first.
    pub fn before_events(&mut self, platform: &mut impl Platform) -> Instant {
        let now = platform.now();
        if now >= self.idle_at {
            let time = self.pacer.idle_time(now);
            self.run_ticks(time, platform);
            self.idle_at = now + IDLE_INTERVAL;
        }

        let is_changing = self.is_stale || self.settling_ticks > 0 || !self.runner.game.is_still();
        if !is_changing || self.awaits_redraw || platform.is_hidden() || self.is_finished() {
            return self.idle_at;
        }
        if self.acquire(now, platform) != Acquired::Ready {
            return self.idle_at.min(self.held_until);
        }

        // The wait for the display was no idleness.
        self.idle_at += platform.now() - now;
        self.awaits_redraw = true;
        if self.is_recovering {
            self.is_recovering = false;
            self.draw(platform);
            return platform.now();
        }
        platform.request_redraw();
        self.idle_at
    }

    pub fn redraw(&mut self, platform: &mut impl Platform) {
        self.awaits_redraw = false;
        self.is_stale = true;
        let earliest = self.pacer.earliest_frame(platform.refresh_interval());
        self.held_until = self.held_until.max(earliest);

        // An image is asked for again, as the system also asks for redraws unbidden, and the window
        // may have changed its size.
        let now = platform.now();
        if self.acquire(now, platform) == Acquired::Ready {
            self.draw(platform);
        }
    }

    fn draw(&mut self, platform: &mut impl Platform) {
        let time = self
            .pacer
            .frame_time(platform.now(), platform.refresh_interval());
        self.run_ticks(time, platform);

        let began = Instant::now();
        platform.present(&mut self.runner.game, self.clock.blend());
        self.perf.frames.note(began);

        self.awaits_redraw = false;
        self.is_stale = false;
        self.idle_at = platform.now() + IDLE_INTERVAL;
    }

    /// Asks for an image, unless frames are being held back. A failure holds them back for a while.
    fn acquire(&mut self, now: Instant, platform: &mut impl Platform) -> Acquired {
        if now < self.held_until {
            return Acquired::Skipped;
        }

        let acquired = platform.acquire();
        match acquired {
            Acquired::Ready => {}
            Acquired::Skipped => self.held_until = platform.now() + IDLE_INTERVAL,
            Acquired::Broken => {
                self.is_recovering = true;
                self.signal(Signal::Interrupted);
                self.held_until = platform.now() + REOPEN_INTERVAL;
            }
        }
        acquired
    }

    /// Runs the ticks that are due by `time`.
    fn run_ticks(&mut self, time: Instant, platform: &mut impl Platform) {
        while let Some(event) = platform.poll_pad() {
            self.signal(Signal::Pad(event));
        }
        self.advance_clocks(time, platform.wall_time());

        while !self.is_finished() && self.clock.take_tick() {
            self.tick();
            platform.play_cues(&self.runner.game);
        }
        self.perf.report(&mut self.runner.game);
    }

    /// Moves the steady clock and the wall clock on. A long gap in either pauses the game.
    fn advance_clocks(&mut self, time: Instant, wall_time: SystemTime) {
        // The steady clock stands still while a laptop sleeps.
        let has_slept = wall_time
            .duration_since(self.wall_time)
            .is_ok_and(|gap| gap > LONG_GAP);
        self.wall_time = wall_time;
        self.runner.game.set_time(wall_time);

        let speed = self.runner.game.settings().share(Setting::Speed);
        let was_stopped = self.clock.advance(time, speed);
        if was_stopped || has_slept {
            self.signal(Signal::Interrupted);
        }
    }

    fn tick(&mut self) {
        let began = Instant::now();
        let was_still = self.runner.game.is_still();
        self.devices.before_tick(self.runner);
        self.runner.tick();
        self.perf.ticks.note(began);

        if self.settling_ticks > 0 || !was_still {
            self.is_stale = true;
        }
        self.settling_ticks = self.settling_ticks.saturating_sub(1);

        if calls_for_hit_stop(&self.runner.game) {
            self.clock.hit_stop();
        }
    }
}

/// Whether the last tick had a hit with the blade or a kill. Neither counts in a menu or in the
/// Flood.
fn calls_for_hit_stop(game: &Game) -> bool {
    let Some(state) = game.ticked_state() else {
        return false;
    };
    let has_heavy_blow = state.cues.iter().any(|cue| {
        matches!(
            cue.kind,
            CueKind::Hit {
                shape: Some(Shape::Blade),
                ..
            } | CueKind::Killed { .. }
        )
    });
    has_heavy_blow && !game.is_in_menu() && !state.run.mode.rules().is_one_long_fight
}

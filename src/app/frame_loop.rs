//! A frame: wait for the display, read the input, tick, compose and present. It knows no window, so tests can drive it.
//!
//! The system delivers keys only between its calls. So the wait is in [`FrameLoop::before_events`], and the rest in
//! [`FrameLoop::redraw`], with every key that came during the wait handled between the two.

use std::time::{Duration, Instant, SystemTime};

use super::clock::{Clock, LONG_GAP};
use super::devices::{Devices, Signal};
use super::pacer::Pacer;
use super::pads::PadEvent;
use super::perf_overlay::PerfOverlay;
use crate::game::{CueKind, Mode, Shape};
use crate::scene::{Game, Runner};
use crate::settings::Setting;

/// While no frame is drawn, the ticks are run and the pads heard this often.
const IDLE_INTERVAL: Duration = Duration::from_millis(40);
const REOPEN_INTERVAL: Duration = Duration::from_millis(250);
/// A still picture is drawn for this many ticks after an event: a menu's answer may take two.
const SETTLING_TICKS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Acquired {
    Ready,
    /// Try again after a while.
    Skipped,
    /// The surface or the device has to be opened again.
    Broken,
}

/// What the loop needs of the computer.
pub trait Platform {
    fn now(&self) -> Instant;
    fn wall_time(&self) -> SystemTime;
    fn refresh_interval(&self) -> Duration;
    fn is_hidden(&self) -> bool;
    /// Gets an image to draw on, which may block until the display has one free. It keeps one that it has.
    fn acquire(&mut self) -> Acquired;
    /// The answer is a call to [`FrameLoop::redraw`], which a compositor may hold back until it wants a frame.
    fn request_redraw(&mut self);
    fn present(&mut self, game: &mut Game, blend: f32);
    fn poll_pad(&mut self) -> Option<PadEvent>;
    fn play_cues(&mut self, game: &Game);
}

pub struct FrameLoop<'a> {
    pub runner: &'a mut Runner,
    pub devices: Devices,
    is_over: &'a dyn Fn(&Runner) -> bool,
    clock: Clock,
    pacer: Pacer,
    perf: PerfOverlay,
    wall_time: SystemTime,
    /// When the timer takes over, unless a frame comes first.
    idle_at: Instant,
    /// No frame is begun before this.
    held_until: Instant,
    awaits_redraw: bool,
    /// After a failed present, Wayland sends no more redraws.
    is_recovering: bool,
    settling_ticks: u32,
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

    /// Forgets the time that opening the window took.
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

    /// Something has happened that may change a still picture.
    pub fn wake(&mut self) {
        self.settling_ticks = SETTLING_TICKS;
    }

    /// Returns when to call it again, if no event comes first.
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
        if now >= self.held_until && self.acquire(platform) {
            // The wait for the display was no idleness.
            self.idle_at += platform.now() - now;
            self.awaits_redraw = true;
            if std::mem::take(&mut self.is_recovering) {
                self.draw(platform);
                return platform.now();
            }
            platform.request_redraw();
            return self.idle_at;
        }
        self.idle_at.min(self.held_until)
    }

    pub fn redraw(&mut self, platform: &mut impl Platform) {
        self.awaits_redraw = false;
        self.is_stale = true;
        self.held_until = self
            .held_until
            .max(self.pacer.earliest_frame(platform.refresh_interval()));
        // The system also asks unbidden, and the window may have changed its size.
        if platform.now() >= self.held_until && self.acquire(platform) {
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

    fn acquire(&mut self, platform: &mut impl Platform) -> bool {
        let pause = match platform.acquire() {
            Acquired::Ready => return true,
            Acquired::Skipped => IDLE_INTERVAL,
            Acquired::Broken => {
                self.is_recovering = true;
                self.signal(Signal::Interrupted);
                REOPEN_INTERVAL
            }
        };
        self.held_until = platform.now() + pause;
        false
    }

    fn run_ticks(&mut self, time: Instant, platform: &mut impl Platform) {
        while let Some(event) = platform.poll_pad() {
            self.signal(Signal::Pad(event));
        }
        let before = std::mem::replace(&mut self.wall_time, platform.wall_time());
        self.runner.game.context.host.set_time(self.wall_time);
        // The steady clock stands still while a laptop sleeps.
        let has_slept = self
            .wall_time
            .duration_since(before)
            .is_ok_and(|gap| gap > LONG_GAP);
        let speed = self
            .runner
            .game
            .context
            .store
            .settings
            .share(Setting::Speed);
        if self.clock.advance(time, speed) || has_slept {
            self.signal(Signal::Interrupted);
        }
        while !self.is_finished() && self.clock.take_tick() {
            self.tick();
            platform.play_cues(&self.runner.game);
        }
        let game = &mut self.runner.game;
        let mut text = game.context.host.perf_overlay.take();
        self.perf.report(&mut text, game.world());
        game.context.host.perf_overlay = text;
    }

    fn tick(&mut self) {
        let began = Instant::now();
        let was_still = self.runner.game.is_still();
        self.devices.before_tick(self.runner);
        self.runner.tick();
        self.perf.ticks.note(began);
        self.is_stale |= self.settling_ticks > 0 || !was_still;
        self.settling_ticks = self.settling_ticks.saturating_sub(1);

        let game = &self.runner.game;
        let has_weight = |kind| {
            matches!(
                kind,
                CueKind::Hit {
                    shape: Some(Shape::Blade),
                    ..
                } | CueKind::Killed { .. }
            )
        };
        if let Some(state) = game.ticked_state()
            && state.cues.iter().any(|cue| has_weight(cue.kind))
            && !game.is_in_menu()
            && state.run.mode != Mode::Flood
        {
            self.clock.hit_stop();
        }
    }
}

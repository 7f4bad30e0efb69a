//! The event loop.

use std::time::{Duration, Instant, SystemTime};

use winit::application::ApplicationHandler;
use winit::event::{Ime, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::{KeyCode, ModifiersState, NamedKey};
use winit::window::WindowId;

use super::clock::{Clock, LONG_GAP};
use super::controls::{Devices, Signal};
use super::figures::Figures;
use super::keys::{code_of, key_of, mouse_key, printed_label};
use super::pads::Pads;
use super::screenshot::save_screenshot;
use super::surface::{Display, Drawn};
use super::window::GameWindow;
use crate::audio::Audio;
use crate::game::{CueKind, Mode, Shape, Vec2};
use crate::scene::{Extent, Listening, Runner};
use crate::settings::Setting;

/// How often it wakes when nothing needs drawing, to hear the pads.
const IDLE_INTERVAL: Duration = Duration::from_millis(40);
/// A graphics device that fails this often with no frame between is not coming back.
const MOST_FAILURES: u32 = 20;
const RETRY_INTERVAL: Duration = Duration::from_millis(250);

type OnOpen<'a> = dyn FnMut(&mut Runner) -> Result<(), String> + 'a;

/// Opens the window, and returns when it closes or `last_tick` ticks have run. The game has been saved by then.
/// `on_open` is called once there is something to play in.
pub fn play<'a>(
    runner: &'a mut Runner,
    last_tick: Option<u32>,
    on_open: &'a mut OnOpen<'a>,
) -> Result<(), String> {
    let event_loop = EventLoop::new().map_err(|error| {
        // winit puts the place in its own source before the reason.
        let reason = error.to_string().rsplit(": ").next().unwrap_or_default().to_owned();
        format!("no window can be opened: {reason}\nRun it from a desktop, or use `glyphfall shot` or `glyphfall sim`, which need none.")
    })?;
    let mut shell = Shell {
        runner,
        last_tick,
        on_open,
        screen: None,
        window: None,
        audio: Audio::start(),
        pads: Pads::open(),
        controls: Devices::default(),
        modifiers: ModifiersState::default(),
        scrolled: 0.0,
        clock: Clock::new(Instant::now()),
        wall_time: SystemTime::now(),
        figures: Figures::new(),
        next_turn: Instant::now(),
        frame_interval: IDLE_INTERVAL,
        frames: 0,
        failures: 0,
        stale_turns: 0,
        is_hidden: false,
        has_focus: true,
        result: Ok(()),
    };
    event_loop.run_app(&mut shell).map_err(|error| format!("the window failed: {error}"))?;
    shell.result
}

struct Shell<'a> {
    runner: &'a mut Runner,
    last_tick: Option<u32>,
    on_open: &'a mut OnOpen<'a>,
    screen: Option<Display>,
    window: Option<GameWindow>,
    audio: Audio,
    pads: Pads,
    controls: Devices,
    modifiers: ModifiersState,
    /// Lines of the wheel that have not added up to a step.
    scrolled: f32,
    clock: Clock,
    wall_time: SystemTime,
    figures: Figures,
    next_turn: Instant,
    frame_interval: Duration,
    frames: u32,
    failures: u32,
    /// A still picture is drawn for this many more turns, as something has happened.
    stale_turns: u32,
    is_hidden: bool,
    has_focus: bool,
    result: Result<(), String>,
}

impl Shell<'_> {
    fn signal(&mut self, signal: Signal) {
        self.controls.handle(signal, self.runner);
        self.wake();
    }

    fn wake(&mut self) {
        self.stale_turns = 4;
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, reason: String) {
        self.result = Err(reason);
        event_loop.exit();
    }

    fn is_finished(&self) -> bool {
        self.runner.game.wants_to_quit || self.last_tick.is_some_and(|last| self.runner.ticks >= last)
    }

    fn run_ticks(&mut self, now: Instant) {
        // Pads are heard whichever window has the focus.
        let events: Vec<_> = self.pads.poll().filter(|_| self.has_focus).collect();
        events.into_iter().for_each(|event| self.signal(Signal::Pad(event)));
        // The steady clock stands still while a laptop sleeps.
        let has_slept = std::mem::replace(&mut self.wall_time, SystemTime::now())
            .elapsed()
            .is_ok_and(|gap| gap > LONG_GAP);
        if self.clock.advance(now, self.runner.game.store.settings.share(Setting::Speed))
            || (has_slept && self.frames > 0)
        {
            self.signal(Signal::Interrupted);
        }
        while !self.is_finished() && self.clock.take_tick() {
            let began = Instant::now();
            self.controls.aim(self.runner);
            self.runner.tick();
            self.figures.ticks.note(began);
            let game = &self.runner.game;
            self.audio
                .play(game.cues(), game.world().map_or(Vec2::ZERO, |world| world.hero().mover.position()));
            let has_weight = |kind| {
                matches!(kind, CueKind::Hit { shape: Some(Shape::Blade), .. } | CueKind::Killed { .. })
            };
            if game.cues().iter().any(|cue| has_weight(cue.kind))
                && game.world().is_some_and(|world| world.start.mode != Mode::Flood)
            {
                self.clock.hit_stop();
            }
        }
        let game = &mut self.runner.game;
        self.audio.set_volumes(game.store.settings.volumes());
        self.audio.set_mood(game.mood());
        let mut text = game.host.figures.take();
        self.figures.report(&mut text, game.world());
        game.host.figures = text;
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) {
        let Some(window) = &self.window else { return };
        let opened = self
            .screen
            .take()
            .map_or_else(|| Display::open(&window.window, &event_loop.owned_display_handle()), Ok);
        let mut screen = match opened {
            Ok(screen) => screen,
            Err(error) => return self.note_failure(event_loop, error.to_string()),
        };
        // Wayland tells of the monitor only once the window is on it, and of no move.
        if self.frames % 120 == 5 {
            self.frame_interval = window.refresh_interval();
        }
        let (began, blend, game) = (Instant::now(), self.clock.blend(), &mut self.runner.game);
        let fault = screen.injected_fault(self.frames);
        let drawn = screen.draw(|size| game.compose(Extent::Pixels(size), blend), fault);
        self.figures.frames.note(began);
        self.frames = self.frames.wrapping_add(1);
        match drawn {
            Drawn::Shown => self.failures = 0,
            Drawn::Skipped => {
                self.next_turn = Instant::now() + IDLE_INTERVAL;
                self.wake();
            }
            Drawn::Broken => {
                return self
                    .note_failure(event_loop, "the graphics device keeps failing; update its driver".into());
            }
        }
        self.screen = Some(screen);
    }

    fn note_failure(&mut self, event_loop: &ActiveEventLoop, reason: String) {
        self.failures += 1;
        self.next_turn = Instant::now() + RETRY_INTERVAL;
        self.signal(Signal::Interrupted);
        if self.failures > MOST_FAILURES {
            self.fail(event_loop, reason);
        }
    }

    fn on_key(&mut self, event: &KeyEvent, is_synthetic: bool) {
        let (code, game) = (code_of(event), &mut self.runner.game);
        let key = code.and_then(key_of);
        if !event.state.is_pressed() {
            return key.into_iter().for_each(|key| self.signal(Signal::Up(key)));
        }
        // A key that was already down when focus came belongs to another window, and so does a shortcut.
        if is_synthetic
            || self.modifiers.super_key()
            || (self.modifiers.alt_key() && code == Some(KeyCode::Tab))
        {
            return;
        }
        if let Some(label) =
            key.zip(printed_label(event)).filter(|label| !game.host.key_labels.contains(label))
        {
            game.host.key_labels.insert(0, label.clone());
            game.host.key_labels.retain(|known| known.0 != label.0 || *known == label);
            game.refresh();
        }
        // Windows passes on the keys that its IME has already used.
        if game.listening == Some(Listening::Seed) && event.logical_key != NamedKey::Process {
            game.type_seed(if code == Some(KeyCode::Backspace) {
                "\u{8}"
            } else {
                event.text.as_deref().unwrap_or_default()
            });
        }
        let is_enter = matches!(code, Some(KeyCode::Enter | KeyCode::NumpadEnter));
        match (code, key) {
            (_, Some(key)) => self.signal(if event.repeat { Signal::Repeat(key) } else { Signal::Down(key) }),
            _ if event.repeat => {}
            _ if code == Some(KeyCode::F11) || (is_enter && self.modifiers.alt_key()) => {
                game.store.settings.step(Setting::FullScreen, 1);
                game.keep_settings();
            }
            _ if is_enter => self.signal(Signal::Enter),
            (Some(KeyCode::F3), _) => game.host.figures = game.host.figures.is_none().then(String::new),
            (Some(KeyCode::F12), _) => {
                self.screen.iter_mut().for_each(|screen| save_screenshot(screen, game))
            }
            _ => {}
        }
    }

    fn on_wheel(&mut self, delta: MouseScrollDelta) {
        const PIXELS_PER_LINE: f32 = 40.0;
        self.scrolled -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_LINE,
        };
        if self.scrolled.abs() >= 1.0 {
            let way = std::mem::take(&mut self.scrolled) as i32;
            self.signal(Signal::Wheel(way));
        }
    }
}

impl ApplicationHandler for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.window.is_some() {
            return;
        }
        let window = match GameWindow::open(event_loop, &self.runner.game.store.settings) {
            Ok(window) => self.window.insert(window),
            Err(error) => return self.fail(event_loop, format!("no window can be opened: {error}")),
        };
        self.frame_interval = window.refresh_interval();
        let opened = Display::open(&window.window, &event_loop.owned_display_handle())
            .map_err(|error| error.to_string());
        match opened.and_then(|screen| (self.on_open)(self.runner).map(|()| screen)) {
            Ok(screen) => (self.screen, self.clock) = (Some(screen), Clock::new(Instant::now())),
            Err(reason) => self.fail(event_loop, reason),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested if event_loop.exiting() => return,
            WindowEvent::RedrawRequested => return self.draw(event_loop),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => {
                if let Some(window) = &mut self.window {
                    window.note_size(&mut self.runner.game.store.settings);
                    self.frame_interval = window.refresh_interval();
                }
            }
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            // Some systems say that a new window is not focused, just before it is.
            WindowEvent::Focused(has_focus) => {
                self.has_focus = has_focus;
                if !has_focus && self.frames > 1 {
                    self.signal(Signal::Interrupted);
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.on_key(&event, is_synthetic),
            WindowEvent::Ime(Ime::Commit(text)) => self.runner.game.type_seed(&text),
            WindowEvent::CursorMoved { position, .. } => {
                self.signal(Signal::Pointer(position.cast::<i32>().into()))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                mouse_key(button).into_iter().for_each(|key| {
                    self.signal(if state.is_pressed() { Signal::Down(key) } else { Signal::Up(key) })
                });
            }
            WindowEvent::MouseWheel { delta, .. } => self.on_wheel(delta),
            _ => {}
        }
        self.wake();
    }

    /// Ticks run here and not on redraws, which a hidden window does not get.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        if now >= self.next_turn && self.result.is_ok() {
            self.run_ticks(now);
            // After a failed present, Wayland sends no more redraws.
            if self.screen.as_ref().is_none_or(Display::is_lost) {
                self.draw(event_loop);
            }
            let is_minimised = !self.has_focus
                && self.window.as_ref().is_some_and(|window| window.window.is_minimized() == Some(true));
            let (game, is_hidden) = (&self.runner.game, self.is_hidden || is_minimised);
            let is_changing = !game.is_still() || self.stale_turns > 0;
            self.stale_turns = if game.is_still() { self.stale_turns.saturating_sub(1) } else { 1 };
            if let Some(window) = &mut self.window {
                window.follow(&game.store.settings, game.listening == Some(Listening::Seed));
                if is_changing && !is_hidden {
                    window.window.request_redraw();
                }
            }
            // A little early, so that where there is a vertical sync it sets the pace.
            let is_watched = is_changing && !is_hidden && (self.has_focus || !game.is_in_menu());
            let interval = if is_watched { self.frame_interval.mul_f32(0.92) } else { IDLE_INTERVAL };
            self.next_turn = self.next_turn.max(now + interval);
        }
        if self.is_finished() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_turn));
    }

    /// On macOS, Cmd+Q ends the process straight after this, so nothing is left for later.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.runner.game.store.save_settings();
        if let Err(error) = self.runner.finish() {
            self.result = Err(format!("the recording could not be written: {error}"));
        }
        // The surface has to go while the display is still connected.
        (self.screen, self.window) = (None, None);
    }
}

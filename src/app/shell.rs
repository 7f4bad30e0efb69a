//! The event loop. It passes the system's events to the frame loop, and does what the game asks of
//! the window, the clipboard and the sound.

use std::path::Path;

use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::{ElementState, Ime, MouseButton, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::capture::{ClipJob, save_screenshot};
use super::clipboard::Clipboard;
use super::desktop::Desktop;
use super::input::{KeyChange, KeyEffect, Keyboard, Signal, mouse_key};
use super::timing::FrameLoop;
use super::window::GameWindow;
use crate::scene::{Driver, RawInput, Request, Runner, Typing};
use crate::settings::{Nudge, Setting};
use crate::store::SaveBlocker;

/// Some systems say that a new window is not focused, just before it is. So a loss of the focus is
/// not believed in this many first frames.
const OPENING_FRAMES: u32 = 2;
/// A touchpad scrolls by pixels. This many count as one line of a wheel.
const PIXELS_PER_LINE: f32 = 40.0;

type OnOpen<'a> = dyn FnMut(&mut Runner) -> Result<(), String> + 'a;

/// Opens the window, and returns when it closes or `is_over` says so. The game has been saved by
/// then. `on_open` is called once there is a window to play in.
pub fn play<'a>(
    runner: &'a mut Runner,
    is_over: &'a dyn Fn(&Runner) -> bool,
    on_open: &'a mut OnOpen<'a>,
) -> Result<(), String> {
    let event_loop = EventLoop::new().map_err(|error| describe_no_desktop(&error))?;
    let desktop = Desktop::new(event_loop.owned_display_handle());
    let mut shell = Shell {
        frames: FrameLoop::new(runner, is_over, &desktop),
        desktop,
        on_open,
        keyboard: Keyboard::default(),
        clipboard: Clipboard::default(),
        clip: None,
        scrolled: 0.0,
        shown_blocker: None,
    };

    event_loop
        .run_app(&mut shell)
        .map_err(|error| format!("the window failed: {error}"))?;
    match shell.desktop.fatal {
        Some(reason) => Err(reason),
        None => Ok(()),
    }
}

fn describe_no_desktop(error: &EventLoopError) -> String {
    // winit puts the place in its own source before the reason.
    let message = error.to_string();
    let reason = message.rsplit(": ").next().unwrap_or_default();
    let advice =
        "Run it from a desktop, or use `glyphfall shot` or `glyphfall sim`, which need none.";
    format!("no window can be opened: {reason}\n{advice}")
}

struct Shell<'a> {
    frames: FrameLoop<'a>,
    desktop: Desktop,
    on_open: &'a mut OnOpen<'a>,
    keyboard: Keyboard,
    clipboard: Clipboard,
    clip: Option<ClipJob>,
    /// Lines of the wheel that have not yet added up to a step.
    scrolled: f32,
    /// Why nothing is being saved, as the picture last showed it. The saving thread changes the
    /// reason with no event, so it is compared on every turn of the loop.
    shown_blocker: Option<SaveBlocker>,
}

// The system's events.
impl Shell<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let window = GameWindow::open(event_loop, &mut self.frames.runner.game)
            .map_err(|error| format!("no window can be opened: {error}"))?;
        self.desktop.window = Some(window);
        self.desktop.open_surface()?;

        (self.on_open)(self.frames.runner)?;
        self.frames.restart_clock(&self.desktop);
        Ok(())
    }

    fn on_focus(&mut self, has_focus: bool) {
        self.desktop.has_focus = has_focus;
        if has_focus || self.desktop.frames_begun > OPENING_FRAMES {
            self.frames.signal(Signal::Focus(has_focus));
        }
    }

    fn on_key(&mut self, change: &KeyChange) {
        let game = &mut self.frames.runner.game;
        let Some(effect) = self.keyboard.handle(change, game) else {
            return;
        };
        match effect {
            KeyEffect::Signal(signal) => {
                self.frames.signal(signal);
                return;
            }
            KeyEffect::FullScreen => self.toggle_full_screen(),
            KeyEffect::PerfOverlay => game.toggle_perf_overlay(),
            KeyEffect::Screenshot => {
                if let Some(surface) = &mut self.desktop.surface {
                    save_screenshot(surface, game);
                }
            }
            KeyEffect::Reload => {
                self.frames.runner.reload();
                self.frames.restart_clock(&self.desktop);
            }
            KeyEffect::Paste => Clipboard::paste(game),
        }
        self.frames.signal(Signal::Shortcut);
    }

    fn toggle_full_screen(&mut self) {
        self.sync_from_window();

        let game = &mut self.frames.runner.game;
        let mut settings = game.settings().clone();
        settings.step(Setting::FullScreen, Nudge::Round);
        game.set_settings(settings);
    }

    fn on_typing(&mut self, typing: Typing<'_>) {
        self.frames
            .runner
            .game
            .on_raw_input(RawInput::Typing(typing));
    }

    fn on_mouse_button(&mut self, button: MouseButton, state: ElementState) {
        let Some(key) = mouse_key(button) else {
            return;
        };
        self.frames.signal(match state {
            ElementState::Pressed => Signal::Down(key),
            ElementState::Released => Signal::Up(key),
        });
    }

    fn on_wheel(&mut self, delta: MouseScrollDelta) {
        self.scrolled -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_LINE,
        };
        if self.scrolled.abs() >= 1.0 {
            self.frames.signal(Signal::Wheel(self.scrolled as i32));
            self.scrolled = 0.0;
        }
    }

    fn on_drop(&mut self, path: &Path) {
        // A recording holds only presses, and could not be played back past a dropped file.
        let runner = &mut *self.frames.runner;
        if !matches!(runner.driver, Driver::Person) || runner.recorder.is_some() {
            return;
        }

        runner.game.open_dropped(path);
        if let Some(window) = &self.desktop.window {
            window.window.focus_window();
        }
        self.frames.restart_clock(&self.desktop);
    }
}

// What the game asks for.
impl Shell<'_> {
    fn serve_request(&mut self) {
        let game = &mut self.frames.runner.game;
        let Some(request) = game.take_request() else {
            return;
        };
        match request {
            Request::Copy(text) => self.clipboard.copy(&text, game),
            Request::Paste => Clipboard::paste(game),
            Request::SaveClip(clip) => self.clip = Some(ClipJob::begin(*clip, game)),
        }
        self.frames.wake();
    }

    /// Tells the game how far the clip that is being saved has come.
    fn follow_clip(&mut self) {
        let Some(job) = self.clip.take() else {
            return;
        };
        let game = &mut self.frames.runner.game;
        if job.is_finished() {
            job.finish(game);
        } else {
            game.set_clip_progress(Some(job.percent_done()));
            self.clip = Some(job);
        }
        self.frames.wake();
    }

    fn update_audio(&mut self) {
        let game = &self.frames.runner.game;
        let mut volumes = game.settings().volumes();
        if self.frames.devices.is_away() && game.settings().is_on(Setting::MuteAway) {
            volumes.master = 0;
        }
        self.desktop.audio.set_volumes(volumes);
        self.desktop.audio.set_music(game.music());
    }

    fn update_window(&mut self) {
        let Some(window) = &mut self.desktop.window else {
            return;
        };
        let game = &mut self.frames.runner.game;
        let devices = &self.frames.devices;

        let is_in_use =
            !game.is_in_menu() || game.ticked_state().is_some() || devices.is_pad_in_use();
        let stays_awake = is_in_use && !devices.is_away();
        window.follow(game, devices.shows_pointer(), stays_awake);
    }

    fn follow_save_blocker(&mut self) {
        let blocker = self.frames.runner.game.save_blocker();
        if blocker != self.shown_blocker {
            self.shown_blocker = blocker;
            self.frames.wake();
        }
    }

    fn sync_from_window(&mut self) {
        if let Some(window) = &mut self.desktop.window {
            window.sync_from_window(&mut self.frames.runner.game);
        }
    }

    fn is_ending(&self, event_loop: &ActiveEventLoop) -> bool {
        event_loop.exiting() || self.desktop.fatal.is_some()
    }
}

impl ApplicationHandler for Shell<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.desktop.window.is_none() {
            self.desktop.fatal = self.open(event_loop).err();
        }
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "the enum is a library's")]
    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if self.is_ending(event_loop) {
            return;
        }

        match event {
            WindowEvent::RedrawRequested => {
                // A redraw does not wake the loop, or a still picture would never rest.
                self.frames.redraw(&mut self.desktop);
                return;
            }
            WindowEvent::CloseRequested => self.frames.runner.game.wants_to_quit = true,
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) => {
                if let Some(window) = &mut self.desktop.window {
                    window.note_resize();
                }
            }
            WindowEvent::Occluded(is_occluded) => self.desktop.is_occluded = is_occluded,
            WindowEvent::Focused(has_focus) => self.on_focus(has_focus),
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            // A synthetic press or release belongs to another window.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.on_key(&KeyChange::of(&event)),
            WindowEvent::Ime(Ime::Commit(text)) => self.on_typing(Typing::Text(&text)),
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.on_typing(Typing::Composing(&text)),
            WindowEvent::CursorMoved { position, .. } => {
                let pixel = position.cast::<i32>().into();
                self.frames.signal(Signal::Pointer(pixel));
            }
            WindowEvent::MouseInput { state, button, .. } => self.on_mouse_button(button, state),
            WindowEvent::MouseWheel { delta, .. } => self.on_wheel(delta),
            WindowEvent::DroppedFile(path) => self.on_drop(&path),
            _ => {}
        }
        self.frames.wake();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !self.is_ending(event_loop) {
            self.serve_request();
            self.follow_clip();
            self.update_audio();
            self.update_window();
            self.follow_save_blocker();

            let wake_at = self.frames.before_events(&mut self.desktop);
            event_loop.set_control_flow(ControlFlow::WaitUntil(wake_at));
        }

        if self.desktop.fatal.is_some() {
            event_loop.exit();
        } else if self.frames.is_finished() && !event_loop.exiting() {
            // This cannot wait for `exiting`, where the window may be gone already.
            self.sync_from_window();
            event_loop.exit();
        }
    }

    /// On macOS, Cmd+Q ends the process straight after this, so nothing is left for later.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let runner = &mut *self.frames.runner;
        runner.game.save_settings();
        if let Err(error) = runner.finish() {
            self.desktop.fatal = Some(format!("the recording could not be written: {error}"));
        }

        // The surface has to go while the display is still connected.
        self.desktop.surface = None;
        self.desktop.window = None;

        if let Some(job) = self.clip.take() {
            job.finish(&mut runner.game);
        }
    }
}

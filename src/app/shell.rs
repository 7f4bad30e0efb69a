//! The event loop: it passes the system's events to the frame loop, and the game's wishes back.

use std::path::Path;

use winit::application::ApplicationHandler;
use winit::event::{Ime, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::clip::ClipJob;
use super::clipboard::Clipboard;
use super::desktop::Desktop;
use super::devices::Signal;
use super::frame_loop::FrameLoop;
use super::keyboard::{Command, Keyboard};
use super::keys::{KeyChange, mouse_key};
use super::screenshot::save_screenshot;
use super::window::GameWindow;
use crate::scene::{Driver, RawInput, Request, Runner, Typing};
use crate::settings::{Setting, Step};
use crate::store::SaveBlocker;

type OnOpen<'a> = dyn FnMut(&mut Runner) -> Result<(), String> + 'a;

/// Opens the window, and returns when it closes or `is_over` says so. The game has been saved by then.
/// `on_open` is called once there is something to play in.
pub fn play<'a>(
    runner: &'a mut Runner,
    is_over: &'a dyn Fn(&Runner) -> bool,
    on_open: &'a mut OnOpen<'a>,
) -> Result<(), String> {
    let event_loop = EventLoop::new().map_err(|error| {
        // winit puts the place in its own source before the reason.
        let reason = error
            .to_string()
            .rsplit(": ")
            .next()
            .unwrap_or_default()
            .to_owned();
        let advice =
            "Run it from a desktop, or use `glyphfall shot` or `glyphfall sim`, which need none.";
        format!("no window can be opened: {reason}\n{advice}")
    })?;
    let desktop = Desktop::new(event_loop.owned_display_handle());
    let mut shell = Shell {
        frames: FrameLoop::new(runner, is_over, &desktop),
        desktop,
        on_open,
        keyboard: Keyboard::default(),
        clipboard: Clipboard::default(),
        clip: None,
        scrolled: 0.0,
        blocker: None,
    };
    event_loop
        .run_app(&mut shell)
        .map_err(|error| format!("the window failed: {error}"))?;
    shell.desktop.fatal.map_or(Ok(()), Err)
}

struct Shell<'a> {
    frames: FrameLoop<'a>,
    desktop: Desktop,
    on_open: &'a mut OnOpen<'a>,
    keyboard: Keyboard,
    clipboard: Clipboard,
    clip: Option<ClipJob>,
    /// Lines of the wheel that have not added up to a step.
    scrolled: f32,
    /// As it is shown. The saving thread changes it with no event.
    blocker: Option<SaveBlocker>,
}

impl Shell<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), String> {
        let window = GameWindow::open(event_loop, &mut self.frames.runner.game);
        self.desktop.window =
            Some(window.map_err(|error| format!("no window can be opened: {error}"))?);
        self.desktop.open_display()?;
        (self.on_open)(self.frames.runner)?;
        self.frames.restart_clock(&self.desktop);
        Ok(())
    }

    fn on_key(&mut self, change: &KeyChange) {
        let game = &mut self.frames.runner.game;
        let Some(command) = self.keyboard.handle(change, game) else {
            return;
        };
        match command {
            Command::Signal(signal) => return self.frames.signal(signal),
            Command::FullScreen => {
                self.desktop
                    .window
                    .iter_mut()
                    .for_each(|window| window.sync_from_window(game));
                game.context
                    .store
                    .settings
                    .step(Setting::FullScreen, Step::Round);
                game.context.keep_settings();
            }
            Command::PerfOverlay => {
                game.context.host.perf_overlay =
                    game.context.host.perf_overlay.is_none().then(String::new)
            }
            Command::Screenshot => self
                .desktop
                .display
                .iter_mut()
                .for_each(|display| save_screenshot(display, game)),
            Command::Reload => {
                self.frames.runner.reload();
                self.frames.restart_clock(&self.desktop);
            }
            Command::Paste => Clipboard::paste(game),
        }
        self.frames.signal(Signal::Shortcut);
    }

    fn on_wheel(&mut self, delta: MouseScrollDelta) {
        const PIXELS_PER_LINE: f32 = 40.0;
        self.scrolled -= match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_LINE,
        };
        if self.scrolled.abs() >= 1.0 {
            let way = std::mem::take(&mut self.scrolled) as i32;
            self.frames.signal(Signal::Wheel(way));
        }
    }

    fn serve_request(&mut self) {
        let game = &mut self.frames.runner.game;
        let request = game.context.request.take();
        let was_busy = self.clip.is_some();
        let has_news = request.is_some() || was_busy;
        match request {
            Some(Request::Copy(text)) => self.clipboard.copy(&text, game),
            Some(Request::Paste) => Clipboard::paste(game),
            Some(Request::SaveClip(clip)) => self.clip = Some(ClipJob::begin(*clip, game)),
            None => {}
        }
        self.clip = self.clip.take().and_then(|job| job.report(game));
        if has_news {
            self.frames.wake();
        }
    }

    fn on_drop(&mut self, path: &Path) {
        // A recording holds only presses, and could not be played back past it.
        let runner = &mut *self.frames.runner;
        if matches!(runner.driver, Driver::Person) && runner.recorder.is_none() {
            runner.game.open_dropped(path);
            self.desktop
                .window
                .iter()
                .for_each(|window| window.window.focus_window());
            self.frames.restart_clock(&self.desktop);
        }
    }

    fn follow_game(&mut self) {
        let FrameLoop {
            runner, devices, ..
        } = &mut self.frames;
        let game = &mut runner.game;
        let mut volumes = game.context.store.settings.volumes();
        if devices.is_away() && game.context.store.settings.is_on(Setting::MuteAway) {
            volumes.master = 0;
        }
        self.desktop.audio.set_volumes(volumes);
        self.desktop.audio.set_music(game.music());
        if let Some(window) = &mut self.desktop.window {
            let stays_awake = !devices.is_away()
                && (!game.is_in_menu() || game.ticked_state().is_some() || devices.is_pad_in_use());
            window.follow(game, devices.shows_pointer(), stays_awake);
        }
        if std::mem::replace(&mut self.blocker, game.context.store.blocker()) != self.blocker {
            self.frames.wake();
        }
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
        match event {
            _ if event_loop.exiting() || self.desktop.fatal.is_some() => {}
            WindowEvent::RedrawRequested => return self.frames.redraw(&mut self.desktop),
            WindowEvent::CloseRequested => self.frames.runner.game.wants_to_quit = true,
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) => self
                .desktop
                .window
                .iter_mut()
                .for_each(GameWindow::note_resize),
            WindowEvent::Occluded(is_occluded) => self.desktop.is_occluded = is_occluded,
            WindowEvent::Focused(has_focus) => {
                self.desktop.has_focus = has_focus;
                // Some systems say that a new window is not focused, just before it is.
                if has_focus || self.desktop.frames > 2 {
                    self.frames.signal(Signal::Focus(has_focus));
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.keyboard.modifiers = modifiers.state(),
            // A synthetic press or release belongs to another window.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.on_key(&KeyChange::of(&event)),
            WindowEvent::Ime(Ime::Commit(text)) => self
                .frames
                .runner
                .game
                .on_raw_input(RawInput::Typing(Typing::Text(&text))),
            WindowEvent::Ime(Ime::Preedit(text, _)) => self
                .frames
                .runner
                .game
                .on_raw_input(RawInput::Typing(Typing::Composing(&text))),
            WindowEvent::CursorMoved { position, .. } => self
                .frames
                .signal(Signal::Pointer(position.cast::<i32>().into())),
            WindowEvent::MouseInput { state, button, .. } => {
                if let Some(key) = mouse_key(button) {
                    self.frames.signal(if state.is_pressed() {
                        Signal::Down(key)
                    } else {
                        Signal::Up(key)
                    });
                }
            }
            WindowEvent::DroppedFile(path) => self.on_drop(&path),
            WindowEvent::MouseWheel { delta, .. } => self.on_wheel(delta),
            _ => {}
        }
        self.frames.wake();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if self.desktop.fatal.is_none() && !event_loop.exiting() {
            self.serve_request();
            self.follow_game();
            event_loop.set_control_flow(ControlFlow::WaitUntil(
                self.frames.before_events(&mut self.desktop),
            ));
        }
        if self.desktop.fatal.is_some() {
            event_loop.exit();
        } else if self.frames.is_finished() && !event_loop.exiting() {
            // Not in `exiting`, where the window may be gone already.
            self.desktop
                .window
                .iter_mut()
                .for_each(|window| window.sync_from_window(&mut self.frames.runner.game));
            event_loop.exit();
        }
    }

    /// On macOS, Cmd+Q ends the process straight after this, so nothing is left for later.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        let runner = &mut *self.frames.runner;
        runner.game.context.store.save_settings();
        if let Err(error) = runner.finish() {
            self.desktop.fatal = Some(format!("the recording could not be written: {error}"));
        }
        // The surface has to go while the display is still connected.
        self.desktop.display = None;
        self.desktop.window = None;
        self.clip
            .take()
            .into_iter()
            .for_each(|job| job.finish(&mut runner.game));
    }
}

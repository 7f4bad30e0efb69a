//! Turns what the devices do into [`Input`]. It knows no window, so tests can drive it.

use super::menu_keys::{Source, menu_push, play_action};
use super::pads::PadEvent;
use super::press_guard::PressGuard;
use crate::cell::Pixel;
use crate::game::{Action, Direction, Input, TICKS_PER_SECOND};
use crate::scene::{Capture, Device, Driver, RawInput, Runner, Target, stick_aim};
use crate::settings::{Control, Key};

/// A click keeps aiming for as long as its attack can stay buffered.
const AIM_TICKS: u32 = 10;
/// A pad has no key to call off a rebinding, so waiting does.
const CAPTURE_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A pad keeps the screen awake in a menu for this long after it was last touched.
const PAD_IN_USE_TICKS: u32 = 120 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Down(Key),
    /// The system's repeat of a held key. Only menus heed it.
    Repeat(Key),
    Up(Key),
    Enter,
    /// A key that the system or the shell has used.
    Shortcut,
    Pointer(Pixel),
    /// Positive is down the page.
    Wheel(i32),
    Pad(PadEvent),
    Focus(bool),
    /// Time has jumped, or the picture has been lost.
    Interrupted,
}

#[derive(Default)]
pub struct Devices {
    /// Oldest first.
    held: Vec<(Source, Control)>,
    walking_stick: [f32; 2],
    aiming_stick: [f32; 2],
    pointer: Pixel,
    aim_ticks: u32,
    /// They run down once the pad is left alone.
    pad_ticks: u32,
    hides_pointer: bool,
    /// The screen and the item on which the left button went down.
    clicked: Option<(u32, usize)>,
    /// It is bound when it comes up, unless it turns out to be half of a shortcut.
    modifier_to_bind: Option<Key>,
    guard: PressGuard,
}

impl Devices {
    pub fn handle(&mut self, signal: Signal, runner: &mut Runner) {
        let is_in_menu = runner.game.is_in_menu();
        let is_person = matches!(runner.driver, Driver::Person);
        if let Signal::Focus(has_focus) = signal {
            self.guard.note_focus(has_focus);
            runner.game.context.host.is_away = is_person && !has_focus;
        }
        // A spectator's press would change what a script goes on to do.
        if matches!(runner.driver, Driver::Script(_)) {
            return runner.game.wants_to_quit |= signal == Signal::Down(Key::ESCAPE);
        }
        match signal {
            Signal::Down(key) => self.press(Source::Key(key), runner),
            Signal::Up(key) => self.release(Source::Key(key), runner),
            Signal::Enter => self.press(Source::Enter, runner),
            Signal::Repeat(key) => {
                let game = &runner.game;
                let is_heeded = is_in_menu
                    && game.capture().is_none()
                    && self.guard.admits_repeat(Source::Key(key), game);
                if let Some(action @ (Action::Up | Action::Down | Action::Left | Action::Right)) =
                    Source::Key(key)
                        .menu_action(&game.context.store.settings)
                        .filter(|_| is_heeded)
                {
                    runner.input.tap(action);
                }
            }
            Signal::Shortcut => self.modifier_to_bind = None,
            Signal::Pointer(pointer) => self.point(pointer, runner),
            Signal::Wheel(way) if is_in_menu => {
                runner
                    .input
                    .tap(if way > 0 { Action::Down } else { Action::Up })
            }
            Signal::Pad(event) => self.handle_pad(event, runner),
            Signal::Focus(false) | Signal::Interrupted => self.release_all_and_pause(runner),
            Signal::Wheel(_) | Signal::Focus(true) => {}
        }
    }

    pub fn before_tick(&mut self, runner: &mut Runner) {
        self.guard.tick();
        self.pad_ticks = self.pad_ticks.saturating_sub(1);
        if self.guard.ticks_since_press() == CAPTURE_TICKS {
            runner.game.stop_binding();
        }
        // The hero moves under a still pointer.
        let is_clicking = self.held.iter().any(|held| held.0.is_mouse());
        self.aim_ticks = if is_clicking {
            AIM_TICKS
        } else {
            self.aim_ticks.saturating_sub(1)
        };
        if matches!(runner.driver, Driver::Person) {
            let pushed = (self.aiming_stick != [0.0; 2]).then(|| stick_aim(self.aiming_stick));
            runner.input.aim = pushed.or_else(|| {
                runner
                    .game
                    .aim_at(self.pointer)
                    .filter(|_| self.aim_ticks > 0)
            });
        }
    }

    /// Whether another window has taken the focus.
    pub fn is_away(&self) -> bool {
        self.guard.is_away
    }

    pub fn is_pad_in_use(&self) -> bool {
        self.pad_ticks > 0
    }

    /// A pad hides it until the mouse is touched.
    pub fn shows_pointer(&self) -> bool {
        !self.hides_pointer
    }

    fn handle_pad(&mut self, event: PadEvent, runner: &mut Runner) {
        self.pad_ticks = PAD_IN_USE_TICKS;
        self.hides_pointer = event != PadEvent::Unplugged;
        match event {
            PadEvent::Style(style) => {
                if std::mem::replace(&mut runner.game.context.host.pad_style, style) != style {
                    runner.game.context.refresh();
                }
            }
            PadEvent::Button(button, true) => self.press(Source::Pad(button), runner),
            PadEvent::Button(button, false) => self.release(Source::Pad(button), runner),
            PadEvent::LeftStick(stick) => {
                let before = menu_push(std::mem::replace(&mut self.walking_stick, stick));
                if let Some(push) = menu_push(stick)
                    .filter(|&push| runner.game.is_in_menu() && Some(push) != before)
                {
                    runner.input.tap(push);
                }
                use_device(Device::Pad, runner);
                self.steer(runner, Input::hold_direction);
            }
            PadEvent::RightStick(stick) => self.aiming_stick = stick,
            PadEvent::Unplugged => self.release_all_and_pause(runner),
        }
    }

    fn point(&mut self, pointer: Pixel, runner: &mut Runner) {
        // A window that comes back to the front is told where the pointer is, though it has not moved.
        if std::mem::replace(&mut self.pointer, pointer) == pointer {
            return;
        }
        self.hides_pointer = false;
        // A choice that is waiting for the tick stays on the item that it was made on.
        let is_free = runner.game.capture().is_none() && !runner.input.was_pressed(Action::Confirm);
        if let Some(Target::Item(index)) = runner.game.target_at(pointer).filter(|_| is_free) {
            runner.input.focus = Some(index);
        }
    }

    /// Releases everything, and pauses.
    fn release_all_and_pause(&mut self, runner: &mut Runner) {
        runner.game.stop_binding();
        self.held.clear();
        self.walking_stick = [0.0; 2];
        self.aiming_stick = [0.0; 2];
        self.aim_ticks = 0;
        self.clicked = None;
        self.modifier_to_bind = None;
        if matches!(runner.driver, Driver::Person) {
            Control::all()
                .into_iter()
                .filter_map(play_action)
                .for_each(|action| runner.input.release(action));
            self.steer(runner, Input::hold_direction);
            if !runner.game.is_in_menu() {
                runner.input.tap(Action::Pause);
            }
        }
    }

    fn press(&mut self, source: Source, runner: &mut Runner) {
        if !self.guard.admits(source, self.pointer, &runner.game) {
            return;
        }
        // A click on another item ends the typing, and counts for that item too.
        let target = runner
            .game
            .target_at(self.pointer)
            .filter(|_| source == Source::CLICK);
        let is_elsewhere = target.is_some() && target != runner.game.focus().map(Target::Item);
        if is_elsewhere && runner.game.capture() == Some(Capture::Seed) {
            runner.game.on_raw_input(RawInput::Cancel);
        }
        if let Some(capture) = runner.game.capture() {
            return self.give_to_capture(capture, source, runner);
        }
        let game = &runner.game;
        let settings = &runner.game.context.store.settings;
        let control = source.control(settings);
        let controls = source.controls(settings);
        let in_menu = source.menu_action(settings);
        let is_in_menu = game.is_in_menu();
        let is_hammering = game.is_input_locked()
            && matches!(
                control,
                Some(Control::Blade | Control::Bolt | Control::Dash | Control::Use)
            );
        // In a fight, a click on the HUD is aimed at what is behind it.
        let can_click = |action| action == Action::Pause || is_in_menu || !game.is_fighting();
        let input = &mut runner.input;
        match target {
            // It keeps the screen locked, whatever it would do in a menu.
            _ if is_hammering => input.tap(Action::Confirm),
            Some(Target::Item(index)) => {
                input.focus = Some(index);
                self.clicked = Some((game.screen_number, index));
                input.tap(Action::Confirm);
            }
            Some(Target::Action(action)) if can_click(action) => input.tap(action),
            Some(Target::Action(_)) | None => {
                if is_in_menu {
                    in_menu.into_iter().for_each(|action| input.tap(action));
                } else if control == Some(Control::Pause) || source == Source::Key(Key::ESCAPE) {
                    input.tap(Action::Pause);
                } else if let Some(action) = control.and_then(play_action)
                    && let Driver::Person = &runner.driver
                {
                    input.press(action);
                }
                self.aim_ticks = if source.is_mouse() {
                    AIM_TICKS
                } else {
                    self.aim_ticks
                };
                self.held
                    .extend(controls.into_iter().map(|control| (source, control)));
                self.steer(runner, Input::hold_direction);
            }
        }
        let device = match source {
            Source::Pad(_) => Device::Pad,
            Source::Key(key) if key.is_mouse() => Device::Mouse,
            Source::Key(_) | Source::Enter => Device::Keyboard,
        };
        // Whoever aims with a mouse walks with the keys, and should not see the prompts flicker.
        let is_attack = matches!(control, Some(Control::Blade | Control::Bolt));
        if runner.game.context.host.device != Device::Mouse
            || is_in_menu
            || device == Device::Pad
            || is_attack
        {
            use_device(device, runner);
        }
    }

    /// Gives a press to the field that is waiting for one. Escape and Enter always get out.
    fn give_to_capture(&mut self, capture: Capture, source: Source, runner: &mut Runner) {
        let game = &mut runner.game;
        let is_on_its_row = game.target_at(self.pointer) == game.focus().map(Target::Item);
        match (capture, source) {
            (_, Source::Key(Key::ESCAPE) | Source::Enter) => game.on_raw_input(RawInput::Cancel),
            (Capture::Seed, Source::Key(key)) if !key.is_mouse() => {}
            (Capture::Seed, Source::Key(_) | Source::Pad(_)) => game.on_raw_input(RawInput::Cancel),
            (Capture::Button(_), Source::CLICK) if !is_on_its_row => {
                game.on_raw_input(RawInput::Cancel)
            }
            (Capture::Button(_), Source::Key(_)) if self.modifier_to_bind.take().is_some() => {}
            (Capture::Button(_), Source::Key(key)) if key.is_modifier() => {
                self.modifier_to_bind = Some(key)
            }
            (Capture::Button(_), Source::Key(key)) => game.on_raw_input(RawInput::Key(key)),
            (Capture::Button(_), Source::Pad(button)) => {
                game.on_raw_input(RawInput::PadButton(button))
            }
        }
    }

    fn release(&mut self, source: Source, runner: &mut Runner) {
        if let Some(key) = self
            .modifier_to_bind
            .take_if(|key| source == Source::Key(*key))
        {
            runner.game.on_raw_input(RawInput::Key(key));
        }
        // A mark that has been dragged to another place is dropped there.
        if let Some((screen, clicked)) = self.clicked.take_if(|_| source == Source::CLICK)
            && screen == runner.game.screen_number
            && let Some(Target::Item(index)) = runner.game.target_at(self.pointer)
            && index != clicked
            && runner.game.is_carrying_a_mark()
        {
            runner.input.focus = Some(index);
            runner.input.tap(Action::Confirm);
        }
        let released: Vec<_> = self.held.extract_if(.., |held| held.0 == source).collect();
        for (_, control) in &released {
            if let Some(action) =
                play_action(*control).filter(|_| self.held.iter().all(|held| held.1 != *control))
            {
                runner.input.release(action);
            }
        }
        if !released.is_empty() {
            self.steer(runner, Input::fall_back_to);
        }
    }

    fn steer(&self, runner: &mut Runner, walk: fn(&mut Input, Option<Direction>)) {
        let newest = |plus, minus| {
            self.held.iter().rev().find_map(|held| {
                [(plus, 1), (minus, -1)]
                    .into_iter()
                    .find(|way| way.0 == held.1)
            })
        };
        let axis = |plus, minus| newest(plus, minus).map_or(0, |way| way.1);
        let right = axis(Control::Right, Control::Left);
        let down = axis(Control::Down, Control::Up);
        let keyed = if runner.game.context.store.settings.keys_follow_grid() {
            Direction::from_signs(right, down)
        } else {
            Direction::from_signs(down + right, down - right)
        };
        let pushed = || {
            (self.walking_stick != [0.0; 2])
                .then(|| Direction::nearest(stick_aim(self.walking_stick)))
                .flatten()
        };
        if matches!(runner.driver, Driver::Person) {
            walk(&mut runner.input, keyed.or_else(pushed));
        }
    }
}

fn use_device(device: Device, runner: &mut Runner) {
    if std::mem::replace(&mut runner.game.context.host.device, device) != device {
        runner.game.context.refresh();
    }
}

//! Turns what the devices do into [`Input`]. It knows no window, so tests can drive it.

use super::pads::PadEvent;
use crate::cell::Pixel;
use crate::game::{Action, Direction, Input};
use crate::scene::{Device, Driver, Listening, Runner, Target, stick_aim};
use crate::settings::{Button, Control, Key, PadButton};

/// A click keeps aiming for as long as its attack can stay buffered.
const AIM_TICKS: u32 = 10;
/// How far a stick is pushed before it moves a menu's focus.
const MENU_PUSH: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Down(Key),
    /// The system's repeat of a held key. Only menus heed it.
    Repeat(Key),
    Up(Key),
    Enter,
    Pointer(Pixel),
    /// Positive is down the page.
    Wheel(i32),
    Pad(PadEvent),
    /// Focus has gone, or time has jumped.
    Interrupted,
}

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Key(Key),
    Pad(PadButton),
}

#[derive(Default)]
pub struct Devices {
    /// Oldest first.
    held: Vec<(Source, Control)>,
    walking_stick: [f32; 2],
    aiming_stick: [f32; 2],
    pointer: Pixel,
    aim_ticks: u32,
    /// The item on which the left button went down.
    clicked: Option<usize>,
}

impl Devices {
    pub fn handle(&mut self, signal: Signal, runner: &mut Runner) {
        let (is_in_menu, is_person) = (runner.game.is_in_menu(), matches!(runner.driver, Driver::Person));
        // A spectator's press would change what a script goes on to do.
        if matches!(runner.driver, Driver::Script(_)) {
            return runner.game.wants_to_quit |= signal == Signal::Down(Key::ESCAPE);
        }
        match signal {
            Signal::Down(key) => self.press(Source::Key(key), runner),
            Signal::Up(key) => self.release(Source::Key(key), runner),
            Signal::Pad(PadEvent::Button(button, true)) => self.press(Source::Pad(button), runner),
            Signal::Pad(PadEvent::Button(button, false)) => self.release(Source::Pad(button), runner),
            Signal::Repeat(key) if is_in_menu && runner.game.listening.is_none() => {
                let action = menu_action(Source::Key(key), runner.game.store.settings.keys.control(key));
                action
                    .into_iter()
                    .filter(|action| !matches!(action, Action::Confirm | Action::Pause | Action::Editor))
                    .for_each(|action| runner.input.tap(action));
            }
            Signal::Enter if runner.game.listening.take().is_none() && is_in_menu => {
                runner.input.tap(Action::Confirm)
            }
            Signal::Pointer(pointer) => {
                // A window that comes back to the front is told where the pointer is, though it has not moved.
                let has_moved = std::mem::replace(&mut self.pointer, pointer) != pointer;
                if let (Some(Target::Item(index)), None, true) =
                    (runner.game.target_at(pointer), runner.game.listening, has_moved)
                {
                    runner.input.focus = Some(index);
                }
            }
            Signal::Wheel(way) if is_in_menu => {
                runner.input.tap(if way > 0 { Action::Down } else { Action::Up })
            }
            Signal::Pad(PadEvent::LeftStick(stick)) => {
                let before = menu_push(std::mem::replace(&mut self.walking_stick, stick));
                menu_push(stick)
                    .filter(|&push| is_in_menu && Some(push) != before)
                    .into_iter()
                    .for_each(|push| runner.input.tap(push));
                use_device(Device::Pad, runner);
                self.steer(runner, Input::hold_direction);
            }
            Signal::Pad(PadEvent::RightStick(stick)) => self.aiming_stick = stick,
            Signal::Interrupted | Signal::Pad(PadEvent::Unplugged) if is_person => {
                *self = Self { pointer: self.pointer, ..Self::default() };
                Control::all()
                    .into_iter()
                    .filter_map(play_action)
                    .for_each(|action| runner.input.release(action));
                self.steer(runner, Input::hold_direction);
                if !is_in_menu {
                    runner.input.tap(Action::Pause);
                }
            }
            _ => {}
        }
    }

    /// Call it before each tick: the hero moves under a still pointer.
    pub fn aim(&mut self, runner: &mut Runner) {
        let is_clicking = self.held.iter().any(|held| matches!(held.0, Source::Key(key) if key.is_mouse()));
        self.aim_ticks = if is_clicking { AIM_TICKS } else { self.aim_ticks.saturating_sub(1) };
        if matches!(runner.driver, Driver::Person) {
            let pushed = (self.aiming_stick != [0.0; 2]).then(|| stick_aim(self.aiming_stick));
            runner.input.aim =
                pushed.or_else(|| runner.game.aim_at(self.pointer).filter(|_| self.aim_ticks > 0));
        }
    }

    fn press(&mut self, source: Source, runner: &mut Runner) {
        if runner.game.listening.is_some() {
            return listen(source, runner);
        }
        let settings = &runner.game.store.settings;
        let (control, device) = match source {
            Source::Key(key) => {
                (settings.keys.control(key), if key.is_mouse() { Device::Mouse } else { Device::Keyboard })
            }
            Source::Pad(button) => (settings.pad.control(button), Device::Pad),
        };
        let is_in_menu = runner.game.is_in_menu();
        // Whoever aims with a mouse walks with the keys, and should not see the prompts flicker.
        if runner.game.host.device != Device::Mouse
            || is_in_menu
            || device == Device::Pad
            || matches!(control, Some(Control::Blade | Control::Bolt))
        {
            use_device(device, runner);
        }
        let input = &mut runner.input;
        match runner.game.target_at(self.pointer).filter(|_| source == Source::Key(Key::MOUSE_LEFT)) {
            Some(Target::Item(index)) => {
                (input.focus, self.clicked) = (Some(index), Some(index));
                return input.tap(Action::Confirm);
            }
            // In a fight, a click on the HUD is aimed at what is behind it.
            Some(Target::Action(action))
                if action == Action::Pause || is_in_menu || !runner.game.is_fighting() =>
            {
                return input.tap(action);
            }
            _ if is_in_menu => menu_action(source, control).into_iter().for_each(|action| input.tap(action)),
            _ if control == Some(Control::Pause) || source == Source::Key(Key::ESCAPE) => {
                input.tap(Action::Pause)
            }
            _ if matches!(runner.driver, Driver::Person) => {
                control.and_then(play_action).into_iter().for_each(|action| input.press(action))
            }
            _ => {}
        }
        if device == Device::Mouse {
            self.aim_ticks = AIM_TICKS;
        }
        self.held.extend(control.map(|control| (source, control)));
        self.steer(runner, Input::hold_direction);
    }

    fn release(&mut self, source: Source, runner: &mut Runner) {
        // A mark that has been dragged to another place is dropped there.
        if let Some(clicked) = self.clicked.take_if(|_| source == Source::Key(Key::MOUSE_LEFT))
            && let Some(Target::Item(index)) = runner.game.target_at(self.pointer)
            && index != clicked
            && runner.game.is_carrying_a_mark()
        {
            runner.input.focus = Some(index);
            runner.input.tap(Action::Confirm);
        }
        let Some(index) = self.held.iter().position(|held| held.0 == source) else { return };
        let (_, control) = self.held.remove(index);
        if let Some(action) = play_action(control).filter(|_| self.held.iter().all(|held| held.1 != control))
        {
            runner.input.release(action);
        }
        self.steer(runner, Input::fall_back_to);
    }

    fn steer(&self, runner: &mut Runner, walk: fn(&mut Input, Option<Direction>)) {
        let newest = |plus, minus| {
            self.held
                .iter()
                .rev()
                .find_map(|held| [(plus, 1), (minus, -1)].into_iter().find(|way| way.0 == held.1))
        };
        let axis = |plus, minus| newest(plus, minus).map_or(0, |way| way.1);
        let (right, down) = (axis(Control::Right, Control::Left), axis(Control::Down, Control::Up));
        let keyed = if runner.game.store.settings.keys_follow_grid() {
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
    if std::mem::replace(&mut runner.game.host.device, device) != device {
        runner.game.refresh();
    }
}

/// Gives a press to the menu that is waiting for one. Escape always gets out.
fn listen(source: Source, runner: &mut Runner) {
    let game = &mut runner.game;
    match (game.listening, source) {
        (Some(Listening::Button(control)), Source::Key(key)) if key != Key::ESCAPE => {
            game.bind_key(control, key)
        }
        (Some(Listening::Button(control)), Source::Pad(button)) => game.bind_pad_button(control, button),
        (Some(Listening::Seed), Source::Key(key)) if key != Key::ESCAPE && !key.is_mouse() => {}
        _ => game.listening = None,
    }
}

fn play_action(control: Control) -> Option<Action> {
    match control {
        Control::Blade => Some(Action::Blade),
        Control::Bolt => Some(Action::Bolt),
        Control::Dash => Some(Action::Dash),
        Control::Use => Some(Action::Use),
        Control::Potion => Some(Action::Potion),
        Control::Editor => Some(Action::Editor),
        _ => None,
    }
}

/// The arrows, Escape, the d-pad and two face buttons work in menus whatever they are bound to, so nobody is locked out.
fn menu_action(source: Source, control: Option<Control>) -> Option<Action> {
    let name = match source {
        Source::Key(key) => key.name(),
        Source::Pad(button) => button.name(),
    };
    match (name, control) {
        ("Up", _) => Some(Action::Up),
        ("Down", _) => Some(Action::Down),
        ("Left", _) => Some(Action::Left),
        ("Right", _) => Some(Action::Right),
        ("South", _) => Some(Action::Confirm),
        ("Escape" | "East" | "MouseRight", _) | (_, Some(Control::Pause)) => Some(Action::Pause),
        ("MouseLeft", _) => None,
        (_, Some(Control::Up)) => Some(Action::Up),
        (_, Some(Control::Down)) => Some(Action::Down),
        (_, Some(Control::Left)) => Some(Action::Left),
        (_, Some(Control::Right)) => Some(Action::Right),
        (_, Some(Control::Blade | Control::Dash | Control::Use)) => Some(Action::Confirm),
        (_, Some(Control::Editor)) => Some(Action::Editor),
        _ => None,
    }
}

fn menu_push([x, y]: [f32; 2]) -> Option<Action> {
    let pushes = [(x, Action::Right), (-x, Action::Left), (y, Action::Down), (-y, Action::Up)];
    pushes
        .into_iter()
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .filter(|push| push.0 > MENU_PUSH)
        .map(|push| push.1)
}

//! Turns what the devices do into the game's `Input`. It knows no window, so tests can drive it.

use super::actions::{PhysicalButton, menu_push, play_action};
use super::held_controls::HeldControls;
use super::pads::PadEvent;
use super::press_guard::PressGuard;
use super::signal::Signal;
use super::steering::Steering;
use crate::cell::Pixel;
use crate::game::{Action, TICKS_PER_SECOND};
use crate::scene::{Capture, ClickTarget, Device, Driver, Game, RawInput, Runner};
use crate::settings::{Control, Key, Nudge, Setting};

/// A rebinding is called off after this long with no press, as a pad has no key to call it off.
const CAPTURE_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A pad keeps the screen awake in a menu for this long after it was last touched.
const PAD_IN_USE_TICKS: u32 = 120 * TICKS_PER_SECOND;

/// Where the left button went down, which may be the start of a drag.
#[derive(Clone, Copy)]
struct ClickedItem {
    screen: u32,
    index: usize,
}

#[derive(Default)]
pub struct Devices {
    held: HeldControls,
    steering: Steering,
    pointer: Pixel,
    /// The ticks for which a pad still counts as in use.
    pad_ticks: u32,
    hides_pointer: bool,
    clicked: Option<ClickedItem>,
    /// A modifier that went down during a rebinding. It is bound when it comes up, unless it turns
    /// out to be half of a shortcut.
    modifier_to_bind: Option<Key>,
    guard: PressGuard,
}

impl Devices {
    pub fn handle(&mut self, signal: Signal, runner: &mut Runner) {
        if let Signal::Focus(has_focus) = signal {
            self.guard.note_focus(has_focus);
            let is_away = is_played_by_a_person(runner) && !has_focus;
            runner.game.set_away(is_away);
        }

        // A spectator's press would change what a script goes on to do.
        if matches!(runner.driver, Driver::Script(_)) {
            if signal == Signal::Down(Key::ESCAPE) {
                runner.game.wants_to_quit = true;
            }
            return;
        }

        match signal {
            Signal::Down(key) => self.press(PhysicalButton::Key(key), runner),
            Signal::Up(key) => self.release(PhysicalButton::Key(key), runner),
            Signal::Enter => self.press(PhysicalButton::Enter, runner),
            Signal::Repeat(key) => self.repeat(PhysicalButton::Key(key), runner),
            Signal::Shortcut => self.modifier_to_bind = None,
            Signal::Pointer(pointer) => self.point(pointer, runner),
            Signal::Wheel(steps) => self.scroll(steps, runner),
            Signal::Pad(event) => self.handle_pad(event, runner),
            Signal::Focus(false) | Signal::Interrupted => self.release_all_and_pause(runner),
            Signal::Focus(true) => {}
        }
    }

    pub fn before_tick(&mut self, runner: &mut Runner) {
        self.guard.tick();
        self.pad_ticks = self.pad_ticks.saturating_sub(1);
        if self.guard.ticks_since_press() == CAPTURE_TICKS {
            runner.game.stop_binding();
        }
        if is_played_by_a_person(runner) {
            self.steering.apply(&self.held, self.pointer, runner);
        }
    }

    /// Whether another window has taken the focus.
    pub fn is_away(&self) -> bool {
        self.guard.is_away
    }

    pub fn is_pad_in_use(&self) -> bool {
        self.pad_ticks > 0
    }

    /// Whether the pointer is shown. A pad hides the pointer until the mouse is touched.
    pub fn shows_pointer(&self) -> bool {
        !self.hides_pointer
    }

    fn handle_pad(&mut self, event: PadEvent, runner: &mut Runner) {
        self.pad_ticks = PAD_IN_USE_TICKS;
        self.hides_pointer = event != PadEvent::Unplugged;
        match event {
            PadEvent::Style(style) => runner.game.set_pad_style(style),
            PadEvent::Button(button, true) => self.press(PhysicalButton::Pad(button), runner),
            PadEvent::Button(button, false) => self.release(PhysicalButton::Pad(button), runner),
            PadEvent::LeftStick(stick) => self.move_walking_stick(stick, runner),
            PadEvent::RightStick(stick) => self.steering.aiming_stick = stick,
            PadEvent::Unplugged => self.release_all_and_pause(runner),
        }
    }

    fn move_walking_stick(&mut self, stick: [f32; 2], runner: &mut Runner) {
        let last_push = menu_push(self.steering.walking_stick);
        self.steering.walking_stick = stick;
        if runner.game.is_in_menu()
            && let Some(push) = menu_push(stick)
            && Some(push) != last_push
        {
            runner.input.tap(push);
        }

        runner.game.set_device(Device::Pad);
    }

    fn point(&mut self, pointer: Pixel, runner: &mut Runner) {
        // A window that comes back to the front is told where the pointer is, though it has not
        // moved.
        if pointer == self.pointer {
            return;
        }
        self.pointer = pointer;
        self.hides_pointer = false;

        // A choice that is waiting for the tick stays on the item that it was made on.
        let can_move_focus =
            runner.game.capture().is_none() && !runner.input.was_pressed(Action::Confirm);
        if can_move_focus && let Some(ClickTarget::Item(index)) = runner.game.target_at(pointer) {
            runner.input.focus = Some(index);
        }
    }

    /// A held key keeps moving a menu's focus, and repeats nothing else.
    fn repeat(&self, button: PhysicalButton, runner: &mut Runner) {
        let game = &runner.game;
        let is_heeded =
            game.is_in_menu() && game.capture().is_none() && self.guard.admits_repeat(button, game);
        if is_heeded
            && let Some(action) = button.menu_action(game.settings())
            && matches!(
                action,
                Action::Up | Action::Down | Action::Left | Action::Right
            )
        {
            runner.input.tap(action);
        }
    }

    fn release_all_and_pause(&mut self, runner: &mut Runner) {
        runner.game.stop_binding();
        self.held.clear();
        self.steering = Steering::default();
        self.clicked = None;
        self.modifier_to_bind = None;
        if !is_played_by_a_person(runner) {
            return;
        }

        for action in Control::all().into_iter().filter_map(play_action) {
            runner.input.release(action);
        }
        self.steer(runner);
        if !runner.game.is_in_menu() {
            runner.input.tap(Action::Pause);
        }
    }

    fn press(&mut self, button: PhysicalButton, runner: &mut Runner) {
        let game = &mut runner.game;
        if !self.guard.admits(button, self.pointer, game) {
            return;
        }
        let clicked = if button == PhysicalButton::CLICK {
            game.target_at(self.pointer)
        } else {
            None
        };

        // A click on another item ends the typing, and counts for that item too.
        let is_elsewhere = clicked.is_some() && clicked != game.focus().map(ClickTarget::Item);
        if is_elsewhere && game.capture() == Some(Capture::Seed) {
            game.on_raw_input(RawInput::Cancel);
        }
        if let Some(capture) = game.capture() {
            self.give_to_capture(capture, button, game);
            return;
        }

        self.act_on_press(button, clicked, runner);
        switch_prompts(button, &mut runner.game);
    }

    /// `clicked` is what lies under the pointer, if the press is a click.
    fn act_on_press(
        &mut self,
        button: PhysicalButton,
        clicked: Option<ClickTarget>,
        runner: &mut Runner,
    ) {
        let game = &runner.game;

        // Hammering a fighting button keeps a locked screen locked, whatever the button does in a
        // menu.
        let is_for_fighting = matches!(
            button.control(game.settings()),
            Some(Control::Blade | Control::Bolt | Control::Dash | Control::Use)
        );
        if is_for_fighting && game.is_input_locked() {
            runner.input.tap(Action::Confirm);
            return;
        }

        // In a fight, a click on the HUD is aimed at what is behind it.
        let can_click_hud = game.is_in_menu() || !game.is_fighting();
        let walks_by_mouse = game.walks_by_mouse();
        match clicked {
            Some(ClickTarget::Item(index)) => {
                self.clicked = Some(ClickedItem {
                    screen: game.screen_number,
                    index,
                });
                runner.input.focus = Some(index);
                runner.input.tap(Action::Confirm);
            }
            Some(ClickTarget::Action(action)) if action == Action::Pause || can_click_hud => {
                runner.input.tap(action);
            }
            Some(ClickTarget::Action(action @ (Action::Potion | Action::Use)))
                if walks_by_mouse =>
            {
                runner.input.tap(action)
            }
            Some(ClickTarget::WalkByMouse) => {
                let mut settings = game.settings().clone();
                settings.step(Setting::Mouse, Nudge::Forward);
                runner.game.set_settings(settings);
                runner.game.answer_with("notice-mouse", &[]);
            }
            Some(ClickTarget::Action(_)) | None => self.press_control(button, runner),
        }
    }

    /// Does what `button` is bound to, and holds it until it is released.
    fn press_control(&mut self, button: PhysicalButton, runner: &mut Runner) {
        let settings = runner.game.settings();
        let control = button.control(settings);
        let is_a_walk =
            runner.game.walks_by_mouse() && button.is_mouse() && control == Some(Control::Blade);
        if is_a_walk && self.is_on_loot(&runner.game) && is_played_by_a_person(runner) {
            runner.input.tap(Action::Use);
            return;
        }

        if runner.game.is_in_menu() {
            if let Some(action) = button.menu_action(settings) {
                runner.input.tap(action);
            }
        } else if control == Some(Control::Pause) || button == PhysicalButton::Key(Key::ESCAPE) {
            runner.input.tap(Action::Pause);
        } else if is_played_by_a_person(runner)
            && let Some(action) = control.and_then(play_action)
        {
            if is_a_walk {
                self.steering.lead_for_a_tick();
            } else {
                runner.input.press(action);
            }
        }

        if button.is_mouse() && !is_a_walk {
            self.steering.note_click();
        }
        self.held.press(button, settings);
        self.steer(runner);
    }

    /// Whether a click would take what is under the pointer. In the thick of a fight it swings instead.
    fn is_on_loot(&self, game: &Game) -> bool {
        let pointing = game
            .pointing_at(self.pointer)
            .filter(|_| !game.is_in_menu());
        pointing.is_some_and(|pointing| pointing.is_on_loot && !pointing.swings)
    }

    /// Gives a press to the field that is waiting for one. Escape and Enter always get out.
    fn give_to_capture(&mut self, capture: Capture, button: PhysicalButton, game: &mut Game) {
        let is_on_its_row = game.target_at(self.pointer) == game.focus().map(ClickTarget::Item);
        match (capture, button) {
            (_, PhysicalButton::Key(Key::ESCAPE) | PhysicalButton::Enter) => {
                game.on_raw_input(RawInput::Cancel)
            }
            // The keyboard has already passed on the key's text.
            (Capture::Seed, PhysicalButton::Key(key)) if !key.is_mouse() => {}
            (Capture::Seed, PhysicalButton::Key(_) | PhysicalButton::Pad(_)) => {
                game.on_raw_input(RawInput::Cancel)
            }
            (Capture::Button(_), PhysicalButton::CLICK) if !is_on_its_row => {
                game.on_raw_input(RawInput::Cancel);
            }
            (Capture::Button(_), PhysicalButton::Key(key)) => self.bind_key(key, game),
            (Capture::Button(_), PhysicalButton::Pad(button)) => {
                game.on_raw_input(RawInput::PadButton(button))
            }
        }
    }

    fn bind_key(&mut self, key: Key, game: &mut Game) {
        if self.modifier_to_bind.is_some() {
            // The two keys make a shortcut, so neither is bound.
            self.modifier_to_bind = None;
        } else if key.is_modifier() {
            self.modifier_to_bind = Some(key);
        } else {
            game.on_raw_input(RawInput::Key(key));
        }
    }

    fn release(&mut self, button: PhysicalButton, runner: &mut Runner) {
        if let Some(key) = self.modifier_to_bind
            && button == PhysicalButton::Key(key)
        {
            self.modifier_to_bind = None;
            runner.game.on_raw_input(RawInput::Key(key));
        }
        if button == PhysicalButton::CLICK {
            self.end_drag(runner);
        }

        let released = self.held.release(button);
        for &control in &released {
            if !self.held.contains(control)
                && let Some(action) = play_action(control)
            {
                runner.input.release(action);
            }
        }
        if !released.is_empty() && is_played_by_a_person(runner) {
            let direction = self.held.direction(runner.game.settings());
            runner.input.fall_back_to(direction);
        }
    }

    /// A mark that has been dragged to another place is dropped there.
    fn end_drag(&mut self, runner: &mut Runner) {
        let Some(clicked) = self.clicked.take() else {
            return;
        };
        if clicked.screen == runner.game.screen_number
            && let Some(ClickTarget::Item(index)) = runner.game.target_at(self.pointer)
            && index != clicked.index
            && runner.game.is_carrying_a_mark()
        {
            runner.input.focus = Some(index);
            runner.input.tap(Action::Confirm);
        }
    }

    fn steer(&self, runner: &mut Runner) {
        if is_played_by_a_person(runner) {
            let direction = self.held.direction(runner.game.settings());
            runner.input.hold_direction(direction);
        }
    }

    /// The wheel moves a menu's focus. For a player with a mouse alone, it also dashes.
    fn scroll(&mut self, steps: i32, runner: &mut Runner) {
        if runner.game.is_in_menu() {
            let action = if steps > 0 { Action::Down } else { Action::Up };
            runner.input.tap(action);
        } else if runner.game.walks_by_mouse() && is_played_by_a_person(runner) {
            self.steering.lead_for_a_tick();
            runner.input.tap(Action::Dash);
        }
    }
}

fn is_played_by_a_person(runner: &Runner) -> bool {
    matches!(runner.driver, Driver::Person)
}

/// Makes the prompts name the buttons of the device that `button` is on.
fn switch_prompts(button: PhysicalButton, game: &mut Game) {
    let device = button.device();
    let is_attack = matches!(
        button.control(game.settings()),
        Some(Control::Blade | Control::Bolt)
    );
    // Whoever aims with a mouse walks with the keys, and should not see the prompts flicker.
    let stays_with_mouse =
        game.device() == Device::Mouse && device != Device::Pad && !is_attack && !game.is_in_menu();
    if !stays_with_mouse {
        game.set_device(device);
    }
}

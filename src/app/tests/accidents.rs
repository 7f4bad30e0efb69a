//! A choice is never made by accident.

use super::desk::{Desk, key};
use crate::app::input::{PadEvent, Signal};
use crate::game::{Line, Place, SceneRequest, Start};
use crate::scene::{Capture, ClickTarget};
use crate::settings::{Bindings, Control, Key, PadButton};

const DASH_ROW: usize = Control::Dash as usize;

fn facing_an_offer() -> Desk {
    let mut desk = Desk::owed_a_mark(Start::story());
    desk.wait();
    assert!(is_at_an_offer(&desk));
    desk
}

fn is_at_an_offer(desk: &Desk) -> bool {
    matches!(desk.world().scene(), SceneRequest::Offer(_))
}

/// With the focus on Dash.
fn in_controls() -> Desk {
    let mut desk = Desk::at_title();
    let down = ["Down"; DASH_ROW];
    for name in ["Up", "Up", "Up", "Up", "Z", "Up", "Up", "Z"]
        .into_iter()
        .chain(down)
    {
        desk.tap(name);
    }
    desk.wait();
    desk
}

fn listening_for_dash() -> Desk {
    let mut desk = in_controls();
    desk.tap("Z");
    desk.wait();
    assert_eq!(
        desk.runner.game.capture(),
        Some(Capture::Button(Control::Dash))
    );
    desk
}

fn has_default_keys(desk: &Desk) -> bool {
    desk.runner.game.settings().keys == Bindings::<Key>::default()
}

#[test]
fn the_click_that_brings_the_focus_takes_no_card_whichever_is_reported_first() {
    let click = [Signal::Down(Key::MOUSE_LEFT), Signal::Up(Key::MOUSE_LEFT)];
    for signals in [
        [Signal::Focus(true), click[0], click[1]],
        [click[0], Signal::Focus(true), click[1]],
    ] {
        let mut desk = facing_an_offer();
        desk.send(Signal::Focus(false));
        desk.point_at(ClickTarget::Item(1));
        desk.wait();
        for signal in signals {
            desk.send(signal);
        }
        desk.run(15);
        desk.tap("MouseLeft");
        assert!(
            is_at_an_offer(&desk),
            "a single or a double click took the card"
        );
        desk.wait();
        desk.tap("MouseLeft");
        assert!(!is_at_an_offer(&desk));
    }
}

#[test]
fn an_offer_in_the_flood_waits_until_any_attack_has_stopped_being_tapped() {
    for (name, interval) in [
        ("Z", 5),
        ("Z", 24),
        ("Z", 40),
        ("Space", 24),
        ("MouseLeft", 24),
        ("MouseRight", 24),
    ] {
        let mut desk = Desk::owed_a_mark(Start::flood());
        desk.run(1);
        desk.point_at(ClickTarget::Item(1));
        for _ in 0..9 {
            desk.run(interval);
            desk.tap(name);
            assert!(
                is_at_an_offer(&desk) && !desk.runner.game.is_paused(),
                "{name} every {interval}"
            );
        }
        assert!(desk.look().contains("Stop pressing"));
        desk.wait();
        desk.tap("Z");
        assert!(!is_at_an_offer(&desk));
    }
}

#[test]
fn a_double_press_or_click_on_a_card_does_not_place_its_mark() {
    for name in ["Z", "MouseLeft"] {
        let mut desk = facing_an_offer();
        desk.point_at(ClickTarget::Item(0));
        for _ in 0..4 {
            desk.tap(name);
            desk.look();
            desk.run(8);
        }
        assert!(desk.hero().loadout.get(Place::Hand).is_some(), "{name}");
    }
}

#[test]
fn the_pointer_moving_on_after_a_click_does_not_change_which_card_is_taken() {
    let mut desk = facing_an_offer();
    let SceneRequest::Offer(choices) = desk.world().scene() else {
        unreachable!()
    };
    desk.point_at(ClickTarget::Item(2));
    desk.send(Signal::Down(Key::MOUSE_LEFT));
    desk.point_at(ClickTarget::Item(0));
    desk.run(1);
    assert_eq!(
        desk.hero()
            .loadout
            .get(Place::Hand)
            .map(crate::game::Choice::Mark),
        Some(choices[2])
    );
    desk.point_at(ClickTarget::Item(1));
    desk.send(Signal::Up(Key::MOUSE_LEFT));
    desk.run(1);
    assert_eq!(
        desk.hero().loadout.line(Line::Blade).length(),
        0,
        "letting go dropped the mark"
    );
}

#[test]
fn a_double_press_on_the_title_does_not_replace_the_saved_run() {
    let mut desk = Desk::playing(Start::story().with_seed("kept"));
    desk.run(1);
    desk.runner.game.show_title();
    for name in ["Down", "Z", "Z", "Z"] {
        desk.tap(name);
        desk.run(8);
    }
    assert_eq!(
        desk.runner
            .game
            .context
            .store
            .run(crate::store::Slot::FIRST)
            .map(|run| run.start.seed.as_str()),
        Some("kept")
    );
}

#[test]
fn a_key_that_is_held_into_a_menu_does_not_run_down_it() {
    let mut desk = Desk::on_field("");
    desk.send(Signal::Down(key("Down")));
    desk.tap_pad(PadButton::Start);
    desk.send(Signal::Repeat(key("Down")));
    desk.run(1);
    assert_eq!(desk.runner.game.focus(), Some(0));
}

#[test]
fn a_double_click_or_press_on_a_control_binds_nothing() {
    for name in ["MouseLeft", "Z"] {
        let mut desk = in_controls();
        desk.point_at(ClickTarget::Item(DASH_ROW));
        for _ in 0..2 {
            desk.tap(name);
            desk.look();
            desk.run(9);
        }
        assert!(
            has_default_keys(&desk) && desk.runner.game.capture().is_some(),
            "{name}"
        );
    }
}

#[test]
fn a_click_binds_only_on_the_row_that_waits_for_it() {
    for (row, is_bound) in [(DASH_ROW, true), (0, false)] {
        let mut desk = listening_for_dash();
        desk.point_at(ClickTarget::Item(row));
        desk.tap("MouseLeft");
        assert_eq!(
            (has_default_keys(&desk), desk.runner.game.capture()),
            (!is_bound, None)
        );
    }
}

#[test]
fn a_modifier_is_bound_alone_and_never_as_half_of_a_shortcut() {
    let alt = key("AltLeft");
    for between in [
        None,
        Some(Signal::Shortcut),
        Some(Signal::Focus(false)),
        Some(Signal::Down(key("V"))),
    ] {
        let mut desk = listening_for_dash();
        desk.send(Signal::Down(alt));
        if let Some(signal) = between {
            desk.send(signal);
        }
        desk.send(Signal::Up(alt));
        assert_eq!(has_default_keys(&desk), between.is_some(), "{between:?}");
    }
}

#[test]
fn pressing_a_button_that_a_control_has_removes_only_that_one() {
    let mut desk = listening_for_dash();
    desk.tap("Space");
    desk.tap("Z");
    desk.wait();
    desk.tap_pad(PadButton::South);
    let settings = desk.runner.game.settings();
    assert_eq!(
        (
            settings.keys.buttons(Control::Dash),
            settings.pad.buttons(Control::Dash)
        ),
        (&[key("C")][..], &[][..])
    );
}

#[test]
fn any_button_of_a_pad_can_be_bound_and_waiting_calls_a_rebinding_off() {
    let mut desk = listening_for_dash();
    desk.send(Signal::Pad(PadEvent::Button(PadButton::Extra3, true)));
    assert_eq!(
        desk.runner.game.settings().pad.control(PadButton::Extra3),
        Some(Control::Dash)
    );
    let mut desk = listening_for_dash();
    desk.run(600);
    assert_eq!(
        (desk.runner.game.capture(), has_default_keys(&desk)),
        (None, true)
    );
}

//! What keys, the mouse and a pad do to the hero.

use super::desk::{CELLS, Desk, key, pixel_in};
use crate::app::input::{PadEvent, Signal};
use crate::bot::{Bot, Skill};
use crate::game::{Action, Direction, Line};
use crate::scene::{Device, Driver};
use crate::settings::{Control, Nudge, PadButton, PadStyle, Setting};

/// Up, down, left and right, with y down.
const SCREEN_WAYS: [[i32; 2]; 4] = [[0, -1], [0, 1], [-1, 0], [1, 0]];

/// The signs of the column and the row to which an offset in the world is projected.
fn on_screen((x, y): (i32, i32)) -> [i32; 2] {
    [(x - y).signum(), (x + y).signum()]
}

/// How far the hero walks in the next half second.
fn walk(desk: &mut Desk) -> (i32, i32) {
    let from = desk.hero().tile();
    desk.run(30);
    (desk.hero().tile().x - from.x, desk.hero().tile().y - from.y)
}

fn walk_after(signals: &[Signal]) -> [i32; 2] {
    let mut desk = Desk::on_field("");
    for &signal in signals.iter() {
        desk.send(signal);
    }
    on_screen(walk(&mut desk))
}

fn flight_on_screen(desk: &Desk) -> [i32; 2] {
    let bolt = desk
        .world()
        .objects
        .missiles
        .values()
        .next()
        .expect("nothing was shot");
    on_screen(Direction::nearest(bolt.velocity).unwrap().offset())
}

fn pad(button: PadButton, is_down: bool) -> Signal {
    Signal::Pad(PadEvent::Button(button, is_down))
}

#[test]
fn up_means_up_on_screen_on_every_device() {
    for names in [["Up", "Down", "Left", "Right"], ["W", "S", "A", "D"]] {
        assert_eq!(
            names.map(|name| walk_after(&[Signal::Down(key(name))])),
            SCREEN_WAYS
        );
    }
    let buttons = [
        PadButton::Up,
        PadButton::Down,
        PadButton::Left,
        PadButton::Right,
    ];
    assert_eq!(
        buttons.map(|button| walk_after(&[pad(button, true)])),
        SCREEN_WAYS
    );
    let push = |way: [i32; 2]| Signal::Pad(PadEvent::LeftStick(way.map(|part| part as f32)));
    assert_eq!(SCREEN_WAYS.map(|way| walk_after(&[push(way)])), SCREEN_WAYS);
}

#[test]
fn two_keys_walk_between_their_ways() {
    assert_eq!(
        walk_after(&[Signal::Down(key("Up")), Signal::Down(key("Right"))]),
        [1, -1]
    );
}

#[test]
fn letting_go_of_two_keys_together_takes_no_stray_step() {
    for (keys, way) in [
        (["Down", "Right"], Direction::East),
        (["Right", "Down"], Direction::East),
        (["Up", "Left"], Direction::West),
    ] {
        // A tap within one tick, and then holds of every length.
        for (held, apart) in (8..20)
            .flat_map(|held| (0..3).map(move |apart| (held, apart)))
            .chain([(0, 0)])
        {
            let mut desk = Desk::on_field("");
            let from = desk.hero().tile();
            for name in keys.iter() {
                desk.send(Signal::Down(key(name)));
            }
            desk.run(held);
            desk.send(Signal::Up(key(keys[0])));
            desk.run(apart);
            desk.send(Signal::Up(key(keys[1])));
            desk.run(30);
            let to = desk.hero().tile();
            let facing = desk.hero().body.mover.facing;
            assert!(
                to.y == from.y && to.x != from.x && facing == way,
                "{keys:?} held {held}, {apart} apart: {to:?}, {facing:?}"
            );
        }
    }
}

#[test]
fn an_option_makes_the_keys_follow_the_grid() {
    let ways = ["Up", "Down", "Left", "Right"].map(|name| {
        let mut desk = Desk::on_field("");
        desk.runner
            .game
            .context
            .store
            .settings
            .step(Setting::Movement, Nudge::Round);
        desk.send(Signal::Down(key(name)));
        let (x, y) = walk(&mut desk);
        Direction::from_signs(x, y)
    });
    assert_eq!(
        ways,
        [
            Direction::North,
            Direction::South,
            Direction::West,
            Direction::East
        ]
        .map(Some)
    );
}

#[test]
fn the_newest_direction_wins_and_the_older_one_returns_when_it_is_let_go() {
    let mut desk = Desk::on_field("");
    let ways = [
        Signal::Down(key("Left")),
        Signal::Down(key("Right")),
        Signal::Up(key("Right")),
    ]
    .map(|signal| {
        desk.send(signal);
        on_screen(walk(&mut desk))
    });
    assert_eq!(ways, [[-1, 0], [1, 0], [-1, 0]]);
}

#[test]
fn a_tap_shorter_than_a_tick_counts_once() {
    let mut desk = Desk::on_field("");
    let from = desk.hero().tile();
    desk.tap("Up");
    desk.run(30);
    assert_eq!(desk.hero().tile(), from + Direction::NorthWest);
    desk.tap("X");
    assert_eq!(desk.world().objects.missiles.values().count(), 1);
    assert!(!desk.runner.input.is_active(Action::Bolt));
}

#[test]
fn an_action_with_two_keys_down_is_held_until_both_are_up() {
    let mut desk = Desk::on_field("");
    for name in ["Z", "J", "Up", "W"] {
        desk.send(Signal::Down(key(name)));
    }
    let held = [["Z", "W"], ["J", "Up"]].map(|names| {
        desk.run(1);
        for name in names {
            desk.send(Signal::Up(key(name)));
        }
        (
            desk.runner.input.is_held(Action::Blade),
            desk.runner.input.direction().is_some(),
        )
    });
    assert_eq!(held, [(true, true), (false, false)]);
}

#[test]
fn losing_the_focus_or_the_pad_lets_everything_go_and_pauses() {
    let keys = [Signal::Down(key("Z")), Signal::Down(key("Right"))];
    let on_pad = [
        pad(PadButton::West, true),
        Signal::Pad(PadEvent::LeftStick([1.0, 0.0])),
    ];
    for (presses, loss) in [
        (keys, Signal::Focus(false)),
        (on_pad, Signal::Pad(PadEvent::Unplugged)),
    ] {
        let mut desk = Desk::on_field("");
        for press in presses {
            desk.send(press);
        }
        desk.run(20);
        // The second finds the game paused, and must leave it so.
        for _ in 0..2 {
            desk.send(loss);
            desk.run(1);
            assert!(desk.is_in_menu(), "{loss:?}");
        }
        desk.tap("Escape");
        assert!(
            !desk.is_in_menu() && !desk.runner.input.is_held(Action::Blade),
            "{loss:?}"
        );
        assert_eq!(walk(&mut desk), (0, 0), "{loss:?}");
    }
}

#[test]
fn the_systems_key_repeat_does_nothing_in_play() {
    let mut desk = Desk::on_field("");
    let mut untouched = Desk::on_field("");
    for name in ["Z", "C", "Right", "Tab", "Escape"] {
        desk.send(Signal::Repeat(key(name)));
    }
    desk.run(10);
    untouched.run(10);
    assert_eq!(
        desk.runner.game.state_hash(),
        untouched.runner.game.state_hash()
    );
}

#[test]
fn a_click_attacks_towards_the_pointer() {
    for way in SCREEN_WAYS {
        let mut desk = Desk::on_field("");
        desk.look();
        desk.send(Signal::Pointer(pixel_in([
            CELLS[0] / 2 + 40 * way[0],
            CELLS[1] / 2 + 10 * way[1],
        ])));
        desk.tap("MouseLeft");
        assert!(desk.hero().tally.lines_used[Line::Blade as usize]);
        assert_eq!(on_screen(desk.hero().body.mover.facing.offset()), way);
        desk.tap("MouseRight");
        assert_eq!(flight_on_screen(&desk), way);
    }
}

#[test]
fn keys_aim_by_the_facing_again_once_the_mouse_is_let_go() {
    let mut desk = Desk::on_field("");
    desk.look();
    desk.send(Signal::Pointer(pixel_in([10, CELLS[1] / 2])));
    desk.tap("MouseLeft");
    desk.tap("Right");
    desk.run(30);
    desk.tap("X");
    assert_eq!(flight_on_screen(&desk), [1, 0]);
}

#[test]
fn the_right_stick_aims_while_the_left_one_walks() {
    for way in SCREEN_WAYS {
        let mut desk = Desk::on_field("");
        desk.send(Signal::Pad(PadEvent::LeftStick([1.0, 0.0])));
        desk.send(Signal::Pad(PadEvent::RightStick(
            way.map(|part| part as f32),
        )));
        desk.tap_pad(PadButton::North);
        assert_eq!(
            (flight_on_screen(&desk), on_screen(walk(&mut desk))),
            (way, [1, 0])
        );
        desk.send(Signal::Pad(PadEvent::LeftStick([0.0; 2])));
        assert_eq!(walk(&mut desk), (0, 0));
    }
}

#[test]
fn prompts_follow_the_device_that_was_last_used() {
    let mut desk = Desk::on_field("");
    assert!(desk.look().contains(" Z  Blade"));
    desk.tap_pad(PadButton::West);
    assert!(desk.look().contains(" X  Blade"));
    desk.send(Signal::Pointer(pixel_in([40, 15])));
    desk.tap("MouseLeft");
    assert!(desk.look().contains(" Click  Blade"));
    desk.tap("W");
    assert_eq!(
        desk.runner.game.device(),
        Device::Mouse,
        "walking is part of playing with a mouse"
    );
    desk.tap("J");
    assert!(desk.look().contains(" Z  Blade"));
}

#[test]
fn a_person_can_pause_a_bot_but_not_steer_it() {
    let mut desk = Desk::on_field("");
    desk.runner.driver = Driver::Bot(Box::new(Bot::new(Skill::Skilled, "1")));
    desk.send(Signal::Down(key("Right")));
    desk.send(Signal::Down(key("C")));
    assert_eq!(walk(&mut desk), (0, 0));
    desk.tap("Escape");
    assert!(desk.is_in_menu());
}

#[test]
fn the_number_pad_walks_in_eight_ways_and_works_menus_unless_it_is_bound() {
    let ways = [1, 2, 3, 4, 6, 7, 8, 9]
        .map(|digit| walk_after(&[Signal::Down(key(&format!("Numpad{digit}")))]));
    assert_eq!(
        ways,
        [
            [-1, 1],
            [0, 1],
            [1, 1],
            [-1, 0],
            [1, 0],
            [-1, -1],
            [0, -1],
            [1, -1]
        ]
    );
    let mut desk = Desk::on_field("");
    desk.tap("Numpad9");
    desk.run(30);
    assert_eq!(walk(&mut desk), (0, 0));
    desk.runner
        .game
        .context
        .store
        .settings
        .keys
        .bind(Control::Potion, key("Numpad8"));
    desk.send(Signal::Down(key("Numpad8")));
    assert_eq!(walk(&mut desk), (0, 0));
    desk.tap("Escape");
    desk.tap("Numpad2");
    assert_eq!(desk.runner.game.focus(), Some(1));
}

#[test]
fn prompts_show_the_symbols_of_the_pad_in_use() {
    for (style, prompt) in [
        (PadStyle::PlayStation, " □  Blade"),
        (PadStyle::Nintendo, " Y  Blade"),
    ] {
        let mut desk = Desk::on_field("");
        desk.send(Signal::Pad(PadEvent::Style(style)));
        desk.tap_pad(PadButton::West);
        assert!(desk.look().contains(prompt), "{style:?}");
    }
}

#[test]
fn a_pad_hides_the_pointer_until_it_moves_and_counts_as_in_use_for_a_while() {
    let mut desk = Desk::on_field("");
    desk.tap_pad(PadButton::Start);
    assert!(!desk.controls.shows_pointer() && desk.controls.is_pad_in_use());
    desk.send(Signal::Pointer([5, 5]));
    desk.run(3 * 3600);
    assert!(desk.controls.shows_pointer() && !desk.controls.is_pad_in_use());
}

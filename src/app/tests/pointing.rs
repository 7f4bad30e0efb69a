//! A mouse does what the screen makes it look as if it would.

use super::desk::{CELLS, Desk, key, pixel_in};
use crate::app::input::Signal;
use crate::game::{Action, Line, Loot, Mode, SceneRequest, Start, Tile};
use crate::scene::ClickTarget;
use crate::settings::{Nudge, Setting};
use crate::view::ui::EDITOR_ROWS;

#[track_caller]
fn point_at(desk: &mut Desk, target: ClickTarget) {
    desk.point_at(target);
    desk.run(1);
}

#[test]
fn a_mark_that_is_dragged_stays_where_it_is_dropped() {
    let mut desk = Desk::on_field("[hero]\nbolt = '*'");
    desk.tap("Tab");
    point_at(&mut desk, ClickTarget::Item(EDITOR_ROWS[1][0]));
    desk.send(Signal::Down(key("MouseLeft")));
    desk.run(1);
    point_at(&mut desk, ClickTarget::Item(0));
    desk.send(Signal::Up(key("MouseLeft")));
    desk.run(1);
    assert_eq!(
        [Line::Blade, Line::Bolt].map(|line| desk.hero().loadout.line(line).to_string()),
        ["*", ""]
    );
}

#[test]
fn a_click_on_the_left_arrow_of_a_choice_goes_back_by_one() {
    let mut desk = Desk::at_title();
    desk.send(Signal::Enter);
    desk.run(1);
    point_at(&mut desk, ClickTarget::Item(3));
    point_at(&mut desk, ClickTarget::Action(Action::Left));
    desk.tap("MouseLeft");
    assert!(desk.look().contains("‹ Easy ›"));
}

/// A field on which the mouse walks. `monsters` is a list for the stage's file.
fn with_a_mouse_alone(monsters: &str) -> Desk {
    let mut desk = Desk::on_field(&format!("hero = {{ hp = 500 }}\nmonsters = [{monsters}]"));
    let mut settings = desk.runner.game.settings().clone();
    settings.step(Setting::Mouse, Nudge::Forward);
    desk.runner.game.set_settings(settings);
    desk.look();
    desk
}

/// Puts the pointer this many columns to the right of the middle of the screen, where the hero stands.
fn point_aside(desk: &mut Desk, columns: i32) {
    desk.send(Signal::Pointer(pixel_in([
        CELLS[0] / 2 + columns,
        CELLS[1] / 2 - 1,
    ])));
}

#[test]
fn a_mouse_alone_walks_towards_the_pointer_while_its_button_is_down_and_swings_at_nothing() {
    let mut desk = with_a_mouse_alone("");
    point_aside(&mut desk, 50);
    desk.send(Signal::Down(key("MouseLeft")));
    desk.run(20);
    desk.send(Signal::Up(key("MouseLeft")));
    desk.run(30);
    assert_eq!(desk.hero().tile(), Tile::new(14, 10));
    assert_eq!(desk.hero().casts, [0; 3]);
}

#[test]
fn a_mouse_alone_walks_up_to_a_monster_and_swings_until_its_button_is_let_go() {
    let mut desk = with_a_mouse_alone("{ kind = 'dummy', at = [15, 9] }");
    point_aside(&mut desk, 36);
    desk.send(Signal::Down(key("MouseLeft")));
    desk.run(120);
    desk.send(Signal::Up(key("MouseLeft")));
    desk.run(30);
    let dealt = desk.hero().tally.damage_dealt;
    desk.run(60);
    assert!(
        dealt >= 76 && desk.hero().tally.damage_dealt == dealt,
        "{dealt}"
    );
}

#[test]
fn a_mouse_alone_dashes_with_its_wheel_and_drinks_by_a_click_on_the_potions() {
    let mut desk = with_a_mouse_alone("{ kind = 'quill', at = [12, 18] }");
    point_aside(&mut desk, -50);
    desk.send(Signal::Wheel(1));
    desk.run(20);
    assert_eq!(desk.hero().tile(), Tile::new(9, 15));

    while desk.hero().body.health.missing() == 0 {
        desk.run(1);
    }
    let potions = desk.hero().potions;
    point_at(&mut desk, ClickTarget::Action(Action::Potion));
    desk.tap("MouseLeft");
    assert_eq!(desk.hero().potions, potions - 1);
}

#[test]
fn a_run_that_is_begun_with_the_mouse_offers_to_let_it_walk() {
    let mut desk = Desk::playing(Start::story());
    desk.run(400);
    desk.tap("MouseLeft");
    desk.wait();
    assert!(!desk.runner.game.settings().walks_by_mouse());
    point_at(&mut desk, ClickTarget::WalkByMouse);
    desk.tap("MouseLeft");
    assert!(desk.runner.game.settings().walks_by_mouse());
    assert!(desk.look().contains("Wheel"));
}

#[test]
fn a_key_for_blade_lets_go_of_it_while_the_mouse_walks() {
    let mut desk = with_a_mouse_alone("");
    point_aside(&mut desk, 50);
    desk.send(Signal::Down(key("MouseLeft")));
    desk.tap("Z");
    desk.run(60);
    assert_eq!(desk.hero().casts, [1, 0, 0]);
}

#[test]
fn at_home_the_mouse_walks_up_to_someone_and_talks_whatever_the_settings_say() {
    let mut desk = Desk::playing(Start {
        mode: Mode::Bindery,
        ..Start::story()
    });
    let binder = Loot::Person(crate::game::tests::key("binder"));
    desk.send(Signal::Down(key("MouseLeft")));
    for _ in 0..300 {
        let mut pickups = desk.world().objects.pickups.values();
        let there = pickups.find(|it| it.loot == binder).unwrap().position;
        drop(pickups);
        if desk.world().usable().is_some_and(|it| it.loot == binder) {
            break;
        }
        desk.point_along(there - desk.hero().position());
        desk.run(1);
    }
    desk.send(Signal::Up(key("MouseLeft")));
    assert!(desk.look().contains("Hold click"));
    desk.point_at(ClickTarget::Action(Action::Use));
    desk.tap("MouseLeft");
    assert!(matches!(desk.world().scene(), SceneRequest::Talk(_)));
}

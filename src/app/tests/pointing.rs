//! A mouse does what the screen makes it look as if it would.

use super::desk::{Desk, key};
use crate::app::input::Signal;
use crate::game::{Action, Line};
use crate::scene::ClickTarget;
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
    point_at(&mut desk, ClickTarget::Item(1));
    point_at(&mut desk, ClickTarget::Action(Action::Left));
    desk.tap("MouseLeft");
    assert!(desk.look().contains("‹ Easy ›"));
}

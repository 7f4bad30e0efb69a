//! What automatic aim goes for, and what it leaves alone.

use super::harness::Game;
use crate::game::Line;

/// The losses of the monsters, after one cast of `line` to the east.
fn after_a_cast(line: Line, monsters: &[(&str, i32, i32)]) -> Vec<bool> {
    let mut game = Game::among(monsters);
    game.run(5);
    game.tap_line(line);
    game.run(40);
    game.losses().into_iter().map(|lost| lost > 0).collect()
}

#[test]
fn bolt_goes_for_a_foe_ahead_and_not_a_nearer_one_that_can_wait() {
    for bystander in ["dozer", "dummy"] {
        assert_eq!(
            after_a_cast(Line::Bolt, &[(bystander, 2, -2), ("quill", 6, 0)]),
            [false, true],
            "{bystander}"
        );
    }
}

#[test]
fn bolt_wakes_a_dozer_only_if_the_hero_faces_it() {
    assert_eq!(after_a_cast(Line::Bolt, &[("dozer", 3, -3)]), [false]);
    assert_eq!(after_a_cast(Line::Bolt, &[("dozer", 5, -1)]), [true]);
}

#[test]
fn blade_turns_to_a_foe_and_not_to_a_nearer_dozer() {
    assert_eq!(
        after_a_cast(Line::Blade, &[("dozer", 0, -1), ("blot", -1, 1)]),
        [false, true]
    );
}

//! Small frames as text, compared with those in `snapshots/`. `cargo insta review` accepts a change.

use super::harness::Player;
use super::looking::ui_lines;
use crate::game::{Action, Start};
use crate::scene::Extent;
use crate::settings::Language;

const ROOM: &str = "map = '''
##T###
#.....
#.@..I
#.....
'''
[hero]
bolt = \"~ * >\"
[[monsters]]
kind = \"dummy\"
at = [4, 1]
";

/// Without the spaces at the ends of lines, which editors strip.
fn trimmed(text: &str) -> String {
    text.lines()
        .map(str::trim_end)
        .collect::<Vec<_>>()
        .join("\n")
}

fn ui_of(player: &mut Player, cells: [u32; 2]) -> String {
    trimmed(&ui_lines(player.game.compose(Extent::Cells(cells), 1.0), 0).join("\n"))
}

#[test]
fn a_room_is_solid_isometric_terrain_with_figures_on_it() {
    let mut frame = Player::on_stage(ROOM)
        .game
        .compose(Extent::Cells([56, 26]), 1.0)
        .clone();
    frame.ui.reset(1, 1);
    frame.overlay.clear();
    insta::assert_snapshot!("room", trimmed(&frame.to_string()));
}

#[test]
fn the_hud_shows_health_ink_and_the_three_lines() {
    let text = trimmed(
        &Player::on_stage(ROOM)
            .game
            .compose(Extent::Cells([100, 30]), 1.0)
            .to_string(),
    );
    insta::assert_snapshot!("hud", text.lines().skip(26).collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_korean_menu_keeps_its_borders_in_line() {
    let mut player = Player::of(Start::story());
    player.game.context.host.language = Some(Language::Korean);
    player.game.context.refresh();
    player.tap(Action::Pause);
    insta::assert_snapshot!("pause_in_korean", ui_of(&mut player, [54, 20]));
}

#[test]
fn a_heading_stays_whole_though_the_worlds_cells_are_smaller_than_the_uis() {
    let mut player = Player::on_stage(ROOM);
    player.tap(Action::Pause);
    for size in [[640, 360], [1280, 720], [1920, 1080]] {
        let text = player.game.compose(Extent::Pixels(size), 1.0).to_string();
        assert!(text.contains("Paused"), "{text}");
    }
}

//! Replays of version 1 are converted while the game goes on. These tests need the rules of 0.1.0.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::catalogue::in_repository;
use super::harness::Player;
use crate::game::tests::content;
use crate::replay::FileFault;
use crate::store::{Store, read_replay};

fn copy_fixture(fixture: &str, home: &TempDir, name: &str) {
    let path = home.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::copy(in_repository("tests/fixtures/v2").join(fixture), path).unwrap();
}

fn with_saved_run(name: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    for file in ["run.json", "run.replay"] {
        copy_fixture(&format!("runs/{name}/{file}"), &home, file);
    }
    home
}

fn launch(home: &TempDir) -> Player {
    let mut player = Player::at_title(Store::open(home.path(), &content()));
    player.game.context.begin_conversion();
    player
}

fn is_old(path: &Path) -> bool {
    read_replay(path).err() == Some(FileFault::Older)
}

/// Ticks on until `is_done`, at the pace of another thread.
fn wait(player: &mut Player, is_done: impl Fn(&Player) -> bool) {
    while !is_done(player) {
        std::thread::sleep(std::time::Duration::from_millis(2));
        player.run(1);
    }
}

#[test]
fn continuing_at_once_waits_for_the_runs_replay_and_goes_on_from_it() {
    let home = with_saved_run("objective");
    let mut player = launch(&home);
    player.choose("item-continue");
    wait(&mut player, |player| player.screen().is_none());
    let before = player.replay_so_far().ticks();
    assert!(before > 13_000, "{before} ticks");
    player.run(50);
    player.game.save();
    assert!(read_replay(&home.path().join("run.replay")).unwrap().ticks() >= before + 50);
}

#[test]
fn the_title_tells_how_it_went_and_what_cannot_be_converted_is_left_as_it_was() {
    let home = TempDir::new().unwrap();
    copy_fixture("replays/109-5da2e6a4.replay", &home, "replays/a friend’s.REPLAY");
    copy_fixture("replays/110-d7b6b661.replay", &home, "replays/110-d7b6b661.replay");
    let with_a_pack = fs::read(home.path().join("replays/110-d7b6b661.replay")).unwrap();
    let mut player = launch(&home);
    wait(&mut player, |player| player.game.context.conversion.is_none());
    assert!(player.says("notice-converted-some", &[("count", &1), ("left", &1)]));
    assert!(!is_old(&home.path().join("replays/a friend’s.REPLAY")));
    assert!(fs::read(home.path().join("replays/110-d7b6b661.replay")).unwrap() == with_a_pack);
}

#[test]
fn a_second_copy_of_the_game_converts_nothing() {
    let home = with_saved_run("scribe");
    let _first = Store::open(home.path(), &content());
    assert!(launch(&home).game.context.finish_conversion().is_empty());
    assert!(is_old(&home.path().join("run.replay")));
}

#[test]
fn leaving_the_game_stops_the_work_and_loses_nothing() {
    let home = with_saved_run("endless-flood");
    let before = fs::read(home.path().join("run.replay")).unwrap();
    drop(launch(&home));
    assert!(fs::read(home.path().join("run.replay")).unwrap() == before);
}

#[test]
fn a_dropped_file_is_converted_to_be_watched_and_is_not_changed() {
    let home = TempDir::new().unwrap();
    copy_fixture("replays/109-5da2e6a4.replay", &home, "sent.replay");
    let mut player = Player::at_title(Store::in_memory());
    player.game.open_dropped(&home.path().join("sent.replay"));
    assert_eq!(player.screen(), Some("loading"));
    wait(&mut player, |player| player.screen() != Some("loading"));
    assert!(player.screen() == Some("viewer") && is_old(&home.path().join("sent.replay")));
}

//! Runs are recorded, and watched from the history.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::harness::Player;
use super::packs::home_with_packs;
use crate::game::tests::content;
use crate::game::{Action, Start, TICKS_PER_SECOND};
use crate::replay::ReplayRecorder;
use crate::scene::playback::Playback;
use crate::scene::{Outcome, Request};
use crate::store::{Store, read_replay};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn launch(home: &TempDir) -> Player {
    Player::at_title(Store::open(home.path(), &content()))
}

/// Returns the hash that the run ends on.
fn give_up(mut player: Player) -> u64 {
    player.game.apply(crate::scene::screens::Transition::GiveUp);
    player.game.state_hash()
}

/// A minute and a half of a story, which has several fights.
fn play_a_run(home: &TempDir) -> u64 {
    let mut player = launch(home);
    player.game.begin(Start::story(), None);
    give_up(player.played_by_bot(MINUTE * 3 / 2))
}

fn file_of(player: &Player) -> PathBuf {
    let store = &player.game.context.store;
    store.replay_path(&store.records.recent[0]).unwrap()
}

fn watch_the_last_run(home: &TempDir) -> Player {
    let mut player = launch(home);
    player.choose("item-history");
    player.tap(Action::Confirm);
    player.choose("item-watch");
    player.sit_out_loading();
    player
}

#[track_caller]
fn playback(player: &Player) -> &Playback {
    &player.game.viewer().unwrap_or_else(|| panic!("{:?}", player.game.context.notices)).playback
}

fn hash_at(playback: &Playback, played: u32) -> u64 {
    let mut playback = playback.excerpt(playback.span.clone());
    playback.seek(played);
    playback.world().state_hash()
}

fn final_hash(playback: &Playback) -> u64 {
    let mut playback = playback.excerpt(playback.span.clone());
    playback.seek(u32::MAX);
    while !playback.is_at_end() {
        playback.tick(false);
    }
    playback.world().state_hash()
}

#[test]
fn a_run_that_was_left_killed_and_continued_replays_to_the_same_end() {
    let home = TempDir::new().unwrap();
    let mut player = launch(&home);
    player.game.begin(Start::story(), None);
    for (ticks, is_killed) in [(500, false), (1700, true), (1, false), (1300, false), (900, true)] {
        player = player.played_by_bot(ticks);
        if !is_killed {
            player.game.save();
        }
        drop(player);
        player = launch(&home);
        player.choose("item-continue");
    }
    let hash = give_up(player.played_by_bot(600));
    let watcher = watch_the_last_run(&home);
    assert_eq!(final_hash(playback(&watcher)), hash);
    assert_eq!(playback(&watcher).world().hero().tally.kills, 0, "it begins at the beginning");
    assert!(!home.path().join("run.replay").exists());
}

#[test]
fn a_run_whose_first_part_is_lost_is_replayed_from_where_it_went_on() {
    let home = TempDir::new().unwrap();
    let mut player = launch(&home);
    player.game.begin(Start::story(), None);
    player.played_by_bot(MINUTE).game.save();
    fs::write(home.path().join("run.replay"), "damaged").unwrap();
    let mut player = launch(&home);
    player.choose("item-continue");
    let hash = give_up(player.played_by_bot(600));
    let watcher = watch_the_last_run(&home);
    assert_eq!(final_hash(playback(&watcher)), hash);
    assert!(playback(&watcher).world().hero().tally.kills > 0);
}

#[test]
fn the_viewer_pauses_speeds_up_and_jumps_and_changes_no_record() {
    let home = TempDir::new().unwrap();
    play_a_run(&home);
    let records = fs::read(home.path().join("records.json")).unwrap();
    let mut player = watch_the_last_run(&home);
    let advance = |player: &mut Player| {
        let before = playback(player).played();
        player.run(20);
        playback(player).played() - before
    };
    assert_eq!(advance(&mut player), 20);
    player.choose("Speed ×1");
    assert_eq!(advance(&mut player), 40);
    player.choose("viewer-pause");
    assert_eq!(advance(&mut player), 0);

    let stops: Vec<_> = playback(&player).keyframes().iter().map(|stop| stop.cursor.played).collect();
    assert!(stops.len() > 3, "{stops:?}");
    for &stop in &stops[1..] {
        player.choose("viewer-later");
        assert_eq!((playback(&player).played(), player.world().run.is_fighting), (stop, true));
    }
    player.choose("viewer-earlier");
    player.choose("viewer-rewind");
    let moment = stops[stops.len() - 2] - 5 * TICKS_PER_SECOND;
    assert_eq!(playback(&player).played(), moment);

    let mut straight = playback(&player).excerpt(0..u32::MAX);
    while straight.played() < moment {
        straight.tick(false);
    }
    assert_eq!(player.world().state_hash(), straight.world().state_hash());

    player.choose("viewer-leave");
    assert_eq!(player.screen(), Some("past-run"));
    player.game.save();
    assert!(fs::read(home.path().join("records.json")).unwrap() == records);
    assert!(!home.path().join("run.json").exists());
}

#[test]
fn a_clip_is_the_ten_seconds_that_have_just_been_seen() {
    let home = TempDir::new().unwrap();
    play_a_run(&home);
    let mut player = watch_the_last_run(&home);
    player.run(700);
    player.choose("viewer-pause");
    player.choose("viewer-clip");
    let Some(Request::SaveClip(clip)) = player.game.context.request.take() else {
        panic!("it asked for none")
    };
    let (game, ticks) = clip.into_game();
    let mut clip = Player { game, input: Default::default() };
    clip.run(ticks);
    assert_eq!((ticks, clip.game.state_hash()), (600, player.game.state_hash()));
}

#[test]
fn a_replay_that_cannot_be_played_says_why_and_its_run_stays_in_the_history() {
    let home = TempDir::new().unwrap();
    play_a_run(&home);
    let path = file_of(&launch(&home));
    let (replay, whole) = (read_replay(&path).unwrap(), fs::read(&path).unwrap());
    for (bytes, reason) in [
        (Some(whole[..whole.len() - 9].to_vec()), "is damaged"),
        (Some(replay.edited("\"normal\"", "\"hard\"")), "other rules"),
        (Some(replay.edited("\"packs\":[]", "\"packs\":[\"inkling\"]")), "inkling"),
        (Some(replay.edited("\"version\":1", "\"version\":2")), "newer version"),
        (Some(b"hello".to_vec()), "not a Glyphfall replay"),
        (None, "no such replay"),
    ] {
        bytes.map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes)).unwrap();
        let player = watch_the_last_run(&home);
        let told: String = player.game.context.notices().collect();
        assert!(told.contains(reason), "{told}");
        assert_eq!((player.screen(), player.game.context.store.records.recent.len()), (Some("past-run"), 1));
    }
}

#[test]
fn a_replay_plays_with_its_own_packs_until_they_change_what_happens() {
    let home = home_with_packs();
    let mut player = launch(&home);
    for item in ["item-packs", "The Appendix", "item-back", "item-new-story"] {
        player.choose(item);
    }
    player.game.context.choices.hero = player.game.context.assets.content.find("proofreader").unwrap();
    player.choose("item-begin");
    let hash = give_up(player.played_by_bot(600));
    fs::remove_file(home.path().join("settings.toml")).unwrap();
    assert_eq!(final_hash(playback(&watch_the_last_run(&home))), hash);

    fs::write(
        home.path().join("packs/appendix/heroes/heroes.toml"),
        "[proofreader]\nfigure = 'hero'\nhealth = 999\nbolt_damage = 24\ndash_damage = 22",
    )
    .unwrap();
    let told: String = watch_the_last_run(&home).game.context.notices().collect();
    assert!(told.contains("(appendix)"), "{told}");
}

#[test]
fn a_dropped_replay_is_watched_over_a_run_which_waits_for_it() {
    let home = TempDir::new().unwrap();
    let hash = play_a_run(&home);
    let mut player = Player::of(Start::flood());
    player.run(100);
    let left = player.game.state_hash();
    for _ in 0..2 {
        player.game.open_dropped(&file_of(&launch(&home)));
        player.sit_out_loading();
    }
    player.run(100);
    assert_eq!(final_hash(playback(&player)), hash);
    player.tap(Action::Pause);
    assert_eq!((player.screen(), player.game.state_hash()), (Some("pause"), left));
}

#[test]
fn dropping_what_is_no_replay_leaves_the_one_that_is_up() {
    let home = TempDir::new().unwrap();
    play_a_run(&home);
    let mut player = watch_the_last_run(&home);
    player.game.open_dropped(&home.path().join("records.json"));
    assert!(player.screen() == Some("viewer") && player.says("replay-not-one", &[]));
}

#[test]
fn after_a_death_one_key_shows_the_last_seconds() {
    let mut player = Player::of(Start::story()).played_by_bot(MINUTE);
    while !player.game.is_fighting() {
        player = player.played_by_bot(1);
    }
    player.run_until(|player| player.game.outcome() == Outcome::Dead);
    let hash = player.game.state_hash();
    player.read_screen();
    player.tap(Action::Editor);
    let shown = playback(&player);
    assert_eq!(
        (shown.span.len() as u32, shown.world().hero().health.is_spent()),
        (ReplayRecorder::LAST_SECONDS, false)
    );
    assert_eq!(hash_at(shown, u32::MAX), hash);
    player.tap(Action::Pause);
    assert_eq!((player.screen(), player.game.context.store.records.recent.len()), (Some("summary"), 1));
}

//! Runs are recorded, and watched from the history.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::catalogue::in_repository;
use super::harness::{Player, USUAL};
use super::looking::prose;
use super::packs::home_with_packs;
use crate::cell::Frame;
use crate::game::tests::content;
use crate::game::{
    Action, CueKind, Named, Pick, RenderState, Rng, SceneRequest, SeenRun, Start, TICKS_PER_SECOND,
};
use crate::replay::{Cursor, Replay};
use crate::scene::screens::ScreenCommand;
use crate::scene::watching::Playback;
use crate::scene::{Extent, Outcome, Request};
use crate::store::{Store, read_replay};
use crate::view::ui::Timeline;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn launch(home: &TempDir) -> Player {
    Player::at_title(Store::open(home.path(), &content()))
}

/// Returns how the run ends.
fn give_up(mut player: Player) -> SeenRun {
    player.game.apply(ScreenCommand::GiveUp);
    player.seen().run
}

/// A minute and a half of a story, which has several fights.
fn play_a_run(home: &TempDir) -> SeenRun {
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
    player
}

#[track_caller]
fn playback(player: &Player) -> &Playback {
    &player
        .game
        .viewer()
        .unwrap_or_else(|| panic!("{:?}", player.game.context.notices))
        .playback
}

fn state_at(playback: &Playback, played: u32) -> RenderState {
    let mut twin = playback.twin();
    twin.seek(played);
    twin.state().clone()
}

fn first_state(playback: &Playback) -> RenderState {
    state_at(playback, 0)
}

fn last_state(playback: &Playback) -> RenderState {
    state_at(playback, u32::MAX)
}

/// A game that shows each tick of `replay` as it was recorded.
fn showing(replay: Replay) -> Player {
    let mut player = Player::with(Store::in_memory(), crate::settings::Language::English);
    player.game.show_replay(Cursor::new(replay).unwrap(), false);
    player
}

/// All but the UI, in which a watcher gets no lessons.
fn picture_of_world(frame: &Frame) -> String {
    format!(
        "{:?}",
        (&frame.world, &frame.lighting, &frame.loose, frame.scroll)
    )
}

#[test]
fn a_replay_looks_and_sounds_as_its_run_did() {
    const TICKS: u32 = 2 * MINUTE;
    let replay = Player::of(Start::story())
        .played_by_bot(TICKS)
        .replay_so_far();
    let mut played = Player::of(Start::story()).hand_to_bot();
    let mut watcher = showing(replay);
    let mut compared = 0;
    for tick in 0..TICKS {
        played.tick();
        watcher.run(1);
        let [live, replayed] =
            [&played.game, &watcher.game].map(|game| &game.ticked_state().unwrap().cues);
        assert_eq!(live, replayed, "tick {tick}");
        if tick % 131 == 0 && !played.game.is_in_menu() {
            let live = picture_of_world(played.game.compose(USUAL, 1.0));
            assert!(
                live == picture_of_world(watcher.game.compose(USUAL, 1.0)),
                "tick {tick}"
            );
            compared += 1;
        }
    }
    assert!(compared > 30);
}

#[test]
fn a_run_that_was_left_killed_and_continued_replays_to_the_same_end() {
    let home = TempDir::new().unwrap();
    let mut player = launch(&home);
    player.game.begin(Start::story(), None);
    for (ticks, is_killed) in [
        (500, false),
        (1700, true),
        (1, false),
        (1300, false),
        (900, true),
    ] {
        player = player.played_by_bot(ticks);
        if !is_killed {
            player.game.save();
        }
        drop(player);
        player = launch(&home);
        player.choose("item-continue");
    }
    let end = give_up(player.played_by_bot(600));
    let mut watcher = watch_the_last_run(&home);
    assert_eq!(
        first_state(playback(&watcher)).run.ticks,
        0,
        "it begins at the beginning"
    );
    watcher.run(2 * MINUTE);
    assert!(playback(&watcher).is_at_end() && !playback(&watcher).is_cut_short());
    assert_eq!(playback(&watcher).state().run, end);
    assert!(!home.path().join("run.replay").exists());
}

#[test]
fn a_run_whose_replay_is_damaged_goes_on_from_what_is_good_of_it() {
    for (kept_share, begins_at_the_beginning) in [(0, false), (80, true)] {
        let home = TempDir::new().unwrap();
        let mut player = launch(&home);
        player.game.begin(Start::story(), None);
        player.played_by_bot(MINUTE).game.save();
        let path = home.path().join("run.replay");
        let bytes = fs::read(&path).unwrap();
        fs::write(
            &path,
            [&bytes[..bytes.len() * kept_share / 100], b"damaged"].concat(),
        )
        .unwrap();
        let mut player = launch(&home);
        player.choose("item-continue");
        let end = give_up(player.played_by_bot(600));
        let watcher = watch_the_last_run(&home);
        assert_eq!(last_state(playback(&watcher)).run, end);
        assert_eq!(
            first_state(playback(&watcher)).run.ticks == 0,
            begins_at_the_beginning
        );
    }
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

    let stops: Vec<_> = playback(&player).stops().map(|stop| stop.played).collect();
    assert!(stops.len() > 2, "{stops:?}");
    for &stop in &stops {
        player.choose("viewer-later");
        assert_eq!(
            (
                playback(&player).played(),
                playback(&player).state().run.is_fighting
            ),
            (stop, true)
        );
    }
    player.choose("viewer-earlier");
    player.choose("viewer-rewind");
    assert_eq!(
        playback(&player).state().run.ticks,
        stops[stops.len() - 2] - 5 * TICKS_PER_SECOND
    );

    player.choose("viewer-leave");
    assert_eq!(player.screen(), Some("past-run"));
    player.game.save();
    assert!(fs::read(home.path().join("records.json")).unwrap() == records);
    assert!(!home.path().join("run.json").exists());
}

#[test]
fn a_click_on_the_timeline_leads_to_the_moment_under_it() {
    let home = TempDir::new().unwrap();
    play_a_run(&home);
    let mut player = watch_the_last_run(&home);
    player.choose("viewer-pause");
    let buttons = player.game.menu().rows.len();
    let length = playback(&player).span().len();
    let columns = Timeline::COLUMNS - 1;
    for column in [17, columns, 0, 40, 41] {
        player.input.focus = Some(buttons + column);
        player.tap(Action::Confirm);
        assert_eq!(
            playback(&player).played() as usize * columns / length,
            column
        );
    }
}

#[test]
fn each_offer_is_shown_with_the_card_that_was_taken_however_long_it_was_thought_over() {
    let mut player = Player::of(Start::story());
    player.world_mut().run.marks_owed = 2;
    player.hero_mut().gold = 1000;
    let mut offers = Vec::new();
    for (focus, wait) in [(4, 30), (3, 2 * MINUTE), (1, 30)] {
        player.run_until(|player| player.screen() == Some("offer"));
        player.read_screen();
        player.run(wait);
        offers.push(player.world().scene());
        player.input.focus = Some(focus);
        player.tap(Action::Confirm);
    }
    let SceneRequest::Offer([_, crate::game::Choice::Mark(taken), _]) = offers[2] else {
        panic!("{offers:?}")
    };
    let taken = format!(
        "Taken: {}",
        player.game.context.words.name("mark", taken.name())
    );

    let cursor = Cursor::new(player.replay_so_far()).unwrap();
    let mut watcher = Player::at_title(Store::in_memory());
    watcher.game.show_replay(cursor, true);
    let picks = [
        (Pick::Redeal, "Dealt again"),
        (Pick::Pass, "Passed, for gold"),
        (Pick::Option(1), &taken),
    ];
    for (offer, (pick, headline)) in offers.into_iter().zip(picks) {
        watcher.run_until(|watcher| playback(watcher).pick == Some(pick));
        assert_eq!(playback(&watcher).state().run.scene, offer);
        assert!(
            watcher.frame().to_string().contains(headline),
            "{}",
            watcher.frame()
        );
        watcher.run(TICKS_PER_SECOND);
        assert_eq!(
            playback(&watcher).pick,
            Some(pick),
            "it has gone before it could be read"
        );
    }
    assert!(
        watcher.game.context.ticks < 10 * TICKS_PER_SECOND,
        "the wait was shown"
    );
}

#[test]
fn a_clip_is_the_ten_seconds_that_have_just_been_seen() {
    let home = TempDir::new().unwrap();
    play_a_run(&home);
    let mut player = watch_the_last_run(&home);
    player.run_until(|player| {
        playback(player)
            .state()
            .cues
            .iter()
            .any(|it| matches!(it.kind, CueKind::Chose(_)))
    });
    player.run(300);
    player.choose("viewer-pause");
    player.choose("viewer-clip");
    let Some(Request::SaveClip(clip)) = player.game.context.request.take() else {
        panic!("it asked for none")
    };
    let (game, ticks) = clip.into_game();
    let mut clip = Player {
        game,
        input: Default::default(),
    };
    clip.run(ticks);
    assert_eq!(ticks, 600);
    assert!(playback(&clip).state() == playback(&player).state());
}

#[test]
fn the_history_gives_the_day_of_a_run_in_words() {
    let home = TempDir::new().unwrap();
    let mut player = launch(&home);
    player.game.begin(Start::story(), None);
    player.game.apply(ScreenCommand::GiveUp);
    player.game.show_title();
    player.choose("item-history");
    assert!(prose(player.game.frame(1280, 720), 0).contains("25 Dec"));
}

#[test]
fn a_replay_that_cannot_be_played_says_why_and_its_run_stays_in_the_history() {
    let home = TempDir::new().unwrap();
    play_a_run(&home);
    let path = file_of(&launch(&home));
    let whole = fs::read(&path).unwrap();
    let older = fs::read(in_repository("tests/fixtures/v2/run.replay")).unwrap();
    for (bytes, reason) in [
        (Some(older), "once with version 0.2.0"),
        (Some(whole[..999].to_vec()), "is damaged"),
        (Some(b"hello".to_vec()), "not a Glyphfall replay"),
        (None, "no such replay"),
    ] {
        bytes
            .map_or_else(|| fs::remove_file(&path), |bytes| fs::write(&path, bytes))
            .unwrap();
        let player = watch_the_last_run(&home);
        let told: String = player.game.context.notices().collect();
        assert!(told.contains(reason), "{told}");
        assert_eq!(
            (
                player.screen(),
                player.game.context.store.records.recent.len()
            ),
            (Some("past-run"), 1)
        );
    }
}

#[test]
fn a_replay_that_is_cut_off_plays_as_far_as_it_is_good_and_then_says_so() {
    let home = TempDir::new().unwrap();
    let end = play_a_run(&home);
    let path = file_of(&launch(&home));
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() * 2 / 3]).unwrap();
    let mut player = watch_the_last_run(&home);
    assert!(!player.says("replay-cut-short", &[]));
    player.run(2 * MINUTE);
    assert!((end.ticks / 4..end.ticks).contains(&playback(&player).state().run.ticks));
    assert!(player.says("replay-cut-short", &[]));
}

#[test]
fn a_replay_plays_the_same_after_its_pack_is_changed_broken_and_deleted() {
    let home = home_with_packs();
    let pack = home.path().join("packs/appendix");
    let early = "[scriptorium]\nextend = true\ntheme = 'appendix'\nmusic = 'appendix'";
    fs::write(pack.join("chapters/early.toml"), early).unwrap();
    let summons = "[blot]\nextend = true\nrules = [{ on = 'wake', then = [{ summon = 'gloss' }] }]";
    fs::write(pack.join("monsters/summons.toml"), summons).unwrap();
    let mut player = launch(&home);
    for item in ["item-packs", "The Appendix", "item-back", "item-new-story"] {
        player.choose(item);
    }
    player.game.context.next_run.hero = player
        .game
        .context
        .assets
        .content
        .find("proofreader")
        .unwrap();
    player.choose("item-begin");
    let gloss = player.game.context.assets.content.find("gloss").unwrap();
    let is_formed = |it: &crate::game::SeenMonster| it.kind == gloss && it.gathering.is_ready();
    while !player.seen().monsters.iter().any(is_formed) {
        player = player.played_by_bot(60);
        assert_eq!(player.game.outcome(), Outcome::Playing);
    }
    give_up(player);
    fs::remove_file(home.path().join("settings.toml")).unwrap();

    // Its last state, how many parts the Gloss is drawn in, and its letter.
    let watch = || {
        let mut watcher = watch_the_last_run(&home);
        watcher.run(5 * MINUTE);
        watcher.frame();
        let figure = playback(&watcher).art.of_monster(gloss);
        (
            playback(&watcher).state().clone(),
            figure.groups[0].parts.len(),
            figure.letter(),
        )
    };
    let (end, parts, letter) = watch();
    assert!(parts > 1 && letter == 'g');

    fs::write(
        pack.join("monsters/a.toml"),
        "[aardvark]\nrole = 'prop'\nhealth = 1\nfigure = 'pot'",
    )
    .unwrap();
    fs::write(
        pack.join("monsters/z.toml"),
        "[gloss]\nextend = true\nhealth = 1",
    )
    .unwrap();
    let names =
        fs::read_to_string(pack.join("lang/en.ftl")).unwrap() + "monster-aardvark = Aardvark\n";
    fs::write(pack.join("lang/en.ftl"), names).unwrap();
    assert!(
        watch() == (end.clone(), parts, 'g'),
        "with other keys and numbers"
    );

    fs::write(pack.join("monsters/z.toml"), "[gloss").unwrap();
    assert!(watch() == (end.clone(), 1, 'g'), "with an error");

    fs::remove_dir_all(pack).unwrap();
    assert!(watch() == (end, 1, 'g'), "with no pack");
}

#[test]
fn a_run_whose_pack_is_changed_between_sittings_has_one_replay_that_plays_to_its_end() {
    let home = home_with_packs();
    fs::write(home.path().join("settings.toml"), "packs = ['appendix']").unwrap();
    let mut player = launch(&home);
    player.game.begin(Start::story(), None);
    player.played_by_bot(600).game.save();

    let tougher = "[blot]\nextend = true\nhealth = 99";
    fs::write(home.path().join("packs/appendix/monsters/a.toml"), tougher).unwrap();
    let mut player = launch(&home);
    player.choose("item-continue");
    let end = give_up(player.played_by_bot(600));
    let watcher = watch_the_last_run(&home);
    assert!(last_state(playback(&watcher)).run == end && playback(&watcher).span().len() > 1000);
}

#[test]
fn a_dropped_replay_is_watched_over_a_run_which_waits_for_it() {
    let home = TempDir::new().unwrap();
    let end = play_a_run(&home);
    let mut player = Player::of(Start::flood());
    player.run(100);
    let left = player.game.state_hash();
    for _ in 0..2 {
        player.game.open_dropped(&file_of(&launch(&home)));
    }
    player.run(100);
    assert_eq!(last_state(playback(&player)).run, end);
    player.tap(Action::Pause);
    assert_eq!(
        (player.screen(), player.game.state_hash()),
        (Some("pause"), left)
    );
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
fn after_a_death_one_key_shows_the_last_seconds_of_a_story_and_of_a_stage() {
    let mut in_a_story = Player::of(Start::story()).played_by_bot(MINUTE);
    while !in_a_story.game.is_fighting() {
        // Each turn has a fresh bot, which has to be given time to read an offer.
        in_a_story = in_a_story.played_by_bot(330);
    }
    in_a_story.hero_mut().body.health.now = 1;
    let mut in_a_stage = Player::on_stage(&super::harness::field("hp = 100000", &[("blot", 2, 0)]));
    // Just past a key frame, so that the seconds lie on both sides of it.
    in_a_stage.run(MINUTE + 10);
    in_a_stage.hero_mut().body.health.now = 1;
    for (mut player, runs) in [(in_a_story, 1), (in_a_stage, 0)] {
        player.run_until(|player| player.game.outcome() == Outcome::Dead);
        let end = player.seen().clone();
        player.read_screen();
        player.tap(Action::Editor);
        let shown = playback(&player);
        assert_eq!(shown.span().len() as u32, 8 * TICKS_PER_SECOND);
        assert!(!shown.state().hero.body.health.is_spent());
        assert!(last_state(shown) == end);
        player.tap(Action::Pause);
        assert_eq!(
            (
                player.screen(),
                player.game.context.store.records.recent.len()
            ),
            (Some("summary"), runs)
        );
    }
}

/// They must play, in whatever look the game has, for good.
#[test]
fn the_replays_of_release_0_2_0_play_to_their_ends_with_no_pack() {
    for (name, words) in [
        ("story", "Potion"),
        ("flood", "Potion"),
        ("pack", "Appendix"),
    ] {
        let replay = read_replay(&in_repository(&format!(
            "tests/fixtures/0.2.0/{name}.replay"
        )))
        .unwrap();
        let ticks = replay.ticks();
        let mut watcher = showing(replay);
        let mut shown = String::new();
        for _ in 0..ticks.div_ceil(997) {
            watcher.run(997);
            let frame = watcher.frame();
            assert!(
                !prose(&frame, 0).contains("-about}"),
                "{name} lacks a message:\n{frame}"
            );
            shown += &frame.to_string();
        }
        assert!(
            playback(&watcher).is_at_end() && !playback(&watcher).is_cut_short(),
            "{name}"
        );
        assert!(shown.contains(words) && shown.contains('@'), "{name}");
    }
}

/// A checksum tells only of accidents. Whatever else a file holds, it is drawn or refused.
#[test]
fn no_forged_replay_panics_the_view() {
    let cases = std::env::var("GLYPHFALL_FORGERIES").map_or(150, |count| count.parse().unwrap());
    let mut in_a_fight = Player::in_a_fight(2);
    let mut in_a_story = Player::of(Start::story()).played_by_bot(1500);
    let mut at_a_boss =
        Player::on_stage(&super::harness::field("hp = 9999", &[("starling", 4, 0)]))
            .played_by_bot(400);
    let originals = [
        in_a_fight.replay_so_far(),
        in_a_story.replay_so_far(),
        at_a_boss.replay_so_far(),
    ];
    let mut watcher = Player::at_title(Store::in_memory());
    let mut drawn = 0;
    for case in 0..cases {
        let forged = originals[case % originals.len()].forged(&mut Rng::new("forgery", case));
        let Ok(cursor) = Cursor::new(forged) else {
            continue;
        };
        watcher.game.show_replay(cursor, false);
        for _ in 0..100 {
            watcher.run(23);
            watcher.game.music();
            watcher.game.compose(Extent::Pixels([320, 180]), 0.5);
            drawn += 1;
            if playback(&watcher).is_at_end() {
                break;
            }
        }
    }
    assert!(drawn > cases, "only {drawn} frames were drawn");
}

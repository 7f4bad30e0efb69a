//! What is kept of a run when it is left, and when it ends.

use tempfile::TempDir;

use super::harness::{Player, assets};
use super::packs::home_with_packs;
use crate::game::{Action, Start, TICKS_PER_SECOND};
use crate::scene::context::SeedKind;
use crate::scene::screens::ScreenCommand;
use crate::settings::{Nudge, Setting};
use crate::store::Store;

/// A new start of the program, with its data in `home`.
fn launch(home: &TempDir) -> Player {
    Player::at_title(Store::open(home.path(), &assets().content))
}

fn begin_run(player: &mut Player) {
    player.choose("item-new-story");
    player.choose("item-begin");
    player.run(1);
}

fn leave_run(player: &mut Player) {
    player.tap(Action::Pause);
    player.choose("item-to-title");
}

fn can_continue(player: &Player) -> bool {
    !player.game.context.store.slots().is_empty()
}

/// With the latest first.
fn saved_seeds(player: &Player) -> Vec<String> {
    let store = &player.game.context.store;
    store
        .slots()
        .into_iter()
        .map(|slot| store.run(slot).unwrap().start.seed.clone())
        .collect()
}

#[test]
fn continue_comes_first_on_the_title_and_goes_on_where_the_run_was_left() {
    let home = TempDir::new().unwrap();
    let mut player = launch(&home);
    assert!(!can_continue(&player));
    begin_run(&mut player);
    player.input.press(Action::South);
    player.run(20);
    player.hero_mut().gold = 77;
    let seed = player.world().start.seed.clone();
    let tile = player.world().hero().tile();
    player.game.save();
    drop(player);

    let mut player = launch(&home);
    assert_eq!(player.game.row_of("item-continue"), Some(0));
    player.tap(Action::Confirm);
    let world = player.world();
    assert_eq!(
        (&world.start.seed, world.hero().tile(), world.hero().gold),
        (&seed, tile, 77)
    );
}

#[test]
fn a_fight_that_is_left_starts_again_with_its_losses_and_without_its_gains() {
    let mut player = Player::at_title(Store::in_memory());
    begin_run(&mut player);
    player.enter_fight();
    let entry = player.world().hero().clone();
    player.run_until(|player| {
        player
            .world()
            .bodies
            .monsters
            .values()
            .any(|monster| monster.is_awake())
    });
    let hero = player.hero_mut();
    hero.body.health.now = 9;
    hero.potions = 0;
    hero.gold = entry.gold + 50;
    hero.body.mover.place(entry.tile().shifted(1, 0));
    leave_run(&mut player);

    player.choose("item-continue");
    let hero = player.world().hero();
    assert_eq!(
        (hero.body.health.now, hero.potions, hero.gold, hero.tile()),
        (9, 0, entry.gold, entry.tile())
    );
    assert!(
        player
            .world()
            .bodies
            .monsters
            .values()
            .all(|monster| !monster.is_awake())
    );
    player.run(1);
    assert!(player.game.is_fighting());
}

#[test]
fn what_a_fight_has_cost_is_on_disk_before_any_way_out_is_taken() {
    let home = TempDir::new().unwrap();
    let mut player = launch(&home);
    player.game.context.store.save_in_background();
    begin_run(&mut player);
    player.enter_fight();
    player.run_until(|player| player.world().hero().body.health.missing() > 40);
    player.tap(Action::Potion);
    let health = player.world().hero().body.health;
    player.game.context.store.flush();
    drop(player);

    let mut player = launch(&home);
    player.choose("item-continue");
    assert_eq!(
        (
            player.world().hero().body.health,
            player.world().hero().potions
        ),
        (health, 0)
    );
}

#[test]
fn death_ends_the_save_and_is_counted_once() {
    let home = TempDir::new().unwrap();
    let mut player = launch(&home);
    begin_run(&mut player);
    player.enter_fight();
    assert!(can_continue(&player));
    player.die();
    player.read_screen();
    player.game.save();
    player.choose("item-to-title");
    drop(player);

    let player = launch(&home);
    assert!(!can_continue(&player));
    assert_eq!(player.game.context.store.records.story.runs, 1);
}

#[test]
fn giving_up_asks_first_and_then_ends_the_save() {
    let mut player = Player::at_title(Store::in_memory());
    begin_run(&mut player);
    player.tap(Action::Pause);
    player.choose("item-abandon");
    player.tap(Action::Confirm);
    assert!(can_continue(&player), "a second press gave the run up");
    player.choose("item-abandon");
    player.choose("item-give-up");
    assert_eq!(
        (player.screen(), can_continue(&player)),
        (Some("summary"), false)
    );
    player.read_screen();
    player.choose("item-to-title");
    assert_eq!(
        (
            can_continue(&player),
            player.game.context.store.records.story.runs
        ),
        (false, 1)
    );
}

/// A player at the title, who has begun and left a run on each of these seeds in turn.
fn with_runs(home: &TempDir, seeds: &[&str]) -> Player {
    let mut player = launch(home);
    for seed in seeds {
        player.game.begin(Start::story().with_seed(seed), None);
        player.run(1);
        leave_run(&mut player);
    }
    player
}

#[test]
fn no_way_of_beginning_a_run_touches_one_that_is_saved() {
    let home = TempDir::new().unwrap();
    let mut player = with_runs(&home, &["kept"]);
    let before = std::fs::read(home.path().join("run.json")).unwrap();
    for item in ["item-new-story", "item-new-flood", "item-daily"] {
        player.choose(item);
        player.choose("item-begin");
        player.run(1);
        leave_run(&mut player);
    }
    player.game.begin(Start::story().with_seed("lost"), None);
    player.run(1);
    player.game.apply(ScreenCommand::GiveUp);
    player.read_screen();
    player.choose("item-again");
    player.run(1);
    drop(player);

    let seeds = saved_seeds(&launch(&home));
    assert_eq!(
        (seeds.len(), &seeds[1][..], &seeds[4][..]),
        (5, "2026-12-25", "kept")
    );
    assert!(std::fs::read(home.path().join("run.json")).unwrap() == before);
}

#[test]
fn continue_offers_every_run_with_the_one_played_last_first_and_each_keeps_its_own_replay() {
    let home = TempDir::new().unwrap();
    drop(with_runs(&home, &["one", "two", "three"]));
    let mut player = launch(&home);
    player.choose("item-continue");
    assert_eq!(player.screen(), Some("saved-runs"));
    assert!(player.says("note-own-seed", &[("seed", &"three")]));
    player.tap(Action::Down);
    player.tap(Action::Confirm);
    assert_eq!(player.world().start.seed, "two");
    player.run(10);
    assert_eq!(player.replay_so_far().ticks(), 11);
    drop(player);
    assert_eq!(saved_seeds(&launch(&home)), ["two", "three", "one"]);
}

#[test]
fn a_saved_run_that_is_dropped_is_asked_about_and_counted_with_its_replay() {
    let home = TempDir::new().unwrap();
    let mut player = with_runs(&home, &["kept", "dropped"]);
    player.choose("item-continue");
    player.choose("item-give-one-up");
    for _ in 0..4 {
        player.tap(Action::Confirm);
    }
    assert_eq!(saved_seeds(&player).len(), 2, "hammering gave a run up");
    player.tap(Action::Confirm);
    player.choose("item-give-up");
    assert_eq!(
        (player.screen(), saved_seeds(&player)),
        (Some("summary"), vec!["kept".to_owned()])
    );
    drop(player);

    let store = launch(&home).game.context.store;
    assert_eq!(
        (store.records.story.runs, &store.records.recent[0].seed[..]),
        (1, "dropped")
    );
    assert!(store.replay_of(&store.records.recent[0]).is_ok());
}

#[test]
fn a_run_whose_pack_has_gone_can_be_dropped_and_is_counted_with_its_replay() {
    let home = home_with_packs();
    std::fs::write(home.path().join("settings.toml"), "packs = ['appendix']").unwrap();
    drop(with_runs(&home, &["stranded"]));
    std::fs::remove_dir_all(home.path().join("packs")).unwrap();

    let mut player = launch(&home);
    player.choose("item-continue");
    player.choose("item-give-one-up");
    player.tap(Action::Confirm);
    player.choose("item-give-up");
    drop(player);
    let store = launch(&home).game.context.store;
    let record = &store.records.recent[0];
    assert_eq!(
        (store.slots().len(), store.records.story_with_packs.runs),
        (0, 1)
    );
    assert_eq!((&record.seed[..], record.chapter), ("stranded", 1));
    assert!(store.replay_of(record).is_ok());
}

#[test]
fn with_no_warning_at_all_a_save_is_at_most_a_second_behind_the_player() {
    let home = TempDir::new().unwrap();
    let mut player = launch(&home);
    player.game.context.store.save_in_background();
    begin_run(&mut player);
    let entrance = player.world().hero().tile();
    player.tap(Action::South);
    player.run(TICKS_PER_SECOND);
    let tile = player.world().hero().tile();
    player.game.context.store.flush();
    drop(player);

    let mut player = launch(&home);
    player.choose("item-continue");
    assert!(tile != entrance && player.world().hero().tile() == tile);
}

#[test]
fn a_copy_that_idles_at_the_title_lets_another_save_and_then_has_what_that_saved() {
    let home = TempDir::new().unwrap();
    let mut idle = launch(&home);
    let other = with_runs(&home, &["other"]);
    assert_eq!(other.game.context.store.blocker(), None);
    drop(other);

    idle.run(TICKS_PER_SECOND);
    assert_eq!(idle.game.row_of("item-continue"), Some(0));
    begin_run(&mut idle);
    assert_eq!(idle.game.context.store.blocker(), None);
    drop(idle);
    assert_eq!(saved_seeds(&launch(&home)).len(), 2);
}

#[test]
fn a_random_seed_has_locks_even_if_it_was_to_be_typed_or_follows_one_that_was() {
    for typed in ["", "shared"] {
        let mut player = Player::at_title(Store::in_memory());
        player.game.context.next_run.seed = SeedKind::Typed;
        player.game.context.next_run.typed_seed = typed.into();
        begin_run(&mut player);
        assert_eq!(
            player.world().start.feats_to_do.is_empty(),
            !typed.is_empty()
        );
        player.game.apply(ScreenCommand::GiveUp);
        player.game.apply(ScreenCommand::Again);
        assert!(!player.world().start.feats_to_do.is_empty());
    }
}

#[test]
fn starting_again_follows_the_assist_option_unless_the_run_may_be_a_recording() {
    let mut from_menus = Player::at_title(Store::in_memory());
    begin_run(&mut from_menus);
    for (mut player, setbacks) in [(from_menus, Some(1)), (Player::of(Start::story()), None)] {
        player
            .game
            .context
            .store
            .settings
            .step(Setting::Assist, Nudge::Forward);
        player.enter_fight();
        player.die();
        player.game.apply(ScreenCommand::Again);
        assert_eq!(player.world().start.setbacks, setbacks);
    }
}

#[test]
fn only_the_win_that_opens_an_edition_says_so() {
    let mut player = Player::at_title(Store::in_memory());
    for opened in [Some(1), None] {
        player.game.begin(Start::story(), None);
        player.hero_mut().tally.has_won = true;
        player.game.apply(ScreenCommand::GiveUp);
        assert_eq!(
            player.game.context.run.as_ref().unwrap().opened_edition,
            opened
        );
    }
}

#[test]
fn a_copy_that_has_gone_back_to_the_title_lets_another_save() {
    let home = TempDir::new().unwrap();
    let mut first = launch(&home);
    begin_run(&mut first);
    leave_run(&mut first);
    let other = with_runs(&home, &["other"]);
    assert_eq!(other.game.context.store.blocker(), None);
    drop(other);

    first.run(TICKS_PER_SECOND);
    assert_eq!(saved_seeds(&first).len(), 2);
}

#[test]
fn a_run_that_another_copy_has_ended_is_not_continued_from_a_list_that_was_left_open() {
    let home = TempDir::new().unwrap();
    drop(with_runs(&home, &["kept", "ended"]));
    let mut idle = launch(&home);
    idle.choose("item-continue");
    let mut other = Store::open(home.path(), &assets().content);
    other.end_run(other.slots()[0], None);
    drop(other);

    idle.tap(Action::Confirm);
    assert!(idle.game.world().is_none() && idle.says("notice-run-has-ended", &[]));
    assert_eq!(saved_seeds(&idle), ["kept"]);
}

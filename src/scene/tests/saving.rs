//! What is kept of a run when it is left, and when it ends.

use tempfile::TempDir;

use super::harness::{Player, assets};
use crate::game::{Action, Start};
use crate::scene::Outcome;
use crate::scene::context::Seed;
use crate::scene::screens::Transition;
use crate::settings::{Setting, Step};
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
    player.game.context.store.run().is_some()
}

fn saved_seed(player: &Player) -> Option<String> {
    player.game.context.store.run().map(|run| run.seed.clone())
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
    let (seed, tile) = (player.world().start.seed.clone(), player.world().hero().tile());
    player.game.save();
    drop(player);

    let mut player = launch(&home);
    assert_eq!(player.game.row_of("item-continue"), Some(0));
    player.tap(Action::Confirm);
    let world = player.world();
    assert_eq!((&world.start.seed, world.hero().tile(), world.hero().gold), (&seed, tile, 77));
}

#[test]
fn a_fight_that_is_left_starts_again_with_its_losses_and_without_its_gains() {
    let mut player = Player::at_title(Store::in_memory());
    begin_run(&mut player);
    player.enter_fight();
    let entry = player.world().hero().clone();
    player.run_until(|player| player.world().objects.monsters.values().any(|monster| monster.is_awake()));
    let hero = player.hero_mut();
    (hero.health.now, hero.potions, hero.gold) = (9, 0, entry.gold + 50);
    hero.mover.place(entry.tile().shifted(1, 0));
    leave_run(&mut player);

    player.choose("item-continue");
    let hero = player.world().hero();
    assert_eq!((hero.health.now, hero.potions, hero.gold, hero.tile()), (9, 0, entry.gold, entry.tile()));
    assert!(player.world().objects.monsters.values().all(|monster| !monster.is_awake()));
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
    player.run_until(|player| player.world().hero().health.missing() > 40);
    player.tap(Action::Potion);
    let health = player.world().hero().health;
    player.game.context.store.flush();
    drop(player);

    let mut player = launch(&home);
    player.choose("item-continue");
    assert_eq!((player.world().hero().health, player.world().hero().potions), (health, 0));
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
    assert_eq!((player.screen(), can_continue(&player)), (Some("summary"), false));
    player.read_screen();
    player.choose("item-to-title");
    assert_eq!((can_continue(&player), player.game.context.store.records.story.runs), (false, 1));
}

#[test]
fn a_start_from_the_command_line_never_replaces_a_saved_run() {
    let mut player = Player::of(Start::story().with_seed("kept"));
    player.run(1);
    leave_run(&mut player);
    player.game.begin(Start::story().with_seed("other"), None);
    assert!(player.says("notice-run-kept", &[]));
    player.enter_fight();
    player.game.save();
    player.die();
    player.read_screen();
    player.choose("item-again");
    player.run(1);
    assert_eq!((player.screen(), player.game.outcome()), (None, Outcome::Playing));
    leave_run(&mut player);
    assert_eq!(saved_seed(&player).as_deref(), Some("kept"));
}

#[test]
fn a_new_run_from_the_menus_warns_and_then_replaces_the_saved_one() {
    let mut player = Player::of(Start::story().with_seed("old"));
    player.run(1);
    leave_run(&mut player);
    player.choose("item-new-story");
    assert!(player.says("note-replaces", &[]));
    player.read_screen();
    player.choose("item-begin");
    player.run(1);
    assert_ne!(player.world().start.seed, "old");
    assert_eq!(saved_seed(&player), Some(player.world().start.seed.clone()));
}

#[test]
fn a_random_seed_has_locks_even_if_it_was_to_be_typed_or_follows_one_that_was() {
    for typed in ["", "shared"] {
        let mut player = Player::at_title(Store::in_memory());
        (player.game.context.choices.seed, player.game.context.choices.typed_seed) =
            (Seed::Typed, typed.into());
        begin_run(&mut player);
        assert_eq!(player.world().start.feats_to_do.is_empty(), !typed.is_empty());
        player.game.apply(Transition::GiveUp);
        player.game.apply(Transition::Again);
        assert!(!player.world().start.feats_to_do.is_empty());
    }
}

#[test]
fn starting_again_follows_the_assist_option_unless_the_run_may_be_a_recording() {
    let mut from_menus = Player::at_title(Store::in_memory());
    begin_run(&mut from_menus);
    for (mut player, setbacks) in [(from_menus, Some(1)), (Player::of(Start::story()), None)] {
        player.game.context.store.settings.step(Setting::Assist, Step::Forward);
        player.enter_fight();
        player.die();
        player.game.apply(Transition::Again);
        assert_eq!(player.world().start.setbacks, setbacks);
    }
}

#[test]
fn only_the_win_that_opens_an_edition_says_so() {
    let mut player = Player::at_title(Store::in_memory());
    for opened in [Some(1), None] {
        player.game.begin(Start::story(), None);
        player.hero_mut().tally.has_outlasted = true;
        player.game.apply(Transition::GiveUp);
        assert_eq!(player.game.context.run.as_ref().unwrap().opened_edition, opened);
    }
}

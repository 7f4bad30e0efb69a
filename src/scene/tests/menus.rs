//! Going from screen to screen.

use super::harness::Player;
use super::looking::prose;
use crate::game::{Action, Choice, Difficulty, Mode, Place, Start, Weapon};
use crate::scene::items::Item;
use crate::scene::page::Screen;
use crate::scene::{Listening, Outcome};
use crate::settings::{Bindings, Button, Control, Key, Language, Setting};
use crate::store::Store;

fn facing_an_offer() -> (Player, [Choice; 3]) {
    let mut player = Player::of(Start::story());
    player.world_mut().run.marks_owed = 1;
    player.run(1);
    let Some(Screen::Offer(choices)) = player.screen() else { panic!("no offer came up") };
    (player, choices)
}

#[test]
fn the_title_leads_through_the_setup_to_a_run_and_each_menu_back_to_the_one_before() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose(Item::NewStory);
    assert_eq!(player.screen(), Some(Screen::Setup));
    player.choose(Item::Begin);
    assert_eq!((player.screen(), player.world().start.mode), (None, Mode::Story));
    player.tap(Action::Pause);
    player.choose(Item::Open(Screen::Options));
    assert_eq!(player.screen(), Some(Screen::Options));
    player.choose(Item::Back);
    assert_eq!(player.game.items(Screen::Pause)[player.focus()], Item::Open(Screen::Options));
    assert_eq!(player.screen(), Some(Screen::Pause));
    player.tap(Action::Pause);
    assert_eq!(player.screen(), None);
}

#[test]
fn a_run_begins_as_it_was_set_up() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose(Item::NewFlood);
    player.go_to(Item::Difficulty);
    player.tap(Action::Left);
    player.choose(Item::Seed);
    player.choose(Item::Begin);
    let start = &player.world().start;
    assert_eq!((start.mode, start.difficulty), (Mode::Flood, Difficulty::Easy));
    assert_eq!(start.seed, player.game.host.today);
}

#[test]
fn a_kit_cannot_be_taken_until_it_has_been_won() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose(Item::NewStory);
    player.choose(Item::Kit);
    player.choose(Item::Begin);
    assert_eq!(player.screen(), Some(Screen::Setup));
    player.game.store.records.kits.insert("daggers".into());
    player.choose(Item::Begin);
    assert_eq!(player.world().hero().weapon, Weapon::Daggers);
}

#[test]
fn nothing_happens_in_a_paused_run() {
    let mut player = Player::in_a_fight(0);
    let hash = player.game.state_hash();
    player.tap(Action::Pause);
    player.run(100);
    player.choose(Item::Resume);
    assert_eq!(player.game.state_hash(), hash);
    player.run(1);
    assert_ne!(player.game.state_hash(), hash);
}

#[test]
fn after_a_death_one_key_starts_the_same_kind_of_run_again() {
    let mut player = Player::of(Start::story().with_difficulty(Difficulty::Hard));
    player.enter_fight();
    player.die();
    player.tap(Action::Confirm);
    assert_eq!(player.screen(), Some(Screen::Summary), "a press meant for the fight closed the summary");
    player.read_screen();
    player.tap(Action::Confirm);
    assert_eq!((player.screen(), player.game.outcome()), (None, Outcome::Playing));
    let world = player.world();
    assert_eq!((world.start.difficulty, world.hero().health.missing()), (Difficulty::Hard, 0));
    assert_ne!(world.start.seed, "1");
}

#[test]
fn hammering_confirm_chooses_nothing_from_an_offer() {
    let (mut player, choices) = facing_an_offer();
    for _ in 0..40 {
        player.tap(Action::Confirm);
        player.run(7);
    }
    assert_eq!(player.screen(), Some(Screen::Offer(choices)));
    player.run(30);
    player.tap(Action::Right);
    player.tap(Action::Confirm);
    assert_eq!(player.screen(), Some(Screen::Editor));
    assert_eq!(player.game.loadout().get(Place::Hand).map(Choice::Mark), Some(choices[1]));
}

#[test]
fn an_offer_can_be_paused_and_is_still_there_afterwards() {
    let (mut player, choices) = facing_an_offer();
    player.tap(Action::Pause);
    assert_eq!(player.screen(), Some(Screen::Pause));
    player.choose(Item::Resume);
    assert_eq!(player.screen(), Some(Screen::Offer(choices)));
}

#[test]
fn an_option_applies_at_once() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose(Item::Open(Screen::Options));
    let before = player.frame().ui_cell;
    player.choose(Item::Setting(Setting::TextSize));
    assert!(player.frame().ui_cell.width() > before.width());
    player.go_to(Item::Setting(Setting::Language));
    player.tap(Action::Left);
    assert_eq!(player.game.words.language, Language::Korean);
    assert!(prose(&player.frame(), 0).contains("한국어"));
}

#[test]
fn binding_a_key_that_is_in_use_says_what_lost_it_and_a_reset_undoes_it() {
    let key = |name: &str| Key::named(name).unwrap();
    let mut player = Player::at_title(Store::in_memory());
    player.choose(Item::Open(Screen::Options));
    player.choose(Item::Open(Screen::Controls));
    player.choose(Item::Bind(Control::Dash));
    assert_eq!(player.game.listening, Some(Listening::Button(Control::Dash)));
    assert!(player.says("note-listening", &[]));

    player.game.bind_key(Control::Dash, key("E"));
    assert_eq!(player.game.listening, None);
    assert_eq!(player.game.store.settings.keys.control(key("E")), Some(Control::Dash));
    assert_eq!([Control::Dash, Control::Use].map(|control| player.game.prompts.of(control)), ["E", "C"]);
    let loser = player.game.words.get("control-use").into_owned();
    assert!(player.says("note-conflict", &[("button", &"E"), ("control", &loser)]));

    player.choose(Item::ResetControls);
    assert_eq!(player.game.store.settings.keys, Bindings::<Key>::default());
    assert_eq!(player.game.prompts.of(Control::Use), "E");
}

//! Going from screen to screen.

use super::harness::{Player, field};
use super::looking::prose;
use crate::game::tests::{content, key};
use crate::game::{Action, Choice, Difficulty, Mode, Place, Purpose, SceneRequest, Start};
use crate::scene::{Capture, Outcome, RawInput};
use crate::settings::{Bindings, Button, Control, Key, Language, Setting};
use crate::store::Store;

fn facing_an_offer() -> (Player, [Choice; 3]) {
    let mut player = Player::of(Start::story());
    player.world_mut().run.marks_owed = 1;
    player.run(1);
    let SceneRequest::Offer(choices) = player.world().scene() else {
        panic!("no offer came up")
    };
    (player, choices)
}

#[test]
fn the_title_leads_through_the_setup_to_a_run_and_each_menu_back_to_the_one_before() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose("item-new-story");
    assert_eq!(player.screen(), Some("setup"));
    player.choose("item-begin");
    assert_eq!(
        (player.screen(), player.world().start.mode),
        (None, Mode::Story)
    );
    player.tap(Action::Pause);
    player.choose("item-options");
    assert_eq!(player.screen(), Some("options"));
    player.choose("item-back");
    assert_eq!(player.game.row_of("item-options"), Some(player.focus()));
    assert_eq!(player.screen(), Some("pause"));
    player.tap(Action::Pause);
    assert_eq!(player.screen(), None);
}

#[test]
fn a_run_begins_as_it_was_set_up() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose("item-new-flood");
    player.go_to("item-difficulty");
    player.tap(Action::Left);
    player
        .game
        .on_raw_input(crate::scene::RawInput::Pasted("folio"));
    player.choose("item-begin");
    let start = &player.world().start;
    assert_eq!(
        (start.mode, start.difficulty),
        (Mode::Flood, Difficulty::Easy)
    );
    assert_eq!(start.seed, "folio");
}

#[test]
fn a_kit_cannot_be_taken_until_it_has_been_won() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose("item-new-story");
    player.choose("item-kit");
    player.choose("item-begin");
    assert_eq!(player.screen(), Some("setup"));
    player
        .game
        .context
        .store
        .records
        .kits
        .insert("daggers".into());
    player.choose("item-begin");
    assert_eq!(player.world().hero().weapon, key("daggers"));
}

#[test]
fn nothing_happens_in_a_paused_run() {
    let mut player = Player::in_a_fight(0);
    let hash = player.game.state_hash();
    player.tap(Action::Pause);
    player.run(100);
    player.choose("item-resume");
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
    assert_eq!(
        player.screen(),
        Some("summary"),
        "a press meant for the fight closed the summary"
    );
    player.read_screen();
    player.tap(Action::Confirm);
    assert_eq!(
        (player.screen(), player.game.outcome()),
        (None, Outcome::Playing)
    );
    let world = player.world();
    assert_eq!(
        (world.start.difficulty, world.hero().body.health.missing()),
        (Difficulty::Hard, 0)
    );
    assert_ne!(world.start.seed, "1");
}

#[test]
fn hammering_confirm_chooses_nothing_from_an_offer() {
    let (mut player, choices) = facing_an_offer();
    for _ in 0..40 {
        player.tap(Action::Confirm);
        player.run(7);
    }
    assert_eq!(
        (player.screen(), player.world().scene()),
        (Some("offer"), SceneRequest::Offer(choices))
    );
    player.read_screen();
    player.tap(Action::Right);
    player.tap(Action::Confirm);
    assert_eq!(player.screen(), Some("editor"));
    assert_eq!(
        player
            .world()
            .hero()
            .loadout
            .get(Place::Hand)
            .map(Choice::Mark),
        Some(choices[1])
    );
}

#[test]
fn an_offer_can_be_paused_and_is_still_there_afterwards() {
    let (mut player, choices) = facing_an_offer();
    player.tap(Action::Pause);
    assert_eq!(player.screen(), Some("pause"));
    player.choose("item-resume");
    assert_eq!(
        (player.screen(), player.world().scene()),
        (Some("offer"), SceneRequest::Offer(choices))
    );
}

#[test]
fn an_option_applies_at_once() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose("item-options");
    let before = player.frame().ui_cell;
    player.choose("setting-text_size");
    assert!(player.frame().ui_cell.width() > before.width());
    player.go_to("setting-language");
    player.tap(Action::Left);
    assert_eq!(player.game.context.words.language, Language::Korean);
    assert!(prose(&player.frame(), 0).contains("한국어"));
}

#[test]
fn binding_a_key_that_is_in_use_says_what_lost_it_and_a_reset_undoes_it() {
    let key = |name: &str| Key::named(name).unwrap();
    let mut player = Player::at_title(Store::in_memory());
    player.choose("item-options");
    player.choose("item-controls");
    player.choose("control-dash");
    assert_eq!(player.game.capture(), Some(Capture::Button(Control::Dash)));
    assert!(player.says("note-listening", &[]));

    player.game.on_raw_input(RawInput::Key(key("E")));
    assert_eq!(player.game.capture(), None);
    assert_eq!(
        player.game.context.store.settings.keys.control(key("E")),
        Some(Control::Dash)
    );
    assert_eq!(
        [Control::Dash, Control::Use].map(|control| player.game.context.prompts.of(control)),
        ["E", "C"]
    );
    let loser = player.game.context.words.get("control-use").into_owned();
    assert!(player.says("note-conflict", &[("button", &"E"), ("control", &loser)]));

    player.choose("item-reset");
    assert_eq!(
        player.game.context.store.settings.keys,
        Bindings::<Key>::default()
    );
    assert_eq!(player.game.context.prompts.of(Control::Use), "E");
}

#[test]
fn a_scale_stops_at_its_ends() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose("item-options");
    player.game.context.host.screen_room = Some([1600, 1000]);
    for (action, expected) in [
        (Action::Left, (0, 0, [960, 540])),
        (Action::Right, (100, 2, [1600, 900])),
    ] {
        for item in ["setting-volume", "setting-zoom", "item-window"] {
            player.go_to(item);
            for _ in 0..13 {
                player.tap(action);
            }
        }
        let settings = &player.game.context.store.settings;
        assert_eq!(
            (
                settings.get(Setting::Volume),
                settings.get(Setting::Zoom),
                settings.window
            ),
            expected
        );
    }
    player.choose("setting-volume");
    assert_eq!(player.game.context.store.settings.get(Setting::Volume), 100);
}

#[test]
fn presses_before_the_summary_shows_neither_move_its_focus_nor_leave_it() {
    let mut player = Player::of(Start::story());
    player.enter_fight();
    player.die();
    for action in [Action::Down, Action::Pause] {
        player.tap(action);
    }
    for _ in 0..12 {
        player.run(25);
        player.tap(Action::Confirm);
    }
    assert_eq!((player.screen(), player.focus()), (Some("summary"), 0));
}

#[test]
fn the_last_boss_falling_leads_to_the_ending_and_to_no_offer() {
    let mut player = Player::of(Start::story());
    for _ in 1..content().story.len() {
        player.skip_chapter();
    }
    let lair = player
        .world()
        .run
        .floor
        .rooms
        .iter()
        .find(|room| room.purpose == Purpose::Boss)
        .unwrap()
        .centre;
    player.hero_mut().body.mover.place(lair.shifted(2, 0));
    player.run_until(|player| player.world().boss().is_some());
    player.hero_mut().level.unspent = 1;
    for (_, monster) in player.world_mut().bodies.monsters.iter_mut() {
        monster.body.health.now = 1;
    }
    player.input.press(Action::Blade);
    player.run_until(|player| player.screen().is_some());
    assert_eq!(
        (player.screen(), player.game.outcome()),
        (Some("ending"), Outcome::Won)
    );
    player.read_screen();
    player.run(900);
    assert!(player.frame().to_string().contains("put a comma,"));
    for _ in 0..2 {
        player.tap(Action::Confirm);
    }
    assert_eq!(player.screen(), Some("summary"));
}

#[test]
fn the_best_hit_is_the_largest_number_that_was_shown() {
    let mut player = Player::on_stage(&field("blade = ': : * ^'", &[("dummy", 1, 0)]));
    player.input.press(Action::Blade);
    let mut largest = 0;
    for _ in 0..200 {
        player.run(1);
        largest = player
            .world()
            .objects
            .texts
            .values()
            .map(|text| text.damage.amount)
            .fold(largest, i32::max);
    }
    assert!(largest > 0 && player.world().hero().tally.best_hit == largest);
}

//! The practice page, the daily run, and builds and seeds that are copied and pasted.

use std::collections::BTreeSet;

use super::harness::Player;
use super::looking::ui_lines;
use crate::game::tests::{content, key};
use crate::game::{Action, Build, Difficulty, Line, Mark, Mode, Progress, Rarity, Role, Start};
use crate::scene::screens::ScreenCommand;
use crate::scene::{RawInput, Request};
use crate::store::{Board, Store};

const BUILD: &str = "scribe axe BLADE + ^ - BOLT * - - DASH - - - BOONS luck";

fn practising() -> Player {
    let mut player = Player::at_title(Store::in_memory());
    player.choose("item-practice");
    player
}

#[track_caller]
fn copied(player: &mut Player) -> String {
    let Some(Request::Copy(text)) = player.game.context.request.take() else {
        panic!("nothing was copied")
    };
    text
}

fn build_of(player: &Player) -> String {
    Build::of(player.world().hero()).text(&content())
}

fn labels(player: &Player) -> Vec<String> {
    player
        .game
        .menu()
        .rows
        .into_iter()
        .map(|row| row.label)
        .collect()
}

#[test]
fn a_pasted_build_is_taken_up_and_copied_again_and_a_wrong_one_changes_nothing() {
    let mut player = practising();
    player.game.on_raw_input(RawInput::Pasted(BUILD));
    player
        .game
        .on_raw_input(RawInput::Pasted("BLADE + BOONS {$lcuk}"));
    assert!(player.says("build-unknown-boon", &[("word", &"{$lcuk}")]));
    player.choose("item-copy-build");
    assert_eq!(copied(&mut player), format!("`{BUILD}`"));
}

#[test]
fn the_practice_page_offers_what_has_been_met_and_nothing_else() {
    let mut player = practising();
    let records = &mut player.game.context.store.records;
    records.meet(Mark::Split);
    records.met.insert("quill".into());
    records.boons.insert("luck".into());
    for (item, offered) in [
        ("item-foe", &["Dummy", "Quill", "Back"][..]),
        ("item-weapon", &["Sword", "Back"]),
        ("item-boons", &["Luck", "Back"]),
    ] {
        player.choose(item);
        assert_eq!(labels(&player), offered);
        player.choose(offered[offered.len() - 2]);
    }
    player.choose("item-back");
    player.choose("item-add-mark");
    player.choose("[*] Split");
    player.tap(Action::Confirm);
    player.tap(Action::Pause);
    player.run(120);
    assert_eq!(
        build_of(&player),
        "scribe sword BLADE - - - BOLT * - - DASH - - - BOONS luck"
    );
    assert!(
        player
            .world()
            .bodies
            .monsters
            .values()
            .any(|monster| monster.kind == key("quill"))
    );
}

#[test]
fn every_foe_comes_to_the_practice_page_and_nothing_there_changes_a_record() {
    let mut player = practising();
    let content = content();
    player.game.on_raw_input(RawInput::Pasted(BUILD));
    let records = player.game.context.store.records.clone();
    for foe in content
        .monsters
        .keys()
        .filter(|&kind| matches!(content[kind].role, Role::Foe | Role::Boss))
    {
        let mut practice = crate::game::Practice::of(player.world()).unwrap();
        practice.sparring.foe = foe;
        practice.sparring.count = 3;
        player.game.context.practise(&practice);
        player.game.pages.clear();
        player.run_until(|player| {
            player
                .world()
                .bodies
                .monsters
                .values()
                .any(|monster| monster.kind == foe)
        });
        player = player.played_by_bot(400);
        assert!(player.game.is_practising(), "{}", content.id(foe));
    }
    let store = &player.game.context.store;
    assert_eq!((&store.records, store.slots()), (&records, vec![]));
}

#[test]
fn on_the_practice_page_foes_come_again_and_a_death_begins_afresh() {
    let mut player = practising();
    player.game.on_raw_input(RawInput::Pasted(BUILD));
    player.game.context.store.records.met.insert("blot".into());
    for item in ["item-foe", "Blot", "item-fight"] {
        player.choose(item);
    }
    player = player.played_by_bot(1200);
    assert!(player.world().hero().tally.kills > 2);
    player.run_until(|player| player.world().bodies.monsters.alive() > 0);
    player.run(5);
    player.hero_mut().body.health.now = 1;
    player.run_until(|player| player.world().hero().tally.kills == 0);
    assert!(player.says("notice-practice-again", &[]) && build_of(&player) == BUILD);
}

#[test]
fn the_gauge_counts_the_last_five_seconds_by_line() {
    let mut player = practising();
    player.choose("item-fight");
    player.run_until(|player| player.world().bodies.monsters.alive() > 0);
    let dummy = player.first_monster_mut().tile();
    player.hero_mut().body.mover.place(dummy.shifted(1, 0));
    player.input.press(Action::Blade);
    player.run(400);
    let dealt = |player: &Player| player.world().hero().tally.damage_dealt;
    let rates = |player: &Player| {
        player
            .game
            .context
            .run
            .as_ref()
            .unwrap()
            .gauge
            .as_ref()
            .unwrap()
            .rates()
    };
    let before = dealt(&player);
    player.run(300);
    let expected = (dealt(&player) - before) / 5;
    let shown = rates(&player);
    assert!(
        expected > 10 && shown.all.abs_diff(expected) < expected / 4,
        "{shown:?} for {expected}"
    );
    assert_eq!(shown.lines, [shown.all, 0, 0]);
    player.input.release(Action::Blade);
    player.run(360);
    assert_eq!(rates(&player).all, 0);
}

#[test]
fn a_past_run_gives_its_seed_and_its_build_to_copy_play_and_practise() {
    let mut player = Player::of(
        Start::flood()
            .with_seed("잉크 well")
            .with_difficulty(Difficulty::Hard),
    );
    player
        .hero_mut()
        .loadout
        .write(Line::Bolt, "* !".parse().unwrap());
    let build = build_of(&player);
    player.game.apply(ScreenCommand::GiveUp);
    let open_it = |player: &mut Player| {
        player.game.show_title();
        player.choose("item-history");
        player.tap(Action::Confirm);
    };
    open_it(&mut player);
    player.choose("item-copy-seed");
    assert_eq!(copied(&mut player), "잉크 well");
    player.choose("item-practise");
    assert!(player.game.is_practising() && build_of(&player) == build);

    open_it(&mut player);
    player.choose("item-play-seed");
    player.choose("item-begin");
    let start = &player.world().start;
    assert_eq!(
        (start.seed.as_str(), start.mode, start.difficulty),
        ("잉크 well", Mode::Flood, Difficulty::Hard)
    );
}

#[test]
fn a_seed_comes_through_a_chat_unchanged() {
    for pasted in ["it's ink...", " `it’s  ink…`\r\n", "```\nit‘s\nink...\n```"] {
        let mut player = Player::at_title(Store::in_memory());
        player.choose("item-new-story");
        player.game.on_raw_input(RawInput::Pasted("an older one"));
        player.game.on_raw_input(RawInput::Pasted(pasted));
        player.choose("item-begin");
        assert_eq!(player.world().start.seed, "it's ink...");
    }
}

#[test]
fn a_seed_that_is_copied_and_pasted_back_is_the_same_seed() {
    for seed in [
        "it's ink...",
        "it’s ink…",
        "two  spaces",
        "`code` — “dash”",
        "«ink»",
    ] {
        let mut sender = Player::of(Start::flood().with_seed(seed));
        sender.game.apply(ScreenCommand::GiveUp);
        sender.game.show_title();
        sender.choose("item-history");
        sender.tap(Action::Confirm);
        sender.choose("item-copy-seed");
        let text = copied(&mut sender);
        for pasted in [format!(" `{text}`\r\n"), text] {
            let mut player = Player::at_title(Store::in_memory());
            player.choose("item-new-story");
            player.game.on_raw_input(RawInput::Pasted(&pasted));
            player.choose("item-begin");
            assert_eq!(player.world().start.seed, seed, "{pasted}");
        }
    }
}

#[test]
fn as_text_the_daily_heros_figure_keeps_off_the_words_under_it() {
    let mut player = Player::at_title(Store::in_memory());
    player.choose("item-daily");
    let frame = player.frame();
    let page = frame.to_string();
    let rows = ui_lines(&frame, 0);
    let heading = rows
        .iter()
        .find_map(|row| row.find("2026-12-25").map(|start| &row[start..]))
        .unwrap();
    let heading = heading.trim_end_matches([' ', '│']);
    assert!(page.contains(&format!("{heading:<56}")), "{page}");
}

#[test]
fn the_daily_run_is_the_same_for_a_newcomer_and_a_veteran_and_has_its_own_records() {
    let begin = |store| {
        let mut player = Player::at_title(store);
        player.choose("item-daily");
        player.choose("item-begin");
        player.played_by_bot(1500)
    };
    let mut veteran = Store::in_memory();
    veteran.records.story.runs = 50;
    veteran.records.setbacks = 5;
    veteran.records.next_edition = 7;
    veteran.settings.set(crate::settings::Setting::Assist, 1);
    let mut player = begin(Store::in_memory());
    assert_eq!(
        (player.world().start.seed.as_str(), player.game.state_hash()),
        ("2026-12-25", begin(veteran).game.state_hash())
    );

    player.game.show_title();
    player.choose("item-continue");
    let rule = player.world().start.rule_of_the_day(&content()).unwrap();
    assert_eq!(player.world().hero().boons.count(rule), 1);
    player.game.apply(ScreenCommand::GiveUp);
    let records = &player.game.context.store.records;
    assert_eq!(
        [Board::Daily, Board::Story].map(|board| records.totals(board).runs),
        [1, 0]
    );
}

#[test]
fn every_hero_comes_round_with_every_rule_of_the_day_and_can_win_a_fight_under_it() {
    let content = content();
    let mut seen = BTreeSet::new();
    for date in jiff::civil::date(2027, 1, 1)
        .series(jiff::ToSpan::day(1))
        .take(365)
    {
        let start = Start::daily(&date.to_string(), &content);
        if seen.insert((start.hero, start.rule_of_the_day(&content).unwrap())) {
            let player = Player::of(start).played_by_bot(3000);
            let rooms = &player.world().run.floor.rooms;
            assert!(
                rooms
                    .iter()
                    .any(|room| room.purpose.drops_bridges() && room.progress == Progress::Cleared),
                "{date}"
            );
        }
    }
    let rules = content
        .boons
        .iter()
        .filter(|(_, boon)| boon.rarity == Rarity::Daily)
        .count();
    assert_eq!(seen.len(), rules * content.heroes.keys().len());
}

//! Players' packs and stages, from the menus.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::TempDir;

use super::catalogue::in_repository;
use super::harness::{Player, field};
use super::looking::prose;
use crate::game::tests::{content, files_under, pack_of};
use crate::game::{Pack, Stage, Start};
use crate::scene::Assets;
use crate::settings::Language;
use crate::store::{Board, Store};

/// The paths and texts of the manual's example.
fn example() -> Vec<(String, String)> {
    let folder = in_repository("docs/packs/appendix");
    let name = |path: &Path| {
        path.strip_prefix(&folder)
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/")
    };
    let mut files: Vec<_> = files_under(&folder)
        .iter()
        .map(|it| (name(it), fs::read_to_string(it).unwrap()))
        .collect();
    files.sort();
    files
}

fn write(home: &TempDir, path: &str, text: &str) {
    let path = home.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// A data folder with the example, and a pack with errors.
pub fn home_with_packs() -> TempDir {
    let home = TempDir::new().unwrap();
    for (path, text) in example().iter() {
        write(&home, &format!("packs/appendix/{path}"), text);
    }
    write(&home, "packs/broken/pack.toml", "id = 'broken'");
    write(
        &home,
        "packs/broken/monsters/m.toml",
        "[m]\nhelth = 1\ngait = 'wlak'\nrules = [{ on = 'dash' }]",
    );
    home
}

fn launch(home: &TempDir) -> Player {
    Player::at_title(Store::open(home.path(), &content()))
}

fn switch_example(player: &mut Player) {
    for item in ["item-packs", "The Appendix", "item-back"] {
        player.choose(item);
    }
}

/// Leaves a saved run that has the example on.
fn home_with_run() -> TempDir {
    let home = home_with_packs();
    let mut player = launch(&home);
    switch_example(&mut player);
    choose_example_hero(&mut player);
    player.choose("item-begin");
    player.run(1);
    player.game.save();
    home
}

fn notice(player: &Player) -> &str {
    player.game.context.notices().next().unwrap_or_default()
}

#[test]
fn a_pack_is_off_until_it_is_switched_on_and_then_stays_on() {
    let home = home_with_packs();
    let chapters = |player: &Player| player.game.context.assets.content.story.len();
    let mut player = launch(&home);
    assert_eq!(chapters(&player), 4);
    switch_example(&mut player);
    assert_eq!(chapters(&player), 5);
    drop(player);
    let mut player = launch(&home);
    assert_eq!(chapters(&player), 5);
    switch_example(&mut player);
    assert_eq!(chapters(&player), 4);
}

#[test]
fn a_bad_pack_is_left_out_and_its_errors_are_on_the_packs_screen() {
    let home = home_with_packs();
    write(&home, "settings.toml", "packs = ['broken', 'appendix']");
    let mut player = launch(&home);
    assert_eq!(player.game.context.assets.content.packs, ["appendix"]);
    assert!(notice(&player).contains("broken"));
    player.choose("item-packs");
    player.go_to("broken");
    assert!(
        player
            .game
            .menu()
            .notes
            .iter()
            .any(|note| note.starts_with("monsters/m.toml, line 1"))
    );
}

#[test]
fn a_save_goes_on_with_its_own_packs_whichever_are_on() {
    let home = home_with_run();
    let mut player = launch(&home);
    switch_example(&mut player);
    player.choose("item-continue");
    let world = player.world();
    assert_eq!(
        (
            world.content.story.len(),
            world.content.id(world.hero().kind)
        ),
        (5, "proofreader")
    );
}

#[test]
fn a_save_whose_pack_is_missing_or_broken_says_so_and_is_left_as_it_is() {
    let home = home_with_run();
    let saved = || fs::read(home.path().join("run.json")).unwrap();
    let before = saved();
    let pack = home.path().join("packs/appendix");
    let away = home.path().join("away");
    let assert_refused = |reason: &str| {
        let mut player = launch(&home);
        player.choose("item-continue");
        assert!(
            player.screen() == Some("saved-runs") && notice(&player).contains(reason),
            "{}",
            notice(&player)
        );
        player.game.save();
        assert!(saved() == before);
    };
    fs::rename(&pack, &away).unwrap();
    assert_refused("appendix");
    fs::rename(&away, &pack).unwrap();
    write(&home, "packs/appendix/boons/more.toml", "[oops");
    assert_refused("more.toml");
    fs::remove_file(pack.join("boons/more.toml")).unwrap();
    let mut player = launch(&home);
    player.choose("item-continue");
    assert_eq!(player.screen(), None);
}

#[test]
fn a_run_with_packs_is_recorded_apart_and_names_them() {
    let home = home_with_run();
    let mut player = launch(&home);
    player.choose("item-continue");
    player.enter_fight();
    player.die();
    let records = &player.game.context.store.records;
    let runs = [Board::Story, Board::StoryWithPacks].map(|board| records.totals(board).runs);
    assert_eq!(
        (runs, &records.best[0].packs[..]),
        ([0, 1], &["appendix".to_owned()][..])
    );
}

#[test]
fn a_stage_is_listed_by_its_name_and_reloads_unless_the_edit_is_wrong() {
    let home = TempDir::new().unwrap();
    let save = |kind| {
        write(
            &home,
            "stages/a.toml",
            &format!("name = 'My arena'\n{}", field("", &[(kind, 9, 9)])),
        )
    };
    let kind = |player: &mut Player| content().id(player.first_monster_mut().kind).to_owned();
    save("blot");
    let mut player = launch(&home);
    for item in ["item-stages", "My arena"] {
        player.choose(item);
    }
    assert_eq!(kind(&mut player), "blot");
    save("moth");
    player.game.reload();
    assert_eq!(kind(&mut player), "moth");
    save("mtoh");
    player.game.reload();
    assert!(
        kind(&mut player) == "moth" && notice(&player).contains("a.toml, line"),
        "{}",
        notice(&player)
    );
}

#[test]
fn reloading_in_a_run_takes_up_an_edit_and_keeps_the_hero() {
    let home = home_with_run();
    let mut player = launch(&home);
    player.choose("item-continue");
    player.run(1);
    player.hero_mut().gold = 77;
    player.game.reload();
    player.run(1);
    write(
        &home,
        "packs/appendix/monsters/more.toml",
        "[blot]\nextend = true\nhealth = 3",
    );
    let recorded = player.replay_so_far().ticks();
    player.game.reload();
    assert!(
        recorded >= 2 && player.replay_so_far().ticks() == recorded,
        "the replay is lost"
    );
    let world = player.world();
    assert_eq!(
        (
            world.hero().gold,
            world.content[world.content.monsters.find("blot").unwrap()].health
        ),
        (77, 3)
    );
}

#[test]
fn what_a_pack_does_not_say_in_korean_it_says_in_english() {
    let home = home_with_run();
    let mut player = Player::with(Store::open(home.path(), &content()), Language::Korean);
    player.game.show_title();
    choose_example_hero(&mut player);
    let shown = prose(&player.frame(), 0);
    assert!(
        shown.contains("The Proofreader")
            && shown.contains(&*player.game.context.words.get("item-back"))
    );
}

#[test]
fn a_message_that_would_never_be_shown_as_it_was_meant_is_an_error() {
    let cases = [
        ("boon-b-abuot = x", "`about`"),
        ("Boon-B-about = x", "small letters"),
        ("monster-blto = x", "`blot`"),
        ("boon-b-about = { $amout }", "`{ $amount }`"),
        ("boon-b-about = $amount", "`{ $amount }`"),
        ("boon-b-about = { $amount", "braces"),
        ("boon-b-about = { \"\\u00é\" }", "braces"),
        ("boon-b-about = { \"}\" ->", "braces"),
    ];
    for (line, reason) in cases {
        let pack = pack_of(&[
            ("boons/b.toml", "[b]"),
            ("lang/en.ftl", &format!("boon-b = B\n{line}")),
        ]);
        let errors = Assets::load(&[&pack]).err().unwrap_or_default();
        assert!(
            errors.len() == 1 && errors[0].origin.line == 2 && errors[0].message.contains(reason),
            "{line}: {errors:?}"
        );
    }
}

#[test]
fn a_translation_is_checked_accents_are_composed_and_a_message_can_be_replaced() {
    let with = |korean| {
        pack_of(&[
            ("boons/b.toml", "[b]"),
            ("lang/en.ftl", "boon-b = Cafe\u{301}\nboon-b-about = x"),
            ("lang/ko.ftl", korean),
        ])
    };
    let errors = Assets::load(&[&with("boon-b-about = { $amuont }")])
        .err()
        .unwrap_or_default();
    assert!(
        errors.len() == 1 && errors[0].message.contains("`{ $amount }`"),
        "{errors:?}"
    );
    let assets = Assets::load(&[&with("# replace\nnotice-opened = { $prize }!")])
        .ok()
        .unwrap();
    assert_eq!(
        crate::view::Words::new(Language::English, &assets.strings).get("boon-b"),
        "Café"
    );
    let korean = crate::view::Words::new(Language::Korean, &assets.strings);
    assert_eq!(korean.with("notice-opened", &[("prize", &"x")]), "x!");
}

#[test]
fn a_pack_outlasts_a_message_that_it_has_replaced() {
    let loads = |english| Assets::load(&[&pack_of(&[("lang/en.ftl", english)])]).is_ok();
    assert!(loads("# replace\nitem-type-seed = Type it"));
    assert!(!loads("item-type-seed = Type it") && !loads("# replace\nmonster-blto = Blot"));
}

#[test]
fn a_boss_that_wears_a_traits_figure_is_not_taken_for_a_new_word() {
    let boss =
        "[leviathan]\nextend = true\nrules = [{ on = 'wake', then = [{ grant = 'masked' }] }]";
    let pack = pack_of(&[
        ("traits/t.toml", "[masked]\nfigure = 'press'"),
        ("monsters/m.toml", boss),
    ]);
    let assets = Assets::load(&[&pack]).ok().unwrap();
    let stage = crate::game::Stage::parse(
        &field("hp = 100000", &[("leviathan", 5, 0)]),
        &assets.content,
    )
    .unwrap();
    let mut live = crate::scene::run::LiveWorld::new(crate::game::World::new(
        assets.content.clone(),
        crate::game::Start::on_stage(stage),
    ));
    for _ in 0..600 {
        live.tick(&Default::default(), &assets.art);
    }
    assert!(live.state.boss().is_some() && !live.effects.has_banner());
}

const SCRAPS: [&str; 16] = [
    "",
    "0",
    "-1",
    "99999999999",
    "1.5",
    "\"\"",
    "[]",
    "{}",
    "[[",
    "\"index\"",
    "\n",
    "한",
    "true",
    "{ $x }",
    "\u{0}",
    "\"$amount\"",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: proptest::test_runner::RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_pack_gives_errors_with_places_or_else_plays(
        cuts in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), 0..SCRAPS.len()), 1..4),
    ) {
        let mut files = example();
        for (file, word, scrap) in cuts {
            let text = &mut file.get_mut(&mut files).1;
            let mut words: Vec<_> = text.split(' ').collect();
            *word.get_mut(&mut words) = SCRAPS[scrap];
            *text = words.join(" ");
        }
        let pack = Pack::new("damaged", files.iter().map(|(path, text)| (path.clone(), Ok(text.clone()))));
        match Assets::load(&[&pack]) {
            Ok(assets) => play_stages(assets),
            Err(errors) => {
                for error in errors {
                    let file = files.iter().find(|file| file.0 == error.origin.file);
                    prop_assert!(file.is_some_and(|file| error.origin.line <= file.1.lines().count() + 1), "{error}");
                }
            }
        }
    }
}

fn play_stages(assets: Assets) {
    let mut player = Player::at_title(Store::in_memory());
    player.game.context.use_assets(assets.clone());
    for file in assets.stages.iter() {
        let stage = Stage::parse(&file.text, &assets.content).unwrap();
        player.game.begin(Start::on_stage(stage), None);
        player.run(150);
        player.frame();
    }
}

/// It comes after the base game's.
fn choose_example_hero(player: &mut Player) {
    player.choose("item-new-story");
    for _ in content().heroes.keys() {
        player.read_screen();
        player.choose("item-hero");
    }
}

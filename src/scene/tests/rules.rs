//! The core rules, where they concern what is drawn.

use proptest::prelude::*;

use super::catalogue::in_repository;
use super::harness::{HOME, Player, USUAL, field};
use super::looking::is_yellow;
use crate::cell::{Frame, LooseCell, Rgb, Script};
use crate::engine::seeded_cases;
use crate::game::tests::{files_under, plain_shot};
use crate::game::{Action, Direction, Missile, Start, Time, Vec2};
use crate::scene::Extent;
use crate::settings::{Nudge, Setting};

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded_cases() })]

    #[test]
    fn rule_11_composing_at_any_size_settings_and_blend_leaves_the_hash_alone(
        size in [1..2000_u32, 1..1200_u32],
        turns in prop::collection::vec(0..11_i32, Setting::all().len()),
        blend in 0.0_f32..1.0,
        chapter in 0..4_usize,
    ) {
        let mut drawn = Player::in_a_fight(chapter);
        let mut unseen = Player::in_a_fight(chapter);
        for (setting, turn) in Setting::all().into_iter().zip(turns) {
            for _ in 0..turn {
drawn.game.context.store.settings.step(setting, Nudge::Back);
}
        }
        drawn.game.context.refresh();
        for _ in 0..3 {
            drawn.game.compose(Extent::Pixels(size), blend);
            prop_assert_eq!(drawn.game.state_hash(), unseen.game.state_hash());
            drawn.run(10);
            unseen.run(10);
        }
    }
}

#[test]
fn rule_11_a_watched_game_and_an_unwatched_one_give_the_same_hashes() {
    let [mut watched, mut unwatched] = [(); 2].map(|()| Player::of(Start::story()).hand_to_bot());
    unwatched.game.context.is_watched = false;
    for _ in 0..60 {
        for _ in 0..100 {
            watched.tick();
            unwatched.tick();
        }
        watched.game.compose(USUAL, 0.5);
        assert_eq!(
            watched.game.state_hash(),
            unwatched.game.state_hash(),
            "at tick {}",
            watched.ticks
        );
    }
    assert!(
        watched.game.world().unwrap().hero().tally.mark_offers > 0,
        "the editor was never up"
    );
}

#[test]
fn rule_11_a_frame_holds_nothing_of_the_frames_before_it() {
    let whole = |frame: Frame| format!("{frame:?}");
    let mut used = Player::in_a_fight(0);
    let mut fresh = Player::in_a_fight(0);
    assert!(
        whole(used.frame()) == whole(used.frame()),
        "composing twice gave two frames"
    );
    for _ in 0..20 {
        used.game.compose(Extent::Pixels([700, 900]), 0.3);
        used.run(1);
        fresh.run(1);
    }
    used.tap(Action::Pause);
    used.frame();
    used.tap(Action::Pause);
    used.run(1);
    fresh.run(1);
    assert!(
        whole(used.frame()) == whole(fresh.frame()),
        "an earlier frame shows through"
    );
}

/// The tick in which one swing has shattered `victims` dummies, with 300 more standing out of sight.
fn massacre(victims: usize) -> Player {
    const BYSTANDERS: usize = 300;
    let dummies = [
        vec![("dummy", -12, -12); BYSTANDERS],
        vec![("dummy", 1, 0); victims],
    ]
    .concat();
    let mut player = Player::on_stage(&field("", &dummies));
    for (_, dummy) in player.world_mut().bodies.monsters.iter_mut() {
        dummy.body.health.now = 1;
    }
    player.input.press(Action::Blade);
    player.run_until(|player| player.world().bodies.monsters.values().count() == BYSTANDERS);
    player
}

#[test]
fn rule_11_particles_are_capped() {
    let [few, many, more] = [1, 300, 900].map(|victims| massacre(victims).frame().loose.len());
    assert!(
        few < many && more < many * 5 / 4,
        "{few}, {many} and {more} loose cells"
    );
}

#[test]
fn rule_11_labels_are_capped() {
    let mut player = Player::on_stage(&field("", &[]));
    // Far enough apart that few give way to a neighbour.
    let tiles = HOME
        .around(7)
        .tiles()
        .filter(|tile| tile.x % 2 == 0 && tile.y % 2 == 0);
    for tile in tiles {
        player.add_number(tile, 7, false);
    }
    let texts = player.world().objects.texts.values().count();
    let labels = player.frame().labels().count();
    assert!(
        (2..=texts / 2).contains(&labels),
        "{labels} labels for {texts} texts"
    );
}

#[test]
fn rule_11_no_warning_is_dropped_however_busy_the_screen() {
    let mut player = massacre(900);
    let tiles = HOME.around(7).tiles();
    for ((_, dummy), tile) in player
        .world_mut()
        .bodies
        .monsters
        .iter_mut()
        .zip(tiles.clone())
    {
        dummy.combat.attack([tile], Time::ms(900), Time::ZERO);
    }
    let after = player.frame();
    let dropped: Vec<_> = tiles
        .filter(|&tile| player.cell_of(&after, tile).surface.script != Script::Warning)
        .collect();
    assert!(dropped.is_empty(), "no warning is drawn on {dropped:?}");
}

#[test]
fn rule_11_no_hostile_missile_is_dropped() {
    let payload = plain_shot(Player::on_stage(&field("", &[])).world(), 1);
    let missile = Missile::new(
        payload,
        HOME.shifted(3, 0).centre(),
        Direction::West.vector(),
        8,
        Vec2::UNIT,
    );
    let [none, one, many] = [0, 1, 1000].map(|count| {
        let mut player = Player::on_stage(&field("", &[]));
        for _ in 0..count {
            player.world_mut().objects.missiles.take(missile.clone());
        }
        player.frame().loose.len()
    });
    assert!(one > none);
    assert_eq!(many - none, 1000 * (one - none));
}

#[test]
fn rule_7_a_dead_monster_is_not_drawn_while_it_waits_to_be_freed() {
    let mut player = Player::on_stage(&field("", &[("dummy", 1, 0)]));
    let mut alone = Player::on_stage(&field("", &[]));
    assert!(player.frame().loose.len() > alone.frame().loose.len());

    let dummy = player.world().bodies.monsters.ids().next().unwrap();
    player.first_monster_mut().body.health.now = 1;
    player.tap(Action::Blade);
    player.run_until(|player| player.world().bodies.monsters.get(dummy).is_none());
    assert!(
        player
            .world()
            .bodies
            .monsters
            .get_even_dead(dummy)
            .is_some()
    );
    alone.tap(Action::Blade);
    alone.run(player.game.context.ticks - 1);
    // Its shattered glyphs are an effect, and not the monster.
    player.forget_effects();
    alone.forget_effects();
    assert_eq!(player.frame().loose, alone.frame().loose);
}

#[test]
fn rule_7_a_dead_hero_is_not_drawn() {
    let shows_hero =
        |player: &mut Player| player.frame().loose.iter().any(|cell| cell.glyph == '@');
    let mut player = Player::on_stage(&field("", &[("quill", 5, 0)]));
    assert!(shows_hero(&mut player));
    player.die();
    player.forget_effects();
    assert!(!shows_hero(&mut player));
}

#[test]
fn rule_7_a_change_of_scene_clears_the_focus() {
    let is_offering = |player: &Player| player.screen() == Some("offer");
    let mut player = Player::of(Start::story());
    player.hero_mut().level.unspent = 2;
    player.run_until(is_offering);
    player.read_screen();
    player.tap(Action::Left);
    assert_eq!(player.focus(), 2);
    player.tap(Action::Confirm);
    assert_eq!(player.screen(), None);
    player.run_until(is_offering);
    assert_eq!((player.game.pages.len(), player.focus()), (1, 0));
}

#[test]
fn rule_10_a_damage_text_rises_and_outlives_its_target() {
    let mut player = Player::on_stage(&field("", &[("dummy", 1, 0)]));
    player.first_monster_mut().body.health.now = 1;
    player.tap(Action::Blade);
    player.run_until(|player| player.world().bodies.monsters.values().count() == 0);
    let [first, second, third, last, gone] = [0, 15, 25, 40, 15].map(|ticks| {
        player.run(ticks);
        let frame = player.frame();
        // Counted from the world's origin, as the camera may move.
        frame
            .labels()
            .find(|(_, text)| text.starts_with(char::is_numeric))
            .map(|(label, _)| -label.centre[1] - player.game.view.viewport.corner[1])
    });
    assert!(first.is_some() && first < second && second < third && third <= last);
    assert_eq!(gone, None);
}

#[test]
fn rule_10_damage_is_white_and_a_critical_hit_is_yellow_larger_and_exclaimed() {
    let mut player = Player::on_stage(&field("", &[]));
    player.add_number(HOME.shifted(-3, 3), 12, false);
    player.add_number(HOME.shifted(3, -3), 24, true);
    let frame = player.frame();
    let label = |wanted: &str| {
        *frame
            .labels()
            .find(|(_, text)| *text == wanted)
            .expect(wanted)
            .0
    };
    let plain = label("12");
    let critical = label("24!");
    assert_eq!(plain.ink, Rgb::WHITE);
    assert!(is_yellow(critical.ink), "{:?}", critical.ink);
    assert!(critical.size > plain.size);
}

#[test]
fn a_figure_behind_a_pillar_is_a_silhouette() {
    let hero_among = |[behind, before]: [char; 2]| -> LooseCell {
        let bare = ".............\n".repeat(5);
        let middle = format!(".....{behind}.......\n......@......\n.......{before}.....\n");
        let mut player = Player::on_stage(&format!("map = '''\n{bare}{middle}{bare}'''"));
        player
            .frame()
            .loose
            .into_iter()
            .find(|cell| cell.glyph == '@' && cell.printed.is_some())
            .unwrap()
    };
    let [open, in_front, hidden] = [['.', '.'], ['I', '.'], ['.', 'I']].map(hero_among);
    assert_eq!(
        (hidden.place, open.paint.opacity, in_front.paint.opacity),
        (open.place, 1.0, 1.0)
    );
    assert!((0.3..0.7).contains(&hidden.paint.opacity));
}

#[test]
fn rule_11_only_the_menus_of_a_live_run_read_its_world() {
    const MENUS: [&str; 8] = [
        "screens/character",
        "screens/editor",
        "screens/ending",
        "screens/conversation",
        "screens/offer",
        "screens/summary",
        "hud/gauge",
        "text/words",
    ];
    let sources = ["src/view", "src/audio"]
        .map(|folder| files_under(&in_repository(folder)))
        .concat();
    assert!(sources.len() > 50);
    for path in sources.iter().filter(|path| {
        !MENUS
            .iter()
            .any(|menu| path.ends_with(format!("ui/{menu}.rs")))
    }) {
        let text = std::fs::read_to_string(path).unwrap();
        let imports = text
            .split("use crate::game::")
            .skip(1)
            .filter_map(|rest| rest.split(';').next());
        for name in imports.flat_map(|names| names.split(|letter: char| !letter.is_alphanumeric()))
        {
            assert!(
                !["World", "Hero", "Monster"].contains(&name),
                "{} imports {name}",
                path.display()
            );
        }
    }
}

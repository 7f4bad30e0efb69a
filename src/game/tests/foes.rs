//! Each foe's trick, through whole ticks.

use super::ground;
use super::harness::{Game, HOME, at};
use crate::game::{Action, AiState, Line, Loot, Tile};

const BLOW: i32 = 20;

fn alone(kind: &str, x: i32) -> Game {
    Game::among(&[(kind, x, 0)])
}

/// The others are pinned, so that they stay where the test puts them.
fn with_others(monsters: &[(&str, i32, i32)]) -> Game {
    let mut game = Game::among(monsters);
    for index in 1..monsters.len() {
        pin(&mut game, index);
    }
    game
}

fn pin(game: &mut Game, index: usize) {
    game.monster_mut(index)
        .brain
        .enter(AiState::Recovering(crate::game::Time::ms(600_000)));
}

fn warnings<const N: usize>(game: &mut Game) -> [Vec<Tile>; N] {
    std::array::from_fn(|_| game.next_warning(game.placed[0]))
}

fn is_blunted(game: &mut Game, index: usize, line: Line) -> bool {
    game.hit(game.placed[index], line, BLOW) < 2 * BLOW / 3
}

fn is_granted(game: &Game, index: usize, granted: &str) -> bool {
    game.monster(index)
        .body
        .memory
        .granted(game.world.clock.now())
        .any(|it| game.world.content.id(it) == granted)
}

#[test]
fn a_blot_reaches_only_the_next_tile_and_a_quill_a_whole_lane() {
    let [[swipe], [lane]] = ["blot", "quill"].map(|kind| warnings(&mut alone(kind, 5)));
    assert!(swipe.contains(&HOME) && swipe.len() <= 3 && lane.contains(&at(-4, 0)));
}

#[test]
fn mites_bite_faster_in_company() {
    let pause = |count| {
        let mut game = with_others(
            &[
                ("mite", 1, 0),
                ("blot", 2, 1),
                ("blot", 2, -1),
                ("blot", 3, 0),
            ][..count],
        );
        warnings::<2>(&mut game);
        game.monster(0).combat.cooldown().length()
    };
    assert!(pause(4) < pause(1));
}

#[test]
fn a_bookend_charges_through_and_a_drawler_slows() {
    let mut game = alone("bookend", 4);
    game.run_until(|game| game.monster(0).tile().x < HOME.x);
    let mut game = alone("drawler", 4);
    game.run_until(|game| game.hero().body.status.is_slowed());
}

#[test]
fn a_mimic_sleeps_until_it_is_touched_and_leaves_a_chest() {
    let mut game = alone("mimic", 3);
    game.run(60);
    assert!(game.monster(0).is_disguised());
    game.slay(game.placed[0]);
    assert!(
        game.world
            .objects
            .pickups
            .values()
            .any(|pickup| pickup.loot == Loot::Chest)
    );
}

#[test]
fn an_upright_falls_on_whoever_is_behind_the_hero() {
    let mut game = with_others(&[("upright", 2, 0), ("blot", -2, 0)]);
    game.slay(game.placed[0]);
    game.run(90);
    assert!(game.losses()[1] > 0);
}

#[test]
fn a_roller_comes_back_down_its_lane_wherever_the_hero_has_gone() {
    let mut game = alone("roller", 3);
    warnings::<1>(&mut game);
    game.hero_mut().body.mover.place(at(0, 5));
    let [back] = warnings(&mut game);
    assert!(back.contains(&HOME) && back.iter().all(|tile| (tile.y - HOME.y).abs() <= 1));
}

#[test]
fn an_ensign_armours_those_in_its_circle() {
    let mut game = with_others(&[("ensign", 4, 0), ("blot", 4, 2), ("blot", -4, 0)]);
    game.run(20);
    assert_eq!(
        [1, 2].map(|index| is_blunted(&mut game, index, Line::Blade)),
        [true, false]
    );
}

#[test]
fn a_dozer_does_nothing_until_it_is_hit() {
    let mut game = alone("dozer", 2);
    game.run(300);
    assert!(game.hero_hurts().is_empty() && game.monster(0).tile() == at(2, 0));
    game.hit(game.placed[0], Line::Blade, 1);
    game.run_until(|game| !game.hero_hurts().is_empty());
}

#[test]
fn an_ape_answers_each_line_with_its_own_move() {
    let answer = |line| {
        let mut game = Game::among(&[("ape", -2, 0)]);
        game.monster_mut(0).body.health.now = 1000;
        game.tap_line(line);
        game.run(8);
        game.hero_mut().body.mover.place(HOME);
        warnings::<1>(&mut game);
        game.monster(0).brain.current_move().unwrap()
    };
    assert_eq!([Line::Blade, Line::Bolt, Line::Dash].map(answer), [0, 1, 2]);
}

#[test]
fn a_drummer_hurries_the_others_until_it_is_hit() {
    let mut game = with_others(&[("drummer", 5, 0), ("blot", 2, 0)]);
    game.run(20);
    assert!(is_granted(&game, 1, "hurried"));
    game.hit(game.placed[0], Line::Bolt, 1);
    game.run(40);
    assert!(!is_granted(&game, 1, "hurried"));
}

#[test]
fn a_pendant_comes_round_to_the_hero_on_its_fourth_swing() {
    assert_eq!(
        warnings(&mut alone("pendant", 2)).map(|tiles| tiles.contains(&HOME)),
        [false, false, false, true]
    );
}

#[test]
fn a_smudge_dies_into_smidges_which_leap() {
    let mut game = alone("smudge", 3);
    game.slay(game.placed[0]);
    let smidges: Vec<_> = game.all_of("smidge").iter().map(|it| it.0).collect();
    assert_eq!(
        (smidges.len(), game.next_warning(smidges[0])),
        (3, vec![HOME])
    );
}

#[test]
fn a_moth_flies_over_the_void() {
    let mut game = Game::drawn(
        &["@.     ..", "..     .."],
        "monsters = [{ kind = 'moth', at = [8, 0] }]",
    );
    game.run_until(|game| game.world.space.map().get(game.monster(0).tile()) == ground("void"));
}

#[test]
fn a_clasp_is_hard_from_the_front_and_a_lasher_lashes_from_behind() {
    for (side, is_in_front) in [(1, true), (-1, false)] {
        let mut game = Game::among(&[("clasp", 1, 0)]);
        game.monster_mut(0).body.mover.facing =
            crate::game::Direction::from_signs(-side, 0).unwrap();
        assert_eq!(is_blunted(&mut game, 0, Line::Blade), is_in_front);
        let mut game = Game::among(&[("lasher", 1, 0)]);
        game.monster_mut(0).body.mover.facing =
            crate::game::Direction::from_signs(-side, 0).unwrap();
        game.hit(game.placed[0], Line::Blade, 1);
        assert_eq!(game.spawned("blast").is_empty(), is_in_front);
    }
}

#[test]
fn an_eel_makes_a_pool_and_is_hard_to_hurt_in_it() {
    let mut game = alone("eel", 4);
    assert!(!is_blunted(&mut game, 0, Line::Blade));
    game.run_until(|game| game.count_surface("water") > 0);
    assert!(is_blunted(&mut game, 0, Line::Blade));
}

#[test]
fn a_mender_heals_and_a_restorer_raises_once_and_only_nearby() {
    let mut game = with_others(&[("mender", 5, 0), ("blot", 5, 2)]);
    game.monster_mut(1).body.health.now = 1;
    game.run_until(|game| game.monster(1).body.health.now > 1);

    let mut game = with_others(&[("restorer", 5, 0), ("blot", 5, 2), ("quill", -3, 0)]);
    game.run(10);
    for index in [2, 1] {
        game.slay(game.placed[index]);
    }
    assert_eq!(
        ["blot", "quill"].map(|kind| game.all_of(kind).len()),
        [1, 0]
    );
    game.run(100);
    game.slay(game.all_of("blot")[0].0);
    assert!(game.all_of("blot").is_empty());
}

#[test]
fn a_catchword_returns_a_bolt_three_times_and_has_no_answer_to_blade() {
    let mut game = alone("catchword", 4);
    assert!(!is_blunted(&mut game, 0, Line::Blade));
    game.run(120);
    assert!(game.spawned("shot").is_empty() && is_blunted(&mut game, 0, Line::Bolt));
    game.run_until(|game| game.spawned("shot").len() == 3);
}

#[test]
fn an_enth_multiplies_until_it_is_scratched() {
    let count = |is_scratched| {
        let mut game = alone("enth", 4);
        game.monster_mut(0).body.health.now -= i32::from(is_scratched);
        game.run(300);
        game.all_of("enth").len()
    };
    assert_eq!([false, true].map(count), [2, 1]);
}

#[test]
fn a_recto_is_guarded_by_a_verso_which_mourns_it() {
    let mut game = with_others(&[("recto", 4, 0), ("verso", 4, 3)]);
    game.run(10);
    assert_eq!(
        [Line::Blade, Line::Bolt].map(|line| is_blunted(&mut game, 0, line)),
        [true, false]
    );
    game.slay(game.placed[0]);
    assert!(is_granted(&game, 1, "bereft"));
    let mut game = alone("recto", 4);
    game.run(10);
    assert!(!is_blunted(&mut game, 0, Line::Blade));
}

#[test]
fn a_bookworm_comes_up_only_under_a_hero_who_stands_still() {
    let mut game = alone("bookworm", 4);
    for key in [Action::West, Action::North, Action::East, Action::South] {
        game.input.press(key);
        game.run(40);
        game.input.release(key);
    }
    assert!(
        game.monster(0).brain.current_move().is_none() && is_blunted(&mut game, 0, Line::Blade)
    );
    game.run_until(|game| !game.hero_hurts().is_empty());
    game.run(7);
    assert!(!is_blunted(&mut game, 0, Line::Blade));
}

#[test]
fn a_cinder_and_a_maw_hurt_their_own_side() {
    for kind in ["cinder", "maw"] {
        let mut game = with_others(&[(kind, 1, 0), ("platen", -1, 0)]);
        game.run_until(|game| game.losses()[1] > 0);
    }
}

#[test]
fn a_platen_strikes_near_and_then_far() {
    assert_eq!(
        warnings(&mut alone("platen", 1)).map(|tiles| tiles.contains(&HOME)),
        [true, false]
    );
}

#[test]
fn a_caster_fires_down_the_gaps_that_it_left() {
    assert_eq!(
        warnings(&mut alone("caster", 5)).map(|tiles| tiles.contains(&HOME)),
        [true, false]
    );
}

#[test]
fn a_ladle_leaves_lead_and_a_slick_lights_the_oil_under_the_hero() {
    let is_alight = |game: &Game| game.count_surface("fire") > 0;
    alone("ladle", 3).run_until(|game| game.count_surface("lead") > 0);
    let mut game = alone("slick", 3);
    game.run(300);
    assert!(!is_alight(&game));
    let oil = HOME
        .spiral(6)
        .find(|&tile| game.world.space.map().get(tile) == ground("oil"))
        .unwrap();
    game.hero_mut().body.mover.place(oil);
    game.run_until(is_alight);
}

#[test]
fn a_compositors_slugs_fall_with_it() {
    let mut game = alone("compositor", 6);
    game.run_until(|game| game.all_of("slug").len() == 4);
    game.run(2);
    game.slay(game.placed[0]);
    assert!(game.all_of("slug").is_empty());
}

#[test]
fn a_hurdle_walls_the_hero_round_for_a_while_and_leaves_a_way_out() {
    let mut game = alone("hurdle", 5);
    game.run_until(|game| game.count_ground("wall") > 10);
    game.run(1);
    assert!(game.world.space.flow().distance(at(-10, -10)).is_some());
    game.run_until(|game| game.count_ground("wall") == 0);
}

#[test]
fn a_kerner_kicks_another_at_the_hero() {
    let mut game = with_others(&[("kerner", 6, 0), ("blot", 6, 2)]);
    game.run_until(|game| game.monster(1).tile().steps_to(HOME) == 1);
}

#[test]
fn a_caltrop_is_safe_along_the_axes_and_soft_from_near() {
    let mut game = alone("caltrop", 4);
    assert!(!warnings::<1>(&mut game)[0].contains(&HOME) && game.count_ground("spikes") > 0);
    assert!(is_blunted(&mut game, 0, Line::Bolt));
    game.hero_mut().body.mover.place(at(2, 0));
    assert!(!is_blunted(&mut game, 0, Line::Bolt));
}

#[test]
fn a_chair_takes_the_blows_of_those_beside_it() {
    let mut game = with_others(&[("chair", 5, 0), ("blot", 5, 2)]);
    game.run(20);
    assert!(is_blunted(&mut game, 1, Line::Blade) && game.losses()[0] >= 2 * BLOW / 3);
}

#[test]
fn a_runner_does_no_harm_without_a_long_start() {
    let mut game = alone("runner", 2);
    game.run_until(|game| game.monster(0).brain.current_move() == Some(0));
    assert!(game.hero_hurts().is_empty() && game.monster(0).tile().steps_to(HOME) >= 4);
}

#[test]
fn an_urn_pays_only_if_it_is_caught() {
    let gold = |wait| {
        let mut game = with_others(&[("urn", 5, 0), ("blot", -5, 0)]);
        game.monster_mut(0).details.pays = false;
        game.run(wait);
        if let Some(urn) = game.all_of("urn").first().map(|it| it.0) {
            game.slay(urn);
        }
        game.spawned("pickup").len()
    };
    assert_eq!([60, 700].map(gold), [1, 0]);
}

#[test]
fn a_ditto_strikes_three_times_and_a_striker_straight_and_then_slantwise() {
    let mut game = alone("ditto", 3);
    assert!(
        warnings::<3>(&mut game)
            .iter()
            .all(|tiles| tiles.contains(&HOME))
            && game.now < 150
    );
    assert_eq!(
        warnings(&mut alone("striker", 5)).map(|tiles| tiles.contains(&at(2, 2))),
        [false, true]
    );
}

#[test]
fn an_eraser_takes_the_floor_a_caret_blinks_and_a_bracket_pulls() {
    alone("eraser", 3).run_until(|game| game.count_ground("void") > 0);
    alone("caret", 3).run_until(|game| game.monster(0).brain.state() == AiState::Gathering);
    alone("bracket", 6).run_until(|game| game.hero().tile().x > HOME.x + 1);
}

#[test]
fn a_maw_shuts_beside_the_hero_first() {
    assert_eq!(
        warnings(&mut alone("maw", 3)).map(|tiles| tiles.contains(&HOME)),
        [false, true]
    );
}

#[test]
fn a_ligature_strikes_from_itself_to_its_ally() {
    let mut game = with_others(&[("ligature", 3, 0), ("blot", -3, 0)]);
    game.run_until(|game| game.monster(0).brain.current_move() == Some(0));
    let tiles = game.monster(0).combat.targets();
    assert!(tiles.contains(&at(-3, 0)) && tiles.contains(&game.monster(0).tile()));
}

#[test]
fn a_vulture_drops_on_a_hero_who_has_dashed() {
    let mut game = alone("vulture", 4);
    assert!(
        warnings::<2>(&mut game)
            .iter()
            .all(|tiles| tiles.len() == 1)
    );
    game.run_until(|game| game.monster(0).combat.is_ready());
    game.tap_line(Line::Dash);
    assert!(warnings::<1>(&mut game)[0].len() > 9);
}

#[test]
fn only_a_zigzags_second_stroke_is_aimed_at_the_hero() {
    assert_eq!(
        warnings(&mut alone("zigzag", 4)).map(|tiles| tiles.contains(&HOME)),
        [false, true]
    );
}

#[test]
fn a_proofreader_makes_other_blows_worse() {
    let mut game = with_others(&[("proofreader", 5, 0), ("blot", -1, 0)]);
    game.run_until(|game| !game.hero_hurts().is_empty());
    let before = game.hero().body.health.now;
    game.monster_mut(1).brain.enter(AiState::Pursuing);
    game.run_until(|game| game.hero_hurts().len() == 2);
    assert_eq!(before - game.hero().body.health.now, 15);
}

#[test]
fn a_liner_is_hard_only_in_its_rank() {
    let mut game = with_others(&[("liner", 8, 8), ("liner", -5, 0), ("liner", -5, 2)]);
    game.run(20);
    assert_eq!(
        [0, 1].map(|index| is_blunted(&mut game, index, Line::Blade)),
        [false, true]
    );
}

#[test]
fn a_jot_bites_where_the_hero_is_and_a_tittle_where_the_hero_is_going() {
    let bitten = |kind| {
        let mut game = Game::among(&[(kind, 1, -2)]);
        game.input.press(Action::North);
        let [tiles] = warnings(&mut game);
        tiles
            .iter()
            .map(|tile| tile.steps_to(game.hero().tile()))
            .min()
            .unwrap()
    };
    assert!(bitten("jot") <= 1 && bitten("tittle") >= 2);
}

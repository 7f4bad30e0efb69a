//! Each boss's mechanic, through whole ticks.

use super::content;
use super::harness::{Game, HOME, TOUGH, at};
use crate::game::space::TileState;
use crate::game::{Action, Id, Line, Role, Tile};

/// With its first parts up.
fn facing(boss: &str) -> Game {
    let mut game = Game::field(&format!("hp = {TOUGH}\nblade = '+ ^ !'"), &[(boss, 2, -2)]);
    game.hero_mut()
        .loadout
        .write(Line::Blade, Default::default());
    game.run(12);
    game
}

fn parts(game: &Game) -> Vec<Id> {
    game.world
        .bodies
        .monsters
        .iter()
        .filter(|(_, it)| it.role == Role::Part)
        .map(|(id, _)| id)
        .collect()
}

fn tile_of(game: &Game, id: Id) -> Tile {
    game.world.bodies.monsters.get(id).unwrap().tile()
}

fn grounds(game: &Game) -> Vec<(TileState, u8)> {
    let map = game.world.space.map();
    map.bounds()
        .tiles()
        .map(|tile| (map.get(tile), game.world.space.surface_at(tile)))
        .collect()
}

#[test]
fn each_phase_of_each_boss_has_new_moves_new_letters_and_a_changed_room() {
    let content = content();
    for (kind, spec) in content
        .monsters
        .iter()
        .filter(|(_, spec)| spec.role == Role::Boss && !spec.recites())
    {
        let mut game = facing(content.id(kind));
        let id = content.id(kind);
        for (phase, health) in [(1, spec.health / 2), (2, spec.health / 4)] {
            let old_parts = parts(&game);
            let old_ground = grounds(&game);
            game.monster_mut(0).body.health.now = health;
            game.run(4);
            assert_eq!(
                (game.monster(0).phase, game.monster(0).body.health.now),
                (phase, health),
                "{id}"
            );
            assert_eq!(parts(&game).len(), spec.parts_in(phase).len(), "{id}");
            assert!(
                parts(&game).iter().all(|part| !old_parts.contains(part)),
                "{id}"
            );
            assert_ne!(grounds(&game), old_ground, "{id}");
            assert!(
                spec.moves
                    .iter()
                    .all(|it| !it.marks_tiles() || it.phases.len() == 1),
                "{id}"
            );
        }
        game.slay(game.placed[0]);
        assert!(parts(&game).is_empty(), "{id}");
    }
}

#[test]
fn the_illuminator_is_shielded_by_each_candle_and_reels_without_them() {
    let mut game = facing("illuminator");
    let mut dealt = vec![game.hit(game.placed[0], Line::Blade, 100)];
    for candle in parts(&game) {
        game.slay(candle);
        dealt.push(game.hit(game.placed[0], Line::Blade, 100));
    }
    assert!(
        dealt.len() == 4 && dealt.is_sorted_by(|one, next| one < next) && dealt[3] > 120,
        "{dealt:?}"
    );
    assert!(game.monster(0).body.ailments.is_stunned());
}

#[test]
fn the_starlings_ties_cut_and_a_letter_that_is_cut_down_hurts_it() {
    let mut game = facing("starling");
    let is_taut = |game: &Game, bird| {
        game.world
            .bodies
            .monsters
            .get(bird)
            .unwrap()
            .combat
            .wind_up()
            .is_some()
    };
    game.run_until(|game| parts(game).into_iter().any(|bird| is_taut(game, bird)));
    let bird = parts(&game)
        .into_iter()
        .find(|&bird| is_taut(&game, bird))
        .unwrap();
    let tie = game
        .world
        .bodies
        .monsters
        .get(bird)
        .unwrap()
        .combat
        .targets();
    assert!(
        tie.contains(&tile_of(&game, bird))
            && tie
                .iter()
                .any(|tile| tile.steps_to(game.monster(0).tile()) <= 1)
    );
    game.slay(bird);
    assert!(game.losses()[0] > 0);
}

#[test]
fn the_leviathans_coils_follow_in_file_and_it_feels_what_hurts_them() {
    let mut game = facing("leviathan");
    game.run(200);
    let coils = parts(&game);
    assert!(
        coils
            .windows(2)
            .all(|pair| tile_of(&game, pair[0]).steps_to(tile_of(&game, pair[1])) <= 4)
    );
    let to_the_head = game.hit(game.placed[0], Line::Blade, 100);
    for &coil in coils.iter() {
        game.hit(coil, Line::Blade, 100);
    }
    assert!(game.monster(0).body.health.missing() > 5 * to_the_head);
}

#[test]
fn the_catalogue_is_hurt_by_the_card_that_it_calls_and_then_calls_another() {
    let mut game = facing("catalogue");
    let called = |game: &Game| -> Vec<_> {
        let is_called = |id: &Id| {
            game.world
                .bodies
                .monsters
                .get(*id)
                .unwrap()
                .details
                .stats
                .priority
                > 0
        };
        parts(game).into_iter().filter(is_called).collect()
    };
    game.run(12);
    let [first] = called(&game)[..] else {
        panic!("one card is called")
    };
    let wrong = parts(&game)
        .into_iter()
        .find(|&card| card != first)
        .unwrap();
    assert!(game.hit(wrong, Line::Blade, 100) < 15);
    game.slay(wrong);
    assert_eq!(game.losses()[0], 0);
    game.slay(first);
    game.run(18);
    assert!(game.losses()[0] > 0 && called(&game).len() == 1);
}

#[test]
fn the_press_jams_when_it_stamps_on_its_own_type() {
    let mut game = facing("press");
    let sort = parts(&game)[0];
    let beside = tile_of(&game, sort).shifted(1, 0);
    game.hero_mut().body.mover.place(beside);
    game.run_until(|game| game.monster(0).body.ailments.is_stunned());
    assert!(!parts(&game).contains(&sort) && game.losses()[0] > 0);
}

#[test]
fn the_furnace_is_fed_by_a_coal_that_arrives_and_starved_by_one_that_does_not() {
    let mut game = facing("furnace");
    game.slay(parts(&game)[0]);
    let starved = game.monster(0).body.health.missing();
    assert!(starved > 0);
    game.hero_mut().body.mover.place(at(-8, 8));
    game.run_until(|game| game.monster(0).body.health.missing() < starved);
}

#[test]
fn each_of_the_redactors_bars_blacks_out_a_mark_until_it_is_broken() {
    let mut game = facing("redactor");
    game.hero_mut()
        .loadout
        .write(Line::Blade, "+ - ^ !".parse().unwrap());
    let mut left = Vec::new();
    for bar in parts(&game).into_iter().map(Some).chain([None]) {
        left.push(
            game.hero()
                .attack(Line::Blade, &game.world.content)
                .marks()
                .iter()
                .count(),
        );
        if let Some(bar) = bar {
            game.slay(bar);
        }
    }
    assert_eq!(left, [1, 2, 3]);
}

#[test]
fn the_palimpsest_strikes_the_way_that_the_hero_came() {
    let mut game = facing("palimpsest");
    game.input.press(Action::West);
    game.run(36);
    game.input.release(Action::West);
    let walked: Vec<_> = (game.hero().tile().x..=HOME.x)
        .map(|x| Tile::new(x, HOME.y))
        .collect();
    assert!(walked.len() > 4 && (0..6).any(|_| game.next_warning(game.placed[0]) == walked));
}

#[test]
fn a_boss_that_is_wedged_out_of_range_comes_back() {
    let fence: Vec<_> = (-HOME.y..=HOME.y).map(|y| ("dummy", 4, y)).collect();
    let mut game = Game::field("", &[&[("palimpsest", 7, 0)], &fence[..]].concat());
    game.toughen_hero();
    game.run(30);
    game.hero_mut().body.mover.place(at(-8, 0));
    game.run(900);
    assert!(game.world.boss().unwrap().tile().x < at(4, 0).x);
}

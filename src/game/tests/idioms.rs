//! Idioms through whole ticks, each against the same two marks with a gap between them.

use super::harness::{Game, TOUGH, at};
use super::{content, content_with};
use crate::game::{Action, CueKind, Health, Line, PatchKind, Percent, Shape};

/// What a player could tell of a brawl in which Blade holds these marks.
fn brawl(marks: &str, spread: i32) -> (Vec<u32>, impl PartialEq + std::fmt::Debug + use<>) {
    let monsters =
        [(1, 0), (1, 1), (2, -1), (4, 0), (-3, 2), (0, 5), (5, 5)].map(|(x, y)| ("blot", x, y));
    let mut game = Game::field(&format!("blade = {marks:?}\ndash = '+'"), &monsters);
    game.hero_mut().body.health = Health {
        now: TOUGH - 1000,
        max: TOUGH,
    };
    for index in 0..monsters.len() {
        game.monster_mut(index).body.health = Health::full(15 + spread * index as i32);
    }
    let mut ink = 0;
    game.hero_mut().ink.add(Percent(-400));
    for _ in 0..1200 {
        game.input.press(Action::Blade);
        game.run(1);
        ink += game.hero().ink.level().0;
    }
    let hero = game.hero();
    let fused = game.cued(|kind| matches!(kind, CueKind::Fused { .. }));
    (
        fused,
        (
            hero.tally.damage_dealt,
            hero.body.health.now,
            game.losses(),
            ink,
        ),
    )
}

#[test]
fn every_idiom_shows_itself_and_changes_a_fight_but_only_between_neighbours() {
    for (idiom, spec) in content().idioms.iter() {
        let [first, second] = spec.marks.map(|mark| mark.glyph());
        let id = content().id(idiom).to_owned();
        // A mark that waits for a spawner needs one.
        let rest = if second == '†' { "!" } else { "" };
        // Whose blow kills is a matter of luck, so the monsters come in several strengths.
        let makes_a_difference = |spread| {
            let [(shown, together), (hidden, apart)] =
                [" ", " - "].map(|gap| brawl(&format!("{first}{gap}{second} {rest}"), spread));
            assert!(hidden.is_empty(), "{id}");
            !shown.is_empty() && together != apart
        };
        assert!([250, 40, 7].into_iter().any(makes_a_difference), "{id}");
    }
}

#[test]
fn no_two_idioms_share_a_pair_a_sign_or_a_tune() {
    let content = content();
    for (idiom, spec) in content.idioms.iter() {
        let is_alike = |other: &crate::game::content::IdiomSpec| {
            other.marks == spec.marks || other.sign == spec.sign || other.tune == spec.tune
        };
        assert_eq!(
            content
                .idioms
                .iter()
                .filter(|(_, other)| is_alike(other))
                .count(),
            1,
            "{}",
            content.id(idiom)
        );
    }
}

#[test]
fn an_interrobang_hunts_down_the_weakest_monster_in_range() {
    let mut game = Game::field(
        "blade = '? !'",
        &[("dummy", 1, 0), ("dummy", 7, 3), ("dummy", 7, -3)],
    );
    game.monster_mut(2).body.health.now = 500;
    game.tap_line(Line::Blade);
    game.run(60);
    assert_eq!(game.hit_counts()[1..], [0, 1]);
}

#[test]
fn a_projection_throws_its_victim_and_stuns_what_is_in_the_way() {
    let game = Game::cast(Line::Blade, "= >", &[(1, 0), (9, 0)], 40);
    assert_eq!(game.monster(0).tile(), at(7, 0));
    assert!(game.monster(1).body.ailments.is_stunned());
}

#[test]
fn a_tether_lies_between_the_two_monsters_of_a_second_arc() {
    let game = Game::cast(Line::Blade, "& &", &[(1, 0), (1, 4)], 20);
    let trail = game
        .world
        .objects
        .patches
        .values()
        .filter(|patch| matches!(patch.kind, PatchKind::Trail(_)));
    let mut tiles: Vec<_> = trail.map(|patch| patch.tile).collect();
    tiles.sort();
    assert_eq!(tiles, (0..=4).map(|y| at(1, y)).collect::<Vec<_>>());
}

#[test]
fn a_mirror_fuses_a_pair_that_is_written_backwards() {
    let count = |marks| Game::cast(Line::Blade, marks, &[(1, 0), (7, 0)], 90).hit_counts()[1];
    assert_eq!((count("! ?"), count("! ? - <")), (0, 1));
}

#[test]
fn a_pack_can_add_an_idiom_and_is_told_what_is_wrong_with_one() {
    let idiom = "[slap]\nmarks = 'slow might'\nrules = [{ on = 'land', then = [{ attack = 'echo', damage = 7 }] }]";
    let mut game = Game::field_in(
        content_with(&[("idioms/a.toml", idiom)]).unwrap(),
        "blade = '~ +'",
        &[("dummy", 1, 0)],
    );
    game.tap_line(Line::Blade);
    game.run(60);
    assert_eq!(game.hits_by(Some(Shape::Echo)).len(), 1);
    let errors = content_with(&[("idioms/a.toml", "[slap]\nmarks = '~ + +'")]).unwrap_err();
    assert!(
        errors[0].contains("line 2") && errors[0].contains("two marks"),
        "{errors:?}"
    );
}

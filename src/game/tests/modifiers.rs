//! What each of the twelve modifiers does, on every line.

use super::harness::{Game, HOME, TOUGH, at, plain};
use crate::engine::Percent;
use crate::game::{Action, Class, CueKind, Health, Line, Mark, Named, Shape};

/// Where all three lines hit.
const AHEAD: (i32, i32) = (1, 0);
/// Ticks by which each line has hit what is ahead.
const LANDED: u32 = 5;
/// Ticks by which everything that a cast set going is over.
const OVER: u32 = 300;

fn damage(line: Line, marks: &str) -> i32 {
    plain(Game::cast(line, marks, &[AHEAD], LANDED).hits(0)[0].1)
}

#[test]
fn every_mark_shows_on_the_hits_of_every_line() {
    for &line in Line::ALL {
        for &mark in Mark::ALL {
            // Grammar shows where it has something to act on, and a comma on the second cast.
            let marks = if mark.class() == Class::Grammar {
                format!("+ {} + * +", mark.name())
            } else {
                mark.name().into()
            };
            let mut game = Game::cast(line, &marks, &[AHEAD], 90);
            game.hero_mut().body.mover.place(HOME);
            game.tap_line(line);
            game.run(LANDED);
            let shown =
                game.cued(|kind| matches!(kind, CueKind::Hit { marks, .. } if marks.has(mark)));
            assert!(!shown.is_empty(), "{mark:?} on {line:?}");
        }
    }
}

/// The control for the tests below.
#[test]
fn a_bare_line_hits_once_and_does_nothing_else() {
    for &line in Line::ALL {
        let mut game = Game::cast(line, "", &[AHEAD, (1, 3), (0, 4), (4, 0)], 0);
        game.hero_mut().body.health.now = 10;
        game.run(LANDED);
        let dummy = game.monster(0);
        assert!(
            !dummy.body.status.is_slowed()
                && !dummy.body.ailments.is_burning()
                && !dummy.body.ailments.is_stunned()
        );
        game.run(OVER);
        assert_eq!(game.hit_counts(), [1, 0, 0, 0], "{line:?}");
        assert_eq!(
            (game.monster(0).tile(), game.hero().body.health.now),
            (at(1, 0), 10),
            "{line:?}"
        );
    }
}

#[test]
fn might_adds_damage_and_duplicates_stack() {
    for &line in Line::ALL {
        let [none, one, two] = ["", "+", "+ +"].map(|marks| damage(line, marks));
        assert!(none < one && one < two, "{line:?}: {none}, {one}, {two}");
    }
}

#[test]
fn edge_makes_critical_hits_likely_and_they_hurt_more() {
    for &line in Line::ALL {
        // Overlapping dummies make one cast a hundred rolls of the dice.
        let [bare, edged] = ["", "'"].map(|marks| {
            let game = Game::cast(line, marks, &[AHEAD; 100], LANDED);
            let hits = (0..100).map(|index| game.hits(index)[0].1);
            hits.filter(|hit| hit.critical)
                .map(|hit| hit.amount)
                .collect::<Vec<_>>()
        });
        assert!(
            bare.len() < 20 && edged.len() > 30,
            "{line:?}: {} and {}",
            bare.len(),
            edged.len()
        );
        assert!(edged[0] > damage(line, ""), "{line:?}");
    }
}

#[test]
fn slow_slows_for_a_while_but_never_below_a_quarter() {
    for &line in Line::ALL {
        let mut game = Game::cast(line, "~", &[AHEAD], LANDED);
        assert!(
            (26..100).contains(&game.monster(0).body.status.speed().0),
            "{line:?}"
        );
        game.run(OVER);
        assert_eq!(
            game.monster(0).body.status.speed(),
            Percent::WHOLE,
            "{line:?}"
        );
        let stacked = Game::cast(line, "~ ~ ~ ~ ~", &[AHEAD], LANDED);
        assert_eq!(
            stacked.monster(0).body.status.speed(),
            Percent(25),
            "{line:?}"
        );
    }
}

#[test]
fn burn_goes_on_hurting_until_it_is_spent() {
    for &line in Line::ALL {
        let mut game = Game::cast(line, "^", &[AHEAD], LANDED);
        let to_come = game.monster(0).body.ailments.burn_left();
        let before = game.monster(0).body.health.now;
        game.run(OVER);
        assert!(
            game.hits_by(None).len() > 1 && !game.monster(0).body.ailments.is_burning(),
            "{line:?}"
        );
        assert_eq!(
            before - game.monster(0).body.health.now,
            to_come,
            "{line:?}"
        );
    }
}

#[test]
fn pierce_reaches_the_monster_behind() {
    for (line, behind) in [
        (Line::Blade, (2, 0)),
        (Line::Bolt, (6, 0)),
        (Line::Dash, (4, 0)),
    ] {
        let counts =
            ["", ">"].map(|marks| Game::cast(line, marks, &[AHEAD, behind], OVER).hit_counts());
        assert_eq!(counts, [[1, 0], [1, 1]], "{line:?}");
    }
}

#[test]
fn seek_finds_a_monster_off_to_the_side_without_steering_the_hero() {
    for &line in Line::ALL {
        let [bare, seeking] = ["", "?"].map(|marks| Game::cast(line, marks, &[(0, 4)], OVER));
        assert_eq!(
            (bare.hit_counts(), seeking.hit_counts()),
            (vec![0], vec![1]),
            "{line:?}"
        );
        assert_eq!(seeking.hero().tile(), bare.hero().tile(), "{line:?}");
    }
}

#[test]
fn ricochet_goes_on_to_another_monster() {
    for &line in Line::ALL {
        assert_eq!(
            Game::cast(line, "/", &[AHEAD, (1, 3)], OVER).hit_counts(),
            [1, 1],
            "{line:?}"
        );
    }
}

#[test]
fn ricochet_bounces_a_bolt_off_a_wall() {
    for (marks, hits) in [("", 0), ("/", 1)] {
        let rest =
            format!("monsters = [{{ kind = \"dummy\", at = [0, 0] }}]\n[hero]\nbolt = \"{marks}\"");
        let mut game = Game::drawn(&["..@..#"], &rest);
        game.input.tap(Action::Bolt);
        game.run(60);
        assert_eq!(game.hit_counts(), [hits], "{marks:?}");
    }
}

#[test]
fn ricochet_on_blade_and_dash_turns_missiles_back() {
    for line in [Line::Blade, Line::Dash] {
        for (marks, is_turned) in [("", false), ("/", true)] {
            let mut game = Game::cast(line, marks, &[], 0);
            let shot = game.shoot_at_hero(at(2, 0), 2);
            game.run(2);
            let missile = game.world.objects.missiles.get(shot).unwrap();
            assert_eq!(
                (!missile.is_hostile(), missile.velocity.x > 0),
                (is_turned, is_turned),
                "{line:?}"
            );
        }
    }
}

#[test]
fn shove_knocks_back() {
    for &line in Line::ALL {
        let tile = Game::cast(line, "=", &[AHEAD], LANDED).monster(0).tile();
        assert!([at(2, 0), at(3, 0)].contains(&tile), "{line:?}: {tile:?}");
    }
}

#[test]
fn shove_knocks_over_the_edge_though_an_elite_teeters_first() {
    for &line in Line::ALL {
        for (elite, casts) in [("", 1), (", elite = \"+\"", 2)] {
            let dummy = format!("monsters = [{{ kind = \"dummy\", at = [1, 0]{elite} }}]");
            let mut game = Game::drawn(
                &["@.   ."],
                &format!("{dummy}\n[hero]\n{} = \"=\"", line.name()),
            );
            for _ in 0..casts {
                assert_eq!(game.hero().tally.kills, 0, "{line:?}{elite}");
                game.tap_line(line);
                game.run(60);
            }
            let falls = game.cued(|kind| matches!(kind, CueKind::Killed { fell: true, .. }));
            assert_eq!(
                (falls.len(), game.hero().tally.kills),
                (1, 1),
                "{line:?}{elite}"
            );
        }
    }
}

#[test]
fn drain_heals_the_hero() {
    for &line in Line::ALL {
        // One hit alone drains less than a whole point.
        let mut game = Game::cast(line, "%", &[AHEAD; 4], 0);
        game.hero_mut().body.health.now = 10;
        game.run(LANDED);
        assert!(game.hero().body.health.now > 10, "{line:?}");
    }
}

#[test]
fn drain_is_capped_in_a_room() {
    let mut game = Game::field("blade = \"% % % % %\"", &[("dummy", 1, 0)]);
    game.monster_mut(0).body.health = Health::full(TOUGH);
    game.hero_mut().body.health.now = 10;
    game.input.press(Action::Blade);
    game.run(OVER);
    let capped = game.hero().body.health;
    assert!(capped.now > 10 && capped.missing() > 0, "{capped:?}");
    game.run(OVER);
    assert_eq!(game.hero().body.health, capped);
}

#[test]
fn trail_hurts_monsters_that_stand_in_it_but_not_the_hero_and_fades() {
    for &line in Line::ALL {
        let game = Game::cast(line, "_", &[AHEAD, (1, 3)], OVER);
        assert!(
            game.hits_by(None).len() > 1 && game.hits(1).is_empty(),
            "{line:?}"
        );
        assert!(game.hero_hurts().is_empty(), "{line:?}");
        assert_eq!(game.world.objects.patches.alive(), 0, "{line:?}");
    }
}

#[test]
fn twin_strikes_twice_at_65_percent() {
    for &line in Line::ALL {
        let hits = Game::cast(line, ":", &[AHEAD], OVER).hits(0);
        let each = (damage(line, "") * 65 + 50) / 100;
        assert_eq!(
            hits.iter().map(|hit| plain(hit.1)).collect::<Vec<_>>(),
            [each, each],
            "{line:?}"
        );
        assert!(hits[0].0 < hits[1].0, "{line:?}");
    }
}

#[test]
fn stun_breaks_off_a_wind_up() {
    for &line in Line::ALL {
        let mut game = Game::field(&format!("{} = \".\"", line.name()), &[("blot", 1, 0)]);
        game.monster_mut(0).body.health = Health::full(TOUGH);
        game.run_until(|game| game.monster(0).combat.wind_up().is_some());
        game.tap_line(line);
        game.run(LANDED);
        assert!(game.monster(0).body.ailments.is_stunned(), "{line:?}");
        assert!(game.monster(0).combat.wind_up().is_none(), "{line:?}");
        // It must not be left waiting for the strike that never came.
        game.run_until(|game| game.monster(0).combat.wind_up().is_some());
    }
}

#[test]
fn a_stun_is_followed_by_immunity() {
    let mut game = Game::field("blade = \".\"", &[("dummy", 1, 0)]);
    game.input.press(Action::Blade);
    game.run(1);
    assert!(game.monster(0).body.ailments.is_stunned());
    game.run_until(|game| !game.monster(0).body.ailments.is_stunned());
    let hits = game.hits_by(Some(Shape::Blade)).len();
    game.run_until(|game| game.monster(0).body.ailments.is_stunned());
    assert!(
        game.hits_by(Some(Shape::Blade)).len() >= hits + 3,
        "it was stunned again at once"
    );
}

#[test]
fn where_a_chapter_gives_foes_a_footing_only_the_wounded_go_over_the_edge() {
    let content = super::content_with(&[(
        "chapters/a.toml",
        "[scriptorium]\nextend = true\nfooting = 50",
    )])
    .unwrap();
    let falls = [400, 1000].map(|health| {
        let mut game = Game::field_in(content.clone(), "bolt = '='", &[("dummy", 12, 0)]);
        game.hero_mut().body.mover.place(at(9, 0));
        game.monster_mut(0).body.health.now = health;
        game.tap_line(Line::Bolt);
        game.run(OVER);
        game.cued(|kind| matches!(kind, CueKind::Killed { fell: true, .. }))
            .len()
    });
    assert_eq!(falls, [1, 0]);
}

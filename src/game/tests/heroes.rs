//! What sets each hero and each edition apart, and what makes a run kinder.

use super::harness::{Game, HOME, at};
use super::{content, key};
use crate::game::objects::Strike;
use crate::game::{
    Choice, Difficulty, Hazard, Line, Mark, Named, Place, RenderState, SceneRequest, Sentence,
    Start, StrikeLook, Time, Unlock, World, deck,
};

fn restarted(game: Game, change: impl Fn(Start) -> Start) -> Game {
    Game::of(World::new(content(), change(game.world.start)))
}

fn as_hero(hero: &str, lines: &str, monsters: &[(&str, i32, i32)]) -> Game {
    restarted(Game::field(lines, monsters), |start| Start {
        hero: key(hero),
        ..start
    })
}

fn in_edition(id: &str, lines: &str, monsters: &[(&str, i32, i32)]) -> [Game; 2] {
    let before = content().editions.get(id).unwrap().index();
    [before, before + 1].map(|edition| {
        restarted(Game::field(lines, monsters), |start| Start {
            edition,
            ..start
        })
    })
}

#[test]
fn the_copyist_strikes_again_from_where_it_stood() {
    let mut game = as_hero("copyist", "", &[("dummy", 1, 0)]);
    game.tap_line(Line::Blade);
    game.run(5);
    game.hero_mut().body.mover.place(at(-6, 0));
    game.run(90);
    let hits = game.hits(0);
    assert_eq!((hits.len(), hits[1].0 - hits[0].0 >= 45), (2, true));
}

#[test]
fn the_notary_stays_put_and_answers_a_blow_that_it_parries_in_time() {
    for (ticks_early, is_hurt) in [(10, false), (40, true)] {
        let mut game = as_hero("notary", "", &[("dummy", 3, 0)]);
        game.tap_line(Line::Dash);
        game.run(ticks_early);
        game.prick(HOME);
        game.run(5);
        assert_eq!(
            (
                game.hero().tile(),
                game.hero_hurts().len(),
                game.hit_counts()[0]
            ),
            (HOME, is_hurt.into(), (!is_hurt).into())
        );
    }
}

#[test]
fn the_numerators_attacks_all_read_one_line_which_a_save_keeps() {
    let mut game = Game::new(Start {
        hero: key("numerator"),
        ..Start::story()
    });
    game.hero_mut()
        .loadout
        .put(Place::Slot(Line::Dash, 5), Some(Mark::Burn));
    let game = game.resumed();
    assert!(
        Line::ALL
            .iter()
            .all(|&line| game.hero().attack(line, &content()).marks().has(Mark::Burn))
    );
    assert_eq!(
        game.hero()
            .loadout
            .places()
            .filter_map(|place| game.hero().loadout.get(place))
            .count(),
        1
    );
}

#[test]
fn an_edition_blots_the_last_slot_and_another_reads_every_second_cast_backwards() {
    let burns = |game: Game| {
        game.hero()
            .attack(Line::Bolt, &content())
            .marks()
            .has(Mark::Burn)
    };
    assert_eq!(
        in_edition("blotted", "bolt = '+ + + + ^'", &[]).map(burns),
        [true, false]
    );
    assert_eq!(
        in_edition("blotted", "bolt = '+ + ^'", &[]).map(burns),
        [true, true]
    );
    let second = in_edition("boustrophedon", "bolt = '^ *'", &[]).map(|mut game| {
        game.tap_line(Line::Bolt);
        game.run(2);
        burns(game)
    });
    assert_eq!(second, [true, false]);
    assert_eq!(
        "+ * , ^ ! ~ ."
            .parse::<Sentence>()
            .unwrap()
            .turned()
            .to_string(),
        "* + , . ~ ! ^"
    );
}

#[test]
fn an_edition_lets_a_boss_redact_a_mark_in_its_last_phase() {
    let redacted = in_edition("censored", "hp = 99999", &[("press", 4, 0)]).map(|mut game| {
        game.run(200);
        let before = game.hero().this_room.redacted;
        game.monster_mut(0).body.health.now /= 4;
        game.run(20);
        [before, game.hero().this_room.redacted]
    });
    assert_eq!(redacted, [[0, 0], [0, 1]]);
}

#[test]
fn a_save_keeps_the_edition_the_assist_and_what_is_locked() {
    let feats_to_do: Vec<_> = content().feats.keys().collect();
    let start = Start {
        edition: 12,
        setbacks: Some(3),
        feats_to_do: feats_to_do.clone(),
        ..Start::story()
    };
    let world = Game::new(start).resumed().world;
    assert_eq!(
        (
            world.hero().edition,
            world.start.setbacks,
            world.start.feats_to_do
        ),
        (12, Some(3), feats_to_do)
    );
}

#[test]
fn no_ordinary_hit_on_normal_takes_over_a_quarter_of_full_health() {
    let lost = [Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let mut game = Game::new(Start::story().with_difficulty(difficulty));
        let blow = Strike::hazard(
            Hazard::of_trap(key("spikes"), 60),
            game.hero().tile(),
            Time::ZERO,
        );
        game.world.objects.strikes.take(blow);
        game.run(1);
        game.hero().body.health.missing()
    });
    assert_eq!(lost, [25, 60]);
}

#[test]
fn each_setback_softens_blows_up_to_a_limit() {
    let lost = [None, Some(0), Some(5), Some(8), Some(200)].map(|setbacks| {
        let mut game = restarted(Game::among(&[("platen", 1, 0)]), |start| Start {
            setbacks,
            ..start
        });
        game.run_until(|game| !game.hero_hurts().is_empty());
        game.hero().body.health.missing()
    });
    assert!(
        lost[0] == lost[1] && lost[1] > lost[2] && lost[2] > lost[3] && lost[3] == lost[4],
        "{lost:?}"
    );
}

#[test]
fn what_a_feat_would_open_is_never_offered() {
    let content = content();
    for seed in 0..20 {
        let start = Start {
            feats_to_do: content.feats.keys().collect(),
            ..Start::story().with_seed(&seed.to_string())
        };
        let is_open = |unlock| content.feats.iter().all(|(_, feat)| feat.opens != unlock);
        assert!(
            deck(&start, &content)
                .iter()
                .all(|mark| is_open(Unlock::Mark(mark)))
        );
        let mut game = Game::new(start);
        game.hero_mut().level.unspent = 1;
        game.run(1);
        let SceneRequest::Offer(cards) = game.world.scene() else {
            panic!("no offer")
        };
        assert!(
            cards
                .iter()
                .all(|card| matches!(*card, Choice::Boon(boon) if is_open(Unlock::Boon(boon))))
        );
    }
}

#[test]
fn each_of_the_copyists_second_casts_has_its_ghost_while_it_waits() {
    for &line in Line::ALL {
        let mut game = Game::field("", &[("dummy", 1, 0)]);
        game.hero_mut().kind = super::key("copyist");
        game.tap_line(line);
        game.run(30);
        let seen = RenderState::of(&game.world);
        let blows = seen
            .strikes
            .iter()
            .filter(|it| matches!(it.look, StrikeLook::Double(_)));
        let bolts = seen.missiles.iter().filter(|it| !it.double.is_ready());
        assert_eq!(blows.count() + bolts.count(), 1, "{line:?}");
    }
}

//! What each of the four spawners starts, and how the order of a line decides what its children are.

use super::harness::{Game, at, plain};
use crate::game::{CueKind, Line, Named, Shape};

/// Where all three lines hit.
const AHEAD: (i32, i32) = (1, 0);
/// One dummy ahead, and three near it that no bare line touches.
const PACK: [(i32, i32); 4] = [AHEAD, (1, 3), (1, -3), (-2, 0)];
/// Ticks by which everything that a cast set going is over.
const OVER: u32 = 300;

#[test]
fn split_sends_three_shards_at_the_monsters_nearby() {
    for &line in Line::ALL {
        let game = Game::cast(line, "*", &PACK, OVER);
        assert_eq!(
            (game.spawned("shard").len(), game.hit_counts()),
            (3, vec![1; 4]),
            "{line:?}"
        );
    }
}

#[test]
fn burst_hits_everything_around_the_first_victim() {
    for &line in Line::ALL {
        let game = Game::cast(line, "!", &[AHEAD, (1, 2), (1, -2), (1, 4)], OVER);
        assert_eq!(game.hit_counts(), [2, 1, 1, 0], "{line:?}");
    }
}

#[test]
fn chain_arcs_to_the_monsters_nearby() {
    for &line in Line::ALL {
        let game = Game::cast(line, "&", &PACK, OVER);
        assert_eq!(
            (game.hits_by(Some(Shape::Arc)).len(), game.hit_counts()),
            (3, vec![1; 4]),
            "{line:?}"
        );
        assert_eq!(
            Game::cast(line, "&", &[AHEAD, (1, 9)], OVER).hit_counts()[1],
            0,
            "{line:?}"
        );
    }
}

#[test]
fn echo_waits_and_then_strikes_the_spot_whoever_is_on_it() {
    for &line in Line::ALL {
        let mut game = Game::cast(line, ";", &[AHEAD, (1, 5)], 15);
        assert_eq!(game.hit_counts(), [1, 0], "{line:?}");
        game.monster_mut(0).body.mover.place(at(1, -5));
        game.monster_mut(1).body.mover.place(at(1, 0));
        game.run(OVER);
        assert_eq!(
            (game.hits_by(Some(Shape::Echo)).len(), game.hit_counts()),
            (1, vec![1, 1]),
            "{line:?}"
        );
    }
}

#[test]
fn every_spawner_comes_back_to_a_lone_target_with_children_weaker_than_their_parent() {
    for &line in Line::ALL {
        for (marks, children) in [("*", 3), ("!", 1), ("&", 1), (";", 1)] {
            let hits = Game::cast(line, marks, &[AHEAD], OVER).hits(0);
            assert_eq!(hits.len(), 1 + children, "{marks} on {line:?}");
            assert!(
                hits[1..].iter().all(|hit| plain(hit.1) < plain(hits[0].1)),
                "{marks} on {line:?}"
            );
        }
    }
}

#[test]
fn a_spawner_fires_once_however_many_its_attack_hits() {
    for &line in Line::ALL {
        let game = Game::cast(line, "> !", &[AHEAD, AHEAD, (2, 0)], OVER);
        assert_eq!(game.hit_counts(), [2, 2, 2], "{line:?}");
        assert_eq!(game.sweeps(Shape::Burst).len(), 1, "{line:?}");
    }
}

#[test]
fn burns_and_trails_fire_no_spawner() {
    for &line in Line::ALL {
        let game = Game::cast(line, "^ _ !", &[AHEAD], OVER);
        assert!(!game.hits_by(None).is_empty(), "{line:?}");
        assert_eq!(game.sweeps(Shape::Burst).len(), 1, "{line:?}");
    }
}

#[test]
fn only_a_dash_fires_its_spawner_after_hitting_nothing_and_does_so_at_its_end() {
    for (line, bursts) in [
        (Line::Blade, vec![]),
        (Line::Bolt, vec![]),
        (Line::Dash, vec![at(3, 0)]),
    ] {
        let game = Game::cast(line, "!", &[], OVER);
        let origins = game.cues.iter().filter_map(|entry| {
            if let CueKind::Swept {
                shape: Shape::Burst,
                zone,
                ..
            } = entry.1.kind
            {
                Some(zone.origin)
            } else {
                None
            }
        });
        assert_eq!(origins.collect::<Vec<_>>(), bursts, "{line:?}");
    }
}

#[test]
fn a_slow_before_the_split_is_the_bolts_and_one_after_it_is_the_shards() {
    // The last dummy is too far to be aimed at: only a shard that pierces the second reaches it.
    let dummies = [AHEAD, (1, 3), (1, 7)];
    for (marks, slowed) in [
        ("~ * >", [true, false, false]),
        ("* ~ >", [false, true, true]),
    ] {
        let game = Game::cast(Line::Bolt, marks, &dummies, 60);
        assert_eq!(
            (game.spawned("shard").len(), game.hit_counts()),
            (3, vec![1, 1, 1]),
            "{marks}"
        );
        assert_eq!(
            [0, 1, 2].map(|index| game.monster(index).body.status.is_slowed()),
            slowed,
            "{marks}"
        );
    }
    assert_eq!(
        Game::cast(Line::Bolt, "> *", &dummies, 60).hit_counts(),
        [1, 1, 0]
    );
}

#[test]
fn chain_burst_burn_is_a_cut_whose_arcs_each_burst_into_flame() {
    let game = Game::cast(Line::Blade, "& ! ^", &PACK, 20);
    assert_eq!(game.sweeps(Shape::Burst).len(), 3);
    assert_eq!(
        [0, 1, 2, 3].map(|index| game.monster(index).body.ailments.is_burning()),
        [false, true, true, true]
    );
}

#[test]
fn five_splits_make_a_spectacle_of_at_most_64_attacks_that_ends() {
    for &line in Line::ALL {
        for dummies in [&[AHEAD][..], &PACK[..]] {
            let game = Game::cast(line, "* * * * *", dummies, OVER);
            let attacks = 1 + game.spawned("shard").len();
            assert!(
                (30..=64).contains(&attacks),
                "{line:?} made {attacks} attacks"
            );
            assert_eq!(game.world.objects.missiles.alive(), 0, "{line:?}");
        }
    }
}

#[test]
fn no_arc_or_seeking_cut_passes_through_a_wall() {
    for marks in ["&", "?", "/"] {
        let hit_counts = |between| {
            let dummies = "[[monsters]]\nkind = 'dummy'\nat = [1, 0]\n[[monsters]]\nkind = 'dummy'\nat = [1, 2]";

            let mut game = Game::drawn(
                &["@...", between, "...."],
                &format!("[hero]\nblade = '{marks}'\n{dummies}"),
            );
            game.tap_line(Line::Blade);
            game.run(OVER);
            game.hit_counts()[1]
        };
        assert_eq!((hit_counts("...."), hit_counts("####")), (1, 0), "{marks}");
    }
}

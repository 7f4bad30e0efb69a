//! What each grammar mark does, and what spawners cost, through whole ticks.

use super::harness::{Game, at, plain};
use crate::game::{Action, Line, Named, Shape};

const AHEAD: (i32, i32) = (1, 0);
const DUMMY: &[(&str, i32, i32)] = &[("dummy", 1, 0)];
const OVER: u32 = 300;

fn amounts(game: &Game) -> Vec<i32> {
    game.hits(0).iter().map(|hit| plain(hit.1)).collect()
}

fn use_line(game: &mut Game, line: Line) {
    game.tap_line(line);
    game.run(70);
}

#[test]
fn each_spawner_slows_its_line_and_costs_bolt_more_ink() {
    for &line in Line::ALL {
        let [plain, dear, escaped] = ["", "* * * *", "\\ * \\ *"].map(|marks| {
            let mut game = Game::cast(line, marks, &[], 1);
            let ink = 400 - game.hero().ink.level().0;
            game.run_until(|game| game.hero().is_ready(line));
            (game.now, ink)
        });
        assert!(
            dear.0 * 10 >= plain.0 * 14 && escaped == plain,
            "{line:?}: {plain:?} {dear:?}"
        );
        assert_eq!(dear.1, if line == Line::Bolt { 148 } else { 0 });
    }
}

#[test]
fn an_aside_both_splits_into_burning_shards_and_bursts() {
    let game = Game::cast(
        Line::Blade,
        "( * ^ !",
        &[AHEAD, (1, 4), (1, -4), (5, 0)],
        40,
    );
    assert_eq!(
        (game.spawned("shard").len(), game.sweeps(Shape::Burst).len()),
        (3, 1)
    );
    assert_eq!(
        [0, 1, 2, 3].map(|index| game.monster(index).body.ailments.is_burning()),
        [false, true, true, true]
    );
}

#[test]
fn casts_take_the_clauses_in_turn_and_each_is_stronger() {
    let mut game = Game::field("blade = '~ , , .'", DUMMY);
    let stunned = [(); 4].map(|()| {
        game.tap_line(Line::Blade);
        // The chain lapses, so every swing is its first.
        game.run(48);
        game.monster(0).body.ailments.is_stunned()
    });
    let hits = amounts(&game);
    assert!(
        hits[0] < hits[1] && hits[1] < hits[2] && hits[3] == hits[0],
        "{hits:?}"
    );
    assert_eq!(stunned[..3], [false, false, true]);
}

#[test]
fn a_brace_passes_the_modifiers_on_its_left_to_every_descendant() {
    for (marks, slowed) in [
        ("~ & !", [true, false, false]),
        ("~ { & !", [true; 3]),
        ("{ ~ & !", [true, false, false]),
    ] {
        // The last is beyond the arc, and within its burst.
        let game = Game::cast(Line::Blade, marks, &[AHEAD, (5, 0), (7, 0)], 30);
        assert_eq!(game.hit_counts()[1..], [2, 1]);
        assert_eq!(
            [0, 1, 2].map(|index| game.monster(index).body.status.is_slowed()),
            slowed,
            "{marks}"
        );
    }
}

#[test]
fn an_escaped_spawner_does_not_fire_and_what_follows_weighs_much_more() {
    let [escaped, plain] =
        ["\\ * +", "+ +"].map(|marks| Game::cast(Line::Blade, marks, &[AHEAD], OVER));
    assert!(escaped.spawned("shard").is_empty() && amounts(&escaped)[0] > amounts(&plain)[0]);
}

#[test]
fn marks_behind_a_bar_act_only_on_a_victim_that_already_ails_and_then_far_more() {
    let mut game = Game::field("blade = '~ | + !'", DUMMY);
    use_line(&mut game, Line::Blade);
    assert_eq!(amounts(&game), [20]);
    use_line(&mut game, Line::Blade);
    assert_eq!(
        (amounts(&game)[1], game.sweeps(Shape::Burst).len()),
        (52, 1)
    );
}

#[test]
fn a_tally_counts_each_monster_that_the_cast_has_hit_up_to_five() {
    for (count, like) in [(1, "+"), (3, "+ + +"), (7, "+ + + + +")] {
        let tallied = Game::cast(Line::Blade, "# +", &vec![AHEAD; count], 9);
        assert_eq!(
            amounts(&tallied),
            amounts(&Game::cast(Line::Blade, like, &[AHEAD], 9)),
            "{count}"
        );
    }
    // A bolt that pierces learns of its victims one by one.
    let losses = Game::cast(Line::Bolt, "> # +", &[(2, 0), (4, 0), (6, 0)], OVER).losses();
    assert!(losses[0] < losses[1] && losses[1] < losses[2], "{losses:?}");
}

#[test]
fn a_mirror_casts_the_line_both_ways_and_each_is_weaker() {
    for &line in Line::ALL {
        let game = Game::cast(line, "! ; <", &[AHEAD], OVER);
        let bursts = game.sweeps(Shape::Burst);
        let echoes = game.sweeps(Shape::Echo);
        assert!(
            bursts[0] < echoes[0] && echoes[1] < bursts[1],
            "{line:?}: {bursts:?} {echoes:?}"
        );
        assert!(amounts(&game)[0] < amounts(&Game::cast(line, "", &[AHEAD], OVER))[0]);
    }
}

#[test]
fn a_quote_casts_the_line_above_from_the_hit_for_no_ink_and_moves_nobody() {
    for &line in Line::ALL {
        let lines = format!(
            "{} = 'quote'\n{} = '. quote'",
            line.name(),
            line.above().name()
        );
        let [mut game, mut plain] = [lines.as_str(), ""].map(|hero| Game::field(hero, DUMMY));
        for game in [&mut game, &mut plain] {
            game.tap_line(line);
            game.run(45);
        }
        // The quote inside it does not go on to the third line.
        assert_eq!(
            (
                game.hit_counts(),
                game.hits_by(Some(line.above().shape())).len()
            ),
            (vec![2], 1),
            "{line:?}"
        );
        assert!(game.monster(0).body.ailments.is_stunned());
        assert_eq!(
            (game.hero().tile(), game.hero().ink.level()),
            (plain.hero().tile(), plain.hero().ink.level())
        );
    }
}

#[test]
fn a_footnote_waits_on_its_victim_for_a_hit_from_another_line_and_is_used_up() {
    let mut game = Game::field("bolt = '[ ! ~'", DUMMY);
    let bursts = [Line::Bolt, Line::Bolt, Line::Blade, Line::Blade].map(|line| {
        use_line(&mut game, line);
        game.sweeps(Shape::Burst).len()
    });
    assert_eq!(bursts, [0, 0, 1, 1]);
}

#[test]
fn an_obelisk_fires_on_each_kill_and_the_harder_for_a_tougher_victim() {
    let [few, tough, none] = [(1, 1), (1, 1000), (1000, 1000)].map(|(now, max)| {
        let mut game = Game::field(
            "blade = '† !'",
            &[("dummy", 3, 0), ("dummy", 1, 1), ("dummy", 1, -1)],
        );
        for index in 1..3 {
            game.monster_mut(index).body.health = crate::game::Health { now, max };
        }
        use_line(&mut game, Line::Blade);
        (game.sweeps(Shape::Burst).len(), game.losses()[0])
    });
    assert!(
        few.0 == 2 && tough.0 == 2 && tough.1 > 5 * few.1 && none == (0, 0),
        "{few:?} {tough:?}"
    );
}

#[test]
fn an_ellipsis_leaves_a_mine_where_a_miss_ends_which_waits_for_a_monster() {
    for (line, end) in [(Line::Blade, 1), (Line::Bolt, 11), (Line::Dash, 3)] {
        let mut game = Game::cast(line, "… !", &[(-9, -9)], 120);
        assert_eq!(
            (game.spawned("mine").len(), game.hit_counts()),
            (1, vec![0]),
            "{line:?}"
        );
        game.monster_mut(0).body.mover.place(at(end, 1));
        game.run(10);
        assert_eq!(
            (game.hit_counts(), game.world.objects.strikes.alive()),
            (vec![1], 0),
            "{line:?}"
        );
    }
    assert_eq!(
        Game::cast(Line::Blade, "… !", &[], 320)
            .world
            .objects
            .strikes
            .alive(),
        0
    );
}

#[test]
fn a_paragraph_starts_the_line_again_once_after_its_last_generation() {
    for &line in Line::ALL {
        let game = Game::cast(line, "¶ ; *", &[AHEAD], OVER);
        let own = game.hits_by(Some(line.shape()));
        let shards = game.hits_by(Some(Shape::Shard));
        assert_eq!((own.len(), shards.len()), (2, 6), "{line:?}");
        assert!(shards[0] <= own[1]);
    }
}

#[test]
fn drain_heals_more_the_more_it_weighs() {
    let [plain, weighty] = ["% + +", "\\ * % + +"].map(|marks| {
        let mut game = Game::field(&format!("blade = {marks:?}"), DUMMY);
        game.hero_mut().body.health.now = 1;
        game.input.press(Action::Blade);
        game.run(OVER);
        game.hero().body.health.now - 1
    });
    assert!(plain > 0 && weighty >= 2 * plain, "{plain} {weighty}");
}

#[test]
fn shards_lose_little_in_a_corridor() {
    let [open, narrow] = ["...........", "###########"].map(|side| {
        let stage =
            "[hero]\nblade = '* * *'\n[[monsters]]\nkind = 'dummy'\nat = [4, 5]\nhp = 100000";
        let rows = [[side; 5].as_slice(), &["...@......."], &[side; 5]].concat();
        let mut game = Game::drawn(&rows, stage);
        game.tap_line(Line::Blade);
        game.run(OVER);
        game.losses()[0]
    });
    assert!(narrow * 10 >= open * 8, "{narrow} of {open}");
}

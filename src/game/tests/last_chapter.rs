//! The chapter after the win, and its boss, who reads out the last winner's lines.

use super::harness::Game;
use super::{content, key};
use crate::game::{
    Action, Chronicle, Condition, Likeness, Line, Loot, Mark, Named, Purpose, RenderState,
    SceneRequest, Snapshot, Start, World,
};

/// A run whose fourth boss has just fallen.
fn after_the_margin(last_winner: Option<Likeness>) -> Game {
    let mut game = Game::new(Start {
        last_winner,
        ..Start::story()
    });
    for _ in 0..3 {
        go_down(&mut game);
    }
    beat_the_boss(&mut game);
    game
}

fn go_down(game: &mut Game) {
    game.world.bodies.monsters = Default::default();
    game.world.objects.pickups = Default::default();
    game.world.next_chapter();
    game.toughen_hero();
}

fn beat_the_boss(game: &mut Game) {
    let rooms = &game.world.run.floor.rooms;
    game.enter_room(
        rooms
            .iter()
            .position(|room| room.purpose == Purpose::Boss)
            .unwrap(),
    );
    game.win_fight();
    game.run(2);
}

#[test]
fn until_the_book_is_whole_the_run_ends_where_it_is_won() {
    assert_eq!(after_the_margin(None).world.scene(), SceneRequest::Victory);
}

#[test]
fn the_run_is_won_before_the_last_chapter_and_the_way_home_outlasts_a_save() {
    let game = after_the_margin(Some(Likeness::default()));
    let mut game = game.resumed();
    game.hero_mut().level.unspent = 0;
    assert!(game.world.has_won() && game.has_loot(Loot::Stairs));

    let way_home = Loot::Person(key("way_home"));
    let mut pickups = game.world.objects.pickups.values();
    let tile = pickups
        .find(|pickup| pickup.loot == way_home)
        .unwrap()
        .tile();
    drop(pickups);
    game.hero_mut().body.mover.place(tile);
    game.input.tap(Action::Use);
    game.run(2);
    assert_eq!(game.world.scene(), SceneRequest::Victory);
    assert!(!game.world.has_beaten_the_last_chapter());
}

#[test]
fn only_beating_the_last_boss_gives_the_pen_and_either_way_the_win_counts() {
    let mut game = after_the_margin(Some(Likeness::default()));
    game.hero_mut().level.unspent = 0;
    go_down(&mut game);
    let closed = |world: &World| {
        let mut chronicle = Chronicle::default();
        chronicle.close_run(world);
        (chronicle.wins, chronicle.lines.len(), chronicle.has_pen)
    };
    let mut given_up = game.resumed();
    given_up.world.give_up();
    assert_eq!(closed(&given_up.world), (1, 1, false));

    beat_the_boss(&mut game);
    assert_eq!(
        (game.world.scene(), game.world.chapter_reached()),
        (SceneRequest::Victory, 5)
    );
    assert_eq!(closed(&game.world), (1, 1, true));
}

#[test]
fn the_last_line_is_about_the_win_and_not_what_came_after_it() {
    let mut game = after_the_margin(Some(Likeness::default()));
    game.hero_mut().level.unspent = 0;
    let line_of = |world: &World| {
        let mut chronicle = Chronicle::default();
        chronicle.close_run(world);
        chronicle.lines.remove(0).clauses
    };
    let at_the_win = line_of(&game.world);
    assert_eq!(at_the_win.len(), 5);

    go_down(&mut game);
    let mut game = game.resumed();
    game.hero_mut().body.health.now = 1;
    game.hero_mut()
        .loadout
        .write(Line::Blade, "^ !".parse().unwrap());
    assert_eq!(line_of(&game.world), at_the_win);

    let mut unopened = Chronicle::default();
    unopened.close_unopened_run(&Snapshot::of(&game.world), &content());
    assert_eq!(unopened.lines[0].clauses, at_the_win);
}

#[test]
fn the_boss_casts_each_mark_of_a_line_in_its_order_under_a_warning() {
    let mut game = Game::field("hp = 1000000", &[("former_self", 1, 0)]);
    let winner = Likeness::read(
        "notary spear BLADE ! - ! ^ * BOLT DASH BOONS gone",
        &content(),
    );
    game.world.start.last_winner = Some(winner);

    let mut read = Vec::new();
    let mut was_warning = false;
    while read.len() < 4 {
        game.run(1);
        assert!(game.world.clock.now() < 3600, "{read:?}");
        let seen = RenderState::of(&game.world);
        let likeness = seen
            .monsters
            .iter()
            .find_map(|monster| monster.likeness)
            .unwrap();
        assert_eq!(
            (likeness.hero, likeness.weapon),
            (key("notary"), key("spear"))
        );
        let is_warning = game.monster(0).warning().is_some();
        read.extend(likeness.mark.filter(|_| !was_warning));
        was_warning = is_warning;
    }
    assert_eq!(
        read,
        Vec::from_iter(winner.loadout.line(Line::Blade).marks())
    );
}

#[test]
fn the_boss_has_a_move_for_every_mark() {
    let content = content();
    let boss = &content.monsters[key("former_self")];
    let unread = Mark::ALL
        .iter()
        .find(|&&mark| boss.move_for_mark(mark).is_none());
    assert_eq!(unread, None);
}

#[test]
fn no_two_wins_in_a_row_end_in_the_same_words_though_the_runs_were_alike() {
    let mut game = after_the_margin(None);
    game.hero_mut()
        .loadout
        .write(Line::Blade, "^ !".parse().unwrap());
    let mut chronicle = Chronicle::default();
    for _ in 0..10 {
        chronicle.close_run(&game.world);
    }
    let content = content();
    let asks_for = |id: &String, mark| {
        content.clauses[key(id)]
            .when
            .contains(&Condition::Holds(mark))
    };
    let first = &chronicle.lines[0].clauses;
    assert!(
        asks_for(&first[2], Mark::Burst) && asks_for(&first[3], Mark::Burn),
        "{first:?}"
    );
    for pair in chronicle.lines.windows(2) {
        assert_eq!(pair[0].clauses.len(), 5);
        assert!(
            pair[0]
                .clauses
                .iter()
                .all(|id| !pair[1].clauses.contains(id)),
            "{pair:?}"
        );
    }
}

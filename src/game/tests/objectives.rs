//! What a fight asks for, and who is in it.

use super::content_with;
use super::harness::Game;
use crate::game::{Progress, Start, TICKS_PER_SECOND, World};

/// In the first fight of a first chapter, with nothing that can hurt.
fn fight_for(goal: &str, room: &str) -> Game {
    let chapter = "[first]\nbefore = 'scriptorium'\nroster = ['lamb']\nbosses = ['press']\nrewards = ['gold']
        waves = 1\nbudget = [2, 0]\nscaling = { health = 100, damage = 100 }\nobjectives = ['goal']";
    let plain = format!("map = '''\n{0}.......@.......\n{0}'''\n", "...............\n".repeat(7));
    let content = content_with(&[
        ("chapters/c.toml", chapter),
        ("monsters/m.toml", "[lamb]\nhealth = 1\ncost = 1\ngait = 'still'"),
        ("objectives/o.toml", &format!("[goal]\ngoal = {goal}")),
        ("rooms/first/start.toml", &plain),
        ("rooms/first/nook.toml", &plain),
        ("rooms/first/boss.toml", &plain),
        ("rooms/first/fight.toml", &format!("{plain}{room}")),
    ]);
    let mut game = Game::of(World::new(content.unwrap(), Start::story()));
    game.enter_room(1);
    assert!(game.world.run.is_fighting);
    game
}

fn is_won(game: &Game) -> bool {
    game.world.run.floor.rooms[1].progress == Progress::Cleared
}

#[test]
fn surviving_ends_the_fight_on_time_and_takes_the_monsters_away() {
    let mut game = fight_for("{ survive = 5000 }", "");
    game.run_until(is_won);
    assert!(game.now.abs_diff(5 * TICKS_PER_SECOND) <= 3, "it ended in tick {}", game.now);
    game.run(2);
    assert!(game.world.objects.monsters.values().all(|monster| !monster.is_awake()));
}

#[test]
fn holding_counts_only_the_time_in_the_ring() {
    let mut game = fight_for("{ hold = 2000, radius = 2 }", "");
    let centre = game.hero().tile();
    game.run(60);
    game.hero_mut().mover.place(centre.shifted(3, 0));
    game.run(600);
    assert!(!is_won(&game));
    game.hero_mut().mover.place(centre);
    game.run(62);
    assert!(is_won(&game));
}

#[test]
fn waves_keep_coming_until_enough_are_killed() {
    let mut game = fight_for("{ kill = 9 }", "");
    while !is_won(&game) {
        assert!(game.now < 3600, "the waves ran out");
        let awake = game.world.objects.monsters.values().find(|monster| monster.is_awake());
        awake.map(|monster| monster.tile()).into_iter().for_each(|tile| game.prick(tile));
        game.hero_mut().level.experience = 0;
        game.run(2);
    }
    assert_eq!(game.hero().tally.kills, 9);
}

#[test]
fn a_monster_that_is_written_into_a_room_is_that_monster_in_its_fight() {
    let mut game = fight_for("'clear'", "monsters = [{ kind = 'platen', at = [1, 1] }]");
    let platen = super::key("platen");
    game.run_until(|game| game.world.objects.monsters.values().any(|it| it.kind == platen && it.is_awake()));
}

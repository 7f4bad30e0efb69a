//! What a fight asks for, and who is in it.

use super::content_with;
use super::harness::Game;
use crate::game::run::ObjectiveState;
use crate::game::{
    Action, Duty, FlowField, Id, Line, Loot, Pickup, Progress, Start, TICKS_PER_SECOND, Tile, World,
};

/// In the first fight of a first chapter, with nothing that can hurt.
fn fight_for(goal: &str, room: &str) -> Game {
    let chapter = "[first]\nbefore = 'scriptorium'\nroster = ['lamb']\nbosses = ['press']\nrewards = ['gold']
        waves = 1\nbudget = [2, 0]\nscaling = { health = 100, damage = 100 }\nobjectives = ['goal']";
    let plain = format!(
        "map = '''\n{0}.......@.......\n{0}'''\n",
        "...............\n".repeat(7)
    );
    let content = content_with(&[
        ("chapters/c.toml", chapter),
        (
            "monsters/m.toml",
            "[lamb]\nhealth = 1\ncost = 1\ngait = 'still'",
        ),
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
    assert!(
        game.now.abs_diff(5 * TICKS_PER_SECOND) <= 3,
        "it ended in tick {}",
        game.now
    );
    game.run(2);
    assert!(
        game.world
            .bodies
            .monsters
            .values()
            .all(|monster| !monster.is_awake())
    );
}

#[test]
fn holding_counts_only_the_time_in_the_ring() {
    let mut game = fight_for("{ hold = 2000, radius = 2 }", "");
    let centre = game.hero().tile();
    game.run(60);
    game.hero_mut().body.mover.place(centre.shifted(3, 0));
    game.run(600);
    assert!(!is_won(&game));
    game.hero_mut().body.mover.place(centre);
    game.run(62);
    assert!(is_won(&game));
}

#[test]
fn waves_keep_coming_until_enough_are_killed() {
    let mut game = fight_for("{ kill = 9 }", "");
    while !is_won(&game) {
        assert!(game.now < 3600, "the waves ran out");
        let awake = game
            .world
            .bodies
            .monsters
            .values()
            .find(|monster| monster.is_awake());
        if let Some(tile) = awake.map(|monster| monster.tile()) {
            game.prick(tile);
        }
        game.hero_mut().level.experience = 0;
        game.run(2);
    }
    assert_eq!(game.hero().tally.kills, 9);
}

#[test]
fn a_monster_that_is_written_into_a_room_is_that_monster_in_its_fight() {
    let mut game = fight_for("'clear'", "monsters = [{ kind = 'platen', at = [1, 1] }]");
    let platen = super::key("platen");
    game.run_until(|game| {
        game.world
            .bodies
            .monsters
            .values()
            .any(|it| it.kind == platen && it.is_awake())
    });
}

fn state(game: &Game) -> ObjectiveState {
    game.world.run.objective().unwrap()
}

fn on_duty(game: &Game, duty: Duty) -> Vec<Id> {
    game.world
        .bodies
        .monsters
        .iter()
        .filter(|(_, it)| it.details.duty == duty)
        .map(|(id, _)| id)
        .collect()
}

fn foes(game: &Game) -> usize {
    game.world
        .bodies
        .monsters
        .values()
        .filter(|it| it.role.is_hostile() && it.is_awake())
        .count()
}

/// With an attack of the line's own shape.
fn cut(game: &mut Game, letter: char, line: Line) {
    let (id, _) = game
        .world
        .bodies
        .monsters
        .iter()
        .find(|(_, it)| it.details.lineage.letter == Some(letter))
        .unwrap();
    game.hit(id, line, 1);
    game.run(2);
}

#[test]
fn a_dictation_pays_for_its_letters_in_order_and_only_then() {
    for (is_backwards, skipped, pays) in [(false, 0, true), (true, 0, false), (false, 1, false)] {
        let mut game = Game::tasked("dictation");
        let word: Vec<_> = state(&game).word(&game.world.content).chars().collect();
        cut(&mut game, word[1], Line::Bolt);
        assert_eq!(on_duty(&game, Duty::Letter).len(), word.len());
        let order = if is_backwards {
            &word[1..2]
        } else {
            &word[..word.len() - skipped]
        };
        for &letter in order.iter() {
            cut(&mut game, letter, Line::Blade);
        }
        assert_eq!(state(&game).is_bonus_lost, is_backwards);
        game.win_fight();
        assert_eq!(
            (
                game.has_loot(Loot::Offer),
                on_duty(&game, Duty::Letter).len()
            ),
            (pays, 0)
        );
    }
}

#[test]
fn loot_is_not_left_under_what_a_deadline_writes_back() {
    let mut game = Game::tasked("deadline");
    let bounds = game.world.run.floor.rooms[1].bounds;
    let map = game.world.space.map();
    let is_solid = |&tile: &Tile| !map.is_walkable(tile) && !map.get(tile).is_void();
    let solid = bounds.tiles().find(is_solid).unwrap();
    let pickups = &mut game.world.objects.pickups;
    pickups.take(Pickup::free(Loot::Chest, solid));
    game.run_until(is_won);
    game.run(2);

    let pickups = game.world.objects.pickups.values();
    let chests = pickups.filter(|it| it.loot == Loot::Chest && bounds.contains(it.tile()));
    let map = game.world.space.map();
    let is_on_floor: Vec<_> = chests.map(|it| map.is_walkable(it.tile())).collect();
    assert_eq!(is_on_floor, [true]);
}

#[test]
fn a_deadline_erases_the_floor_without_cutting_it_and_writes_it_back() {
    let mut game = Game::tasked("deadline");
    let room = game.world.run.floor.rooms[1].clone();
    let floor = |game: &Game| {
        let map = game.world.space.map();
        room.bounds
            .tiles()
            .filter(|&tile| {
                map.is_walkable(tile)
                    && game.world.run.floor.map.is_walkable(tile)
                    && !game
                        .world
                        .run
                        .floor
                        .bridge_tiles(1)
                        .any(|lane| lane == tile)
            })
            .count()
    };
    let whole = floor(&game);
    game.run(1700);
    assert!(floor(&game) < whole * 2 / 3, "{} of {whole}", floor(&game));
    assert_eq!(
        FlowField::towards(game.hero().tile(), game.world.space.map())
            .reached()
            .iter()
            .filter(|&&tile| game.world.run.floor.map.is_walkable(tile))
            .count(),
        floor(&game)
    );
    game.run_until(is_won);
    assert_eq!(floor(&game), whole);
}

#[test]
fn a_lipogram_forbids_one_line_for_the_length_of_its_fight() {
    for (objective, allowed) in [("lipogram", [1, 0]), ("lipogram_blade", [0, 1])] {
        let mut game = Game::tasked(objective);
        let try_both = |game: &mut Game| {
            game.input.tap(Action::Blade);
            game.input.tap(Action::Bolt);
            game.run(30);
            [game.hero().casts[0], game.hero().casts[1]]
        };
        assert_eq!(try_both(&mut game), allowed);
        game.win_fight();
        assert_eq!(try_both(&mut game), allowed.map(|casts| casts + 1));
    }
}

#[test]
fn killing_a_misprint_ends_its_wave_and_killing_a_copy_does_not() {
    let mut game = Game::tasked("erratum");
    game.run_until(|game| foes(game) > 0);
    let (copy, _) = game
        .world
        .bodies
        .monsters
        .iter()
        .find(|(_, it)| it.is_awake() && it.details.duty == Duty::None)
        .unwrap();
    game.slay(copy);
    assert_eq!((foes(&game), on_duty(&game, Duty::Misprint).len()), (5, 1));
    game.slay(on_duty(&game, Duty::Misprint)[0]);
    assert_eq!(
        (foes(&game), game.hero().tally.kills, is_won(&game)),
        (0, 2, false)
    );
}

#[test]
fn a_colophon_ends_with_its_elite_which_leaves_a_mark() {
    let mut game = Game::tasked("colophon");
    game.run_until(|game| foes(game) > 1);
    let champion = on_duty(&game, Duty::Champion)[0];
    let mark = game
        .world
        .bodies
        .monsters
        .get(champion)
        .unwrap()
        .elite
        .unwrap()
        .mark;
    game.slay(champion);
    assert!(is_won(&game) && game.has_loot(Loot::Mark(mark)));
}

#[test]
fn a_champion_that_would_split_leaves_nothing_awake() {
    let mut game = fight_for(
        "{ champion = 'signed' }",
        "[[monsters]]\nkind = 'smudge'\nat = [2, 2]",
    );
    game.run_until(|game| !on_duty(game, Duty::Champion).is_empty());
    game.slay(on_duty(&game, Duty::Champion)[0]);
    game.run(2);
    assert!(is_won(&game) && !game.world.run.is_fighting);
}

#[test]
fn a_rival_kills_by_itself_and_pays_only_a_hero_who_kills_more() {
    let mut idle = Game::tasked("rival");
    let mut busy = idle.clone();
    idle.run(600);
    assert!(state(&idle).rival_kills >= 4 && idle.hero().tally.kills == 0);
    idle.win_fight();
    busy.run_until(|game| foes(game) > 0);
    let (foe, _) = busy
        .world
        .bodies
        .monsters
        .iter()
        .find(|(_, it)| it.role.is_hostile() && it.is_awake())
        .unwrap();
    busy.slay(foe);
    busy.win_fight();
    assert_eq!(
        [idle, busy].map(|game| game.has_loot(Loot::Boon)),
        [false, true]
    );
}

#[test]
fn a_fair_copy_is_spoilt_by_a_hit_or_by_quitting() {
    let clean = Game::tasked("fair_copy");
    let mut hit = clean.clone();
    let mut resumed = clean.resumed();
    hit.prick(hit.hero().tile());
    resumed.run(1);
    let paid = [clean, hit, resumed].map(|mut game| {
        game.win_fight();
        (
            game.has_loot(Loot::Chest),
            game.world.run.itinerary.fights.len(),
        )
    });
    assert_eq!(paid, [(true, 1), (false, 1), (false, 1)]);
}

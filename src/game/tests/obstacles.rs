//! Monsters whose way to the hero is blocked by something that will never move.

use super::content_with;
use super::harness::Game;
use crate::game::{Stage, Start, TICKS_PER_SECOND, World};

/// The `*` marks the doorway.
const CORRIDOR: [&str; 3] = [
    "....###########...",
    ".@........*.......",
    "....###########...",
];
const WIDE_DOOR: [&str; 3] = [
    "..........*.......",
    ".@........*.......",
    "..........*.......",
];

/// With `obstacle` in the doorway, and `foe` beyond it.
fn blocked(rows: [&str; 3], obstacle: &str, foe: &str) -> Game {
    let content = content_with(&[(
        "monsters/m.toml",
        "[post]\nhealth = 99\ncost = 1\ngait = 'still'",
    )])
    .unwrap();
    let doorway = (0..3).filter(|&y| rows[y].contains('*'));
    let mut monsters: Vec<_> = doorway
        .map(|y| format!("{{ kind = '{obstacle}', at = [10, {y}] }}"))
        .collect();
    monsters.insert(0, format!("{{ kind = '{foe}', at = [16, 1] }}"));
    let text = format!(
        "map = '''\n{}\n'''\nmonsters = [{}]\nhero.hp = 5000",
        rows.join("\n"),
        monsters.join(", ")
    );
    let mut game = Game::of(World::new(
        content.clone(),
        Start::on_stage(Stage::parse(&text, &content).unwrap()),
    ));
    game.monster_mut(0).body.health.now -= 1;
    game
}

#[test]
fn a_monster_that_is_kept_from_the_hero_by_anything_that_stands_still_reappears() {
    for rows in [CORRIDOR, WIDE_DOOR] {
        for obstacle in ["pot", "dummy", "dozer", "post"] {
            for foe in ["blot", "jot", "quill"] {
                let mut game = blocked(rows, obstacle, foe);
                game.run(15 * TICKS_PER_SECOND);
                assert!(
                    !game.hero_hurts().is_empty(),
                    "the {foe} waits behind a {obstacle} in {rows:?}"
                );
            }
        }
    }
}

#[test]
fn a_monster_walks_past_a_row_of_pots_without_stopping_or_vanishing() {
    let rows = [
        "OOOOOOOOOOOOOOOOOOOO",
        "@...................",
        "OOOOOOOOOOOOOOOOOOOO",
    ];
    let mut game = Game::drawn(&rows, "monsters = [{ kind = 'blot', at = [19, 1] }]");
    let blot = game.all_of("blot")[0].0;
    game.world
        .bodies
        .monsters
        .get_mut(blot)
        .unwrap()
        .body
        .health
        .now -= 1;
    game.run_until(|game| !game.hero_hurts().is_empty());
    let steps = game.steps(blot);
    assert_eq!(steps.len(), 18);
    assert!(
        steps
            .windows(2)
            .all(|pair| pair[1].0 - pair[0].0 < TICKS_PER_SECOND),
        "{steps:?}"
    );
}

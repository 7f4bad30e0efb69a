//! Stage files, as people type them.

use super::ground;
use proptest::prelude::*;

use super::harness::Game;
use super::{content, key};
use crate::game::content::Stage;
use crate::game::{
    Action, Direction, Health, Line, Loadout, Percent, SceneRequest, Start, TextError, Tile, tidy,
};

const STAGE: &str = "\
map = '''
#########
#@......#
####T####
'''
[hero]
facing = \"east\"
bolt = \"~ * >\"
[[monsters]]
kind = \"dummy\"
at = [5, 1]
hp = 10
";

fn parse(text: &str) -> Result<Stage, TextError> {
    Stage::parse(text, &content())
}

#[track_caller]
fn assert_refused(text: &str, line: usize, words: &str) {
    let Err(error) = parse(text) else {
        panic!("no error, where one should say {words:?}")
    };
    assert!(
        error.line() == line && error.to_string().contains(words),
        "wanted {words:?} on {line}, got {error}"
    );
}

/// Each case is the text to replace in [`STAGE`], its replacement, the line at fault and what the error says.
#[track_caller]
fn assert_each_refused(cases: &[(&str, &str, usize, &str)]) {
    for &(old, new, line, words) in cases {
        let text = STAGE.replacen(old, new, 1);
        assert_refused(&text, line, words);
        assert_refused(
            &format!("\u{feff}{}", text.replace('\n', "\r\n")),
            line,
            words,
        );
    }
}

#[test]
fn a_stage_puts_everything_in_place_before_the_first_tick() {
    let game = Game::new(Start::stage(STAGE).unwrap());
    assert_eq!(game.hero().tile(), Tile::new(1, 1));
    assert_eq!(game.hero().loadout.line(Line::Bolt).to_string(), "~ * >");
    assert_eq!(
        (game.monster(0).tile(), game.monster(0).body.health),
        (Tile::new(5, 1), Health::full(10))
    );
}

#[test]
fn the_hero_starts_facing_east_with_the_sword_full_ink_and_no_marks() {
    let game = Game::drawn(&["@."], "monsters = [{ kind = \"dummy\", at = [1, 0] }]");
    let hero = game.hero();
    assert_eq!(
        (hero.body.mover.facing, hero.weapon, hero.loadout),
        (Direction::East, key("sword"), Loadout::default())
    );
    assert_eq!(hero.ink.level(), Percent(100 * hero.ink.capacity()));
    assert_eq!(game.monster(0).body.health, Health::full(1000));
}

#[test]
fn short_rows_are_padded_with_void() {
    let game = Game::drawn(&["@", " .#"], "");
    let map = game.world.space.map();
    let grounds: Vec<_> = map.bounds().tiles().map(|tile| map.get(tile)).collect();
    assert_eq!(
        grounds,
        [
            ground("floor"),
            ground("void"),
            ground("void"),
            ground("void"),
            ground("floor"),
            ground("wall")
        ]
    );
}

#[test]
fn killing_every_foe_wins_a_stage_but_a_dummy_gives_and_decides_nothing() {
    for (kind, is_foe, scene) in [
        ("blot", true, SceneRequest::Victory),
        ("dummy", false, SceneRequest::Play),
    ] {
        let mut game = Game::drawn(
            &["@.."],
            &format!("monsters = [{{ kind = \"{kind}\", at = [1, 0], hp = 1 }}]"),
        );
        game.input.tap(Action::Blade);
        game.run(120);
        assert_eq!(
            (game.hero().tally.kills, game.world.scene()),
            (1, scene),
            "{kind}"
        );
        assert_eq!(game.hero().level.experience > 0, is_foe, "{kind}");
    }
}

#[test]
fn what_editors_add_and_letter_case_change_nothing() {
    let meaning = |text: &str| {
        let Stage {
            map,
            theme,
            start,
            facing,
            weapon,
            loadout,
            boons,
            health,
            monsters,
            pots,
            ..
        } = parse(text).unwrap();
        format!(
            "{:?}",
            (
                map, theme, start, facing, weapon, loadout, boons, health, monsters, pots
            )
        )
    };
    let retyped = [
        format!("\u{feff}{STAGE}"),
        STAGE.replace('\n', "\r\n"),
        STAGE.replace('\n', "  \n"),
        STAGE.replace('\n', "\n\n"),
        STAGE.trim_end().to_owned(),
        STAGE.to_uppercase(),
        STAGE.to_lowercase(),
        format!(
            "\u{feff}\r\n{}",
            STAGE.to_uppercase().replace('\n', " \r\n \r\n")
        ),
    ];
    for text in retyped {
        assert_eq!(meaning(&text), meaning(STAGE), "{text:?}");
    }
}

#[test]
fn an_unknown_name_is_an_error_with_its_line_and_the_nearest_known_one() {
    assert_each_refused(&[
        (
            "map =",
            "mpa =",
            1,
            "unknown key `mpa`; did you mean `map`?",
        ),
        ("[hero]", "[heor]", 6, "did you mean `hero`?"),
        ("facing", "facnig", 7, "did you mean `facing`?"),
        ("east", "eats", 7, "did you mean `east`?"),
        (
            "facing = \"east\"",
            "weapon = \"sord\"",
            7,
            "did you mean `sword`?",
        ),
        (
            "facing = \"east\"",
            "boons = [\"vigor\"]",
            7,
            "did you mean `vigour`?",
        ),
        ("[[monsters]]", "[[monster]]", 9, "did you mean `monsters`?"),
        ("kind", "knid", 10, "did you mean `kind`?"),
        (
            "dummy",
            "Dumy",
            10,
            "unknown kind `Dumy`; did you mean `dummy`?",
        ),
    ]);
}

#[test]
fn a_bad_map_is_an_error_with_its_line() {
    assert_each_refused(&[
        ("@..", "@.$", 3, "unknown map glyph `$` (known:"),
        ("#T#", "#벽#", 4, "unknown map glyph `벽`"),
        ("@..", "@\t.", 3, "tab"),
        ("#T#", "#@#", 4, "second `@`"),
        ("@", ".", 1, "no `@`"),
    ]);
}

#[test]
fn a_bad_value_is_an_error_with_its_line() {
    assert_each_refused(&[
        ("~ * >", "~ x >", 8, "unknown mark `x` (known:"),
        ("~ * >", "~ * > + + + + +", 8, "at most 7 marks"),
        ("at = [5, 1]\n", "", 9, "`at` is missing"),
        ("[5, 1]", "[5]", 11, "write a list of 2"),
        ("[hero]", "[[hero]]", 6, "write a table"),
        ("[[monsters]]", "[monsters]", 9, "write a list"),
        ("facing = \"east\"", "boons = 'luck'", 7, "write a list"),
        ("[hero]", "[hero]\nextend = true", 7, "unknown key `extend`"),
        ("[5, 1]", "[0, 0]", 11, "not floor"),
        ("[5, 1]", "[9, 255]", 11, "not floor"),
        (
            "[5, 1]",
            "[-1, 2147483648]",
            11,
            "write a whole number from 0 to 255",
        ),
        (
            "hp = 10",
            "wave = 65536",
            12,
            "`65536` does not fit here; write a whole number from 1 to 65535",
        ),
        (
            "hp = 10",
            "hp = 12345678901234567890123",
            12,
            "from 1 to 1000000000",
        ),
        (
            "hp = 10",
            "hp = 1234567890123456789012345678901234567890123",
            12,
            "from 1 to 1000000000",
        ),
        (
            "hp = 10",
            "hp = 1.5",
            12,
            "`1.5` does not fit here; write a whole number",
        ),
        ("\"dummy\"", "7", 10, "write text in quotes"),
        ("[5, 1]", "5", 11, "write a list"),
        ("[5, 1]", "[1, 1]", 11, "the hero's tile"),
        ("hp = 10", "hp = 0", 12, "from 1 to 1000000000"),
        ("hp = 10", "hp = 1000000001", 12, "from 1 to 1000000000"),
        ("hp = 10", "hp = ten", 12, "line 12: "),
    ]);
}

#[test]
fn a_bad_map_is_not_blamed_on_the_monsters_that_come_before_it() {
    let text = "monsters = [{ kind = 'dummy', at = [1, 0] }]\nmap = '@.$'";
    assert_refused(text, 2, "unknown map glyph");
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_value() {
    let long = "x".repeat(1 << 20);
    let text = format!("\"{long}\"");
    let key = format!("{long} = 1\n{} = 1\nmap", long.to_uppercase());
    let twice = format!("{long} = 1\n{long} = 1\nmap");
    let cases = [
        ("10", &text),
        ("[5, 1]", &text),
        ("\"dummy\"", &text),
        ("10", &long),
        ("hp", &long),
    ];
    for (old, new) in cases.into_iter().chain([("map", &key), ("map", &twice)]) {
        let error = parse(&STAGE.replacen(old, new, 1)).unwrap_err().to_string();
        assert!(error.len() < 600, "{old}: {}", &error[..600]);
    }
}

#[test]
fn a_file_with_too_many_pieces_is_refused_before_it_is_parsed() {
    for piece in ["\n", ",", "#\n"] {
        let error = parse(&format!("map = '@'\n{}", piece.repeat(1_500_000))).unwrap_err();
        assert!(
            error.to_string().contains("at most 1500000 words"),
            "{error}"
        );
    }
}

#[test]
fn a_sleeper_that_the_hero_cannot_come_near_enough_to_wake_is_found() {
    for (map, kind, x, is_found) in [
        ("@..#..........", "blot", 13, true),
        ("@..#..........", "blot", 12, false),
        ("@..#..........", "mimic", 4, true),
        ("@..#..........", "dummy", 13, false),
        ("@..  .........", "mimic", 13, false),
        ("@..    .......", "blot", 13, true),
    ] {
        let stage = parse(&format!(
            "map = '{map}'\nmonsters = [{{ kind = '{kind}', at = [{x}, 0] }}]"
        ))
        .unwrap();
        assert_eq!(
            stage.unreachable_sleeper(&content()),
            is_found.then_some(Tile::new(x, 0)),
            "{map} {kind}"
        );
    }
}

#[test]
fn a_map_is_at_most_256_tiles_a_side() {
    let map = |width: usize, height: usize| {
        let rows = format!("{}\n", ".".repeat(width)).repeat(height);
        format!("map = '''\n{}'''", rows.replacen('.', "@", 1))
    };
    assert_eq!(
        parse(&map(256, 256)).unwrap().map.bounds().max,
        Tile::new(255, 255)
    );
    assert_refused(&map(257, 1), 2, "at most 256");
    assert_refused(&map(1, 257), 258, "at most 256");
}

#[test]
fn a_stage_holds_at_most_20_000_monsters() {
    let stage = |count: usize| {
        format!(
            "map = '@.'\nmonsters = [\n{}]",
            "{ kind = \"dummy\", at = [1, 0] },\n".repeat(count)
        )
    };
    assert_eq!(parse(&stage(20_000)).unwrap().monsters.len(), 20_000);
    assert_refused(&stage(20_001), 20_003, "at most 20000 monsters");
}

#[test]
fn the_greatest_health_can_be_fought_with() {
    let rest = "hero = { hp = 1_000_000_000, blade = \"% ^ + '\", boons = [\"vigour\", \"last_word\"] }\n\
                monsters = [{ kind = \"blot\", at = [2, 0], hp = 1_000_000_000, elite = \"%\" }]";
    let mut game = Game::drawn(&[".@.."], rest);
    game.input.press(Action::Blade);
    game.run(200);
    assert!(!game.hero_hurts().is_empty());
    assert!(
        game.hero().body.health.now > 999_000_000 && game.monster(0).body.health.now > 999_000_000
    );
}

const SCRAPS: &[&str] = &[
    "",
    " ",
    "\n",
    "\r",
    "\t",
    "\0",
    "\u{feff}",
    "'",
    "'''",
    "\"",
    "\\",
    "[",
    "]",
    "{",
    "=",
    ",",
    "#",
    "@",
    ".",
    "O",
    "-",
    "0",
    "99999999999",
    "한",
    "İ",
    "map",
    "[hero]\n",
    "wave = 2\n",
    "elite = \"*\"\n",
];

proptest! {
    #![proptest_config(crate::engine::seeded_cases())]

    #[test]
    fn damaged_text_gives_a_playable_stage_or_an_error_on_one_of_its_lines(
        edits in prop::collection::vec((0..STAGE.len(), 0..4usize, prop::sample::select(SCRAPS)), 1..4)
    ) {
        let mut letters: Vec<char> = STAGE.chars().collect();
        for (place, removed, scrap) in edits {
            let start = place.min(letters.len());
            let end = (place + removed).min(letters.len());
            letters.splice(start..end, scrap.chars());
        }
        let text: String = letters.into_iter().collect();
        match parse(&text) {
            Ok(stage) => {
                let mut game = Game::new(Start::on_stage(stage));
                game.input.press(Action::Bolt);
                game.input.press(Action::Dash);
                game.run(30);
                prop_assert!(game.world.space.map().is_walkable(game.hero().tile()));
            }
            Err(error) => {
                let lines = 1..=tidy(&text).lines().count() + 1;
                prop_assert!(lines.contains(&error.line()), "{}", error);
            }
        }
    }
}

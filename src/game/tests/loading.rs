//! How packs add to the game, and what they are told when they cannot.

use super::harness::Game;
use super::{content, content_with, key};
use crate::game::{Chapter, MonsterKind, Start, World};

const FOE: &str = "health = 9\ncost = 1\n";

#[track_caller]
fn assert_refused(path: &str, text: &str, expected: &[&str]) {
    let errors = content_with(&[(path, text)]).err().unwrap_or_default();
    let is_as_expected = errors.len() == 1 && expected.iter().all(|part| errors[0].contains(part));
    assert!(is_as_expected, "{text}\ngave {errors:#?}");
}

#[test]
fn every_error_is_reported_at_once_with_its_file_its_line_and_the_nearest_name() {
    let errors = content_with(&[
        (
            "monsters/a.toml",
            "[one]\nhelth = 9\ncost = 1\n\n[two]\nhealth = 0\ncost = 1\ntraits = ['stedy']",
        ),
        (
            "boons/b.toml",
            "[three]\nrules = [\n{ on = 'kil', then = [] }]",
        ),
    ]);
    let expected = [
        ["boons/b.toml, line 3", "`kill`"],
        ["monsters/a.toml, line 1", "`health` is missing"],
        ["monsters/a.toml, line 2", "`health`"],
        ["monsters/a.toml, line 6", "1"],
        ["monsters/a.toml, line 8", "`steady`"],
    ];
    let errors = errors.unwrap_err();
    assert_eq!(errors.len(), expected.len(), "{errors:#?}");
    for (error, [place, hint]) in errors.iter().zip(expected) {
        assert!(
            error
                .strip_prefix(place)
                .is_some_and(|rest| rest.contains(hint)),
            "{error}"
        );
    }
}

#[test]
fn a_stat_that_is_read_once_is_refused_where_it_would_do_nothing() {
    assert_refused(
        "objectives/o.toml",
        "[o]\ngoal = { kill = 3 }\nstats = [{ max_health = 5 }]",
        &["only once"],
    );
    assert_refused(
        "traits/t.toml",
        "[t]\nstats = [{ ink = 2 }]",
        &["`ink`", "only once"],
    );
}

#[test]
fn what_would_be_unfair_or_would_never_end_is_refused() {
    let cases = [
        (
            "rules = [{ on = 'time', then = [{ hurt = 5 }] }]",
            "only by a hit",
        ),
        ("rules = [{ on = 'death', then = ['strike'] }]", "`blast`"),
        ("rules = [{ on = 'kill', then = [] }]", "only for the hero"),
        (
            "moves = [{ area = { disc = 1 }, damage = 1, then = [{ shoot = 9 }] }]",
            "`line`",
        ),
        (
            "moves = [{ area = { disc = 1 }, damage = 1, range = [1, 9] }]",
            "8",
        ),
        ("moves = [{ then = [{ summon = 'press' }] }]", "is a boss"),
        (
            "moves = [{ area = { disc = 1 }, then = [{ ground = '#' }] }]",
            "glyphs of a map",
        ),
    ];
    for (line, reason) in cases {
        assert_refused(
            "monsters/m.toml",
            &format!("[m]\n{FOE}{line}"),
            &["line 4", reason],
        );
    }
    assert_refused("monsters/m.toml", "[m]\nhealth = 9\ncost = 0", &["line 3"]);
    assert_refused(
        "boons/b.toml",
        "[b]\nstats = [{ damage = 5, when = ['stunned'] }]",
        &["`{ other = … }`"],
    );
    assert_refused(
        "boons/b.toml",
        "[b]\nstats = [{ damage = '$amount' }]",
        &["there is none"],
    );
    assert_refused(
        "chapters/c.toml",
        "[archive]\nextend = true\nelites = [9]",
        &["from 1 to 6"],
    );
    let island = format!("map = '''\n{0}....@.... .\n{0}'''", ".........\n".repeat(4));
    let errors = content_with(&[("rooms/archive/island.toml", &island)]).unwrap_err();
    assert!(
        errors[0].contains("line 6: [10, 4] cannot be walked to"),
        "{errors:#?}"
    );
}

#[test]
fn a_file_in_the_wrong_place_is_an_error_and_a_desktops_leavings_are_not() {
    assert_refused("monster/m.toml", "", &["`monsters`"]);
    assert_refused("monsters/m.toml.txt", "", &["`.txt`"]);
    assert!(content_with(&[("README.txt", "Hello")]).is_ok());
    for path in [
        ".DS_Store",
        "monsters/._m.toml",
        "__MACOSX/pack.toml",
        "Thumbs.db",
        "boons/b.toml~",
    ] {
        assert!(!crate::game::Pack::may_hold(path), "{path}");
    }
}

#[test]
fn a_base_thing_changes_only_when_the_pack_says_so_and_keeps_its_key() {
    assert_refused(
        "monsters/m.toml",
        &format!("[blot]\n{FOE}"),
        &["already in base", "`replace = true`"],
    );
    let blot: MonsterKind = key("blot");
    let after = |text: &str| {
        let content = content_with(&[("monsters/m.toml", &format!("[blot]\n{text}"))]).unwrap();
        (
            content[blot].health,
            content[blot].cost,
            content[blot].moves.len(),
        )
    };
    assert_eq!(
        after("extend = true\nhealth = 7\nmoves = [{ then = ['explode'] }]"),
        (7, 3, 2)
    );
    assert_eq!(after(&format!("replace = true\n{FOE}")), (9, 1, 0));
}

#[test]
fn the_rooms_of_no_chapter_are_checked_too() {
    assert_refused(
        "rooms/flood.toml",
        "replace = true\nmap = '@'",
        &["plain floor"],
    );
    assert_refused(
        "rooms/trial.toml",
        "replace = true\nmap = '@'",
        &["needs a monster"],
    );
}

#[test]
fn a_retired_id_leads_to_its_replacement() {
    let content =
        content_with(&[("monsters/m.toml", &format!("[new]\n{FOE}was = ['old']"))]).unwrap();
    assert_eq!(content.id(content.monsters.find("old").unwrap()), "new");
    assert_refused(
        "monsters/m.toml",
        &format!("[new]\n{FOE}was = ['blot']"),
        &["still in use"],
    );
}

#[test]
fn the_300th_monster_is_itself() {
    let many: String = (0..300)
        .map(|number| format!("[m{number}]\nhealth = {}\ncost = 1\n", number + 1))
        .collect();
    let game = Game::field_in(
        content_with(&[("monsters/m.toml", &many)]).unwrap(),
        "",
        &[("m299", 3, 0)],
    );
    assert_eq!(
        (
            game.world.content.id(game.monster(0).kind),
            game.monster(0).body.health.max
        ),
        ("m299", 300)
    );
}

#[test]
fn a_chapter_can_come_before_another_and_the_run_begins_there() {
    let preface = "[preface]\nbefore = 'scriptorium'\nborrows_rooms = 'margin'\nroster = ['blot']
        bosses = ['press']\nrewards = ['gold']\nwaves = 1\nbudget = [3, 0]\nscaling = { health = 100, damage = 100 }";
    let with = content_with(&[("chapters/c.toml", preface)]).unwrap();
    let first: Chapter = with.find("preface").unwrap();
    assert_eq!(
        (with.story[0], &with.story[1..]),
        (first, &content().story[..])
    );
    assert_eq!(World::new(with, Start::story()).run.floor.chapter, first);
}

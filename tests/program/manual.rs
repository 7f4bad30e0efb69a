//! The manual's tables of content, against what `list` prints.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::sandbox::Sandbox;

/// One column of every table in `page` that has this heading over it.
fn column(page: &str, heading: &str) -> BTreeSet<String> {
    let text = fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("docs")
            .join(page),
    )
    .unwrap();
    let mut found = BTreeSet::new();
    let mut index = None;
    for line in text.lines().filter(|line| !line.starts_with("|---")) {
        let Some(row) = line.strip_prefix('|') else {
            index = None;
            continue;
        };
        let cells: Vec<_> = row
            .split(" |")
            .map(|cell| cell.trim().replace("\\|", "|"))
            .collect();
        match index {
            None => index = Some(cells.iter().position(|cell| cell == heading)),
            Some(index) => found.extend(index.map(|index| cells[index].clone())),
        }
    }
    found
}

fn listed(kind: &str, cell: impl Fn(&Value) -> Option<String>) -> BTreeSet<String> {
    Sandbox::new()
        .run(&format!("list {kind}"), 0)
        .lines()
        .iter()
        .filter_map(cell)
        .collect()
}

fn text(line: &Value, field: &str) -> Option<String> {
    line[field].as_str().map(String::from)
}

fn glyph_and_name(line: &Value, glyph: &str) -> Option<String> {
    Some(format!("`{}` {}", text(line, glyph)?, text(line, "name")?))
}

#[test]
fn the_alphabet_has_every_foe_under_its_letter_and_every_elite() {
    let foes = listed("monsters", |line| {
        glyph_and_name(line, "letter").filter(|_| line["role"] == "foe")
    });
    assert_eq!(column("alphabet.md", "foe"), foes);
    let has_a_name = |line: &Value| line["name"] != line["id"];
    let elites = listed("elites", |line| {
        text(line, "id")
            .filter(|_| has_a_name(line))
            .map(|id| format!("`{id}`"))
    });
    assert_eq!(column("alphabet.md", "id"), elites);
}

#[test]
fn the_tables_of_marks_have_every_mark_under_its_glyph() {
    assert_eq!(
        column("marks.md", "mark"),
        listed("marks", |line| glyph_and_name(line, "glyph"))
    );
}

#[test]
fn the_tables_of_weapons_chapters_and_editions_have_the_names_that_the_game_shows() {
    for (kind, page, heading) in [
        ("weapons", "playing.md", "weapon"),
        ("chapters", "playing.md", "chapter"),
        ("editions", "runs.md", "edition"),
    ] {
        assert_eq!(
            column(page, heading),
            listed(kind, |line| text(line, "name")),
            "{kind}"
        );
    }
}

#[test]
fn the_tables_of_heroes_and_objectives_leave_none_out() {
    let last_word = |cell: String| cell.rsplit(' ').next().map(String::from);
    let heroes: BTreeSet<_> = column("runs.md", "hero")
        .into_iter()
        .filter_map(last_word)
        .collect();
    assert_eq!(
        heroes,
        listed("heroes", |line| last_word(text(line, "name")?))
    );
    // The two lipograms share a row.
    let family = |line: &Value| text(line, "name")?.split(':').next().map(String::from);
    let objectives = listed("objectives", |line| {
        family(line).filter(|_| line["id"] != "clear")
    });
    assert_eq!(column("runs.md", "objective"), objectives);
}

//! Reads the text of a stage file, with the reader that packs use. `docs/stages.md` describes the format.

use super::monster::{MonsterSpec, Role};
use super::terrain::{HERO_GLYPH, POT_GLYPH};
use super::tile_look::TileLook;
use std::ops::RangeInclusive;

use super::Content;
use super::elite::Elite;
use super::language::read_sentence;
use super::pack::PackFile;
use super::reader::{Node, Table, read_alone};
use super::registry::{Key, Kind, Registry};
use super::stage::{Stage, StageMonster};
use super::stage_heights::Relief;
use super::stage_rows::{Row, read_rows};
use crate::game::lines::{Line, Loadout, Mark, Sentence};
use crate::game::parse::{Named, TextError, tidy};
use crate::game::space::{Direction, Map, Tile, TileState};

const MAX_MONSTERS: usize = 20_000;
const MAX_LATER_HEIGHTS: usize = 8;
const MAX_PEOPLE: usize = 64;
const MAX_BOONS: usize = 100;
const HEALTH_RANGE: RangeInclusive<i32> = 1..=1_000_000_000;
const COORDINATE_RANGE: RangeInclusive<i32> = 0..=Map::LARGEST_SIDE as i32 - 1;
const WAVE_RANGE: RangeInclusive<i32> = 1..=u16::MAX as i32;

impl Stage {
    pub fn parse(text: &str, content: &Content) -> Result<Self, TextError> {
        let file = PackFile::outside_packs(tidy(text));
        read_alone(&file, |table| read_stage(table, &file.text, content))
    }
}

fn read_stage(table: &mut Table<'_>, source: &str, content: &Content) -> Stage {
    let drawing = Drawing::read(table.need("map"), content);
    // Heights are not held against a map that could not be read.
    let relief_at = |node| Relief::read(node, &drawing.as_ref()?.map);
    let relief = table.get("heights").and_then(relief_at);
    let later_reliefs = table.list("later_heights", MAX_LATER_HEIGHTS, relief_at);
    let drawing = drawing.unwrap_or_else(Drawing::stand_in);
    let name = table.get("name").and_then(Node::text);
    let replaces = table.flag("replace");
    let theme = table
        .get("theme")
        .and_then(|id| find(id, &content.chapters));

    let mut stage = Stage {
        source: source.to_owned(),
        name: name.map(str::to_owned),
        replaces,
        map: relief.map_or(drawing.map, |relief| relief.map),
        later_reliefs,
        row_lines: drawing.row_lines,
        theme: theme.unwrap_or_default(),
        start: drawing.start,
        facing: Direction::East,
        weapon: Key::default(),
        loadout: Loadout::default(),
        boons: Vec::new(),
        health: None,
        monsters: Vec::new(),
        pots: drawing.pots,
        people: Vec::new(),
        sparring: None,
    };
    if let Some(hero) = table.get("hero") {
        hero.table(|hero| read_hero(hero, &mut stage, content));
    }
    if let Some(monsters) = table.get("monsters") {
        stage.monsters = read_monsters(monsters, &stage, content);
    }

    stage.people = table.list("people", MAX_PEOPLE, |entry| {
        entry.table(|entry| {
            let who = find(entry.need("who"), &content.people);
            let at = read_tile(entry.need("at"), &stage);
            Some((who?, at))
        })
    });
    let companions = stage
        .monsters
        .iter()
        .filter(|it| content[it.kind].role == Role::Companion);
    if companions.count() > MonsterSpec::MAX_COMPANIONS {
        let limit = MonsterSpec::MAX_COMPANIONS;
        table.need("monsters").fail(format!(
            "a stage holds at most {limit} companions; remove some"
        ));
    }
    if stage.monsters.len() + stage.pots.len() > MAX_MONSTERS {
        table.node().fail(format!(
            "a stage holds at most {MAX_MONSTERS} monsters and pots; remove some"
        ));
    }
    stage
}

/// Puts what the `[hero]` table gives in the place of the stage's defaults.
fn read_hero(table: &mut Table<'_>, stage: &mut Stage, content: &Content) {
    if let Some(facing) = table.named("facing") {
        stage.facing = facing;
    }
    if let Some(id) = table.get("weapon") {
        stage.weapon = find(id, &content.weapons).unwrap_or_default();
    }
    for &line in Line::ALL {
        if let Some(marks) = table.get(line.name()) {
            stage.loadout.write(line, read_sentence(marks));
        }
    }
    if let Some(boons) = table.get("boons") {
        let ids = boons.items();
        if ids.len() > MAX_BOONS {
            boons.fail(format!("a hero has at most {MAX_BOONS} boons; remove some"));
        }
        for id in ids.into_iter().take(MAX_BOONS) {
            let boon = find(id, &content.boons).unwrap_or_default();
            stage.boons.push(boon);
        }
    }
    stage.health = table.get("hp").map(|hp| hp.int(HEALTH_RANGE));
}

fn read_monsters(list: Node<'_>, stage: &Stage, content: &Content) -> Vec<StageMonster> {
    let mut monsters = Vec::new();
    let entries = list.items();
    if let Some(extra) = entries.get(MAX_MONSTERS) {
        extra.fail(format!(
            "a stage holds at most {MAX_MONSTERS} monsters; remove some"
        ));
        return monsters;
    }

    for entry in entries {
        // Only one error is shown, and finding the nearest name for thousands of unknown kinds is slow.
        let Some(monster) = entry.table(|table| read_monster(table, stage, content)) else {
            break;
        };
        monsters.push(monster);
    }
    monsters
}

/// Returns `None` if the monster's kind is missing or unknown.
fn read_monster(table: &mut Table<'_>, stage: &Stage, content: &Content) -> Option<StageMonster> {
    let kind = table
        .need("kind")
        .parse(|id| content.monsters.find_as("kind", id));
    let at = read_tile(table.need("at"), stage);
    let health = table.get("hp").map(|hp| hp.int(HEALTH_RANGE));
    let elite = table
        .get("elite")
        .and_then(|elite| elite.parse(|typed| find_elite(typed, content)));
    let wave = table.int("wave", WAVE_RANGE, 1) as u16;

    // No return may come sooner, as a key that was not asked for counts as unknown.
    Some(StageMonster {
        kind: kind?,
        at,
        health,
        elite,
        wave,
    })
}

fn read_tile(node: Node<'_>, stage: &Stage) -> Tile {
    let [x, y] = node.tuple();
    let x = x.int(COORDINATE_RANGE);
    let y = y.int(COORDINATE_RANGE);
    let tile = Tile::new(x, y);

    let refuse = |what: &str| {
        node.fail(format!(
            "[{x}, {y}] is {what}; move it (x runs right and y down, from 0)"
        ));
    };
    if tile == stage.start {
        refuse("the hero's tile");
    } else if !stage.map.is_walkable(tile) {
        refuse("not floor");
    }
    tile
}

/// Finds an elite by its id, or by the mark that it wears.
fn find_elite(typed: &str, content: &Content) -> Result<Elite, String> {
    let is_a_word = typed
        .trim()
        .starts_with(|first: char| first.is_ascii_alphabetic());
    if is_a_word && (content.elites.get(typed).is_some() || Mark::from_name(typed).is_err()) {
        let kind = content.elites.find(typed)?;
        let mark = content[kind]
            .mark
            .ok_or("this elite has no mark of its own; give the mark that it is to wear")?;
        return Ok(Elite { kind, mark });
    }

    let [Some(mark), None, None, None, None, None, None] = typed.parse::<Sentence>()?.0 else {
        return Err("an elite carries one mark, as in `elite = \"^\"`".into());
    };
    let wearer = content
        .elites
        .keys()
        .filter(|&kind| content[kind].mark == Some(mark))
        .last();
    Ok(Elite {
        kind: wearer.unwrap_or(content.known.plain_elite),
        mark,
    })
}

/// A stage is read once the packs have been, so its ids are looked up in their finished registries.
fn find<T: Kind>(id: Node<'_>, registry: &Registry<T>) -> Option<Key<T>> {
    id.parse(|typed| registry.find(typed))
}

/// All that a stage's `map` shows.
struct Drawing {
    map: Map,
    row_lines: Vec<usize>,
    start: Tile,
    pots: Vec<Tile>,
}

impl Drawing {
    /// Reports the map's first fault and returns `None`, if it has one.
    fn read(node: Node<'_>, content: &Content) -> Option<Self> {
        let rows = read_rows(node)?;
        let width = rows.iter().map(Row::width).max().unwrap_or(0);
        let mut map = Map::new(width as i32, rows.len() as i32);
        let mut start = None;
        let mut pots = Vec::new();

        for (y, row) in (0..).zip(&rows) {
            for (x, glyph) in (0..).zip(row.glyphs.chars()) {
                let tile = Tile::new(x, y);
                match read_glyph(glyph, content) {
                    Ok(ground) => map.set(tile, ground),
                    Err(message) => {
                        node.fail_on_line(row.line, message);
                        return None;
                    }
                }
                if glyph == HERO_GLYPH {
                    if start.is_some() {
                        node.fail_on_line(row.line, "this is a second `@`; a map has exactly one");
                        return None;
                    }
                    start = Some(tile);
                } else if glyph.eq_ignore_ascii_case(&POT_GLYPH) {
                    pots.push(tile);
                }
            }
        }

        let Some(start) = start else {
            node.fail("the map has no `@`; put one where the hero starts");
            return None;
        };
        continue_rug_under(start, &mut map, content);
        Some(Self {
            map,
            row_lines: rows.iter().map(|row| row.line).collect(),
            start,
            pots,
        })
    }

    fn stand_in() -> Self {
        Self {
            map: Map::new(1, 1),
            row_lines: Vec::new(),
            start: Tile::new(0, 0),
            pots: Vec::new(),
        }
    }
}

/// `@` stands for plain floor, which would look like a hole in a rug that lies all around it.
fn continue_rug_under(start: Tile, map: &mut Map, content: &Content) {
    let is_rug = |side| {
        let row = content.terrain.row_of(map.get(start + side));
        matches!(content[row].look, TileLook::Rug | TileLook::Inlay)
    };
    if Direction::CARDINAL.into_iter().all(is_rug)
        && let Some(rug) = content.terrain.with_id("rug")
    {
        map.set(start, rug);
    }
}

fn read_glyph(glyph: char, content: &Content) -> Result<TileState, String> {
    match glyph.to_ascii_uppercase() {
        HERO_GLYPH | POT_GLYPH => Ok(content.known.floor),
        '\t' => Err("the map has a tab, whose width is anyone's guess; use spaces".into()),
        _ => content.terrain.with_glyph(glyph).ok_or_else(|| {
            let known = content.terrain.list_glyphs(|tile| !tile.is_void());
            let glyph = glyph.escape_debug();
            format!("unknown map glyph `{glyph}` (known: space {HERO_GLYPH} {POT_GLYPH}{known})")
        }),
    }
}

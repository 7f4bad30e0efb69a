//! Reads the text of a stage file.

use serde::Deserialize;
use toml::Spanned;

use super::Content;
use super::elite::Elite;
use super::registry::{Key, Kind, Registry};
use super::stage::{Stage, StageMonster};
use crate::game::lines::{Line, Loadout, Mark, Sentence};
use crate::game::parse::{Named, TextError, Whole, parse_toml, tidy};
use crate::game::space::{Direction, Ground, Map, Tile};

const MAX_MONSTERS: usize = 20_000;
const MAX_BOONS: usize = 100;
const HERO_GLYPH: char = '@';
const POT_GLYPH: char = 'O';

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageFile {
    map: Spanned<String>,
    name: Option<String>,
    #[serde(default)]
    replace: bool,
    theme: Option<Spanned<String>>,
    #[serde(default)]
    hero: HeroTable,
    #[serde(default)]
    monsters: Vec<MonsterTable>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct HeroTable {
    facing: Option<Direction>,
    weapon: Option<Spanned<String>>,
    blade: Sentence,
    bolt: Sentence,
    dash: Sentence,
    boons: Option<Spanned<Vec<Spanned<String>>>>,
    hp: Option<Health>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MonsterTable {
    kind: Spanned<String>,
    at: Spanned<Vec<Coordinate>>,
    hp: Option<Health>,
    elite: Option<Spanned<String>>,
    wave: Option<Whole<1, { u16::MAX as i32 }>>,
}

type Health = Whole<1, 1_000_000_000>;
type Coordinate = Whole<0, { Map::LARGEST_SIDE as i32 - 1 }>;

impl Stage {
    pub fn parse(text: &str, content: &Content) -> Result<Self, TextError> {
        let source = tidy(text);
        let StageFile {
            map,
            name,
            replace,
            theme,
            hero,
            monsters: tables,
        } = parse_toml(&source)?;
        let Drawing {
            map,
            row_lines,
            start,
            pots,
        } = read_map(&source, &map)?;
        if let Some(extra) = tables.get(MAX_MONSTERS) {
            let message = format!("a stage holds at most {MAX_MONSTERS} monsters; remove some");
            return Err(fault(&source, &extra.kind, message));
        }
        if tables.len() + pots.len() > MAX_MONSTERS {
            return Err(TextError::new(
                1,
                format!("a stage holds at most {MAX_MONSTERS} monsters and pots; remove some"),
            ));
        }
        let listed = tables
            .iter()
            .map(|table| table.check(&source, &map, start, content));
        let monsters = listed.collect::<Result<_, _>>()?;
        if let Some(boons) = hero
            .boons
            .as_ref()
            .filter(|boons| boons.get_ref().len() > MAX_BOONS)
        {
            return Err(fault(
                &source,
                boons,
                format!("a hero has at most {MAX_BOONS} boons; remove some"),
            ));
        }
        let boons = hero.boons.map(Spanned::into_inner).unwrap_or_default();
        let mut loadout = Loadout::default();
        for (line, sentence) in [
            (Line::Blade, hero.blade),
            (Line::Bolt, hero.bolt),
            (Line::Dash, hero.dash),
        ] {
            loadout.write(line, sentence);
        }
        Ok(Self {
            facing: hero.facing.unwrap_or(Direction::East),
            theme: theme
                .map(|id| find(&source, &id, &content.chapters))
                .transpose()?
                .unwrap_or_default(),
            weapon: hero
                .weapon
                .map(|id| find(&source, &id, &content.weapons))
                .transpose()?
                .unwrap_or_default(),
            boons: boons
                .iter()
                .map(|id| find(&source, id, &content.boons))
                .collect::<Result<_, _>>()?,
            health: hero.hp.map(|hp| hp.0),
            source,
            name,
            replaces: replace,
            sparring: None,
            map,
            row_lines,
            pots,
            start,
            loadout,
            monsters,
        })
    }
}

impl MonsterTable {
    fn check(
        &self,
        text: &str,
        map: &Map,
        hero: Tile,
        content: &Content,
    ) -> Result<StageMonster, TextError> {
        let kind = content
            .monsters
            .find_as("kind", self.kind.get_ref())
            .map_err(|message| fault(text, &self.kind, message))?;
        let &[Whole(x), Whole(y)] = self.at.get_ref().as_slice() else {
            return Err(fault(
                text,
                &self.at,
                "`at` takes two numbers, as in `at = [5, 1]`",
            ));
        };
        let at = Tile::new(x, y);
        if !map.is_walkable(at) || at == hero {
            let what = if at == hero {
                "the hero's tile"
            } else {
                "not floor"
            };
            let message =
                format!("[{x}, {y}] is {what}; move the monster (x runs right and y down, from 0)");
            return Err(fault(text, &self.at, message));
        }
        let elite = self.elite.as_ref().map(|typed| {
            read_elite(typed.get_ref(), content).map_err(|message| fault(text, typed, message))
        });
        let wave = self.wave.map_or(1, |wave| wave.0 as u16);
        Ok(StageMonster {
            kind,
            at,
            health: self.hp.map(|hp| hp.0),
            elite: elite.transpose()?,
            wave,
        })
    }
}

/// By its id, or by the mark that it wears.
fn read_elite(typed: &str, content: &Content) -> Result<Elite, String> {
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

fn find<T: Kind>(
    text: &str,
    id: &Spanned<String>,
    registry: &Registry<T>,
) -> Result<Key<T>, TextError> {
    registry
        .find(id.get_ref())
        .map_err(|message| fault(text, id, message))
}

fn fault<T>(text: &str, value: &Spanned<T>, message: impl Into<String>) -> TextError {
    TextError::at_offset(text, value.span().start, message)
}

struct Drawing {
    map: Map,
    row_lines: Vec<usize>,
    start: Tile,
    pots: Vec<Tile>,
}

fn read_map(text: &str, drawn: &Spanned<String>) -> Result<Drawing, TextError> {
    // TOML drops a newline straight after the opening quotes.
    let opens_with_newline = text[drawn.span()]
        .trim_start_matches(['\'', '"'])
        .starts_with('\n');
    let first_line = fault(text, drawn, "").line + usize::from(opens_with_newline);
    let rows: Vec<_> = (first_line..)
        .zip(drawn.get_ref().lines())
        .filter(|row| !row.1.is_empty())
        .collect();
    let side = Map::LARGEST_SIDE;
    if let Some((line, _)) = rows
        .iter()
        .find(|row| row.1.chars().count() > side)
        .or(rows.get(side))
    {
        return Err(TextError::new(
            *line,
            format!("a map is at most {side}×{side} tiles; make it smaller"),
        ));
    }
    let width = rows
        .iter()
        .map(|row| row.1.chars().count())
        .max()
        .unwrap_or(0);
    let mut map = Map::new(width as i32, rows.len() as i32);
    let mut start = None;
    let mut pots = Vec::new();
    for (y, &(line, row)) in (0..).zip(&rows) {
        for (x, glyph) in (0..).zip(row.chars()) {
            let tile = Tile::new(x, y);
            map.set(
                tile,
                read_glyph(glyph).map_err(|message| TextError::new(line, message))?,
            );
            if glyph == HERO_GLYPH && start.replace(tile).is_some() {
                return Err(TextError::new(
                    line,
                    "this is a second `@`; a map has exactly one",
                ));
            }
            pots.extend(glyph.eq_ignore_ascii_case(&POT_GLYPH).then_some(tile));
        }
    }
    let start = start.ok_or_else(|| {
        fault(
            text,
            drawn,
            "the map has no `@`; put one where the hero starts",
        )
    })?;
    if Direction::CARDINAL
        .into_iter()
        .all(|side| matches!(map.get(start + side), Ground::Rug | Ground::Inlay))
    {
        map.set(start, Ground::Rug);
    }
    Ok(Drawing {
        map,
        row_lines: rows.iter().map(|row| row.0).collect(),
        start,
        pots,
    })
}

fn read_glyph(glyph: char) -> Result<Ground, String> {
    match glyph.to_ascii_uppercase() {
        HERO_GLYPH | POT_GLYPH => Ok(Ground::Floor),
        '\t' => Err("the map has a tab, whose width is anyone's guess; use spaces".into()),
        _ => Ground::from_glyph(glyph).ok_or_else(|| {
            let known: String = Ground::GLYPHS[1..]
                .iter()
                .flat_map(|entry| [' ', entry.0])
                .collect();
            format!(
                "unknown map glyph `{}` (known: space {HERO_GLYPH} {POT_GLYPH}{known})",
                glyph.escape_debug()
            )
        }),
    }
}

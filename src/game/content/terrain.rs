//! The rows that maps are drawn with: terrain, and the furniture that stands on it.

use std::num::NonZeroU8;

use super::breaking::Breaking;
use super::error::Errors;
use super::reader::{Node, Table};
use super::registry::{Key, Registry};
use super::surface::Surface;
use super::tile_look::{TileLook, TilePaint};
use crate::engine::Percent;
use crate::game::parse::{Named, check_glyph};
use crate::game::space::{Passage, Properties, TileState};

/// In a map, these two stand for floor with the hero on it, and with a pot.
pub const HERO_GLYPH: char = '@';
pub const POT_GLYPH: char = 'O';
/// A tile holds the place of its row in one byte.
const MAX_ROWS: usize = u8::MAX as usize;
/// The rows that floors are laid out with, and the passage that each has to keep.
const STRUCTURAL: [(&str, Passage); 4] = [
    ("void", Passage::Gap),
    ("floor", Passage::Open),
    ("wall", Passage::Wall),
    ("bridge", Passage::Open),
];

pub type Terrain = Key<TerrainSpec>;

#[derive(Debug)]
pub struct TerrainSpec {
    /// What stands for the row in a map. A Latin letter does so in either case.
    pub glyph: char,
    /// The terrain under the row, if it is furniture.
    pub on: Option<Terrain>,
    /// What the row leaves when it breaks, or a reaction uses it up.
    pub into: Option<Terrain>,
    pub breaks: Option<Breaking>,
    /// Whether the row is put back, where a room has it, as each wave of the fight is called.
    pub returns: bool,
    pub look: TileLook,
    pub paint: Option<TilePaint>,
    /// The tile that the glyph makes.
    pub tile: TileState,
    /// The passage as it was written. With none, furniture has that of its terrain.
    own_passage: Option<Passage>,
}

impl TerrainSpec {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let own_passage = table.named("passage");
        let speed = table
            .get("speed")
            .map_or(Percent::WHOLE, |speed| speed.percent(25..=100));
        let surface: Option<Surface> = table.get("surface").and_then(Node::key);
        let breaks = table
            .get("breaks")
            .map(|breaks| breaks.table(Breaking::read));
        if breaks.is_some() {
            table.need("into");
        }
        let properties = Properties {
            passage: own_passage.unwrap_or(Passage::Open),
            drag: Percent::WHOLE - speed,
            is_shallow: table.flag("shallow"),
            surface: surface.unwrap_or_default().place(),
            is_breakable: breaks.is_some(),
            is_frail: breaks.is_some_and(|breaks| breaks.by.is_none()),
            is_dangerous: table.flag("dangerous"),
            is_bridge: table.flag("bridge"),
        };
        Self {
            glyph: table
                .need("glyph")
                .parse(parse_glyph)
                .unwrap_or(char::REPLACEMENT_CHARACTER),
            on: table.get("on").and_then(Node::key),
            into: table.get("into").and_then(Node::key),
            breaks,
            returns: table.flag("returns"),
            look: table
                .named("look")
                .unwrap_or(TileLook::usual_for(properties.passage)),
            paint: TilePaint::read(table),
            tile: TileState {
                properties,
                ..TileState::default()
            },
            own_passage,
        }
    }
}

fn parse_glyph(typed: &str) -> Result<char, String> {
    let glyph: char = typed
        .parse()
        .map_err(|_| "a glyph is one character, as in `glyph = \"&\"`")?;
    let glyph = check_glyph(glyph)?.to_ascii_uppercase();
    match glyph {
        HERO_GLYPH | POT_GLYPH => Err(format!(
            "`{glyph}` stands for the hero or a pot; use another glyph"
        )),
        _ => Ok(glyph),
    }
}

impl Registry<TerrainSpec> {
    /// Puts each piece of furniture on its terrain, and checks the rows against each other.
    pub(super) fn link(&mut self, errors: &Errors) {
        for row in self.keys() {
            // A row too many is an error, but rooms are still read, and no map could hold it.
            let fits = row.index() < MAX_ROWS;
            self[row].tile = if fits {
                self.layers_of(row)
            } else {
                TileState::default()
            };
        }
        // Only the first row too many is reported, and checking glyphs costs the square of the rows.
        for row in self.keys().take(MAX_ROWS + 1) {
            if let Err(reason) = self.check(row) {
                errors.add(self.origin(row).clone(), reason);
            }
        }
    }

    fn layers_of(&self, row: Terrain) -> TileState {
        let spec = &self[row];
        let place = row.index() as u8;
        let Some(under) = spec.on else {
            return TileState {
                terrain: place,
                ..spec.tile
            };
        };

        let own = spec.tile.properties;
        let below = self[under].tile.properties;
        let properties = Properties {
            passage: spec.own_passage.unwrap_or(below.passage),
            drag: own.drag.max(below.drag),
            is_shallow: if own.drag > below.drag {
                own.is_shallow
            } else {
                below.is_shallow
            },
            surface: if Surface::in_place(own.surface).is_none() {
                below.surface
            } else {
                own.surface
            },
            is_breakable: own.is_breakable,
            is_frail: own.is_frail,
            is_dangerous: own.is_dangerous || below.is_dangerous,
            is_bridge: own.is_bridge || below.is_bridge,
        };
        TileState {
            terrain: under.index() as u8,
            furniture: NonZeroU8::new(place),
            properties,
        }
    }

    fn check(&self, row: Terrain) -> Result<(), String> {
        let spec = &self[row];
        let id = self.id(row);
        let passage = spec.tile.properties.passage;
        if row.index() == MAX_ROWS {
            return Err(format!(
                "there are at most {MAX_ROWS} kinds of terrain in all; remove some"
            ));
        }
        if let Some(earlier) = self
            .keys()
            .take(row.index())
            .find(|&it| self[it].glyph == spec.glyph)
        {
            return Err(format!(
                "`{}` is already the glyph of `{}`; use another",
                spec.glyph,
                self.id(earlier)
            ));
        }
        if let Some(under) = spec.on.filter(|&under| self[under].on.is_some()) {
            return Err(format!(
                "`{}` is furniture itself; put `{id}` on terrain",
                self.id(under)
            ));
        }
        if let Some((_, kept)) = STRUCTURAL.into_iter().find(|&(name, _)| name == id)
            && (passage != kept || spec.on.is_some() || spec.tile.properties.is_dangerous)
        {
            return Err(format!(
                "every floor is laid out with `{id}`, so it has to stay safe terrain whose passage is `{}`",
                kept.name()
            ));
        }
        if spec.breaks.is_some() && !passage.is_solid() {
            return Err("only what is solid can break; add `passage = \"solid\"`".into());
        }
        if let Some(into) = spec.into
            && passage == Passage::Open
            && !self[into].tile.is_walkable()
        {
            return Err(format!(
                "`{id}` can be walked on and `{}` cannot, so a room could be cut in two; choose open ground for `into`",
                self.id(into)
            ));
        }
        if self.leads_back(row, |spec| spec.into) {
            return Err(format!(
                "`into` leads from `{id}` back to `{id}`, so it could break for ever; use `returns = true` for furniture that comes back"
            ));
        }
        if !spec.look.shows(passage) {
            return Err(format!(
                "the look `{}` would hide from a player that the passage is `{}`; choose another, such as `{}`",
                spec.look.name(),
                passage.name(),
                TileLook::usual_for(passage).name()
            ));
        }
        Ok(())
    }

    /// The tile that a glyph stands for in a map.
    pub fn with_glyph(&self, glyph: char) -> Option<TileState> {
        let glyph = glyph.to_ascii_uppercase();
        self.iter()
            .find(|(_, spec)| spec.glyph == glyph)
            .map(|(_, spec)| spec.tile)
    }

    pub fn with_id(&self, id: &str) -> Option<TileState> {
        self.get(id).map(|row| self[row].tile)
    }

    /// The row that a tile is drawn and saved as.
    pub fn row_of(&self, tile: TileState) -> Terrain {
        Key::at(tile.top_row())
    }

    /// The glyphs of the tiles that are wanted, with a space before each, for an error.
    pub fn list_glyphs(&self, is_wanted: impl Fn(TileState) -> bool) -> String {
        let wanted = self.iter().filter(|(_, spec)| is_wanted(spec.tile));
        wanted.flat_map(|(_, spec)| [' ', spec.glyph]).collect()
    }
}

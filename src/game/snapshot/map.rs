//! A floor's map, as a save holds it: rows of glyphs, the id that each glyph stood for, and rows of heights.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::content::Content;
use crate::game::space::{Map, Rect, Tile};

const MAX_SIDE: usize = 512;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMap {
    /// The map's rows, with a glyph for each tile. The void at the end of each row is left out.
    #[serde(rename = "map")]
    rows: Vec<String>,
    /// The id that each glyph stood for. A pack may give its terrain another glyph, and the save
    /// still has to open.
    #[serde(rename = "terrain")]
    ids: BTreeMap<char, String>,
    /// For each row, a character for each tile's height, counted from `0`. A flat map has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    heights: Vec<String>,
}

/// The character that stands for a height of 0. Greater heights follow it in Unicode's order.
const LOWEST: char = '0';

fn height_of(glyph: char) -> Option<u8> {
    u32::from(glyph).checked_sub(LOWEST.into())?.try_into().ok()
}

/// The heights of a row, as far as `last`. The void's are not kept, as they follow from the rest.
fn heights_of_row(map: &Map, y: i32, last: i32) -> String {
    let tiles = (0..=last).map(|x| Tile::new(x, y));
    let heights = tiles.map(|tile| {
        if map.get(tile).is_void() {
            0
        } else {
            map.height(tile)
        }
    });
    heights
        .filter_map(|height| char::from_u32(u32::from(LOWEST) + u32::from(height)))
        .collect()
}

impl SavedMap {
    pub fn of(map: &Map, content: &Content) -> Self {
        let mut rows = Vec::new();
        let mut ids = BTreeMap::new();
        let mut heights = Vec::new();
        let corner = map.bounds().max;
        for y in 0..=corner.y {
            let last = (0..=corner.x).rfind(|&x| !map.get(Tile::new(x, y)).is_void());
            let mut glyphs = String::new();
            for x in 0..=last.unwrap_or(-1) {
                let row = content.terrain.row_of(map.get(Tile::new(x, y)));
                let glyph = content[row].glyph;
                ids.entry(glyph)
                    .or_insert_with(|| content.id(row).to_owned());
                glyphs.push(glyph);
            }
            rows.push(glyphs);
            if !map.is_flat() {
                heights.push(heights_of_row(map, y, last.unwrap_or(-1)));
            }
        }
        Self { rows, ids, heights }
    }

    /// Checks what can be checked with no content, and gives the map's bounds.
    pub fn check(&self) -> Result<Rect, String> {
        let width = self
            .rows
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or(0);
        if width.max(self.rows.len()) > MAX_SIDE {
            return Err("the map is too large".into());
        }
        let mut glyphs = self.rows.iter().flat_map(|row| row.chars());
        if let Some(glyph) = glyphs.find(|glyph| !self.ids.contains_key(glyph)) {
            return Err(format!("unknown map glyph {glyph:?}"));
        }
        let lengths = |rows: &[String]| {
            rows.iter()
                .map(|row| row.chars().count())
                .collect::<Vec<_>>()
        };
        if !self.heights.is_empty() && lengths(&self.heights) != lengths(&self.rows) {
            return Err("the heights do not cover the map".into());
        }
        let mut heights = self.heights.iter().flat_map(|row| row.chars());
        if let Some(glyph) = heights.find(|&glyph| height_of(glyph).is_none()) {
            return Err(format!("unknown height {glyph:?}"));
        }
        Ok(Rect {
            min: Tile::new(0, 0),
            max: Tile::new(width as i32 - 1, self.rows.len() as i32 - 1),
        })
    }

    pub fn restore(&self, content: &Content) -> Result<Map, String> {
        let corner = self.check()?.max;
        let mut map = Map::new(corner.x + 1, corner.y + 1);
        for (y, row) in (0..).zip(&self.rows) {
            for (x, glyph) in (0..).zip(row.chars()) {
                let row = content.terrain.find(&self.ids[&glyph])?;
                map.set(Tile::new(x, y), content[row].tile);
            }
        }
        for (y, row) in (0..).zip(&self.heights) {
            for (x, height) in (0..).zip(row.chars().filter_map(height_of)) {
                map.set_height(Tile::new(x, y), height);
            }
        }
        map.level_the_void();
        Ok(map)
    }
}

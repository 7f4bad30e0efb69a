//! A floor's map, as a save holds it: rows of glyphs, and the id that each glyph stood for.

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
}

impl SavedMap {
    pub fn of(map: &Map, content: &Content) -> Self {
        let mut rows = Vec::new();
        let mut ids = BTreeMap::new();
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
        }
        Self { rows, ids }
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
        Ok(map)
    }
}

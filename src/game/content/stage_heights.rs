//! Reads the heights of a stage: rows of digits that lie over its map.

use super::reader::Node;
use super::stage_rows::read_rows;
use crate::game::space::{Map, Tile};

/// A map with heights, and the line of the file that each row of those is on.
#[derive(Clone, Debug)]
pub struct Relief {
    pub map: Map,
    pub(super) row_lines: Vec<usize>,
}

impl Relief {
    /// Lays the heights that are written at `node` over `flat`. A tile with no digit stays at 0.
    /// Reports the first fault and returns `None`, if there is one.
    pub(super) fn read(node: Node<'_>, flat: &Map) -> Option<Self> {
        let rows = read_rows(node)?;
        let mut map = flat.clone();
        // A blank row is a row of zeros if the map has room for it, and otherwise only spacing.
        let keeps_blanks = rows
            .last()
            .is_none_or(|last| (last.place as i32) < flat.size()[1]);
        for (index, row) in rows.iter().enumerate() {
            let y = if keeps_blanks { row.place } else { index } as i32;
            for (x, glyph) in (0..).zip(row.glyphs.trim_end().chars()) {
                let tile = Tile::new(x, y);
                match read_height(glyph, tile, flat) {
                    Ok(height) => map.set_height(tile, height),
                    Err(message) => {
                        node.fail_on_line(row.line, message);
                        return None;
                    }
                }
            }
        }

        map.level_the_void();
        Some(Self {
            map,
            row_lines: rows.iter().map(|row| row.line).collect(),
        })
    }
}

fn read_height(glyph: char, tile: Tile, map: &Map) -> Result<u8, String> {
    let height = match glyph {
        ' ' => 0,
        '0'..='9' => glyph as u8 - b'0',
        '\t' => {
            return Err("the heights have a tab, whose width is anyone's guess; use spaces".into());
        }
        _ => {
            let glyph = glyph.escape_debug();
            return Err(format!(
                "`{glyph}` is not a height; use a digit from 0 to 9, or a space for 0"
            ));
        }
    };
    if !map.bounds().contains(tile) {
        let [width, rows] = map.size();
        return Err(format!(
            "the heights reach [{}, {}], beyond the map's {width}×{rows} tiles; line them up with `map`",
            tile.x, tile.y
        ));
    }
    Ok(height)
}

//! The rows of a stage's `map` or `heights`, each with its line in the file.

use super::reader::Node;
use crate::game::space::Map;

/// One row of a map, and the line of the file that it is on.
pub(super) struct Row<'a> {
    pub line: usize,
    /// How many rows come before this one, with the blank ones.
    pub place: usize,
    pub glyphs: &'a str,
}

impl Row<'_> {
    pub fn width(&self) -> usize {
        self.glyphs.chars().count()
    }
}

/// The map's rows, without the blank ones. Returns `None` if the map is not text, or is too large.
pub(super) fn read_rows(node: Node<'_>) -> Option<Vec<Row<'_>>> {
    let text = node.text()?;
    // TOML drops a newline straight after the opening quotes.
    let opens_with_newline = node
        .as_written()
        .trim_start_matches(['\'', '"'])
        .starts_with('\n');
    let first_line = node.origin().line + usize::from(opens_with_newline);

    let side = Map::LARGEST_SIDE;
    let mut rows = Vec::new();
    for (line, glyphs) in (first_line..).zip(text.lines()) {
        if glyphs.is_empty() {
            continue;
        }
        let row = Row {
            line,
            place: line - first_line,
            glyphs,
        };
        if row.width() > side || rows.len() == side {
            let message = format!("a map is at most {side}×{side} tiles; make it smaller");
            node.fail_on_line(line, message);
            return None;
        }
        rows.push(row);
    }
    Some(rows)
}

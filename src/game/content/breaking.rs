//! How a piece of furniture breaks, and what comes out of it.

use super::language::{read_area, read_reach, read_sentence};
use super::reader::{Node, Table};
use super::surface::Surface;
use crate::game::lines::MarkSet;
use crate::game::space::Area;

#[derive(Clone, Copy, Debug)]
pub struct Breaking {
    /// The marks, one of which an attack needs. With `None`, any hit will do.
    pub by: Option<MarkSet>,
    pub spills: Surface,
    /// Where the surface goes, aimed the way that the blow went.
    pub area: Area,
    /// How far the surface goes on from there, in place of its own reach.
    pub reach: Option<u16>,
    /// Whether the furniture falls across its area, and breaks any other that stands there.
    pub topples: bool,
}

impl Breaking {
    pub(super) fn read(table: &mut Table<'_>) -> Self {
        let by = table.get("by").map(|by| {
            if by.as_text().is_some_and(|marks| marks.trim().is_empty()) {
                by.fail(
                    "no blow could break it; name a mark, or leave `by` out to let any blow do",
                );
            }
            read_sentence(by)
        });
        Self {
            by: by.map(|marks| marks.marks().collect()),
            spills: table.get("spills").and_then(Node::key).unwrap_or_default(),
            area: table.get("area").and_then(read_area).unwrap_or(Area::SPOT),
            reach: read_reach(table),
            topples: table.flag("topples"),
        }
    }

    pub fn gives_way_to(&self, marks: MarkSet) -> bool {
        self.by
            .is_none_or(|needed| needed.iter().any(|mark| marks.has(mark)))
    }
}

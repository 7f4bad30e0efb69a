//! Values that many kinds of content share.

use crate::game::content::reader::{Form, Node, Table};
use crate::game::lines::{Mark, Sentence};
use crate::game::parse::Named;
use crate::game::space::{Area, TileState};

pub const MAX_DAMAGE: i32 = 10_000;
/// The largest radius, in tiles. Nothing further away is on screen.
pub const MAX_RADIUS: i32 = 12;
/// The furthest that a surface can spread or flow from where it began, in tiles.
const MAX_REACH: i32 = 1000;

pub fn read_area(node: Node<'_>) -> Option<Area> {
    const AREAS: &[(&str, Form<Area>)] = &[
        (
            "disc",
            Form::With(|radius, _| Some(Area::Disc(radius.int(0..=MAX_RADIUS)))),
        ),
        (
            "cross",
            Form::With(|radius, _| Some(Area::Cross(radius.int(1..=MAX_RADIUS)))),
        ),
        (
            "saltire",
            Form::With(|radius, _| Some(Area::Saltire(radius.int(1..=MAX_RADIUS)))),
        ),
        (
            "checker",
            Form::With(|radius, _| Some(Area::Checker(radius.int(1..=MAX_RADIUS)))),
        ),
        (
            "stripes",
            Form::With(|radius, _| Some(Area::Stripes(radius.int(1..=MAX_RADIUS)))),
        ),
        (
            "ring",
            Form::With(|radii, _| {
                let [inner, outer] = radii.tuple();
                let safe = inner.int(0..=MAX_RADIUS - 1);
                Some(Area::Ring(safe, outer.int(safe + 1..=MAX_RADIUS)))
            }),
        ),
        (
            "cone",
            Form::With(|sizes, _| {
                let [radius, degrees] = sizes.tuple();
                Some(Area::Cone(radius.int(1..=MAX_RADIUS), degrees.int(1..=180)))
            }),
        ),
        (
            "line",
            Form::With(|sizes, _| {
                let [length, width] = sizes.tuple();
                Some(Area::Line(length.int(1..=MAX_RADIUS), width.int(1..=5)))
            }),
        ),
    ];
    node.form("area", AREAS)
}

/// Reads a mark, by its glyph or its name.
pub fn read_mark(node: Node<'_>) -> Option<Mark> {
    node.parse(|typed| match typed.trim().parse() {
        Ok(glyph) => Mark::from_glyph(glyph),
        Err(_) => Mark::from_name(typed),
    })
}

pub fn read_sentence(node: Node<'_>) -> Sentence {
    node.parse(str::parse).unwrap_or_default()
}

/// Reads one glyph that is to be shown.
pub fn read_sign(node: Node<'_>) -> Option<char> {
    node.short_text(1).chars().next()
}

/// Reads terrain that a rule can make or ask about, by its glyph or its id.
pub fn read_ground(node: Node<'_>) -> Option<TileState> {
    read_terrain(node, |ground| ground.is_walkable() && !ground.is_bridge())
}

/// Reads terrain that `is_fit`, by its glyph or its id.
pub fn read_terrain(node: Node<'_>, is_fit: fn(TileState) -> bool) -> Option<TileState> {
    let terrain = &node.reader.terrain;
    // A lone space is the glyph of the void.
    let typed = node.text()?;
    let named = match typed.parse().or(typed.trim().parse()) {
        Ok(glyph) => terrain.with_glyph(glyph),
        Err(_) => terrain.with_id(typed.trim()),
    };

    let ground = named.filter(|&ground| is_fit(ground));
    if ground.is_none() {
        node.fail_expected(&format!(
            "one of these glyphs of a map:{}",
            terrain.list_glyphs(is_fit)
        ));
    }
    ground
}

/// Reads how far a surface is to go on from where it is laid, if the table says.
pub fn read_reach(table: &mut Table<'_>) -> Option<u16> {
    table
        .get("reach")
        .map(|tiles| tiles.int(0..=MAX_REACH) as u16)
}

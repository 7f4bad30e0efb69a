//! The look of a chapter.

use crate::game::{check_glyph, parse_rgb};

use super::light_level::Light;
use crate::cell::Rgb;
use crate::game::{Kind, Link, Node, Table};

/// A chapter's colours and ornaments. Surfaces are given as they look under a light of 1.
pub struct Theme {
    pub ambient: Light,
    pub lamp: Rgb,
    /// The glow close around a fire.
    pub flame: Rgb,
    /// What shines in at the windows and out of the inlays.
    pub sky: Rgb,
    pub void: Rgb,
    pub mist: Rgb,
    pub floor: Rgb,
    pub wall: Rgb,
    pub coping: Rgb,
    /// The colour of pillars, arches and statues.
    pub stone: Rgb,
    pub cloth: Rgb,
    pub thread: Rgb,
    /// What the floor's colour is multiplied by where it is engraved, and in its seams.
    pub engraving: f32,
    pub litter: Rgb,
    pub litter_glyphs: Vec<char>,
    pub wood: Rgb,
    pub books: [Rgb; 4],
    /// What drifts through the air, and how many levels it climbs in a tick.
    pub mote: (char, f32),
    /// The length and width of a flagstone, and how far each course is shifted, in tiles.
    pub flagstones: [i32; 3],
    /// The words that are pencilled on the floor of a pale theme.
    pub notes: Vec<String>,
    pub statue: Link,
    pub desk: Link,
}

impl Kind for Theme {
    const NOUN: &'static str = "theme";
    const FOLDER: &'static str = "themes";
}

impl Theme {
    pub fn read(table: &mut Table<'_>) -> Self {
        let [length, width, stagger] = table.need("flagstones").tuple();
        let ambient = table
            .need("ambient")
            .tuple()
            .map(|part| part.decimal(0.0..=1.5));
        Self {
            ambient: Light::new(ambient),
            lamp: colour(table.need("lamp")),
            flame: colour(table.need("flame")),
            sky: colour(table.need("sky")),
            void: colour(table.need("void")),
            mist: colour(table.need("mist")),
            floor: colour(table.need("floor")),
            wall: colour(table.need("wall")),
            coping: colour(table.need("coping")),
            stone: colour(table.need("stone")),
            cloth: colour(table.need("cloth")),
            thread: colour(table.need("thread")),
            litter: colour(table.need("litter")),
            wood: colour(table.need("wood")),
            engraving: table.need("engraving").decimal(0.1..=4.0),
            litter_glyphs: glyphs(table.need("litter_glyphs")),
            books: table.need("books").tuple().map(colour),
            mote: (
                glyphs(table.need("mote")).first().copied().unwrap_or(' '),
                table.need("mote_climb").decimal(-0.2..=0.2),
            ),
            flagstones: [
                length.int(1..=256),
                width.int(1..=256),
                stagger.int(0..=256),
            ],
            notes: table.list("notes", 32, |note| Some(note.short_text(16).to_owned())),
            statue: table.need("statue").link().unwrap_or_default(),
            desk: table.need("desk").link().unwrap_or_default(),
        }
    }

    /// Whether the floor is a bright page, on which engravings are darker than the floor.
    pub fn is_pale(&self) -> bool {
        self.engraving < 1.0
    }
}

fn colour(node: Node<'_>) -> Rgb {
    node.parse(parse_colour).unwrap_or_default()
}

fn glyphs(node: Node<'_>) -> Vec<char> {
    if node.short_text(32).is_empty() {
        node.fail_expected("at least one glyph");
    }
    let parse = |text: &str| text.chars().map(check_glyph).collect::<Result<Vec<_>, _>>();
    node.parse(parse).unwrap_or_default()
}

pub fn parse_colour(typed: &str) -> Result<Rgb, String> {
    parse_rgb(typed).map(Rgb)
}

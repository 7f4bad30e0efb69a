//! The look of a chapter.

use crate::cell::Rgb;
use crate::game::{Kind, Link, Named, Node, Table, TileLook, check_glyph, parse_rgb};

const LONGEST_PROSE: usize = 4000;
const USUAL_PROSE: &str = "here the page is still wet. someone has been writing in the dark, a line at a time, and \
    has not yet come to the end. whoever reads this is standing on it. tread lightly, and go down. ";

/// A chapter's colours and ornaments. Surfaces are given as they look under a light of 1.
pub struct Theme {
    pub ambient: [f32; 3],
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
    /// What the floor's colour is multiplied by in the letters of its prose.
    pub engraving: f32,
    pub litter: Rgb,
    pub litter_glyphs: Vec<char>,
    pub wood: Rgb,
    pub books: [Rgb; 4],
    /// What drifts through the air, and how many levels it climbs in a tick.
    pub mote: (char, f32),
    /// The length and width of a flagstone, and how far each course is shifted, in tiles.
    pub flagstones: [i32; 3],
    /// The text that runs across the floor, round and round.
    pub prose: Vec<char>,
    /// The glyphs of one brick of a wall.
    pub masonry: Vec<char>,
    /// The glyphs that repeat along the face of a ledge.
    pub risers: Vec<char>,
    /// Whether floors are thin sheets that hang in the air, and not the tops of walls.
    pub floats: bool,
    /// The figures that stand on the props of statues and desks.
    pub statue: Option<Link>,
    pub desk: Option<Link>,
    /// The props that take the place of the usual ones, in the order of [`TileLook::PROPS`].
    pub props: [Option<Link>; TileLook::PROPS.len()],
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
            ambient,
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
            litter_glyphs: read_glyphs(table.need("litter_glyphs")),
            books: table.need("books").tuple().map(colour),
            mote: (
                read_glyphs(table.need("mote"))
                    .first()
                    .copied()
                    .unwrap_or(' '),
                table.need("mote_climb").decimal(-0.2..=0.2),
            ),
            flagstones: [
                length.int(1..=256),
                width.int(1..=256),
                stagger.int(0..=256),
            ],
            prose: read_prose(table),
            masonry: table
                .get("masonry")
                .map_or("[==]".chars().collect(), read_glyphs),
            risers: table.get("risers").map_or(vec!['|'], read_glyphs),
            floats: table.flag("floats"),
            statue: table.get("statue").and_then(Node::link),
            desk: table.get("desk").and_then(Node::link),
            props: table
                .get("props")
                .map(|props| props.table(read_props))
                .unwrap_or_default(),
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

fn read_props(table: &mut Table<'_>) -> [Option<Link>; TileLook::PROPS.len()] {
    TileLook::PROPS.map(|look| table.get(look.name()).and_then(Node::link))
}

/// The theme's prose and then its notes, as one line.
fn read_prose(table: &mut Table<'_>) -> Vec<char> {
    let mut words = Vec::new();
    let mut add = |node: Node<'_>, longest| {
        for word in node.short_text(longest).split_whitespace() {
            words.extend(
                word.chars()
                    .filter_map(|glyph| node.check(check_glyph(glyph))),
            );
            words.push(' ');
        }
    };
    if let Some(prose) = table.get("prose") {
        add(prose, LONGEST_PROSE);
    }
    let notes = table.list("notes", 32, |note| Some(note.short_text(16).to_owned()));

    if words.is_empty() {
        words.extend(USUAL_PROSE.chars());
    }
    // A note may be in any script, and the floor has one cell for each letter.
    for note in notes {
        words.extend(note.chars().filter(|&glyph| check_glyph(glyph).is_ok()));
        words.push(' ');
    }
    words
}

pub fn read_glyphs(node: Node<'_>) -> Vec<char> {
    if node.short_text(32).is_empty() {
        node.fail_expected("at least one glyph");
    }
    let parse = |text: &str| text.chars().map(check_glyph).collect::<Result<Vec<_>, _>>();
    node.parse(parse)
        .filter(|glyphs| !glyphs.is_empty())
        .unwrap_or(vec![' '])
}

pub fn parse_colour(typed: &str) -> Result<Rgb, String> {
    parse_rgb(typed).map(Rgb)
}

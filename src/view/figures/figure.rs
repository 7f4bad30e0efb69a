//! A figure as a pack writes it: large letters, and the small glyphs that are their limbs. See `docs/figures.md`.

use super::material::Material;
use super::motion::Motion;
use crate::cell::{Face, Point, Rgb};
use crate::game::{Kind, Named, Node, Table, named};
use crate::view::theme::{check_glyph, parse_colour};

pub(super) const MAX_PARTS: usize = 96;
/// In rows, or in the heights of a body.
const MAX_SIZE: f32 = 16.0;

named! {
    /// What a glyph is to its figure, which decides how it moves.
    pub enum Limb as "part" {
        Body = "body",
        Eye = "eye",
        /// Fixed to its body.
        Trim = "trim",
        Leg = "leg",
        Arm = "arm",
        Wing = "wing",
        Tail = "tail",
        Flame = "flame",
        /// Goes round its body.
        Orbit = "orbit",
        /// Slides open and shut.
        Shutter = "shutter",
    }
}

/// Places are across and down, and turns are clockwise, in radians.
#[derive(Clone, Copy)]
pub struct Part {
    pub limb: Limb,
    pub glyph: char,
    pub face: Face,
    pub at: Point,
    /// The second of a pair has a width under 0.
    pub size: Point,
    pub turn: f32,
    /// What it swings about.
    pub joint: Point,
    pub ink: Rgb,
    pub foot: Option<Rgb>,
    pub glows: bool,
    pub is_behind: bool,
    pub wind_up: Option<Gesture>,
    pub strike: Option<Gesture>,
}

/// How far a part has moved and turned at the height of a pose.
#[derive(Clone, Copy, Default)]
pub struct Gesture {
    pub shift: Point,
    pub turn: f32,
}

/// A body with the parts that follow it in the file, or the parts that come before any body.
#[derive(Default)]
pub struct Group {
    /// In rows from the feet. Its parts are measured from here, in its `size`.
    pub at: Point,
    pub size: f32,
    pub turn: f32,
    /// Its body's, for the wind-up and the strike. They move the whole group.
    pub joint: Point,
    pub gestures: [Gesture; 2],
    pub body: Option<Part>,
    /// From back to front, with the body.
    pub parts: Vec<Part>,
}

pub struct Figure {
    pub motion: Motion,
    pub material: Material,
    pub ink: Rgb,
    pub groups: Vec<Group>,
    /// In rows, from its feet: how far it reaches to either side, and up.
    pub extent: Point,
}

impl Kind for Figure {
    const NOUN: &'static str = "figure";
    const FOLDER: &'static str = "figures";
}

impl Figure {
    pub fn read(table: &mut Table<'_>) -> Self {
        let ink = table.need("ink").parse(parse_colour).unwrap_or_default();
        let mut groups = vec![Group {
            size: 1.0,
            ..Group::default()
        }];
        for (part, twin) in table.need_list("parts", MAX_PARTS, |part| Part::read(part, ink)) {
            if part.limb == Limb::Body {
                let body = Part {
                    at: [0.0; 2],
                    size: [part.size[0] / part.size[1], 1.0],
                    turn: 0.0,
                    wind_up: None,
                    strike: None,
                    ..part
                };
                groups.push(Group {
                    at: part.at,
                    size: part.size[1],
                    turn: part.turn,
                    joint: part.joint,
                    gestures: [part.wind_up, part.strike].map(Option::unwrap_or_default),
                    body: Some(body),
                    parts: vec![body],
                });
            } else if let Some(group) = groups.last_mut() {
                group.parts.extend([part].into_iter().chain(twin));
            }
        }
        groups.retain(|group| !group.parts.is_empty());
        groups
            .iter_mut()
            .for_each(|group| group.parts.sort_by_key(|part| !part.is_behind));
        Self {
            motion: table.named("motion").unwrap_or_default(),
            material: table.named("material").unwrap_or_default(),
            ink,
            extent: extent_of(&groups),
            groups,
        }
    }

    /// The groups that have a body. A boss has one for each letter of its word.
    pub fn letters(&self) -> impl Iterator<Item = (&Group, Part)> + Clone {
        self.groups
            .iter()
            .filter_map(|group| Some((group, group.body?)))
    }

    /// What stands for it where there is room for one glyph.
    pub fn letter(&self) -> char {
        let first = self.groups.iter().flat_map(|group| &group.parts).next();
        self.letters()
            .next()
            .map(|(_, body)| body.glyph)
            .or(first.map(|part| part.glyph))
            .unwrap_or('?')
    }
}

pub(super) fn extent_of(groups: &[Group]) -> Point {
    let mut extent = [0.5_f32; 2];
    for group in groups {
        for part in group
            .parts
            .iter()
            .filter(|part| group.body.is_none() || part.limb == Limb::Body)
        {
            let [x, y] = [0, 1].map(|axis| group.at[axis] + group.size * part.at[axis]);
            let half = group.size * part.size[1] / 2.0;
            extent = [extent[0].max(x.abs() + half), extent[1].max(half - y)];
        }
    }
    extent
}

impl Part {
    /// With its mirror image, if it is a pair.
    fn read(node: Node<'_>, ink: Rgb) -> Option<(Self, Option<Self>)> {
        node.tagged(
            Limb::NOUN,
            Limb::ALL.iter().map(|limb| limb.name()),
            |index, glyph, table| {
                let Some(glyph) = glyph else {
                    return node.check(Err(
                        "a part needs its glyph and size, as in `{ body = \"b\", size = 2.5 }`"
                            .into(),
                    ));
                };
                let limb = Limb::ALL[index];
                let size = table.need("size").decimal(0.01..=MAX_SIZE);
                let usual_place = if limb == Limb::Body {
                    [0.0, -size / 2.0]
                } else {
                    [0.0; 2]
                };
                let at = table.get("at").map_or(usual_place, read_point);
                let usual_joint = if limb == Limb::Leg {
                    [at[0], at[1] - size / 2.0]
                } else {
                    [0.0, at[1]]
                };
                let is_serif = table.get("serif").map_or(limb == Limb::Body, Node::flag);
                let part = Self {
                    limb,
                    face: if is_serif { Face::Serif } else { Face::Mono },
                    at,
                    size: [
                        size * table
                            .get("wide")
                            .map_or(1.0, |wide| wide.decimal(0.1..=8.0)),
                        size,
                    ],
                    turn: table.get("turn").map_or(0.0, read_turn),
                    joint: table.get("joint").map_or(usual_joint, read_point),
                    ink: table
                        .get("ink")
                        .and_then(|ink| ink.parse(parse_colour))
                        .unwrap_or(ink),
                    foot: table.get("foot").and_then(|foot| foot.parse(parse_colour)),
                    glows: table
                        .get("glows")
                        .map_or(matches!(limb, Limb::Eye | Limb::Flame), Node::flag),
                    is_behind: table.get("behind").map_or(
                        matches!(limb, Limb::Leg | Limb::Wing | Limb::Tail),
                        Node::flag,
                    ),
                    wind_up: table.get("windup").map(Gesture::read),
                    strike: table.get("strike").map(Gesture::read),
                    glyph: glyph.parse(parse_glyph).unwrap_or('?'),
                };
                let pair = table.get("pair");
                if let Some(pair) = pair.filter(|_| limb == Limb::Body) {
                    pair.fail(
                        "a `body` is never mirrored, so it cannot be a `pair`; write two bodies",
                    );
                }
                let gap = pair
                    .filter(|_| limb != Limb::Body)
                    .map(|gap| gap.decimal(0.0..=MAX_SIZE));
                Some(gap.map_or((part, None), |gap| {
                    (
                        part.beside(gap / 2.0, 1.0),
                        Some(part.beside(gap / 2.0, -1.0)),
                    )
                }))
            },
        )
    }

    /// Moved out to the right, or with a `side` of −1 mirrored and moved out to the left.
    fn beside(self, distance: f32, side: f32) -> Self {
        let at = [self.at[0] + side * distance, self.at[1]];
        let joint = if self.limb == Limb::Leg {
            [at[0], self.joint[1]]
        } else {
            [side * self.joint[0], self.joint[1]]
        };
        let mirrored = |it: Gesture| Gesture {
            shift: [side * it.shift[0], it.shift[1]],
            turn: side * it.turn,
        };
        Self {
            at,
            joint,
            size: [side * self.size[0], self.size[1]],
            turn: side * self.turn,
            wind_up: self.wind_up.map(mirrored),
            strike: self.strike.map(mirrored),
            ..self
        }
    }
}

impl Gesture {
    fn read(node: Node<'_>) -> Self {
        let [across, up, turn] = node.tuple();
        Self {
            shift: [read_length(across), -read_length(up)],
            turn: read_turn(turn),
        }
    }
}

fn parse_glyph(text: &str) -> Result<char, String> {
    check_glyph(
        text.trim()
            .parse()
            .map_err(|_| "a part is one glyph; give each its own part")?,
    )
}

/// Authors count upwards.
fn read_point(node: Node<'_>) -> Point {
    let [across, up] = node.tuple().map(read_length);
    [across, -up]
}

fn read_length(node: Node<'_>) -> f32 {
    node.decimal(-MAX_SIZE..=MAX_SIZE)
}

fn read_turn(node: Node<'_>) -> f32 {
    node.decimal(-360.0..=360.0_f32).to_radians()
}

//! A figure as a pack writes it: large letters, and the small glyphs that are their limbs. See `docs/figures.md`.

use super::material::Material;
use super::motion::Motion;
use crate::cell::{Face, Point, Rgb};
use crate::game::check_glyph;
use crate::game::{Kind, Named, Node, Table, named};
use crate::view::projection::WorldPos;
use crate::view::theme::parse_colour;

pub(super) const MAX_PARTS: usize = 96;
/// The longest length in a figure's file, whether it is in rows or in the heights of a body.
const MAX_SIZE: f32 = 16.0;
const RIGHT: f32 = 1.0;
const LEFT: f32 = -1.0;

named! {
    /// What a glyph is to its figure, which decides how it moves.
    pub enum Limb as "part" {
        Body = "body",
        Eye = "eye",
        /// An ornament that is fixed to its body.
        Trim = "trim",
        Leg = "leg",
        Arm = "arm",
        Wing = "wing",
        Tail = "tail",
        Flame = "flame",
        /// A glyph that goes round its body.
        Orbit = "orbit",
        /// A glyph that slides open and shut.
        Shutter = "shutter",
    }
}

/// One glyph of a figure. Places are across and down, and turns are clockwise, in radians.
#[derive(Clone, Copy)]
pub struct Part {
    pub limb: Limb,
    pub glyph: char,
    pub face: Face,
    pub at: Point,
    /// The width and the height. The second of a pair has a width under 0.
    pub size: Point,
    pub turn: f32,
    /// The point that the part swings about.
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
    /// The group's middle, in rows from the feet. Its parts are measured from here, in units of `size`.
    pub at: Point,
    pub size: f32,
    pub turn: f32,
    /// The body's joint and gestures, which move the whole group.
    pub joint: Point,
    pub wind_up: Gesture,
    pub strike: Gesture,
    pub body: Option<Part>,
    /// All the parts, from back to front, with the body among them.
    pub parts: Vec<Part>,
}

pub struct Figure {
    pub motion: Motion,
    pub material: Material,
    pub ink: Rgb,
    pub groups: Vec<Group>,
    /// How far the figure reaches from its feet to either side, and up, in rows.
    pub extent: Point,
}

impl Group {
    /// A new group round a body. The group takes the body's place, size, turn and gestures.
    fn around(part: Part) -> Self {
        let body = Part {
            at: [0.0; 2],
            size: [part.size[0] / part.size[1], 1.0],
            turn: 0.0,
            wind_up: None,
            strike: None,
            ..part
        };
        Self {
            at: part.at,
            size: part.size[1],
            turn: part.turn,
            joint: part.joint,
            wind_up: part.wind_up.unwrap_or_default(),
            strike: part.strike.unwrap_or_default(),
            body: Some(body),
            parts: vec![body],
        }
    }
}

/// The middle of a letter at rest, in a figure that stands at `feet`.
pub fn spot_of_letter(group: &Group, feet: WorldPos) -> WorldPos {
    feet + WorldPos::upright(2.0 * group.at[0], -group.at[1])
}

impl Kind for Figure {
    const NOUN: &'static str = "figure";
    const FOLDER: &'static str = "figures";
}

impl Figure {
    /// The height in rows with every limb, such as a hat.
    pub fn full_height(&self) -> f32 {
        measure(&self.groups, |_, _| true)[1]
    }

    pub fn read(table: &mut Table<'_>) -> Self {
        let ink = table.need("ink").parse(parse_colour).unwrap_or_default();
        let mut groups = vec![Group {
            size: 1.0,
            ..Group::default()
        }];
        for (part, twin) in table.need_list("parts", MAX_PARTS, |part| Part::read(part, ink)) {
            if part.limb == Limb::Body {
                groups.push(Group::around(part));
            } else if let Some(group) = groups.last_mut() {
                group.parts.push(part);
                if let Some(twin) = twin {
                    group.parts.push(twin);
                }
            }
        }

        groups.retain(|group| !group.parts.is_empty());
        for group in &mut groups {
            group.parts.sort_by_key(|part| !part.is_behind);
        }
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

    /// The glyph that stands for the figure where there is room for only one.
    pub fn letter(&self) -> char {
        if let Some((_, body)) = self.letters().next() {
            return body.glyph;
        }
        let first_part = self.groups.iter().flat_map(|group| &group.parts).next();
        first_part.map_or('?', |part| part.glyph)
    }
}

pub(super) fn extent_of(groups: &[Group]) -> Point {
    // A limb does not count, unless it has no body.
    measure(groups, |group, part| {
        group.body.is_none() || part.limb == Limb::Body
    })
}

fn measure(groups: &[Group], is_measured: fn(&Group, &Part) -> bool) -> Point {
    let mut extent = [0.5_f32; 2];
    for group in groups {
        for part in group.parts.iter().filter(|part| is_measured(group, part)) {
            let [x, y] = [0, 1].map(|axis| group.at[axis] + group.size * part.at[axis]);
            let half = group.size * part.size[1] / 2.0;
            extent = [extent[0].max(x.abs() + half), extent[1].max(half - y)];
        }
    }
    extent
}

impl Part {
    /// Reads a part, with its mirror image if it is a pair. `ink` is the figure's.
    fn read(node: Node<'_>, ink: Rgb) -> Option<(Self, Option<Self>)> {
        let limbs = Limb::ALL.iter().map(|limb| limb.name());
        node.tagged(Limb::NOUN, limbs, |index, glyph, table| {
            let Some(glyph) = glyph else {
                let advice =
                    "a part needs its glyph and size, as in `{ body = \"b\", size = 2.5 }`";
                return node.check(Err(advice.into()));
            };
            let part = Self::read_fields(Limb::ALL[index], glyph, table, ink);

            let Some(pair) = table.get("pair") else {
                return Some((part, None));
            };
            if part.limb == Limb::Body {
                pair.fail("a `body` is never mirrored, so it cannot be a `pair`; write two bodies");
                return Some((part, None));
            }
            let distance = pair.decimal(0.0..=MAX_SIZE) / 2.0;
            Some((
                part.beside(distance, RIGHT),
                Some(part.beside(distance, LEFT)),
            ))
        })
    }

    fn read_fields(limb: Limb, glyph: Node<'_>, table: &mut Table<'_>, ink: Rgb) -> Self {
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
        let usually_glows = matches!(limb, Limb::Eye | Limb::Flame);
        let is_usually_behind = matches!(limb, Limb::Leg | Limb::Wing | Limb::Tail);
        let is_serif = table.get("serif").map_or(limb == Limb::Body, Node::flag);
        let wide = table
            .get("wide")
            .map_or(1.0, |wide| wide.decimal(0.1..=8.0));

        Self {
            limb,
            face: if is_serif { Face::Serif } else { Face::Mono },
            at,
            size: [size * wide, size],
            turn: table.get("turn").map_or(0.0, read_turn),
            joint: table.get("joint").map_or(usual_joint, read_point),
            ink: table
                .get("ink")
                .and_then(|ink| ink.parse(parse_colour))
                .unwrap_or(ink),
            foot: table.get("foot").and_then(|foot| foot.parse(parse_colour)),
            glows: table.get("glows").map_or(usually_glows, Node::flag),
            is_behind: table.get("behind").map_or(is_usually_behind, Node::flag),
            wind_up: table.get("windup").map(Gesture::read),
            strike: table.get("strike").map(Gesture::read),
            glyph: glyph.parse(parse_glyph).unwrap_or('?'),
        }
    }

    /// One of a pair: the part moved out to a side, and mirrored if that is the left.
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
    let Ok(glyph) = text.trim().parse::<char>() else {
        return Err("a part is one glyph; give each its own part".into());
    };
    check_glyph(glyph)
}

/// Reads a point. Authors count upwards, and the screen counts downwards.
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

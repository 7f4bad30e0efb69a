//! A prop: furniture or a landmark that is built of blocks, and drawn by the grid.

use super::theme::{Theme, parse_colour, read_glyphs};
use crate::cell::{GRAIN, Rgb};
use crate::game::{Kind, Node, Table};

const MAX_BLOCKS: usize = 48;
const MAX_FLAMES: usize = 4;
/// How far a prop's blocks may lie from its tile, in cubes.
const REACH: i32 = 60;

pub struct Prop {
    pub blocks: Vec<PropBlock>,
    pub flames: Vec<PropFlame>,
}

pub struct PropBlock {
    /// The block's lowest, north-west corner, in cubes from that of the tile's floor.
    pub at: [i32; 3],
    pub size: [i32; 3],
    pub colour: Pigment,
    /// The glyphs of the sides, which repeat along each row.
    pub glyphs: Vec<char>,
    pub top_glyphs: Vec<char>,
    /// The share of the block's colour that needs no light.
    pub radiance: f32,
    /// Whether the sides are ruled, as the edges of pages are.
    pub is_ruled: bool,
    /// Whether the sides' glyphs run down, as a stream does.
    pub pours: bool,
}

pub struct PropFlame {
    /// The middle of the flame's foot, in cubes.
    pub at: [i32; 3],
    /// Half of the flame's width, in cells.
    pub size: i32,
    /// Whether the flame is a light alone, which shows no fire.
    pub is_unseen: bool,
}

/// A colour of a prop's own, or one of the theme that it stands in.
#[derive(Clone, Copy)]
pub enum Pigment {
    Own(Rgb),
    Stone,
    Wood,
    Cloth,
    Thread,
    Flame,
}

impl Pigment {
    fn parse(typed: &str) -> Result<Self, String> {
        Ok(match typed {
            "stone" => Self::Stone,
            "wood" => Self::Wood,
            "cloth" => Self::Cloth,
            "thread" => Self::Thread,
            "flame" => Self::Flame,
            _ => {
                Self::Own(parse_colour(typed).map_err(|reason| {
                    format!("{reason}, or stone, wood, cloth, thread or flame")
                })?)
            }
        })
    }

    pub fn in_theme(self, theme: &Theme) -> Rgb {
        match self {
            Self::Own(colour) => colour,
            Self::Stone => theme.stone,
            Self::Wood => theme.wood,
            Self::Cloth => theme.cloth,
            Self::Thread => theme.thread,
            Self::Flame => theme.flame,
        }
    }
}

impl Kind for Prop {
    const NOUN: &'static str = "prop";
    const FOLDER: &'static str = "props";
}

impl Prop {
    /// How far the prop stands above its floor, in levels.
    pub fn height(&self) -> f32 {
        let tops = self.blocks.iter().map(|block| block.at[2] + block.size[2]);
        tops.max().unwrap_or(0) as f32 / GRAIN as f32
    }

    pub fn read(table: &mut Table<'_>) -> Self {
        Self {
            blocks: table.need_list("blocks", MAX_BLOCKS, |block| Some(block.table(read_block))),
            flames: table.list("flames", MAX_FLAMES, |flame| Some(flame.table(read_flame))),
        }
    }
}

fn read_place(node: Node<'_>) -> [i32; 3] {
    node.tuple().map(|cubes| cubes.int(-REACH..=REACH))
}

fn read_block(table: &mut Table<'_>) -> PropBlock {
    PropBlock {
        at: read_place(table.need("at")),
        size: table.need("size").tuple().map(|cubes| cubes.int(1..=REACH)),
        colour: table
            .need("colour")
            .parse(Pigment::parse)
            .unwrap_or(Pigment::Stone),
        glyphs: table.get("glyphs").map_or(vec!['|'], read_glyphs),
        top_glyphs: table.get("top").map_or(vec![':'], read_glyphs),
        radiance: table
            .get("radiance")
            .map_or(0.0, |share| share.decimal(0.0..=1.0)),
        is_ruled: table.flag("ruled"),
        pours: table.flag("pours"),
    }
}

fn read_flame(table: &mut Table<'_>) -> PropFlame {
    PropFlame {
        at: read_place(table.need("at")),
        size: table.int("size", 1..=5, 2),
        is_unseen: table.flag("unseen"),
    }
}

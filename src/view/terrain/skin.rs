//! What each face of a block is covered with.

use crate::cell::Rgb;
use crate::game::{Key, TileLook};
use crate::view::noise::NoiseHash;
use crate::view::prop::Prop;
use crate::view::state::{CUBES_IN_A_STEP, TileBlock};
use crate::view::theme::Theme;

pub const WATER: Rgb = Rgb::hex(0x082c54);
pub const LAVA: Rgb = Rgb::hex(0xb86404);
const OIL: Rgb = Rgb::hex(0x141430);
const SOOT: Rgb = Rgb::hex(0x3c3434);
const BRASS: Rgb = Rgb::hex(0x5c4818);
const CLAY: Rgb = Rgb::hex(0x6c5040);
const IRON: Rgb = Rgb::hex(0x1c2430);

/// What a surface is made of, which decides its glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Covering {
    Prose,
    /// Prose with a pattern woven through it.
    Weave,
    Litter,
    Inlay,
    Deep,
    Planks,
    Water,
    Oil,
    Lava,
    Spikes,
    Press,
    /// Ground that the tide comes over.
    Strand,
    Lift,
    Seam,
    Mould,
    /// Shelves that have burnt.
    Cinders,
    /// Prose that is fading away.
    Pencil,
    /// A floor that a pack has given a pattern of its own.
    Pattern,
    Coping,
    /// The face of a single step.
    Stair,
    Riser,
    Masonry,
    Shelves,
    Banner,
    Glass,
    /// Water or lava that pours over an edge.
    Cascade,
    /// The edges of a book's pages.
    Leaves,
    /// The cover of a book.
    Leather,
    /// The block of a prop with this index.
    Prop(Key<Prop>, u8),
}

impl Covering {
    /// The covering that this one runs on into with no edge.
    pub fn kin(self) -> Self {
        if self == Self::Inlay {
            Self::Prose
        } else if self == Self::Stair {
            Self::Riser
        } else {
            self
        }
    }

    /// Whether a surface lies only on top of a block with this covering. One on furniture is all over it.
    pub fn is_floor(self) -> bool {
        !matches!(self, Self::Prop(..) | Self::Shelves | Self::Banner)
    }

    /// Whether a top of this covering has a pale rim where it ends. Only floor has.
    pub fn has_rim(self) -> bool {
        use Covering::*;
        matches!(
            self,
            Prose
                | Weave
                | Litter
                | Inlay
                | Planks
                | Oil
                | Spikes
                | Press
                | Pencil
                | Pattern
                | Strand
                | Lift
                | Seam
        )
    }
}

#[derive(Clone, Copy)]
pub struct Skin {
    pub covering: Covering,
    /// The colour before light falls on it.
    pub colour: Rgb,
    /// What the colour is multiplied by. No edge is drawn between two tones of one colour.
    pub tone: f32,
}

impl Skin {
    pub fn new(covering: Covering, colour: Rgb) -> Self {
        Self {
            covering,
            colour,
            tone: 1.0,
        }
    }

    pub fn of_top(block: &TileBlock, theme: &Theme) -> Self {
        use TileLook::*;
        match block.ground {
            Rug => Self::new(Covering::Weave, theme.floor.mixed(theme.cloth, 0.8)),
            Inlay => Self::new(Covering::Inlay, theme.floor.mixed(theme.cloth, 0.6)),
            Litter => Self::new(Covering::Litter, theme.floor),
            Bridge => Self::new(Covering::Planks, theme.floor.mixed(theme.wood, 0.5)),
            Water => Self::new(Covering::Water, WATER),
            Oil => Self::new(Covering::Oil, OIL),
            Lava => Self::new(Covering::Lava, LAVA),
            Spikes => Self::new(Covering::Spikes, IRON),
            Press => Self::new(Covering::Press, IRON),
            Fading => Self::new(Covering::Pencil, theme.floor.scaled(0.6)),
            Deep => Self::new(Covering::Deep, WATER.scaled(0.4)),
            Strand => Self::new(Covering::Strand, theme.floor.mixed(WATER, 0.55)),
            Lift => Self::new(Covering::Lift, BRASS),
            Seam => Self::new(Covering::Seam, theme.floor),
            Mould => Self::new(Covering::Mould, CLAY),
            Charred => Self::new(Covering::Cinders, SOOT),
            Wall | Torch | Shelves | Banner | Window | Beacon | Monument | Engine => {
                Self::new(Covering::Coping, theme.coping)
            }
            Void | Floor | Pillar | Desk | Statue | Brazier | Candle | Bookcase | Cask | Vat
            | Crucible | Inkpot | Sluice | Spout | Plug | Cracked | DogEar | Thread | Screen
            | FalseShelves | CrackedWall => Self {
                tone: flagstone_tone(block, theme),
                ..Self::new(Covering::Prose, theme.floor)
            },
        }
    }

    /// The skin of a side. `fall` is how many cubes it goes down to the next floor, or `None` over the void.
    #[expect(clippy::wildcard_enum_match_arm, reason = "every other side is stone")]
    pub fn of_side(block: &TileBlock, fall: Option<i32>, theme: &Theme) -> Self {
        // A ledge is cut from the stuff of its floor, or it would be taken for a trench.
        let stone = theme.floor.mixed(theme.wall, 0.16);
        match block.ground {
            TileLook::Water | TileLook::Deep => Self::new(Covering::Cascade, WATER),
            TileLook::Charred => Self::new(Covering::Cinders, SOOT),
            TileLook::Lift => Self::new(Covering::Riser, BRASS.scaled(2.0)),
            TileLook::Lava => Self::new(Covering::Cascade, LAVA),
            TileLook::Bridge => Self::new(Covering::Riser, theme.wood),
            ground if ground.is_wall() => Self::new(Covering::Masonry, theme.wall),
            _ if fall.is_none() && !theme.floats => {
                Self::new(Covering::Masonry, theme.floor.mixed(theme.wall, 0.7))
            }
            _ if fall.is_some_and(|fall| fall <= CUBES_IN_A_STEP) => {
                Self::new(Covering::Stair, stone)
            }
            _ => Self::new(Covering::Riser, stone),
        }
    }
}

/// Flagstones lie in staggered courses, and each has a shade of its own.
fn flagstone_tone(block: &TileBlock, theme: &Theme) -> f32 {
    let [length, width, stagger] = theme.flagstones;
    let course = block.tile.y / width;
    1.0 + 0.035 * NoiseHash::at((block.tile.x + course * stagger) / length, course, 3).signed()
}

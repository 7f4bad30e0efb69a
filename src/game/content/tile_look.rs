//! How a tile looks. The rules never ask: they go by a tile's `Properties`.

use super::reader::Table;
use crate::game::parse::{check_glyph, named, parse_rgb};
use crate::game::space::Passage;

named! {
    /// The ways in which the view can draw a tile.
    #[derive(Default)]
    pub enum TileLook as "look" {
        #[default]
        Void = "void",
        Floor = "floor",
        Rug = "rug",
        Litter = "litter",
        Inlay = "inlay",
        Bridge = "bridge",
        Water = "water",
        Oil = "oil",
        Spikes = "spikes",
        Press = "press",
        Fading = "fading",
        Lava = "lava",
        Wall = "wall",
        Torch = "torch",
        Shelves = "shelves",
        Banner = "banner",
        Window = "window",
        Pillar = "pillar",
        Desk = "desk",
        Statue = "statue",
        Brazier = "brazier",
        Beacon = "beacon",
        Monument = "monument",
        Engine = "engine",
        Candle = "candle",
        Bookcase = "bookcase",
        Cask = "cask",
        Vat = "vat",
        Crucible = "crucible",
        Inkpot = "inkpot",
        Sluice = "sluice",
        Spout = "spout",
        Plug = "plug",
        Cracked = "cracked",
        DogEar = "dog_ear",
        Thread = "thread",
        Screen = "screen",
        Charred = "charred",
        Mould = "mould",
        Deep = "deep",
        Lift = "lift",
        Strand = "strand",
        Seam = "seam",
        FalseShelves = "false_shelves",
        CrackedWall = "cracked_wall",
    }
}

impl TileLook {
    /// The looks that are drawn as props. The usual prop of each has the look's name for its id.
    pub const PROPS: [Self; 22] = {
        use TileLook::*;
        [
            Pillar,
            Desk,
            Statue,
            Brazier,
            Beacon,
            Monument,
            Engine,
            Candle,
            Bookcase,
            Cask,
            Vat,
            Crucible,
            Inkpot,
            Sluice,
            Spout,
            Plug,
            Cracked,
            DogEar,
            Thread,
            Screen,
            FalseShelves,
            CrackedWall,
        ]
    };

    pub(super) fn usual_for(passage: Passage) -> Self {
        match passage {
            Passage::Open => Self::Floor,
            Passage::Gap => Self::Void,
            Passage::Solid => Self::Pillar,
            Passage::Wall => Self::Wall,
        }
    }

    /// Whether a player who sees this look expects that passage. No row may have another, so the
    /// view can go by looks alone.
    pub(super) fn shows(self, passage: Passage) -> bool {
        match passage {
            Passage::Open => self.is_walkable(),
            Passage::Gap => self.is_gap(),
            Passage::Solid | Passage::Wall => self.is_solid(),
        }
    }

    pub fn is_wall(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::Torch | Self::Shelves | Self::Banner | Self::Window | Self::Charred
        )
    }

    /// Whether the look is a prop that also covers the tiles to its north and west.
    pub fn is_giant(self) -> bool {
        matches!(self, Self::Beacon | Self::Monument | Self::Engine)
    }

    pub fn is_solid(self) -> bool {
        use TileLook::*;
        !matches!(
            self,
            Floor
                | Rug
                | Litter
                | Inlay
                | Bridge
                | Water
                | Oil
                | Spikes
                | Press
                | Fading
                | Lift
                | Strand
                | Seam
        ) && !self.is_gap()
    }

    /// Whether a player who sees this look expects any hit to set it off.
    pub fn invites_a_blow(self) -> bool {
        use TileLook::*;
        matches!(
            self,
            Candle
                | Bookcase
                | Cask
                | Vat
                | Crucible
                | Inkpot
                | Sluice
                | Plug
                | Cracked
                | DogEar
                | Thread
        )
    }

    pub fn is_water(self) -> bool {
        matches!(self, Self::Water | Self::Deep)
    }

    pub fn is_walkable(self) -> bool {
        !self.is_gap() && !self.is_solid()
    }

    fn is_gap(self) -> bool {
        matches!(self, Self::Void | Self::Lava | Self::Mould | Self::Deep)
    }
}

/// A row's own colour, in place of that of its look.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TilePaint {
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// The glyphs that are scattered over the tile. With none, it has those of its look.
    pub pattern: [Option<char>; Self::LONGEST_PATTERN],
}

impl TilePaint {
    pub const LONGEST_PATTERN: usize = 8;

    pub(super) fn read(table: &mut Table<'_>) -> Option<Self> {
        let mut pattern = [None; Self::LONGEST_PATTERN];
        let colour = match table.get("pattern") {
            Some(written) => {
                for (place, glyph) in pattern
                    .iter_mut()
                    .zip(written.short_text(Self::LONGEST_PATTERN).chars())
                {
                    *place = written.check(check_glyph(glyph));
                }
                table.need("colour")
            }
            None => table.get("colour")?,
        };
        Some(Self {
            colour: colour.parse(parse_rgb)?,
            pattern,
        })
    }
}

//! What each triangle of terrain is covered with.

use crate::cell::Rgb;
use crate::game::{Tile, TileLook, TilePaint};
use crate::view::lattice::{BlockFace, Facet};
use crate::view::noise::NoiseHash;
use crate::view::state::WALL_HEIGHT;
use crate::view::theme::Theme;

const WATER: Rgb = Rgb::hex(0x0a3250);
const LAVA: Rgb = Rgb::hex(0xb85c08);
const OIL: Rgb = Rgb::hex(0x241c30);
const IRON: Rgb = Rgb::hex(0x24222a);

/// What a surface is made of, which decides its glyphs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Covering {
    #[default]
    Void,
    Flagstones,
    /// Ruled paper, in place of flagstones.
    Page,
    /// The edges of the pages under the floor's own.
    Leaves,
    /// The side of a pit of lava.
    Bank,
    Rug,
    Inlay,
    Planks,
    Water,
    Oil,
    Lava,
    /// The plate of a trap.
    Iron,
    Pencil,
    Coping,
    Bricks,
    Shelves,
    Banner,
    Glass,
    Fluting,
    Cliff,
    /// Water or lava that pours over an edge.
    Cascade,
}

#[derive(Clone, Copy, Default)]
pub struct Skin {
    pub covering: Covering,
    /// The colour before light falls on it.
    pub colour: Rgb,
    /// Which stone, plank or course the triangle is a part of. A seam is drawn between two.
    pub piece: NoiseHash,
    /// The tile's own paint, whose pattern takes the place of the covering's.
    pub paint: Option<TilePaint>,
}

impl Skin {
    pub fn of(facet: &Facet, theme: &Theme) -> Self {
        if facet.ground == TileLook::Void {
            return Self::default();
        }
        match facet.face {
            BlockFace::Top => Self::of_top(facet, theme),
            BlockFace::South | BlockFace::East if facet.level < 0 => Self::of_cliff(facet, theme),
            BlockFace::South | BlockFace::East => Self::of_side(facet, theme),
        }
    }

    /// The same skin with a tile's own paint, if the tile has one. Neither the void nor the rock under
    /// a floor takes paint.
    pub fn painted(self, paint: Option<&TilePaint>) -> Self {
        use Covering::{Bank, Cliff, Leaves, Void};
        let takes_paint = !matches!(self.covering, Void | Cliff | Leaves | Bank);
        match paint {
            Some(&paint) if takes_paint => Self {
                colour: Rgb(paint.colour),
                paint: Some(paint),
                ..self
            },
            _ => self,
        }
    }

    /// The skin of a side below the floor.
    fn of_cliff(facet: &Facet, theme: &Theme) -> Self {
        use TileLook::*;
        if facet.is_by_lava {
            return Self::whole(Covering::Bank, LAVA);
        }

        let under_floor = if theme.is_pale() {
            Covering::Leaves
        } else {
            Covering::Cliff
        };
        match facet.ground {
            Water => Self::whole(Covering::Cascade, WATER),
            Lava => Self::whole(Covering::Cascade, LAVA),
            Bridge => Self::whole(Covering::Cliff, theme.wood),
            Void | Floor | Rug | Litter | Inlay | Oil | Spikes | Press | Fading | Wall | Torch
            | Shelves | Banner | Window | Pillar | Desk | Statue | Brazier => {
                Self::whole(under_floor, theme.floor)
            }
        }
    }

    fn of_top(facet: &Facet, theme: &Theme) -> Self {
        use TileLook::*;
        let tile = facet.tile;
        match facet.ground {
            Rug => Self::whole(Covering::Rug, theme.cloth),
            Inlay => Self::whole(Covering::Inlay, theme.cloth.mixed(theme.sky, 0.07)),
            Bridge => {
                let plank = NoiseHash::at(tile.x / 2, tile.y / 2, 2);
                Self::pieced(Covering::Planks, theme.wood, plank)
            }
            Desk => Self::whole(Covering::Planks, theme.wood),
            Water => Self::whole(Covering::Water, WATER),
            Oil => Self::whole(Covering::Oil, OIL),
            Lava => Self::whole(Covering::Lava, LAVA),
            Spikes | Press => Self::whole(Covering::Iron, IRON),
            Fading => Self::whole(Covering::Pencil, theme.floor.scaled(0.78)),
            Pillar | Statue => Self::whole(Covering::Coping, theme.stone),
            Wall | Torch | Shelves | Banner | Window => Self::whole(Covering::Coping, theme.coping),
            Void | Floor | Litter | Brazier => Self::of_floor(tile, theme),
        }
    }

    /// The skin of bare floor: ruled paper in a pale theme, and otherwise flagstones in staggered courses.
    fn of_floor(tile: Tile, theme: &Theme) -> Self {
        let [length, width, stagger] = theme.flagstones;
        let course = tile.y / width;
        if theme.is_pale() {
            return Self {
                piece: NoiseHash::at(0, course, 3),
                ..Self::whole(Covering::Page, theme.floor)
            };
        }

        let stone = NoiseHash::at((tile.x + course * stagger) / length, course, 3);
        Self::pieced(Covering::Flagstones, theme.floor, stone)
    }

    /// The skin of a side above the floor.
    fn of_side(facet: &Facet, theme: &Theme) -> Self {
        use TileLook::*;
        let tile = facet.tile;
        let level = facet.level;
        match facet.ground {
            Pillar | Statue => Self::whole(Covering::Fluting, theme.stone),
            Desk => Self::whole(Covering::Fluting, theme.wood),
            Shelves => {
                let shelf = NoiseHash::at(0, level, 4);
                Self::pieced(Covering::Shelves, theme.wood.scaled(0.5), shelf)
            }
            Banner if level > 0 => Self::whole(Covering::Banner, theme.cloth),
            Window if (1..WALL_HEIGHT).contains(&level) => Self::whole(Covering::Glass, theme.sky),
            Void | Floor | Rug | Litter | Inlay | Bridge | Water | Oil | Spikes | Press
            | Fading | Lava | Wall | Torch | Banner | Window | Brazier => {
                let brick = NoiseHash::at((tile.x + tile.y + level) / 2, level, 5);
                Self::pieced(Covering::Bricks, theme.wall, brick)
            }
        }
    }

    /// A skin that is all of one piece, and so has no seams.
    fn whole(covering: Covering, colour: Rgb) -> Self {
        Self {
            covering,
            colour,
            piece: NoiseHash::default(),
            paint: None,
        }
    }

    /// The skin of one stone, plank or course, each of which has a shade of its own.
    fn pieced(covering: Covering, colour: Rgb, piece: NoiseHash) -> Self {
        Self {
            covering,
            colour: colour.scaled(1.0 + 0.06 * piece.signed()),
            piece,
            paint: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paint_runs_over_an_edge_with_a_liquid_and_leaves_the_rock_bare() {
        let paint = TilePaint {
            colour: [1, 2, 3],
            pattern: Default::default(),
        };
        let colour_of = |covering| Skin::whole(covering, IRON).painted(Some(&paint)).colour;
        assert_eq!(colour_of(Covering::Cascade), Rgb([1, 2, 3]));
        assert_eq!(colour_of(Covering::Cliff), IRON);
    }
}

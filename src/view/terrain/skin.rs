//! What each triangle of terrain is covered with.

use super::height_map::WALL_HEIGHT;
use super::lattice::{Face, Facet};
use crate::cell::Rgb;
use crate::game::{TileLook, TilePaint};
use crate::view::noise::NoiseHash;
use crate::view::theme::Theme;

const WATER: Rgb = Rgb::hex(0x0a3250);
const LAVA: Rgb = Rgb::hex(0xb85c08);
const OIL: Rgb = Rgb::hex(0x241c30);
const IRON: Rgb = Rgb::hex(0x24222a);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Material {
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
    pub material: Material,
    /// The colour before light falls on it.
    pub colour: Rgb,
    /// Which stone, plank or course the triangle is a part of. A seam is drawn between two.
    pub piece: NoiseHash,
    /// The tile's own paint, whose pattern takes the place of the material's.
    pub paint: Option<TilePaint>,
}

impl Skin {
    pub fn of(facet: &Facet, theme: &Theme) -> Self {
        match facet.face {
            _ if facet.ground == TileLook::Void => Self::default(),
            Face::Top => Self::of_top(facet, theme),
            Face::South | Face::East if facet.level < 0 => Self::of_cliff(facet, theme),
            Face::South | Face::East => Self::of_side(facet, theme),
        }
    }

    pub fn painted(self, paint: Option<&TilePaint>) -> Self {
        match paint {
            Some(&paint) if self.material != Material::Void => Self {
                colour: Rgb(paint.colour),
                paint: Some(paint),
                ..self
            },
            _ => self,
        }
    }

    fn of_cliff(facet: &Facet, theme: &Theme) -> Self {
        use TileLook::*;
        match facet.ground {
            _ if facet.is_by_lava => Self::whole(Material::Bank, LAVA),
            Water => Self::whole(Material::Cascade, WATER),
            Lava => Self::whole(Material::Cascade, LAVA),
            Bridge => Self::whole(Material::Cliff, theme.wood),
            Void | Floor | Rug | Litter | Inlay | Oil | Spikes | Press | Fading | Wall | Torch
            | Shelves | Banner | Window | Pillar | Desk | Statue | Brazier => Self::whole(
                if theme.is_pale() {
                    Material::Leaves
                } else {
                    Material::Cliff
                },
                theme.floor,
            ),
        }
    }

    fn of_top(facet: &Facet, theme: &Theme) -> Self {
        use TileLook::*;
        let x = facet.tile.x;
        let y = facet.tile.y;
        match facet.ground {
            Rug => Self::whole(Material::Rug, theme.cloth),
            Inlay => Self::whole(Material::Inlay, theme.cloth.mixed(theme.sky, 0.07)),
            Bridge => Self::pieced(Material::Planks, theme.wood, NoiseHash::at(x / 2, y / 2, 2)),
            Desk => Self::whole(Material::Planks, theme.wood),
            Water => Self::whole(Material::Water, WATER),
            Oil => Self::whole(Material::Oil, OIL),
            Lava => Self::whole(Material::Lava, LAVA),
            Spikes | Press => Self::whole(Material::Iron, IRON),
            Fading => Self::whole(Material::Pencil, theme.floor.scaled(0.78)),
            Pillar | Statue => Self::whole(Material::Coping, theme.stone),
            Wall | Torch | Shelves | Banner | Window => Self::whole(Material::Coping, theme.coping),
            Void | Floor | Litter | Brazier if theme.is_pale() => Self {
                piece: NoiseHash::at(0, y / theme.flagstones[1], 3),
                ..Self::whole(Material::Page, theme.floor)
            },
            Void | Floor | Litter | Brazier => {
                let [length, width, stagger] = theme.flagstones;
                let course = y / width;
                Self::pieced(
                    Material::Flagstones,
                    theme.floor,
                    NoiseHash::at((x + course * stagger) / length, course, 3),
                )
            }
        }
    }

    fn of_side(facet: &Facet, theme: &Theme) -> Self {
        use TileLook::*;
        let tile = facet.tile;
        let level = facet.level;
        match facet.ground {
            Pillar | Statue => Self::whole(Material::Fluting, theme.stone),
            Desk => Self::whole(Material::Fluting, theme.wood),
            Shelves => Self::pieced(
                Material::Shelves,
                theme.wood.scaled(0.5),
                NoiseHash::at(0, level, 4),
            ),
            Banner if level > 0 => Self::whole(Material::Banner, theme.cloth),
            Window if (1..WALL_HEIGHT).contains(&level) => Self::whole(Material::Glass, theme.sky),
            Void | Floor | Rug | Litter | Inlay | Bridge | Water | Oil | Spikes | Press
            | Fading | Lava | Wall | Torch | Banner | Window | Brazier => Self::pieced(
                Material::Bricks,
                theme.wall,
                NoiseHash::at((tile.x + tile.y + level) / 2, level, 5),
            ),
        }
    }

    fn whole(material: Material, colour: Rgb) -> Self {
        Self {
            material,
            colour,
            piece: NoiseHash::default(),
            paint: None,
        }
    }

    fn pieced(material: Material, colour: Rgb, piece: NoiseHash) -> Self {
        Self {
            material,
            colour: colour.scaled(1.0 + 0.06 * piece.signed()),
            piece,
            paint: None,
        }
    }
}

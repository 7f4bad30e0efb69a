//! The rest of the book: the volumes that each room stands on, the stacks far behind, and the mist round them.

use super::skin::{Covering, Skin};
use super::solid::{Solid, Structure};
use crate::cell::{GRAIN, Rgb};
use crate::game::Tile;
use crate::view::context::DrawContext;
use crate::view::lattice::{Cuboid, Tier};
use crate::view::noise::{NoiseHash, smooth};
use crate::view::state::Footing;

const VOLUMES_UNDER_A_ROOM: i32 = 4;
/// The thickness of a volume under a room, in cubes.
const GREAT_VOLUME: i32 = 12;
/// How far below a floor that floats its volumes lie, in cubes.
const AIR: i32 = 20;
/// Each square of the distance, this many tiles a side, has one stack.
const PLOT: i32 = 7;
const MAX_VOLUMES_IN_A_STACK: usize = 7;
/// The thickness of a volume in the distance, in cubes.
const SMALL_VOLUME: i32 = 6;
const PAGES: Rgb = Rgb::hex(0x9c8c74);

pub fn build_backdrop(structure: &mut Structure, context: &DrawContext<'_>) {
    // The stacks stand at height 0 wherever the rooms are. Only their place on screen matters.
    let tallest = (MAX_VOLUMES_IN_A_STACK as i32 * SMALL_VOLUME / GRAIN) as f32;
    for tile in context.viewport.tiles(-(PLOT as f32), tallest, 4 * PLOT) {
        if tile.x.rem_euclid(PLOT) == 0 && tile.y.rem_euclid(PLOT) == 0 {
            build_stack(structure, tile, context);
        }
    }
    for footing in &context.effects.height_map.footings {
        build_foundation(structure, footing, context);
    }
}

fn build_stack(structure: &mut Structure, plot: Tile, context: &DrawContext<'_>) {
    let noise = |salt| NoiseHash::at(plot.x, plot.y, salt);
    let shift = [40, 41].map(|salt| noise(salt).below(2 * GRAIN as usize) as i32);
    for volume in 0..noise(42).below(MAX_VOLUMES_IN_A_STACK + 1) as i32 {
        let [x, y, width, depth] =
            [0, 1, 2, 3].map(|salt| noise(50 + 4 * volume + salt).below(5) as i32);
        let at = [shift[0] + x, shift[1] + y, volume * SMALL_VOLUME];
        let cuboid = Cuboid::on(plot, 0, at, [16 + width, 14 + depth, SMALL_VOLUME]);
        let template = Solid {
            tier: Tier::Distance,
            shade: 0.26,
            fades_below: 3 * SMALL_VOLUME,
            ..Solid::new(cuboid, Skin::new(Covering::Leaves, PAGES))
        };
        build_volume(structure, template, noise(90 + volume), context);
    }
}

fn build_foundation(structure: &mut Structure, footing: &Footing, context: &DrawContext<'_>) {
    let presence = context.presence(footing.centre);
    if presence <= 0.0 {
        return;
    }
    let Footing { bounds, centre, .. } = *footing;
    let top = footing.foot - if context.theme.floats { AIR } else { 0 };
    for volume in 0..VOLUMES_UNDER_A_ROOM {
        let noise = |salt| NoiseHash::at(centre.x + volume, centre.y, salt);
        let [west, north, east, south] =
            [43, 44, 45, 46].map(|salt| 2 * volume + noise(salt).below(5) as i32);
        let cuboid = Cuboid {
            min: [
                GRAIN * bounds.min.x - west,
                GRAIN * bounds.min.y - north,
                top - (volume + 1) * GREAT_VOLUME,
            ],
            max: [
                GRAIN * (bounds.max.x + 1) + east,
                GRAIN * (bounds.max.y + 1) + south,
                top - volume * GREAT_VOLUME,
            ],
        };
        let template = Solid {
            tier: Tier::Foundation,
            presence,
            shade: if context.theme.floats { 0.3 } else { 0.44 },
            fades_below: top - GREAT_VOLUME - GRAIN,
            ..Solid::new(cuboid, Skin::new(Covering::Leaves, PAGES))
        };
        build_volume(structure, template, noise(47), context);
    }
}

/// Builds a closed book that fills `template`: a board, with the pages under it, and a spine on one side.
fn build_volume(
    structure: &mut Structure,
    template: Solid,
    noise: NoiseHash,
    context: &DrawContext<'_>,
) {
    const BOARD: i32 = 2;
    let leather = Skin::new(Covering::Leather, noise.pick(&context.theme.books));
    let Cuboid { min, max } = template.cuboid;

    let mut pages = template;
    pages.cuboid.max = [max[0] - 1, max[1] - 1, max[2] - BOARD];
    if noise.share() < 0.35 {
        pages.sides[usize::from(noise.share() < 0.17)] = leather;
    }
    structure.add(pages);

    structure.add(Solid {
        cuboid: Cuboid {
            min: [min[0], min[1], max[2] - BOARD],
            max,
        },
        top: leather,
        sides: [leather; 2],
        feet: [max[2] - BOARD; 2],
        ..template
    });
}

/// The mist that all else fades into.
pub struct Mist {
    /// The mist's colours, from the thinnest to the thickest.
    shades: [Rgb; 64],
    /// How far the mist has risen, in rows.
    drift: f32,
}

impl Mist {
    /// The mist changes so slowly that one sample serves this many columns.
    const COLUMNS_TO_A_SAMPLE: i32 = 16;

    pub fn new(context: &DrawContext<'_>) -> Self {
        let theme = context.theme;
        let shade = |index| {
            theme
                .void
                .mixed(theme.mist, 0.14 + 0.42 * (index as f32 / 63.0).powi(2))
        };
        Self {
            shades: std::array::from_fn(shade),
            drift: context.seconds(),
        }
    }

    /// The colours along one row of the projected world, from the column `left`.
    pub fn row(&self, left: i32, row: i32) -> impl Iterator<Item = Rgb> {
        const SPAN: i32 = Mist::COLUMNS_TO_A_SAMPLE;
        let sample = move |band: i32| {
            63.0 * smooth(
                (band * SPAN) as f32 * 0.014,
                (row as f32 + self.drift) * 0.035,
                13,
            )
        };
        let mut ends = [0.0; 2];
        (left..).map(move |column| {
            let band = column.div_euclid(SPAN);
            let within = column.rem_euclid(SPAN);
            if column == left || within == 0 {
                ends = [band, band + 1].map(sample);
            }
            let thickness = ends[0] + (ends[1] - ends[0]) * within as f32 / SPAN as f32;
            self.shades[usize::from(thickness as u8).min(63)]
        })
    }
}

//! Builds each tile of blocks: its floor or its wall, what is fixed to that, and its prop.

use super::coating::Coating;
use super::marks::{TileMark, TileMarks};
use super::skin::{Covering, Skin};
use super::solid::{Flame, Solid, Structure};
use crate::cell::{GRAIN, Lighting, Rgb, Shaft};
use crate::game::{Direction, Key, SurfaceLook, TileLook};
use crate::view::context::DrawContext;
use crate::view::lattice::Cuboid;
use crate::view::projection::WorldPos;
use crate::view::prop::Prop;
use crate::view::state::{CUBES_IN_A_STEP, TileBlock, Topple};

/// How much lighter a floor is for each step that it lies above the middle of its room.
const LIGHTER_ABOVE: f32 = 0.085;
/// How much lighter a tread is than its floor, so that a flight is not taken for a row of shadows.
const TREAD: f32 = 1.22;
/// The thickness of a bridge, and of a floor that floats, in cubes.
const SLAB: i32 = 5;
const REAM: i32 = 13;
/// How far water or lava is seen to fall into the void, in cubes.
const FALL: i32 = 42;
/// The share of light that is taken from all outside a fight's room, once the room has shut.
const ENCLOSURE_SHADE: f32 = 0.62;
/// A giant is dimmer than it is written, so that it never outshines the fight.
const GIANT_SHADE: f32 = 0.8;
/// A wall has to stand this many cubes above its floor to hold a window or a banner.
const TALL: i32 = 20;

const SIDES: [Direction; 2] = [Direction::South, Direction::East];

pub struct Builder<'a> {
    pub structure: &'a mut Structure,
    pub lighting: &'a mut Lighting,
    pub marks: &'a TileMarks,
    pub context: &'a DrawContext<'a>,
}

impl Builder<'_> {
    pub fn build(&mut self, block: &TileBlock) {
        let ground = self.ground_of(block);
        self.add(ground);
        if block.ground.is_wall() {
            self.fit_wall(block, &ground);
        } else if let Some(prop) = self.context.art.prop_of(block.ground, self.context.theme) {
            self.build_prop(prop, block, &ground);
        }
    }

    /// Adds a block that casts a shadow.
    fn add(&mut self, solid: Solid) {
        self.lighting
            .skyline
            .raise(solid.cuboid.min, solid.cuboid.max);
        self.structure.add(solid);
    }

    /// The column of floor or wall that fills a tile.
    fn ground_of(&self, block: &TileBlock) -> Solid {
        let DrawContext {
            theme,
            effects,
            state,
            ..
        } = self.context;
        let footing = block
            .room
            .and_then(|room| effects.height_map.footings.get(usize::from(room)));
        let foot = match footing {
            _ if block.ground.is_water() || block.ground == TileLook::Lava => block.top - FALL,
            Some(footing) if !theme.floats && block.ground != TileLook::Bridge => {
                footing.foot.min(block.floor - SLAB)
            }
            _ if block.ground == TileLook::Bridge => block.floor - SLAB,
            _ => block.floor - REAM,
        };
        let neighbours = SIDES.map(|side| self.context.block(block.tile + side));
        let is_outside = neighbours
            .map(|neighbour| neighbour.ground == TileLook::Void || neighbour.presence < 1.0);

        let mut top = Skin::of_top(block, theme);
        let mut sides = [0, 1].map(|side| {
            let fall = (!is_outside[side]).then_some(block.top - neighbours[side].top);
            Skin::of_side(block, fall, theme)
        });
        if let Some(paint) = state.floor.paint_at(block.tile) {
            top = Skin::new(
                if paint.pattern[0].is_some() {
                    Covering::Pattern
                } else {
                    top.covering
                },
                Rgb(paint.colour),
            );
            // The rock under a floor stays bare.
            for side in &mut sides {
                if block.ground.is_solid() || side.covering == Covering::Cascade {
                    side.colour = top.colour;
                }
            }
        }
        if let Some(footing) = footing
            && top.covering.has_rim()
            && !theme.is_pale()
        {
            let steps = (block.floor - footing.datum) as f32 / CUBES_IN_A_STEP as f32;
            top.tone *= (1.0 + LIGHTER_ABOVE * steps).clamp(0.68, 1.3);
            if sides.iter().any(|side| side.covering == Covering::Stair) {
                top.tone *= TREAD;
            }
        }

        let paint = &self.context.art.legend.surfaces[block.surface];
        if matches!(paint.look, SurfaceLook::Liquid | SurfaceLook::Melt) {
            for (index, side) in sides.iter_mut().enumerate() {
                let below = neighbours[index];
                let pours =
                    is_outside[index] || below.surface == block.surface || below.ground.is_water();
                if pours {
                    *side = Skin::new(Covering::Cascade, Rgb(paint.colour));
                }
            }
        }
        let is_shut_out = block.room.map(usize::from) != Some(effects.enclosure.room);
        Solid {
            top,
            sides,
            feet: [0, 1].map(|side| {
                if is_outside[side] {
                    foot
                } else {
                    neighbours[side].top
                }
            }),
            tile: block.tile,
            coating: Coating::of(block, self.context),
            mark: if block.ground.is_walkable() {
                self.marks.at(block.tile).on_surface(paint.is_harmful)
            } else {
                TileMark::None
            },
            presence: block.presence,
            shade: 1.0 - f32::from(is_shut_out) * ENCLOSURE_SHADE * effects.enclosure.shut,
            fades_below: footing
                .map_or(foot, |footing| footing.foot)
                .min(block.floor - SLAB),
            ..Solid::new(
                Cuboid::on(block.tile, foot, [0; 3], [GRAIN, GRAIN, block.top - foot]),
                top,
            )
        }
    }

    /// Adds the shelves, the glass, the banner or the torch of a wall, on the side that faces its room.
    #[expect(clippy::wildcard_enum_match_arm, reason = "every other wall is bare")]
    fn fit_wall(&mut self, block: &TileBlock, wall: &Solid) {
        let theme = self.context.theme;
        let plan = &self.context.state.floor.plan;
        let [south, east] = SIDES.map(|side| plan.get(block.tile + side));
        let faces_south = south.is_walkable() || (!south.is_wall() && !east.is_walkable());
        // `along` and `width` run along the wall, and `depth` out of it from one cube within.
        let fitting = |along: i32, width: i32, depth: i32, heights: [i32; 2], skin: Skin| {
            let height = heights[1] - heights[0];
            let (at, size) = if faces_south {
                ([along, GRAIN - 1, heights[0]], [width, depth + 1, height])
            } else {
                ([GRAIN - 1, along, heights[0]], [depth + 1, width, height])
            };
            part_of(wall, Cuboid::on(block.tile, block.floor, at, size), skin)
        };

        let height = block.top - block.floor;
        match block.ground {
            TileLook::Shelves if height > GRAIN => {
                self.structure.add(fitting(
                    0,
                    GRAIN,
                    0,
                    [0, height - 2],
                    Skin::new(Covering::Shelves, theme.wood),
                ));
            }
            TileLook::Banner if height >= TALL => {
                self.structure.add(fitting(
                    1,
                    4,
                    0,
                    [6, 20],
                    Skin::new(Covering::Banner, theme.cloth),
                ));
            }
            TileLook::Window if height >= TALL => {
                let glass = fitting(1, 4, 0, [6, 18], Skin::new(Covering::Glass, theme.sky));
                self.structure.add(glass);
                self.structure.add(fitting(2, 2, 0, [18, 20], glass.top));
                let WorldPos { x, y, z } = glass.cuboid.middle();
                self.lighting.shafts.push(Shaft {
                    at: [x, y, z],
                    inward: if faces_south { [0.0, 1.0] } else { [1.0, 0.0] },
                    strength: wall.presence * wall.shade,
                });
            }
            TileLook::Torch => {
                let top = height.min(11);
                let bracket = fitting(
                    2,
                    2,
                    2,
                    [(top - 3).max(0), top],
                    Skin::new(Covering::Riser, theme.thread),
                );
                self.structure.add(bracket);
                self.light(wall, bracket.cuboid.middle().raised(0.3), 1, false);
            }
            _ => {}
        }
    }

    fn build_prop(&mut self, prop: Key<Prop>, block: &TileBlock, ground: &Solid) {
        let DrawContext {
            art, theme, state, ..
        } = self.context;
        let paint = state.floor.paint_at(block.tile);
        for (index, part) in (0..).zip(&art.props[prop].blocks) {
            let colour = paint.map_or(part.colour.in_theme(theme), |paint| Rgb(paint.colour));
            let colour = if block.ground.is_giant() {
                colour.scaled(GIANT_SHADE)
            } else {
                colour
            };
            let cuboid = Cuboid::on(block.tile, block.floor, part.at, part.size);
            self.add(part_of(
                ground,
                cuboid,
                Skin::new(Covering::Prop(prop, index), colour),
            ));
        }
        for flame in &art.props[prop].flames {
            let at = Cuboid::on(block.tile, block.floor, flame.at, [0; 3]).middle();
            self.light(ground, at, flame.size, flame.is_unseen);
        }
    }

    /// Builds a prop that is falling over. Blocks cannot lean, so each is cut into slices that follow the arc.
    pub fn build_falling(&mut self, topple: &Topple) {
        /// The height of a slice, in cubes.
        const SLICE: usize = 2;
        /// A prop is drawn shorter than the ground that it falls across, and grows by this share as it falls.
        const STRETCH: f32 = 0.5;
        let DrawContext {
            art, theme, time, ..
        } = self.context;
        let Some(prop) = art.prop_of(topple.look, theme) else {
            return;
        };
        let block = self.context.block(topple.tile);
        let (outward, upward) = topple.lean(*time).sin_cos();
        let way = WorldPos::towards(
            WorldPos::from(topple.way.vector()).angle(),
            outward * (1.0 + STRETCH * outward),
        );
        let carried = |[x, y, z]: [i32; 3]| {
            let height = z as f32;
            [
                x + (way.x * height) as i32,
                y + (way.y * height) as i32,
                (upward * height) as i32,
            ]
        };
        for (index, part) in (0..).zip(&art.props[prop].blocks) {
            let skin = Skin::new(Covering::Prop(prop, index), part.colour.in_theme(theme));
            let [width, depth, height] = part.size;
            let thickness = SLICE as i32 + (outward * width.min(depth) as f32 / 2.0) as i32;
            for up in (0..height).step_by(SLICE) {
                let at = carried([part.at[0], part.at[1], part.at[2] + up]);
                let cuboid = Cuboid::on(block.tile, block.floor, at, [width, depth, thickness]);
                self.add(Solid {
                    tile: block.tile,
                    ..Solid::new(cuboid, skin)
                });
            }
        }
        let holder = self.ground_of(&block);
        for flame in &art.props[prop].flames {
            let at = Cuboid::on(block.tile, block.floor, carried(flame.at), [0; 3]).middle();
            self.light(&holder, at, flame.size, flame.is_unseen);
        }
    }

    fn light(&mut self, holder: &Solid, at: WorldPos, size: i32, is_unseen: bool) {
        self.structure.flames.push(Flame {
            at,
            size,
            colour: self.context.theme.flame,
            strength: holder.presence * holder.shade,
            is_unseen,
        });
    }
}

/// A block that is written, shaded and fades as `whole` is.
fn part_of(whole: &Solid, cuboid: Cuboid, skin: Skin) -> Solid {
    Solid {
        tile: whole.tile,
        coating: whole.coating.map(Coating::all_over),
        presence: whole.presence,
        shade: whole.shade,
        fades_below: whole.fades_below,
        ..Solid::new(cuboid, skin)
    }
}

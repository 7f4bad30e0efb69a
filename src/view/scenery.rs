//! Composes one picture of a world, from the back to the front.

use super::actors::{
    draw_hero, draw_monster, draw_pickup, draw_swarmer, giving_way, is_in_the_swarm,
};
use super::brush::Brush;
use super::context::DrawContext;
use super::effects::{
    draw_acts, draw_hostile_missiles, draw_leaders, draw_markers, draw_numbers, draw_own_missiles,
    draw_particles, draw_refuges, draw_shockwaves, draw_slashes, draw_threads,
};
use super::lamps::light_up;
use super::palette::DANGER;
use super::projection::WorldPos;
use super::state::TileBlock;
use super::terrain::{
    Structure, TileMarks, draw_aura_rims, draw_fires, draw_furniture, draw_held_ring,
    draw_pending_blows, draw_spill, paint_terrain,
};
use crate::cell::{Frame, Grid};
use crate::game::{Role, SeenMonster};
use crate::settings::Setting;

/// The slot of something that stands on the floor, and so can stand in front of something else.
#[derive(Clone, Copy)]
enum Upright {
    Monster(usize, WorldPos),
    Pickup(usize),
}

/// Working memory that is kept between frames, so that composing allocates nothing.
#[derive(Default)]
pub struct Scenery {
    blocks: Vec<TileBlock>,
    marks: TileMarks,
    structure: Structure,
    /// What stands on the floor, each with its depth, from back to front.
    standing: Vec<(f32, Upright)>,
}

impl Scenery {
    pub fn compose(&mut self, frame: &mut Frame, context: &DrawContext<'_>) {
        frame.scroll = context.viewport.scroll();
        let height_map = &context.effects.height_map;
        height_map.gather(
            &mut self.blocks,
            &context.viewport,
            context.focus.z,
            context.time,
        );
        self.marks.gather(context);
        paint_terrain(
            frame,
            &mut self.structure,
            &self.blocks,
            &self.marks,
            context,
        );
        light_up(
            &mut frame.lighting,
            &self.structure.flames,
            &self.blocks,
            context,
        );

        let brush = &mut Brush {
            frame,
            viewport: context.viewport,
            is_floor_pale: context.theme.is_pale(),
        };
        self.draw_over_terrain(brush, context);

        redden_edges(
            &mut frame.world,
            context.effects.pain(context.state) * context.flash_strength(),
        );
        if context.settings.is_on(Setting::Numbers) {
            draw_numbers(frame, context);
        }
    }

    /// Draws all that lies over the terrain, from back to front.
    fn draw_over_terrain(&mut self, brush: &mut Brush<'_>, context: &DrawContext<'_>) {
        let hero = &context.state.hero.body;
        let is_alive = !hero.health.is_spent();
        draw_spill(brush, &self.blocks, context);
        draw_aura_rims(brush, context);
        draw_threads(brush, context);
        if is_alive {
            draw_refuges(brush, context, &self.marks);
            draw_markers(brush, context);
        }

        // Furniture goes behind all that moves: a statue must not hide a monster.
        draw_furniture(brush, context, &self.blocks);
        draw_fires(
            brush,
            &self.structure.flames,
            &self.blocks,
            &self.marks,
            context,
        );
        // Effects go under the figures, so that no storm of sparks hides one.
        draw_shockwaves(brush, context);

        draw_particles(brush, context);
        draw_own_missiles(brush, context);
        draw_acts(brush, context, true);
        draw_leaders(brush, context);
        self.sort_by_depth(brush, context);
        self.draw_standing(brush, context);

        draw_held_ring(brush, context);
        draw_pending_blows(brush, context);
        // A slash is thin and brief, and must be seen where it lands.
        draw_slashes(brush, context);
        if is_alive {
            // The hero goes over every other figure, so that it is found in any crowd.
            draw_hero(brush, context, self.marks.at(hero.tile()).is_harmful());
        }
        draw_hostile_missiles(brush, context);
    }

    /// Lists what stands in view. The swarm is written into the grid at once, as it needs no order.
    fn sort_by_depth(&mut self, brush: &mut Brush<'_>, context: &DrawContext<'_>) {
        const TALLEST_ROWS: i32 = 8;
        const BEHIND_ALL: f32 = 1000.0;
        // The small share of x breaks ties the same way in every frame.
        let depth = |feet: WorldPos| feet.depth() + feet.x * 1e-4;
        self.standing.clear();
        for (slot, monster) in context.state.monsters.with_slots() {
            let feet = context.place_of(&monster.body);
            if is_in_the_swarm(monster, context.state) {
                if context.shows(feet, 1) {
                    draw_swarmer(brush, monster, feet, context);
                }
            } else if context.shows(feet, 2 * TALLEST_ROWS) {
                // A boss is wide enough to hide a whole troupe, so it goes behind them all.
                let behind = if monster.role == Role::Boss {
                    BEHIND_ALL
                } else {
                    0.0
                };
                self.standing
                    .push((depth(feet) - behind, Upright::Monster(slot, feet)));
            }
        }
        for (slot, pickup) in context.state.pickups.with_slots() {
            self.standing
                .push((depth(pickup.position.into()), Upright::Pickup(slot)));
        }
        self.standing
            .sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
    }

    /// How far a monster is drawn from its feet, so that it hides no other figure.
    fn shift_of(
        &self,
        monster: &SeenMonster,
        feet: WorldPos,
        context: &DrawContext<'_>,
    ) -> WorldPos {
        /// A crowd of more than this cannot be counted anyway, and is too dear to part.
        const MOST_PARTED: usize = 60;
        let keeps_its_place =
            monster.is_disguised || matches!(monster.role, Role::Boss | Role::Prop);
        if keeps_its_place || self.standing.len() > MOST_PARTED {
            return WorldPos::ZERO;
        }
        let others = self
            .standing
            .iter()
            .filter_map(|&(_, upright)| match upright {
                Upright::Monster(_, feet) => Some(feet),
                Upright::Pickup(_) => None,
            });
        giving_way(feet, context.hero_feet(), others)
    }

    fn draw_standing(&self, brush: &mut Brush<'_>, context: &DrawContext<'_>) {
        for &(_, standing) in &self.standing {
            match standing {
                Upright::Monster(slot, feet) => {
                    if let Some(monster) = context.state.monsters.get(slot) {
                        draw_monster(
                            brush,
                            monster,
                            feet + self.shift_of(monster, feet, context),
                            context,
                        );
                    }
                }
                Upright::Pickup(slot) => {
                    if let Some(pickup) = context.state.pickups.get(slot) {
                        draw_pickup(brush, pickup, context);
                    }
                }
            }
        }
    }
}

fn redden_edges(grid: &mut Grid, strength: f32) {
    if strength <= 0.0 {
        return;
    }
    let columns = grid.columns() as usize;
    let rows = grid.rows() as f32;
    for (row, line) in grid.cells_mut().chunks_mut(columns).enumerate() {
        for (column, cell) in line.iter_mut().enumerate() {
            let outward = (2.0 * column as f32 / columns as f32 - 1.0).powi(2)
                + (2.0 * row as f32 / rows - 1.0).powi(2);
            let share = strength * 0.22 * (outward - 0.6).max(0.0);
            cell.paper = cell.paper.mixed(DANGER, share);
            cell.ink = cell.ink.mixed(DANGER, share);
        }
    }
}

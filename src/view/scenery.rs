//! Composes one picture of a world, from the back to the front.

use super::actors::{draw_hero, draw_monster};
use super::brush::Brush;
use super::floor::{draw_floor_marks, draw_pending_blows};
use super::furniture::draw_furniture;
use super::lamps::light_up;
use super::light::Lightmap;
use super::loot::draw_pickup;
use super::moment::Moment;
use super::numbers::draw_numbers;
use super::palette::DANGER;
use super::projection::Spot;
use super::signals::{draw_hatching, draw_markers, draw_missiles, draw_refuges, draw_warnings};
use super::stains::Stains;
use super::terrain::Terrain;
use super::void::draw_void;
use crate::cell::{Frame, Grid, TypeSize};
use crate::game::Id;
use crate::settings::Setting;

/// Something that stands on the floor, and so can stand in front of something else.
#[derive(Clone, Copy)]
enum Standing {
    Monster(Id),
    Pickup(Id),
}

/// Working memory that is kept between frames, so that composing allocates nothing.
#[derive(Default)]
pub struct Scenery {
    lightmap: Lightmap,
    stains: Stains,
    terrain: Terrain,
    standing: Vec<(f32, Standing)>,
}

impl Scenery {
    pub fn compose(&mut self, frame: &mut Frame, moment: &Moment<'_>) {
        (frame.scroll, frame.glow) = (moment.lens.scroll(), moment.settings.share(Setting::Glow));
        light_up(&mut self.lightmap, moment);
        self.stains.gather(moment);
        self.terrain.paint(&mut frame.world, moment, &self.lightmap, &self.stains);
        redden_edges(&mut frame.world, moment.effects.pain(moment.world) * moment.flash_strength());
        self.sort_by_depth(moment);

        let brush = &mut Brush {
            frame,
            lens: moment.lens,
            size: TypeSize::Small,
            lattice: &self.terrain.lattice,
            is_floor_pale: moment.palette.is_pale(),
        };
        draw_void(brush, moment);
        draw_floor_marks(brush, moment, &self.lightmap, &self.stains);
        draw_hatching(&mut brush.sized(TypeSize::Full), moment, &self.stains);
        // Behind all that moves: a statue must not hide a monster.
        draw_furniture(brush, moment, &self.lightmap);
        // Under the figures, so that no storm of sparks hides one.
        moment.effects.draw(brush, moment.blend, moment.flash_strength());
        self.draw_standing(brush, moment);
        draw_pending_blows(brush, moment);
        let brush = &mut brush.sized(TypeSize::Full);
        draw_warnings(brush, moment, &self.stains);
        if !moment.world.hero().health.is_spent() {
            // Over every other figure, so that it is found in any crowd. Terrain still hides it.
            draw_refuges(brush, moment, &self.stains);
            draw_hero(brush, moment);
            draw_markers(brush, moment, &self.stains);
        }
        draw_missiles(brush, moment);
        if moment.settings.is_on(Setting::Numbers) {
            draw_numbers(frame, moment);
        }
    }

    fn sort_by_depth(&mut self, moment: &Moment<'_>) {
        const TALLEST_ROWS: i32 = 8;
        let objects = &moment.world.objects;

        let monsters = objects
            .monsters
            .iter()
            .map(|(id, monster)| (moment.place_of(&monster.mover), Standing::Monster(id)));
        let pickups =
            objects.pickups.iter().map(|(id, pickup)| (pickup.position.into(), Standing::Pickup(id)));
        self.standing.clear();
        let is_shown = |(feet, _): &(Spot, _)| moment.lens.shows(moment.lens.pixel(*feet), 2 * TALLEST_ROWS);
        let all = monsters.filter(is_shown).chain(pickups);
        // The small share of x breaks ties the same way in every frame.
        self.standing.extend(all.map(|(at, standing)| (at.depth() + at.x * 1e-4, standing)));
        self.standing.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
    }

    fn draw_standing(&self, brush: &mut Brush<'_>, moment: &Moment<'_>) {
        let objects = &moment.world.objects;
        for &(_, standing) in &self.standing {
            match standing {
                Standing::Monster(id) => {
                    objects
                        .monsters
                        .get(id)
                        .into_iter()
                        .for_each(|monster| draw_monster(brush, id, monster, moment, &self.lightmap));
                }
                Standing::Pickup(id) => {
                    objects.pickups.get(id).into_iter().for_each(|pickup| draw_pickup(brush, pickup, moment))
                }
            }
        }
    }
}

fn redden_edges(grid: &mut Grid, strength: f32) {
    if strength <= 0.0 {
        return;
    }
    let (columns, rows) = (grid.columns() as usize, grid.rows() as f32);
    for (row, line) in grid.cells_mut().chunks_mut(columns).enumerate() {
        for (column, cell) in line.iter_mut().enumerate() {
            let outward = (2.0 * column as f32 / columns as f32 - 1.0).powi(2)
                + (2.0 * row as f32 / rows - 1.0).powi(2);
            let share = strength * 0.22 * (outward - 0.6).max(0.0);
            (cell.paper, cell.ink) = (cell.paper.mixed(DANGER, share), cell.ink.mixed(DANGER, share));
        }
    }
}

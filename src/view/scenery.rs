//! Composes one picture of a world, from the back to the front.

use super::actors::{draw_monster, hero_figure};
use super::brush::Brush;
use super::lamps::light_up;
use super::light::Lightmap;
use super::moment::Moment;
use super::numbers::draw_numbers;
use super::palette::{DANGER, HERO_OUTLINE};
use super::projection::Spot;
use super::signals::{draw_markers, draw_missiles, draw_warning_borders, draw_warnings};
use super::stains::Stains;
use super::terrain::Terrain;
use super::things::{draw_floor_marks, draw_furniture, draw_pending_blows, draw_pickup, furniture};
use super::void::draw_void;
use crate::cell::{Frame, Grid};
use crate::game::{Id, Purpose};
use crate::settings::Setting;

/// Something that stands on the floor, and so can stand in front of something else.
#[derive(Clone, Copy)]
enum Standing {
    Monster(Id),
    Pickup(Id),
    Furniture(&'static str, Spot),
}

impl Standing {
    /// Furniture goes behind all else: a statue must not hide a monster.
    fn is_furniture(self) -> bool {
        matches!(self, Self::Furniture(..))
    }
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
            loose: &mut frame.loose,
            lens: moment.lens,
            lattice: &self.terrain.lattice,
            is_floor_pale: moment.palette.is_pale(),
        };
        draw_void(brush, moment);
        draw_floor_marks(brush, moment);
        draw_warning_borders(brush, &self.stains);
        let (furniture, figures) =
            self.standing.split_at(self.standing.partition_point(|standing| standing.1.is_furniture()));
        self.draw_standing(furniture, brush, moment);
        // Under the figures, so that no storm of sparks hides a monster.
        moment.effects.draw_particles(brush, moment.blend, moment.flash_strength());
        self.draw_standing(figures, brush, moment);
        draw_pending_blows(brush, moment);
        if !moment.world.hero().health.is_spent() {
            // Over every other figure, so that it is found in any crowd. Terrain still hides it.
            let hero = hero_figure(moment);

            brush.outline(&hero, HERO_OUTLINE);
            brush.figure(&hero);
            draw_markers(brush, moment);
        }
        draw_warnings(brush, &self.stains);
        draw_missiles(brush, moment);
        if moment.settings.is_on(Setting::Numbers) {
            draw_numbers(frame, moment);
        }
    }

    fn sort_by_depth(&mut self, moment: &Moment<'_>) {
        const TALLEST_ROWS: i32 = 8;
        let (world, objects) = (moment.world, &moment.world.objects);

        let monsters = objects
            .monsters
            .iter()
            .map(|(id, monster)| (moment.place_of(&monster.mover), Standing::Monster(id)));
        let pickups =
            objects.pickups.iter().map(|(id, pickup)| (pickup.position.into(), Standing::Pickup(id)));
        let shops = world.run.floor.rooms.iter().filter(|room| room.purpose == Purpose::Shop);
        let merchants = shops.map(|shop| ("merchant", shop.heart.shifted(-1, -1).into()));
        let fixtures =
            moment.lens.tiles(TALLEST_ROWS).filter_map(|tile| furniture(tile, moment)).chain(merchants);
        let fixtures = fixtures.map(|(name, feet)| (feet, Standing::Furniture(name, feet)));
        self.standing.clear();
        let is_shown = |(feet, _): &(Spot, _)| moment.lens.shows(moment.lens.pixel(*feet), 2 * TALLEST_ROWS);
        let all = monsters.filter(is_shown).chain(pickups).chain(fixtures);
        // The small share of x breaks ties the same way in every frame.
        self.standing.extend(all.map(|(at, standing)| (at.depth() + at.x * 1e-4, standing)));
        self.standing.sort_unstable_by(|one, other| {
            other.1.is_furniture().cmp(&one.1.is_furniture()).then(one.0.total_cmp(&other.0))
        });
    }

    fn draw_standing(&self, standing: &[(f32, Standing)], brush: &mut Brush<'_>, moment: &Moment<'_>) {
        let objects = &moment.world.objects;
        for &(_, standing) in standing {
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
                Standing::Furniture(name, feet) => draw_furniture(brush, name, feet, moment, &self.lightmap),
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

//! A small picture of a rehearsal, for a card: its figures and effects, with dots for a floor.

use super::actors::{draw_hero, draw_monster, giving_way};
use super::art::Art;
use super::brush::{Brush, Stamp};
use super::context::DrawContext;
use super::effects::{draw_acts, draw_own_missiles, draw_particles, draw_shockwaves, draw_slashes};
use super::palette::{BORDER, QUIET};
use super::projection::{Viewport, WorldPos};
use super::state::Effects;
use super::terrain::draw_pending_blows;
use crate::cell::{CellSize, Exposure, Face, Frame, LooseCell, Paint, Pixel, Transform};
use crate::game::RenderState;
use crate::settings::Settings;

/// The fewest cells across a miniature, and down it.
const COLUMNS: u32 = 56;
const ROWS: u32 = 20;
/// From the hero to the middle of the picture, in columns to the right and rows up.
const LOOKING_AHEAD: [f32; 2] = [11.0, 2.4];

#[derive(Clone, Copy)]
pub struct Miniature<'a> {
    pub state: &'a RenderState,
    pub effects: &'a Effects,
    pub settings: &'a Settings,
}

impl Miniature<'_> {
    /// Adds the picture to `cells`. It is `size` pixels, with its top left at `corner`.
    pub(super) fn draw(self, cells: &mut Vec<LooseCell>, art: &Art, corner: Pixel, size: [u32; 2]) {
        let frame = self.compose(art, size);
        let cell = frame.world_cell;
        let [scroll_x, scroll_y] = frame.scroll;
        let columns = frame.world.columns() as usize;
        let set = frame
            .world
            .cells()
            .iter()
            .enumerate()
            .filter(|(_, set)| set.glyph != ' ');
        let loosened = set.map(|(index, set)| {
            let x = (index % columns) as i32 * cell.width() + cell.width() / 2 - scroll_x;
            let y = (index / columns) as i32 * cell.height() + cell.height() / 2 - scroll_y;
            let place = Transform::upright([x, y], 1.3 * cell.height() as f32);
            LooseCell::new(set.glyph, Face::Text, place, Paint::plain(set.ink))
        });

        for mut loose in loosened.chain(frame.loose.iter().copied()) {
            let margin = loose.place.size().min(2.0 * cell.height() as f32) / 2.0;
            let is_inside = |axis: usize| {
                (margin..size[axis] as f32 - margin).contains(&loose.place.origin[axis])
            };
            if is_inside(0) && is_inside(1) {
                loose.place.origin =
                    [0, 1].map(|axis| loose.place.origin[axis] + corner[axis] as f32);
                loose.paint.exposure = Exposure::default();
                loose.paint.filling = None;
                cells.push(loose.unprinted());
            }
        }
    }

    /// Composes the rehearsal in a frame of its own.
    fn compose(self, art: &Art, size: [u32; 2]) -> Frame {
        let Self {
            state,
            effects,
            settings,
        } = self;
        let mut frame = Frame::default();
        let cell = CellSize::fitting(size, COLUMNS, ROWS);
        frame.clear(size, cell, cell);
        let [right, up] = LOOKING_AHEAD;
        let focus = WorldPos::from(state.hero.body.tile()) + WorldPos::upright(right, up);
        let viewport = Viewport::new(&frame, focus, [0.5; 2]);
        frame.scroll = viewport.scroll();
        frame.lighting.origin = viewport.cell_at([0, 0]);

        let context = &DrawContext {
            state,
            effects,
            art,
            settings,
            theme: art.theme(state.floor.chapter),
            viewport,
            focus,
            blend: 1.0,
            time: effects.clock + 1.0,
        };
        let brush = &mut Brush {
            frame: &mut frame,
            viewport,
            is_floor_pale: false,
        };
        let map = &state.floor.map;
        for tile in state
            .floor
            .plan
            .bounds()
            .tiles()
            .filter(|&tile| map.is_walkable(tile))
        {
            brush.stamp(tile.into(), Stamp::new('+', BORDER));
        }
        for patch in state.patches.iter() {
            brush.glyph(patch.tile.into(), '_', Paint::plain(QUIET));
        }
        draw_shockwaves(brush, context);

        draw_particles(brush, context);
        draw_own_missiles(brush, context);
        for monster in state.monsters.iter() {
            let feet = context.place_of(&monster.body);
            let shift = giving_way(feet, context.hero_feet(), std::iter::empty());
            draw_monster(brush, monster, feet + shift, context);
        }
        draw_pending_blows(brush, context);
        draw_slashes(brush, context);
        draw_acts(brush, context, false);
        draw_hero(brush, context, false);
        frame
    }
}

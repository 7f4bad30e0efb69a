//! Reads what is seen of a world, and fills a frame. It changes nothing that the rules can see.
//!
//! Each part imports only the parts that are listed before it:
//!
//! - `projection`: places in the world, and where they are on screen.
//! - `noise`: randomness for looks.
//! - `palette`: the colours of the marks and the interface.
//! - `theme`: the look of a chapter.
//! - `prop`: furniture and landmarks, built of blocks.
//! - `figures`: how a figure is written, posed and painted.
//! - `art`: the packs' figures and themes, and which belongs to what.
//! - `state`: all that is kept and advanced from tick to tick. The parts after it only read it.
//! - `context`: everything that one picture of the world is drawn from.
//! - `lattice`: which face of which block shows where on screen.
//! - `brush`: sets glyphs in the grid, and puts loose ones over it.
//! - `rounds`: rings, crescents and shadows, in the grid.
//! - `standing`: a figure on the floor, with its light and its shadow.
//! - `terrain`: the floor, the walls, the props, and what lies below and behind them.
//! - `lamps`: all that gives light.
//! - `actors`: the hero, monsters and loot.
//! - `effects`: warnings, markers, slashes, marks that act, missiles, shockwaves, particles and numbers.
//! - `scenery`: composes the world from `terrain`, `lamps`, `actors` and `effects`.
//! - `miniature`: composes a small picture of a rehearsal, for a card.
//! - `ui`: the HUD and the screens, over the world.

mod actors;
mod art;
mod brush;
mod context;
mod effects;
mod figures;
mod lamps;
mod lattice;
mod miniature;
mod noise;
mod palette;
mod projection;
mod prop;
mod rounds;
mod scenery;
mod standing;
mod state;
mod terrain;
mod theme;
pub mod ui;

pub use art::Art;
#[cfg(test)]
pub use figures::{Look, Stance, Wielded, draw_weapon};
pub use miniature::Miniature;
pub use projection::{Viewport, WorldPos};
pub use state::Effects;
pub use ui::{Strings, Words};

use crate::cell::{CellSize, Frame, Pixel};
use crate::game::{RenderState, Vec2};
use crate::settings::{Setting, Settings};
use context::DrawContext;
use projection::{MISSILE_HEIGHT, STEP};
use scenery::Scenery;
use ui::{Canvas, ClickTarget, Hotspot, Prompts};

/// The fewest columns of the world, and of the UI, in a picture of any shape.
const WORLD_COLUMNS: u32 = 168;
const UI_COLUMNS: u32 = 100;

/// How large a picture is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Pixels([u32; 2]),
    /// Columns and rows, for a frame as text, in which the world and the UI have cells of one size.
    Cells([u32; 2]),
}

/// What is seen of a world, and how it is to be framed.
pub struct WorldView<'a> {
    pub state: &'a RenderState,
    pub effects: &'a Effects,
    /// How far from the last tick but one to the last, from 0 to 1.
    pub blend: f32,
    /// Where the camera's focus goes, as a share of the picture's width and height.
    pub camera_centre: [f32; 2],
}

/// The frame, and the working memory that fills it.
#[derive(Default)]
pub struct View {
    pub frame: Frame,
    pub viewport: Viewport,
    scenery: Scenery,
    /// The panes of the last frame that can be clicked, from back to front.
    hotspots: Vec<Hotspot>,
}

impl View {
    /// Empties the frame, and gives it a size.
    pub fn clear(&mut self, extent: Extent, settings: &Settings) {
        match extent {
            Extent::Cells([columns, rows]) => {
                let cell = CellSize::default();
                let size = [columns * cell.width() as u32, rows * cell.height() as u32];
                self.frame.clear(size, cell, cell);
            }
            Extent::Pixels(size) => {
                let world_cell = CellSize::fitting(size, WORLD_COLUMNS, settings.world_rows());
                let ui_cell = CellSize::fitting(size, UI_COLUMNS, settings.ui_rows());
                self.frame.clear(size, world_cell, ui_cell);
            }
        }
        self.hotspots.clear();
    }

    pub fn draw_world(&mut self, world: WorldView<'_>, art: &Art, settings: &Settings) {
        let WorldView {
            state,
            effects,
            blend,
            camera_centre,
        } = world;
        let shake_share = settings.share(Setting::Shake);
        let focus = effects
            .camera
            .focus(effects.clock as i32, blend, shake_share);
        self.viewport = Viewport::new(&self.frame, focus, camera_centre);

        let context = DrawContext {
            state,
            effects,
            art,
            settings,
            theme: art.theme(state.floor.chapter),
            viewport: self.viewport,
            focus,
            blend,
            time: effects.clock + blend,
        };
        self.scenery.compose(&mut self.frame, &context);
    }

    pub fn canvas<'a>(
        &'a mut self,
        art: &'a Art,
        words: &'a Words,
        prompts: &'a Prompts,
    ) -> Canvas<'a> {
        Canvas {
            frame: &mut self.frame,
            art,
            words,
            prompts,
            hotspots: &mut self.hotspots,
        }
    }

    /// Makes nothing clickable until the next frame.
    pub fn forget_targets(&mut self) {
        self.hotspots.clear();
    }

    /// What a click on a pixel of the last frame would do.
    pub fn target_at(&self, [x, y]: Pixel) -> Option<ClickTarget> {
        let [left, top] = self.frame.ui_corner();
        let cell = self.frame.ui_cell;
        let column = (x - left).div_euclid(cell.width());
        let row = (y - top).div_euclid(cell.height());
        self.hotspots
            .iter()
            .rev()
            .find(|hotspot| hotspot.pane.contains(column, row))
            .map(|hotspot| hotspot.target)
    }

    /// The direction of what is under a pointer.
    pub fn aim(&self, state: &RenderState, pointer: Pixel) -> Vec2 {
        world_vector(self.way_to(state, pointer).into())
    }

    /// The way from the hero to what is under a pointer. It aims at waist height, where monsters are drawn.
    /// Of the floors that the pointer may be over, the highest is the one that is seen.
    pub fn way_to(&self, state: &RenderState, pointer: Pixel) -> Vec2 {
        /// No floor of a room is more steps than this from any other.
        const MAX_STEPS: i32 = 9;
        let floor = &state.floor;
        let from = WorldPos::from(state.hero.body.position());
        let own = i32::from(floor.heights.get(from.tile()));
        let spot_at = |steps: i32| {
            self.viewport
                .spot(pointer, STEP * steps as f32 + MISSILE_HEIGHT)
        };
        let is_floor_at = |&steps: &i32| {
            let tile = spot_at(steps).tile();
            floor.map.is_walkable(tile) && i32::from(floor.heights.get(tile)) >= steps
        };

        let mut heights = (own - MAX_STEPS..=own + MAX_STEPS).rev();
        let is_on_top =
            |&steps: &i32| i32::from(floor.heights.get(spot_at(steps).tile())) <= steps + 1;
        let steps = heights.find(is_floor_at).filter(is_on_top).unwrap_or(own);
        let way = (spot_at(steps) - from) * Vec2::UNIT as f32;
        Vec2::new(way.x as i32, way.y as i32)
    }
}

/// The way in the world that looks like this push of a stick, whose y is down.
pub fn stick_aim([x, y]: [f32; 2]) -> Vec2 {
    world_vector(WorldPos::new(2.0 * y + x, 2.0 * y - x, 0.0))
}

/// The direction of `way`, rounded to whole degrees so that a recording can hold it exactly.
fn world_vector(way: WorldPos) -> Vec2 {
    Vec2::at_angle(way.angle().to_degrees().round() as i32)
}

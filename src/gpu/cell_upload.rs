//! The world grid, packed as `shaders/cells.wgsl` reads it.

use bytemuck::{Pod, Zeroable};

use super::atlas::{Atlas, AtlasCell};
use super::device::Gpu;
use super::fonts::Fonts;
use crate::cell::{Cell, Grid, Script};

// The two lowest bits of a cell's flags are its facing.
const FOLLOWS_LIGHT: u8 = 4;
const MIRRORS: u8 = 8;
const INK_IS_ABOVE: u8 = 16;
const INK_IS_BELOW: u8 = 32;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Texel {
    /// The ink's colour, and then its radiance.
    ink: [u8; 4],
    /// The paper's colour, and then its radiance.
    paper: [u8; 4],
    glyph: AtlasCell,
    unused: u8,
    flags: u8,
    height: i32,
}

#[derive(Default)]
pub struct CellUpload {
    texels: Vec<Texel>,
    /// The light that each cell spills.
    glows: Vec<[u8; 4]>,
}

impl CellUpload {
    pub fn fill(&mut self, grid: &Grid, atlas: &mut Atlas, gpu: &Gpu, fonts: &mut Fonts) {
        let cells = grid.cells();
        self.texels.clear();
        // `extend` checks for room once, where `push` would check for each of these many cells.
        self.texels
            .extend(cells.iter().map(|cell| texel_of(cell, atlas, gpu, fonts)));
        self.glows.clear();
        self.glows.extend(cells.iter().map(glow_of));
    }

    pub fn texels(&self) -> &[u8] {
        bytemuck::cast_slice(&self.texels)
    }

    pub fn glows(&self) -> &[u8] {
        self.glows.as_flattened()
    }
}

#[inline]
fn texel_of(cell: &Cell, atlas: &mut Atlas, gpu: &Gpu, fonts: &mut Fonts) -> Texel {
    let surface = cell.surface;
    let mut flags = surface.facing as u8;
    if surface.script == Script::Ripple {
        flags |= MIRRORS;
    }
    let glyph = if let Some(cut) = surface.cut {
        flags |= if cut.has_paper_above() {
            INK_IS_BELOW
        } else {
            INK_IS_ABOVE
        };
        atlas.find_cut(cut, cell.glyph, gpu, fonts)
    } else if surface.script.follows_light() && cell.glyph.is_ascii() {
        flags |= FOLLOWS_LIGHT;
        atlas.find_weights(cell.glyph as u8, gpu, fonts)
    } else {
        atlas.find(cell.glyph, gpu, fonts)
    };

    Texel {
        ink: cell.ink.with_alpha(cell.ink_radiance),
        paper: cell.paper.with_alpha(cell.paper_radiance),
        glyph,
        unused: 0,
        flags,
        height: surface.height.into(),
    }
}

fn glow_of(cell: &Cell) -> [u8; 4] {
    if cell.glow == 0 {
        return [0; 4];
    }
    // A cut cell's ink is another surface, which does not glow.
    let colour = if cell.surface.cut.is_some() {
        cell.paper
    } else {
        cell.ink
    };
    colour.scaled(f32::from(cell.glow) / 255.0).with_alpha(0)
}

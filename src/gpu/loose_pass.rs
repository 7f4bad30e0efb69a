//! Loose cells: a quad each, cut from its glyph's distance field.

use bytemuck::{Pod, Zeroable};
use wgpu::{BindingResource, BindingType};

use super::atlas::{Atlas, AtlasCell, BLANK};
use super::batch::Batch;
use super::device::Gpu;
use super::field::{DEPTH, REACH, TEXELS_PER_UNIT};
use super::field_atlas::{FieldAtlas, PlacedField, SIDE};
use super::fonts::Fonts;
use super::pipeline::{self, PipelineDesc};
use crate::cell::{Frame, Layer, LooseCell, Piece, Point, Rgb};

/// One loose cell, as `shaders/loose.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Quad {
    corner: Point,
    sides: [Point; 2],
    texture: [f32; 4],
    ink: [u8; 4],
    foot: [u8; 4],
    edge: [u8; 4],
    cut: [f32; 3],
    anchors: [Point; 2],
    filling: [i16; 4],
}

impl Quad {
    /// The quad for a cell. It is no larger than the glyph with its side and its edge, as every pixel
    /// of a quad has to be shaded.
    fn new(cell: &LooseCell, field: PlacedField, filling: AtlasCell, frame: &Frame) -> Self {
        let LooseCell { place, paint, .. } = *cell;
        let PlacedField { origin, ink } = field;

        // The field reaches only so many pixels, which limits the weight and the edge.
        let size = place.size().max(1.0);
        let reach = REACH / TEXELS_PER_UNIT * size;
        let weight = paint.weight.min(reach - 1.0);
        let edge = paint
            .edge
            .map_or(0.0, |edge| edge.width.min(reach - weight - 0.5).max(0.0));

        // `first` and `last` are the quad's top left and bottom right, in the glyph's units.
        let rim = (edge + weight + 0.7).min(reach) / size;
        let side = DEPTH.map(|texels| paint.depth.ceil() * texels as f32 / TEXELS_PER_UNIT);
        let mut first = [ink[0] - rim, ink[1] - rim - side[1]];
        let mut last = [ink[2] + rim + side[0], ink[3] + rim];
        if let Some(piece) = cell.piece {
            let indices = [piece.column, piece.row];
            let counts = [Piece::COLUMNS, Piece::ROWS];
            for axis in [0, 1] {
                let length = (last[axis] - first[axis]) / f32::from(counts[axis]);
                first[axis] += length * f32::from(indices[axis]);
                last[axis] = first[axis] + length;
            }
        }

        let quad = place
            .shifted(first)
            .stretched([last[0] - first[0], last[1] - first[1]]);
        let in_atlas = |units: Point| {
            [0, 1].map(|axis| (origin[axis] + units[axis] * TEXELS_PER_UNIT) / SIDE as f32)
        };
        let [left, top] = in_atlas(first);
        let [right, bottom] = in_atlas(last);
        let cell_size = [frame.world_cell.width(), frame.world_cell.height()];
        let grid_size = [frame.world.columns(), frame.world.rows()];
        let in_light = [0, 1].map(|axis| {
            (paint.exposure.at[axis] + frame.scroll[axis]) as f32
                / (cell_size[axis] * grid_size[axis]) as f32
        });
        let [filling_left, filling_top] =
            [0, 1].map(|axis| i32::from(filling[axis]) * cell_size[axis]);
        let to_byte = |share: f32| (255.0 * share) as u8;
        Self {
            corner: quad.origin,
            sides: [quad.across, quad.down],
            texture: [left, top, right, bottom],
            ink: paint.ink.with_alpha(to_byte(paint.opacity)),
            foot: paint
                .foot
                .unwrap_or(paint.ink)
                .with_alpha(to_byte(paint.exposure.share)),
            edge: paint
                .edge
                .map_or(Rgb::BLACK, |edge| edge.colour)
                .with_alpha(to_byte(paint.depth)),
            cut: [2.0 * reach, 0.5 + weight - reach, edge],
            anchors: [in_light, place.origin.map(f32::round)],
            filling: [filling_left, filling_top, cell_size[0], cell_size[1]]
                .map(|pixels| pixels as i16),
        }
    }
}

pub struct LoosePass {
    pub atlas: FieldAtlas,
    group: wgpu::BindGroup,
    quads: Batch<Quad>,
    /// How many of the quads lie under the UI.
    under_ui: usize,
}

impl LoosePass {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        sheet_layout: &wgpu::BindGroupLayout,
        light_layout: &wgpu::BindGroupLayout,
    ) -> Self {
        let atlas = FieldAtlas::new(gpu);
        let texture =
            pipeline::texture_binding(wgpu::TextureSampleType::Float { filterable: true });
        let layout = pipeline::layout(
            gpu,
            &[
                texture,
                BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            ],
        );
        let view = atlas.texture.create_view(&Default::default());
        let sampler = gpu.smooth_sampler();
        let group = pipeline::group(
            gpu,
            &layout,
            [
                BindingResource::TextureView(&view),
                BindingResource::Sampler(&sampler),
            ],
        );

        let attributes = wgpu::vertex_attr_array![
            0 => Float32x2, 1 => Float32x4, 2 => Float32x4, 3 => Unorm8x4, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Float32x3, 7 => Float32x4, 8 => Sint16x4,
        ];
        let layouts = [Some(sheet_layout), Some(&layout), Some(light_layout)];
        let desc = PipelineDesc::overlaid(&[include_str!("../../shaders/loose.wgsl")], &layouts);
        let quads = Batch::new(gpu, format, desc, &attributes);
        Self {
            atlas,
            group,
            quads,
            under_ui: 0,
        }
    }

    /// `world_atlas` has the small letters that fill the figures.
    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        world_atlas: &mut Atlas,
        fonts: &mut Fonts,
    ) {
        self.quads.list.clear();
        for cell in &frame.loose {
            let filling = cell
                .paint
                .filling
                .map_or(BLANK, |glyph| world_atlas.find(glyph, gpu, fonts));
            self.add_quad(cell, filling, frame, gpu, fonts);
        }
        self.under_ui = self.quads.list.len();
        for cell in &frame.overlay {
            self.add_quad(cell, BLANK, frame, gpu, fonts);
        }
        self.quads.upload(gpu);
    }

    fn add_quad(
        &mut self,
        cell: &LooseCell,
        filling: AtlasCell,
        frame: &Frame,
        gpu: &Gpu,
        fonts: &mut Fonts,
    ) {
        if let Some(field) = self.atlas.field(cell.glyph, cell.face, gpu, fonts) {
            self.quads.list.push(Quad::new(cell, field, filling, frame));
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, light: &wgpu::BindGroup, layer: Layer) {
        pass.set_bind_group(1, &self.group, &[]);
        pass.set_bind_group(2, light, &[]);
        let part = match layer {
            Layer::UnderUi => 0..self.under_ui,
            Layer::OverUi => self.under_ui..self.quads.list.len(),
        };
        self.quads.draw(pass, part);
    }
}

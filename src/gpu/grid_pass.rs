//! The world grid, as a texture of cells under one triangle.

use wgpu::{BindingResource, TextureFormat, TextureSampleType};

use super::atlas::Atlas;
use super::device::Gpu;
use super::fonts::Fonts;
use super::glow::Glow;
use super::pipeline::{self, Recipe, texture_binding};
use crate::cell::{CellSize, Frame, Rgb};

/// For one size of cell.
pub struct GridPass {
    pipeline: wgpu::RenderPipeline,
    layout: wgpu::BindGroupLayout,
    cells: Option<(wgpu::Texture, wgpu::BindGroup)>,
    /// Ink and paper, each followed by one half of the glyph's slot.
    texels: Vec<[[u8; 4]; 2]>,
    glow: Glow,
}

impl GridPass {
    pub fn new(
        gpu: &Gpu,
        format: TextureFormat,
        sheet_layout: &wgpu::BindGroupLayout,
        cell: CellSize,
    ) -> Self {
        let layout = pipeline::layout(gpu, &[texture_binding(TextureSampleType::Uint)]);
        let shader = include_str!("../../shaders/grid.wgsl");
        let recipe =
            Recipe { shader, layouts: &[Some(sheet_layout), Some(&layout)], buffers: &[], blend: None };
        let overrides = [("cell_width", cell.width().into())];
        Self {
            pipeline: recipe.build(gpu, format, &overrides),
            layout,
            cells: None,
            texels: Vec::new(),
            glow: Glow::default(),
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame, atlas: &mut Atlas, fonts: &mut Fonts) {
        self.texels.clear();
        self.texels.extend(frame.world.cells().iter().map(|cell| {
            let ([column, row], Rgb(ink), Rgb(paper)) =
                (atlas.slot(cell.glyph, gpu, fonts), cell.ink, cell.paper);
            [[ink[0], ink[1], ink[2], column], [paper[0], paper[1], paper[2], row]]
        }));
        if frame.glow > 0.0 {
            for (texel, light) in self.texels.iter_mut().zip(self.glow.gather(frame)) {
                let brightened = |colour: [u8; 4]| {
                    [0, 1, 2, 3].map(|part| colour[part] + (f32::from(!colour[part]) * light[part]) as u8)
                };
                *texel = texel.map(brightened);
            }
        }
        let size = [frame.world.columns() as u32, frame.world.rows() as u32];
        self.cells.take_if(|(texture, _)| [texture.width(), texture.height()] != size);
        let (texture, _) = self.cells.get_or_insert_with(|| {
            let texture = gpu.lookup_texture(size, TextureFormat::Rg32Uint);
            let view = texture.create_view(&Default::default());
            (texture, pipeline::group(gpu, &self.layout, [BindingResource::TextureView(&view)]))
        });
        gpu.write_texture(texture, [0, 0], size, self.texels.as_flattened().as_flattened());
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        if let Some((_, group)) = &self.cells {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(1, group, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}

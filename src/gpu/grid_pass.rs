//! The world grid, as a texture of cells under one triangle.

use wgpu::{BindingResource, TextureFormat, TextureSampleType};

use super::atlas::Atlas;
use super::device::Gpu;
use super::fonts::Fonts;
use super::glow::Glow;
use super::pipeline::{self, PipelineDesc, texture_binding};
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
        let desc = PipelineDesc {
            shader,
            layouts: &[Some(sheet_layout), Some(&layout)],
            buffers: &[],
            blend: None,
        };
        let overrides = [("cell_width", cell.width().into())];
        Self {
            pipeline: desc.build(gpu, format, &overrides),
            layout,
            cells: None,
            texels: Vec::new(),
            glow: Glow::default(),
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame, atlas: &mut Atlas, fonts: &mut Fonts) {
        let mut texel = |glyph, ink: Rgb, paper: Rgb| {
            let [column, row] = atlas.slot(glyph, gpu, fonts);
            [ink.with_alpha(column), paper.with_alpha(row)]
        };
        let cells = frame.world.cells().iter();
        self.texels.clear();
        if frame.glow > 0.0 {
            self.texels
                .extend(cells.zip(self.glow.gather(frame)).map(|(cell, light)| {
                    texel(
                        cell.glyph,
                        brightened(cell.ink, light),
                        brightened(cell.paper, light),
                    )
                }));
        } else {
            self.texels
                .extend(cells.map(|cell| texel(cell.glyph, cell.ink, cell.paper)));
        }
        let size = [frame.world.columns() as u32, frame.world.rows() as u32];
        self.cells
            .take_if(|(texture, _)| [texture.width(), texture.height()] != size);
        let (texture, _) = self.cells.get_or_insert_with(|| {
            let texture = gpu.lookup_texture(size, TextureFormat::Rg32Uint);
            let view = texture.create_view(&Default::default());
            (
                texture,
                pipeline::group(gpu, &self.layout, [BindingResource::TextureView(&view)]),
            )
        });
        gpu.write_texture(
            texture,
            [0, 0],
            size,
            self.texels.as_flattened().as_flattened(),
        );
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        if let Some((_, group)) = &self.cells {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(1, group, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}

/// `light` is the share of the way to white that each part goes.
fn brightened(colour: Rgb, light: [f32; 4]) -> Rgb {
    let levels = colour.levels();
    Rgb::nearest(std::array::from_fn(|part| {
        levels[part] + (255.0 - levels[part]) * light[part]
    }))
}

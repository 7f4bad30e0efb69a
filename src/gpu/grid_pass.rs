//! The world grid, as a texture of cells under one triangle.

use wgpu::{BindingResource, TextureFormat, TextureSampleType};

use super::atlas::Atlas;
use super::device::Gpu;
use super::fonts::Fonts;
use super::glow::Glow;
use super::pipeline::{self, PipelineDesc, texture_binding};
use crate::cell::{CellSize, Frame, Rgb};

/// The texture that holds the cells, and the group that binds it.
struct CellTexture {
    texture: wgpu::Texture,
    group: wgpu::BindGroup,
}

/// Draws the world grid at one size of cell, which is built into its pipeline.
pub struct GridPass {
    pipeline: wgpu::RenderPipeline,
    layout: wgpu::BindGroupLayout,
    cells: Option<CellTexture>,
    /// For each cell: its ink and its glyph's column in the atlas, and then its paper and the
    /// glyph's row.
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
        self.fill_texels(gpu, frame, atlas, fonts);
        self.upload(
            gpu,
            [frame.world.columns() as u32, frame.world.rows() as u32],
        );
    }

    fn fill_texels(&mut self, gpu: &Gpu, frame: &Frame, atlas: &mut Atlas, fonts: &mut Fonts) {
        let mut texel = |glyph, ink: Rgb, paper: Rgb| {
            let [column, row] = atlas.find(glyph, gpu, fonts);
            [ink.with_alpha(column), paper.with_alpha(row)]
        };
        let cells = frame.world.cells().iter();
        self.texels.clear();
        // `extend` checks for room once, where `push` would check for each of these many cells.
        if frame.glow > 0.0 {
            let lit = cells.zip(self.glow.gather(frame));
            self.texels.extend(lit.map(|(cell, light)| {
                let ink = brightened(cell.ink, light);
                let paper = brightened(cell.paper, light);
                texel(cell.glyph, ink, paper)
            }));
        } else {
            self.texels
                .extend(cells.map(|cell| texel(cell.glyph, cell.ink, cell.paper)));
        }
    }

    /// Writes the texels to a texture of `size` cells, which is made anew if the size has changed.
    fn upload(&mut self, gpu: &Gpu, size: [u32; 2]) {
        if let Some(cells) = &self.cells
            && [cells.texture.width(), cells.texture.height()] != size
        {
            self.cells = None;
        }
        let cells = self.cells.get_or_insert_with(|| {
            let texture = gpu.lookup_texture(size, TextureFormat::Rg32Uint);
            let view = texture.create_view(&Default::default());
            let group = pipeline::group(gpu, &self.layout, [BindingResource::TextureView(&view)]);
            CellTexture { texture, group }
        });
        gpu.write_texture(
            &cells.texture,
            [0, 0],
            size,
            self.texels.as_flattened().as_flattened(),
        );
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        if let Some(cells) = &self.cells {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(1, &cells.group, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}

/// Moves each channel of a colour towards white, by that channel's share in `light`.
fn brightened(colour: Rgb, light: [f32; 4]) -> Rgb {
    let levels = colour.levels();
    Rgb::nearest(std::array::from_fn(|part| {
        levels[part] + (255.0 - levels[part]) * light[part]
    }))
}

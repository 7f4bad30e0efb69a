//! The world grid, as a texture of cells under one triangle.

use wgpu::{BindingResource, TextureFormat, TextureSampleType};

use super::atlas::Atlas;
use super::device::Gpu;
use super::fonts::Fonts;
use super::glow::Glow;
use super::pipeline::{self, Recipe, texture_binding};
use crate::cell::{Frame, Rgb};

struct Textures {
    cells: wgpu::Texture,
    glow: wgpu::Texture,
    group: wgpu::BindGroup,
}

pub struct GridPass {
    /// Without glow, and with it.
    pipelines: [wgpu::RenderPipeline; 2],
    layout: wgpu::BindGroupLayout,
    textures: Option<Textures>,
    texels: Vec<[u8; 8]>,
    glow: Glow,
    glows: bool,
}

impl GridPass {
    pub fn new(gpu: &Gpu, format: TextureFormat, sheet_layout: &wgpu::BindGroupLayout) -> Self {
        let bindings = [
            texture_binding(TextureSampleType::Uint),
            texture_binding(TextureSampleType::Float { filterable: true }),
            wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
        ];
        let layout = pipeline::layout(gpu, &bindings);
        let shader = include_str!("../../shaders/grid.wgsl");
        let recipe = Recipe {
            shader,
            layouts: &[Some(sheet_layout), Some(&layout)],
            buffers: &[],
            blend: None,
            switch: "glows",
        };
        let pipelines = recipe.build(gpu, format);
        Self { pipelines, layout, textures: None, texels: Vec::new(), glow: Glow::default(), glows: false }
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame, atlas: &mut Atlas, fonts: &mut Fonts) {
        let size = [frame.world.columns() as u32, frame.world.rows() as u32];
        let kept =
            self.textures.take().filter(|textures| [textures.cells.width(), textures.cells.height()] == size);
        let textures = kept.unwrap_or_else(|| self.make_textures(gpu, size, Glow::size(frame)));
        self.texels.clear();
        self.texels.extend(frame.world.cells().iter().map(|cell| {
            let ([column, row], Rgb(ink), Rgb(paper)) =
                (atlas.slot(cell.glyph, gpu, fonts), cell.ink, cell.paper);
            [ink[0], ink[1], ink[2], column, paper[0], paper[1], paper[2], row]
        }));
        gpu.write_texture(&textures.cells, [0, 0], size, self.texels.as_flattened());
        self.glows = frame.glow > 0.0;
        if self.glows {
            self.glow.gather(frame);
            gpu.write_texture(&textures.glow, [0, 0], Glow::size(frame), self.glow.texels.as_flattened());
        }
        self.textures = Some(textures);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        if let Some(textures) = &self.textures {
            pass.set_pipeline(&self.pipelines[usize::from(self.glows)]);
            pass.set_bind_group(1, &textures.group, &[]);
            pass.draw(0..3, 0..1);
        }
    }

    fn make_textures(&self, gpu: &Gpu, size: [u32; 2], glow_size: [u32; 2]) -> Textures {
        let cells = gpu.lookup_texture(size, TextureFormat::Rg32Uint);
        let glow = gpu.lookup_texture(glow_size, TextureFormat::Rgba8Unorm);
        let smooth = wgpu::FilterMode::Linear;
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: smooth,
            min_filter: smooth,
            ..Default::default()
        });
        let views = [&cells, &glow].map(|texture| texture.create_view(&Default::default()));
        let resources =
            views.iter().map(BindingResource::TextureView).chain([BindingResource::Sampler(&sampler)]);
        Textures { group: pipeline::group(gpu, &self.layout, resources), cells, glow }
    }
}

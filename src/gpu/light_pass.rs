//! Lights the world grid. Each of these passes has one pixel for each cell.
//!
//! The sky, the lamps and the shafts add up in a texture of light. The glow of bright cells is spread along their
//! rows. Then the cells are typeset: each gets its lit colours and the glyph that its light calls for.

use wgpu::{BindGroup, BindGroupLayout, BindingResource, TextureFormat, TextureSampleType};

use super::atlas::Atlas;
use super::batch::Batch;
use super::cell_upload::CellUpload;
use super::device::Gpu;
use super::fonts::Fonts;
use super::light_shapes::LightShape;
use super::pipeline::{self, PipelineDesc, texture_binding};
use crate::cell::{Frame, GRAIN, Quality, Skyline};

const LIGHT_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
const TYPESET_FORMAT: TextureFormat = TextureFormat::Rg32Uint;
const CELLS: &str = include_str!("../../shaders/cells.wgsl");

/// The numbers that a quality stands for. They are constants of the shaders, whose loops can then be unrolled.
#[derive(Clone, Copy, PartialEq)]
pub struct Effort {
    /// The samples along the way to a lamp.
    shadow_steps: u8,
    /// The samples along the way to the sky.
    sky_steps: u8,
    /// How many rows bloom spreads to each side.
    bloom_taps: u8,
    /// How many rows up from water its reflection is looked for.
    mirror_rows: u8,
    /// Whether the lamps of missiles, loot and flashes cast shadows too.
    has_all_shadows: bool,
}

impl Effort {
    pub fn of(quality: Quality, gpu: &Gpu) -> Self {
        let (shadow_steps, sky_steps, bloom_taps, mirror_rows) = match quality {
            Quality::Automatic if gpu.is_software => return Self::of(Quality::Low, gpu),
            Quality::Low => (4, 3, 2, 6),
            Quality::Medium => (12, 6, 3, 12),
            Quality::Automatic | Quality::High => (24, 12, 4, 20),
        };
        Self {
            shadow_steps,
            sky_steps,
            bloom_taps,
            mirror_rows,
            has_all_shadows: shadow_steps > 12,
        }
    }
}

/// The `Stage` uniform of `shaders/cells.wgsl`.
type Stage = [[f32; 4]; 4];

/// How the passes' textures are bound. The pixel passes bind what comes out of them.
pub struct LightLayouts {
    inputs: BindGroupLayout,
    /// The light, and the glow once it has been spread.
    pub light: BindGroupLayout,
    pub typeset: BindGroupLayout,
}

impl LightLayouts {
    pub fn new(gpu: &Gpu) -> Self {
        let whole = texture_binding(TextureSampleType::Uint);
        let smooth = texture_binding(TextureSampleType::Float { filterable: true });
        let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
        Self {
            inputs: pipeline::layout(gpu, &[pipeline::UNIFORM, whole, smooth, smooth, sampler]),
            light: pipeline::layout(gpu, &[smooth, smooth]),
            typeset: pipeline::layout(gpu, &[whole]),
        }
    }
}

/// The textures for one size of grid and of skyline.
pub struct LightTextures {
    size: [u32; 3],
    stage: wgpu::Buffer,
    cells: wgpu::Texture,
    skyline: wgpu::Texture,
    glows: wgpu::Texture,
    light: wgpu::TextureView,
    spread: wgpu::TextureView,
    typeset: wgpu::TextureView,
    inputs: BindGroup,
    pub light_group: BindGroup,
    pub typeset_group: BindGroup,
}

impl LightTextures {
    /// The grid's columns and rows, and the skyline's side.
    fn size_for(frame: &Frame) -> [u32; 3] {
        [
            frame.world.columns(),
            frame.world.rows(),
            frame.lighting.skyline.side,
        ]
        .map(|side| side.max(1) as u32)
    }

    pub fn new(gpu: &Gpu, layouts: &LightLayouts, frame: &Frame) -> Self {
        let size = Self::size_for(frame);
        let [columns, rows, side] = size;
        let view = |texture: &wgpu::Texture| texture.create_view(&Default::default());
        let target = |format| {
            let usage =
                wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
            view(&gpu.texture([columns, rows], format, usage))
        };
        let stage = gpu.buffer(size_of::<Stage>(), wgpu::BufferUsages::UNIFORM);
        let cells = gpu.lookup_texture([columns, rows], TextureFormat::Rgba32Uint);
        let skyline = gpu.lookup_texture([side; 2], TextureFormat::R8Unorm);
        let glows = gpu.lookup_texture([columns, rows], TextureFormat::Rgba8Unorm);
        let [light, spread, typeset] = [LIGHT_FORMAT, LIGHT_FORMAT, TYPESET_FORMAT].map(target);

        let inputs = pipeline::group(
            gpu,
            &layouts.inputs,
            [
                stage.as_entire_binding(),
                BindingResource::TextureView(&view(&cells)),
                BindingResource::TextureView(&view(&skyline)),
                BindingResource::TextureView(&view(&glows)),
                BindingResource::Sampler(&gpu.smooth_sampler()),
            ],
        );
        Self {
            light_group: pipeline::group(
                gpu,
                &layouts.light,
                [&light, &spread].map(BindingResource::TextureView),
            ),
            typeset_group: pipeline::group(
                gpu,
                &layouts.typeset,
                [BindingResource::TextureView(&typeset)],
            ),
            size,
            stage,
            cells,
            skyline,
            glows,
            light,
            spread,
            typeset,
            inputs,
        }
    }

    pub fn fit(&self, frame: &Frame) -> bool {
        self.size == Self::size_for(frame)
    }

    fn write(&self, gpu: &Gpu, frame: &Frame, upload: &CellUpload) {
        let lighting = &frame.lighting;
        let [columns, rows, side] = self.size;
        let [west, north, lowest] = lighting
            .skyline
            .corner
            .map(|cubes| cubes as f32 / GRAIN as f32);
        let tiles = (side as i32 * Skyline::PITCH) as f32 / GRAIN as f32;
        let with = |[red, green, blue]: [f32; 3], last| [red, green, blue, last];
        let stage: Stage = [
            [
                lighting.origin[0] as f32,
                lighting.origin[1] as f32,
                columns as f32,
                rows as f32,
            ],
            [west, north, lowest, 1.0 / tiles],
            with(lighting.ambient, 0.0),
            with(lighting.sky.parts(), lighting.glow),
        ];

        gpu.queue
            .write_buffer(&self.stage, 0, bytemuck::bytes_of(&stage));
        gpu.write_texture(&self.cells, [0, 0], [columns, rows], upload.texels());
        gpu.write_texture(&self.glows, [0, 0], [columns, rows], upload.glows());
        gpu.write_texture(&self.skyline, [0, 0], [side; 2], &lighting.skyline.heights);
    }
}

/// The pipelines for one effort.
pub struct LightPass {
    pub effort: Effort,
    sky: wgpu::RenderPipeline,
    lamps: Batch<LightShape>,
    shafts: Batch<LightShape>,
    spread: wgpu::RenderPipeline,
    typeset: wgpu::RenderPipeline,
    upload: CellUpload,
}

impl LightPass {
    pub fn new(gpu: &Gpu, layouts: &LightLayouts, effort: Effort) -> Self {
        let inputs = [None, Some(&layouts.inputs)];
        let bloom_taps = ("bloom_taps", effort.bloom_taps.into());
        let over_all = |shader, layouts: &[_], format, overrides: &[_]| {
            PipelineDesc {
                shaders: &[CELLS, shader],
                layouts,
                overrides,
                buffers: &[],
                blend: None,
            }
            .build(gpu, format)
        };
        let added = |shader, overrides: &[_]| {
            let adding = wgpu::BlendComponent {
                dst_factor: wgpu::BlendFactor::One,
                ..wgpu::BlendComponent::REPLACE
            };
            let blend = Some(wgpu::BlendState {
                color: adding,
                alpha: adding,
            });
            let desc = PipelineDesc {
                shaders: &[CELLS, shader],
                layouts: &inputs,
                overrides,
                buffers: &[],
                blend,
            };
            Batch::new(gpu, LIGHT_FORMAT, desc, &LightShape::ATTRIBUTES)
        };

        Self {
            effort,
            sky: over_all(
                include_str!("../../shaders/sky.wgsl"),
                &inputs,
                LIGHT_FORMAT,
                &[("sky_steps", effort.sky_steps.into())],
            ),
            lamps: added(
                include_str!("../../shaders/lamps.wgsl"),
                &[("shadow_steps", effort.shadow_steps.into())],
            ),
            shafts: added(include_str!("../../shaders/shafts.wgsl"), &[]),
            spread: over_all(
                include_str!("../../shaders/spread.wgsl"),
                &inputs,
                LIGHT_FORMAT,
                &[bloom_taps],
            ),
            typeset: over_all(
                include_str!("../../shaders/typeset.wgsl"),
                &[None, Some(&layouts.inputs), Some(&layouts.light)],
                TYPESET_FORMAT,
                &[bloom_taps, ("mirror_rows", effort.mirror_rows.into())],
            ),
            upload: CellUpload::default(),
        }
    }

    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        textures: &LightTextures,
        atlas: &mut Atlas,
        fonts: &mut Fonts,
    ) {
        self.upload.fill(&frame.world, atlas, gpu, fonts);
        textures.write(gpu, frame, &self.upload);

        let lighting = &frame.lighting;
        let lamps = lighting
            .lamps
            .iter()
            .map(|lamp| LightShape::of_lamp(lamp, lighting, self.effort.has_all_shadows));
        self.lamps.list.clear();
        self.lamps.list.extend(lamps);
        self.lamps.upload(gpu);

        let shafts = lighting
            .shafts
            .iter()
            .map(|shaft| LightShape::of_shaft(shaft, lighting));
        self.shafts.list.clear();
        self.shafts.list.extend(shafts);
        self.shafts.upload(gpu);
    }

    pub fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        textures: &LightTextures,
        frame: &Frame,
    ) {
        // The rows under the HUD's bar are never seen. The last that is seen borrows light from the next.
        let [columns, rows, _] = textures.size;
        let rows = rows.min(frame.uncovered_height() / frame.world_cell.height() as u32 + 3);
        let begin = |encoder: &mut wgpu::CommandEncoder, target| {
            let mut pass =
                pipeline::begin_pass(encoder, target, wgpu::Color::TRANSPARENT).forget_lifetime();
            pass.set_bind_group(1, &textures.inputs, &[]);
            pass.set_scissor_rect(0, 0, columns, rows);
            pass
        };

        let mut pass = begin(encoder, &textures.light);
        draw_over_all(&mut pass, &self.sky);
        self.lamps.draw(&mut pass, 0..self.lamps.list.len());
        self.shafts.draw(&mut pass, 0..self.shafts.list.len());
        drop(pass);

        draw_over_all(&mut begin(encoder, &textures.spread), &self.spread);

        let mut pass = begin(encoder, &textures.typeset);
        pass.set_bind_group(2, &textures.light_group, &[]);
        draw_over_all(&mut pass, &self.typeset);
    }
}

fn draw_over_all(pass: &mut wgpu::RenderPass<'_>, pipeline: &wgpu::RenderPipeline) {
    pass.set_pipeline(pipeline);
    pass.draw(0..3, 0..1);
}

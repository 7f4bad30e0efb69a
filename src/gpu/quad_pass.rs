//! Loose cells and the cells of the UI, as instanced quads.

use bytemuck::{Pod, Zeroable};

use super::atlas::Atlas;
use super::device::Gpu;
use super::fonts::Fonts;
use super::pipeline::Recipe;
use crate::cell::{Frame, Halo, Rgb};

const RIM_OPACITY: f32 = 0.88;
const SHINE: f32 = 0.11;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Quad {
    corner: [i16; 2],
    slot: [u16; 2],
    ink: [u8; 4],
    behind: [u8; 4],
}

pub struct QuadPass {
    /// For the UI, and for loose cells.
    pipelines: [wgpu::RenderPipeline; 2],
    /// The loose cells, and then the UI's.
    quads: Vec<Quad>,
    loose_count: u32,
    buffer: wgpu::Buffer,
}

impl QuadPass {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, sheet_layout: &wgpu::BindGroupLayout) -> Self {
        let quad = wgpu::VertexBufferLayout {
            array_stride: size_of::<Quad>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Sint16x2, 1 => Uint16x2, 2 => Unorm8x4, 3 => Unorm8x4],
        };
        let recipe = Recipe {
            shader: include_str!("../../shaders/quads.wgsl"),
            layouts: &[Some(sheet_layout)],
            buffers: &[Some(quad)],
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        };
        let buffer = gpu.buffer(1 << 17, wgpu::BufferUsages::VERTEX);
        Self {
            pipelines: [0.0, 1.0].map(|is_loose| recipe.build(gpu, format, &[("is_loose", is_loose)])),
            quads: Vec::new(),
            loose_count: 0,
            buffer,
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame, [world, ui]: [&mut Atlas; 2], fonts: &mut Fonts) {
        self.quads.clear();
        for cell in &frame.loose {
            let opacity = f32::from(cell.opacity) / 255.0;
            let behind = match cell.halo {
                Halo::None => [0; 4],
                Halo::Rim(rim) | Halo::RimAlone(rim) => premultiplied(rim, opacity * RIM_OPACITY),
                // Colour with no alpha is added to what lies under it.
                Halo::Shine => with_alpha(cell.ink.scaled(opacity * SHINE * frame.glow), 0),
            };
            let ink = if matches!(cell.halo, Halo::RimAlone(_)) {
                [0; 4]
            } else {
                premultiplied(cell.ink, opacity)
            };
            let slot = world.slot(cell.glyph, gpu, fonts).map(u16::from);
            self.quads.push(Quad { corner: cell.corner.map(|pixel| pixel as i16), slot, ink, behind });
        }
        self.loose_count = self.quads.len() as u32;
        let [left, top] = frame.ui_corner();
        for (row, line) in (0..).zip(frame.ui.lines()) {
            for (column, cell) in (0..).zip(line).filter(|(_, cell)| !cell.is_clear()) {
                self.quads.push(Quad {
                    corner: [left + column * ui.cell.width(), top + row * ui.cell.height()]
                        .map(|pixel| pixel as i16),
                    slot: ui.slot(cell.glyph, gpu, fonts).map(u16::from),
                    ink: with_alpha(cell.ink, u8::MAX),
                    behind: premultiplied(cell.paper, f32::from(cell.opacity) / 255.0),
                });
            }
        }
        let bytes: &[u8] = bytemuck::cast_slice(&self.quads);
        if bytes.len() as u64 > self.buffer.size() {
            self.buffer = gpu.buffer(bytes.len().next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytes);
    }

    pub fn draw_loose(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.draw(pass, &self.pipelines[1], 0..self.loose_count);
    }

    pub fn draw_ui(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.draw(pass, &self.pipelines[0], self.loose_count..self.quads.len() as u32);
    }

    fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        pipeline: &wgpu::RenderPipeline,
        quads: std::ops::Range<u32>,
    ) {
        if !quads.is_empty() {
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(0, self.buffer.slice(u64::from(quads.start) * size_of::<Quad>() as u64..));
            pass.draw(0..4, 0..quads.len() as u32);
        }
    }
}

fn with_alpha(Rgb([red, green, blue]): Rgb, alpha: u8) -> [u8; 4] {
    [red, green, blue, alpha]
}

fn premultiplied(colour: Rgb, opacity: f32) -> [u8; 4] {
    with_alpha(colour.scaled(opacity), (opacity * 255.0) as u8)
}

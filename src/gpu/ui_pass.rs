//! The cells of the UI, as quads.

use bytemuck::{Pod, Zeroable};

use super::atlas::Atlas;
use super::batch::Batch;
use super::device::Gpu;
use super::fonts::Fonts;
use super::pipeline::PipelineDesc;
use crate::cell::Frame;

/// A run of cells, as `shaders/ui.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Quad {
    corner: [i16; 2],
    size: [i16; 2],
    texel: [i16; 2],
    ink: [u8; 4],
    paper: [u8; 4],
}

pub struct UiPass(Batch<Quad>);

impl UiPass {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        sheet_layout: &wgpu::BindGroupLayout,
    ) -> Self {
        let attributes = wgpu::vertex_attr_array![0 => Sint16x2, 1 => Sint16x2, 2 => Sint16x2, 3 => Unorm8x4, 4 => Unorm8x4];
        Self(Batch::new(
            gpu,
            format,
            PipelineDesc::overlaid(
                &[include_str!("../../shaders/ui.wgsl")],
                &[Some(sheet_layout)],
            ),
            &attributes,
        ))
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame, atlas: &mut Atlas, fonts: &mut Fonts) {
        let [left, top] = frame.ui_corner();
        let width = atlas.cell.width();
        let height = atlas.cell.height();
        let short = |pixels: [i32; 2]| pixels.map(|pixels| pixels as i16);
        let foot = frame.opaque_foot();

        self.0.list.clear();
        for (row, line) in (0..).zip(frame.ui.lines()) {
            let mut column = 0;
            // Blank cells of one paper make one quad, which has no ink, and so shows nothing of the texels that it spans.
            for run in line.chunk_by(|one, other| one.glyph == ' ' && one == other) {
                let cell = &run[0];
                let count = run.len() as i32;
                // The target is cleared to the foot's paper, which costs far less than shading it.
                let is_cleared = cell.glyph == ' '
                    && foot.is_some_and(|foot| row >= foot.first_row && cell.paper == foot.paper);
                if !cell.is_clear() && !is_cleared {
                    let [across, down] = atlas.find(cell.glyph, gpu, fonts).map(i32::from);
                    self.0.list.push(Quad {
                        corner: short([left + column * width, top + row * height]),
                        size: short([count * width, height]),
                        texel: short([across * width, down * height]),
                        ink: if cell.glyph == ' ' {
                            [0; 4]
                        } else {
                            cell.ink.with_alpha(u8::MAX)
                        },
                        paper: cell
                            .paper
                            .scaled(f32::from(cell.opacity) / 255.0)
                            .with_alpha(cell.opacity),
                    });
                }
                column += count;
            }
        }
        self.0.upload(gpu);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.0.draw(pass, 0..self.0.list.len());
    }
}

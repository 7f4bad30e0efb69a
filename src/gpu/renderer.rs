//! One render pass for a whole frame, the same for a window and for a picture.

use super::atlas::Atlas;
use super::aura_pass::AuraPass;
use super::device::Gpu;
use super::fonts::Fonts;
use super::grid_pass::GridPass;
use super::labels::Labels;
use super::pipeline::Sheet;
use super::quad_pass::QuadPass;
use crate::cell::{CellSize, Frame, Layer};

/// Rows of room for bodies in each sheet: a boss in every pose; a chapter's monsters; and none in the UI.
/// A frame with more drawings than fit leaves its last figures without bodies.
const BODY_ROWS: [i32; 3] = [64, 96, 0];

pub struct Renderer {
    pub(super) format: wgpu::TextureFormat,
    fonts: Fonts,
    sheet_layout: wgpu::BindGroupLayout,
    /// For full type, small type and the UI.
    sheets: [Sheet; 3],
    grid: GridPass,
    auras: AuraPass,
    quads: QuadPass,
    labels: Labels,
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let (sheet_layout, mut fonts) = (Sheet::layout(gpu), Fonts::embedded());
        Self {
            format,
            sheets: BODY_ROWS.map(|rows| {
                Sheet::new(gpu, &sheet_layout, Atlas::new(gpu, CellSize::default(), rows, &mut fonts))
            }),
            fonts,
            auras: AuraPass::new(gpu, format, &sheet_layout),
            grid: GridPass::new(gpu, format, &sheet_layout, CellSize::default()),
            quads: QuadPass::new(gpu, format, &sheet_layout),
            labels: Labels::new(gpu, format),
            sheet_layout,
        }
    }

    /// `target` is the size of the frame.
    pub fn draw(&mut self, gpu: &Gpu, frame: &Frame, target: &wgpu::Texture) {
        self.prepare(gpu, frame);
        let view = &target.create_view(&Default::default());
        let ops =
            wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let color_attachments =
            &[Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })];
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = encoder
            .begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
        pass.set_bind_group(0, &self.sheets[0].group, &[]);
        self.grid.draw(&mut pass);
        self.auras.draw(&mut pass);
        self.quads.draw_loose(&mut pass, [&self.sheets[0].group, &self.sheets[1].group]);
        self.labels.draw(&mut pass, Layer::UnderUi);
        pass.set_bind_group(0, &self.sheets[2].group, &[]);
        self.quads.draw_ui(&mut pass);
        self.labels.draw(&mut pass, Layer::OverUi);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }

    fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        if self.sheets[0].atlas.cell != frame.world_cell {
            self.grid = GridPass::new(gpu, self.format, &self.sheet_layout, frame.world_cell);
        }
        for ((sheet, cell), rows) in
            self.sheets.iter_mut().zip([frame.world_cell, frame.small_cell, frame.ui_cell]).zip(BODY_ROWS)
        {
            if sheet.atlas.cell != cell {
                *sheet = Sheet::new(gpu, &self.sheet_layout, Atlas::new(gpu, cell, rows, &mut self.fonts));
            }
            sheet.measure(gpu, frame);
        }
        let [world, small, ui] = self.sheets.each_mut().map(|sheet| &mut sheet.atlas);
        for is_retry in [false, true] {
            self.grid.prepare(gpu, frame, world, &mut self.fonts);
            self.quads.prepare(gpu, frame, [world, small, ui], &mut self.fonts);
            if is_retry
                || !(world.empty_if_overflowed() | small.empty_if_overflowed() | ui.empty_if_overflowed())
            {
                break;
            }
        }
        self.auras.prepare(gpu, frame);
        self.labels.prepare(gpu, frame, &mut self.fonts);
    }
}

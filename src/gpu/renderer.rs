//! One render pass for a whole frame, the same for a window and for a picture.

use super::atlas::Atlas;
use super::aura_pass::AuraPass;
use super::device::Gpu;
use super::fonts::Fonts;
use super::grid_pass::GridPass;
use super::labels::Labels;
use super::loose_pass::LoosePass;
use super::pipeline::Sheet;
use super::ui_pass::UiPass;
use crate::cell::{CellSize, Frame, Layer, Rgb};

pub struct Renderer {
    pub(super) format: wgpu::TextureFormat,
    fonts: Fonts,
    sheet_layout: wgpu::BindGroupLayout,
    /// For the world and for the UI.
    sheets: [Sheet; 2],
    grid: GridPass,
    auras: AuraPass,
    loose: LoosePass,
    ui: UiPass,
    labels: Labels,
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let sheet_layout = Sheet::layout(gpu);
        let mut fonts = Fonts::embedded();
        Self {
            format,
            sheets: [(); 2].map(|()| {
                Sheet::new(
                    gpu,
                    &sheet_layout,
                    Atlas::new(gpu, CellSize::default(), &mut fonts),
                )
            }),
            fonts,
            auras: AuraPass::new(gpu, format, &sheet_layout),
            grid: GridPass::new(gpu, format, &sheet_layout, CellSize::default()),
            loose: LoosePass::new(gpu, format, &sheet_layout),
            ui: UiPass::new(gpu, format, &sheet_layout),
            labels: Labels::new(gpu, format),
            sheet_layout,
        }
    }

    /// `target` is the size of the frame.
    pub fn draw(&mut self, gpu: &Gpu, frame: &Frame, target: &wgpu::Texture) {
        self.prepare(gpu, frame);
        let view = &target.create_view(&Default::default());
        let paper = clear_colour(
            frame.opaque_foot().map_or(Rgb::BLACK, |(_, paper)| paper),
            self.format,
        );
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(paper),
            store: wgpu::StoreOp::Store,
        };
        let color_attachments = &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })];
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments,
            ..Default::default()
        });
        let [width, height] = frame.size;
        // Every pixel costs a software rasteriser dearly, so those that the HUD's bar covers are left out.
        pass.set_scissor_rect(0, 0, width, frame.uncovered_height());
        pass.set_bind_group(0, &self.sheets[0].group, &[]);
        self.grid.draw(&mut pass);
        self.auras.draw(&mut pass);
        self.loose.draw(&mut pass, Layer::UnderUi);
        self.labels.draw(&mut pass, Layer::UnderUi);
        pass.set_scissor_rect(0, 0, width, height);
        pass.set_bind_group(0, &self.sheets[1].group, &[]);
        self.ui.draw(&mut pass);
        self.loose.draw(&mut pass, Layer::OverUi);
        self.labels.draw(&mut pass, Layer::OverUi);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }

    fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        if self.sheets[0].atlas.cell != frame.world_cell {
            self.grid = GridPass::new(gpu, self.format, &self.sheet_layout, frame.world_cell);
        }
        for (sheet, cell) in self
            .sheets
            .iter_mut()
            .zip([frame.world_cell, frame.ui_cell])
        {
            if sheet.atlas.cell != cell {
                *sheet = Sheet::new(
                    gpu,
                    &self.sheet_layout,
                    Atlas::new(gpu, cell, &mut self.fonts),
                );
            }
            sheet.measure(gpu, frame);
        }
        let [world, ui] = self.sheets.each_mut().map(|sheet| &mut sheet.atlas);
        for is_retry in [false, true] {
            self.grid.prepare(gpu, frame, world, &mut self.fonts);
            self.loose.prepare(gpu, frame, &mut self.fonts);
            self.ui.prepare(gpu, frame, ui, &mut self.fonts);
            if is_retry
                || !(world.empty_if_overflowed()
                    | self.loose.atlas.empty_if_overflowed()
                    | ui.empty_if_overflowed())
            {
                break;
            }
        }
        self.auras.prepare(gpu, frame);
        self.labels.prepare(gpu, frame, &mut self.fonts);
    }
}

/// As `for_target` does in the shaders.
fn clear_colour(Rgb(colour): Rgb, format: wgpu::TextureFormat) -> wgpu::Color {
    let [r, g, b] = colour
        .map(|part| f64::from(part) / 255.0)
        .map(|part| match part {
            _ if !format.is_srgb() => part,
            ..=0.04045 => part / 12.92,
            _ => ((part + 0.055) / 1.055).powf(2.4),
        });
    wgpu::Color { r, g, b, a: 1.0 }
}

//! One render pass for a whole frame, the same for a window and for a picture.

use super::atlas::Atlas;
use super::device::Gpu;
use super::fonts::Fonts;
use super::grid_pass::GridPass;
use super::halo_pass::HaloPass;
use super::labels::Labels;
use super::loose_pass::LoosePass;
use super::pipeline::Sheet;
use super::ui_pass::UiPass;
use crate::cell::{CellSize, Frame, Layer, Rgb};

pub struct Renderer {
    pub(super) format: wgpu::TextureFormat,
    fonts: Fonts,
    sheet_layout: wgpu::BindGroupLayout,
    world_sheet: Sheet,
    ui_sheet: Sheet,
    grid: GridPass,
    halos: HaloPass,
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
            world_sheet: new_sheet(gpu, &sheet_layout, CellSize::default(), &mut fonts),
            ui_sheet: new_sheet(gpu, &sheet_layout, CellSize::default(), &mut fonts),
            fonts,
            halos: HaloPass::new(gpu, format, &sheet_layout),
            grid: GridPass::new(gpu, format, &sheet_layout, CellSize::default()),
            loose: LoosePass::new(gpu, format, &sheet_layout),
            ui: UiPass::new(gpu, format, &sheet_layout),
            labels: Labels::new(gpu, format),
            sheet_layout,
        }
    }

    /// Draws `frame` on `target`, which has to be the frame's size.
    pub fn draw(&mut self, gpu: &Gpu, frame: &Frame, target: &wgpu::Texture) {
        self.prepare(gpu, frame);

        let view = &target.create_view(&Default::default());
        let paper = clear_colour(
            frame.opaque_foot().map_or(Rgb::BLACK, |foot| foot.paper),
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
        pass.set_bind_group(0, &self.world_sheet.group, &[]);
        self.grid.draw(&mut pass);
        self.halos.draw(&mut pass);
        self.loose.draw(&mut pass, Layer::UnderUi);
        self.labels.draw(&mut pass, Layer::UnderUi);

        pass.set_scissor_rect(0, 0, width, height);
        pass.set_bind_group(0, &self.ui_sheet.group, &[]);
        self.ui.draw(&mut pass);
        self.loose.draw(&mut pass, Layer::OverUi);
        self.labels.draw(&mut pass, Layer::OverUi);

        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }

    fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        self.fit_sheets(gpu, frame);

        self.prepare_glyphs(gpu, frame);
        let world_was_full = self.world_sheet.atlas.empty_if_overflowed();
        let loose_was_full = self.loose.atlas.empty_if_overflowed();
        let ui_was_full = self.ui_sheet.atlas.empty_if_overflowed();
        if world_was_full || loose_was_full || ui_was_full {
            self.prepare_glyphs(gpu, frame);
        }

        self.halos.prepare(gpu, frame);
        self.labels.prepare(gpu, frame, &mut self.fonts);
    }

    /// Rebuilds whatever was made for another size of cell, and measures the frame.
    fn fit_sheets(&mut self, gpu: &Gpu, frame: &Frame) {
        let layout = &self.sheet_layout;
        if self.world_sheet.atlas.cell != frame.world_cell {
            self.grid = GridPass::new(gpu, self.format, layout, frame.world_cell);
            self.world_sheet = new_sheet(gpu, layout, frame.world_cell, &mut self.fonts);
        }
        if self.ui_sheet.atlas.cell != frame.ui_cell {
            self.ui_sheet = new_sheet(gpu, layout, frame.ui_cell, &mut self.fonts);
        }
        self.world_sheet.measure(gpu, frame);
        self.ui_sheet.measure(gpu, frame);
    }

    /// Prepares the passes that look glyphs up in an atlas, any of which may overflow.
    fn prepare_glyphs(&mut self, gpu: &Gpu, frame: &Frame) {
        let fonts = &mut self.fonts;
        self.grid
            .prepare(gpu, frame, &mut self.world_sheet.atlas, fonts);
        self.loose.prepare(gpu, frame, fonts);
        self.ui.prepare(gpu, frame, &mut self.ui_sheet.atlas, fonts);
    }
}

fn new_sheet(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    cell: CellSize,
    fonts: &mut Fonts,
) -> Sheet {
    Sheet::new(gpu, layout, Atlas::new(gpu, cell, fonts))
}

/// A colour as a target of this format needs it, converted as `for_target` does in the shaders.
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

//! Draws a whole frame, the same for a window and for a picture.

use super::atlas::Atlas;
use super::device::Gpu;
use super::fonts::Fonts;
use super::grid_pass::GridPass;

use super::labels::Labels;
use super::light_pass::{Effort, LightLayouts, LightPass, LightTextures};
use super::loose_pass::LoosePass;
use super::pipeline::{self, Sheet};
use super::ui_pass::UiPass;
use crate::cell::{CellSize, Frame, Layer, Quality, Rgb};

pub struct Renderer {
    pub(super) format: wgpu::TextureFormat,
    /// A quality to draw every frame at, whatever it asks for.
    pub(super) fixed_quality: Option<Quality>,
    fonts: Fonts,
    sheet_layout: wgpu::BindGroupLayout,
    world_sheet: Sheet,
    ui_sheet: Sheet,
    grid: GridPass,
    light_layouts: LightLayouts,
    light_textures: LightTextures,
    light: LightPass,
    loose: LoosePass,
    ui: UiPass,
    labels: Labels,
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let sheet_layout = Sheet::layout(gpu);
        let light_layouts = LightLayouts::new(gpu);
        let mut fonts = Fonts::embedded();
        Self {
            format,
            fixed_quality: None,
            world_sheet: new_sheet(gpu, &sheet_layout, CellSize::default(), &mut fonts),
            ui_sheet: new_sheet(gpu, &sheet_layout, CellSize::default(), &mut fonts),
            fonts,
            light_textures: LightTextures::new(gpu, &light_layouts, &Frame::default()),
            light: LightPass::new(gpu, &light_layouts, Effort::of(Quality::Automatic, gpu)),
            grid: GridPass::new(
                gpu,
                format,
                &sheet_layout,
                &light_layouts.typeset,
                CellSize::default(),
            ),
            loose: LoosePass::new(gpu, format, &sheet_layout, &light_layouts.light),
            ui: UiPass::new(gpu, format, &sheet_layout),
            labels: Labels::new(gpu, format),
            sheet_layout,
            light_layouts,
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
        let textures = &self.light_textures;
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.light.draw(&mut encoder, textures, frame);

        let mut pass = pipeline::begin_pass(&mut encoder, view, paper);
        let [width, height] = frame.size;
        // Every pixel costs a software rasteriser dearly, so those that the HUD's bar covers are left out.
        pass.set_scissor_rect(0, 0, width, frame.uncovered_height());
        pass.set_bind_group(0, &self.world_sheet.group, &[]);
        self.grid.draw(&mut pass, &textures.typeset_group);
        self.loose
            .draw(&mut pass, &textures.light_group, Layer::UnderUi);
        self.labels.draw(&mut pass, Layer::UnderUi);

        pass.set_scissor_rect(0, 0, width, height);
        pass.set_bind_group(0, &self.ui_sheet.group, &[]);
        self.ui.draw(&mut pass);
        self.loose
            .draw(&mut pass, &textures.light_group, Layer::OverUi);
        self.labels.draw(&mut pass, Layer::OverUi);

        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }

    fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        self.fit_sheets(gpu, frame);
        self.fit_light(gpu, frame);

        self.prepare_glyphs(gpu, frame);
        let world_was_full = self.world_sheet.atlas.empty_if_overflowed();
        let loose_was_full = self.loose.atlas.empty_if_overflowed();
        let ui_was_full = self.ui_sheet.atlas.empty_if_overflowed();
        if world_was_full || loose_was_full || ui_was_full {
            self.prepare_glyphs(gpu, frame);
        }

        self.labels.prepare(gpu, frame, &mut self.fonts);
    }

    /// Rebuilds whatever was made for another size of cell, and measures the frame.
    fn fit_sheets(&mut self, gpu: &Gpu, frame: &Frame) {
        let layout = &self.sheet_layout;
        if self.world_sheet.atlas.cell != frame.world_cell {
            self.grid = GridPass::new(
                gpu,
                self.format,
                layout,
                &self.light_layouts.typeset,
                frame.world_cell,
            );
            self.world_sheet = new_sheet(gpu, layout, frame.world_cell, &mut self.fonts);
        }
        if self.ui_sheet.atlas.cell != frame.ui_cell {
            self.ui_sheet = new_sheet(gpu, layout, frame.ui_cell, &mut self.fonts);
        }
        self.world_sheet.measure(gpu, frame);
        self.ui_sheet.measure(gpu, frame);
    }

    /// Rebuilds whatever was made for another size of grid, or another quality.
    fn fit_light(&mut self, gpu: &Gpu, frame: &Frame) {
        if !self.light_textures.fit(frame) {
            self.light_textures = LightTextures::new(gpu, &self.light_layouts, frame);
        }
        let effort = Effort::of(self.fixed_quality.unwrap_or(frame.lighting.quality), gpu);
        if self.light.effort != effort {
            self.light = LightPass::new(gpu, &self.light_layouts, effort);
        }
    }

    /// Prepares the passes that look glyphs up in an atlas, any of which may overflow.
    fn prepare_glyphs(&mut self, gpu: &Gpu, frame: &Frame) {
        let fonts = &mut self.fonts;
        let world_atlas = &mut self.world_sheet.atlas;
        self.light
            .prepare(gpu, frame, &self.light_textures, world_atlas, fonts);
        self.loose.prepare(gpu, frame, world_atlas, fonts);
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

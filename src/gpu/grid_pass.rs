//! Sets the type of the world grid: one triangle, in which each pixel looks up its lit cell.

use wgpu::{BindGroup, BindGroupLayout};

use super::device::Gpu;
use super::pipeline::PipelineDesc;
use crate::cell::CellSize;

/// Draws the world grid at one size of cell, which is built into its pipeline.
pub struct GridPass(wgpu::RenderPipeline);

impl GridPass {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        sheet_layout: &BindGroupLayout,
        typeset_layout: &BindGroupLayout,
        cell: CellSize,
    ) -> Self {
        let desc = PipelineDesc {
            shaders: &[include_str!("../../shaders/grid.wgsl")],
            layouts: &[Some(sheet_layout), Some(typeset_layout)],
            overrides: &[("cell_width", cell.width().into())],
            buffers: &[],
            blend: None,
        };
        Self(desc.build(gpu, format))
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, typeset: &BindGroup) {
        pass.set_pipeline(&self.0);
        pass.set_bind_group(1, typeset, &[]);
        pass.draw(0..3, 0..1);
    }
}

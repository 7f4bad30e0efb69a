//! A list of rectangles that is filled afresh for each frame, and drawn with one pipeline.

use std::ops::Range;

use bytemuck::Pod;

use super::device::Gpu;
use super::pipeline::Recipe;

pub struct Instances<T> {
    pub list: Vec<T>,
    pipeline: wgpu::RenderPipeline,
    buffer: wgpu::Buffer,
}

impl<T: Pod> Instances<T> {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        recipe: Recipe<'_>,
        attributes: &[wgpu::VertexAttribute],
    ) -> Self {
        let layout = wgpu::VertexBufferLayout {
            array_stride: size_of::<T>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes,
        };
        Self {
            list: Vec::new(),
            pipeline: Recipe { buffers: &[Some(layout)], ..recipe }.build(gpu, format, &[]),
            buffer: gpu.buffer(1 << 17, wgpu::BufferUsages::VERTEX),
        }
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.list);
        if bytes.len() as u64 > self.buffer.size() {
            self.buffer = gpu.buffer(bytes.len().next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytes);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, part: Range<usize>) {
        if !part.is_empty() {
            pass.set_pipeline(&self.pipeline);
            pass.set_vertex_buffer(0, self.buffer.slice((part.start * size_of::<T>()) as u64..));
            pass.draw(0..4, 0..part.len() as u32);
        }
    }
}

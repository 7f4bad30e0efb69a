//! A list of rectangles that is filled afresh for each frame, and drawn with one pipeline.
//!
//! Each rectangle is sent as four equal vertices, and not as an instance: a software rasteriser
//! starts its vertex stage afresh for every instance.

use std::ops::Range;

use bytemuck::Pod;
use wgpu::BufferUsages;

use super::device::Gpu;
use super::pipeline::PipelineDesc;

const TWO_TRIANGLES: [u32; 6] = [0, 1, 2, 2, 1, 3];

/// How many rectangles a new batch has room for.
const FIRST_CAPACITY: usize = 1 << 10;

/// Vertices and indices, with room for the same number of rectangles.
struct Buffers {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

pub struct Batch<T> {
    pub list: Vec<T>,
    corners: Vec<[T; 4]>,
    pipeline: wgpu::RenderPipeline,
    buffers: Buffers,
}

impl<T: Pod> Batch<T> {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        desc: PipelineDesc<'_>,
        attributes: &[wgpu::VertexAttribute],
    ) -> Self {
        let layout = wgpu::VertexBufferLayout {
            array_stride: size_of::<T>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes,
        };
        let desc = PipelineDesc {
            buffers: &[Some(layout)],
            ..desc
        };
        Self {
            list: Vec::new(),
            corners: Vec::new(),
            pipeline: desc.build(gpu, format),
            buffers: Self::buffers(gpu, FIRST_CAPACITY),
        }
    }

    fn buffers(gpu: &Gpu, capacity: usize) -> Buffers {
        let order: Vec<_> = (0..capacity as u32)
            .map(|rectangle| TWO_TRIANGLES.map(|corner| 4 * rectangle + corner))
            .collect();
        let indices = gpu.buffer(size_of_val(&order[..]), BufferUsages::INDEX);
        gpu.queue
            .write_buffer(&indices, 0, bytemuck::cast_slice(&order));
        Buffers {
            vertices: gpu.buffer(capacity * size_of::<[T; 4]>(), BufferUsages::VERTEX),
            indices,
        }
    }

    pub fn upload(&mut self, gpu: &Gpu) {
        self.corners.clear();
        self.corners
            .extend(self.list.iter().map(|&rectangle| [rectangle; 4]));
        let bytes: &[u8] = bytemuck::cast_slice(self.corners.as_flattened());
        if bytes.len() as u64 > self.buffers.vertices.size() {
            self.buffers = Self::buffers(gpu, self.list.len().next_power_of_two());
        }
        gpu.queue.write_buffer(&self.buffers.vertices, 0, bytes);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, part: Range<usize>) {
        if !part.is_empty() {
            pass.set_pipeline(&self.pipeline);
            pass.set_vertex_buffer(0, self.buffers.vertices.slice(..));
            pass.set_index_buffer(self.buffers.indices.slice(..), wgpu::IndexFormat::Uint32);
            let start = (part.start * TWO_TRIANGLES.len()) as u32;
            let end = (part.end * TWO_TRIANGLES.len()) as u32;
            pass.draw_indexed(start..end, 0, 0..1);
        }
    }
}

//! What the passes share: a sheet of glyphs with its measurements, and how a pipeline is put together.

use wgpu::{BindGroup, BindGroupLayout, BindingResource, BindingType};

use super::atlas::Atlas;
use super::device::Gpu;
use crate::cell::Frame;

/// An atlas, and the `Sheet` uniform of `shaders/common.wgsl` that goes with it.
pub struct Sheet {
    pub atlas: Atlas,
    pub group: BindGroup,
    uniform: wgpu::Buffer,
}

/// The target's size and the world's scroll, in pixels.
type Measurements = [[f32; 2]; 2];

impl Sheet {
    pub fn layout(gpu: &Gpu) -> BindGroupLayout {
        layout(
            gpu,
            &[
                UNIFORM,
                texture_binding(wgpu::TextureSampleType::Float { filterable: true }),
            ],
        )
    }

    pub fn new(gpu: &Gpu, layout: &BindGroupLayout, atlas: Atlas) -> Self {
        let uniform = gpu.buffer(size_of::<Measurements>(), wgpu::BufferUsages::UNIFORM);
        let view = atlas.texture.create_view(&Default::default());
        let group = group(
            gpu,
            layout,
            [
                uniform.as_entire_binding(),
                BindingResource::TextureView(&view),
            ],
        );
        Self {
            atlas,
            group,
            uniform,
        }
    }

    /// Writes the frame's measurements to the uniform.
    pub fn measure(&self, gpu: &Gpu, frame: &Frame) {
        let measurements: Measurements = [
            frame.size.map(|side| side as f32),
            frame.scroll.map(|pixels| pixels as f32),
        ];
        gpu.queue
            .write_buffer(&self.uniform, 0, bytemuck::bytes_of(&measurements));
    }
}

pub const UNIFORM: BindingType = BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

/// Begins a pass that clears `view` to `colour`.
pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    colour: wgpu::Color,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations {
        load: wgpu::LoadOp::Clear(colour),
        store: wgpu::StoreOp::Store,
    };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })],
        ..Default::default()
    })
}

pub fn texture_binding(sample_type: wgpu::TextureSampleType) -> BindingType {
    BindingType::Texture {
        sample_type,
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    }
}

/// A layout whose bindings are numbered in the order given.
pub fn layout(gpu: &Gpu, bindings: &[BindingType]) -> BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility,
        ty,
        count: None,
    };
    let entries: Vec<_> = (0..).zip(bindings).map(entry).collect();
    gpu.device
        .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &entries,
        })
}

pub fn group<'a>(
    gpu: &Gpu,
    layout: &BindGroupLayout,
    resources: impl IntoIterator<Item = BindingResource<'a>>,
) -> BindGroup {
    let entries: Vec<_> = (0..)
        .zip(resources)
        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
        .collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries,
    })
}

pub struct PipelineDesc<'a> {
    /// The parts of the shader's source that follow `shaders/common.wgsl`.
    pub shaders: &'a [&'a str],
    /// The constants that the shader declares for itself.
    pub overrides: &'a [(&'a str, f64)],
    pub layouts: &'a [Option<&'a BindGroupLayout>],
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub blend: Option<wgpu::BlendState>,
}

impl<'a> PipelineDesc<'a> {
    /// A pipeline that lays premultiplied colours over what is there.
    pub fn overlaid(shaders: &'a [&'a str], layouts: &'a [Option<&'a BindGroupLayout>]) -> Self {
        Self {
            shaders,
            overrides: &[],
            layouts,
            buffers: &[],
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        }
    }

    pub fn build(&self, gpu: &Gpu, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
        let source = include_str!("../../shaders/common.wgsl").to_owned() + &self.shaders.concat();
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = &gpu
            .device
            .create_shader_module(wgpu::ShaderModuleDescriptor {
                label: None,
                source,
            });

        let layout = wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: self.layouts,
            ..Default::default()
        };
        let targets = &[Some(wgpu::ColorTargetState {
            format,
            blend: self.blend,
            write_mask: wgpu::ColorWrites::ALL,
        })];
        let constants = &[
            self.overrides,
            &[("target_is_srgb", format.is_srgb().into())],
        ]
        .concat();
        let options = || wgpu::PipelineCompilationOptions {
            constants,
            ..Default::default()
        };
        gpu.device
            .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: None,
                layout: Some(&gpu.device.create_pipeline_layout(&layout)),
                vertex: wgpu::VertexState {
                    module,
                    entry_point: None,
                    compilation_options: options(),
                    buffers: self.buffers,
                },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: None,
                    compilation_options: options(),
                    targets,
                }),
                primitive: wgpu::PrimitiveState::default(),
                depth_stencil: None,
                multisample: wgpu::MultisampleState::default(),
                multiview_mask: None,
                cache: None,
            })
    }
}

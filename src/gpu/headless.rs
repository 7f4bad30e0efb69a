//! Rendering with no window.

use super::adapter::Software;
use super::device::{Gpu, RenderError};
use super::picture::Picture;
use super::renderer::Renderer;
use crate::cell::{Frame, Quality};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Draws frames into memory, on a GPU or a software rasteriser. Make one and keep it: opening a device is slow.
pub struct Headless {
    pub(crate) gpu: Gpu,
    renderer: Renderer,
    target: Option<wgpu::Texture>,
}

impl Headless {
    /// Opens the first graphics adapter that works. `WGPU_BACKEND` narrows the search.
    pub fn new() -> Result<Self, RenderError> {
        Gpu::open(
            Software::Allowed,
            wgpu::InstanceDescriptor::new_without_display_handle_from_env,
            |_| Ok(None),
            |gpu, _| {
                let mut renderer = Renderer::new(&gpu, FORMAT);
                renderer.fixed_quality = Some(Quality::High);
                if gpu.is_lost() {
                    Err("the shaders could not be built".into())
                } else {
                    Ok(Self {
                        gpu,
                        renderer,
                        target: None,
                    })
                }
            },
        )
    }

    /// From now on, draws each frame at the quality that it asks for, as a window does, and not at the best.
    #[cfg(feature = "bench")]
    pub(crate) fn follow_frames(&mut self) {
        self.renderer.fixed_quality = None;
    }

    /// Draws `frame` and reads it back.
    pub fn render(&mut self, frame: &Frame) -> Result<Picture, RenderError> {
        self.draw(frame)?;
        let target = self
            .target
            .as_ref()
            .ok_or_else(|| RenderError("nothing was drawn".into()))?;
        read_back(&self.gpu, target)
    }

    pub(crate) fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        let largest = self.gpu.largest_side().min(Frame::LARGEST_SIDE);
        if frame.size.iter().any(|side| !(1..=largest).contains(side)) {
            return Err(RenderError(format!(
                "a picture is from 1 to {largest} pixels a side on this adapter"
            )));
        }

        if let Some(target) = &self.target
            && [target.width(), target.height()] != frame.size
        {
            self.target = None;
        }
        let target = self
            .target
            .get_or_insert_with(|| readable_target(&self.gpu, frame.size, FORMAT));
        self.renderer.draw(&self.gpu, frame, target);
        Ok(())
    }
}

impl Renderer {
    /// Draws `frame` into memory.
    pub fn capture(&mut self, gpu: &Gpu, frame: &Frame) -> Result<Picture, RenderError> {
        let target = readable_target(gpu, frame.size, self.format);
        self.draw(gpu, frame, &target);
        read_back(gpu, &target)
    }
}

fn readable_target(gpu: &Gpu, size: [u32; 2], format: wgpu::TextureFormat) -> wgpu::Texture {
    gpu.texture(
        size,
        format,
        wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
    )
}

fn read_back(gpu: &Gpu, texture: &wgpu::Texture) -> Result<Picture, RenderError> {
    let failed = |error: &dyn std::fmt::Display| {
        RenderError(format!("the picture could not be read back: {error}"))
    };
    let width = texture.width();
    let height = texture.height();
    let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = gpu.buffer(
        stride as usize * height as usize,
        wgpu::BufferUsages::MAP_READ,
    );
    let layout = wgpu::TexelCopyBufferLayout {
        offset: 0,
        bytes_per_row: Some(stride),
        rows_per_image: None,
    };

    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo {
            buffer: &buffer,
            layout,
        },
        texture.size(),
    );
    gpu.queue.submit([encoder.finish()]);

    buffer.map_async(wgpu::MapMode::Read, .., |_| {});
    gpu.device
        .poll(wgpu::PollType::wait_indefinitely())
        .map_err(|error| failed(&error))?;
    if gpu.is_lost() {
        return Err(failed(&"the graphics device failed"));
    }
    let bytes = buffer
        .get_mapped_range(..)
        .map_err(|error| failed(&error))?;

    let mut rgba: Vec<_> = bytes
        .chunks(stride as usize)
        .flat_map(|row| &row[..4 * width as usize])
        .copied()
        .collect();
    if texture.format().remove_srgb_suffix() == wgpu::TextureFormat::Bgra8Unorm {
        for pixel in rgba.chunks_mut(4) {
            pixel.swap(0, 2);
        }
    }
    Ok(Picture {
        width,
        height,
        rgba,
    })
}

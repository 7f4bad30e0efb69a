//! An open graphics device, and the textures and buffers that are made on it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Why nothing could be drawn.
#[derive(Clone, Debug)]
pub struct RenderError(pub(crate) String);

impl fmt::Display for RenderError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for RenderError {}

pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub is_software: bool,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    /// Opens a device on `adapter`, within the limits of WebGL2.
    pub(super) fn on(adapter: wgpu::Adapter) -> Result<Self, String> {
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let request = adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits,
            ..Default::default()
        });
        let (device, queue) =
            pollster::block_on(request).map_err(|error| explain(&error, &adapter))?;

        // By default wgpu panics on an error. After any of them, starting afresh is the safe course.
        let is_lost = Arc::new(AtomicBool::new(false));
        let on_loss = is_lost.clone();
        let on_error = is_lost.clone();
        device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        device.on_uncaptured_error(Arc::new(move |error| {
            if !on_error.swap(true, Ordering::Relaxed) {
                log::error!("graphics error: {error}");
            }
        }));
        Ok(Self {
            is_software: is_software(&adapter),
            adapter,
            device,
            queue,
            is_lost,
        })
    }

    /// Whether the device has been lost or has had an error, after which it has to be opened again.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    pub fn largest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn texture(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width,
                height,
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    /// A texture that the CPU writes and a shader reads.
    pub fn lookup_texture(&self, size: [u32; 2], format: wgpu::TextureFormat) -> wgpu::Texture {
        self.texture(
            size,
            format,
            wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
        )
    }

    /// A sampler that blends neighbouring texels.
    pub fn smooth_sampler(&self) -> wgpu::Sampler {
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        })
    }

    pub fn write_texture(
        &self,
        texture: &wgpu::Texture,
        [x, y]: [u32; 2],
        [width, height]: [u32; 2],
        bytes: &[u8],
    ) {
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x, y, z: 0 },
                ..texture.as_image_copy()
            },
            bytes,
            wgpu::TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(bytes.len() as u32 / height),
                rows_per_image: None,
            },
            wgpu::Extent3d {
                width,
                height,
                depth_or_array_layers: 1,
            },
        );
    }

    pub fn buffer(&self, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size as u64,
            usage,
            mapped_at_creation: false,
        })
    }
}

pub(super) fn is_software(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type == wgpu::DeviceType::Cpu
}

/// Why a device could not be opened, with advice in one known case.
///
/// wgpu takes an old OpenGL that has the extension for compute shaders to have all of 4.3. It then
/// fails to build a shader of its own, and without that shader it would bind the game's textures
/// wrongly.
fn explain(error: &wgpu::RequestDeviceError, adapter: &wgpu::Adapter) -> String {
    let info = adapter.get_info();
    let has_compute = adapter
        .get_downlevel_capabilities()
        .flags
        .contains(wgpu::DownlevelFlags::COMPUTE_SHADERS);
    let is_old = ["3.", "4.0", "4.1", "4.2"]
        .iter()
        .any(|version| info.driver_info.starts_with(version));
    if info.backend == wgpu::Backend::Gl && has_compute && is_old {
        format!(
            "OpenGL {} is older than 4.3, and works only without its extension for compute shaders; with Mesa, set \
             MESA_EXTENSION_OVERRIDE=-GL_ARB_compute_shader",
            info.driver_info
        )
    } else {
        error.to_string()
    }
}

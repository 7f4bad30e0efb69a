//! Draws frames in the window, and copes with every way in which that can fail.

use std::sync::Arc;

use wgpu::CurrentSurfaceTexture;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::app::timing::Acquired;
use crate::cell::Frame;
use crate::gpu::{Gpu, Picture, RenderError, Renderer, Software};

/// `GLYPHFALL_FAULTS` gives one fault in this many frames.
const FRAMES_PER_FAULT: u32 = 20;

/// The window's surface, with the device and the renderer that draw on it.
///
/// Fields drop in order: the image has to go before its surface, and the surface before its device.
pub struct WindowSurface {
    /// The image that has been acquired and not yet presented.
    image: Option<wgpu::SurfaceTexture>,
    surface: wgpu::Surface<'static>,
    renderer: Renderer,
    gpu: Gpu,
    backend: wgpu::Backend,
    window: Arc<Window>,
    configuration: wgpu::SurfaceConfiguration,
    /// Whether the surface has to be configured again.
    is_outdated: bool,
}

impl WindowSurface {
    pub fn open(
        window: &Arc<Window>,
        display: &OwnedDisplayHandle,
        software: Software,
    ) -> Result<Self, RenderError> {
        let describe = || {
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()))
        };
        let make_surface = |instance: &wgpu::Instance| {
            instance
                .create_surface(window.clone())
                .map(Some)
                .map_err(|_| "no driver".to_owned())
        };
        Gpu::open(software, describe, make_surface, |gpu, surface| {
            Self::start(window, gpu, surface.ok_or("no surface")?)
        })
    }

    /// Sets the surface up on one back end. An error says why that back end will not do.
    fn start(
        window: &Arc<Window>,
        gpu: Gpu,
        surface: wgpu::Surface<'static>,
    ) -> Result<Self, String> {
        let mut configuration = surface
            .get_default_config(&gpu.adapter, 1, 1)
            .ok_or("it cannot draw in this window")?;
        let offered = surface.get_capabilities(&gpu.adapter).formats;
        configuration.format = best_format(&offered).ok_or("it offers no 8-bit colour format")?;
        configuration.present_mode = wgpu::PresentMode::Fifo;

        let renderer = Renderer::new(&gpu, configuration.format);
        let mut started = Self {
            image: None,
            surface,
            renderer,
            backend: gpu.adapter.get_info().backend,
            gpu,
            window: window.clone(),
            configuration,
            is_outdated: true,
        };
        if let Some(size) = started.drawable_size() {
            started.configure(size);
        }
        if started.is_lost() {
            return Err("it failed while starting".into());
        }
        Ok(started)
    }

    /// Gets an image to draw on, or keeps the one that it has. `frames_begun` counts the times that
    /// the surface has been asked for an image.
    pub fn acquire(&mut self, frames_begun: &mut u32) -> Acquired {
        if self.is_lost() {
            return Acquired::Broken;
        }
        let Some(size) = self.drawable_size() else {
            return Acquired::Skipped;
        };
        self.configure(size);
        // Configuring can fail too, and wgpu panics when asked for a texture after that.
        if self.is_lost() {
            return Acquired::Broken;
        }
        if self.image.is_some() {
            return Acquired::Ready;
        }

        *frames_begun = frames_begun.wrapping_add(1);
        let result = match self.inject_fault(*frames_begun) {
            Some(fault) => fault,
            None => self.surface.get_current_texture(),
        };
        self.is_outdated = matches!(
            result,
            CurrentSurfaceTexture::Suboptimal(_) | CurrentSurfaceTexture::Outdated
        );
        match result {
            CurrentSurfaceTexture::Success(image) | CurrentSurfaceTexture::Suboptimal(image) => {
                self.image = Some(image);
                Acquired::Ready
            }
            CurrentSurfaceTexture::Timeout
            | CurrentSurfaceTexture::Occluded
            | CurrentSurfaceTexture::Outdated => Acquired::Skipped,
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => Acquired::Broken,
        }
    }

    /// Draws `frame` on the image that was acquired, and shows it.
    pub fn present(&mut self, frame: &Frame) {
        if let Some(image) = self.image.take() {
            self.renderer.draw(&self.gpu, frame, &image.texture);
            self.window.pre_present_notify();
            let texture = image.texture.clone();
            self.gpu.queue.present(image);
            self.let_go_if_lost(&texture);
        }
    }

    /// A lost device neither presents nor discards an image, and wgpu panics when a surface goes
    /// while an image is out.
    fn let_go_if_lost(&self, image: &wgpu::Texture) {
        if self.is_lost() {
            image.destroy();
        }
    }

    pub fn is_software(&self) -> bool {
        self.gpu.is_software
    }

    pub fn is_lost(&self) -> bool {
        self.gpu.is_lost()
    }

    pub fn size(&self) -> [u32; 2] {
        [self.configuration.width, self.configuration.height]
    }

    pub fn capture(&mut self, frame: &Frame) -> Result<Picture, RenderError> {
        self.renderer.capture(&self.gpu, frame)
    }

    /// Causes, in a debug build, the faults that no test could otherwise cause.
    /// `GLYPHFALL_FAULTS=timeout,lost` gives the next of its list every 20 frames.
    fn inject_fault(&self, frame: u32) -> Option<CurrentSurfaceTexture> {
        let is_due = frame % FRAMES_PER_FAULT == FRAMES_PER_FAULT - 1;
        if !cfg!(debug_assertions) || !is_due {
            return None;
        }

        let faults = std::env::var("GLYPHFALL_FAULTS").ok()?;
        match faults.split(',').nth((frame / FRAMES_PER_FAULT) as usize)? {
            "timeout" => Some(CurrentSurfaceTexture::Timeout),
            "occluded" => Some(CurrentSurfaceTexture::Occluded),
            "outdated" => Some(CurrentSurfaceTexture::Outdated),
            "lost" => Some(CurrentSurfaceTexture::Lost),
            _ => {
                self.gpu.device.destroy();
                None
            }
        }
    }

    /// The window's size, as far as the device can draw it, or `None` if the window has no area.
    fn drawable_size(&self) -> Option<[u32; 2]> {
        let largest = self.gpu.largest_side().min(Frame::LARGEST_SIDE);
        let size = <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(largest));
        if size.contains(&0) { None } else { Some(size) }
    }

    /// Configures the surface for `size`, if anything has changed.
    fn configure(&mut self, size: [u32; 2]) {
        // An image that has been acquired is always presented, even at the window's old size. DX12
        // counts it as a frame under way until then, and would make the next wait for a second.
        if self.image.is_some() {
            return;
        }

        let latency = frame_latency(self.backend, self.window.fullscreen().is_some());
        let has_changed =
            size != self.size() || latency != self.configuration.desired_maximum_frame_latency;
        if self.is_outdated || has_changed {
            self.is_outdated = false;
            [self.configuration.width, self.configuration.height] = size;
            self.configuration.desired_maximum_frame_latency = latency;
            self.surface
                .configure(&self.gpu.device, &self.configuration);
        }
    }
}

impl Drop for WindowSurface {
    fn drop(&mut self) {
        if let Some(image) = &self.image {
            self.let_go_if_lost(&image.texture);
        }
    }
}

/// A plain format is preferred: it takes our sRGB numbers as they are, and blends as a headless
/// picture does.
fn best_format(offered: &[wgpu::TextureFormat]) -> Option<wgpu::TextureFormat> {
    use wgpu::TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb, Rgba8Unorm, Rgba8UnormSrgb};

    [Bgra8Unorm, Rgba8Unorm, Bgra8UnormSrgb, Rgba8UnormSrgb]
        .into_iter()
        .find(|format| offered.contains(format))
}

/// How many frames may wait to be shown. A latency of one answers a key soonest, and gives Metal
/// two drawables. But in full screen the display itself holds one of those, and it takes a third to
/// keep up.
fn frame_latency(backend: wgpu::Backend, is_full_screen: bool) -> u32 {
    if backend == wgpu::Backend::Metal && is_full_screen {
        2
    } else {
        1
    }
}

#[cfg(test)]
mod tests {
    use wgpu::Backend::{Dx12, Metal, Vulkan};

    use super::frame_latency;

    #[test]
    fn only_metal_in_full_screen_gets_a_third_drawable() {
        let cases = [(Metal, true), (Metal, false), (Dx12, true), (Vulkan, true)];
        assert_eq!(
            cases.map(|(backend, is_full)| frame_latency(backend, is_full) + 1),
            [3, 2, 2, 2]
        );
    }
}

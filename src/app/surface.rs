//! Drawing in the window, through every way in which that can fail.

use std::sync::Arc;

use wgpu::CurrentSurfaceTexture;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::frame_loop::Acquired;
use crate::cell::Frame;
use crate::gpu::{Gpu, Picture, RenderError, Renderer, Software};

/// Fields drop in order: the image has to go before its surface, and the surface before its device.
pub struct Display {
    image: Option<wgpu::SurfaceTexture>,
    surface: wgpu::Surface<'static>,
    renderer: Renderer,
    gpu: Gpu,
    backend: wgpu::Backend,
    window: Arc<Window>,
    configuration: wgpu::SurfaceConfiguration,
    is_outdated: bool,
}

impl Display {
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
            let surface = surface.ok_or("no surface")?;
            let mut configuration = surface
                .get_default_config(&gpu.adapter, 1, 1)
                .ok_or("it cannot draw in this window")?;
            // A plain format takes our sRGB numbers as they are, and blends as a headless picture does.
            use wgpu::TextureFormat::{Bgra8Unorm, Bgra8UnormSrgb, Rgba8Unorm, Rgba8UnormSrgb};
            let offered = surface.get_capabilities(&gpu.adapter).formats;
            let format = [Bgra8Unorm, Rgba8Unorm, Bgra8UnormSrgb, Rgba8UnormSrgb]
                .into_iter()
                .find(|format| offered.contains(format));
            configuration.format = format.ok_or("it offers no 8-bit colour format")?;
            configuration.present_mode = wgpu::PresentMode::Fifo;
            let renderer = Renderer::new(&gpu, configuration.format);
            let mut screen = Self {
                image: None,
                surface,
                renderer,
                backend: gpu.adapter.get_info().backend,
                gpu,
                window: window.clone(),
                configuration,
                is_outdated: true,
            };
            screen.fit_window();
            if screen.gpu.is_lost() {
                Err("it failed while starting".into())
            } else {
                Ok(screen)
            }
        })
    }

    /// `tries` counts the times that the surface has been asked for an image.
    pub fn acquire(&mut self, tries: &mut u32) -> Acquired {
        let has_size = !self.is_lost() && self.fit_window();
        // Configuring can fail too, and wgpu panics when asked for a texture after that.
        match (self.is_lost(), has_size, &self.image) {
            (true, ..) => return Acquired::Broken,
            (_, false, _) => return Acquired::Skipped,
            (.., Some(_)) => return Acquired::Ready,
            (.., None) => *tries = tries.wrapping_add(1),
        }
        let result = self
            .injected_fault(*tries)
            .unwrap_or_else(|| self.surface.get_current_texture());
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

    /// On the image that was acquired.
    pub fn present(&mut self, frame: &Frame) {
        if let Some(image) = self.image.take() {
            self.renderer.draw(&self.gpu, frame, &image.texture);
            self.window.pre_present_notify();
            let texture = image.texture.clone();
            self.gpu.queue.present(image);
            self.let_go_if_lost(&texture);
        }
    }

    /// A lost device neither presents nor discards an image, and wgpu panics when a surface goes while one is out.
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

    /// Faults that no test can cause, for debug builds only: `GLYPHFALL_FAULTS=timeout,lost` gives one every 20 frames.
    fn injected_fault(&self, frame: u32) -> Option<CurrentSurfaceTexture> {
        let faults = (cfg!(debug_assertions) && frame % 20 == 19)
            .then(|| std::env::var("GLYPHFALL_FAULTS").ok())??;
        match faults.split(',').nth(frame as usize / 20)? {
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

    /// Returns whether the window has any size to draw at.
    ///
    /// An image that has been acquired is always presented, even at the window's old size. DX12 counts it as a frame
    /// under way until then, and would make the next wait for a second.
    fn fit_window(&mut self) -> bool {
        let largest = self.gpu.largest_side().min(Frame::LARGEST_SIDE);
        let size = <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(largest));
        if size.contains(&0) {
            return false;
        }
        let latency = frame_latency(self.backend, self.window.fullscreen().is_some());
        let has_changed =
            size != self.size() || latency != self.configuration.desired_maximum_frame_latency;
        if self.image.is_none() && (std::mem::take(&mut self.is_outdated) || has_changed) {
            [self.configuration.width, self.configuration.height] = size;
            self.configuration.desired_maximum_frame_latency = latency;
            self.surface
                .configure(&self.gpu.device, &self.configuration);
        }
        true
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        if let Some(image) = &self.image {
            self.let_go_if_lost(&image.texture);
        }
    }
}

/// How many frames may wait to be shown. One answers a key soonest, and gives Metal two drawables. But in full screen
/// the display itself holds one of those, and it takes a third to keep up.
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

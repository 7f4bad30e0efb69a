//! An OpenGL 3.3 core context with no window, drawing into a framebuffer of its own.

use std::ffi::c_void;

use beamterm_core::glow::{self, HasContext};
use khronos_egl as egl;

use crate::{Result, check};

const PLATFORM_SURFACELESS_MESA: egl::Enum = 0x31DD;

type Library = egl::DynamicInstance<egl::EGL1_5>;

pub struct Context {
    pub gl: glow::Context,
    pub renderer: String,
    library: Library,
    display: egl::Display,
    handle: egl::Context,
    size: [i32; 2],
}

impl Context {
    pub fn new(size: [i32; 2]) -> Result<Self> {
        // SAFETY: the system's libEGL is trusted to be EGL.
        let library = unsafe { Library::load_required() }?;
        // SAFETY: this platform has no native display to point to.
        let display = unsafe {
            library.get_platform_display(
                PLATFORM_SURFACELESS_MESA,
                egl::DEFAULT_DISPLAY,
                &[egl::ATTRIB_NONE],
            )
        }?;
        library.initialize(display)?;
        library.bind_api(egl::OPENGL_API)?;
        let wanted = [
            egl::SURFACE_TYPE,
            egl::PBUFFER_BIT,
            egl::RENDERABLE_TYPE,
            egl::OPENGL_BIT,
            egl::NONE,
        ];
        let config = library
            .choose_first_config(display, &wanted)?
            .ok_or("EGL offers no desktop OpenGL")?;
        let version = [
            egl::CONTEXT_MAJOR_VERSION,
            3,
            egl::CONTEXT_MINOR_VERSION,
            3,
            egl::CONTEXT_OPENGL_PROFILE_MASK,
            egl::CONTEXT_OPENGL_CORE_PROFILE_BIT,
            egl::NONE,
        ];
        let handle = library.create_context(display, config, None, &version)?;
        library.make_current(display, None, None, Some(handle))?;
        let find = |name: &str| {
            library
                .get_proc_address(name)
                .map_or(std::ptr::null(), |function| function as *const c_void)
        };
        // SAFETY: the context is current, and the addresses are its own.
        let gl = unsafe { glow::Context::from_loader_function(find) };
        // SAFETY: the context is current.
        let renderer = unsafe { gl.get_parameter_string(glow::RENDERER) };
        let context = Self {
            gl,
            renderer,
            library,
            display,
            handle,
            size,
        };
        context.bind_framebuffer()?;
        Ok(context)
    }

    /// Makes this the current context, since wgpu's GL back end puts its own in this one's place.
    pub fn make_current(&self) -> Result {
        Ok(self
            .library
            .make_current(self.display, None, None, Some(self.handle))?)
    }

    /// The picture in RGBA, row by row from the top.
    pub fn read_back(&self) -> Result<Vec<u8>> {
        self.make_current()?;
        let [width, height] = self.size;
        let mut pixels = vec![0_u8; (4 * width * height) as usize];
        let target = glow::PixelPackData::Slice(Some(pixels.as_mut_slice()));
        // SAFETY: the context is current, and `pixels` holds the whole framebuffer.
        unsafe {
            self.gl
                .read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, target)
        };
        Ok(pixels
            .chunks(4 * width as usize)
            .rev()
            .flatten()
            .copied()
            .collect())
    }

    fn bind_framebuffer(&self) -> Result {
        let gl = &self.gl;
        let [width, height] = self.size;
        // SAFETY: the context is current, and every name is one that it has just made.
        let status = unsafe {
            let colour = Some(gl.create_renderbuffer()?);
            gl.bind_renderbuffer(glow::RENDERBUFFER, colour);
            gl.renderbuffer_storage(glow::RENDERBUFFER, glow::RGBA8, width, height);
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(gl.create_framebuffer()?));
            gl.framebuffer_renderbuffer(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::RENDERBUFFER,
                colour,
            );
            gl.viewport(0, 0, width, height);
            gl.check_framebuffer_status(glow::FRAMEBUFFER)
        };
        check(
            status == glow::FRAMEBUFFER_COMPLETE,
            "OpenGL refused the framebuffer",
        )
    }
}

impl Drop for Context {
    /// Destroys the context, and with it everything that was made in it.
    fn drop(&mut self) {
        _ = self.library.make_current(self.display, None, None, None);
        _ = self.library.destroy_context(self.display, self.handle);
    }
}

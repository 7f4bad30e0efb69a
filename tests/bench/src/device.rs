//! Drawing to the end: a frame counts once the device has finished it.

use std::collections::HashSet;

use glyphfall::{Frame, Headless, bench};

use crate::{Result, check};

/// The window's usual size.
pub const WINDOW: [u32; 2] = [1280, 720];
pub const FULL_HD: [u32; 2] = [1920, 1080];

pub fn draw(headless: &mut Headless, frame: &Frame) -> Result {
    bench::draw(headless, frame)?;
    let gpu = bench::gpu_of(headless);
    gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
    if gpu.is_lost() {
        Err("the graphics device failed".into())
    } else {
        Ok(())
    }
}

/// Fails if the frame comes out nearly blank, since a renderer that draws nothing would seem fast.
pub fn check_drawn(headless: &mut Headless, frame: &Frame) -> Result {
    const FEWEST_COLOURS: usize = 200;
    let picture = headless.render(frame)?;
    let colours = picture.rgba.chunks(4).collect::<HashSet<_>>().len();
    check(
        colours >= FEWEST_COLOURS,
        format!("the frame that was read back has only {colours} colours"),
    )
}

pub fn name(headless: &Headless) -> String {
    let adapter = bench::gpu_of(headless).adapter.get_info();
    format!(
        "{}, {:?}, {}",
        adapter.name, adapter.backend, adapter.driver_info
    )
}

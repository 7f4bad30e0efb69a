//! Frames as pixels, on whatever adapter there is. With none these fail, and say what to install.

mod flashing;
mod glyphs;
mod golden;
mod hits;
mod light;
mod likeness;
mod shapes;
mod sheets;

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use crate::cell::{CellSize, Frame, Pixel, Rgb};
use crate::gpu::{Headless, Picture, RenderError};

/// The one device. Drivers crash when tests that run in parallel each open their own.
fn headless() -> MutexGuard<'static, Headless> {
    static HEADLESS: OnceLock<Result<Mutex<Headless>, RenderError>> = OnceLock::new();
    match HEADLESS.get_or_init(|| Headless::new().map(Mutex::new)) {
        // One test's failure is no reason for the next to fail.
        Ok(headless) => headless.lock().unwrap_or_else(PoisonError::into_inner),
        Err(advice) => panic!("{advice}"),
    }
}

fn blank_frame([columns, rows]: [i32; 2], cell_width: i32) -> Frame {
    let mut frame = Frame::default();
    let width = cell_width as u32;
    let cell = CellSize::fitting([width, 2 * width], 1, 1);
    frame.clear(
        [columns as u32 * width, rows as u32 * 2 * width],
        cell,
        cell,
    );
    frame
}

fn render(frame: &Frame) -> Picture {
    headless().render(frame).unwrap()
}

fn colour_at(picture: &Picture, [x, y]: Pixel) -> Rgb {
    let first = 4 * (y * picture.width as i32 + x) as usize;
    Rgb([
        picture.rgba[first],
        picture.rgba[first + 1],
        picture.rgba[first + 2],
    ])
}

/// Row by row.
fn pixels(picture: &Picture) -> impl Iterator<Item = (Pixel, Rgb)> {
    let width = picture.width as i32;
    let height = picture.height as i32;
    (0..height).flat_map(move |y| (0..width).map(move |x| ([x, y], colour_at(picture, [x, y]))))
}

/// In the channel that differs most.
fn distance(Rgb(one): Rgb, Rgb(other): Rgb) -> u8 {
    one[0]
        .abs_diff(other[0])
        .max(one[1].abs_diff(other[1]))
        .max(one[2].abs_diff(other[2]))
}

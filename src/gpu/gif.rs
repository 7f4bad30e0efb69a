//! Animated GIFs, in which each frame holds only the pixels that have changed.

use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::picture::Picture;

/// The time between frames. A GIF counts in hundredths of a second, and this is the shortest step
/// that is also a whole number of ticks.
const DELAY: u16 = 5;
pub const FRAMES_PER_SECOND: u32 = 100 / DELAY as u32;
/// A pixel that has changed by no more than this, as in flickering light, is left as it was.
const UNSEEN_CHANGE: u8 = 9;
/// The palette is fitted to one pixel in this many.
const SAMPLING: i32 = 5;

pub struct Animation<W: Write> {
    encoder: Encoder<W>,
    /// Each pixel as it was when it was last written.
    shown: Vec<u8>,
}

impl<W: Write> Animation<W> {
    pub fn new(writer: W, first: Picture) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(writer, first.width as u16, first.height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut animation = Self {
            encoder,
            shown: Vec::new(),
        };
        animation.add(first)?;
        Ok(animation)
    }

    pub fn add(&mut self, mut picture: Picture) -> Result<(), EncodingError> {
        for (pixel, shown) in picture.rgba.chunks_mut(4).zip(self.shown.chunks_mut(4)) {
            let is_unchanged = pixel
                .iter()
                .zip(&*shown)
                .all(|(new, old)| new.abs_diff(*old) <= UNSEEN_CHANGE);
            if is_unchanged {
                // The last frame shows through a transparent pixel.
                pixel.fill(0);
            } else {
                shown.copy_from_slice(pixel);
            }
        }
        if self.shown.is_empty() {
            self.shown.clone_from(&picture.rgba);
        }

        let frame = Frame::from_rgba_speed(
            picture.width as u16,
            picture.height as u16,
            &mut picture.rgba,
            SAMPLING,
        );
        self.encoder.write_frame(&Frame {
            delay: DELAY,
            dispose: DisposalMethod::Keep,
            ..frame
        })
    }

    pub fn finish(self) -> Result<(), EncodingError> {
        self.encoder.into_inner()?;
        Ok(())
    }
}

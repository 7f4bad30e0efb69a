//! A frame as pixels.

use std::io;

/// A rendered frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// The width, in pixels.
    pub width: u32,
    /// The height, in pixels.
    pub height: u32,
    /// The pixels, row by row from the top, as four bytes each in sRGB. Every pixel is opaque.
    pub rgba: Vec<u8>,
}

impl Picture {
    /// Writes the picture as a PNG file.
    pub fn write_png(&self, writer: impl io::Write) -> io::Result<()> {
        let mut encoder = png::Encoder::new(writer, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        let rgb: Vec<_> = self
            .rgba
            .chunks(4)
            .flat_map(|pixel| &pixel[..3])
            .copied()
            .collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgb)?;
        Ok(writer.finish()?)
    }
}

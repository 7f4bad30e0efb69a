//! A frame as pixels.

use std::io;

/// A rendered frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes a pixel, in sRGB, row by row from the top. Every pixel is opaque.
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

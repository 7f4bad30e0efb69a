//! The eight glyphs that make an isometric edge: four steps across one row, in two directions.

const FIRST_GLYPH: u32 = 0xe000;

/// Its ink lies below the edge, and its paper above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slope {
    /// From the left, 0 to 3.
    pub step: u8,
    pub rises: bool,
}

impl Slope {
    pub fn glyph(self) -> char {
        ['\u{e000}', '\u{e001}', '\u{e002}', '\u{e003}', '\u{e004}', '\u{e005}', '\u{e006}', '\u{e007}']
            [self.index()]
    }

    pub fn from_glyph(glyph: char) -> Option<Self> {
        let index = u32::from(glyph).checked_sub(FIRST_GLYPH).filter(|&index| index < 8)?;
        Some(Self { step: index as u8 % 4, rises: index >= 4 })
    }

    /// The edge as a line of plain text.
    pub fn as_text(self) -> char {
        char::from(b"'-.__.-'"[self.index()])
    }

    /// How far down the cell the edge lies at `across`, with both from 0 to 1.
    pub fn depth_at(self, across: f32) -> f32 {
        let along = (f32::from(self.step) + across) / 4.0;
        if self.rises { 1.0 - along } else { along }
    }

    fn index(self) -> usize {
        usize::from(self.step) + 4 * usize::from(self.rises)
    }
}

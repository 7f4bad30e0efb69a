//! The eight glyphs that make an isometric edge: four steps across one row, in two directions.

const FIRST_GLYPH: u32 = 0xe000;
const FIRST_LINE: u32 = 0xe008;

/// A cell that an isometric edge crosses, with ink below the edge and paper above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slope {
    /// Which of the edge's four cells this is, from 0 on the left to 3.
    pub step: u8,
    pub rises: bool,
}

impl Slope {
    pub fn glyph(self) -> char {
        self.counted_from(FIRST_GLYPH)
    }

    pub fn from_glyph(glyph: char) -> Option<Self> {
        Self::numbered(u32::from(glyph).checked_sub(FIRST_GLYPH)?)
    }

    /// The glyph that is only a thin line along the edge.
    pub fn line(self) -> char {
        self.counted_from(FIRST_LINE)
    }

    pub fn from_line(glyph: char) -> Option<Self> {
        Self::numbered(u32::from(glyph).checked_sub(FIRST_LINE)?)
    }

    /// The character that stands for the slope in plain text.
    pub fn as_text(self) -> char {
        char::from(b"'-.__.-'"[self.index()])
    }

    /// How far down the cell the edge lies at `across`, with both from 0 to 1.
    pub fn depth_at(self, across: f32) -> f32 {
        let along = (f32::from(self.step) + across) / 4.0;
        if self.rises { 1.0 - along } else { along }
    }

    fn counted_from(self, first: u32) -> char {
        char::from_u32(first + self.index() as u32).unwrap_or(' ')
    }

    fn numbered(index: u32) -> Option<Self> {
        (index < 8).then_some(Self {
            step: index as u8 % 4,
            rises: index >= 4,
        })
    }

    fn index(self) -> usize {
        usize::from(self.step) + 4 * usize::from(self.rises)
    }
}

//! The eight ways in which an isometric edge crosses a cell: four steps across one row, in two directions.

const FIRST_LINE: u32 = 0xe008;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slope {
    /// Which of the edge's four cells this is, from 0 on the left to 3.
    pub step: u8,
    pub rises: bool,
}

impl Slope {
    pub const COUNT: usize = 8;

    /// The edge that crosses a column in one `quarter` of a row, both counted from the world's origin.
    pub fn crossing(column: i32, quarter: i32) -> Self {
        let rises = (column + quarter) & 1 == 1;
        let down = (quarter & 3) as u8;
        Self {
            step: if rises { 3 - down } else { down },
            rises,
        }
    }

    /// The glyph that is a thin line along the edge.
    pub fn line(self) -> char {
        char::from_u32(FIRST_LINE + self.index() as u32).unwrap_or(' ')
    }

    pub fn from_line(glyph: char) -> Option<Self> {
        let index = u32::from(glyph).checked_sub(FIRST_LINE)?;
        (index < Self::COUNT as u32).then_some(Self {
            step: index as u8 % 4,
            rises: index >= 4,
        })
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

    pub fn index(self) -> usize {
        usize::from(self.step) + 4 * usize::from(self.rises)
    }
}

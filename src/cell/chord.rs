//! Glyphs that are a cell cut by any straight line, from which curves are made.

/// Chords take the private code points from this one on.
const FIRST_GLYPH: u32 = 0xe100;
/// How many depths a glyph can hold. They are in eighths of a cell, from three cells above its top
/// to five below.
const DEPTHS: u32 = 64;
const HIGHEST: f32 = -3.0;

/// A cell that is cut by a straight line, with ink below the line and paper above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chord {
    /// How far down the cell the line lies at its left and right sides: 0 is the top, and 1 the bottom.
    pub depths: [f32; 2],
}

impl Chord {
    pub fn glyph(self) -> char {
        let [left, right] = self
            .depths
            .map(|depth| ((8.0 * (depth - HIGHEST)).round() as u32).min(DEPTHS - 1));
        char::from_u32(FIRST_GLYPH + left * DEPTHS + right).unwrap_or(' ')
    }

    pub fn from_glyph(glyph: char) -> Option<Self> {
        let index = u32::from(glyph)
            .checked_sub(FIRST_GLYPH)
            .filter(|&index| index < DEPTHS * DEPTHS)?;
        Some(Self {
            depths: [index / DEPTHS, index % DEPTHS].map(|eighths| HIGHEST + eighths as f32 / 8.0),
        })
    }

    /// How far the line falls across the cell.
    pub fn fall(self) -> f32 {
        self.depths[1] - self.depths[0]
    }

    pub fn as_text(self) -> char {
        match self.fall() {
            ..-0.4 => '/',
            0.4.. => '\\',
            _ => '-',
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chord_reads_back_from_its_glyph_to_the_nearest_eighth() {
        let read = |depths| Chord::from_glyph(Chord { depths }.glyph()).unwrap().depths;
        assert_eq!(read([0.26, -1.5]), [0.25, -1.5]);
        assert_eq!(read([-9.0, 9.0]), [-3.0, 4.875]);
        assert_eq!(Chord::from_glyph('a'), None);
    }
}

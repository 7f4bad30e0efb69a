//! The colours of the marks and the interface. Red is kept for danger.

use crate::cell::{Face, LooseCell, Paint, Rgb, Transform};
use crate::game::{Loot, Mark, MarkSet, Named};

pub const DANGER: Rgb = Rgb::hex(0xff3b3b);
pub const FLAME: Rgb = Rgb::hex(0xffa030);
pub const CRITICAL: Rgb = Rgb::hex(0xffe13c);
pub const GOLD: Rgb = Rgb::hex(0xffcf52);
pub const HEALTH: Rgb = Rgb::hex(0xff7fae);
pub const INK: Rgb = Rgb::hex(0x6fdcff);
pub const STEEL: Rgb = Rgb::hex(0xdcf6ff);
pub const MAGIC: Rgb = Rgb::hex(0xc9a0ff);
pub const FROST: Rgb = Rgb::hex(0x86b8ff);

pub const PANEL: Rgb = Rgb::hex(0x13101c);
pub const PAGE: Rgb = Rgb::hex(0x1f1926);
pub const RAISED: Rgb = Rgb::hex(0x2c2540);
pub const FOCUSED: Rgb = Rgb::hex(0x4a3c2c);
pub const BORDER: Rgb = Rgb::hex(0x6a5c78);
pub const TEXT: Rgb = Rgb::hex(0xf0ead8);
pub const QUIET: Rgb = Rgb::hex(0xb2a8bc);

/// The opacity of a glyph or a label that is not faded.
pub const OPAQUE: f32 = 1.0;

pub fn mark_colour(mark: Mark) -> Rgb {
    Rgb::hex(match mark {
        Mark::Might => 0xfff0c8,
        Mark::Edge => 0xffe85c,
        Mark::Slow => return FROST,
        // The hero's fire is sulphur, so that it is never taken for the monsters'.
        Mark::Burn => 0xc0f040,
        Mark::Pierce => 0x70f0a0,
        Mark::Seek => 0xff9cf0,
        Mark::Ricochet => 0x64f4dc,
        Mark::Shove => 0xb4ccd8,
        Mark::Drain => 0xff8cb4,
        Mark::Trail => 0xe0b078,
        Mark::Twin => 0xc8d0ff,
        Mark::Stun => 0xfff8a8,
        Mark::Split => 0x78ecff,
        Mark::Burst => 0xffc050,
        Mark::Chain => 0xc8a4ff,
        Mark::Echo => 0xa0f0c8,
        Mark::Aside => 0xa8d8f0,
        Mark::Comma => 0xffd8a8,
        Mark::Brace => 0xa8e088,
        Mark::Escape => 0xffb078,
        Mark::Bar => 0xe8e8ff,
        Mark::Tally => 0xf0d070,
        Mark::Mirror => 0xb8f8ff,
        Mark::Quote => 0xf8b8e0,
        Mark::Footnote => 0x90c8ff,
        Mark::Obelisk => 0xd8c8b8,
        Mark::Ellipsis => 0xd0b8ff,
        Mark::Paragraph => 0xffa8a0,
    })
}

/// A mark, solid and in its colour, filling a square of one unit.
pub fn mark_glyph(mark: Mark, square: Transform) -> LooseCell {
    // A glyph is measured by its height, so the low and the wide marks would be far too large.
    let share = match mark.glyph() {
        '.' => 0.42,
        ',' | '"' => 0.6,
        '~' | '_' | '=' | '^' | '…' => 0.64,
        '\'' | ':' | '+' | '>' | '<' | '%' | '#' => 0.78,
        _ => 0.92,
    };
    let paint = Paint::raised(mark_colour(mark));
    // The serif's bars and signs are hairlines beside its letters.
    let weight = if "_=^+></\\|~({[".contains(mark.glyph()) {
        0.03 * square.size()
    } else {
        0.0
    };
    LooseCell::new(
        mark.glyph(),
        Face::Serif,
        square.scaled(share),
        Paint { weight, ..paint },
    )
}

/// The colour of the light that a piece of loot gives.
pub fn loot_colour(loot: Loot) -> Rgb {
    match loot {
        Loot::Shrine(_) | Loot::Offer => MAGIC,
        Loot::Mark(mark) => mark_colour(mark),
        Loot::Stairs | Loot::Weapon(_) | Loot::Boon => INK,
        Loot::Page | Loot::Person(_) => TEXT,
        Loot::Heart(_) => HEALTH,
        Loot::Gold(_) | Loot::Potion | Loot::Chest => GOLD,
    }
}

/// The colour of one of an attack's marks, which `turn` goes round, or `plain` if the attack has no marks.
pub fn attack_colour(marks: MarkSet, turn: usize, plain: Rgb) -> Rgb {
    marks
        .iter()
        .cycle()
        .nth(turn % Mark::ALL.len())
        .map_or(plain, mark_colour)
}

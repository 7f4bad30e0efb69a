//! The colours of the marks and the interface. Red is kept for danger.

use crate::cell::Rgb;
use crate::game::{Loot, Mark, MarkSet};

pub const DANGER: Rgb = Rgb::hex(0xff3b3b);
pub const FLAME: Rgb = Rgb::hex(0xffa030);
pub const CRITICAL: Rgb = Rgb::hex(0xffe13c);
pub const GOLD: Rgb = Rgb::hex(0xffcf52);
pub const HEALTH: Rgb = Rgb::hex(0xff7fae);
pub const INK: Rgb = Rgb::hex(0x6fdcff);
pub const STEEL: Rgb = Rgb::hex(0xdcf6ff);
pub const MAGIC: Rgb = Rgb::hex(0xc9a0ff);
pub const HERO_OUTLINE: Rgb = Rgb::hex(0xfff4d0);
pub const SHADOW: Rgb = Rgb::hex(0x05040a);

pub const PANEL: Rgb = Rgb::hex(0x0d0c18);
pub const RAISED: Rgb = Rgb::hex(0x232040);
pub const BORDER: Rgb = Rgb::hex(0x57507f);
pub const TEXT: Rgb = Rgb::hex(0xf0ead8);
pub const QUIET: Rgb = Rgb::hex(0xa9a3c6);

pub fn mark_colour(mark: Mark) -> Rgb {
    Rgb::hex(match mark {
        Mark::Might => 0xfff0c8,
        Mark::Edge => 0xffe85c,
        Mark::Slow => 0x86b8ff,
        Mark::Burn => 0xffa040,
        Mark::Pierce => 0x8cff9e,
        Mark::Seek => 0xff9cf0,
        Mark::Ricochet => 0x64f4dc,
        Mark::Shove => 0xe8c090,
        Mark::Drain => 0xff8cb4,
        Mark::Trail => 0xb8ec50,
        Mark::Twin => 0xc8d0ff,
        Mark::Stun => 0xfff8a8,
        Mark::Split => 0x78ecff,
        Mark::Burst => 0xffc050,
        Mark::Chain => 0xc8a4ff,
        Mark::Echo => 0xa0f0c8,
    })
}

/// Of the light that it gives.
pub fn loot_colour(loot: Loot) -> Rgb {
    match loot {
        Loot::Shrine(_) | Loot::Offer => MAGIC,
        Loot::Mark(mark) => mark_colour(mark),
        Loot::Stairs | Loot::Weapon(_) => INK,
        Loot::Heart(_) => HEALTH,
        Loot::Gold(_) | Loot::Potion | Loot::Chest => GOLD,
    }
}

/// The colours of an attack's marks, in turn. With no marks it is `plain`.
pub fn attack_colour(marks: MarkSet, turn: usize, plain: Rgb) -> Rgb {
    marks.iter().cycle().nth(turn % Mark::MODIFIERS).map_or(plain, mark_colour)
}

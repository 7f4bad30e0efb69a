//! The colours of the chapters, the marks and the interface. Red is kept for danger.

use super::light::Light;
use crate::cell::Rgb;
use crate::game::{Chapter, Mark, MarkSet};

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

/// Surfaces are given as they look under a light of 1.
pub struct Palette {
    pub ambient: Light,
    pub lamp: Rgb,
    /// What shines in at the windows and out of the inlays.
    pub sky: Rgb,
    pub void: Rgb,
    pub mist: Rgb,
    pub floor: Rgb,
    pub wall: Rgb,
    pub coping: Rgb,
    pub cloth: Rgb,
    pub thread: Rgb,
    /// What the floor's colour is multiplied by where it is engraved, and in its seams.
    pub engraving: f32,
    pub litter: Rgb,
    pub litter_glyphs: &'static str,
    pub wood: Rgb,
    pub books: [Rgb; 4],
    /// What drifts through the air, and how many levels it climbs in a tick.
    pub mote: (char, f32),
}

const PALETTES: [Palette; 4] = [
    Palette {
        ambient: Light([0.40, 0.42, 0.66]),
        lamp: Rgb::hex(0xffa552),
        sky: Rgb::hex(0x7f9dff),
        void: Rgb::hex(0x05050c),
        mist: Rgb::hex(0x1c1640),
        floor: Rgb::hex(0x403c48),
        wall: Rgb::hex(0x54443e),
        coping: Rgb::hex(0x5c5878),
        cloth: Rgb::hex(0x222a50),
        thread: Rgb::hex(0xb09658),
        engraving: 1.5,
        litter: Rgb::hex(0xa89c80),
        litter_glyphs: "=-~=_",
        wood: Rgb::hex(0x5c4228),
        books: [Rgb::hex(0xb8884a), Rgb::hex(0x4f8f78), Rgb::hex(0x6478c0), Rgb::hex(0xa8647c)],
        mote: ('·', 0.002),
    },
    Palette {
        ambient: Light([0.38, 0.58, 0.70]),
        lamp: Rgb::hex(0x70b890),
        sky: Rgb::hex(0x4fc4ff),
        void: Rgb::hex(0x02080c),
        mist: Rgb::hex(0x07303c),
        floor: Rgb::hex(0x2e3e42),
        wall: Rgb::hex(0x2e4648),
        coping: Rgb::hex(0x3c5c64),
        cloth: Rgb::hex(0x2c2a50),
        thread: Rgb::hex(0x80b0b0),
        engraving: 1.5,
        litter: Rgb::hex(0x5c9c40),
        litter_glyphs: "\"v,w;'\"",
        wood: Rgb::hex(0x4c4a34),
        books: [Rgb::hex(0x70a878), Rgb::hex(0x4890b0), Rgb::hex(0xb0a870), Rgb::hex(0x8078b8)],
        mote: ('\'', -0.06),
    },
    Palette {
        ambient: Light([0.46, 0.50, 0.60]),
        lamp: Rgb::hex(0xc07030),
        sky: Rgb::hex(0xffc060),
        void: Rgb::hex(0x090403),
        mist: Rgb::hex(0x4c1c06),
        floor: Rgb::hex(0x2e3036),
        wall: Rgb::hex(0x34302e),
        coping: Rgb::hex(0x54484a),
        cloth: Rgb::hex(0x202e36),
        thread: Rgb::hex(0xb08848),
        engraving: 1.5,
        litter: Rgb::hex(0x94887c),
        litter_glyphs: "aegkRQ&:.",
        wood: Rgb::hex(0x50443a),
        books: [Rgb::hex(0xb08040), Rgb::hex(0x9098a8), Rgb::hex(0x787068), Rgb::hex(0xc0a060)],
        mote: ('·', 0.018),
    },
    Palette {
        ambient: Light([0.84, 0.84, 0.86]),
        lamp: Rgb::hex(0x2c2820),
        sky: Rgb::hex(0x60709c),
        void: Rgb::hex(0x020203),
        mist: Rgb::hex(0x15151c),
        floor: Rgb::hex(0xbcb8ac),
        wall: Rgb::hex(0xb8b2a4),
        coping: Rgb::hex(0xe4dfd0),
        cloth: Rgb::hex(0x98a0b0),
        thread: Rgb::hex(0x5c6890),
        engraving: 0.78,
        litter: Rgb::hex(0x484458),
        litter_glyphs: "~*,'%",
        wood: Rgb::hex(0x948c7c),
        books: [Rgb::hex(0x484858), Rgb::hex(0x707080), Rgb::hex(0x586080), Rgb::hex(0xe0d8c8)],
        mote: (',', -0.006),
    },
];

impl Palette {
    pub fn is_pale(&self) -> bool {
        self.engraving < 1.0
    }

    pub fn of(chapter: Chapter) -> &'static Self {
        &PALETTES[chapter as usize]
    }
}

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

/// The colours of an attack's marks, in turn. With no marks it is `plain`.
pub fn attack_colour(marks: MarkSet, turn: usize, plain: Rgb) -> Rgb {
    marks.iter().cycle().nth(turn % Mark::MODIFIERS).map_or(plain, mark_colour)
}

//! The colours of the chapters, the marks and the interface. Red is kept for danger.

use super::light::Light;
use crate::cell::Rgb;
use crate::game::{Chapter, Loot, Mark, MarkSet};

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
    /// The glow close around a fire.
    pub flame: Rgb,
    /// What shines in at the windows and out of the inlays.
    pub sky: Rgb,
    pub void: Rgb,
    pub mist: Rgb,
    pub floor: Rgb,
    pub wall: Rgb,
    pub coping: Rgb,
    /// Of pillars, arches and statues.
    pub stone: Rgb,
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
        ambient: Light([0.50, 0.53, 0.80]),
        lamp: Rgb::hex(0xffa552),
        flame: Rgb::hex(0xff8020),
        sky: Rgb::hex(0x7f9dff),
        void: Rgb::hex(0x05050c),
        mist: Rgb::hex(0x1c1640),
        floor: Rgb::hex(0x38333c),
        wall: Rgb::hex(0x50382e),
        coping: Rgb::hex(0x706878),
        stone: Rgb::hex(0x786c68),
        cloth: Rgb::hex(0x2a2248),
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
        flame: Rgb::hex(0x28d8a0),
        sky: Rgb::hex(0x4fc4ff),
        void: Rgb::hex(0x02080c),
        mist: Rgb::hex(0x07303c),
        floor: Rgb::hex(0x28363a),
        wall: Rgb::hex(0x2e4648),
        coping: Rgb::hex(0x3c5c64),
        stone: Rgb::hex(0x50706c),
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
        ambient: Light([0.50, 0.60, 0.82]),
        lamp: Rgb::hex(0xd06020),
        flame: Rgb::hex(0xff8020),
        sky: Rgb::hex(0xffc060),
        void: Rgb::hex(0x090403),
        mist: Rgb::hex(0x4c1c06),
        floor: Rgb::hex(0x282a30),
        wall: Rgb::hex(0x3c2c28),
        coping: Rgb::hex(0x54484a),
        stone: Rgb::hex(0x5c5656),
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
        flame: Rgb::hex(0xffc060),
        sky: Rgb::hex(0x60709c),
        void: Rgb::hex(0x020203),
        mist: Rgb::hex(0x15151c),
        floor: Rgb::hex(0xe0d6be),
        wall: Rgb::hex(0xb8b2a4),
        coping: Rgb::hex(0xe4dfd0),
        stone: Rgb::hex(0xd0cabc),
        cloth: Rgb::hex(0xb8bcc4),
        thread: Rgb::hex(0x5c6890),
        engraving: 0.8,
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

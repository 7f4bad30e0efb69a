//! What a figure is made of, and how light and its state colour it.

use super::figure::{Limb, Part};
use crate::cell::{Exposure, Paint, Pixel, Rgb};
use crate::game::named;

use crate::view::palette::DANGER;

named! {
    #[derive(Default)]
    pub enum Material as "material" {
        /// Ink is darker where it pools.
        #[default]
        Ink = "ink",
        /// Paper is thin and matt, and stained from the foot up.
        Paper = "paper",
        /// Lead is thick, and still hot at the foot.
        Lead = "lead",
        /// Pencil has a heavy outline, and is never drawn twice the same.
        Pencil = "pencil",
        /// Gold needs little light.
        Gold = "gold",
        /// Stone is for scenery: it is as dim as the room, and has no dark edge.
        Stone = "stone",
    }
}

/// A colour that is mixed into a figure's own.
#[derive(Clone, Copy)]
pub struct Tint {
    pub colour: Rgb,
    /// How much of the colour is mixed in, from 0 to 1.
    pub strength: f32,
}

/// How a figure is coloured in one picture.
#[derive(Clone, Copy)]
pub struct Look {
    /// The place on the floor whose light the figure takes. With none, it is as in full light.
    pub lit_at: Option<Pixel>,
    pub tint: Tint,
    pub opacity: f32,
    /// The colour of a second line, round the dark edge.
    pub highlight: Option<Rgb>,
    /// A glyph to draw in place of the body's own.
    pub letter: Option<char>,
    /// How far the figure has formed: from 0, for a cloud of small letters, to 1.
    pub formed: f32,
    /// Whether the figure's eyes and highlight are red.
    pub is_threatening: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            lit_at: None,
            tint: Tint {
                colour: Rgb::WHITE,
                strength: 0.0,
            },
            opacity: 1.0,
            highlight: None,

            letter: None,
            formed: 1.0,
            is_threatening: false,
        }
    }
}

/// What a material does to a glyph.
struct Finish {
    /// The colour at the foot of a body.
    foot: Rgb,
    /// How much of the glyph's side shows.
    depth: f32,
    /// The share of the colour that depends on the room's light.
    exposure: f32,
    /// The width of the dark edge, in rows.
    edge: f32,
}

impl Material {
    fn finish(self, ink: Rgb) -> Finish {
        match self {
            Self::Ink => Finish {
                foot: ink.scaled(0.86),
                depth: 1.0,
                exposure: 0.4,
                edge: 0.045,
            },
            Self::Paper => Finish {
                foot: ink.mixed(Rgb::hex(0x1c5c58), 0.2),
                depth: 0.8,
                exposure: 0.4,
                edge: 0.045,
            },
            Self::Lead => Finish {
                foot: ink.mixed(Rgb::hex(0xf07820), 0.3),
                depth: 1.0,
                exposure: 0.4,
                edge: 0.045,
            },
            Self::Pencil => Finish {
                foot: ink.scaled(0.8),
                depth: 0.6,
                exposure: 0.4,
                edge: 0.06,
            },
            Self::Gold => Finish {
                foot: ink.scaled(0.95),
                depth: 0.35,
                exposure: 0.06,
                edge: 0.14,
            },
            Self::Stone => Finish {
                foot: ink.scaled(0.62),
                depth: 1.0,
                exposure: 0.85,
                edge: 0.0,
            },
        }
    }

    /// The paint for one part of a figure. `row` is the height of a row in pixels.
    pub(super) fn paint(self, part: &Part, look: &Look, row: f32) -> Paint {
        let is_body = part.limb == Limb::Body;
        let finish = self.finish(part.ink);
        let ink = if part.limb == Limb::Eye && look.is_threatening {
            DANGER.mixed(Rgb::WHITE, 0.15)
        } else {
            part.ink
        };
        // The grid's strokes are slight beside a body's.
        let boldness = match part.limb {
            Limb::Leg | Limb::Arm | Limb::Wing | Limb::Tail => 0.012,
            Limb::Body if self == Self::Gold => 0.03,
            Limb::Body | Limb::Eye | Limb::Trim | Limb::Flame | Limb::Orbit | Limb::Shutter => 0.0,
        };

        let foot = if is_body {
            part.foot.or(Some(finish.foot))
        } else {
            part.foot
        };
        let mut paint = Paint {
            foot,

            weight: row * (boldness - 0.3 * (1.0 - look.formed)),
            ..Paint::plain(ink).faded(look.opacity * (2.0 * look.formed - 0.6).clamp(0.0, 1.0))
        };
        if is_body || (self == Self::Stone && !part.glows) {
            paint.depth = finish.depth;
        }
        if is_body && self != Self::Gold && look.lit_at.is_some() && part.glyph.is_ascii() {
            paint.filling = Some(part.glyph);
        }
        if self != Self::Stone && part.limb != Limb::Flame {
            paint = paint.edged(Paint::OUTLINE, finish.edge * row);
        }

        let tint = if is_body {
            look.tint.strength
        } else {
            0.25 * look.tint.strength
        };
        if let Some(at) = look.lit_at
            && !part.glows
        {
            let share = finish.exposure * (1.0 - look.tint.strength);
            paint.exposure = Exposure { at, share };
        }
        paint.recoloured(|colour| colour.mixed(look.tint.colour, tint))
    }
}

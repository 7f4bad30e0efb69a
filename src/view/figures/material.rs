//! What a figure is made of, and how light and its state colour it.

use super::figure::{Limb, Part};
use crate::cell::{Paint, Point, Relief, Rgb};
use crate::game::named;
use crate::view::light::Light;
use crate::view::palette::DANGER;

named! {
    #[derive(Default)]
    pub enum Material as "material" {
        /// Glossy, and darker where it pools.
        #[default]
        Ink = "ink",
        /// Thin and matt, and stained from the foot up.
        Paper = "paper",
        /// Thick, and still hot at the foot.
        Lead = "lead",
        /// Flat, with a heavy outline that is never drawn twice the same.
        Pencil = "pencil",
        /// It needs no light.
        Gold = "gold",
        /// For scenery: it is as dim as the room, and has no dark edge.
        Stone = "stone",
    }
}

/// How a figure is coloured in one picture.
#[derive(Clone, Copy)]
pub struct Look {
    /// The room's, where it stands.
    pub light: Light,
    /// What shines on its rims, and from where.
    pub rim: (Rgb, Point),
    /// A colour, and how much of it.
    pub tint: (Rgb, f32),
    pub opacity: f32,
    /// A second line, round the dark edge.
    pub highlight: Option<Rgb>,
    /// What its flames turn into at the foot.
    pub flame: Option<Rgb>,
    /// In place of its body's.
    pub letter: Option<char>,
    /// From 0, for a cloud of small letters, to 1.
    pub formed: f32,
    /// Its eyes and its highlight are red.
    pub is_threatening: bool,
}

impl Default for Look {
    fn default() -> Self {
        let rim = (Rgb::WHITE, [-0.6, -0.8]);
        let tint = (Rgb::WHITE, 0.0);
        Self {
            light: Light::FULL,
            rim,
            tint,
            opacity: 1.0,
            highlight: None,
            flame: None,
            letter: None,
            formed: 1.0,
            is_threatening: false,
        }
    }
}

impl Material {
    /// `row` is the height of a row in pixels.
    pub(super) fn paint(self, part: &Part, look: &Look, row: f32) -> Paint {
        let is_body = part.limb == Limb::Body;
        // The colour at its foot, how much of its side shows, its gloss, and its edge in rows.
        let (foot, depth, gloss, edge) = match self {
            Self::Ink => (part.ink.purer().scaled(0.8), 0.8, 0.65, 0.09),
            Self::Paper => (part.ink.mixed(Rgb::hex(0x1c5c58), 0.4), 0.5, 0.25, 0.09),
            Self::Lead => (part.ink.mixed(Rgb::hex(0xf07820), 0.5), 1.0, 0.5, 0.09),
            Self::Pencil => (part.ink.scaled(0.8), 0.0, 0.2, 0.14),
            Self::Gold => (part.ink.purer().mixed(part.ink, 0.4), 0.8, 0.45, 0.11),
            Self::Stone => (part.ink.scaled(0.62), 1.0, 0.16, 0.0),
        };
        let light = if part.glows {
            Light::FULL
        } else {
            self.lit_by(look.light)
        };
        let ink = if part.limb == Limb::Eye && look.is_threatening {
            DANGER.mixed(Rgb::WHITE, 0.15)
        } else {
            part.ink
        };
        // The grid's strokes are slight beside a body's.
        let boldness = match part.limb {
            Limb::Leg | Limb::Arm | Limb::Wing | Limb::Tail => 0.035,
            Limb::Body if self == Self::Gold => 0.03,
            Limb::Body | Limb::Eye | Limb::Trim | Limb::Flame | Limb::Orbit | Limb::Shutter => 0.0,
        };
        let mut paint = Paint {
            foot: look
                .flame
                .filter(|_| part.limb == Limb::Flame)
                .or(part.foot)
                .or(is_body.then_some(foot)),
            glow: if part.glows { 14 } else { 0 },
            weight: row * (boldness - 0.3 * (1.0 - look.formed)),
            ..Paint::plain(ink).faded(look.opacity * (2.0 * look.formed - 0.6).clamp(0.0, 1.0))
        };
        if is_body || (self == Self::Stone && !part.glows) {
            paint.relief = Relief {
                depth,
                light: look.rim.0.scaled(gloss),
                from: look.rim.1,
            };
        }
        if self != Self::Stone && part.limb != Limb::Flame {
            paint = paint.edged(Paint::OUTLINE, edge * row);
        }
        let tint = if is_body {
            look.tint.1
        } else {
            0.25 * look.tint.1
        };
        paint.recoloured(|colour| light.on(colour).mixed(look.tint.0, tint))
    }

    fn lit_by(self, room: Light) -> Light {
        match self {
            Self::Gold => Light::FULL,
            Self::Stone => room.at_most(1.3) * 0.55 + Light::FULL * 0.25,
            Self::Ink | Self::Paper | Self::Lead | Self::Pencil => {
                room.at_most(1.2) * 0.22 + Light::FULL * 0.76
            }
        }
    }
}

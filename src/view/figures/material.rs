//! What a figure is made of, and how light and its state colour it.

use super::figure::{Limb, Part};
use crate::cell::{Paint, Point, Relief, Rgb};
use crate::game::named;
use crate::view::light_level::Light;
use crate::view::palette::DANGER;

named! {
    #[derive(Default)]
    pub enum Material as "material" {
        /// Ink is glossy, and darker where it pools.
        #[default]
        Ink = "ink",
        /// Paper is thin and matt, and stained from the foot up.
        Paper = "paper",
        /// Lead is thick, and still hot at the foot.
        Lead = "lead",
        /// Pencil is flat, with a heavy outline that is never drawn twice the same.
        Pencil = "pencil",
        /// Gold needs no light.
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
    /// The room's light where the figure stands.
    pub light: Light,
    /// The colour that shines on the figure's rims, and the direction that it comes from.
    pub rim: (Rgb, Point),
    pub tint: Tint,
    pub opacity: f32,
    /// The colour of a second line, round the dark edge.
    pub highlight: Option<Rgb>,
    /// The colour at the foot of the figure's flames.
    pub flame: Option<Rgb>,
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
            light: Light::FULL,
            rim: (Rgb::WHITE, [-0.6, -0.8]),
            tint: Tint {
                colour: Rgb::WHITE,
                strength: 0.0,
            },
            opacity: 1.0,
            highlight: None,
            flame: None,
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
    gloss: f32,
    /// The width of the dark edge, in rows.
    edge: f32,
}

impl Material {
    fn finish(self, ink: Rgb) -> Finish {
        match self {
            Self::Ink => Finish {
                foot: ink.purer().scaled(0.8),
                depth: 0.8,
                gloss: 0.65,
                edge: 0.09,
            },
            Self::Paper => Finish {
                foot: ink.mixed(Rgb::hex(0x1c5c58), 0.4),
                depth: 0.5,
                gloss: 0.25,
                edge: 0.09,
            },
            Self::Lead => Finish {
                foot: ink.mixed(Rgb::hex(0xf07820), 0.5),
                depth: 1.0,
                gloss: 0.5,
                edge: 0.09,
            },
            Self::Pencil => Finish {
                foot: ink.scaled(0.8),
                depth: 0.0,
                gloss: 0.2,
                edge: 0.14,
            },
            Self::Gold => Finish {
                foot: ink.purer().mixed(ink, 0.4),
                depth: 0.8,
                gloss: 0.45,
                edge: 0.11,
            },
            Self::Stone => Finish {
                foot: ink.scaled(0.62),
                depth: 1.0,
                gloss: 0.16,
                edge: 0.0,
            },
        }
    }

    /// The paint for one part of a figure. `row` is the height of a row in pixels.
    pub(super) fn paint(self, part: &Part, look: &Look, row: f32) -> Paint {
        let is_body = part.limb == Limb::SeenBody;
        let finish = self.finish(part.ink);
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
            Limb::SeenBody if self == Self::Gold => 0.03,
            Limb::SeenBody | Limb::Eye | Limb::Trim | Limb::Flame | Limb::Orbit | Limb::Shutter => {
                0.0
            }
        };

        let foot = if part.limb == Limb::Flame {
            look.flame.or(part.foot)
        } else if is_body {
            part.foot.or(Some(finish.foot))
        } else {
            part.foot
        };

        let mut paint = Paint {
            foot,
            glow: if part.glows { 14 } else { 0 },
            weight: row * (boldness - 0.3 * (1.0 - look.formed)),
            ..Paint::plain(ink).faded(look.opacity * (2.0 * look.formed - 0.6).clamp(0.0, 1.0))
        };
        if is_body || (self == Self::Stone && !part.glows) {
            let (rim_colour, rim_from) = look.rim;
            paint.relief = Relief {
                depth: finish.depth,
                light: rim_colour.scaled(finish.gloss),
                from: rim_from,
            };
        }
        if self != Self::Stone && part.limb != Limb::Flame {
            paint = paint.edged(Paint::OUTLINE, finish.edge * row);
        }

        let tint = if is_body {
            look.tint.strength
        } else {
            0.25 * look.tint.strength
        };
        paint.recoloured(|colour| light.on(colour).mixed(look.tint.colour, tint))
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

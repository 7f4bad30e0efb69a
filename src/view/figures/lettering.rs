//! A figure as its bare letters, which a replay keeps for the day when the figure is no longer known.

use super::figure::{Figure, Group, Limb, MAX_PARTS, Part, extent_of};
use super::material::Material;
use super::motion::Motion;
use crate::cell::{Face, Rgb};
use crate::game::Lettering;
use crate::game::check_glyph;

/// The size, in rows, of a figure that has no body to measure.
const USUAL_SIZE: f32 = 2.0;
/// The distance from one letter of a word to the next, as a share of their size.
const PITCH: f32 = 0.95;

impl Figure {
    pub fn lettering(&self, id: &str) -> Lettering {
        let word: String = self.letters().map(|(_, body)| body.glyph).collect();
        let size = self
            .letters()
            .map(|(group, _)| group.size)
            .reduce(f32::min)
            .unwrap_or(USUAL_SIZE);
        Lettering {
            figure: id.to_owned(),
            letters: if word.is_empty() {
                self.letter().into()
            } else {
                word
            },
            ink: self.ink.0,
            size: (10.0 * size).round() as u8,
        }
    }

    pub fn of_letters(lettering: &Lettering) -> Self {
        let ink = Rgb(lettering.ink);
        let size = f32::from(lettering.size.max(1)) / 10.0;
        let glyphs: Vec<_> = lettering.letters.chars().take(MAX_PARTS).collect();
        let middle = (glyphs.len() as f32 - 1.0) / 2.0;
        let mut groups = Vec::new();
        for (index, &glyph) in glyphs.iter().enumerate() {
            let body = plain_body(check_glyph(glyph).unwrap_or('?'), ink);
            groups.push(Group {
                at: [(index as f32 - middle) * PITCH * size, -size / 2.0],
                size,
                body: Some(body),
                parts: vec![body],
                ..Group::default()
            });
        }
        Self {
            motion: Motion::Hop,
            material: Material::Ink,
            ink,
            extent: extent_of(&groups),
            groups,
        }
    }
}

fn plain_body(glyph: char, ink: Rgb) -> Part {
    Part {
        limb: Limb::Body,
        glyph,
        face: Face::Serif,
        at: [0.0; 2],
        size: [1.0; 2],
        turn: 0.0,
        joint: [0.0; 2],
        ink,
        foot: None,
        glows: false,
        is_behind: false,
        wind_up: None,
        strike: None,
    }
}

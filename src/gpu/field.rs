//! A glyph as a distance field, which stays sharp at any size and turn.

use sdf_glyph_renderer::BitmapGlyph;

use super::fonts::{BASELINE, Fonts};
use crate::cell::{Face, LooseCell, Point};

/// How many texels of a field span one unit of a glyph's transform.
pub const TEXELS_PER_UNIT: f32 = 64.0;
/// How far the field reaches to either side of the outline, in texels.
pub const REACH: f32 = 14.0;
/// How far a solid glyph's back lies from its face, in texels to the right and up. That is the
/// world's north, and the side goes there in two steps.
pub const DEPTH: [usize; 2] = [8, 4];
/// Outlines are measured at this many times the size, or large glyphs would show their pixels.
const FINENESS: usize = 2;
/// How many pixels of a [`Bitmap`] span one unit.
const FINE_UNIT: f32 = FINENESS as f32 * TEXELS_PER_UNIT;
/// The room that a field leaves round the ink, in texels.
pub const MARGIN: usize = REACH as usize + DEPTH[0];

pub struct Field {
    pub size: [usize; 2],
    /// Each texel holds its depth within the glyph's face, within the face and the first step of
    /// its side, and within the whole solid.
    pub texels: Vec<[u8; 4]>,
    /// The left, top, right and bottom of the glyph's ink, in units from its origin.
    pub ink: [f32; 4],
}

/// A glyph's cover of each pixel, at [`FINE_UNIT`].
struct Bitmap {
    size: [usize; 2],
    cover: Vec<u8>,
    /// The bitmap's top left, in pixels from the glyph's origin.
    corner: Point,
}

impl Bitmap {
    fn of(glyph: char, face: Face, fonts: &mut Fonts) -> Option<Self> {
        let unit = FINE_UNIT as usize;
        match (glyph, face) {
            (LooseCell::BLOCK, Face::Mono) => {
                Some(Self::centred([unit; 2], vec![u8::MAX; unit * unit]))
            }
            (LooseCell::RULE, Face::Mono) => Some(Self::centred(
                [unit, unit / 32],
                vec![u8::MAX; unit * unit / 32],
            )),
            (_, Face::Text) => Self::on_baseline(glyph, fonts),
            (_, Face::Mono | Face::Serif) => Self::fitted(glyph, face, fonts),
        }
    }

    /// The glyph as it lies in a cell one unit high, with its origin in the middle of the cell.
    fn on_baseline(glyph: char, fonts: &mut Fonts) -> Option<Self> {
        let image = fonts.rasterise(glyph, Face::Text, FINE_UNIT / 2.0)?;
        let place = image.placement;
        let corner = [
            place.left as f32 - FINE_UNIT / 4.0,
            FINE_UNIT * (BASELINE - 0.5) - place.top as f32,
        ];
        Some(Self {
            size: [place.width as usize, place.height as usize],
            cover: image.data,
            corner,
        })
    }

    /// The glyph scaled so that its ink measures one unit, as [`Face::Mono`] describes.
    fn fitted(glyph: char, face: Face, fonts: &mut Fonts) -> Option<Self> {
        let trial = fonts.rasterise(glyph, face, FINE_UNIT)?.placement;
        let measure = (trial.height as f32)
            .max(trial.width as f32 / 1.5)
            .max(FINE_UNIT / 16.0);
        let image = fonts.rasterise(glyph, face, FINE_UNIT * FINE_UNIT / measure)?;
        let size = [
            image.placement.width as usize,
            image.placement.height as usize,
        ];
        Some(Self::centred(size, image.data))
    }

    fn centred(size: [usize; 2], cover: Vec<u8>) -> Self {
        Self {
            size,
            cover,
            corner: size.map(|side| side as f32 / -2.0),
        }
    }
}

impl Field {
    /// A glyph's field, or `None` if the glyph has no ink.
    pub fn of(glyph: char, face: Face, fonts: &mut Fonts) -> Option<Self> {
        let Bitmap {
            size: [width, height],
            cover,
            corner,
        } = Bitmap::of(glyph, face, fonts)?;
        if cover.is_empty() {
            return None;
        }

        let fine = BitmapGlyph::from_unbuffered(&cover, width, height, FINENESS * MARGIN).ok()?;
        let fine = fine.render_sdf(FINENESS * REACH as usize);
        let fine_width = width + 2 * FINENESS * MARGIN;
        let size = [width, height].map(|side| side / FINENESS + 2 * MARGIN);

        // The distance from the outline, in texels. It is positive inside the glyph.
        let depth = |x: usize, y: usize| {
            let first = FINENESS * (y.min(size[1] - 1) * fine_width + x.min(size[0] - 1));
            let sum: f64 = [0, 1, fine_width, fine_width + 1]
                .iter()
                .map(|offset| fine[first + offset])
                .sum();
            sum as f32 * -REACH / 4.0
        };

        let texel = |x: usize, y: usize| {
            let behind = |step: usize| {
                depth(
                    x.saturating_sub(DEPTH[0] * step / 4),
                    y + DEPTH[1] * step / 4,
                )
            };
            let solid = |steps: usize| (0..=steps).map(behind).fold(-REACH, f32::max);
            [solid(0), solid(2), solid(4), 0.0]
                .map(|depth| depth / REACH)
                .map(|part| (128.0 + 127.5 * part) as u8)
        };
        Some(Self {
            size,
            texels: (0..size[0] * size[1])
                .map(|index| texel(index % size[0], index / size[0]))
                .collect(),
            ink: [
                corner[0],
                corner[1],
                corner[0] + width as f32,
                corner[1] + height as f32,
            ]
            .map(|pixels| pixels / FINE_UNIT),
        })
    }
}

//! A sort is one piece of type: what is drawn in one cell of an atlas.

use glyphon::cosmic_text::SwashImage;

use super::fonts::{BASELINE, Fonts};
use super::tiling;
use crate::cell::{CellSize, Cut, Face, Rim};

/// In a cut cell, a glyph is this many times as light as its paper.
const GLYPH_GAIN: f32 = 2.3;
/// A rim is this many times as light as its surface, with this much white besides.
const RIM_GAIN: f32 = 2.9;
const RIM_WHITE: f32 = 0.2;
const BOLD_RIM_WHITE: f32 = 0.7;

#[derive(Clone, Copy)]
pub struct Sort {
    pub glyph: char,
    /// 1 for the second cell of a wide glyph, and otherwise 0.
    pub half: i32,
    pub cut: Option<Cut>,
}

/// How much of a cell's paper, of its ink, and of white make one pixel.
struct Weights {
    paper: f32,
    ink: f32,
    white: f32,
}

impl Sort {
    pub fn whole(glyph: char) -> Self {
        Self {
            glyph,
            half: 0,
            cut: None,
        }
    }

    /// The sort's texels, row by row, as `weights_of` in `shaders/common.wgsl` reads them.
    pub fn cast(self, cell: CellSize, fonts: &mut Fonts) -> Vec<[u8; 4]> {
        let width = cell.width();
        let image = fonts
            .rasterise(self.glyph, Face::Text, width as f32)
            .unwrap_or_default();
        let texel = |x, y| {
            let cover = tiling::cover(self.glyph, cell, x, y)
                .unwrap_or_else(|| font_cover(&image, cell, x + self.half * width, y));
            let Weights { paper, ink, white } = match self.cut {
                Some(cut) => cut_weights(cut, cover, cell, x, y),
                None => Weights {
                    paper: 1.0 - cover,
                    ink: cover,
                    white: 0.0,
                },
            };
            [85.0 * paper, 85.0 * ink, 255.0 * white, 0.0].map(|part| part.round() as u8)
        };
        (0..width * cell.height())
            .map(|index| texel(index % width, index / width))
            .collect()
    }
}

fn font_cover(image: &SwashImage, cell: CellSize, x: i32, y: i32) -> f32 {
    let place = image.placement;
    let baseline = (cell.height() as f32 * BASELINE).round() as i32;
    let x = x - place.left;
    let y = y - baseline + place.top;
    if (0..place.width as i32).contains(&x) && (0..place.height as i32).contains(&y) {
        f32::from(image.data[(y * place.width as i32 + x) as usize]) / 255.0
    } else {
        0.0
    }
}

/// `cover` is how much of the pixel the cell's glyph covers.
fn cut_weights(cut: Cut, cover: f32, cell: CellSize, x: i32, y: i32) -> Weights {
    let across = (x as f32 + 0.5) / cell.width() as f32;
    let below = y as f32 + 0.5 - cut.slope.depth_at(across) * cell.height() as f32;
    let lower = (below + 0.5).clamp(0.0, 1.0);

    // A rim lies along the edge. Where it would leave the cell it is cut short, so it is no thicker than it must be.
    let is_bold = matches!(cut.rim, Rim::BoldUpper | Rim::BoldLower);
    let (width, white) = if is_bold {
        (0.4, BOLD_RIM_WHITE)
    } else {
        (0.22, RIM_WHITE)
    };
    let thickness = (width * cell.width() as f32).max(1.0);
    let near_edge = (thickness + 0.5 - below.abs()).clamp(0.0, 1.0);
    let side = |share: f32, rims: [Rim; 2], has_glyph: bool| {
        let on_rim = if rims.contains(&cut.rim) {
            near_edge
        } else {
            0.0
        };
        let on_glyph = if has_glyph { cover } else { 0.0 };
        let lift = (on_rim * (RIM_GAIN - 1.0)).max(on_glyph * (GLYPH_GAIN - 1.0));
        (share * (1.0 + lift), share * on_rim * white)
    };
    let is_paper_above = cut.has_paper_above();
    let (above, white_above) = side(1.0 - lower, [Rim::Upper, Rim::BoldUpper], is_paper_above);
    let (under, white_under) = side(lower, [Rim::Lower, Rim::BoldLower], !is_paper_above);

    let (paper, ink) = if is_paper_above {
        (above, under)
    } else {
        (under, above)
    };
    Weights {
        paper,
        ink,
        white: white_above + white_under,
    }
}

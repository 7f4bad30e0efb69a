//! Coloured light with shadows, on a grid of two texels to a tile.

use crate::cell::{Point, Rgb};
use crate::game::{Rect, Tile};
use crate::view::light_level::Light;
use crate::view::projection::{Viewport, WorldPos};

const TEXELS_PER_TILE: i32 = 2;
/// No lamp reaches further than this many texels.
const REACH: usize = 24;
/// The rows that the map covers below the frame, as walls at the foot of the frame stand on tiles below it.
const MARGIN_ROWS: i32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub at: WorldPos,
    pub light: Light,
    /// The lamp's reach, in tiles.
    pub radius: f32,
}

#[derive(Default)]
pub struct Lightmap {
    /// The tile at the map's north-west corner.
    first: Tile,
    /// The map's width and height, in texels.
    side: i32,
    texels: Vec<Light>,
    /// The share of light that passes through each texel.
    clearness: Vec<f32>,
}

impl Lightmap {
    /// Covers what `viewport` sees with darkness, and nothing that casts a shadow.
    pub fn reset(&mut self, viewport: &Viewport) {
        let [width, height] = viewport.size;
        let margin = MARGIN_ROWS * viewport.cell.height();
        let corner = |pixel| viewport.spot(pixel, 0.0).tile();
        self.first = Tile::new(corner([0, 0]).x - 2, corner([width, 0]).y - 2);
        self.side = TEXELS_PER_TILE * (corner([width, height + margin]).x + 3 - self.first.x);
        self.texels.clear();
        self.texels
            .resize((self.side * self.side) as usize, Light::default());
        self.clearness.clear();
        self.clearness.resize(self.texels.len(), 1.0);
    }

    /// Makes a tile cast a shadow. `clearness` is the share of light that still passes through it.
    pub fn block(&mut self, tile: Tile, clearness: f32) {
        let left = TEXELS_PER_TILE * (tile.x - self.first.x);
        let top = TEXELS_PER_TILE * (tile.y - self.first.y);
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            if let Some(index) = self.index(left + x, top + y) {
                self.clearness[index] = clearness;
            }
        }
    }

    /// Adds a lamp's light. Each texel takes its view of the lamp from the two that lie before it, so shadows soften
    /// with length.
    pub fn shine(&mut self, lamp: Lamp) {
        let [lamp_x, lamp_y] = self.place(lamp.at);
        let radius = (lamp.radius * TEXELS_PER_TILE as f32).min(REACH as f32 - 1.0);
        let middle_x = (lamp_x + 0.5).floor() as i32;
        let middle_y = (lamp_y + 0.5).floor() as i32;
        let mut passed = [[0.0; REACH + 1]; REACH + 1];
        for (sign_x, sign_y) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
            for down in 0..=radius as usize + 1 {
                for across in 0..=radius as usize + 1 {
                    let seen = match (across, down) {
                        (0, 0) => 1.0,
                        _ if across >= down => lerp(
                            passed[down][across - 1],
                            passed[down.saturating_sub(1)][across - 1],
                            down,
                            across,
                        ),
                        _ => lerp(
                            passed[down - 1][across],
                            passed[down - 1][across.saturating_sub(1)],
                            across,
                            down,
                        ),
                    };
                    let x = middle_x + sign_x * across as i32;
                    let y = middle_y + sign_y * down as i32;
                    passed[down][across] = seen;
                    let Some(index) = self.index(x, y) else {
                        continue;
                    };
                    // A lamp is not shaded by what holds it.
                    if across.max(down) > 1 {
                        passed[down][across] *= self.clearness[index];
                    }
                    let distance =
                        ((x as f32 - lamp_x).powi(2) + (y as f32 - lamp_y).powi(2)).sqrt();
                    let nearness = 1.0 - distance / radius;
                    let is_shared_axis = (across == 0 && sign_x < 0) || (down == 0 && sign_y < 0);
                    if nearness > 0.0 && !is_shared_axis {
                        self.texels[index] =
                            self.texels[index] + lamp.light * (seen * nearness * nearness);
                    }
                }
            }
        }
    }

    /// Adds the ambient light, once every lamp has shone. Lamps saturate softly, so no crowd of them blinds.
    pub fn settle(&mut self, ambient: Light) {
        for texel in &mut self.texels {
            *texel = *texel * (1.0 / (1.0 + 0.36 * texel.brightest())) + ambient;
        }
    }

    /// Takes `depth` of the light from everything but `room` and its cliffs.
    pub fn shade_around(&mut self, room: Rect, depth: f32) {
        let lit = room.grown(1);
        let first = self.first;
        let side = self.side;
        let texel = |tiles: i32| (TEXELS_PER_TILE * tiles).clamp(0, side) as usize;
        let rows = texel(lit.min.y - first.y)..texel(lit.max.y + 1 - first.y);
        let columns = texel(lit.min.x - first.x)..texel(lit.max.x + 1 - first.x);
        for (y, row) in self.texels.chunks_mut(side as usize).enumerate() {
            let lit = if rows.contains(&y) {
                columns.clone()
            } else {
                0..0
            };
            for outside in [0..lit.start, lit.end..row.len()] {
                for texel in &mut row[outside] {
                    *texel = *texel * (1.0 - depth);
                }
            }
        }
    }

    /// The light at a point, blended from the four nearest texels.
    #[inline]
    pub fn at(&self, spot: WorldPos) -> Light {
        let last = self.side as f32 - 2.0;
        let [x, y] = self.place(spot).map(|part| part.max(0.0).min(last));
        let left = x as i32;
        let top = y as i32;
        let across = x - left as f32;
        let down = y - top as f32;
        let along = |index: i32| {
            self.texels[index as usize] * (1.0 - across) + self.texels[index as usize + 1] * across
        };
        along(top * self.side + left) * (1.0 - down) + along((top + 1) * self.side + left) * down
    }

    /// The colour and the direction on screen of what lights a figure's rims: the nearest lamp, or else the upper left.
    pub fn rim(&self, feet: WorldPos) -> (Rgb, Point) {
        let [left, right] =
            [-6.0, 6.0].map(|columns| self.at(feet + WorldPos::upright(columns, 0.0)));
        let pull = (3.0 * (right.brightest() - left.brightest()) - 0.4).clamp(-0.9, 0.9);
        let lamp = if pull > 0.0 { right } else { left };
        (
            lamp.hue().purer().mixed(Rgb::WHITE, 0.3),
            [pull, -(1.0 - pull * pull).sqrt()],
        )
    }

    /// A point's place on the map, in texels, with whole numbers at their middles.
    fn place(&self, spot: WorldPos) -> [f32; 2] {
        [spot.x - self.first.x as f32, spot.y - self.first.y as f32]
            .map(|tiles| tiles * TEXELS_PER_TILE as f32 - 0.5)
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.side).contains(&x) && (0..self.side).contains(&y))
            .then(|| (y * self.side + x) as usize)
    }
}

fn lerp(from: f32, to: f32, part: usize, whole: usize) -> f32 {
    from + (to - from) * part as f32 / whole as f32
}

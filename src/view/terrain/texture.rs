//! The glyphs of each covering. They depend on the cell's place in the world, so they never crawl.

use super::skin::{Covering, Skin};
use crate::cell::{Rgb, Slope};
use crate::game::TileLook;
use crate::view::lattice::{BlockFace, Facet};
use crate::view::noise::{NoiseHash, smooth};
use crate::view::projection::{STRIP, WorldPos};
use crate::view::state::CLIFF_DEPTH;
use crate::view::theme::Theme;

/// What is left of the book, worn into its stones and adrift in the void.
pub const MANUSCRIPT: &[u8] =
    b"in principio erat littera, et littera cecidit. folio post folium vertitur; \
atramentum meminit quod manus oblita est. ubi finis? nondum scriptus. lege, descende, scribe. ";

/// How far a pattern's ink is from its tile's colour, towards white or black.
const PATTERN_CONTRAST: f32 = 0.35;

/// One cell of a surface, before light falls on it.
pub struct Texel {
    pub glyph: char,
    pub ink: Rgb,
    pub paper: Rgb,
    /// The share of the texel's colour that needs no light.
    pub radiance: f32,
    pub glow: u8,
    /// How solid the texel is. Below 1, the void shows through.
    pub solidity: f32,
}

/// One cell of one surface, with all that decides its texel.
pub struct Sample<'a> {
    pub facet: &'a Facet,
    pub skin: &'a Skin,
    pub theme: &'a Theme,
    pub column: i32,
    pub row: i32,
    pub spot: WorldPos,
    pub seconds: f32,
}

impl Sample<'_> {
    pub fn texel(&self) -> Texel {
        let Self {
            column, row, theme, ..
        } = *self;
        let noise = NoiseHash::at(column, row, 0);
        let colour = self.skin.colour;
        if let Some(glyph) = self.patterned(noise) {
            return self.inked(glyph, pattern_ink(colour));
        }

        match self.skin.covering {
            Covering::Void => Texel {
                solidity: 0.0,
                ..self.etched(' ', 1.0)
            },
            Covering::Flagstones => self.flagstone(noise),
            Covering::Page => self.page(noise),
            Covering::Leaves => self.leaves(),
            Covering::Bank => self.bank(noise),
            // On a page, a rug is a wash of colour.
            Covering::Rug | Covering::Inlay if theme.is_pale() => self.etched(' ', 1.0),
            Covering::Rug => {
                let glyph = ['◆', ' ', '·', ' ', '+', ' ', '·', ' ']
                    [(column + 4 * row).rem_euclid(8) as usize];
                self.inked(
                    glyph,
                    colour.mixed(theme.thread, if glyph == '◆' { 0.36 } else { 0.26 }),
                )
            }
            Covering::Inlay => self.etched('·', 1.5),
            Covering::Planks => self.etched(noise.ascii("==-="), 1.55),
            Covering::Water => self.water(),
            Covering::Oil => self.inked(noise.ascii("~  o  . "), Rgb::hex(0x685088)),
            Covering::Lava => self.lava(),
            Covering::Iron => self.etched(':', 1.5),
            Covering::Pencil => self.etched(if (column + row) & 1 == 0 { ':' } else { '.' }, 0.62),
            Covering::Coping if self.facet.level == 0 => self.etched('#', 0.7),
            Covering::Coping => self.etched(noise.ascii(".:.    "), 1.4),
            Covering::Bricks => self.brick(noise),
            Covering::Shelves => self.inked(
                noise.pick(&['▌', '║', '▐', '│', '▊', '▌', '/', '▋']),
                NoiseHash::at(column, row, 1)
                    .pick(&theme.books)
                    .scaled(0.62),
            ),
            Covering::Banner => self.inked(
                ['│', '§', '¶', '│'][(column & 3) as usize],
                theme.thread.scaled(0.7),
            ),
            Covering::Glass => {
                let paper = colour.scaled(0.22 + 0.25 * noise.share());
                Texel {
                    glyph: '╳',
                    ink: colour.scaled(0.9),
                    paper,
                    radiance: 1.0,
                    glow: 70,
                    solidity: 1.0,
                }
            }
            Covering::Fluting => self.etched('│', 0.62),
            Covering::Cliff => self.cliff(noise),
            Covering::Cascade => self.cascade(),
        }
    }

    /// A glyph of the tile's own pattern, if it has one.
    fn patterned(&self, noise: NoiseHash) -> Option<char> {
        let pattern = &self.skin.paint.as_ref()?.pattern;
        let length = pattern.iter().flatten().count();
        if length == 0 {
            return None;
        }
        noise.pick(&pattern[..length])
    }

    /// A texel of the surface's own colour, with a glyph in `ink`.
    fn inked(&self, glyph: char, ink: Rgb) -> Texel {
        Texel {
            glyph,
            ink,
            paper: self.skin.colour,
            radiance: 0.0,
            glow: 0,
            solidity: 1.0,
        }
    }

    /// A texel whose glyph is in the surface's own colour, multiplied by `contrast`.
    fn etched(&self, glyph: char, contrast: f32) -> Texel {
        self.inked(glyph, self.skin.colour.scaled(contrast))
    }

    fn manuscript(&self) -> char {
        MANUSCRIPT[(self.column + 37 * self.row).rem_euclid(MANUSCRIPT.len() as i32) as usize]
            .into()
    }

    /// Whether litter lies on this cell. It covers `share` of the cells of a littered tile.
    fn has_litter(&self, noise: NoiseHash, share: f32) -> bool {
        self.facet.ground == TileLook::Litter && noise.share() < share
    }

    /// Stone, with the manuscript showing where it is worn.
    fn flagstone(&self, noise: NoiseHash) -> Texel {
        const LITTERED_SHARE: f32 = 0.8;

        let Self { theme, spot, .. } = *self;
        if self.has_litter(noise, LITTERED_SHARE) {
            let glyph = noise.pick(&theme.litter_glyphs);
            let paper = self.skin.colour.mixed(theme.litter, 0.06);
            let ink = paper.mixed(theme.litter, 0.5);
            return Texel {
                paper,
                ..self.inked(glyph, ink)
            };
        }

        let wear = smooth(spot.x * 0.3, spot.y * 0.3, 6);
        let shows_manuscript = wear > 0.36 + 0.25 * noise.share();
        let glyph = if shows_manuscript {
            self.manuscript()
        } else {
            noise.ascii(".,'`:.;  ")
        };
        Texel {
            paper: self.skin.colour.scaled(0.95 + 0.1 * wear),
            ..self.etched(glyph, theme.engraving)
        }
    }

    /// Mottled paper, which is blank but for litter.
    fn page(&self, noise: NoiseHash) -> Texel {
        const LITTERED_SHARE: f32 = 0.3;

        let Self { theme, spot, .. } = *self;
        let mottle = smooth(spot.x * 0.35, spot.y * 0.35, 6);
        let paper = self.skin.colour.scaled(0.95 + 0.07 * mottle);
        let ink = paper.mixed(theme.litter, 0.35);
        let glyph = if self.has_litter(noise, LITTERED_SHARE) {
            noise.pick(&theme.litter_glyphs)
        } else {
            ' '
        };
        Texel {
            paper,
            ..self.inked(glyph, ink)
        }
    }

    /// The edges of a stack of pages. Each leaf shows as a line that follows the edge above it.
    fn leaves(&self) -> Texel {
        let slope = Slope {
            step: self.column.rem_euclid(STRIP) as u8,
            rises: self.facet.face == BlockFace::East,
        };
        let paper = self.skin.colour.scaled(0.62);
        let solidity = (1.0 + self.spot.z / 2.0).clamp(0.0, 1.0);
        Texel {
            glyph: slope.line(),
            ink: paper.scaled(0.45),
            paper,
            radiance: 0.25,
            glow: 0,
            solidity,
        }
    }

    /// The side of a pit, which is black at the lip, and glows where the lava laps it.
    fn bank(&self, noise: NoiseHash) -> Texel {
        let heat = (-self.spot.z).clamp(0.0, 1.0).powi(2);
        let paper = Rgb::hex(0x140804).mixed(self.skin.colour, 0.9 * heat);
        let ink = paper.mixed(Rgb::hex(0xe89020), 0.12 + 0.3 * heat);
        Texel {
            glyph: noise.pick(&['│', '¦', '║', ' ']),
            ink,
            paper,
            radiance: 1.0,
            glow: 0,
            solidity: 1.0,
        }
    }

    fn brick(&self, noise: NoiseHash) -> Texel {
        let Facet { tile, level, .. } = *self.facet;
        match noise.share() {
            _ if self.column & 3 == 0 && (tile.x + tile.y + level) & 1 == 0 => {
                self.etched('│', 0.4)
            }
            share if share < 0.3 => self.etched(noise.letter(), 1.7),
            _ => self.etched(noise.ascii(":.  "), 1.3),
        }
    }

    fn water(&self) -> Texel {
        let Self { spot, seconds, .. } = *self;
        let swell = smooth(
            spot.x * 0.9 + seconds * 0.5,
            spot.y * 0.9 - seconds * 0.2,
            7,
        );
        let wave =
            (swell + smooth(self.column as f32 * 0.3 - seconds * 0.9, self.row as f32, 8)) / 2.0;
        let glyph = [' ', ' ', ' ', '-', '~', '~', '≈', '≈', '≈'][(wave * 8.9) as usize];
        let paper = self.skin.colour.scaled(0.7 + 0.5 * swell);
        Texel {
            glyph,
            ink: paper.mixed(Rgb::hex(0x70d8f0), wave * wave),
            paper,
            radiance: 0.5,
            glow: 0,
            solidity: 1.0,
        }
    }

    fn lava(&self) -> Texel {
        let Self { spot, seconds, .. } = *self;
        let heat = smooth(
            spot.x * 1.1 - seconds * 0.25,
            spot.y * 1.1 + seconds * 0.12,
            9,
        );
        let melting = NoiseHash::at(self.column, self.row, (seconds * 0.7 + heat * 3.0) as i32);
        let is_crust = heat < 0.25;
        let glyph = if is_crust {
            melting.letter().to_ascii_uppercase()
        } else {
            melting.pick(&['~', '≈', '≈', ' ', 'o'])
        };
        let paper = self
            .skin
            .colour
            .scaled(0.45 + 0.7 * heat)
            .mixed(Rgb::hex(0xf0a828), 0.7 * heat * heat);
        Texel {
            glyph,
            ink: if is_crust {
                paper.scaled(0.4)
            } else {
                paper.mixed(Rgb::hex(0xffd860), 0.55)
            },
            paper,
            radiance: 1.0,
            glow: (20.0 * heat) as u8,
            solidity: 1.0,
        }
    }

    /// How much of a cliff is left this far down. Each column frays at its own depth.
    fn remains(&self) -> f32 {
        let reach = CLIFF_DEPTH as f32 * (0.55 + 0.45 * NoiseHash::at(self.column, 0, 10).share());
        (1.0 + self.spot.z / reach).clamp(0.0, 1.0)
    }

    fn cliff(&self, noise: NoiseHash) -> Texel {
        let remains = self.remains();
        let glyph = match remains + 0.3 * noise.signed() {
            dense if dense > 0.7 => noise.ascii("#%&8@BMW"),
            dense if dense > 0.15 => noise.letter(),
            _ => noise.ascii(".:' "),
        };
        let paper = self.skin.colour.scaled(0.25);
        Texel {
            glyph,
            ink: self.skin.colour.mixed(self.theme.sky, 0.15).scaled(1.05),
            paper,
            radiance: 0.25,
            glow: 0,
            solidity: remains,
        }
    }

    fn cascade(&self) -> Texel {
        let flow = smooth(
            self.column as f32 * 1.7,
            self.row as f32 * 0.5 - self.seconds * 3.0,
            11,
        );
        let glyph = ['.', ':', '¦', '│', '║'][(flow * 4.9) as usize];
        let colour = self.skin.colour;
        Texel {
            glyph,
            ink: colour.mixed(Rgb::WHITE, 0.3 * flow),
            paper: colour.scaled(0.5),
            radiance: 0.8,
            glow: 0,
            solidity: self.remains(),
        }
    }
}

fn pattern_ink(paper: Rgb) -> Rgb {
    paper.mixed(paper.opposite(), PATTERN_CONTRAST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_stands_out_on_any_colour() {
        for hex in (0..=0xff_ff_ff).step_by(997) {
            let paper = Rgb::hex(hex);
            let ink = pattern_ink(paper);
            let gaps = (0..3).map(|part| ink.0[part].abs_diff(paper.0[part]));
            assert!(gaps.max() >= Some(40), "{paper:?}");
        }
    }
}

//! The glyphs of each covering. They depend on the cell's place in the world, so they never crawl.

use super::skin::Covering;
use super::solid::Solid;
use crate::cell::{Facing, GRAIN, Rgb, Script, Slope};
use crate::view::context::DrawContext;
use crate::view::noise::{NoiseHash, smooth};
use crate::view::projection::{WorldPos, floor};
use crate::view::prop::PropBlock;

/// How far a pattern's ink is from its tile's colour, towards white or black.
const PATTERN_CONTRAST: f32 = 0.35;
/// Each row of prose goes on from this many letters further along than the row above.
const LINE_LENGTH: i32 = 83;
/// The share of their colour that the south and the east side of a block keep, as tops are light and sides dark.
const SIDE_SHADES: [f32; 2] = [1.0, 0.6];
const STITCH: Rgb = Rgb::hex(0x68e0b0);
const SHEEN: Rgb = Rgb::hex(0x8464b4);
const SPRAY: Rgb = Rgb::hex(0x8ce4ff);
pub const MOLTEN: Rgb = Rgb::hex(0xffe080);

/// One cell of a surface, before light falls on it.
#[derive(Clone, Copy)]
pub struct Texel {
    pub glyph: char,
    pub ink: Rgb,
    pub paper: Rgb,
    /// The share of the texel's colour that needs no light.
    pub radiance: f32,
    pub glow: u8,
    pub script: Script,
}

/// One cell of one face, with all that decides its texel.
pub struct Sample<'a> {
    pub context: &'a DrawContext<'a>,
    pub solid: &'a Solid,
    pub facing: Facing,
    pub column: i32,
    pub row: i32,
    /// The height of the face in this cell, in halves of a cube.
    pub height: i32,
}

impl Sample<'_> {
    pub fn spot(&self) -> WorldPos {
        WorldPos::of_cell(
            self.column,
            self.row,
            self.height as f32 / (2 * GRAIN) as f32,
        )
    }

    #[inline]
    pub fn texel(&self) -> Texel {
        let theme = self.context.theme;
        let skin = self.solid.skin(self.facing);
        let noise = NoiseHash::at(self.column, self.row, 0);
        match skin.covering {
            Covering::Prose | Covering::Planks => self.prose(),
            Covering::Weave => self.weave(),
            Covering::Litter => self.litter(noise),
            Covering::Deep => Texel {
                glyph: if noise.share() < 0.2 { 'o' } else { ' ' },
                ..self.water(skin.colour)
            },
            Covering::Inlay => Texel {
                ink: skin.colour.mixed(theme.sky, 0.5),
                radiance: 0.3,
                ..self.prose()
            },
            Covering::Pencil => Texel {
                glyph: if noise.share() < 0.6 { '?' } else { '.' },
                ..self.plain(' ', 1.0, 2.6)
            },
            Covering::Pattern => self.pattern(noise),
            Covering::Water => self.water(skin.colour),
            Covering::Strand => Texel {
                glyph: if noise.share() < 0.5 { '~' } else { '.' },
                script: Script::Hatching,
                ..self.plain(' ', 1.0, 2.2)
            },
            Covering::Lift => Texel {
                radiance: 0.4,
                ..self.plain(if self.column & 1 == 0 { '↑' } else { ' ' }, 0.8, 3.0)
            },
            Covering::Seam => Texel {
                ink: STITCH,
                radiance: 0.7,
                ..self.plain(if self.column & 1 == 0 { 'x' } else { '-' }, 0.4, 1.0)
            },
            Covering::Mould => Texel {
                radiance: 0.4,
                ..self.plain(noise.letter().to_ascii_uppercase(), 0.6, 1.9)
            },
            Covering::Cinders => self.hatched(noise.ascii("|:.#|/ "), 0.35, 1.3),
            Covering::Oil => Texel {
                ink: SHEEN,
                script: Script::Ripple,
                ..self.plain(noise.ascii("~oO~.~"), 1.0, 1.0)
            },
            Covering::Lava => self.lava(skin.colour),
            Covering::Spikes => self.plain(
                if (self.column + self.row) & 1 == 0 {
                    '▲'
                } else {
                    '^'
                },
                1.0,
                5.2,
            ),
            Covering::Press => self.plain('≡', 1.0, 4.0),
            Covering::Coping => self.hatched('#', 0.6, 0.95),
            Covering::Stair => self.hatched('|', 0.55, 1.0),
            Covering::Riser => self.riser(),
            Covering::Masonry => self.masonry(),
            Covering::Shelves => self.shelves(),
            Covering::Banner => self.banner(),
            Covering::Glass => self.glass(),
            Covering::Cascade => self.cascade(),
            Covering::Leaves => Texel {
                script: Script::Ornament,
                ..self.plain('≡', 0.2, 0.85)
            },
            Covering::Leather => self.leather(),
            Covering::Prop(prop, index) => {
                self.prop(&self.context.art.props[prop].blocks[usize::from(index)])
            }
        }
    }

    /// A glyph whose paper and ink are these multiples of the surface's own colour.
    #[inline]
    fn plain(&self, glyph: char, paper: f32, ink: f32) -> Texel {
        let skin = self.solid.skin(self.facing);
        let shade = skin.tone
            * match self.facing {
                Facing::South => SIDE_SHADES[0],
                Facing::East => SIDE_SHADES[1],
                Facing::Up | Facing::Away => 1.0,
            };
        Texel {
            glyph,
            ink: skin.colour.scaled(shade * ink),
            paper: skin.colour.scaled(shade * paper),
            radiance: 0.0,
            glow: 0,
            script: Script::Plain,
        }
    }

    #[inline]
    fn hatched(&self, glyph: char, paper: f32, ink: f32) -> Texel {
        Texel {
            script: Script::Hatching,
            ..self.plain(glyph, paper, ink)
        }
    }

    /// The letter of the theme's prose that falls at this cell, on a page of its own for each height.
    #[inline]
    fn prose(&self) -> Texel {
        let theme = self.context.theme;
        let glyph = along(
            &theme.prose,
            self.column + LINE_LENGTH * self.row + 29 * self.height,
        );
        Texel {
            script: Script::Prose,
            ..self.plain(glyph, 1.0, theme.engraving)
        }
    }

    /// A rug has a lattice of thread over its prose, so that what will burn is seen in any light.
    fn weave(&self) -> Texel {
        const PITCH: i32 = 12;
        let is_thread = [4, -4]
            .iter()
            .any(|slope| (self.column + slope * self.row).rem_euclid(PITCH) == 0);
        let prose = Texel {
            radiance: 0.2,
            ..self.prose()
        };
        if is_thread {
            Texel {
                glyph: '◆',
                ink: self.context.theme.thread,
                radiance: 0.4,
                ..prose
            }
        } else {
            prose
        }
    }

    /// Scraps of paper, each a few cells wide, lie over the prose.
    fn litter(&self, noise: NoiseHash) -> Texel {
        let theme = self.context.theme;
        let prose = self.prose();
        if NoiseHash::at((self.column + self.row) >> 1, self.row, 13).share() > 0.5 {
            return prose;
        }
        Texel {
            glyph: noise.pick(&theme.litter_glyphs),
            ink: theme.litter,
            paper: prose.paper.mixed(theme.litter, 0.28),
            radiance: 0.25,
            ..prose
        }
    }

    fn pattern(&self, noise: NoiseHash) -> Texel {
        let paint = self.context.state.floor.paint_at(self.solid.tile);
        let pattern = paint.map_or(&[][..], |paint| &paint.pattern);
        let length = pattern.iter().flatten().count();
        let glyph = pattern.get(noise.below(length)).copied().flatten();
        let texel = self.plain(glyph.unwrap_or(' '), 1.0, 1.0);
        Texel {
            ink: pattern_ink(texel.paper),
            ..texel
        }
    }

    /// How much of its colour a side keeps this far below its top. It darkens towards its foot, as a wall does.
    fn falloff(&self) -> f32 {
        let cubes = self.solid.cuboid.max[2] as f32 - self.height as f32 / 2.0;
        1.0 / (1.0 + cubes / 26.0)
    }

    fn riser(&self) -> Texel {
        let light = self.falloff();
        self.hatched(
            along(&self.context.theme.risers, self.column),
            0.56 * light,
            1.45 * light,
        )
    }

    /// Bricks lie in courses one row high, which follow the wall's slope.
    fn masonry(&self) -> Texel {
        let glyphs = &self.context.theme.masonry;
        let course = self.height.div_euclid(4);
        let place = self.column + course * (glyphs.len() as i32 / 2);
        let brick = NoiseHash::at(place.div_euclid(glyphs.len() as i32), course, 5);
        let tone = (0.8 + 0.4 * brick.share()) * self.falloff();
        self.hatched(along(glyphs, place), 0.4 * tone, 1.1 * tone)
    }

    /// The line that crosses this cell, if the side is ruled at every `pitch` cubes of height.
    fn rule(&self, pitch: i32) -> Option<char> {
        let (front, _) = self.solid.cuboid.front(self.column);
        let below_top = 4 * self.row - front + 2 * self.solid.cuboid.max[2];
        let quarters = (-below_top).rem_euclid(2 * pitch);
        (quarters < 4).then(|| Slope::crossing(self.column, 4 * self.row + quarters).line())
    }

    fn shelves(&self) -> Texel {
        if let Some(board) = self.rule(GRAIN) {
            return Texel {
                script: Script::Ornament,
                ..self.plain(board, 0.4, 2.0)
            };
        }
        let shelf = (2 * self.solid.cuboid.max[2] - self.height).div_euclid(2 * GRAIN);
        let book = NoiseHash::at(self.column, shelf, 4);
        let colour = book.pick(&self.context.theme.books);
        let glyph = NoiseHash::at(self.column, shelf, 6)
            .pick(&['║', '▌', '║', '┃', 'H', '§', '║', '8', '/', 'I', '¶', ' ']);
        Texel {
            glyph,
            ink: colour.scaled(0.75),
            paper: colour.scaled(0.2),
            radiance: 0.4,
            glow: 0,
            script: Script::Ornament,
        }
    }

    fn banner(&self) -> Texel {
        let glyph = ['§', '†', '¶', '‡'][((self.column + 2 * self.row) & 3) as usize];
        Texel {
            ink: self.context.theme.thread,
            script: Script::Ornament,
            ..self.plain(glyph, 1.1, 1.0)
        }
    }

    /// Leaded panes, each of which has its own depth of colour.
    fn glass(&self) -> Texel {
        let glyph = if (self.column + self.row) & 1 == 0 {
            '/'
        } else {
            '\\'
        };
        let pane = NoiseHash::at(self.column >> 1, self.row, 7).share();
        let colour = self.solid.top.colour;
        Texel {
            glyph,
            ink: colour.mixed(Rgb::WHITE, 0.25),
            paper: colour.scaled(0.26 + 0.22 * pane),
            radiance: 1.0,
            glow: 70,
            script: Script::Plain,
        }
    }

    fn leather(&self) -> Texel {
        let texel = match self.facing {
            Facing::Up if (self.column + 3 * self.row).rem_euclid(6) == 0 => {
                self.plain('+', 0.15, 0.42)
            }
            Facing::Up => self.plain('.', 0.15, 0.32),
            Facing::Away | Facing::South | Facing::East => self.plain(
                along(&['=', '=', '§', '=', '=', '|', '|'], self.column),
                0.42,
                0.95,
            ),
        };
        Texel {
            script: Script::Ornament,
            ..texel
        }
    }

    pub fn water(&self, colour: Rgb) -> Texel {
        let seconds = self.context.seconds();
        let wave = smooth(
            self.column as f32 * 0.24 - seconds * 0.9,
            self.row as f32 * 0.8 - seconds * 0.7,
            8,
        );
        let glyph = ['.', '-', '~', '~', '~', '≈', '≈', '≈'][(wave * 7.9) as usize];
        let paper = colour.scaled(0.7 + 0.25 * wave);
        let ink = paper.mixed(foam_of(colour), 0.3 + 0.65 * wave * wave);
        Texel {
            glyph,
            ink,
            paper,
            radiance: 0.5,
            glow: 0,
            script: Script::Ripple,
        }
    }

    /// Molten type, in which capitals are still melting.
    pub fn lava(&self, colour: Rgb) -> Texel {
        let spot = self.spot();
        let seconds = self.context.seconds();
        let heat = smooth(
            spot.x * 1.3 - seconds * 0.4,
            spot.y * 1.3 - seconds * 0.3,
            9,
        );
        // Dark crust drifts on the melt, with a firm edge between them.
        let heat = (2.6 * heat - 0.55).clamp(0.0, 1.0);
        let melting = NoiseHash::at(self.column, self.row, (seconds * 0.7 + heat * 3.0) as i32);
        let glyph = if heat < 0.55 {
            melting.letter().to_ascii_uppercase()
        } else {
            melting.pick(&['~', '≈', '≈', '%'])
        };
        Texel {
            glyph,
            ink: colour.scaled(1.5).mixed(MOLTEN, heat),
            paper: colour.scaled(0.2 + 1.1 * heat * heat),
            radiance: 1.0,
            glow: (20.0 + 90.0 * heat) as u8,
            script: Script::Plain,
        }
    }

    /// How bright a stream is in this cell, and the letter that is falling through it. Each column has its own pace.
    fn stream(&self) -> (f32, NoiseHash) {
        let pace = 7.0 + 5.0 * NoiseHash::at(self.column, 0, 10).share();
        let fallen = self.row as f32 - self.context.seconds() * pace;
        let flow = smooth(self.column as f32 * 3.0, fallen * 0.3, 11);
        (flow, NoiseHash::at(self.column, floor(fallen), 11))
    }

    fn cascade(&self) -> Texel {
        let (flow, drop) = self.stream();
        let glyph = if flow < 0.25 {
            drop.ascii(":.|!")
        } else {
            drop.letter()
        };
        let colour = self.solid.skin(self.facing).colour;
        let foam = foam_of(colour);
        let glow = if foam == MOLTEN { 50.0 } else { 22.0 };
        Texel {
            glyph,
            ink: colour.mixed(foam, 0.2 + 0.7 * flow),
            paper: colour.scaled(0.35 + 0.35 * flow),
            radiance: 0.85,
            glow: (glow * flow) as u8,
            script: Script::Plain,
        }
    }

    fn prop(&self, block: &PropBlock) -> Texel {
        let Solid { cuboid, .. } = self.solid;
        let across = self.column - (cuboid.min[0] - cuboid.max[1]);
        let texel = if self.facing == Facing::Up {
            self.hatched(along(&block.top_glyphs, across + self.row), 0.55, 1.2)
        } else if block.pours {
            let (flow, drop) = self.stream();
            self.plain(drop.pick(&block.glyphs), 0.4, 0.8 + flow)
        } else if block.is_ruled {
            self.hatched('≡', 0.4, 1.25)
        } else {
            self.hatched(
                along(&block.glyphs, across),
                0.42 + 0.3 * block.radiance.powi(2),
                1.35,
            )
        };
        Texel {
            radiance: block.radiance,
            glow: (70.0 * block.radiance * block.radiance) as u8,
            ..texel
        }
    }
}

/// The glyph at a place in a run of them that repeats without end.
#[inline]
fn along(glyphs: &[char], place: i32) -> char {
    glyphs[place.rem_euclid(glyphs.len() as i32) as usize]
}

/// The colour of the crests of a liquid, which goes by whether it is warm, blue or neither.
fn foam_of(colour: Rgb) -> Rgb {
    let [red, green, blue] = colour.0;
    if red > blue {
        MOLTEN
    } else if green > red {
        SPRAY
    } else {
        SHEEN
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

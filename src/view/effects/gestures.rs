//! What each mark does when it acts in the world: a few copies of its glyph, each on a flight of its own.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use crate::game::Mark;

/// A place near the mark's victim, or near the hero.
#[derive(Clone, Copy)]
pub struct Spot {
    pub is_at_hero: bool,
    /// Tiles along the way that the attack was going.
    pub onward: f32,
    /// Rows across the screen, to the right if that is how the attack went, and rows above the floor.
    pub right: f32,
    pub up: f32,
}

const fn near(right: f32, up: f32) -> Spot {
    Spot {
        is_at_hero: false,
        onward: 0.0,
        right,
        up,
    }
}

const fn onward(onward: f32, up: f32) -> Spot {
    Spot {
        onward,
        ..near(0.0, up)
    }
}

const fn hero(right: f32, up: f32) -> Spot {
    Spot {
        is_at_hero: true,
        ..near(right, up)
    }
}

/// The way of one glyph. Each pair has its value at the start, and at the end.
#[derive(Clone, Copy)]
pub struct Flight {
    /// The glyph, if it is not the mark's own.
    pub glyph: Option<char>,
    pub spots: [Spot; 2],
    pub rows: [f32; 2],
    /// Radians clockwise.
    pub turns: [f32; 2],
    /// Whether the glyph is also turned to point the way that the attack was going.
    pub is_aimed: bool,
    /// How many rows the middle of the flight rises above the straight way.
    pub hop: f32,
    /// The share of the act that passes before the glyph appears.
    pub delay: f32,
}

const fn fly(from: Spot, to: Spot, rows: f32) -> Flight {
    Flight {
        glyph: None,
        spots: [from, to],
        rows: [rows; 2],
        turns: [0.0; 2],
        is_aimed: false,
        hop: 0.0,
        delay: 0.0,
    }
}

/// A glyph that is stamped down where it stays.
const fn stamp(at: Spot, rows: f32) -> Flight {
    fly(at, at, rows).growing_from(1.8 * rows)
}

impl Flight {
    const fn growing_from(mut self, rows: f32) -> Self {
        self.rows[0] = rows;
        self
    }

    const fn turning(self, from: f32, to: f32) -> Self {
        Self {
            turns: [from, to],
            ..self
        }
    }

    const fn aimed(self) -> Self {
        Self {
            is_aimed: true,
            ..self
        }
    }

    const fn hopping(self, hop: f32) -> Self {
        Self { hop, ..self }
    }

    const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    const fn of(self, glyph: char) -> Self {
        Self {
            glyph: Some(glyph),
            ..self
        }
    }
}

/// Each mark ends in a place of its own round the victim, so that those of one line seldom cover each other.
#[rustfmt::skip]
pub fn gesture(mark: Mark) -> &'static [Flight] {
    match mark {
        // It is brought down like a hammer.
        Mark::Might => const { &[fly(near(-1.5, 8.0), near(-2.4, 4.6), 3.0).growing_from(5.0).turning(-0.3, 0.0)] },
        // Three claws rake past.
        Mark::Edge => const { &[
            fly(near(3.2, 6.4), near(1.7, 4.0), 2.0).turning(0.6, 0.45),
            fly(near(4.1, 6.0), near(2.6, 3.7), 2.0).turning(0.6, 0.45).after(0.07),
            fly(near(5.0, 5.6), near(3.5, 3.4), 2.0).turning(0.6, 0.45).after(0.14),
        ] },
        // Waves close round the feet.
        Mark::Slow => const { &[
            fly(near(-3.6, 0.3), near(-1.3, 0.1), 2.3), fly(near(3.6, -0.3), near(1.3, -0.5), 2.3).after(0.1),
        ] },
        // Flames go up.
        Mark::Burn => const { &[
            fly(near(0.0, 1.5), near(0.0, 5.2), 2.6).growing_from(1.0),
            fly(near(-0.8, 0.8), near(-1.6, 3.4), 1.7).growing_from(0.6).after(0.12),
            fly(near(0.8, 0.8), near(1.6, 3.0), 1.7).growing_from(0.6).after(0.22),
        ] },
        // It goes in at the front, and comes out behind.
        Mark::Pierce => const { &[
            fly(onward(-0.5, 1.5), onward(2.5, 1.5), 2.4).aimed(),
            fly(onward(-0.5, 1.5), onward(1.8, 1.5), 2.0).aimed().after(0.08),
            fly(onward(-0.5, 1.5), onward(1.2, 1.5), 1.6).aimed().after(0.16),
        ] },
        // A hook is cast from the hero.
        Mark::Seek => const { &[fly(hero(0.0, 3.0), near(2.4, 5.4), 3.0).growing_from(1.2).hopping(2.5).turning(-PI, 0.25)] },
        // It comes in, and glances off.
        Mark::Ricochet => const { &[
            fly(near(0.5, 1.5), near(3.2, 2.2), 3.0).turning(-1.0, 0.1),
            fly(near(3.2, 2.2), near(5.6, 4.6), 2.0).turning(-1.0, 0.1).after(0.25),
        ] },
        // A ram, from the hero's side.
        Mark::Shove => const { &[fly(onward(-0.8, 1.2), onward(0.9, 1.0), 2.7).growing_from(1.6).aimed()] },
        // Its percentage is carried home.
        Mark::Drain => const { &[fly(near(0.0, 2.0), hero(-2.4, 4.2), 2.4).growing_from(3.2).hopping(3.0)] },
        // The victim is underlined.
        Mark::Trail => const { &[
            stamp(near(-2.5, -1.3), 2.3), stamp(near(0.0, -1.3), 2.3).after(0.1), stamp(near(2.5, -1.3), 2.3).after(0.2),
        ] },
        // One, and then the other.
        Mark::Twin => const { &[stamp(near(-3.2, 1.8), 2.8), stamp(near(3.2, 1.8), 2.8).after(0.22)] },
        // A full stop drops on its head.
        Mark::Stun => const { &[fly(near(0.0, 10.0), near(0.0, 4.1), 4.2).hopping(-1.2)] },
        // One star becomes three.
        Mark::Split => const { &[
            fly(near(0.0, 2.0), near(-4.2, 3.2), 1.9).growing_from(3.6).turning(0.0, -2.0),
            fly(near(0.0, 2.0), near(0.6, 6.6), 1.9).growing_from(3.6).turning(0.0, 2.0),
            fly(near(0.0, 2.0), near(4.4, 1.0), 1.9).growing_from(3.6).turning(0.0, 2.0),
        ] },
        // It goes off, and throws others outwards.
        Mark::Burst => const { &[
            fly(near(0.0, 2.0), near(0.0, 6.2), 4.2).growing_from(1.0),
            fly(near(0.0, 1.0), near(-5.0, 1.6), 2.6).growing_from(1.0).turning(0.0, -0.9),
            fly(near(0.0, 1.0), near(5.0, 1.6), 2.6).growing_from(1.0).turning(0.0, 0.9),
        ] },
        // Links are paid out.
        Mark::Chain => const { &[
            fly(near(0.0, 2.0), near(-1.9, 5.2), 2.4).growing_from(1.0).turning(-1.5, -0.2),
            fly(near(-1.9, 5.2), near(0.2, 5.9), 2.0).growing_from(1.0).turning(-1.5, 0.2).after(0.15),
        ] },
        // It is said again, and again more faintly.
        Mark::Echo => const { &[
            stamp(near(2.4, 3.4), 3.2), stamp(near(3.9, 3.2), 2.3).after(0.15), stamp(near(5.0, 3.0), 1.5).after(0.3),
        ] },
        // Brackets open, off to one side.
        Mark::Aside => const { &[
            fly(near(-4.4, 4.8), near(-5.6, 4.8), 3.0), fly(near(-4.4, 4.8), near(-3.4, 4.8), 3.0).of(')'),
        ] },
        // The hero draws breath.
        Mark::Comma => const { &[fly(hero(-1.0, 5.5), hero(-3.6, 1.8), 3.8).turning(1.6, 0.0).hopping(-1.0)] },
        // Braces take hold.
        Mark::Brace => const { &[
            fly(near(-5.0, 1.8), near(-2.2, 1.8), 4.2), fly(near(5.0, 1.8), near(2.2, 1.8), 4.2).of('}'),
        ] },
        // A great stroke cancels what was to come.
        Mark::Escape => const { &[fly(near(1.0, 8.5), near(4.6, 3.0), 4.6).growing_from(2.0)] },
        // Bars come down.
        Mark::Bar => const { &[
            fly(near(-1.7, 7.0), near(-1.7, 1.9), 4.0), fly(near(1.7, 7.0), near(1.7, 1.9), 4.0).after(0.1),
        ] },
        // The count is stamped up.
        Mark::Tally => const { &[stamp(near(4.6, 4.4), 2.6).turning(0.5, -0.1)] },
        // It points the line back the way that it came.
        Mark::Mirror => const { &[
            fly(hero(-1.0, 5.4), hero(-3.2, 5.4), 2.8), fly(hero(-1.0, 5.4), hero(-1.6, 5.4), 1.6).after(0.1),
        ] },
        // The victim is put in quotation marks.
        Mark::Quote => const { &[stamp(near(-2.5, 4.0), 2.6).turning(-0.6, -0.15), stamp(near(2.5, 4.0), 2.6).turning(0.6, 0.15).after(0.15)] },
        // It is pinned to the shoulder.
        Mark::Footnote => const { &[fly(hero(0.0, 2.0), near(3.4, 4.8), 3.0).growing_from(1.0).turning(-FRAC_PI_2, 0.0)] },
        // A gravestone rises.
        Mark::Obelisk => const { &[fly(near(3.0, -0.5), near(3.0, 2.4), 4.4).growing_from(0.8)] },
        // It trails off along the floor.
        Mark::Ellipsis => const { &[fly(near(0.0, -0.8), near(2.6, -1.4), 3.6).growing_from(1.0)] },
        // It goes round, and back to the start of the line.
        Mark::Paragraph => const { &[fly(near(3.5, 3.0), hero(0.0, 6.0), 3.4).growing_from(1.5).hopping(2.0).turning(TAU, 0.0)] },
    }
}

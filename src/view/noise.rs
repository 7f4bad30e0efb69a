//! Randomness for looks. None of it is shared with the rules.

use super::projection::{WorldPos, floor};

/// A hash of three numbers. It is always the same for the same three, so that a texture stays fixed to the world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NoiseHash(u32);

impl NoiseHash {
    /// The hash of a place. Each use has a `salt` of its own, which keeps it unrelated to the others.
    pub fn at(x: i32, y: i32, salt: i32) -> Self {
        let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
            ^ (y as u32).wrapping_mul(0x85eb_ca77)
            ^ (salt as u32).wrapping_mul(0xc2b2_ae3d);
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
        bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
        Self(bits ^ (bits >> 16))
    }

    /// A number from 0 to 1.
    pub fn share(self) -> f32 {
        (self.0 >> 16) as f32 / 65_536.0
    }

    /// A number from −1 to 1.
    pub fn signed(self) -> f32 {
        2.0 * self.share() - 1.0
    }

    /// An index under `bound`, which is unrelated to [`Self::share`].
    pub fn below(self, bound: usize) -> usize {
        ((self.0 & 0xffff) as usize * bound) >> 16
    }

    pub fn pick<T: Copy>(self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// One of `glyphs`, which must be ASCII.
    pub fn ascii(self, glyphs: &str) -> char {
        self.pick(glyphs.as_bytes()).into()
    }

    /// A common letter or mark of punctuation.
    pub fn letter(self) -> char {
        self.ascii("etaoinshrdlucmfwypvbgkqetaoin,.;&?")
    }
}

/// Smooth noise from 0 to 1, with hills and hollows about one unit across.
pub fn smooth(x: f32, y: f32, salt: i32) -> f32 {
    let (left, across) = split(x);
    let (top, down) = split(y);
    ridge(left, top, down, salt) * (1.0 - across) + ridge(left + 1, top, down, salt) * across
}

/// The noise at a whole `x`.
fn ridge(x: i32, top: i32, down: f32, salt: i32) -> f32 {
    NoiseHash::at(x, top, salt).share() * (1.0 - down)
        + NoiseHash::at(x, top + 1, salt).share() * down
}

/// Splits a number into its whole part and its eased fraction.
fn split(number: f32) -> (i32, f32) {
    let whole = floor(number);
    let share = number - whole as f32;
    (whole, share * share * (3.0 - 2.0 * share))
}

/// A stream of hashes.
#[derive(Default)]
pub struct Dice(i32);

impl Dice {
    pub fn roll(&mut self) -> NoiseHash {
        self.0 = self.0.wrapping_add(1);
        NoiseHash::at(self.0, 0, 1)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.roll().share()
    }

    /// An offset along the ground, no longer than `reach`.
    pub fn scatter(&mut self, reach: f32) -> WorldPos {
        let angle = self.between(0.0, std::f32::consts::TAU);
        let length = reach * self.roll().share().sqrt();
        WorldPos::towards(angle, length)
    }
}

#[cfg(test)]
mod tests {
    /// What drifts with time goes ever further below zero, and a share outside its range picks no glyph.
    #[test]
    fn smooth_noise_keeps_within_its_range_after_hours_of_drifting() {
        for seconds in (0..50_000).map(|step| step as f32 * 0.73) {
            let share = super::smooth(-0.9 * seconds, 5.5 - 3.0 * seconds, 1);
            assert!((0.0..=1.001).contains(&share), "{share} after {seconds} s");
        }
    }
}

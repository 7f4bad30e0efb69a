//! Colours, as the screen shows them.

/// A colour in sRGB. All mixing happens on these numbers as they are, so every surface format shows
/// the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self::hex(0);
    pub const WHITE: Self = Self::hex(0xff_ff_ff);

    pub const fn hex(value: u32) -> Self {
        Self([(value >> 16) as u8, (value >> 8) as u8, value as u8])
    }

    /// White for a dark colour, and black for a light one.
    pub fn opposite(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        let is_light = 3 * red + 6 * green + blue > 10 * 128;
        if is_light { Self::BLACK } else { Self::WHITE }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::nearest(self.levels().map(|level| level * factor))
    }

    /// A blend of two colours. `share` runs from 0, for all of `self`, to 1, for all of `other`.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let from = self.levels();
        let to = other.levels();
        Self::nearest(std::array::from_fn(|part| {
            from[part] + (to[part] - from[part]) * share
        }))
    }

    /// Red, green and blue, each from 0 to 255. The fourth number only fills the vector register.
    pub fn levels(self) -> [f32; 4] {
        self.with_alpha(0).map(f32::from)
    }

    /// The inverse of [`Self::levels`], for any numbers.
    pub fn nearest(levels: [f32; 4]) -> Self {
        // Adding this leaves a rounded number in the low bits. Unlike `as u8`, it is done to all parts at once.
        const ROUNDER: f32 = (1 << 23) as f32;
        let [red, green, blue, _] =
            levels.map(|level| (level.clamp(0.0, 255.0) + ROUNDER).to_bits() as u8);
        Self([red, green, blue])
    }

    /// The colour with less white in it, so that it can be seen on white.
    pub fn purer(self) -> Self {
        Self(self.parts().map(|part| (255.0 * part * part) as u8))
    }

    pub fn is_lighter_than(self, other: Self) -> bool {
        let total = |colour: Self| colour.0.into_iter().map(u16::from).sum::<u16>();
        total(self) > total(other)
    }

    pub fn with_alpha(self, alpha: u8) -> [u8; 4] {
        let Self([red, green, blue]) = self;
        [red, green, blue, alpha]
    }

    /// Red, green and blue, each from 0 to 1.
    pub fn parts(self) -> [f32; 3] {
        self.0.map(|part| f32::from(part) * (1.0 / 255.0))
    }
}

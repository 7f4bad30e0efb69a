//! Colours, as the screen shows them.

/// In sRGB. All mixing happens on these numbers as they are, so every surface format shows the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self::hex(0);
    pub const WHITE: Self = Self::hex(0xff_ff_ff);

    pub const fn hex(value: u32) -> Self {
        Self([(value >> 16) as u8, (value >> 8) as u8, value as u8])
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self(self.0.map(|part| (f32::from(part) * factor) as u8))
    }

    /// `share` runs from 0, for all of `self`, to 1.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |index: usize| f32::from(self.0[index]) * (1.0 - share) + f32::from(other.0[index]) * share;
        Self([0, 1, 2].map(|index| (mix(index) + 0.5) as u8))
    }

    /// With less white in it, to be seen on white.
    pub fn purer(self) -> Self {
        Self(self.parts().map(|part| (255.0 * part * part) as u8))
    }

    pub fn with_alpha(self, alpha: u8) -> [u8; 4] {
        let Self([red, green, blue]) = self;
        [red, green, blue, alpha]
    }

    /// Each part from 0 to 1.
    pub fn parts(self) -> [f32; 3] {
        self.0.map(|part| f32::from(part) * (1.0 / 255.0))
    }
}

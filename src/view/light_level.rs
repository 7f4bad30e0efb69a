//! An amount of coloured light, and how it colours a surface.

use std::ops::{Add, Mul};

use crate::cell::Rgb;

/// What a surface's colour is multiplied by. The fourth part only fills the vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Light([f32; 4]);

impl Light {
    pub const FULL: Self = Self([1.0; 4]);

    pub fn new([red, green, blue]: [f32; 3]) -> Self {
        Self([red, green, blue, 0.0])
    }

    pub fn of(colour: Rgb, strength: f32) -> Self {
        Self::new(colour.parts()) * strength
    }

    pub fn at_most(self, limit: f32) -> Self {
        Self(self.0.map(|part| part.min(limit)))
    }

    /// The strongest of red, green and blue.
    pub fn brightest(self) -> f32 {
        self.0[0].max(self.0[1]).max(self.0[2])
    }

    /// The light's colour, at full strength.
    pub fn hue(self) -> Rgb {
        (self * (1.0 / self.brightest().max(f32::EPSILON))).on(Rgb::WHITE)
    }

    /// The colour of a surface under this light.
    pub fn on(self, surface: Rgb) -> Rgb {
        let levels = surface.levels();
        Rgb::nearest(std::array::from_fn(|part| levels[part] * self.0[part]))
    }
}

impl Add for Light {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|part| self.0[part] + other.0[part]))
    }
}

impl Mul<f32> for Light {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|part| part * factor))
    }
}

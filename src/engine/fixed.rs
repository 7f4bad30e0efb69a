//! Fixed-point ratios and vectors.

use std::ops::{Add, Mul, Neg, Sub};

/// A ratio in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Percent(pub i32);

impl Percent {
    pub const ZERO: Self = Self(0);
    pub const WHOLE: Self = Self(100);

    /// This share of `amount`, rounded towards zero. Saturates.
    pub fn of(self, amount: i32) -> i32 {
        (i64::from(amount) * i64::from(self.0) / 100).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}

impl Add for Percent {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Percent {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul for Percent {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self(self.of(other.0))
    }
}

/// A point or an offset in world space, in 1/1024 tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vec2 {
    pub x: i32,
    pub y: i32,
}

impl Vec2 {
    /// The side of one tile.
    pub const UNIT: i32 = 1024;
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// A vector one tile long, turned clockwise from east.
    pub fn at_angle(degrees: i32) -> Self {
        Self::new(Self::UNIT, 0).rotated(degrees)
    }

    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// The cross product, which is positive when `other` lies clockwise of `self`, with y pointing
    /// down.
    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    pub fn length(self) -> i32 {
        self.dot(self).isqrt() as i32
    }

    /// `self × numerator / denominator`.
    pub fn scaled(self, numerator: i32, denominator: i32) -> Self {
        let scale =
            |part| (i64::from(part) * i64::from(numerator) / i64::from(denominator.max(1))) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    pub fn with_length(self, length: i32) -> Self {
        self.scaled(length, self.length())
    }

    /// The vector with neither of its parts beyond `most`, either way.
    pub fn clamped(self, most: i32) -> Self {
        Self::new(self.x.clamp(-most, most), self.y.clamp(-most, most))
    }

    /// The vector turned clockwise.
    pub fn rotated(self, degrees: i32) -> Self {
        let quarter_turned = Self::new(-self.y, self.x);
        self.scaled(sine(degrees + 90), Self::UNIT)
            + quarter_turned.scaled(sine(degrees), Self::UNIT)
    }

    /// Whether `other` points no more than `degrees` away from `self`.
    pub fn within_angle(self, other: Self, degrees: i32) -> bool {
        // Half of all cases end here, without the two square roots.
        if degrees < 89 && self.dot(other) < 0 {
            return false;
        }
        let cosine = self
            .with_length(Self::UNIT)
            .dot(other.with_length(Self::UNIT))
            / i64::from(Self::UNIT);
        // The slack absorbs rounding, so that an exact diagonal is within 45°.
        cosine + 4 >= sine(degrees + 90).into()
    }

    /// The vector in tiles, for display only.
    pub fn in_tiles(self) -> [f32; 2] {
        [self.x, self.y].map(|part| part as f32 / Self::UNIT as f32)
    }
}

/// Bhaskara's rational approximation, scaled by [`Vec2::UNIT`]. It is within 0.2% of the true sine.
fn sine(degrees: i32) -> i32 {
    let angle = degrees.rem_euclid(360);
    let product = (angle % 180) * (180 - angle % 180);
    let size = 4 * product * Vec2::UNIT / (40_500 - product);
    if angle < 180 { size } else { -size }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotation_agrees_with_floating_point() {
        for degrees in -360..=360 {
            let turned = Vec2::new(1000, 0).rotated(degrees);
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            assert!(
                (f64::from(turned.x) - cos * 1000.0).abs() < 4.0,
                "{degrees}°"
            );
            assert!(
                (f64::from(turned.y) - sin * 1000.0).abs() < 4.0,
                "{degrees}°"
            );
        }
    }

    #[test]
    fn percentages_saturate() {
        assert_eq!(Percent(300).of(i32::MAX), i32::MAX);
    }
}

//! Where a glyph is in a picture, how large it is, and how it is turned.

/// From the top left of the picture.
pub type Pixel = [i32; 2];
/// Across and down.
pub type Point = [f32; 2];

/// From units of its own to pixels. Each method acts in those units, so they chain from a figure out to its limbs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub origin: Point,
    /// One unit to its right, in pixels.
    pub across: Point,
    /// One unit below it.
    pub down: Point,
}

impl Transform {
    /// With a unit of `size` pixels.
    pub fn upright([x, y]: Pixel, size: f32) -> Self {
        Self {
            origin: [x as f32, y as f32],
            across: [size, 0.0],
            down: [0.0, size],
        }
    }

    pub fn pixel(self) -> Pixel {
        self.origin.map(|part| part.floor() as i32)
    }

    /// The side of a square with the area of its unit.
    pub fn size(self) -> f32 {
        self.area().abs().sqrt()
    }

    pub fn shifted(self, by: Point) -> Self {
        let [x, y] = self.vector(by);
        Self {
            origin: [self.origin[0] + x, self.origin[1] + y],
            ..self
        }
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.stretched([factor; 2])
    }

    pub fn stretched(self, [wide, tall]: Point) -> Self {
        self.with_axes([wide, 0.0], [0.0, tall])
    }

    /// Clockwise, in radians.
    pub fn turned(self, angle: f32) -> Self {
        let (sine, cosine) = angle.sin_cos();
        self.with_axes([cosine, sine], [-sine, cosine])
    }

    pub fn turned_about(self, [x, y]: Point, angle: f32) -> Self {
        self.shifted([x, y]).turned(angle).shifted([-x, -y])
    }

    /// Its top slants to the right by `slant`, and its right side drops by `drop`.
    pub fn sheared(self, slant: f32, drop: f32) -> Self {
        self.with_axes([1.0, drop], [-slant, 1.0])
    }

    pub fn with_axes(self, across: Point, down: Point) -> Self {
        Self {
            across: self.vector(across),
            down: self.vector(down),
            ..self
        }
    }

    /// A direction in the picture, in its own axes, at about the same length.
    pub fn direction_of(self, [x, y]: Point) -> Point {
        let size = self.size().max(f32::EPSILON);
        [self.across, self.down].map(|axis| (axis[0] * x + axis[1] * y) / size)
    }

    fn vector(self, [x, y]: Point) -> Point {
        [0, 1].map(|axis| self.across[axis] * x + self.down[axis] * y)
    }

    fn area(self) -> f32 {
        self.across[0] * self.down[1] - self.across[1] * self.down[0]
    }
}

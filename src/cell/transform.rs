//! Where a glyph is in a picture, how large it is, and how it is turned.

/// A place in whole pixels, from the top left of the picture.
pub type Pixel = [i32; 2];
/// A place or an offset, across and down.
pub type Point = [f32; 2];

/// A map from a glyph's own units to pixels. Each method acts in those units, so calls chain from a
/// figure out to its limbs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub origin: Point,
    /// The offset of one unit to the right, in pixels.
    pub across: Point,
    /// The offset of one unit downwards, in pixels.
    pub down: Point,
}

impl Transform {
    /// A transform with no turn, whose unit is `size` pixels.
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

    /// The size of a unit in pixels: the side of a square with the same area.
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

    /// Turns clockwise by `angle`, in radians.
    pub fn turned(self, angle: f32) -> Self {
        let (sine, cosine) = angle.sin_cos();
        self.with_axes([cosine, sine], [-sine, cosine])
    }

    pub fn turned_about(self, [x, y]: Point, angle: f32) -> Self {
        self.shifted([x, y]).turned(angle).shifted([-x, -y])
    }

    /// Slants the top to the right by `slant`, and lowers the right side by `drop`.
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

    fn vector(self, [x, y]: Point) -> Point {
        [0, 1].map(|axis| self.across[axis] * x + self.down[axis] * y)
    }

    fn area(self) -> f32 {
        self.across[0] * self.down[1] - self.across[1] * self.down[0]
    }
}

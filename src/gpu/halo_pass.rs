//! Glows, rings and shadows, shaded for each pixel.

use bytemuck::{Pod, Zeroable};

use super::batch::Batch;
use super::device::Gpu;
use crate::cell::{Aura, AuraKind, Frame, Rgb};

/// How much an aura's light hides of what is under it. With no veil, glows would add up to white,
/// and would not show on paper.
const VEIL: f32 = 0.55;
/// The share of a crescent's radius at which it is brightest.
const SLASH: f32 = 0.72;

/// One aura, as `shaders/auras.wgsl` reads it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Ellipse {
    centre: [i16; 2],
    radii: [i16; 2],
    /// The light that the ellipse adds, and the share of light that it takes away.
    colour: [u8; 4],
    profile: Profile,
}

/// How an ellipse's strength varies over it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Profile {
    /// The share of the radius at which the ellipse is strongest.
    peak: f32,
    /// The higher this is, the further from the peak the ellipse reaches full strength.
    gain: f32,
    /// The direction in which the ellipse is strongest, in radians.
    bearing: f32,
    /// How fast the ellipse thins away from its bearing.
    thinning: f32,
}

impl Profile {
    const GLOW: Self = Self {
        peak: 0.0,
        gain: 1.0,
        bearing: 0.0,
        thinning: 0.0,
    };
    const RING: Self = Self {
        peak: 0.8,
        gain: 1.3,
        ..Self::GLOW
    };
    const SHADOW: Self = Self {
        gain: 6.0,
        ..Self::GLOW
    };

    fn crescent(bearing: f32, spread: f32) -> Self {
        Self {
            peak: SLASH,
            gain: 2.2,
            bearing,
            thinning: 1.0 / (SLASH * (1.0 - spread.cos())),
        }
    }
}

impl Ellipse {
    /// `glow` is the frame's, and scales every aura but a shadow.
    fn new(aura: &Aura, glow: f32) -> Self {
        let light = |colour: Rgb| {
            let veil = (255.0 * VEIL * aura.strength * glow) as u8;
            colour.scaled(aura.strength * glow).with_alpha(veil)
        };
        let shade = [0, 0, 0, (255.0 * aura.strength) as u8];
        let (colour, profile) = match aura.kind {
            AuraKind::Glow(colour) => (light(colour), Profile::GLOW),
            AuraKind::Ring(colour) => (light(colour), Profile::RING),
            AuraKind::Crescent {
                colour,
                bearing,
                spread,
            } => (light(colour), Profile::crescent(bearing, spread)),
            AuraKind::Shadow => (shade, Profile::SHADOW),
        };
        Self {
            centre: aura.centre.map(|pixels| pixels as i16),
            radii: aura.radii.map(|pixels| pixels as i16),
            colour,
            profile,
        }
    }
}

pub struct AuraPass(Batch<Ellipse>);

impl AuraPass {
    pub fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        sheet_layout: &wgpu::BindGroupLayout,
    ) -> Self {
        let attributes =
            wgpu::vertex_attr_array![0 => Sint16x2, 1 => Sint16x2, 2 => Unorm8x4, 3 => Float32x4];
        Self(Batch::new(
            gpu,
            format,
            &[Some(sheet_layout)],
            include_str!("../../shaders/auras.wgsl"),
            &attributes,
        ))
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        self.0.list.clear();
        for aura in &frame.auras {
            let ellipse = Ellipse::new(aura, frame.glow);
            if ellipse.colour != [0; 4] {
                self.0.list.push(ellipse);
            }
        }
        self.0.upload(gpu);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.0.draw(pass, 0..self.0.list.len());
    }
}

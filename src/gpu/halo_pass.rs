//! Glows, rings and shadows, shaded for each pixel.

use bytemuck::{Pod, Zeroable};

use super::batch::Batch;
use super::device::Gpu;
use crate::cell::{Frame, Halo, HaloKind, Rgb};

/// How much a halo's light hides of what is under it. With no veil, glows would add up to white,
/// and would not show on paper.
const VEIL: f32 = 0.55;
/// The share of a crescent's radius at which it is brightest.
const SLASH: f32 = 0.72;

/// One halo, as `shaders/halos.wgsl` reads it.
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
    /// `glow` is the frame's, and scales every halo but a shadow.
    fn new(halo: &Halo, glow: f32) -> Self {
        let light = |colour: Rgb| {
            let veil = (255.0 * VEIL * halo.strength * glow) as u8;
            colour.scaled(halo.strength * glow).with_alpha(veil)
        };
        let shade = [0, 0, 0, (255.0 * halo.strength) as u8];
        let (colour, profile) = match halo.kind {
            HaloKind::Glow(colour) => (light(colour), Profile::GLOW),
            HaloKind::Ring(colour) => (light(colour), Profile::RING),
            HaloKind::Crescent {
                colour,
                bearing,
                spread,
            } => (light(colour), Profile::crescent(bearing, spread)),
            HaloKind::Shadow => (shade, Profile::SHADOW),
        };
        Self {
            centre: halo.centre.map(|pixels| pixels as i16),
            radii: halo.radii.map(|pixels| pixels as i16),
            colour,
            profile,
        }
    }
}

pub struct HaloPass(Batch<Ellipse>);

impl HaloPass {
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
            include_str!("../../shaders/halos.wgsl"),
            &attributes,
        ))
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame) {
        self.0.list.clear();
        for halo in &frame.halos {
            let ellipse = Ellipse::new(halo, frame.glow);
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

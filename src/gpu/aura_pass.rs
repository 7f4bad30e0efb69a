//! Glows, rings and shadows, shaded for each pixel.

use bytemuck::{Pod, Zeroable};

use super::batch::Batch;
use super::device::Gpu;

use crate::cell::{AuraKind, Frame, Rgb};

/// How much light hides of what is under it. With none, glows would add up to white, and not show on paper.
const VEIL: f32 = 0.55;
/// The share of a crescent's radius at which it is brightest.
const SLASH: f32 = 0.72;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Ellipse {
    centre: [i16; 2],
    radii: [i16; 2],
    /// The light that it adds, and the share of light that it takes.
    colour: [u8; 4],
    /// The share of the radius at which it is strongest, and how soon it reaches that strength.
    /// Then its bearing, and how fast it thins away from that.
    profile: [f32; 4],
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
        let ellipses = frame.auras.iter().map(|aura| {
            let light = |colour: Rgb| {
                colour
                    .scaled(aura.strength * frame.glow)
                    .with_alpha((255.0 * VEIL * aura.strength * frame.glow) as u8)
            };
            let (colour, profile) = match aura.kind {
                AuraKind::Glow(colour) => (light(colour), [0.0, 1.0, 0.0, 0.0]),
                AuraKind::Ring(colour) => (light(colour), [0.8, 1.3, 0.0, 0.0]),
                AuraKind::Crescent {
                    colour,
                    bearing,
                    spread,
                } => (
                    light(colour),
                    [SLASH, 2.2, bearing, 1.0 / (SLASH * (1.0 - spread.cos()))],
                ),
                AuraKind::Shadow => (
                    [0, 0, 0, (255.0 * aura.strength) as u8],
                    [0.0, 6.0, 0.0, 0.0],
                ),
            };
            let [centre, radii] =
                [aura.centre, aura.radii].map(|pair| pair.map(|pixels| pixels as i16));
            Ellipse {
                centre,
                radii,
                colour,
                profile,
            }
        });
        self.0.list.clear();
        self.0
            .list
            .extend(ellipses.filter(|ellipse| ellipse.colour != [0; 4]));
        self.0.upload(gpu);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.0.draw(pass, 0..self.0.list.len());
    }
}

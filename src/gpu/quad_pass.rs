//! Loose cells, bodies and the cells of the UI, as quads.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::atlas::{Atlas, Region};
use super::batch::Batch;
use super::device::Gpu;
use super::fonts::Fonts;

use super::stencil::{body_margin, glyph_margin};
use crate::cell::{Body, Frame, Halo, LooseCell, Pixel, Rgb, TypeSize};

const RIM_OPACITY: f32 = 0.9;
const SHINE: f32 = 0.24;

/// The nearness to a shape at which the colour behind it begins, and at which that colour is whole.
type Band = [f32; 2];
const EVERYWHERE: Band = [-1.0, 0.0];
const SOFT: Band = [0.0, 1.0];
const GLYPH_RIM: Band = [0.2, 0.55];
const BODY_RIM: Band = [0.76, 0.88];
const SHADE: Band = [0.0, 0.4];
const HIGHLIGHT: Band = [0.5, 0.62];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Quad {
    corner: [i16; 2],
    size: [i16; 2],
    texel: [i16; 2],
    ink: [u8; 4],
    behind: [u8; 4],
    band: Band,
}

impl Quad {
    /// Shows `part` of a shape whose origin is at `pixel` in the picture and at `texel` in the atlas.
    fn new(pixel: Pixel, texel: Pixel, part: Region, ink: [u8; 4], (behind, band): ([u8; 4], Band)) -> Self {
        let [corner, texel] =
            [pixel, texel].map(|origin| [0, 1].map(|axis| (origin[axis] + part.corner[axis]) as i16));
        Self { corner, size: part.size.map(|side| side as i16), texel, ink, behind, band }
    }
}

pub struct QuadPass {
    quads: Batch<Quad>,
    /// Of the loose cells and bodies, each of one size of type, and so from one atlas. The UI's quads follow them.
    runs: Vec<(TypeSize, Range<usize>)>,
}

impl QuadPass {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, sheet_layout: &wgpu::BindGroupLayout) -> Self {
        let shader = include_str!("../../shaders/quads.wgsl");
        let attributes = wgpu::vertex_attr_array![0 => Sint16x2, 1 => Sint16x2, 2 => Sint16x2, 3 => Unorm8x4, 4 => Unorm8x4, 5 => Float32x2];
        Self { quads: Batch::new(gpu, format, sheet_layout, shader, &attributes), runs: Vec::new() }
    }

    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        [full, small, ui]: [&mut Atlas; 3],
        fonts: &mut Fonts,
    ) {
        let (quads, mut bodies) = (&mut self.quads.list, frame.bodies.iter().peekable());
        quads.clear();
        self.runs.clear();
        for (index, cell) in frame.loose.iter().enumerate() {
            let (loose, first) =
                (if cell.size == TypeSize::Full { &mut *full } else { &mut *small }, quads.len());
            while let Some(body) = bodies.next_if(|body| body.strokes.start <= index) {
                if let Some(region) = loose.body(&body.outline, gpu, fonts) {
                    quads.extend(body_quads(body, region, frame));
                }
            }
            quads.push(loose_quad(cell, loose.glyph(cell.glyph, gpu, fonts), frame));
            match self.runs.last_mut() {
                Some((size, run)) if *size == cell.size => run.end = quads.len(),
                _ => self.runs.push((cell.size, first..quads.len())),
            }
        }
        add_ui_quads(quads, gpu, frame, ui, fonts);
        self.quads.upload(gpu);
    }

    /// `sheets` are by size of type.
    pub fn draw_loose(&self, pass: &mut wgpu::RenderPass<'_>, sheets: [&wgpu::BindGroup; 2]) {
        for (size, run) in &self.runs {
            pass.set_bind_group(0, sheets[*size as usize], &[]);
            self.quads.draw(pass, run.clone());
        }
    }

    pub fn draw_ui(&self, pass: &mut wgpu::RenderPass<'_>) {
        self.quads.draw(pass, self.runs.last().map_or(0, |(_, run)| run.end)..self.quads.list.len());
    }
}

fn add_ui_quads(quads: &mut Vec<Quad>, gpu: &Gpu, frame: &Frame, ui: &mut Atlas, fonts: &mut Fonts) {
    let ([left, top], size) = (frame.ui_corner(), [ui.cell.width(), ui.cell.height()]);
    for (row, line) in (0..).zip(frame.ui.lines()) {
        let mut column = 0;
        // Blank cells of one paper make one quad, which has no ink, and so shows nothing of the texels that it spans.
        for run in line.chunk_by(|one, other| one.glyph == ' ' && one == other) {
            let (cell, pixel) = (&run[0], [left + column * size[0], top + row * size[1]]);
            column += run.len() as i32;
            if !cell.is_clear() {
                let ((texel, inked), whole) = (
                    ui.glyph(cell.glyph, gpu, fonts),
                    Region { corner: [0, 0], size: [run.len() as i32 * size[0], size[1]] },
                );
                let ink = if cell.glyph == ' ' { [0; 4] } else { cell.ink.with_alpha(u8::MAX) };
                let paper = (premultiplied(cell.paper, f32::from(cell.opacity) / 255.0), EVERYWHERE);
                quads.push(Quad::new(
                    pixel,
                    texel,
                    if cell.opacity == 0 { inked } else { whole },
                    ink,
                    paper,
                ));
            }
        }
    }
}

/// No larger than the glyph and its halo, as every pixel of a quad has to be shaded.
fn loose_quad(cell: &LooseCell, (texel, inked): (Pixel, Region), frame: &Frame) -> Quad {
    let opacity = f32::from(cell.opacity) / 255.0;
    let halo = match cell.halo {
        Halo::None => ([0; 4], SOFT),
        Halo::Rim(rim) => (premultiplied(rim, opacity * RIM_OPACITY), GLYPH_RIM),
        // Colour with no alpha is added to what lies under it.
        Halo::Shine => (cell.ink.scaled(opacity * SHINE * frame.glow).with_alpha(0), SOFT),
    };
    let reach =
        if halo.0 == [0; 4] || inked.size == [0, 0] { 0 } else { glyph_margin(frame.cell(cell.size)) - 1 };
    Quad::new(cell.corner, texel, grown(inked, reach), premultiplied(cell.ink, opacity), halo)
}

fn body_quads(body: &Body, region: Region, frame: &Frame) -> impl Iterator<Item = Quad> {
    let (Body { coat, corner, outline, .. }, cell) = (body, frame.cell(body.size));
    let (opacity, margin) = (f32::from(body.opacity) / 255.0, body_margin(cell));
    let pixel = [
        corner[0] + outline.first[0] * cell.width() - margin,
        corner[1] + outline.first[1] * cell.height() - margin,
    ];
    // The highlight lies under the whole body, so it has to fade before the body lets it through.
    let layer = |ink, behind, opacity, band: Band| {
        let reach = ((1.0 - band[0]) * cell.width() as f32) as i32 + 2;
        let part = grown(Region { corner: [0, 0], ..region }, reach.min(margin) - margin);
        Quad::new(pixel, region.corner, part, ink, (premultiplied(behind, opacity), band))
    };
    let highlight = coat.highlight.map(|colour| {
        [
            layer([0; 4], coat.rim, 0.85 * opacity.powi(3), SHADE),
            layer([0; 4], colour, opacity.powi(3), HIGHLIGHT),
        ]
    });
    highlight.into_iter().flatten().chain([layer(
        premultiplied(coat.fill, opacity),
        coat.rim,
        opacity,
        BODY_RIM,
    )])
}

fn grown(Region { corner, size }: Region, by: i32) -> Region {
    Region { corner: corner.map(|texels| texels - by), size: size.map(|side| side + 2 * by) }
}

fn premultiplied(colour: Rgb, opacity: f32) -> [u8; 4] {
    colour.scaled(opacity).with_alpha((opacity * 255.0) as u8)
}

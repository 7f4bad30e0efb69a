//! Floating text, drawn by glyphon.

use std::collections::HashMap;

use glyphon::{
    Buffer, Cache, Color, ColorMode, Metrics, Resolution, Shaping, TextArea, TextAtlas, TextBounds,
    TextRenderer, Viewport,
};

use super::device::Gpu;
use super::fonts::Fonts;
use crate::cell::{Face, Frame, Label, Layer, Rgb};

const LAYERS: [Layer; 2] = [Layer::UnderUi, Layer::OverUi];
/// A label's outline is its text in black, moved each of these ways.
const OUTLINE: [[f32; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]];
/// When more texts than this have been shaped, those that are not on screen are forgotten.
const MAX_SHAPED: usize = 256;
const LINE_HEIGHT: f32 = 1.3;

pub struct Labels {
    atlas: TextAtlas,
    viewport: Viewport,
    renderers: [TextRenderer; 2],
    /// The texts that have been shaped, by face and size, and then by text.
    shaped: HashMap<(Face, i32), HashMap<String, Buffer>>,
    is_prepared: [bool; 2],
}

impl Labels {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cache = Cache::new(&gpu.device);
        let mode = if format.is_srgb() {
            ColorMode::Accurate
        } else {
            ColorMode::Web
        };
        let mut atlas = TextAtlas::with_color_mode(&gpu.device, &gpu.queue, &cache, format, mode);
        let renderers =
            LAYERS.map(|_| TextRenderer::new(&mut atlas, &gpu.device, Default::default(), None));
        Self {
            viewport: Viewport::new(&gpu.device, &cache),
            atlas,
            renderers,
            shaped: HashMap::new(),
            is_prepared: [false; 2],
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, frame: &Frame, fonts: &mut Fonts) {
        self.atlas.trim();
        self.viewport.update(
            &gpu.queue,
            Resolution {
                width: frame.size[0],
                height: frame.size[1],
            },
        );
        self.shape_new_texts(frame, fonts);

        for (index, layer) in LAYERS.into_iter().enumerate() {
            let labels = frame.labels().filter(|(label, _)| label.layer == layer);
            let areas = labels.flat_map(|(label, text)| {
                areas(label, &self.shaped[&(label.face, font_size(label))][text])
            });
            let device = &gpu.device;
            let queue = &gpu.queue;
            let viewport = &self.viewport;
            let prepared = self.renderers[index].prepare(
                device,
                queue,
                &mut fonts.system,
                &mut self.atlas,
                viewport,
                areas,
                &mut fonts.swash,
            );
            // A full atlas costs this frame its labels, and the next trim makes room.
            self.is_prepared[index] = prepared.is_ok();
            if let Err(error) = prepared {
                log::warn!("labels: {error}");
            }
        }
    }

    fn shape_new_texts(&mut self, frame: &Frame, fonts: &mut Fonts) {
        if self.shaped.values().map(HashMap::len).sum::<usize>() > MAX_SHAPED {
            self.shaped.clear();
        }
        for (label, text) in frame.labels() {
            let texts = self
                .shaped
                .entry((label.face, font_size(label)))
                .or_default();
            if !texts.contains_key(text) {
                texts.insert(text.to_owned(), shape(text, label, fonts));
            }
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, layer: Layer) {
        if !self.is_prepared[layer as usize] {
            return;
        }
        let renderer = &self.renderers[layer as usize];
        if let Err(error) = renderer.render(&self.atlas, &self.viewport, pass) {
            log::warn!("labels: {error}");
        }
    }
}

/// A label's size, rounded down to an even one, so that a growing label does not fill the atlas.
fn font_size(label: &Label) -> i32 {
    (label.size / 2).max(2) * 2
}

fn shape(text: &str, label: &Label, fonts: &mut Fonts) -> Buffer {
    let mut buffer = Buffer::new(
        &mut fonts.system,
        Metrics::relative(font_size(label) as f32, LINE_HEIGHT),
    );
    buffer.set_text(
        text,
        &Fonts::attributes(label.face),
        Shaping::Advanced,
        None,
    );
    buffer.shape_until_scroll(&mut fonts.system, false);
    buffer
}

/// What glyphon draws for one label: the copies that make its outline, and then the text itself.
fn areas<'a>(label: &Label, buffer: &'a Buffer) -> impl Iterator<Item = TextArea<'a>> + use<'a> {
    let size = font_size(label) as f32;
    let width = buffer
        .layout_runs()
        .map(|run| run.line_w)
        .fold(0.0, f32::max);
    let left = (label.centre[0] as f32 + label.start(width)).round();
    let top = (label.centre[1] as f32 - size * LINE_HEIGHT / 2.0).round();
    let thickness = (size / 14.0).round().clamp(1.0, 2.0);
    let opacity = label.opacity;
    let area = move |[x, y]: [f32; 2], Rgb([red, green, blue]): Rgb| TextArea {
        buffer,
        left: left + x * thickness,
        top: top + y * thickness,
        scale: 1.0,
        bounds: TextBounds::default(),
        default_color: Color::rgba(red, green, blue, opacity),
        custom_glyphs: &[],
    };
    OUTLINE
        .into_iter()
        .map(move |way| area(way, Rgb::BLACK))
        .chain([area([0.0, 0.0], label.ink)])
}

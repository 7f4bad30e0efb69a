//! glyphon by itself, on the device that our renderer uses.
//!
//! glyphon is given every advantage: all its text is shaped beforehand, and it draws no backgrounds.

use glyphfall::bench::{Cell, Gpu, Rgb};
use glyphon::{
    Attrs, Buffer, Cache, Color, ColorMode, Family, FontSystem, Metrics, Resolution, Shaping,
    SwashCache, TextArea, TextAtlas, TextBounds, TextRenderer, Viewport, Weight, fontdb,
};

use super::pattern::{COLUMNS, cell_size};
use crate::Result;

const FONT: &[u8] = include_bytes!("../../../../fonts/JetBrainsMono-Bold.ttf");
/// The font's advance, in ems.
const ADVANCE: f32 = 0.6;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

pub struct GlyphonAlone {
    device: wgpu::Device,
    queue: wgpu::Queue,
    target: wgpu::Texture,
    fonts: FontSystem,
    swash: SwashCache,
    atlas: TextAtlas,
    viewport: Viewport,
    renderer: TextRenderer,
    /// A buffer for each row of each screen.
    screens: Vec<Vec<Buffer>>,
}

impl GlyphonAlone {
    pub fn new(gpu: &Gpu, size: [u32; 2], screens: &[Vec<Cell>]) -> Self {
        let mut database = fontdb::Database::new();
        database.load_font_data(FONT.to_vec());
        let mut fonts = FontSystem::new_with_locale_and_db("en-US".into(), database);
        let cell = cell_size(size);
        let metrics = Metrics::new(cell.width() as f32 / ADVANCE, cell.height() as f32);
        let screens = screens
            .iter()
            .map(|cells| {
                cells
                    .chunks(COLUMNS)
                    .map(|row| shape(row, metrics, &mut fonts))
                    .collect()
            })
            .collect();

        let device = gpu.device.clone();
        let queue = gpu.queue.clone();
        let cache = Cache::new(&device);
        let mut atlas = TextAtlas::with_color_mode(&device, &queue, &cache, FORMAT, ColorMode::Web);
        let renderer = TextRenderer::new(&mut atlas, &device, Default::default(), None);
        let mut viewport = Viewport::new(&device, &cache);
        viewport.update(
            &queue,
            Resolution {
                width: size[0],
                height: size[1],
            },
        );
        let target = gpu.texture(
            size,
            FORMAT,
            wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        );
        Self {
            device,
            queue,
            target,
            fonts,
            swash: SwashCache::new(),
            atlas,
            viewport,
            renderer,
            screens,
        }
    }

    pub fn draw(&mut self, screen: usize) -> Result {
        let Self {
            device,
            queue,
            target,
            fonts,
            swash,
            atlas,
            viewport,
            renderer,
            screens,
        } = self;
        let areas = screens[screen]
            .iter()
            .enumerate()
            .map(|(row, buffer)| TextArea {
                buffer,
                left: 0.0,
                top: row as f32 * buffer.metrics().line_height,
                scale: 1.0,
                bounds: TextBounds::default(),
                default_color: Color::rgb(0, 0, 0),
                custom_glyphs: &[],
            });
        renderer.prepare(device, queue, fonts, atlas, viewport, areas, swash)?;

        let view = &target.create_view(&Default::default());
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
            store: wgpu::StoreOp::Store,
        };
        let color_attachments = &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })];
        let mut encoder = device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments,
            ..Default::default()
        });
        renderer.render(atlas, viewport, &mut pass)?;
        drop(pass);
        queue.submit([encoder.finish()]);
        device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(())
    }

    /// The picture in RGBA, row by row from the top. At both sizes that are measured, rows are
    /// aligned without padding.
    pub fn read_back(&self) -> Result<Vec<u8>> {
        let stride = 4 * self.target.width();
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(stride * self.target.height()),
            usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(stride),
            rows_per_image: None,
        };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.target.as_image_copy(),
            wgpu::TexelCopyBufferInfo {
                buffer: &buffer,
                layout,
            },
            self.target.size(),
        );
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        let pixels = buffer
            .get_mapped_range(..)
            .map_err(|error| error.to_string())?;
        Ok(pixels.to_vec())
    }
}

/// Shapes one row. Basic shaping makes no ligatures, so each cell keeps its glyph.
fn shape(row: &[Cell], metrics: Metrics, fonts: &mut FontSystem) -> Buffer {
    let plain = Attrs::new()
        .family(Family::Name("JetBrains Mono"))
        .weight(Weight::BOLD);
    let text: String = row.iter().map(|cell| cell.glyph).collect();
    let spans = row.iter().enumerate().map(|(column, cell)| {
        let Rgb([red, green, blue]) = cell.ink;
        (
            &text[column..=column],
            plain.clone().color(Color::rgb(red, green, blue)),
        )
    });
    let mut buffer = Buffer::new(fonts, metrics);
    buffer.set_rich_text(spans, &plain, Shaping::Basic, None);
    buffer.shape_until_scroll(fonts, false);
    buffer
}

//! beamterm, which draws a quad for each cell with OpenGL.
//!
//! beamterm's own atlas has cells of another size, so its dynamic atlas is filled with our own glyphs.
//! beamterm then has to produce the very same pixels.

use beamterm_core::gl::{DynamicFontAtlas, GlyphRasterizer, RasterizedGlyph};
use beamterm_core::glow::HasContext;
use beamterm_core::{
    CellData, CellSize, Error, FontAtlasData, FontStyle, GlState, GlslVersion, GlyphEffect,
    TerminalGrid,
};
use beamterm_data::LineDecoration;
use glyphfall::bench::{Cell, Rgb};

use super::context::Context;
use super::ours::Ours;
use super::pattern;
use crate::Result;
use crate::samples::Samples;

pub struct Beamterm {
    grid: TerminalGrid,
    state: GlState,
    /// The screens, converted beforehand to beamterm's cells, as they are to ours.
    screens: Vec<Vec<CellData<'static>>>,
    context: Context,
}

impl Beamterm {
    pub fn new(ours: &mut Ours, screens: &[Vec<Cell>]) -> Result<Self> {
        let glyphs = OurGlyphs::new(ours)?;
        let [width, height] = ours.size.map(|side| side as i32);
        let context = Context::new([width, height])?;
        let font_size = glyphs.cell.height as f32;
        let atlas = DynamicFontAtlas::new(&context.gl, glyphs, font_size, 1.0)?;
        let grid = TerminalGrid::new(
            &context.gl,
            atlas.into(),
            (width, height),
            1.0,
            &GlslVersion::Gl330,
        )?;

        let ascii: &'static str = (0..128_u8).map(char::from).collect::<String>().leak();
        let packed = |Rgb([red, green, blue]): Rgb| u32::from_be_bytes([0, red, green, blue]);
        let convert = |cell: &Cell| {
            let symbol = &ascii[cell.glyph as usize..][..1];
            CellData::new(
                symbol,
                FontStyle::Normal,
                GlyphEffect::None,
                packed(cell.ink),
                packed(cell.paper),
            )
        };
        let screens = screens
            .iter()
            .map(|cells| cells.iter().map(convert).collect())
            .collect();
        Ok(Self {
            grid,
            state: GlState::new(&context.gl),
            screens,
            context,
        })
    }

    /// Draws a screen, and notes the time. beamterm covers every pixel, so it is spared a clear.
    pub fn draw(&mut self, screen: usize, times: &mut Samples) -> Result {
        self.context.make_current()?;
        let gl = &self.context.gl;
        times.time(|| -> Result {
            self.grid
                .update_cells(self.screens[screen].iter().copied())?;
            self.grid.flush_cells(gl)?;
            self.grid.render(gl, &mut self.state)?;
            // SAFETY: the context is current.
            unsafe { gl.finish() };
            Ok(())
        })
    }

    pub fn read_back(&self) -> Result<Vec<u8>> {
        self.context.read_back()
    }

    pub fn renderer(&self) -> &str {
        &self.context.renderer
    }
}

/// Printable ASCII, cut out of a picture in which our renderer drew it in white on black.
struct OurGlyphs {
    picture: Vec<u8>,
    width: i32,
    cell: CellSize,
}

impl OurGlyphs {
    fn new(ours: &mut Ours) -> Result<Self> {
        let row: Vec<_> = (' '..='~')
            .map(|glyph| Cell::new(glyph, Rgb::WHITE, Rgb::BLACK))
            .collect();
        let cell = pattern::cell_size(ours.size);
        Ok(Self {
            picture: ours.picture_of(&row)?,
            width: ours.size[0] as i32,
            cell: CellSize::new(cell.width(), cell.height()),
        })
    }

    fn cut_out(&self, symbol: &str) -> RasterizedGlyph {
        const PADDING: i32 = FontAtlasData::PADDING;
        let left = i32::from(symbol.as_bytes()[0] - b' ') * self.cell.width;
        let width = self.cell.width + 2 * PADDING;
        let height = self.cell.height + 2 * PADDING;
        let mut pixels = vec![[255_u8, 255, 255, 0]; (width * height) as usize];
        for y in 0..self.cell.height {
            for x in 0..self.cell.width {
                let cover = self.picture[4 * (y * self.width + left + x) as usize];
                pixels[((y + PADDING) * width + x + PADDING) as usize][3] = cover;
            }
        }
        RasterizedGlyph::new(pixels.into_flattened(), width as u32, height as u32)
    }
}

impl GlyphRasterizer for OurGlyphs {
    fn rasterize_batch(
        &mut self,
        glyphs: &[(&str, FontStyle)],
    ) -> std::result::Result<Vec<RasterizedGlyph>, Error> {
        Ok(glyphs
            .iter()
            .map(|(symbol, _)| self.cut_out(symbol))
            .collect())
    }

    fn max_batch_size(&self) -> usize {
        usize::MAX
    }

    fn cell_size(&self) -> CellSize {
        self.cell
    }

    fn is_double_width(&mut self, _: &str) -> bool {
        false
    }

    fn underline(&self) -> LineDecoration {
        LineDecoration::new(0.9, 0.05)
    }

    fn strikethrough(&self) -> LineDecoration {
        LineDecoration::new(0.5, 0.05)
    }

    fn update_font_size(&mut self, _: f32) -> std::result::Result<(), Error> {
        Err(Error::Data("these glyphs have one size".into()))
    }
}

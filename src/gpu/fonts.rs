//! The two built-in fonts. No system font is ever looked at.

use std::sync::Arc;

use glyphon::cosmic_text::{CacheKey, CacheKeyFlags};
use glyphon::{Attrs, Family, FontSystem, SwashCache, Weight, fontdb};
use unicode_width::UnicodeWidthChar;

use crate::cell::CellSize;

const FILES: [&[u8]; 2] = [
    include_bytes!("../../fonts/JetBrainsMono-Bold.ttf"),
    include_bytes!("../../fonts/NanumGothicCodingBold.ttf"),
];
/// JetBrains Mono's advance, in ems.
const ADVANCE: f32 = 0.6;
/// How far down a cell the baseline lies.
const BASELINE: f32 = 0.78;

pub struct Fonts {
    pub system: FontSystem,
    pub swash: SwashCache,
    faces: Vec<fontdb::ID>,
}

impl Fonts {
    pub fn embedded() -> Self {
        let mut database = fontdb::Database::new();
        let faces = FILES
            .into_iter()
            .flat_map(|file| database.load_font_source(fontdb::Source::Binary(Arc::new(file))))
            .collect();
        Self {
            system: FontSystem::new_with_locale_and_db("en-US".into(), database),
            swash: SwashCache::new(),
            faces,
        }
    }

    pub fn attributes() -> Attrs<'static> {
        Attrs::new().family(Family::Name("JetBrains Mono")).weight(Weight::BOLD)
    }

    /// The first face that has `glyph`, and its number there.
    pub fn find(&mut self, glyph: char) -> Option<(fontdb::ID, u16)> {
        self.faces.iter().find_map(|&face| {
            let number = self.system.get_font(face, Weight::BOLD)?.as_swash().charmap().map(glyph);
            (number != 0).then_some((face, number))
        })
    }

    /// Calls `plot` with each pixel of `glyph`, from the corner of its cell. A missing glyph is drawn as `?`.
    pub fn rasterise(&mut self, glyph: char, cell: CellSize, mut plot: impl FnMut(i32, i32, u8)) {
        let Some((face, number)) = self.find(glyph).or_else(|| self.find('?')) else { return };
        let width = cell.width() as f32;
        let is_wide = glyph.width() == Some(2);
        let size = if is_wide { 1.85 * width } else { width / ADVANCE };
        let (key, ..) = CacheKey::new(face, number, size, (0.0, 0.0), Weight::BOLD, CacheKeyFlags::empty());
        let Some(image) = self.swash.get_image(&mut self.system, key) else { return };
        let place = image.placement;
        let baseline = (cell.height() as f32 * BASELINE).round() as i32;
        for (index, &cover) in (0..).zip(&image.data) {
            plot(
                place.left + index % place.width as i32,
                baseline - place.top + index / place.width as i32,
                cover,
            );
        }
    }
}

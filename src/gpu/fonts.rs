//! The three built-in fonts. No system font is ever looked at.

use std::sync::Arc;

use glyphon::cosmic_text::{CacheKey, CacheKeyFlags, SwashImage};
use glyphon::{Attrs, Family, FontSystem, SwashCache, Weight, fontdb};
use unicode_width::UnicodeWidthChar;

use crate::cell::Face;

/// The font files, in the order in which they are searched. The serif comes first, so that the
/// grid's type can skip it.
const FILES: [&[u8]; 3] = [
    include_bytes!("../../fonts/Vollkorn-Black.ttf"),
    include_bytes!("../../fonts/JetBrainsMono-Bold.ttf"),
    include_bytes!("../../fonts/NanumGothicCodingBold.ttf"),
];
/// JetBrains Mono's advance, in ems.
const ADVANCE: f32 = 0.6;
/// How far down a cell the baseline lies.
pub const BASELINE: f32 = 0.78;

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

    pub fn attributes(face: Face) -> Attrs<'static> {
        match face {
            Face::Text | Face::Mono => Attrs::new()
                .family(Family::Name("JetBrains Mono"))
                .weight(Weight::BOLD),
            Face::Serif => Attrs::new()
                .family(Family::Name("Vollkorn"))
                .weight(Weight::BLACK),
        }
    }

    /// The first font that has `glyph`, starting from the font of `face`, and the glyph's number there.
    pub fn find(&mut self, glyph: char, face: Face) -> Option<(fontdb::ID, u16)> {
        let first = if face == Face::Serif { 0 } else { 1 };
        for &id in &self.faces[first..] {
            let Some(font) = self.system.get_font(id, Weight::BOLD) else {
                continue;
            };
            let number = font.as_swash().charmap().map(glyph);
            if number != 0 {
                return Some((id, number));
            }
        }
        None
    }

    /// Draws a glyph at the size that it has in a cell this wide. A missing glyph is drawn as `?`.
    pub fn rasterise(&mut self, glyph: char, face: Face, cell_width: f32) -> Option<SwashImage> {
        let (font, number) = self.find(glyph, face).or_else(|| self.find('?', face))?;
        let size = if glyph.width() == Some(2) {
            1.85 * cell_width
        } else {
            cell_width / ADVANCE
        };
        let (key, ..) = CacheKey::new(
            font,
            number,
            size,
            (0.0, 0.0),
            Weight::BOLD,
            CacheKeyFlags::empty(),
        );
        self.swash.get_image_uncached(&mut self.system, key)
    }
}

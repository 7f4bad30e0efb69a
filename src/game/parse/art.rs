//! The glyphs and colours that packs write, for the rules' readers and the view's alike.

use unicode_width::UnicodeWidthChar;

use super::quote;

/// Checks that a glyph takes one cell, as every glyph of the world must.
pub fn check_glyph(glyph: char) -> Result<char, String> {
    if glyph.width() == Some(1) {
        return Ok(glyph);
    }
    Err(format!(
        "`{}` is not one cell wide; use another glyph",
        glyph.escape_debug()
    ))
}

/// Reads `#rrggbb` as red, green and blue.
pub fn parse_rgb(typed: &str) -> Result<[u8; 3], String> {
    let digits = typed.trim().trim_start_matches('#');
    match u32::from_str_radix(digits, 16) {
        Ok(value) if digits.len() == 6 && !digits.starts_with('+') => {
            let [_, red, green, blue] = value.to_be_bytes();
            Ok([red, green, blue])
        }
        _ => Err(format!(
            "`{}` is not a colour; write one as `#ffa552`",
            quote(typed)
        )),
    }
}

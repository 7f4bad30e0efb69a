//! Glyphs that must meet their neighbours without a seam, drawn in code at the cell's exact size.

use crate::cell::{CellSize, Slope};

/// Which of left, right, up and down each box glyph reaches.
const BOX_ARMS: [(char, &str); 11] = [
    ('─', "lr"),
    ('│', "ud"),
    ('┌', "rd"),
    ('┐', "ld"),
    ('└', "ru"),
    ('┘', "lu"),
    ('├', "rud"),
    ('┤', "lud"),
    ('┬', "lrd"),
    ('┴', "lru"),
    ('┼', "lrud"),
];

/// How much of pixel (`x`, `y`) the glyph covers, or `None` if it is left to the font.
pub fn cover(glyph: char, cell: CellSize, x: i32, y: i32) -> Option<f32> {
    let width = cell.width();
    let height = cell.height();
    let across = (x as f32 + 0.5) / width as f32;
    let below = |depth: f32| y as f32 + 0.5 - depth * height as f32;

    if let Some(slope) = Slope::from_line(glyph) {
        let from_line = below(slope.depth_at(across)).abs();
        return Some((width as f32 / 9.0 + 0.5 - from_line).clamp(0.0, 1.0));
    }
    let eighths = |side: i32, count: u32| (side * count as i32 + 4) / 8;
    // Shades are hatched, as dots would shimmer at small sizes.
    let hatch = |light: f32, dark: f32| {
        if ((x + y) * 3 / width.max(1)) % 2 == 0 {
            light
        } else {
            dark
        }
    };
    let is_covered = match glyph {
        '▀' => y < height / 2,
        '▐' => x >= eighths(width, 4),
        '▔' => y < eighths(height, 1),
        '▁'..='█' => y >= height - eighths(height, u32::from(glyph) - u32::from('▀')),
        '▉'..='▏' => x < eighths(width, u32::from('▐') - u32::from(glyph)),
        '◤' => return Some((0.5 - below(1.0 - across) / 2.0).clamp(0.0, 1.0)),
        '◥' => return Some((0.5 - below(across) / 2.0).clamp(0.0, 1.0)),
        '░' => return Some(hatch(0.32, 0.16)),
        '▒' => return Some(hatch(0.6, 0.35)),
        '▓' => return Some(hatch(1.0, 0.74)),
        '╭' | '╮' | '╰' | '╯' => return Some(round_corner(glyph, cell, x, y)),
        _ => {
            let &(_, arms) = BOX_ARMS.iter().find(|&&(known, _)| known == glyph)?;
            is_on_arm(arms, cell, x, y)
        }
    };
    Some(f32::from(u8::from(is_covered)))
}

/// The square in which a cell's box lines cross, in pixels.
struct Crossing {
    thickness: i32,
    left: i32,
    top: i32,
}

impl Crossing {
    fn of(cell: CellSize) -> Self {
        let thickness = ((cell.width() + 3) / 6).max(1);
        Self {
            thickness,
            left: (cell.width() - thickness) / 2,
            top: (cell.height() - thickness) / 2,
        }
    }
}

fn is_on_arm(arms: &str, cell: CellSize, x: i32, y: i32) -> bool {
    let Crossing {
        thickness,
        left,
        top,
    } = Crossing::of(cell);
    let is_in_column = (left..left + thickness).contains(&x);
    let is_in_row = (top..top + thickness).contains(&y);
    arms.chars().any(|arm| match arm {
        'l' => is_in_row && x < left + thickness,
        'r' => is_in_row && x >= left,
        'u' => is_in_column && y < top + thickness,
        _ => is_in_column && y >= top,
    })
}

fn round_corner(glyph: char, cell: CellSize, x: i32, y: i32) -> f32 {
    let Crossing {
        thickness,
        left,
        top,
    } = Crossing::of(cell);
    let half = thickness as f32 / 2.0;
    let radius = left as f32 + half;

    // The pixel's place is measured from the crossing, towards the two arms.
    let rightward = if matches!(glyph, '╭' | '╰') {
        1.0
    } else {
        -1.0
    };
    let downward = if matches!(glyph, '╭' | '╮') {
        1.0
    } else {
        -1.0
    };
    let across = (x as f32 + 0.5 - left as f32 - half) * rightward;
    let down = (y as f32 + 0.5 - top as f32 - half) * downward;
    let from_line = ((radius - across).max(0.0).hypot((radius - down).max(0.0)) - radius).abs();
    (half + 0.5 - from_line).clamp(0.0, 1.0)
}

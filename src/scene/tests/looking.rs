//! Reading text and brightness off a frame.

use std::sync::LazyLock;

use crate::cell::{Cell, Frame, Rgb};

/// The rows of the UI alone, from `first_column` on.
pub fn ui_lines(frame: &Frame, first_column: usize) -> Vec<String> {
    let text = |line: &[Cell]| -> String {
        line[first_column..]
            .iter()
            .map(|cell| cell.glyph)
            .filter(|&glyph| glyph != Cell::WIDE_TAIL)
            .collect()
    };
    frame.ui.lines().map(text).collect()
}

/// The same as one line, in which wrapped sentences are whole again.
pub fn prose(frame: &Frame, first_column: usize) -> String {
    let text = ui_lines(frame, first_column).join(" ").replace('│', " ");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Relative luminance as WCAG defines it, from 0 to 1.
pub fn luminance(Rgb(colour): Rgb) -> f32 {
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|value| {
            let part = value as f32 / 255.0;
            if part <= 0.04045 {
                part / 12.92
            } else {
                ((part + 0.055) / 1.055).powf(2.4)
            }
        })
    });
    let linear = |channel: usize| LINEAR[usize::from(colour[channel])];
    0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
}

pub fn is_yellow(Rgb([red, green, blue]): Rgb) -> bool {
    red > 200 && green > 180 && blue < 130
}

//! Glyphs that have to meet their neighbours, glyphs that take two cells, and the colours of both.

use std::collections::BTreeSet;

use wgpu::TextureFormat;

use super::{blank_frame, colour_at, distance, headless, pixels, render};
use crate::cell::{Cell, Label, Pixel, Rgb};
use crate::gpu::{Picture, Renderer};

const CELL_WIDTHS: [i32; 7] = [4, 5, 7, 8, 9, 13, 18];

/// Draws `lines` white on black, in the world's grid and in the UI's, at each size of cell.
fn each_drawing(lines: &[impl AsRef<str>], check: impl Fn(&Picture, i32) -> Result<(), String>) {
    let cells = [lines[0].as_ref().chars().count() as i32, lines.len() as i32];
    for (cell_width, is_ui) in CELL_WIDTHS
        .into_iter()
        .flat_map(|width| [(width, false), (width, true)])
    {
        let mut frame = blank_frame(cells, cell_width);
        let grid = if is_ui {
            &mut frame.ui
        } else {
            &mut frame.world
        };
        for (row, line) in (0..).zip(lines) {
            for (column, glyph) in (0..).zip(line.as_ref().chars()) {
                *grid.get_mut(column, row).unwrap() = Cell::new(glyph, Rgb::WHITE, Rgb::BLACK);
            }
        }
        if let Err(fault) = check(&render(&frame), cell_width) {
            panic!(
                "{fault}, with cells {cell_width} wide in the {}",
                if is_ui { "UI" } else { "world" }
            );
        }
    }
}

fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

/// How many pixels' worth of ink there are in one column of pixels.
fn ink_in_column(picture: &Picture, x: i32) -> f32 {
    (0..picture.height as i32)
        .map(|y| colour_at(picture, [x, y]).parts()[0])
        .sum()
}

/// How many separate areas the dark pixels make.
fn dark_areas(picture: &Picture) -> usize {
    let mut dark: BTreeSet<Pixel> = pixels(picture)
        .filter(|(_, colour)| colour.0[0] < 64)
        .map(|(pixel, _)| pixel)
        .collect();
    let mut areas = 0;
    while let Some(first) = dark.pop_first() {
        let mut edge = vec![first];
        while let Some([x, y]) = edge.pop() {
            let neighbours = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
            edge.extend(neighbours.into_iter().filter(|pixel| dark.remove(pixel)));
        }
        areas += 1;
    }
    areas
}

#[test]
fn blocks_meet_without_seams() {
    each_drawing(&["▐█▌", "▐█▌"], |picture, cell_width| {
        let is_full = |x| ink_in_column(picture, x) > picture.height as f32 - 0.01;
        ensure(
            (cell_width - 1..=2 * cell_width).all(is_full),
            "the blocks have a seam",
        )
    });
    each_drawing(
        &["▄▄▄", "███", "▀▀▀"],
        |picture, cell_width| {
            let band = cell_width..5 * cell_width;
            let is_right = |([_, y], colour): (Pixel, Rgb)| {
                colour
                    == if band.contains(&y) {
                        Rgb::WHITE
                    } else {
                        Rgb::BLACK
                    }
            };
            ensure(
                pixels(picture).all(is_right),
                "the half blocks do not make one band",
            )
        },
    );
}

#[test]
fn box_lines_meet_without_gaps_or_steps() {
    each_drawing(
        &["╭─┬─╮ ┌─┐", "│ │ │ │ │", "├─┼─┤ │ │", "╰─┴─╯ └─┘"],
        |picture, _| {
            ensure(
                dark_areas(picture) == 6,
                "the lines do not close five boxes",
            )
        },
    );
    each_drawing(&["────"], |picture, _| {
        let is_even = pixels(picture).all(|([_, y], colour)| colour == colour_at(picture, [0, y]));
        ensure(
            is_even && dark_areas(picture) == 2,
            "a line across is uneven",
        )
    });
    each_drawing(&["│", "│", "│"], |picture, _| {
        let is_even = pixels(picture).all(|([x, _], colour)| colour == colour_at(picture, [x, 0]));
        ensure(is_even && dark_areas(picture) == 2, "a line down is uneven")
    });
}

#[test]
fn hangul_takes_two_cells() {
    let tail = Cell::WIDE_TAIL;
    each_drawing(
        &[format!(" 한{tail} 글{tail} ")],
        |picture, cell_width| {
            let cell = |column: i32| -> Vec<f32> {
                (column * cell_width..(column + 1) * cell_width)
                    .map(|x| ink_in_column(picture, x))
                    .collect()
            };
            let inked: Vec<_> = (0..7)
                .filter(|&column| cell(column).iter().sum::<f32>() > 1.0)
                .collect();
            ensure(inked == [1, 2, 4, 5], "the ink is in the wrong cells")?;
            ensure(cell(1) != cell(2), "both halves are the same")?;
            ensure(
                cell(1) != cell(4) && cell(2) != cell(5),
                "two syllables look the same",
            )
        },
    );
}

#[test]
fn srgb_and_plain_targets_show_the_same_opaque_colours() {
    const LABEL_INK: Rgb = Rgb::hex(0x4080c0);
    let mut frame = blank_frame([64, 12], 8);
    for (row, column) in (0..4).flat_map(|row| (0..64).map(move |column| (row, column))) {
        let shade = (64 * row + column) as u8;
        let cell = Cell::new(
            'g',
            Rgb([255 - shade, shade / 2, 40]),
            Rgb([shade, 255 - shade, shade / 3]),
        );
        *frame.world.get_mut(column, row).unwrap() = cell;
        *frame.ui.get_mut(column, row + 4).unwrap() = cell;
    }
    let label = Label::new([256, 160], 40, LABEL_INK);
    frame.add_label(label, "H");
    let plain = render(&frame);
    assert_eq!(colour_at(&plain, [8 * 30, 0]), Rgb([30, 225, 10]));
    assert!(pixels(&plain).any(|([_, y], colour)| y >= 128 && colour == LABEL_INK));

    for format in [TextureFormat::Rgba8UnormSrgb, TextureFormat::Bgra8UnormSrgb] {
        let headless = headless();
        let picture = Renderer::new(&headless.gpu, format)
            .capture(&headless.gpu, &frame)
            .unwrap();
        // The soft edge of a label is blended, which an sRGB target does in linear light.
        let mut opaque = pixels(&plain).filter(|&([_, y], colour)| y < 128 || colour == LABEL_INK);
        let shifted =
            opaque.find(|&(pixel, colour)| distance(colour, colour_at(&picture, pixel)) > 2);
        assert_eq!(shifted, None, "in {format:?}");
    }
}

#[test]
fn an_opaque_foot_keeps_each_cells_paper_on_any_target() {
    const PAPERS: [Rgb; 2] = [Rgb::hex(0xc08040), Rgb::hex(0x0a3060)];
    let mut frame = blank_frame([8, 4], 8);
    for column in 0..8 {
        *frame.ui.get_mut(column, 3).unwrap() =
            Cell::new(' ', Rgb::WHITE, PAPERS[column as usize / 4]);
    }
    for format in [TextureFormat::Rgba8Unorm, TextureFormat::Rgba8UnormSrgb] {
        let headless = headless();
        let picture = Renderer::new(&headless.gpu, format)
            .capture(&headless.gpu, &frame)
            .unwrap();
        for (pixel, paper) in [
            ([4, 56], PAPERS[0]),
            ([60, 56], PAPERS[1]),
            ([60, 40], Rgb::BLACK),
        ] {
            assert!(
                distance(colour_at(&picture, pixel), paper) <= 1,
                "{pixel:?} in {format:?}"
            );
        }
    }
}

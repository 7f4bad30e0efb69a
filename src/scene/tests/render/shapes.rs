//! Bodies, auras and bevels, in pixels.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use super::{blank_frame, colour_at, distance, pixels, render};
use crate::cell::{Aura, AuraKind, Body, Cell, Coat, Frame, Halo, LooseCell, Outline, Rgb, Slope, TypeSize};

const FLOOR: Rgb = Rgb::hex(0x404040);
const COAT: Coat =
    Coat { fill: Rgb::hex(0x0000ff), rim: Rgb::hex(0xff0000), highlight: Some(Rgb::hex(0x00ff00)) };

fn floor(cell_width: i32) -> Frame {
    let mut frame = blank_frame([12, 6], cell_width);
    frame.world.cells_mut().fill(Cell::new(' ', FLOOR, FLOOR));
    frame.glow = 1.0;
    frame
}

/// The body alone, with its top left cell in column 2 and row 1.
fn add_body(frame: &mut Frame, art: &[&str]) {
    let glyphs = (0..)
        .zip(art)
        .flat_map(|(row, line)| (0..).zip(line.chars()).map(move |(column, glyph)| ([column, row], glyph)));
    let outline = Arc::new(Outline::of(glyphs.filter(|&(_, glyph)| glyph != ' ').collect()));
    let (corner, size, first) =
        ([2 * frame.world_cell.width(), frame.world_cell.height()], TypeSize::Full, frame.loose.len());
    frame.bodies.push(Body {
        outline,
        corner,
        size,
        coat: COAT,
        opacity: u8::MAX,
        strokes: first..first + 1,
    });
    frame.loose.push(LooseCell {
        corner,
        glyph: ' ',
        size,
        ink: FLOOR,
        opacity: 0,
        glow: 0,
        halo: Halo::None,
    });
}

/// The letter of the strongest part of a colour, or a dot for the floor.
fn hue(Rgb(colour): Rgb) -> char {
    (0..3)
        .find(|&part| {
            colour[part] > 100 && colour[part] >= colour[(part + 1) % 3].max(colour[(part + 2) % 3])
        })
        .map_or('.', |part| ['r', 'g', 'b'][part])
}

#[test]
fn a_body_fills_a_closed_figure_inside_its_rim_and_leaves_a_wide_gap_open() {
    for cell_width in [8, 13, 18] {
        let across_the_middle = |art: &[&str]| {
            let mut frame = floor(cell_width);
            add_body(&mut frame, art);
            let picture = render(&frame);
            let mut hues: Vec<_> =
                (0..picture.width as i32).map(|x| hue(colour_at(&picture, [x, 5 * cell_width]))).collect();
            hues.dedup();
            String::from_iter(hues)
        };
        assert_eq!(across_the_middle(&["/-----\\", "|     |", "\\-----/"]), ".rgrbrgr.", "at {cell_width}");
        assert_eq!(
            across_the_middle(&["#     #", "#     #", "#-----#"]),
            ".rgrbrgr.rgrbrgr.",
            "at {cell_width}"
        );
    }
}

#[test]
fn bodies_are_drawn_whole_however_many_have_gone_before() {
    let large = || {
        let mut frame = floor(8);
        add_body(&mut frame, &["#".repeat(40).as_str(); 14]);
        render(&frame)
    };
    // Each has an outline of its own, and together they fill the atlas more than once.
    let first = large();
    assert_eq!(hue(colour_at(&first, [60, 60])), 'b');
    assert!((0..24).all(|_| large().rgba == first.rgba));
}

#[test]
fn each_kind_of_aura_is_strongest_where_it_should_be_and_only_shadows_outlast_the_glow_setting() {
    // How much brighter it makes its middle, the right and the foot of its edge, and the corner of its quad.
    let brightening = |kind, glow| {
        let mut frame = floor(8);
        frame.glow = glow;
        frame.auras.push(Aura { centre: [48, 48], radii: [40, 40], kind, strength: 1.0 });
        let picture = render(&frame);
        [[48, 48], [78, 48], [48, 78], [10, 10]]
            .map(|pixel| (i32::from(colour_at(&picture, pixel).0[0]) - 0x40) / 50)
    };
    let downwards = AuraKind::Crescent { colour: Rgb::WHITE, bearing: FRAC_PI_2, spread: 1.0 };
    assert_eq!(brightening(AuraKind::Glow(Rgb::WHITE), 1.0), [3, 0, 0, 0]);
    assert_eq!(brightening(AuraKind::Ring(Rgb::WHITE), 1.0), [0, 3, 3, 0]);
    assert_eq!(brightening(downwards, 1.0), [0, 0, 3, 0]);
    assert_eq!(brightening(AuraKind::Glow(Rgb::WHITE), 0.0), [0; 4]);
    assert_eq!(brightening(AuraKind::Shadow, 0.0), [-1, 0, 0, 0]);
}

#[test]
fn a_slope_has_a_bright_lip_on_its_lighter_side_and_a_dark_line_on_the_other() {
    const TOP: Rgb = Rgb::hex(0x808080);
    let mut frame = blank_frame([1, 1], 10);
    frame.world.cells_mut().fill(Cell::new(Slope { step: 1, rises: false }.glyph(), FLOOR, TOP));
    let picture = render(&frame);
    let column: Vec<_> = pixels(&picture).filter(|([x, _], _)| *x == 5).map(|(_, colour)| colour).collect();
    assert!(distance(column[0], TOP) <= 1 && distance(column[19], FLOOR) <= 1);
    assert!(
        column[..8].iter().any(|colour| colour.0[0] > 0xa0)
            && column[8..].iter().any(|colour| colour.0[0] < 0x20)
    );
}

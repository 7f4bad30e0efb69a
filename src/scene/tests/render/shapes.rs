//! Loose glyphs, halos and bevels, in pixels.

use std::f32::consts::FRAC_PI_2;

use super::likeness::{IN_A_SHOT, difference};
use super::{blank_frame, colour_at, distance, pixels, render};
use crate::cell::{Cell, Face, Frame, Halo, HaloKind, LooseCell, Paint, Rgb, Slope, Transform};
use crate::gpu::Picture;

const FLOOR: Rgb = Rgb::hex(0x404040);
fn floor(cell_width: i32) -> Frame {
    let mut frame = blank_frame([12, 6], cell_width);
    frame.world.cells_mut().fill(Cell::new(' ', FLOOR, FLOOR));
    frame.glow = 1.0;
    frame
}

/// Blue with a red edge, in the middle of a floor whose cells are 8 wide.
fn with_glyph(glyph: char, size: f32, turn: f32) -> Frame {
    let mut frame = floor(8);
    let paint = Paint::plain(Rgb::hex(0x0000ff)).edged(Rgb::hex(0xff0000), 3.0);
    frame.loose.push(LooseCell::new(
        glyph,
        Face::Serif,
        Transform::upright([48, 48], size).turned(turn),
        paint,
    ));
    frame
}

/// The hues along the middle row, each once however wide it is.
fn across_the_middle(picture: &Picture) -> String {
    let mut hues: Vec<_> = (0..picture.width as i32)
        .map(|x| hue(colour_at(picture, [x, 48])))
        .collect();
    hues.dedup();
    String::from_iter(hues)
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
fn a_loose_glyph_is_its_size_at_any_turn_and_has_its_edge_all_round() {
    assert_eq!(
        across_the_middle(&render(&with_glyph('O', 80.0, 0.0))),
        ".rbr.rbr."
    );
    for (size, turn, axis) in [(20.0, 0.0, 1), (50.0, FRAC_PI_2, 0), (84.0, 0.0, 1)] {
        let picture = render(&with_glyph('I', size, turn));
        let inked: Vec<_> = pixels(&picture)
            .filter(|&(_, colour)| hue(colour) == 'b')
            .map(|it| it.0[axis])
            .collect();
        let length = inked.iter().max().unwrap() - inked.iter().min().unwrap() + 1;
        assert!(
            (length as f32 - size).abs() <= 2.0,
            "{length} pixels for a size of {size}"
        );
    }
}

#[test]
fn a_glyph_far_larger_than_its_field_is_still_sharp() {
    let mut frame = with_glyph('I', 250.0, 0.0);
    frame.loose[0].paint.edge = None;
    let picture = render(&frame);
    let is_blurred = |&x: &i32| (0x50..0xf0).contains(&colour_at(&picture, [x, 48]).0[2]);
    assert!(across_the_middle(&picture) == ".b." && (0..96).filter(is_blurred).count() <= 2);
}

#[test]
fn loose_glyphs_are_drawn_whole_however_many_have_gone_before() {
    let first = render(&with_glyph('O', 80.0, 0.0));
    // Together they fill the atlas more than once.
    for syllables in ('가'..'힣').step_by(12).collect::<Vec<_>>().chunks(100) {
        let mut frame = with_glyph('O', 80.0, 0.0);
        let unseen = LooseCell {
            place: Transform::upright([-99, 0], 9.0),
            ..frame.loose[0]
        };
        frame.loose.splice(
            0..0,
            syllables.iter().map(|&glyph| LooseCell { glyph, ..unseen }),
        );
        assert!(difference(&first, &render(&frame), IN_A_SHOT).is_none());
    }
}

#[test]
fn each_kind_of_halo_is_strongest_where_it_should_be_and_only_shadows_outlast_the_glow_setting() {
    // How much brighter it makes its middle, the right and the foot of its edge, and the corner of its quad.
    let brightening = |kind, glow| {
        let mut frame = floor(8);
        frame.glow = glow;
        frame.halos.push(Halo {
            centre: [48, 48],
            radii: [40, 40],
            kind,
            strength: 1.0,
        });
        let picture = render(&frame);
        [[48, 48], [78, 48], [48, 78], [10, 10]]
            .map(|pixel| (i32::from(colour_at(&picture, pixel).0[0]) - 0x40) / 50)
    };
    let downwards = HaloKind::Crescent {
        colour: Rgb::WHITE,
        bearing: FRAC_PI_2,
        spread: 1.0,
    };
    assert_eq!(brightening(HaloKind::Glow(Rgb::WHITE), 1.0), [3, 0, 0, 0]);
    assert_eq!(brightening(HaloKind::Ring(Rgb::WHITE), 1.0), [0, 3, 3, 0]);
    assert_eq!(brightening(downwards, 1.0), [0, 0, 3, 0]);
    assert_eq!(brightening(HaloKind::Glow(Rgb::WHITE), 0.0), [0; 4]);
    assert_eq!(brightening(HaloKind::Shadow, 0.0), [-1, 0, 0, 0]);
}

#[test]
fn a_slope_has_a_bright_lip_on_its_lighter_side_and_a_dark_line_on_the_other() {
    const TOP: Rgb = Rgb::hex(0x808080);
    let mut frame = blank_frame([1, 1], 10);
    frame.world.cells_mut().fill(Cell::new(
        Slope {
            step: 1,
            rises: false,
        }
        .glyph(),
        FLOOR,
        TOP,
    ));
    let picture = render(&frame);
    let column: Vec<_> = pixels(&picture)
        .filter(|([x, _], _)| *x == 5)
        .map(|(_, colour)| colour)
        .collect();
    assert!(distance(column[0], TOP) <= 1 && distance(column[19], FLOOR) <= 1);
    assert!(
        column[..8].iter().any(|colour| colour.0[0] > 0xa0)
            && column[8..].iter().any(|colour| colour.0[0] < 0x20)
    );
}

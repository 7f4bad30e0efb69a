//! Loose glyphs, and the cuts of edges, in pixels.

use std::f32::consts::FRAC_PI_2;

use super::likeness::{IN_A_SHOT, difference};
use super::{blank_frame, colour_at, distance, pixels, render};
use crate::cell::{Cell, Cut, Face, Frame, LooseCell, Paint, Rgb, Rim, Slope, Transform};
use crate::gpu::Picture;

const FLOOR: Rgb = Rgb::hex(0x404040);
fn floor(cell_width: i32) -> Frame {
    let mut frame = blank_frame([12, 6], cell_width);
    frame.world.cells_mut().fill(Cell::new(' ', FLOOR, FLOOR));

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

/// A cell with `upper` above an edge that crosses it in this quarter, and `lower` below.
fn cut_cell(column: i32, quarter: i32, [upper, lower]: [Rgb; 2], rim: Rim) -> Cell {
    let cut = Cut {
        slope: Slope::crossing(column, quarter),
        rim,
    };
    let mut cell = if cut.has_paper_above() {
        Cell::new(' ', lower, upper)
    } else {
        Cell::new(' ', upper, lower)
    };
    cell.surface.cut = Some(cut);
    cell
}

#[test]
fn cuts_join_into_one_straight_edge() {
    for (cell_width, rises) in [4, 5, 6, 9, 18]
        .into_iter()
        .flat_map(|width| [(width, false), (width, true)])
    {
        let mut frame = blank_frame([8, 2], cell_width);
        for column in 0..8 {
            let quarter = if rises { 7 - column } else { column };
            *frame.world.get_mut(column, 1).unwrap() = Cell::new(' ', Rgb::WHITE, Rgb::WHITE);
            *frame.world.get_mut(column, quarter / 4).unwrap() =
                cut_cell(column, quarter, [Rgb::BLACK, Rgb::WHITE], Rim::Neither);
        }

        let picture = render(&frame);
        for x in 0..8 * cell_width {
            let ink: f32 = (0..4 * cell_width)
                .map(|y| colour_at(&picture, [x, y]).parts()[0])
                .sum();
            let along = x as f32 + 0.5;
            let height = if rises {
                along
            } else {
                picture.width as f32 - along
            } / 2.0;
            assert!(
                (ink - height).abs() < 0.1,
                "a step at {x}, with cells {cell_width} wide"
            );
        }
    }
}

#[test]
fn a_rim_is_a_pale_line_on_its_own_side_of_a_cut() {
    const RISER: Rgb = Rgb::hex(0x101010);
    let mut frame = blank_frame([1, 1], 10);
    frame
        .world
        .cells_mut()
        .fill(cut_cell(1, 1, [FLOOR, RISER], Rim::Upper));
    let picture = render(&frame);
    let column: Vec<_> = (0..20).map(|y| colour_at(&picture, [5, y])).collect();
    assert!(distance(column[0], FLOOR) <= 1 && column[6].0[0] > 0xc0);
    assert!(
        column[9..]
            .iter()
            .all(|&colour| distance(colour, RISER) <= 1)
    );
}

//! The pictures in `tests/golden`.

use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::Path;

use super::likeness::{EdgeShift, IN_A_SHEET, IN_A_SHOT, difference};
use super::sheets::sheets;
use super::{distance, render};
use crate::cell::{Frame, Script};
use crate::gpu::Picture;
use crate::scene::tests::catalogue::{BLESSED, Entry, in_repository, is_blessing, read};
use crate::scene::tests::harness::Player;

/// The frame that `glyphfall shot` would draw.
fn shot(entry: &Entry<'_>) -> Frame {
    let mut runner = entry.runner();
    let [width, height] = entry.size();
    for _ in 0..entry.ticks().unwrap_or(0) {
        runner.tick();
    }
    runner.game.frame(width, height).clone()
}

fn load(path: &Path) -> Option<Picture> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).ok()?))
        .read_info()
        .ok()?;
    let mut rgb = vec![0; reader.output_buffer_size()?];
    let info = reader
        .next_frame(&mut rgb)
        .ok()
        .filter(|info| info.color_type == png::ColorType::Rgb)?;
    let rgba = rgb
        .chunks(3)
        .flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255])
        .collect();
    Some(Picture {
        width: info.width,
        height: info.height,
        rgba,
    })
}

fn save(picture: &Picture, path: &str) {
    let path = in_repository(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    picture
        .write_png(BufWriter::new(File::create(path).unwrap()))
        .unwrap();
}

/// Says what is wrong with one picture, if anything.
fn check(name: &str, frame: &Frame, shift: EdgeShift) -> Option<String> {
    let actual = render(frame);
    let golden = format!("tests/golden/{name}.png");
    if is_blessing() {
        save(&actual, &golden);
        return Some(format!("{golden} was {BLESSED}"));
    }
    let fault = match load(&in_repository(&golden)) {
        None => "cannot be read".to_owned(),
        Some(expected) if [expected.width, expected.height] != frame.size => {
            "has another size".to_owned()
        }
        Some(expected) => {
            let path = format!("target/golden/{name}.diff.png");
            save(&difference(&expected, &actual, shift)?, &path);
            format!("differs as {path} shows")
        }
    };
    let path = format!("target/golden/{name}.png");
    save(&actual, &path);
    Some(format!(
        "{golden} {fault}; if {path} is right, run this test with GLYPHFALL_BLESS=1"
    ))
}

#[test]
fn every_shot_matches_its_golden_picture() {
    let list = read("tests/golden/shots.txt");
    let entries: Vec<_> = list.lines().filter_map(Entry::parse).collect();
    assert!(!entries.is_empty(), "there are no shots");
    let faults: Vec<_> = entries
        .iter()
        .filter_map(|entry| check(entry.head, &shot(entry), IN_A_SHOT))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_sheet_of_figures_matches_its_golden_picture() {
    let faults: Vec<_> = sheets()
        .iter()
        .filter_map(|(name, frame)| check(name, frame, IN_A_SHEET))
        .collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_comparison_forgives_rounding_and_catches_one_wrong_glyph() {
    let mut frame = Player::on_stage(&read("tests/golden/ford.toml"))
        .game
        .frame(840, 600)
        .clone();
    // Of all the figures only the hero's body is kept, so that nothing covers it.
    frame.loose.retain(|cell| cell.glyph == '@');

    let right = render(&frame);
    let rounded = Picture {
        rgba: right.rgba.iter().map(|part| part ^ 3).collect(),
        ..right
    };
    assert!(difference(&right, &rounded, IN_A_SHOT).is_none());

    let [mut in_ui, mut in_figure, mut in_terrain] = [(); 3].map(|()| frame.clone());
    in_ui
        .ui
        .cells_mut()
        .iter_mut()
        .find(|cell| cell.glyph == 'e')
        .unwrap()
        .glyph = 'c';
    in_figure.loose[0].glyph = '8';

    // The hero's light makes the boldest letters, and its body would hide them.
    in_terrain.loose.clear();
    let bare = render(&in_terrain);
    // The boldest letter of the terrain, in the rows that the HUD leaves free.
    let cells = in_terrain.world.cells_mut();
    let quarter = cells.len() / 4;
    let letters = cells[quarter..3 * quarter].iter_mut().filter(|cell| {
        cell.glyph.is_ascii_lowercase()
            && cell.surface.script == Script::Prose
            && cell.surface.cut.is_none()
    });
    let boldest = letters
        .max_by_key(|cell| distance(cell.ink, cell.paper))
        .unwrap();
    boldest.glyph = 'M';
    for (place, right, wrong) in [
        ("the UI", &right, in_ui),
        ("a figure", &right, in_figure),
        ("the terrain", &bare, in_terrain),
    ] {
        assert!(
            difference(right, &render(&wrong), IN_A_SHOT).is_some(),
            "a wrong glyph in {place} was missed"
        );
    }
}

#[test]
fn one_wrong_glyph_is_caught_on_every_sheet() {
    for (name, mut frame) in sheets() {
        let right = render(&frame);
        let cells = frame.loose.iter_mut().chain(&mut frame.overlay);
        // The label on a prop can be a speck, which no likeness would tell apart.
        cells
            .filter(|cell| cell.glyph.is_ascii_alphabetic() && cell.place.down[1] >= 16.0)
            .last()
            .unwrap()
            .glyph = '8';
        assert!(
            difference(&right, &render(&frame), IN_A_SHEET).is_some(),
            "{name}"
        );
    }
}

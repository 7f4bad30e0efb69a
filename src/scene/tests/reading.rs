//! A cast reads itself out in the world, and a card shows what it offers.

use std::collections::BTreeSet;

use crate::cell::Frame;
use crate::game::tests::content;
use crate::game::{Line, Mark, Named, Sentence, Start, World};
use crate::scene::Assets;
use crate::scene::screens::Rehearsal;
use crate::settings::Settings;
use crate::view::{Extent, View};

/// The glyphs that are drawn at least a row high and flat, as a mark is when it acts, and no figure's letter is.
fn large_glyphs(frame: &Frame) -> Vec<char> {
    let row = 1.5 * frame.world_cell.height() as f32;
    let large = frame.loose.iter().filter(|cell| {
        cell.place.size() >= row
            && cell.paint.depth == 0.0
            && cell.paint.filling.is_none()
            && cell.printed.is_none()
            && cell.paint.edge.is_some()
    });
    large.map(|cell| cell.glyph).collect()
}

/// The large glyphs of each frame of one beat of a line's rehearsal.
fn rehearse(sentence: Sentence, assets: &Assets) -> Vec<Vec<char>> {
    let world = World::new(content(), Start::story());
    let mut loadout = world.hero().loadout;
    loadout.grow_to(Sentence::LONGEST);
    loadout.write(Line::Blade, sentence);
    let mut rehearsal = Rehearsal::new(&world, loadout, Line::Blade);
    let settings = Settings::default();
    let mut view = View::default();
    let frame = |_| {
        for _ in 0..4 {
            rehearsal.tick(&world, &assets.art);
        }
        view.clear(Extent::Pixels([960, 540]), &settings);
        view.draw_world(rehearsal.live.view(1.0, [0.5; 2]), &assets.art, &settings);
        large_glyphs(&view.frame)
    };
    (0..27).map(frame).collect()
}

#[test]
fn every_mark_is_seen_large_in_its_example_and_none_is_seen_in_a_plain_line() {
    let assets = Assets::base();
    let seen_in = |sentence| -> BTreeSet<char> {
        rehearse(sentence, &assets).into_iter().flatten().collect()
    };
    let plain = seen_in(Sentence::default());
    for &mark in Mark::ALL {
        assert!(seen_in(mark.example()).contains(&mark.glyph()), "{mark:?}");
        // The sword is a dagger sign.
        assert!(
            mark == Mark::Obelisk || !plain.contains(&mark.glyph()),
            "{mark:?}"
        );
    }
}

#[test]
fn the_wildest_line_has_few_marks_acting_at_once() {
    let frames = rehearse(": ^ * ~ & ! ;".parse().unwrap(), &Assets::base());
    let most = frames.iter().map(Vec::len).max().unwrap();
    assert!((6..=18).contains(&most), "{most}");
}

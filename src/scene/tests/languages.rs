//! The message files agree with each other, and the fonts have all that is shown.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::harness::{Player, assets};
use super::screens::SURVEY;
use crate::cell::{Cell, CellSize, Face, Frame};
use crate::game::tests::content;
use crate::game::{Pack, Progress, Start};
use crate::gpu::{Fonts, tiling_cover};
use crate::settings::Language;

const LANGUAGES: [Language; 2] = [Language::English, Language::Korean];

/// Each key with its text, in the order of the files.
fn messages(language: Language) -> Vec<(&'static str, &'static str)> {
    static BASE: LazyLock<Pack> = LazyLock::new(Pack::base);
    let files = BASE
        .files("lang")
        .filter(|file| Language::from_tag(&file.stem()[..2]) == language);
    let lines = files.flat_map(|file| file.text.lines());
    let messages = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    messages
        .map(|line| {
            line.split_once(" = ")
                .unwrap_or_else(|| panic!("`{line}` is not `key = text`"))
        })
        .collect()
}

fn variables(text: &str) -> BTreeSet<&str> {
    text.split('$')
        .skip(1)
        .filter_map(|rest| rest.split([' ', '}']).next())
        .collect()
}

/// Latin letters from the Hangul font would not match their neighbours. Tiling glyphs are drawn in code.
#[track_caller]
fn assert_covered(glyphs: impl IntoIterator<Item = char>) {
    let mut fonts = Fonts::embedded();
    let first = fonts.find('A', Face::Text).unwrap().0;
    let glyphs: BTreeSet<_> = glyphs.into_iter().collect();
    assert!(glyphs.len() > 50, "only {glyphs:?} were seen");
    let is_lacking = |&glyph: &char| {
        fonts
            .find(glyph, Face::Text)
            .is_none_or(|(face, _)| face != first && !('가'..='힣').contains(&glyph))
    };
    let needs_a_font = |&glyph: &char| {
        tiling_cover(glyph, CellSize::default(), 0, 0).is_none() && glyph != Cell::WIDE_TAIL
    };
    let lacking: Vec<_> = glyphs
        .into_iter()
        .filter(needs_a_font)
        .filter(is_lacking)
        .collect();
    assert!(lacking.is_empty(), "the fonts lack {lacking:?}");
}

fn note_glyphs(seen: &mut BTreeSet<char>, frame: &Frame) {
    seen.extend(
        frame
            .world
            .cells()
            .iter()
            .chain(frame.ui.cells())
            .map(|cell| cell.glyph),
    );
    seen.extend(
        frame
            .loose
            .iter()
            .filter(|cell| cell.face == Face::Text)
            .map(|cell| cell.glyph),
    );
    seen.extend(frame.labels().flat_map(|(_, text)| text.chars()));
}

#[test]
fn both_languages_have_the_same_keys_with_the_same_variables() {
    let [english, korean] = LANGUAGES.map(|language| {
        messages(language)
            .into_iter()
            .map(|(key, text)| (key, variables(text)))
            .collect::<BTreeMap<_, _>>()
    });
    let keys = english.keys().chain(korean.keys()).copied();
    let differing: BTreeSet<_> = keys
        .filter(|&key| english.get(key) != korean.get(key))
        .collect();
    assert!(differing.is_empty(), "{differing:?}");
    assert_eq!(english["notice-opened"], BTreeSet::from(["prize"]));
}

#[test]
fn the_fonts_cover_every_message() {
    assert_covered(
        LANGUAGES
            .into_iter()
            .flat_map(messages)
            .flat_map(|(_, text)| text.chars()),
    );
}

#[test]
fn the_fonts_cover_every_figure() {
    let art = assets().art;
    let mut fonts = Fonts::embedded();
    let parts = art
        .figures
        .iter()
        .flat_map(|(_, figure)| &figure.groups)
        .flat_map(|group| &group.parts);
    let lacking: Vec<_> = parts
        .filter(|part| fonts.find(part.glyph, part.face).is_none())
        .map(|part| part.glyph)
        .collect();
    assert!(lacking.is_empty(), "the fonts lack {lacking:?}");
}

#[test]
fn the_fonts_cover_every_screen() {
    assert_covered(SURVEY.glyphs.iter().copied());
}

#[test]
fn the_fonts_cover_the_rooms_and_the_fights_of_every_chapter() {
    let mut seen = BTreeSet::new();
    let mut walker = Player::of(Start::story());
    for chapter in 0..content().story.len() {
        let rooms = &mut walker.world_mut().run.floor.rooms;
        for room in rooms.iter_mut() {
            room.progress = Progress::Seen;
        }
        let centres: Vec<_> = rooms.iter().map(|room| room.centre).collect();
        for centre in centres {
            walker.hero_mut().body.mover.place(centre);
            walker.forget_effects();
            note_glyphs(&mut seen, &walker.frame());
        }
        walker.skip_chapter();

        let mut fight = Player::in_a_fight(chapter).hand_to_bot();
        for _ in 0..60 {
            for _ in 0..9 {
                fight.tick();
            }
            note_glyphs(&mut seen, fight.game.frame(1280, 720));
        }
    }
    assert_covered(seen);
}

//! Words that cross the screen for a moment, and the title page of a chapter.

use super::canvas::Canvas;
use super::heading::numeral;
use super::pen::{Pane, width};
use crate::cell::{Aura, AuraKind, Face, LooseCell, Paint};
use crate::game::{Mode, RenderState};
use crate::view::effects::{Banner, Edge};
use crate::view::palette::{GOLD, TEXT};

/// A chapter gets a whole page if the hero `is_arriving` in it. `bottom` is how many rows are taken there.
pub fn draw_banner(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    banner: Banner,
    opacity: f32,
    is_arriving: bool,
    bottom: i32,
) {
    let words = canvas.words;
    let screen = canvas.screen();
    let legend = &*canvas.art.legend;
    let (title, story, rows) = match banner {
        Banner::Chapter(chapter) => (
            words.name_of(chapter, legend),
            words.detail(chapter, "story", legend),
            3.0,
        ),
        Banner::Flood => (words.get("mode-flood"), words.get("flood-story"), 3.0),
        Banner::Boss(kind, _) => (
            words.name_of(kind, legend),
            words.detail(kind, "title", legend),
            3.0,
        ),
        Banner::Phase(kind, phase, _) => (words.name_in_phase(kind, phase, legend), "".into(), 3.0),
        Banner::Elite(elite) => (
            words.name_if_any(elite, legend).unwrap_or_default(),
            words.detail(elite, "about", legend),
            1.8,
        ),
        // The heading says what it asks.
        Banner::Objective(objective) => (words.name_of(objective, legend), "".into(), 2.2),
        Banner::Surge(surge) => (
            words.name_of(surge, legend),
            words.detail(surge, "about", legend),
            2.2,
        ),
        Banner::Answer(event, index, is_lucky) => {
            let ending = if is_lucky { "result" } else { "failure" };
            (
                words.name_of(event, legend),
                words.detail(event, format_args!("{ending}{}", index + 1), legend),
                1.8,
            )
        }
        Banner::Bonus => (words.get("banner-bonus"), "".into(), 1.8),
        Banner::BossFallen if state.run.mode == Mode::Flood => (
            words.get("banner-boss-fallen"),
            words.get("banner-endless"),
            2.2,
        ),
        Banner::BossFallen => (
            words.get("banner-boss-fallen"),
            words.get("banner-way-open"),
            2.2,
        ),
        Banner::Cleared => (words.get("banner-cleared"), "".into(), 1.8),
        Banner::LevelUp => (words.get("banner-level-up"), "".into(), 1.8),
    };
    let has_heading = state.boss().is_some() || state.objective().is_some();
    let top = match banner.edge() {
        Edge::Top if story.is_empty() && !has_heading => 0,
        Edge::Top => 4,
        Edge::Bottom => -bottom - 5,
    };
    let mut pane = screen.part(0, top, screen.width, 6);
    let is_page = is_arriving && matches!(banner, Banner::Chapter(_));
    if is_page {
        pane.top = screen.height / 2 - 1;
        draw_title_page(
            canvas,
            legend.chapters[state.floor.chapter].number,
            pane,
            opacity,
        );
    } else if !story.is_empty() {
        let centre = canvas.centre_of(pane);
        let cell = canvas.frame.ui_cell;
        let radii = [56 * cell.width(), 6 * cell.height()];
        canvas.frame.auras.push(Aura {
            centre,
            radii,
            kind: AuraKind::Shadow,
            strength: 0.8 * opacity,
        });
    }
    canvas.headline(pane.part(0, 0, pane.width, 3), rows, GOLD, opacity, title);
    draw_prose(
        canvas,
        pane.part(0, if is_page { 4 } else { 3 }, pane.width, 3),
        &story,
        opacity,
    );
}

/// In the serif, on three rows. A long line is broken at the space nearest its middle.
pub fn draw_prose(canvas: &mut Canvas<'_>, pane: Pane, text: &str, opacity: f32) {
    let spaces = text
        .match_indices(' ')
        .map(|(index, _)| index)
        .filter(|_| width(text) > 64);
    let (first, second) = text.split_at(
        spaces
            .min_by_key(|index| index.abs_diff(text.len() / 2))
            .unwrap_or(text.len()),
    );
    for (line, pane) in [
        (first, pane.part(0, 0, pane.width, 1)),
        (second, pane.part(0, 1, pane.width, 2)),
    ] {
        if !line.is_empty() {
            canvas.headline(pane, 1.25, TEXT, opacity, line.trim());
        }
    }
}

/// All but its words, which go in `pane`.
fn draw_title_page(canvas: &mut Canvas<'_>, chapter: usize, pane: Pane, opacity: f32) {
    let screen = canvas.screen();
    canvas.veil(0.96 * opacity);
    canvas.headline(
        screen.part(0, pane.top - 8, screen.width, 6),
        6.5,
        GOLD,
        opacity,
        numeral(chapter),
    );
    let middle = canvas.rows_at(screen.part(0, pane.top - 2, screen.width, 2));
    let paint = Paint::plain(GOLD).faded(0.7 * opacity);
    canvas.frame.overlay.push(LooseCell::new(
        '§',
        Face::Serif,
        middle.turned(std::f32::consts::FRAC_PI_2).scaled(1.6),
        paint,
    ));
    for rule in [-5.0, -2.5, 2.5, 5.0] {
        let place = middle.shifted([rule, 0.0]).scaled(2.5);
        canvas
            .frame
            .overlay
            .push(LooseCell::new(LooseCell::RULE, Face::Mono, place, paint));
    }
}

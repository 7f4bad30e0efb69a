//! Draws the words that cross the screen for a moment, and the title page of a chapter.

use std::borrow::Cow;

use crate::cell::{Face, LooseCell, Paint};
use crate::game::{Legend, Mode, RenderState};
use crate::view::palette::GOLD;
use crate::view::state::{Banner, ScreenEdge, ShownBanner};
use crate::view::ui::text::{Words, numeral};
use crate::view::ui::toolkit::{Canvas, Pane};

// The heights of a banner's title, in rows.
const LARGE: f32 = 3.0;
const MEDIUM: f32 = 2.2;
const SMALL: f32 = 1.8;
const ONE_LINE: f32 = 1.3;

/// What a banner says.
struct BannerText<'a> {
    title: Cow<'a, str>,
    title_rows: f32,
    /// The sentence under the title, which may be empty.
    story: Cow<'a, str>,
}

impl<'a> BannerText<'a> {
    fn of(banner: Banner, mode: Mode, words: &'a Words, legend: &Legend) -> Self {
        match banner {
            Banner::Chapter(chapter) => Self::new(words.name_of(chapter, legend), LARGE)
                .over(words.detail(chapter, "story", legend)),
            Banner::Flood => {
                Self::new(words.get("mode-flood"), LARGE).over(words.get("flood-story"))
            }
            Banner::Boss(kind, _) => Self::new(words.name_of(kind, legend), LARGE)
                .over(words.detail(kind, "title", legend)),
            Banner::BossPhase(kind, phase, _) => {
                Self::new(words.name_in_phase(kind, phase, legend), LARGE)
            }
            Banner::Elite(elite) => {
                let name = words.name_if_any(elite, legend).unwrap_or_default();
                Self::new(name, ONE_LINE).over(words.detail(elite, "about", legend))
            }
            Banner::Surge(surge) => Self::new(words.name_of(surge, legend), MEDIUM)
                .over(words.detail(surge, "about", legend)),
            Banner::Answer {
                event,
                index,
                is_lucky,
            } => {
                let ending = if is_lucky { "result" } else { "failure" };
                let story = words.detail(event, format_args!("{ending}{}", index + 1), legend);
                Self::new(words.name_of(event, legend), SMALL).over(story)
            }
            Banner::Secret => Self::new(words.get("banner-secret"), SMALL),
            Banner::Bonus => Self::new(words.get("banner-bonus"), SMALL),
            Banner::BossFallen => {
                let story = if mode.rules().is_one_long_fight {
                    "banner-endless"
                } else {
                    "banner-way-open"
                };
                Self::new(words.get("banner-boss-fallen"), MEDIUM).over(words.get(story))
            }
            Banner::Cleared => Self::new(words.get("banner-cleared"), SMALL),
            Banner::LevelUp => Self::new(words.get("banner-level-up"), SMALL),
        }
    }

    fn new(title: Cow<'a, str>, title_rows: f32) -> Self {
        Self {
            title,
            title_rows,
            story: Cow::Borrowed(""),
        }
    }

    fn over(self, story: Cow<'a, str>) -> Self {
        Self { story, ..self }
    }
}

/// Draws a banner. A chapter gets a whole page if the hero `is_arriving` in it.
/// `bottom_rows` is how many rows at the bottom of the screen are taken.
pub fn draw_banner(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    shown: ShownBanner,
    is_arriving: bool,
    bottom_rows: i32,
) {
    let ShownBanner { banner, opacity } = shown;
    let screen = canvas.screen();
    let legend = &*canvas.art.legend;
    let text = BannerText::of(banner, state.run.mode, canvas.words, legend);

    // An elite comes in the thick of a fight, which its news must not cover.
    if matches!(banner, Banner::Elite(_)) {
        let line = format_args!("{} · {}", text.title, text.story);
        canvas.headline(
            screen.rows(-bottom_rows - 2, 2),
            text.title_rows,
            GOLD,
            opacity,
            line,
        );
        return;
    }

    let has_heading = state.boss().is_some() || state.objective().is_some();
    let top = match banner.edge() {
        ScreenEdge::Top if text.story.is_empty() && !has_heading => 0,
        ScreenEdge::Top => 4,
        ScreenEdge::Bottom => -bottom_rows - 5,
    };
    let mut pane = screen.rows(top, 6);
    let is_page = is_arriving && matches!(banner, Banner::Chapter(_));
    if is_page {
        pane.top = screen.height / 2 - 1;
        let number = legend.chapters[state.floor.chapter].number;
        draw_title_page(canvas, number, pane, opacity);
    } else if !text.story.is_empty() {
        draw_shadow(canvas, pane, opacity);
    }

    let story_row = if is_page { 4 } else { 3 };
    canvas.headline(pane.rows(0, 3), text.title_rows, GOLD, opacity, text.title);
    canvas.prose(pane.rows(story_row, 3), &text.story, opacity);
}

/// Darkens the world behind a banner, so that its small words can be read.
fn draw_shadow(canvas: &mut Canvas<'_>, pane: Pane, opacity: f32) {
    let cell = canvas.frame.ui_cell;
    let radii = [40 * cell.width(), 4 * cell.height()];
    let centre = canvas.centre_of(pane);
    canvas.frame.shade_around(centre, radii, 0.8 * opacity);
}

/// Draws all of a chapter's title page but its words, which go in `pane`.
fn draw_title_page(canvas: &mut Canvas<'_>, chapter: usize, pane: Pane, opacity: f32) {
    const NUMERAL_ROWS: f32 = 6.5;

    let screen = canvas.screen();
    canvas.veil(0.96 * opacity);
    let above = screen.rows(pane.top - 8, 6);
    canvas.headline(above, NUMERAL_ROWS, GOLD, opacity, numeral(chapter));

    // An ornament lies between the numeral and the words: a section sign on its side, between two rules.
    let middle = canvas.rows_at(screen.rows(pane.top - 2, 2));
    let paint = Paint::plain(GOLD).faded(0.7 * opacity);
    let cells = &mut canvas.frame.overlay;
    let sideways = middle.turned(std::f32::consts::FRAC_PI_2).scaled(1.6);
    cells.push(LooseCell::new('§', Face::Serif, sideways, paint));
    for across in [-5.0, -2.5, 2.5, 5.0] {
        let place = middle.shifted([across, 0.0]).scaled(2.5);
        cells.push(LooseCell::new(LooseCell::RULE, Face::Mono, place, paint));
    }
}

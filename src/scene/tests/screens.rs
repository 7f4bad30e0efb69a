//! Every screen can be read, in each language, at each size and on each device.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use unicode_width::UnicodeWidthStr;

use super::gallery::each_screen;
use super::harness::{Player, USUAL, assets};
use super::looking::{luminance, ui_lines};
use crate::cell::LooseCell;
use crate::cell::{Cell, Face, Frame, Layer, Rgb};
use crate::game::{Action, Start};
use crate::scene::screens::{EndingScreen, Page};
use crate::scene::{Device, Extent, Game};
use crate::settings::{Language, Setting};
use crate::view::Words;
use crate::view::ui::CUT_SHORT;

const SIZES: [[u32; 2]; 5] = [
    [1280, 720],
    [1920, 1080],
    [800, 600],
    [3840, 1080],
    [720, 1280],
];
const LEAST_CONTRAST: f32 = 4.5;

/// Composing takes seconds, so it is done once for all that is asked of the frames.
pub static SURVEY: LazyLock<Survey> = LazyLock::new(|| {
    let mut survey = Survey::default();
    for language in [Language::English, Language::Korean] {
        each_screen(language, |name, game| {
            survey.try_every_way(&format!("{name}, in {language:?}"), game)
        });
    }
    survey
});

/// The first fault of one kind on each screen.
#[derive(Default)]
struct Faults(BTreeMap<String, String>);

impl Faults {
    fn note(&mut self, sight: &Sight<'_>, what: &str) {
        let ui = &sight.frame.ui;
        let device = sight.device;
        let describe = || {
            format!(
                "{}×{} cells, {device:?}: {}",
                ui.columns(),
                ui.rows(),
                what.trim()
            )
        };
        self.0.entry(sight.name.to_owned()).or_insert_with(describe);
    }

    #[track_caller]
    fn assert_none(&self) {
        let lines: Vec<_> = self
            .0
            .iter()
            .map(|(screen, fault)| format!("{screen}\n    {fault}"))
            .collect();
        assert!(
            lines.is_empty(),
            "on {} screens:\n{}",
            lines.len(),
            lines.join("\n")
        );
    }
}

/// One frame of one screen.
struct Sight<'a> {
    name: &'a str,
    device: Device,
    frame: &'a Frame,
}

#[derive(Default)]
pub struct Survey {
    overflows: Faults,
    missing_messages: Faults,
    faint_text: Faults,
    /// Those beyond ASCII.
    pub glyphs: BTreeSet<char>,
}

impl Survey {
    fn try_every_way(&mut self, name: &str, game: &mut Game) {
        for device in [Device::Keyboard, Device::Mouse, Device::Pad] {
            game.context.host.device = device;
            game.context.refresh();
            // The layout follows from the number of cells, which several of these have in common.
            let mut grids = BTreeSet::new();
            for (text_size, size) in
                (0..3).flat_map(|text_size| SIZES.map(|size| (text_size, size)))
            {
                game.context
                    .store
                    .settings
                    .set(Setting::TextSize, text_size);
                game.view
                    .clear(Extent::Pixels(size), &game.context.store.settings);
                if grids.insert([game.view.frame.ui.columns(), game.view.frame.ui.rows()]) {
                    let frame = game.compose(Extent::Pixels(size), 1.0);
                    let sight = Sight {
                        name,
                        device,
                        frame,
                    };
                    self.read_grid(&sight);
                    self.read_labels(&sight);
                }
            }
        }
    }

    fn read_grid(&mut self, sight: &Sight<'_>) {
        for (cells, text) in sight.frame.ui.lines().zip(ui_lines(sight.frame, 0)) {
            self.read_text(sight, &text);
            for cell in cells {
                if cell.glyph == CUT_SHORT {
                    self.overflows.note(sight, &text);
                } else if cell.glyph.is_alphanumeric() && contrast(cell) < LEAST_CONTRAST {
                    self.faint_text.note(
                        sight,
                        &format!("{:.1}:1 for {cell:?} in {text}", contrast(cell)),
                    );
                }
            }
        }
    }

    fn read_labels(&mut self, sight: &Sight<'_>) {
        for (label, text) in sight.frame.labels() {
            self.read_text(sight, text);
            // A column of the grid's fonts is 0.6 of their size wide, and a line of the serif is narrower.
            let width = text.width() as f32
                * label.size as f32
                * if label.face == Face::Serif { 0.55 } else { 0.6 };
            let start = label.centre[0] as f32 + label.start(width);
            let fits = start > 0.0 && start + width < sight.frame.size[0] as f32;
            if label.layer == Layer::OverUi && !fits {
                self.overflows.note(sight, text);
            }
        }
    }

    fn read_text(&mut self, sight: &Sight<'_>, text: &str) {
        self.glyphs
            .extend(text.chars().filter(|glyph| !glyph.is_ascii()));
        if has_missing_message(text) {
            self.missing_messages.note(sight, text);
        }
    }
}

/// A missing message shows as `{key}`, and a missing value as `{$name}`.
fn has_missing_message(text: &str) -> bool {
    let is_in_key = |glyph: &char| glyph.is_ascii_lowercase() || "$-_".contains(*glyph);
    text.split('{')
        .skip(1)
        .any(|rest| rest.chars().take_while(is_in_key).count() >= 4)
}

/// As WCAG defines it, with the darkest or the brightest of worlds behind the paper, whichever is worse.
fn contrast(cell: &Cell) -> f32 {
    let over = |world: Rgb| {
        let paper = world.mixed(cell.paper, f32::from(cell.opacity) / 255.0);
        let ink = luminance(cell.ink) + 0.05;
        let paper = luminance(paper) + 0.05;
        ink.max(paper) / ink.min(paper)
    };
    over(Rgb::BLACK).min(over(Rgb::WHITE))
}

#[test]
fn no_text_on_any_screen_is_cut_short() {
    SURVEY.overflows.assert_none();
}

#[test]
fn no_screen_asks_for_a_message_or_a_value_that_is_missing() {
    let words = Words::new(Language::English, &assets().strings);
    assert!(
        has_missing_message(&words.get("no-such-key"))
            && has_missing_message(&words.get("notice-kit"))
    );
    SURVEY.missing_messages.assert_none();
}

#[test]
fn text_on_every_screen_has_a_contrast_of_four_and_a_half_to_one() {
    // The palest grey that passes on white, and the next one.
    let [passes, fails] =
        [0x767676, 0x777777].map(|grey| contrast(&Cell::new('a', Rgb::hex(grey), Rgb::WHITE)));
    assert!(passes >= LEAST_CONTRAST && fails < LEAST_CONTRAST);
    SURVEY.faint_text.assert_none();
}

#[test]
fn every_screen_survives_a_frame_of_less_than_a_cell() {
    let slivers = [[1, 1], [3, 200], [200, 3], [40, 20]].map(Extent::Pixels);
    each_screen(Language::Korean, |name, game| {
        for extent in slivers.into_iter().chain([Extent::Cells([1, 1])]) {
            assert!(
                game.compose(extent, 1.0).to_string().ends_with('\n'),
                "{name} at {extent:?}"
            );
        }
    });
}

#[test]
fn a_notice_is_clear_of_the_editors_title() {
    const NOTICE: &str = "Something has happened.";
    let mut player = Player::of(Start::story());
    player.tap(Action::Editor);
    player.read_screen();
    player.game.context.answer(NOTICE.into());
    let frame = player.game.compose(USUAL, 1.0);
    let row = ui_lines(frame, 0)
        .into_iter()
        .position(|line| line.contains(NOTICE))
        .unwrap();
    let (title, _) = frame
        .labels()
        .find(|(_, text)| text.ends_with("your lines"))
        .unwrap();
    let title_top = title.centre[1] as f32 - title.size as f32 / 2.0;
    assert!(
        ((row as i32 + 1) * frame.ui_cell.height()) as f32 <= title_top,
        "on row {row}"
    );
}

#[test]
fn each_last_boss_has_its_own_ending_and_any_other_a_plain_one() {
    let keys = [
        "monster-redactor-ending",
        "monster-palimpsest-ending",
        "ending-1",
    ];
    for (boss, own) in ["redactor", "palimpsest", "press"].into_iter().zip(keys) {
        let mut player = Player::of(Start::story());
        player.world_mut().run.itinerary.bosses.push(boss.into());
        player.game.pages = vec![Page::new(EndingScreen::default())];
        player.run(280);
        let frame = player.frame();
        let has_bars = frame
            .overlay
            .iter()
            .any(|cell| cell.glyph == LooseCell::BLOCK);
        assert_eq!(has_bars, boss == "redactor");
        let beginning = |key| {
            player
                .game
                .context
                .words
                .get(key)
                .chars()
                .take(16)
                .collect::<String>()
        };
        assert_eq!(
            keys.map(|key| frame.to_string().contains(&beginning(key))),
            keys.map(|key| key == own)
        );
    }
}

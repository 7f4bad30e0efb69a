//! The editor: the three lines as tiles, with a reading of the one in focus. The rehearsal plays beside it.

use super::canvas::{Canvas, TILE_WIDTH, Target};
use super::pen::{Pane, wrapped_rows};
use super::reading::reading;
use crate::game::{LATE_BONUS, Line, Loadout, Named, Place, Sentence, World};
use crate::view::palette::{BORDER, GOLD, MAGIC, PANEL, QUIET, TEXT, mark_colour};

pub const EDITOR_WIDTH: i32 = 62;
const LABEL_WIDTH: i32 = 7;
const READING_ROWS: i32 = 5;

/// The editor's items are a grid of four rows: the three lines, and then the spare places and Done.
pub const EDITOR_COLUMNS: usize = Sentence::LONGEST;
pub const EDITOR_DONE: usize = 4 * EDITOR_COLUMNS - 1;

pub fn editor_place(index: usize) -> Option<Place> {
    let (row, slot) = (index / EDITOR_COLUMNS, index % EDITOR_COLUMNS);
    Line::ALL
        .get(row)
        .map(|&line| Place::Slot(line, slot))
        .or((index < EDITOR_DONE).then_some(Place::Spare(slot)))
}

pub struct EditorSheet {
    /// As it would be if what is carried were put down here.
    pub loadout: Loadout,
    pub focus: usize,
    pub is_carrying: bool,
    /// The line that is read out and rehearsed.
    pub line: Line,
}

pub fn draw_editor(canvas: &mut Canvas<'_>, world: &World, sheet: &EditorSheet) {
    let (screen, words, prompts) = (canvas.screen(), canvas.words, canvas.prompts);
    let inside =
        canvas.page(screen.part(0, 0, EDITOR_WIDTH, screen.height), &words.get("editor-title")).inset(-1, 0);
    let inside = inside.centred(inside.width, 26);
    let is_first_mark = sheet.loadout.places().filter_map(|place| sheet.loadout.get(place)).count() == 1;
    canvas.pen(inside).wrap(QUIET, &words.get(if is_first_mark { "editor-first" } else { "editor-rule" }));
    for index in 0..=EDITOR_DONE {
        let (row, slot) = ((index / EDITOR_COLUMNS) as i32, (index % EDITOR_COLUMNS) as i32);
        draw_place(
            canvas,
            inside.part(LABEL_WIDTH + slot * TILE_WIDTH, 4 + 4 * row, TILE_WIDTH, 3),
            sheet,
            index,
        );
    }
    let names = Line::ALL
        .iter()
        .map(|&line| (words.name("line", line.name()), if line == sheet.line { GOLD } else { TEXT }));
    for (row, (name, ink)) in (0..).zip(names.chain([(words.get("editor-spare"), QUIET)])) {
        canvas.pen(inside).at(0, 5 + 4 * row).put(ink, name);
    }
    draw_focus(canvas, inside.part(0, 20, inside.width, 5), sheet);
    let does = if sheet.focus == EDITOR_DONE {
        "editor-done"
    } else if sheet.is_carrying {
        "hint-put"
    } else {
        "hint-lift"
    };
    canvas.hints(
        inside.part(0, -1, inside.width, 1),
        &[(&prompts.walk, "hint-move"), (&prompts.confirm, does), (&prompts.back, "hint-close")],
    );
    draw_reading(canvas, world, sheet);
}

/// It takes only the rows that it needs, which leaves the rest to the rehearsal.
fn draw_reading(canvas: &mut Canvas<'_>, world: &World, sheet: &EditorSheet) {
    let (screen, words, sentence) = (canvas.screen(), canvas.words, sheet.loadout.line(sheet.line));
    let paragraphs =
        reading(words, sheet.line, sentence, world.hero().attack_with(sheet.line, sentence, &world.content));
    let columns = screen.width - EDITOR_WIDTH;
    let rows = paragraphs
        .iter()
        .map(|paragraph| wrapped_rows(paragraph, columns - 6))
        .sum::<i32>()
        .max(READING_ROWS)
        + 2;
    let page = canvas.panel(screen.part(EDITOR_WIDTH, -rows, columns, rows), BORDER).inset(-1, 0);
    let spawners =
        sentence.marks().filter(|mark| mark.is_spawner()).map(|mark| (mark.glyph(), mark_colour(mark)));
    let mut pen = canvas.pen(page);
    for ((bullet, ink), paragraph) in [('·', TEXT)].into_iter().chain(spawners).zip(&paragraphs) {
        pen.at(0, pen.y).put(ink, bullet).gap(1).wrap(TEXT, paragraph);
    }
}

fn draw_place(canvas: &mut Canvas<'_>, pane: Pane, sheet: &EditorSheet, index: usize) {
    let (words, has_focus) = (canvas.words, index == sheet.focus);
    match editor_place(index) {
        Some(Place::Slot(_, slot)) if slot >= sheet.loadout.slots() => return,
        Some(place) => {
            // What is carried hovers a row above its place.
            let hovering = Pane { top: pane.top - i32::from(has_focus && sheet.is_carrying), ..pane };
            canvas.tile(hovering, sheet.loadout.get(place), has_focus);
            if let (Place::Slot(line, slot), Some(mark)) = (place, sheet.loadout.get(place)) {
                let spawners = sheet.loadout.line(line).0[..slot]
                    .iter()
                    .flatten()
                    .filter(|mark| mark.is_spawner())
                    .count();
                if spawners > 0 && !mark.is_spawner() {
                    let weight = (0..spawners).fold(100, |weight, _| LATE_BONUS.of(weight)) as f32 / 100.0;
                    canvas
                        .pen(hovering.part(0, 3, TILE_WIDTH, 1))
                        .at(2, 0)
                        .put(MAGIC, format_args!("×{weight}"));
                }
            }
        }
        None => {
            let (paper, ink) = if has_focus { (GOLD, PANEL) } else { (PANEL, GOLD) };
            canvas.pen(Pane { width: TILE_WIDTH - 1, ..pane }).fill(paper, u8::MAX).border(ink).centre(
                1,
                ink,
                &words.get("editor-done"),
            );
        }
    }
    canvas.clickable(pane, Target::Item(index));
}

/// The mark in focus, and what would be left in hand.
fn draw_focus(canvas: &mut Canvas<'_>, pane: Pane, sheet: &EditorSheet) {
    let (words, place) = (canvas.words, editor_place(sheet.focus));
    let mut pen = canvas.pen(pane);
    if let Some(mark) = place.and_then(|place| sheet.loadout.get(place)) {
        let does = if let Some(Place::Slot(line, _)) = place { line.name() } else { "about" };
        let kind = words.get(if mark.is_spawner() { "kind-spawner" } else { "kind-modifier" });
        pen.put(mark_colour(mark), words.name("mark", mark.name())).put(QUIET, format_args!(" · {kind}"));
        pen.at(0, 1).wrap(TEXT, &words.get(format_args!("mark-{}-{does}", mark.name())));
    }
    if let Some(mark) = sheet.loadout.get(Place::Hand) {
        let fate = if place.is_some() {
            "editor-displaced"
        } else if sheet.loadout.free_spare().is_some() {
            "editor-spared"
        } else {
            "editor-lost"
        };
        pen.at(0, 3).wrap(GOLD, &words.with(fate, &[("mark", &words.name("mark", mark.name()))]));
    }
}

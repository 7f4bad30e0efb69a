//! The editor: the three lines as tiles. The breakdown of the one in focus stands beside it, under its rehearsal.

use super::breakdown::{Damages, draw_breakdown};
use super::canvas::{Canvas, Target, tile_width};
use super::pen::Pane;
use crate::game::{Class, Line, Loadout, Named, Outline, Place, Slots, World};
use crate::view::palette::{BORDER, GOLD, MAGIC, PANEL, QUIET, TEXT, mark_colour};

pub const EDITOR_WIDTH: i32 = 65;
const LABEL_WIDTH: i32 = 6;
const SPARE_WIDTH: i32 = 8;
const BUTTON_WIDTH: i32 = 12;

/// The indices of the editor's items, as they lie on screen. Scripts name them, so new ones are numbered last.
pub const EDITOR_ROWS: [&[usize]; 4] = [
    &[0, 1, 2, 3, 4, 20, 21],
    &[5, 6, 7, 8, 9, 22, 23],
    &[10, 11, 12, 13, 14, 24, 25],
    &[15, 16, 17, 18, 26, 19],
];

#[derive(Clone, Copy, PartialEq)]
pub enum EditorItem {
    Place(Place),
    Undo,
    Done,
}

impl EditorItem {
    /// Each that a loadout has, with its index, and its column and row.
    pub fn all(loadout: Loadout) -> impl Iterator<Item = (Self, usize, [usize; 2])> + Clone {
        let cells = (0..)
            .zip(EDITOR_ROWS)
            .flat_map(|(row, indices)| (0..).zip(indices).map(move |it| (it, row)));
        cells.filter_map(move |((column, &index), row)| {
            let item = match Line::ALL.get(row) {
                Some(&line) => {
                    (column < loadout.slots()).then_some(Self::Place(Place::Slot(line, column)))?
                }
                None if column < Loadout::SPARES => Self::Place(Place::Spare(column)),
                None if column == Loadout::SPARES => Self::Undo,
                None => Self::Done,
            };
            Some((item, index, [column, row]))
        })
    }

    /// An index that the loadout lacks counts as Done.
    pub fn at(index: usize, loadout: Loadout) -> Self {
        Self::all(loadout)
            .find(|it| it.1 == index)
            .map_or(Self::Done, |it| it.0)
    }

    pub fn index(self) -> usize {
        let (row, column) = match self {
            Self::Place(Place::Slot(line, slot)) => (line as usize, slot),
            Self::Place(Place::Spare(spare)) => (Line::ALL.len(), spare),
            Self::Undo => (Line::ALL.len(), Loadout::SPARES),
            Self::Place(Place::Hand) | Self::Done => (Line::ALL.len(), Loadout::SPARES + 1),
        };
        EDITOR_ROWS[row][column]
    }

    pub fn place(self) -> Option<Place> {
        if let Self::Place(place) = self {
            Some(place)
        } else {
            None
        }
    }
}

pub struct EditorSheet<'a> {
    /// As it would be if what is carried were put down here.
    pub loadout: Loadout,
    pub focus: EditorItem,
    pub is_carrying: bool,
    pub can_undo: bool,
    /// The line that is worked out and rehearsed.
    pub line: Line,
    /// The marks of it that the rehearsal is carrying out.
    pub lit: Slots,
    /// Before the move in hand, and after it.
    pub damages: Option<[Damages; 2]>,
    pub world: &'a World,
}

pub fn draw_editor(canvas: &mut Canvas<'_>, sheet: &EditorSheet<'_>) {
    let screen = canvas.screen();
    let words = canvas.words;
    let prompts = canvas.prompts;
    let loadout = sheet.loadout;
    let inside = canvas
        .page(
            screen.part(0, 0, EDITOR_WIDTH, screen.height),
            &words.get("editor-title"),
        )
        .inset(-2, 0);
    let inside = inside.centred(inside.width, 26);
    let is_first_mark = loadout
        .places()
        .filter_map(|place| loadout.get(place))
        .count()
        == 1;
    let text = inside.inset(1, 0);
    canvas.pen(text).wrap(
        QUIET,
        &words.get(if loadout.is_shared() {
            "editor-shared"
        } else if is_first_mark {
            "editor-first"
        } else {
            "editor-rule"
        }),
    );
    let outlines = [Line::Blade, Line::Bolt, Line::Dash].map(|line| {
        sheet
            .world
            .hero()
            .outline(line, loadout.line(line), &sheet.world.content)
    });
    for (item, index, [column, row]) in EditorItem::all(loadout) {
        let column = column as i32;
        let top = 4 + 4 * row as i32;
        let (left, width) = match item {
            EditorItem::Place(Place::Slot(..)) => (
                column * tile_width(loadout.slots()),
                tile_width(loadout.slots()),
            ),
            EditorItem::Place(_) => (column * SPARE_WIDTH, SPARE_WIDTH),
            EditorItem::Undo | EditorItem::Done => {
                let spares = Loadout::SPARES as i32;
                (
                    spares * SPARE_WIDTH + (column - spares) * BUTTON_WIDTH,
                    BUTTON_WIDTH,
                )
            }
        };
        let pane = inside.part(LABEL_WIDTH + 1 + left, top, width, 3);
        draw_item(canvas, pane, item, sheet, outlines.get(row));
        canvas.clickable(pane, Target::Item(index));
    }
    let names = Line::ALL.iter().map(|&line| {
        (
            words.name("line", line.name()),
            if line == sheet.line { GOLD } else { TEXT },
        )
    });
    for (row, (name, ink)) in (0..).zip(names.chain([(words.get("editor-spare"), QUIET)])) {
        canvas.pen(text).at(0, 5 + 4 * row).put(ink, name);
    }
    draw_focus(canvas, text.part(0, 20, text.width, 5), sheet);
    let does = match sheet.focus {
        EditorItem::Done => "editor-done",
        EditorItem::Undo => "editor-undo",
        EditorItem::Place(_) if sheet.is_carrying => "hint-put",
        EditorItem::Place(_) => "hint-lift",
    };
    canvas.hints(
        inside.part(0, -1, inside.width, 1),
        &[
            (&prompts.walk, "hint-move"),
            (&prompts.confirm, does),
            (&prompts.back, "hint-close"),
        ],
    );
    let beside = screen.part(EDITOR_WIDTH, 0, screen.width - EDITOR_WIDTH, screen.height);
    draw_breakdown(canvas, beside, sheet, &outlines[sheet.line as usize]);
}

fn draw_item(
    canvas: &mut Canvas<'_>,
    pane: Pane,
    item: EditorItem,
    sheet: &EditorSheet<'_>,
    outline: Option<&Outline>,
) {
    let words = canvas.words;
    let has_focus = item == sheet.focus;
    let EditorItem::Place(place) = item else {
        let (key, is_open) = if item == EditorItem::Undo {
            ("editor-undo", sheet.can_undo)
        } else {
            ("editor-done", true)
        };
        let ink = if is_open { GOLD } else { QUIET };
        let (paper, ink) = if has_focus {
            (ink, PANEL)
        } else {
            (PANEL, ink)
        };
        let mut pen = canvas.pen(Pane {
            width: pane.width - 1,
            ..pane
        });
        pen.fill(paper, u8::MAX)
            .border(if is_open { ink } else { BORDER })
            .centre(1, ink, &words.get(key));
        return;
    };
    // What is carried hovers a row above its place.
    let hovering = Pane {
        top: pane.top - i32::from(has_focus && sheet.is_carrying),
        ..pane
    };
    canvas.tile(hovering, sheet.loadout.get(place), has_focus);
    if matches!(place, Place::Slot(_, slot) if slot >= sheet.world.hero().clean_slots()) {
        canvas.pen(pane.part(0, 3, pane.width - 1, 1)).centre(
            0,
            QUIET,
            &words.get("editor-blotted"),
        );
        return;
    }
    let (Place::Slot(line, slot), Some(mark), Some(outline)) =
        (place, sheet.loadout.get(place), outline)
    else {
        return;
    };
    let face = Pane {
        width: pane.width - 1,
        ..hovering
    };
    if line == sheet.line && sheet.lit.has(slot) {
        let mut pen = canvas.pen(face);
        // The last row is left to the mark's name.
        for row in 0..face.height - 1 {
            pen.at(0, row)
                .put(mark_colour(mark), '▌')
                .right(row, mark_colour(mark), "▐");
        }
    }
    let weight = outline
        .nodes
        .iter()
        .find(|node| node.attack.own_slots().has(slot));
    let weight = weight.map_or(0, |node| node.attack.modifiers().weight(slot).0);
    let mut pen = canvas.pen(face.part(0, 3, face.width, 1));
    if outline.idle.has(slot) {
        pen.centre(0, QUIET, &words.get("editor-idle"));
    } else if mark.class() == Class::Modifier && weight != 100 {
        pen.centre(0, MAGIC, &format!("×{}", weight as f32 / 100.0));
    }
    // An idiom's sign joins its two marks.
    let before = slot
        .checked_sub(1)
        .and_then(|slot| sheet.loadout.get(Place::Slot(line, slot)));
    if let Some(idiom) = before.and_then(|before| sheet.world.content.idiom_of([before, mark])) {
        let between = Pane {
            left: pane.left - 1,
            width: 1,
            ..pane
        };
        canvas.glyph(
            between.part(0, 3, 1, 1),
            0.9,
            sheet.world.content[idiom].sign,
            GOLD,
        );
        canvas.pen(between).at(0, 1).put(GOLD, '═');
    }
}

/// The mark in focus, and what would be left in hand.
fn draw_focus(canvas: &mut Canvas<'_>, pane: Pane, sheet: &EditorSheet<'_>) {
    let words = canvas.words;
    let place = sheet.focus.place();
    let mut pen = canvas.pen(pane);
    if let Some(mark) = place.and_then(|place| sheet.loadout.get(place)) {
        let line = if let Some(Place::Slot(line, _)) = place {
            Some(line)
        } else {
            None
        };
        let kind = words.name("kind", mark.class().name());
        pen.put(mark_colour(mark), words.name("mark", mark.name()))
            .put(QUIET, format_args!(" · {kind}"));
        pen.at(0, 1).wrap(TEXT, &words.about_mark(mark, line));
    }
    if let Some(mark) = sheet.loadout.get(Place::Hand) {
        let fate = if place.is_some() {
            "editor-displaced"
        } else if sheet.loadout.free_spare().is_some() {
            "editor-spared"
        } else {
            "editor-lost"
        };
        pen.at(0, 4).wrap(
            GOLD,
            &words.with(fate, &[("mark", &words.name("mark", mark.name()))]),
        );
    }
}

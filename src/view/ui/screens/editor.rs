//! The editor: the three lines as tiles. The breakdown of the one in focus stands beside it, under its rehearsal.

use super::breakdown::{Damages, draw_breakdown};
use crate::game::{Class, Line, Loadout, Mark, Named, Outline, Place, Slots, World};
use crate::view::palette::{BORDER, GOLD, MAGIC, PANEL, QUIET, TEXT, mark_colour};
use crate::view::ui::toolkit::{Canvas, ClickTarget, Pane, SOLID, TILE_ROWS, tile_width};

pub const EDITOR_WIDTH: i32 = 65;
const LABEL_WIDTH: i32 = 6;
const SPARE_WIDTH: i32 = 8;
const BUTTON_WIDTH: i32 = 12;
/// The row of the page on which the first line's tiles begin.
const FIRST_TILE_ROW: i32 = 4;
/// The rows from one line of tiles to the next. The row between holds their captions.
const LINE_ROWS: i32 = TILE_ROWS + 1;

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
    /// Each item that a loadout has, with its index, and its column and row.
    pub fn all(loadout: Loadout) -> impl Iterator<Item = (Self, usize, [usize; 2])> + Clone {
        let rows = EDITOR_ROWS.into_iter().enumerate();
        rows.flat_map(move |(row, indices)| {
            indices
                .iter()
                .enumerate()
                .filter_map(move |(column, &index)| {
                    let item = Self::in_cell(column, row, loadout)?;
                    Some((item, index, [column, row]))
                })
        })
    }

    /// The item in a cell of [`EDITOR_ROWS`], or `None` if the cell is a slot that the loadout lacks.
    fn in_cell(column: usize, row: usize, loadout: Loadout) -> Option<Self> {
        match Line::ALL.get(row) {
            Some(&line) if column < loadout.slots() => Some(Self::Place(Place::Slot(line, column))),
            Some(_) => None,
            None if column < Loadout::SPARES => Some(Self::Place(Place::Spare(column))),
            None if column == Loadout::SPARES => Some(Self::Undo),
            None => Some(Self::Done),
        }
    }

    /// The item with this index. An index that the loadout lacks counts as Done.
    pub fn at(index: usize, loadout: Loadout) -> Self {
        Self::all(loadout)
            .find(|&(_, own_index, _)| own_index == index)
            .map_or(Self::Done, |(item, ..)| item)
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
    /// The loadout as it would be if the carried mark were put down at the focus.
    pub loadout: Loadout,
    pub focus: EditorItem,
    pub is_carrying: bool,
    pub can_undo: bool,
    /// The line that is worked out and rehearsed.
    pub line: Line,
    /// The slots of `line` that the rehearsal is carrying out.
    pub lit: Slots,
    /// The line's damage before the move in hand, and after it.
    pub damages: Option<[Damages; 2]>,
    pub world: &'a World,
}

pub fn draw_editor(canvas: &mut Canvas<'_>, sheet: &EditorSheet<'_>) {
    const PAGE_ROWS: i32 = 26;

    let screen = canvas.screen();
    let words = canvas.words;
    let loadout = sheet.loadout;
    let outlines = [Line::Blade, Line::Bolt, Line::Dash].map(|line| {
        let hero = sheet.world.hero();
        hero.outline(line, loadout.line(line), &sheet.world.content)
    });

    let pane = screen.part(0, 0, EDITOR_WIDTH, screen.height);
    let inside = canvas.page(pane, &words.get("editor-title")).inset(-2, 0);
    let inside = inside.centred(inside.width, PAGE_ROWS);
    let text = inside.inset(1, 0);
    canvas
        .pen(text)
        .wrap(QUIET, &words.get(introduction(loadout)));

    for (item, index, [column, row]) in EditorItem::all(loadout) {
        let pane = item_pane(inside, item, column as i32, row as i32, loadout);
        match item {
            EditorItem::Place(place) => draw_place(canvas, pane, place, sheet, outlines.get(row)),
            EditorItem::Undo | EditorItem::Done => draw_button(canvas, pane, item, sheet),
        }
        canvas.clickable(pane, ClickTarget::Item(index));
    }
    draw_line_names(canvas, text, sheet.line);
    draw_focus(canvas, text.rows(20, 5), sheet);
    draw_hints(canvas, inside.row(-1), sheet);

    let beside = screen.part(EDITOR_WIDTH, 0, screen.width - EDITOR_WIDTH, screen.height);
    draw_breakdown(canvas, beside, sheet, &outlines[sheet.line as usize]);
}

/// The id of the message at the top of the page.
fn introduction(loadout: Loadout) -> &'static str {
    let marks = loadout
        .places()
        .filter_map(|place| loadout.get(place))
        .count();
    if loadout.is_shared() {
        "editor-shared"
    } else if marks == 1 {
        "editor-first"
    } else {
        "editor-rule"
    }
}

/// Where on the page an item lies, given its cell of [`EDITOR_ROWS`].
fn item_pane(page: Pane, item: EditorItem, column: i32, row: i32, loadout: Loadout) -> Pane {
    let spares = Loadout::SPARES as i32;
    let width = match item {
        EditorItem::Place(Place::Slot(..)) => tile_width(loadout.slots()),
        EditorItem::Place(_) => SPARE_WIDTH,
        EditorItem::Undo | EditorItem::Done => BUTTON_WIDTH,
    };
    let left = match item {
        EditorItem::Place(_) => column * width,
        EditorItem::Undo | EditorItem::Done => spares * SPARE_WIDTH + (column - spares) * width,
    };
    let top = FIRST_TILE_ROW + LINE_ROWS * row;
    page.part(LABEL_WIDTH + 1 + left, top, width, TILE_ROWS)
}

fn draw_line_names(canvas: &mut Canvas<'_>, page: Pane, rehearsed: Line) {
    let words = canvas.words;
    let middle_of = |row: usize| FIRST_TILE_ROW + 1 + LINE_ROWS * row as i32;
    let mut pen = canvas.pen(page);
    for (row, &line) in Line::ALL.iter().enumerate() {
        let ink = if line == rehearsed { GOLD } else { TEXT };
        pen.at(0, middle_of(row))
            .put(ink, words.name("line", line.name()));
    }
    pen.at(0, middle_of(Line::ALL.len()))
        .put(QUIET, words.get("editor-spare"));
}

fn draw_hints(canvas: &mut Canvas<'_>, row: Pane, sheet: &EditorSheet<'_>) {
    let prompts = canvas.prompts;
    let does = match sheet.focus {
        EditorItem::Done => "editor-done",
        EditorItem::Undo => "editor-undo",
        EditorItem::Place(_) if sheet.is_carrying => "hint-put",
        EditorItem::Place(_) => "hint-lift",
    };
    canvas.hints(
        row,
        &[
            (&prompts.walk, "hint-move"),
            (&prompts.confirm, does),
            (&prompts.back, "hint-close"),
        ],
    );
}

/// Draws Undo or Done.
fn draw_button(canvas: &mut Canvas<'_>, pane: Pane, item: EditorItem, sheet: &EditorSheet<'_>) {
    let is_undo = item == EditorItem::Undo;
    let label = canvas.words.get(if is_undo {
        "editor-undo"
    } else {
        "editor-done"
    });
    let is_open = !is_undo || sheet.can_undo;
    let has_focus = item == sheet.focus;

    let colour = if is_open { GOLD } else { QUIET };
    let paper = if has_focus { colour } else { PANEL };
    let ink = if has_focus { PANEL } else { colour };
    let border = if is_open { ink } else { BORDER };
    let mut pen = canvas.pen(without_gap(pane));
    pen.fill(paper, SOLID).border(border).centre(1, ink, &label);
}

/// An item's pane, without the gap before the next item.
fn without_gap(pane: Pane) -> Pane {
    Pane {
        width: pane.width - 1,
        ..pane
    }
}

/// Draws the tile of a slot or a spare. `outline` is that of a slot's line.
fn draw_place(
    canvas: &mut Canvas<'_>,
    pane: Pane,
    place: Place,
    sheet: &EditorSheet<'_>,
    outline: Option<&Outline>,
) {
    let words = canvas.words;
    let mark = sheet.loadout.get(place);
    let has_focus = sheet.focus == EditorItem::Place(place);
    // A carried mark hovers a row above its place.
    let hovering = Pane {
        top: pane.top - i32::from(has_focus && sheet.is_carrying),
        ..pane
    };
    canvas.tile(hovering, mark, has_focus);

    let Place::Slot(line, slot) = place else {
        return;
    };
    if slot >= sheet.world.hero().clean_slots() {
        let mut pen = canvas.pen(without_gap(pane).row(TILE_ROWS));
        pen.centre(0, QUIET, &words.get("editor-blotted"));
    } else if let Some(mark) = mark
        && let Some(outline) = outline
    {
        let face = without_gap(hovering);
        if line == sheet.line && sheet.lit.has(slot) {
            light_tile(canvas, face, mark);
        }
        draw_caption(canvas, face.row(TILE_ROWS), slot, mark, outline);
        if slot > 0
            && let Some(before) = sheet.loadout.get(Place::Slot(line, slot - 1))
            && let Some(idiom) = sheet.world.content.idiom_of([before, mark])
        {
            draw_idiom_link(canvas, pane, sheet.world.content[idiom].sign);
        }
    }
}

/// Lights the sides of a tile whose mark the rehearsal is carrying out.
fn light_tile(canvas: &mut Canvas<'_>, face: Pane, mark: Mark) {
    let ink = mark_colour(mark);
    let mut pen = canvas.pen(face);
    // The last row is left to the mark's name.
    for row in 0..face.height - 1 {
        pen.at(0, row).put(ink, '▌').right(row, ink, "▐");
    }
}

/// Says under a tile that its mark is idle, or what its weight is if that is not the usual.
fn draw_caption(canvas: &mut Canvas<'_>, row: Pane, slot: usize, mark: Mark, outline: &Outline) {
    let words = canvas.words;
    let owner = outline
        .nodes
        .iter()
        .find(|node| node.attack.own_slots().has(slot));
    let weight = owner.map_or(0, |node| node.attack.modifiers().weight(slot).0);

    let mut pen = canvas.pen(row);
    if outline.idle.has(slot) {
        pen.centre(0, QUIET, &words.get("editor-idle"));
    } else if mark.class() == Class::Modifier && weight != 100 {
        pen.centre(0, MAGIC, &format!("×{}", weight as f32 / 100.0));
    }
}

/// Joins a tile to the one before it, with the sign of the idiom that their marks make.
fn draw_idiom_link(canvas: &mut Canvas<'_>, tile: Pane, sign: char) {
    const SIGN_ROWS: f32 = 0.9;

    let between = Pane {
        left: tile.left - 1,
        width: 1,
        ..tile
    };
    canvas.glyph(between.row(TILE_ROWS), SIGN_ROWS, sign, GOLD);
    canvas.pen(between).at(0, 1).put(GOLD, '═');
}

/// Describes the mark in focus, and says what would become of the mark in hand.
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

//! The editor's breakdown: a line as a tree, its idioms and idle marks, and what it deals.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::editor::EditorSheet;
use crate::cell::Rgb;
use crate::game::{Class, Mark, Named, Outline, OutlineNode, Percent};
use crate::view::palette::{BORDER, GOLD, HEALTH, PANEL, QUIET, TEXT, mark_colour};
use crate::view::ui::text::Words;
use crate::view::ui::toolkit::{Canvas, Pane, Pen, width, wrapped_rows};

/// The damage that a line deals in a second, to one foe and to a pack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damages {
    pub one: i32,
    pub many: i32,
}

/// The rows that are always left to the rehearsal.
const REHEARSAL_ROWS: i32 = 10;
const FIGURE_ROWS: i32 = 4;

/// A remark on a line, with a bullet before it.
#[derive(PartialEq)]
struct Note {
    bullet: char,
    /// The bullet's colour.
    ink: Rgb,
    text: String,
}

/// Draws the breakdown at the foot of `pane`. It takes only the rows that it needs, and leaves the rest to the rehearsal.
pub fn draw_breakdown(
    canvas: &mut Canvas<'_>,
    pane: Pane,
    sheet: &EditorSheet<'_>,
    outline: &Outline,
) {
    let words = canvas.words;
    let columns = pane.width - 4;
    let room = pane.height - REHEARSAL_ROWS - FIGURE_ROWS - 2;

    // The tree comes first, and then as many notes as fit.
    let node_count = outline.nodes.len().min(room.max(1) as usize);
    let mut text_rows = node_count as i32;
    let mut shown_notes = Vec::new();
    for note in notes(sheet, outline, words) {
        let rows = wrapped_rows(&note.text, columns - 2);
        if text_rows + rows > room {
            break;
        }
        text_rows += rows;
        shown_notes.push(note);
    }

    let rows = text_rows.max(3) + FIGURE_ROWS + 2;
    let page = canvas.panel(pane.rows(-rows, rows), BORDER).inset(-1, 0);
    let mut pen = canvas.pen(page);
    for index in 0..node_count {
        pen.at(0, index as i32);
        draw_node(&mut pen, &outline.nodes[index..], sheet, words, columns);
    }
    pen.at(0, node_count as i32);
    for note in &shown_notes {
        pen.at(0, pen.y).put(note.ink, note.bullet);
        pen.gap(1).wrap(QUIET, &note.text);
    }

    if let Some([before, after]) = sheet.damages {
        let mut pen = canvas.pen(page.rows(1 - FIGURE_ROWS, FIGURE_ROWS - 1));
        draw_damages(&mut pen, before, after, words);
    }
}

/// Draws the first of `nodes` on one row. The rest say which of the tree's lines go on below it.
fn draw_node(
    pen: &mut Pen<'_>,
    nodes: &[OutlineNode],
    sheet: &EditorSheet<'_>,
    words: &Words,
    columns: i32,
) {
    let node = &nodes[0];
    draw_tree_lines(pen, node.depth, &nodes[1..]);
    if let Some(branch) = node.branch {
        put_mark(pen, sheet, branch.slot, branch.mark);
        pen.gap(1);
    }
    pen.put(TEXT, node_name(node, sheet, words)).gap(1);

    if !is_made_by(node, Mark::Quote) {
        let sentence = sheet.loadout.line(sheet.line);
        let shown = node.attack.own_slots() | node.attack.modifiers().slots();
        for slot in shown.iter() {
            let is_the_branch = node.branch.is_some_and(|branch| branch.slot == slot);
            if !is_the_branch && let Some(mark) = sentence.0[slot] {
                put_mark(pen, sheet, slot, mark);
            }
        }
    }

    // What a footnote deals is up to the hit that takes it up.
    if !is_made_by(node, Mark::Footnote) {
        draw_node_damage(pen, node, words, columns);
    }
}

/// Whether a node branches off because of this mark.
fn is_made_by(node: &OutlineNode, mark: Mark) -> bool {
    node.branch.is_some_and(|branch| branch.mark == mark)
}

/// Draws the tree's lines before a node of this depth. `later` are the nodes below it.
fn draw_tree_lines(pen: &mut Pen<'_>, own_depth: usize, later: &[OutlineNode]) {
    for depth in 1..=own_depth {
        let next = later.iter().find(|node| node.depth <= depth);
        let goes_on = next.is_some_and(|node| node.depth == depth);
        let glyph = match (depth == own_depth, goes_on) {
            (true, true) => '├',
            (true, false) => '└',
            (false, true) => '│',
            (false, false) => ' ',
        };
        pen.put(QUIET, glyph);
    }
}

/// Writes a mark, which is lit while the rehearsal carries it out.
fn put_mark(pen: &mut Pen<'_>, sheet: &EditorSheet<'_>, slot: usize, mark: Mark) {
    if sheet.lit.has(slot) {
        pen.chip(PANEL, mark_colour(mark), mark.glyph());
    } else {
        pen.put(mark_colour(mark), mark.glyph());
    }
}

fn node_name<'a>(node: &OutlineNode, sheet: &EditorSheet<'_>, words: &'a Words) -> Cow<'a, str> {
    match node.branch {
        Some(branch) if branch.mark == Mark::Footnote => words.get("tree-footnote"),
        Some(_) => words.name("shape", node.attack.shape.name()),
        None if node.is_backwards => words.get("tree-backwards"),
        None if sheet.loadout.line(sheet.line).clauses() > 1 => {
            let number = node.clause + 1;
            words.with("tree-clause", &[("number", &number)]).into()
        }
        None => words.name("line", sheet.line.name()),
    }
}

/// Writes what a node deals, at the right. Before that go when it strikes and its modifiers, as far as there is room.
fn draw_node_damage(pen: &mut Pen<'_>, node: &OutlineNode, words: &Words, columns: i32) {
    let damage = if node.count > 1 {
        format!("{} × {}", node.count, node.attack.damage())
    } else {
        node.attack.damage().to_string()
    };

    let mut remarks = Vec::new();
    match node.branch {
        Some(branch) if branch.is_on_kill => remarks.push(words.get("tree-on-kill")),
        Some(branch) if branch.is_mine => remarks.push(words.get("tree-mine")),
        Some(branch) if branch.is_barred => remarks.push(words.get("tree-barred")),
        Some(_) | None => {}
    }
    if !is_made_by(node, Mark::Quote) {
        for mark in node.attack.marks().iter() {
            if mark.class() == Class::Modifier {
                remarks.push(words.name("mark", mark.name()));
            }
        }
    }

    for remark in remarks {
        if pen.x + width(&remark) + width(&damage) + 2 <= columns {
            pen.gap(1).put(QUIET, remark);
        }
    }
    let row = pen.y;
    pen.right(row, TEXT, &damage);
}

/// The notes on a line, the most needed first: its idle marks, its idioms, and its price.
fn notes(sheet: &EditorSheet<'_>, outline: &Outline, words: &Words) -> Vec<Note> {
    let sentence = sheet.loadout.line(sheet.line);
    let content = &*sheet.world.content;
    let mut notes = Vec::new();

    for mark in outline.idle.iter().filter_map(|slot| sentence.0[slot]) {
        let reason = if mark.class() == Class::Grammar {
            words.name("idle", mark.name())
        } else {
            words.get("idle-barred")
        };
        let text = words.with("editor-idle-because", &[("reason", &reason)]);
        notes.push(Note {
            bullet: mark.glyph(),
            ink: mark_colour(mark),
            text,
        });
    }

    let own = outline
        .nodes
        .iter()
        .filter(|node| node.attack.line == sheet.line);
    let idioms: BTreeSet<_> = own
        .flat_map(|node| content.idioms_on(&node.attack))
        .collect();
    for idiom in idioms {
        let name = words.name_of(idiom, content);
        let about = words.detail(idiom, "about", content);
        notes.push(Note {
            bullet: '═',
            ink: GOLD,
            text: format!("{name}: {about}"),
        });
    }

    let roots = outline
        .nodes
        .iter()
        .filter(|node| node.depth == 0 && !node.is_backwards);
    let costs = roots.map(|node| sheet.world.hero().cost_of(&node.attack));
    let cost = costs.max().unwrap_or(Percent::WHOLE);
    if cost > Percent::WHOLE {
        let text = words.with("editor-price", &[("price", &(cost.0 - 100))]);
        notes.push(Note {
            bullet: '·',
            ink: QUIET,
            text,
        });
    }

    notes.dedup();
    notes
}

fn draw_damages(pen: &mut Pen<'_>, before: Damages, after: Damages, words: &Words) {
    pen.put(QUIET, words.get("editor-damage"));
    for (row, comparison) in (1..).zip(comparisons(before, after)) {
        pen.at(1, row).put(TEXT, words.get(comparison.name_id));
        pen.right(row, comparison.ink, &comparison.figures);
    }
}

/// How a line's damage would change, ready to be written.
pub struct Comparison {
    /// The id of the message that says what the damage is dealt to.
    pub name_id: &'static str,
    pub ink: Rgb,
    pub figures: String,
}

impl Comparison {
    fn new(name_id: &'static str, before: i32, after: i32) -> Self {
        let (ink, figures) = match after.cmp(&before) {
            Ordering::Equal => (TEXT, after.to_string()),
            Ordering::Greater => (GOLD, format!("{before} → {after} ▲")),
            Ordering::Less => (HEALTH, format!("{before} → {after} ▼")),
        };
        Self {
            name_id,
            ink,
            figures,
        }
    }
}

/// The change against one foe, and against a pack.
fn comparisons(before: Damages, after: Damages) -> [Comparison; 2] {
    [
        Comparison::new("editor-one", before.one, after.one),
        Comparison::new("editor-pack", before.many, after.many),
    ]
}

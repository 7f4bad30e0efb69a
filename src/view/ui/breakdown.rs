//! The editor's breakdown: a line as a tree, its idioms and idle marks, and what it deals.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::canvas::Canvas;
use super::editor::EditorSheet;
use super::pen::{Pane, Pen, width, wrapped_rows};
use super::words::Words;
use crate::cell::Rgb;
use crate::game::{Class, Mark, Named, Outline, OutlineNode, Percent};
use crate::view::palette::{BORDER, GOLD, HEALTH, PANEL, QUIET, TEXT, mark_colour};

/// For each second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damages {
    pub one: i32,
    pub many: i32,
}

/// Rows that are always left to the rehearsal.
const REHEARSAL_ROWS: i32 = 10;
const FIGURE_ROWS: i32 = 4;

/// At the foot of `pane`. It takes only the rows that it needs, which leaves the rest to the rehearsal.
pub fn draw_breakdown(
    canvas: &mut Canvas<'_>,
    pane: Pane,
    sheet: &EditorSheet<'_>,
    outline: &Outline,
) {
    let words = canvas.words;
    let columns = pane.width - 4;
    let mut room = pane.height - REHEARSAL_ROWS - FIGURE_ROWS - 2;
    let nodes = &outline.nodes[..outline.nodes.len().min(room.max(1) as usize)];
    room -= nodes.len() as i32;
    let mut notes = notes(sheet, outline, words);
    notes.retain(|(_, _, note)| {
        let rows = wrapped_rows(note, columns - 2);
        room -= rows;
        room >= 0
    });
    let note_rows: i32 = notes
        .iter()
        .map(|(_, _, note)| wrapped_rows(note, columns - 2))
        .sum();
    let rows = (nodes.len() as i32 + note_rows).max(3) + FIGURE_ROWS + 2;
    let page = canvas
        .panel(pane.part(0, -rows, pane.width, rows), BORDER)
        .inset(-1, 0);
    let mut pen = canvas.pen(page);
    for index in 0..nodes.len() {
        draw_node(
            pen.at(0, index as i32),
            &outline.nodes[index..],
            sheet,
            words,
            columns,
        );
    }
    pen.at(0, nodes.len() as i32);
    for (ink, bullet, note) in &notes {
        pen.at(0, pen.y).put(*ink, bullet).gap(1).wrap(QUIET, note);
    }
    if let Some(damages) = sheet.damages {
        draw_damages(
            &mut canvas.pen(page.part(0, 1 - FIGURE_ROWS, page.width, FIGURE_ROWS - 1)),
            damages,
            words,
        );
    }
}

/// The first of `nodes`. The rest say which of the tree's lines go on below it.
fn draw_node(
    pen: &mut Pen<'_>,
    nodes: &[OutlineNode],
    sheet: &EditorSheet<'_>,
    words: &Words,
    columns: i32,
) {
    let node = &nodes[0];
    let sentence = sheet.loadout.line(sheet.line);
    for depth in 1..=node.depth {
        let goes_on = nodes[1..]
            .iter()
            .find(|later| later.depth <= depth)
            .is_some_and(|it| it.depth == depth);
        pen.put(
            QUIET,
            [[' ', '│'], ['└', '├']][usize::from(depth == node.depth)][usize::from(goes_on)],
        );
    }
    let put_mark = |pen: &mut Pen<'_>, slot: usize, mark: Mark| {
        if sheet.lit.has(slot) {
            pen.chip(PANEL, mark_colour(mark), mark.glyph());
        } else {
            pen.put(mark_colour(mark), mark.glyph());
        }
    };
    let name = match node.branch {
        Some(branch) => {
            put_mark(pen, branch.slot, branch.mark);
            pen.gap(1);
            if branch.mark == Mark::Footnote {
                words.get("tree-footnote")
            } else {
                words.name("shape", node.attack.shape.name())
            }
        }
        None if node.is_backwards => words.get("tree-backwards"),
        None if sentence.clauses() > 1 => words
            .with("tree-clause", &[("number", &(node.clause + 1))])
            .into(),
        None => words.name("line", sheet.line.name()),
    };
    pen.put(TEXT, name).gap(1);
    let is_quote = node.branch.is_some_and(|branch| branch.mark == Mark::Quote);
    let shown = node.attack.own_slots() | node.attack.modifiers().slots();
    for slot in shown
        .iter()
        .filter(|&slot| !is_quote && node.branch.is_none_or(|branch| branch.slot != slot))
    {
        sentence.0[slot]
            .into_iter()
            .for_each(|mark| put_mark(pen, slot, mark));
    }
    // What a footnote deals is up to the hit that takes it up.
    if node
        .branch
        .is_some_and(|branch| branch.mark == Mark::Footnote)
    {
        return;
    }
    let times = if node.count > 1 {
        format!("{} × ", node.count)
    } else {
        String::new()
    };
    let damage = format!("{times}{}", node.attack.damage());
    let row = pen.y;
    let when = node.branch.and_then(|branch| {
        let moments = [
            (branch.is_on_kill, "tree-on-kill"),
            (branch.is_mine, "tree-mine"),
            (branch.is_barred, "tree-barred"),
        ];
        moments
            .into_iter()
            .find(|moment| moment.0)
            .map(|moment| words.get(moment.1))
    });
    // As much as there is room for.
    let modifiers = node
        .attack
        .marks()
        .iter()
        .filter(|mark| !is_quote && mark.class() == Class::Modifier);
    for remark in when
        .into_iter()
        .chain(modifiers.map(|mark| words.name("mark", mark.name())))
    {
        if pen.x + width(&remark) + width(&damage) + 2 <= columns {
            pen.gap(1).put(QUIET, remark);
        }
    }
    pen.right(row, TEXT, &damage);
}

/// Each with a bullet and its colour, the most needed first.
fn notes(sheet: &EditorSheet<'_>, outline: &Outline, words: &Words) -> Vec<(Rgb, char, String)> {
    let sentence = sheet.loadout.line(sheet.line);
    let content = &*sheet.world.content;
    let mut notes = Vec::new();
    for mark in outline.idle.iter().filter_map(|slot| sentence.0[slot]) {
        let reason = if mark.class() == Class::Grammar {
            words.name("idle", mark.name())
        } else {
            words.get("idle-barred")
        };
        notes.push((
            mark_colour(mark),
            mark.glyph(),
            words.with("editor-idle-because", &[("reason", &reason)]),
        ));
    }
    let own = outline
        .nodes
        .iter()
        .filter(|node| node.attack.line == sheet.line);
    for idiom in own
        .flat_map(|node| content.idioms_on(&node.attack))
        .collect::<BTreeSet<_>>()
    {
        let note = format!(
            "{}: {}",
            words.name_of(idiom, content),
            words.detail(idiom, "about", content)
        );
        notes.push((GOLD, '═', note));
    }
    let roots = outline
        .nodes
        .iter()
        .filter(|node| node.depth == 0 && !node.is_backwards);
    let cost = roots
        .map(|node| sheet.world.hero().cost_of(&node.attack))
        .max()
        .unwrap_or(Percent::WHOLE);
    if cost > Percent::WHOLE {
        notes.push((
            QUIET,
            '·',
            words.with("editor-price", &[("price", &(cost.0 - 100))]),
        ));
    }
    notes.dedup();
    notes
}

fn draw_damages(pen: &mut Pen<'_>, damages: [Damages; 2], words: &Words) {
    pen.put(QUIET, words.get("editor-damage"));
    for (row, (key, ink, figures)) in (1..).zip(comparisons(damages)) {
        pen.at(1, row)
            .put(TEXT, words.get(key))
            .right(row, ink, &figures);
    }
}

/// Against one foe and against a pack: the key of its name, and the change with its colour.
pub(super) fn comparisons([before, after]: [Damages; 2]) -> [(&'static str, Rgb, String); 2] {
    [
        ("editor-one", before.one, after.one),
        ("editor-pack", before.many, after.many),
    ]
    .map(|(key, before, after)| {
        let (ink, figures) = match after.cmp(&before) {
            Ordering::Equal => (TEXT, after.to_string()),
            Ordering::Greater => (GOLD, format!("{before} → {after} ▲")),
            Ordering::Less => (HEALTH, format!("{before} → {after} ▼")),
        };
        (key, ink, figures)
    })
}

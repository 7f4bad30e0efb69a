//! In a replay: the offer, the event or the editor that was up, and what was chosen there.

use super::canvas::{Canvas, HEADING_ROWS, tile_width};
use super::guide::Audience;
use super::offer::{draw_boon_face, draw_mark_card};
use super::pen::{Pane, wrapped_rows};
use crate::game::{Choice, EventKind, Line, Named, Pick, RenderState, SceneRequest, SeenHero};
use crate::view::palette::{BORDER, GOLD, QUIET, RAISED, TEXT};

const CARD: [i32; 2] = [32, 16];
const PAGE_COLUMNS: i32 = 84;
const MAX_ANSWERS: usize = 3;

/// There is no `pick` for the editor, nor for a page on which the run was left.
pub fn draw_choice(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    pick: Option<Pick>,
    audience: Audience,
) {
    let screen = canvas.screen();
    let room = screen.part(0, 0, screen.width, screen.height - audience.bottom_rows());
    match state.run.scene {
        SceneRequest::Offer(cards) => draw_cards(canvas, room, cards, pick),
        SceneRequest::Event(event) => draw_answers(canvas, room, event, pick),
        SceneRequest::Editor => draw_lines(canvas, room, &state.hero),
        SceneRequest::Play
        | SceneRequest::NextChapter
        | SceneRequest::Death
        | SceneRequest::Victory => {}
    }
}

fn draw_cards(canvas: &mut Canvas<'_>, room: Pane, cards: [Choice; 3], pick: Option<Pick>) {
    let words = canvas.words;
    let legend = &*canvas.art.legend;
    let [card_width, card_height] = CARD;
    let table = room.centred(3 * card_width + 2, card_height + 3);
    let name_of = |card: Choice| match card {
        Choice::Mark(mark) => words.name("mark", mark.name()),
        Choice::Boon(boon) => words.name_of(boon, legend),
    };
    let title = match pick {
        Some(Pick::Option(index)) if index < cards.len() => words
            .with("viewer-taken", &[("name", &name_of(cards[index]))])
            .into(),
        Some(Pick::Pass) => words.get("viewer-passed"),
        Some(Pick::Redeal) => words.get("viewer-redealt"),
        Some(Pick::Option(_)) | None => words.get(if matches!(cards[0], Choice::Mark(_)) {
            "offer-mark"
        } else {
            "offer-boon"
        }),
    };
    canvas.headline(table.part(0, 0, table.width, 2), 1.9, GOLD, 1.0, title);

    for (index, card) in cards.into_iter().enumerate() {
        let is_taken = pick == Some(Pick::Option(index));
        // The card that was taken is lifted as well as lit.
        let pane = table.part(
            index as i32 * (card_width + 1),
            3 - i32::from(is_taken),
            card_width,
            card_height,
        );
        let inside = canvas
            .panel(pane, if is_taken { GOLD } else { BORDER })
            .inset(-1, 0);
        if is_taken {
            canvas.pen(pane).centre(card_height - 1, GOLD, " ▲ ");
        }
        match card {
            Choice::Mark(mark) => draw_mark_card(canvas, inside, mark),
            Choice::Boon(boon) => _ = draw_boon_face(canvas, inside, boon, 1.0),
        }
    }
}

fn draw_answers(canvas: &mut Canvas<'_>, room: Pane, event: EventKind, pick: Option<Pick>) {
    let words = canvas.words;
    let legend = &*canvas.art.legend;
    let mut rows = Vec::new();
    for index in 0..MAX_ANSWERS {
        let is_given = pick == Some(Pick::Option(index));
        let answer = words.detail(event, format_args!("answer{}", index + 1), legend);
        if !answer.is_empty() {
            rows.push((answer, is_given));
        } else if is_given {
            // Its pack has gone, and its words with it.
            rows.push((
                words
                    .with("viewer-answer", &[("number", &(index + 1))])
                    .into(),
                true,
            ));
        }
    }
    rows.push((words.get("item-leave"), pick == Some(Pick::Pass)));

    let story = words.detail(event, "story", legend);
    let story_rows = wrapped_rows(&story, PAGE_COLUMNS - 10);
    let pane = room.centred(
        PAGE_COLUMNS,
        HEADING_ROWS + story_rows + rows.len() as i32 + 5,
    );
    let inside = canvas.page(pane, &words.name_of(event, legend));
    canvas.pen(inside.inset(2, 0)).at(0, 1).wrap(TEXT, &story);
    for (row, (answer, is_given)) in (story_rows + 2..).zip(rows) {
        let mut pen = canvas.pen(inside.part(0, row, inside.width, 1));
        if is_given {
            pen.fill(RAISED, u8::MAX).put(GOLD, "▶");
        }
        pen.at(2, 0)
            .put(if is_given { GOLD } else { QUIET }, answer);
    }
}

fn draw_lines(canvas: &mut Canvas<'_>, room: Pane, hero: &SeenHero) {
    const NAME_COLUMNS: i32 = 8;
    const TILE_ROWS: i32 = 3;
    let words = canvas.words;
    let tile_columns = tile_width(hero.slots);
    let line_columns = NAME_COLUMNS + tile_columns * hero.slots as i32;
    let pane = room.centred(
        line_columns + tile_columns + 9,
        HEADING_ROWS + 3 * (TILE_ROWS + 1) + 3,
    );
    let inside = canvas.page(pane, &words.get("editor-title"));
    for (index, &line) in (0..).zip(Line::ALL) {
        let top = 1 + index * (TILE_ROWS + 1);
        canvas
            .pen(inside)
            .at(0, top + 1)
            .put(TEXT, words.name("line", line.name()));
        for (slot, &mark) in (0..).zip(&hero.line(line).sentence.0[..hero.slots]) {
            canvas.tile(
                inside.part(
                    NAME_COLUMNS + slot * tile_columns,
                    top,
                    tile_columns,
                    TILE_ROWS,
                ),
                mark,
                false,
            );
        }
    }
    if hero.hand.is_some() {
        canvas.tile(
            inside.part(line_columns + 3, TILE_ROWS + 2, tile_columns, TILE_ROWS),
            hero.hand,
            true,
        );
    }
}

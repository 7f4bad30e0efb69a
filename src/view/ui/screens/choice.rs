//! Draws, in a replay, the offer, the event or the editor that was up, and what was chosen there.

use std::borrow::Cow;

use super::cards::{
    STILL_SECONDS, TABLE_COLUMNS, draw_blank_card, draw_boon_face, draw_mark_face,
    draw_table_title, question,
};
use super::conversation::{draw_conversation, words_of_answer};
use crate::game::{Answer, Choice, Line, Named, Pick, RenderState, SceneRequest, SeenHero, Topic};
use crate::view::palette::TEXT;
use crate::view::ui::hud::Audience;
use crate::view::ui::toolkit::{Canvas, HEADING_ROWS, Menu, Pane, Row, TILE_ROWS, tile_width};

const CARD_ROWS: i32 = 16;

/// Draws the page that the run was on. There is no `pick` for the editor, nor for a page on which the run was left.
pub fn draw_choice(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    pick: Option<Pick>,
    audience: Audience,
) {
    let screen = canvas.screen();
    let room = screen.rows(0, screen.height - audience.bottom_rows());
    match state.run.scene {
        SceneRequest::Offer(cards) => draw_cards(canvas, room, cards, pick),
        SceneRequest::Event(event) => draw_answers(canvas, room, Topic::Event(event), pick),
        SceneRequest::Talk(talk) => draw_answers(canvas, room, Topic::Talk(talk), pick),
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
    let table = room.centred(TABLE_COLUMNS, CARD_ROWS + 3);
    let name_of = |card: Choice| match card {
        Choice::Mark(mark) => words.name("mark", mark.name()),
        Choice::Boon(boon) => words.name_of(boon, legend),
    };
    let title: Cow<'_, str> = match pick {
        Some(Pick::Option(index)) if index < cards.len() => words
            .with("viewer-taken", &[("name", &name_of(cards[index]))])
            .into(),
        Some(Pick::Pass) => words.get("viewer-passed"),
        Some(Pick::Redeal) => words.get("viewer-redealt"),
        Some(Pick::Option(_)) | None => words.get(question(&cards)),
    };
    draw_table_title(canvas, table, &title);

    for (index, card) in cards.into_iter().enumerate() {
        let is_taken = pick == Some(Pick::Option(index));
        let inside = draw_blank_card(canvas, table, index, CARD_ROWS, is_taken);
        match card {
            Choice::Mark(mark) => draw_mark_face(canvas, inside, mark),
            Choice::Boon(boon) => {
                draw_boon_face(canvas, inside, boon, STILL_SECONDS);
            }
        }
    }
}

fn draw_answers(canvas: &mut Canvas<'_>, room: Pane, topic: Topic, pick: Option<Pick>) {
    let words = canvas.words;
    let mut menu = Menu {
        focus: usize::MAX,
        ..Menu::default()
    };
    let mut add = |label: Cow<'_, str>, is_given| {
        if is_given {
            menu.focus = menu.rows.len();
        }
        menu.rows.push(Row {
            is_dim: !is_given,
            ..Row::new(label)
        });
    };
    for index in 0..Answer::MAX {
        let is_given = pick == Some(Pick::Option(index));
        let answer = words_of_answer(topic, index, words, &canvas.art.legend);
        if !answer.is_empty() {
            add(answer, is_given);
        } else if is_given {
            // The answer has no words, or they have gone with its pack.
            add(
                words
                    .with("viewer-answer", &[("number", &(index + 1))])
                    .into(),
                is_given,
            );
        }
    }
    add(words.get("item-leave"), pick == Some(Pick::Pass));
    draw_conversation(canvas, room, topic, &menu, false);
}

fn draw_lines(canvas: &mut Canvas<'_>, room: Pane, hero: &SeenHero) {
    const NAME_COLUMNS: i32 = 8;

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
            let left = NAME_COLUMNS + slot * tile_columns;
            let tile = inside.part(left, top, tile_columns, TILE_ROWS);
            canvas.tile(tile, mark, false);
        }
    }
    if hero.hand.is_some() {
        let tile = inside.part(line_columns + 3, TILE_ROWS + 2, tile_columns, TILE_ROWS);
        canvas.tile(tile, hero.hand, true);
    }
}

//! A conversation's panel, and what each of its answers comes to.

use super::cards::STILL_SECONDS;
use crate::game::{Answer, Deed, Legend, Line, Loot, Named, Percent, Topic, World};
use crate::view::figures::Stance;
use crate::view::palette::{BORDER, INK, TEXT};
use crate::view::ui::text::Words;
use crate::view::ui::toolkit::{Canvas, HEADING_ROWS, Menu, Pane, draw_rows, wrapped_rows};
use std::borrow::Cow;

const COLUMNS: i32 = 96;
const SPEECH_TOP: i32 = HEADING_ROWS + 1;
const PORTRAIT_COLUMNS: i32 = 15;
const PORTRAIT_ROWS: i32 = 7;
const PORTRAIT_ZOOM: f32 = 1.7;
/// The rows that say what the answer in focus comes to.
const TERMS_ROWS: i32 = 4;

/// Draws a panel along the bottom of `room`: who speaks, what they say, and the answers in `menu`.
pub fn draw_conversation(
    canvas: &mut Canvas<'_>,
    room: Pane,
    topic: Topic,
    menu: &Menu,
    has_terms: bool,
) {
    let words = canvas.words;
    let art = canvas.art;
    let legend = &*art.legend;
    let (speaker, title, speech) = match topic {
        Topic::Event(event) => (
            legend.hosts[event],
            words.name_of(event, legend),
            words.detail(event, "story", legend),
        ),
        Topic::Talk(talk) => {
            let speaker = legend.talks[talk].speaker;
            (
                Some(speaker),
                words.name_of(speaker, legend),
                words.name_of(talk, legend),
            )
        }
    };
    let text_columns = COLUMNS - PORTRAIT_COLUMNS - 8;
    let speech_rows = wrapped_rows(&speech, text_columns - 2);
    let answers = menu.rows.len() as i32;
    let terms_rows = if has_terms { TERMS_ROWS } else { 0 };
    let rows = (SPEECH_TOP + speech_rows + 1 + answers + terms_rows.max(1)).max(PORTRAIT_ROWS) + 2;
    let pane = room.rows(-rows, rows).centred(COLUMNS, rows);
    let inside = canvas.panel(pane, BORDER);

    let portrait = inside.part(0, 0, PORTRAIT_COLUMNS, PORTRAIT_ROWS);
    let figure = speaker.map_or(art.named("loose_page"), |speaker| art.of_person(speaker));
    canvas.figure(
        portrait,
        figure,
        &Stance::idle(STILL_SECONDS),
        PORTRAIT_ZOOM,
    );
    let text = inside.part(PORTRAIT_COLUMNS + 2, 0, text_columns, inside.height);
    canvas.page_heading(text, &title);
    canvas.pen(text).at(2, SPEECH_TOP).wrap(TEXT, &speech);
    draw_rows(
        canvas,
        text.rows(SPEECH_TOP + speech_rows + 1, answers),
        menu,
    );
    if has_terms {
        let mut pen = canvas.pen(text.rows(-TERMS_ROWS, TERMS_ROWS));
        for _ in 0..text.width {
            pen.put(BORDER, '─');
        }
        pen.at(0, 1);
        for note in &menu.notes {
            pen.wrap(INK, note);
        }
    }
    let prompts = canvas.prompts;
    canvas.hints(
        pane.row(-1),
        &[
            (&prompts.confirm, "hint-choose"),
            (&prompts.back, "item-leave"),
        ],
    );
}

/// The words of the answer with this index. They are empty if it has none.
pub fn words_of_answer<'a>(
    topic: Topic,
    index: usize,
    words: &'a Words,
    legend: &Legend,
) -> Cow<'a, str> {
    let ending = format_args!("answer{}", index + 1);
    match topic {
        Topic::Event(event) => words.detail(event, ending, legend),
        Topic::Talk(talk) => words.detail(talk, ending, legend),
    }
}

/// What an answer comes to. It is worked out from the answer's deeds, so that a page's prose cannot mislead.
pub fn terms_of(topic: Topic, answer: &Answer, world: &World, words: &Words) -> Vec<String> {
    let mut terms = Vec::new();
    let outcome = describe_all(&answer.then, world, words);
    if answer.chance < Percent::WHOLE {
        let chance = answer.chance.0;
        let otherwise = describe_all(&answer.otherwise, world, words);
        terms.push(format!("{chance}%: {outcome}"));
        terms.push(format!("{}%: {otherwise}", 100 - chance));
    } else if answer.has_deeds() {
        terms.push(outcome);
    }

    if !world.may_give(topic, answer) {
        terms.push(words.get("deed-barred").into_owned());
    }
    terms
}

fn describe_all(deeds: &[Deed], world: &World, words: &Words) -> String {
    if deeds.is_empty() {
        return words.get("deed-nothing").into_owned();
    }
    let each: Vec<_> = deeds
        .iter()
        .map(|&deed| describe(deed, world, words))
        .collect();
    each.join(" · ")
}

fn describe(deed: Deed, world: &World, words: &Words) -> String {
    let content = &*world.content;
    let signed = |key, amount: i32| words.with(key, &[("amount", &format!("{amount:+}"))]);
    let on_line = |key, line: Line| {
        let mark = world
            .hero()
            .loadout
            .line(line)
            .marks()
            .last()
            .map_or(' ', |mark| mark.glyph());
        words.with(
            key,
            &[("line", &words.name("line", line.name())), ("mark", &mark)],
        )
    };
    match deed {
        Deed::Gold(amount) => signed("deed-gold", amount),
        Deed::Health(amount) => signed("deed-health", amount),
        Deed::MaxHealth(amount) => signed("deed-max-health", amount),
        Deed::Potions(amount) => signed("deed-potions", amount),
        Deed::SellSpares(amount) => signed("deed-sell-spares", amount),
        Deed::Drop(Loot::Mark(mark)) => {
            format!("[{}] {}", mark.glyph(), words.name("mark", mark.name()))
        }
        Deed::Drop(loot) => words.loot_name(loot, content).into(),
        Deed::Boon(boon) => {
            let about = words.about_boon(boon, content);
            let drawback = words.detail(boon, "drawback", content);
            format!("{}: {about} {drawback}", words.name_of(boon, content))
                .trim_end()
                .into()
        }
        Deed::Slot => words.get("deed-slot").into(),
        Deed::Erase(line) => on_line("deed-erase", line),
        Deed::Copy(line) => on_line("deed-copy", line),
        Deed::Recast(line) => on_line("deed-recast", line),
        Deed::Rewrite(line) => on_line("deed-rewrite", line),
    }
}

//! An event's page, and what each of its answers comes to.

use crate::game::{Answer, Deed, Line, Loot, Named, Percent, World};
use crate::view::palette::{BORDER, INK, TEXT};
use crate::view::ui::hud::HUD_ROWS;
use crate::view::ui::text::Words;
use crate::view::ui::toolkit::{Canvas, HEADING_ROWS, Menu, draw_footer, draw_rows, wrapped_rows};

const COLUMNS: i32 = 84;
/// The rows that say what the answer in focus comes to.
const TERMS_ROWS: i32 = 5;

pub fn draw_event(canvas: &mut Canvas<'_>, menu: &Menu, story: &str) {
    let screen = canvas.screen();
    let answers = menu.rows.len() as i32;
    let above_hud = screen.rows(0, screen.height - HUD_ROWS);
    let story_rows = wrapped_rows(story, COLUMNS - 10);
    let rows = HEADING_ROWS + story_rows + answers + TERMS_ROWS + 5;
    let inside = canvas.page(above_hud.centred(COLUMNS, rows), &menu.title);
    let text = inside.inset(2, 0);

    canvas.pen(text).at(0, 1).wrap(TEXT, story);
    draw_rows(canvas, inside.rows(story_rows + 2, answers), menu);

    let mut pen = canvas.pen(text.rows(-TERMS_ROWS - 1, TERMS_ROWS + 1));
    for _ in 0..text.width {
        pen.put(BORDER, '─');
    }
    pen.at(0, 1);
    for note in &menu.notes {
        pen.wrap(INK, note);
    }
    draw_footer(canvas, above_hud);
}

/// What an answer comes to. It is worked out from the answer's deeds, so that a page's prose cannot mislead.
pub fn terms_of(answer: &Answer, world: &World, words: &Words) -> Vec<String> {
    let mut terms = Vec::new();
    let outcome = describe_all(&answer.then, world, words);
    if answer.chance < Percent::WHOLE {
        let chance = answer.chance.0;
        let otherwise = describe_all(&answer.otherwise, world, words);
        terms.push(format!("{chance}%: {outcome}"));
        terms.push(format!("{}%: {otherwise}", 100 - chance));
    } else {
        terms.push(outcome);
    }

    if !world.may_give(answer) {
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

//! An event's page, and what each of its answers comes to.

use super::canvas::{Canvas, HEADING_ROWS};
use super::hud::HUD_ROWS;
use super::menu::{Menu, draw_footer, draw_rows};
use super::pen::wrapped_rows;
use super::words::Words;
use crate::game::{Answer, Deed, Line, Loot, Named, Percent, World};
use crate::view::palette::{BORDER, INK, TEXT};

const COLUMNS: i32 = 84;
const TERMS_ROWS: i32 = 5;

pub fn draw_event(canvas: &mut Canvas<'_>, menu: &Menu, story: &str) {
    let screen = canvas.screen();
    let answers = menu.rows.len() as i32;
    let above_hud = screen.part(0, 0, screen.width, screen.height - HUD_ROWS);
    let lines = wrapped_rows(story, COLUMNS - 10);
    let inside = canvas.page(
        above_hud.centred(COLUMNS, HEADING_ROWS + lines + answers + TERMS_ROWS + 5),
        &menu.title,
    );
    let text = inside.inset(2, 0);
    canvas.pen(text).at(0, 1).wrap(TEXT, story);
    draw_rows(
        canvas,
        inside.part(0, lines + 2, inside.width, answers),
        menu,
        0,
    );
    let mut pen = canvas.pen(text.part(0, -TERMS_ROWS - 1, text.width, TERMS_ROWS + 1));
    (0..text.width).for_each(|_| _ = pen.put(BORDER, '─'));
    pen.at(0, 1);
    menu.notes.iter().for_each(|note| _ = pen.wrap(INK, note));
    draw_footer(canvas, above_hud, true);
}

/// Worked out from its deeds, so that a page's prose cannot mislead.
pub fn terms_of(answer: &Answer, world: &World, words: &Words) -> Vec<String> {
    let list = |deeds: &[Deed]| {
        let each: Vec<_> = deeds
            .iter()
            .map(|&deed| describe(deed, world, words))
            .collect();
        if each.is_empty() {
            words.get("deed-nothing").into()
        } else {
            each.join(" · ")
        }
    };
    let mut terms = if answer.chance < Percent::WHOLE {
        let odds = [
            (answer.chance.0, &answer.then),
            (100 - answer.chance.0, &answer.otherwise),
        ];
        odds.map(|(chance, deeds)| format!("{chance}%: {}", list(deeds)))
            .to_vec()
    } else {
        vec![list(&answer.then)]
    };
    terms.extend((!world.may_give(answer)).then(|| words.get("deed-barred").into()));
    terms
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

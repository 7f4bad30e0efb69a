//! Three cards to choose from.

use super::canvas::{Canvas, TILE_WIDTH, Target};
use super::hud::HUD_ROWS;
use super::pen::{Pane, width};
use crate::game::{Boon, Choice, Line, Mark, Named, World};
use crate::view::palette::{BORDER, GOLD, PANEL, QUIET, TEXT, mark_colour};

const CARD_WIDTH: i32 = 32;

/// While it `is_locked`, no card is lit, as none can be taken.
pub fn draw_offer(
    canvas: &mut Canvas<'_>,
    world: &World,
    choices: [Choice; 3],
    focus: usize,
    is_locked: bool,
) {
    let (screen, prompts) = (canvas.screen(), canvas.prompts);
    let (title, height) =
        if matches!(choices[0], Choice::Mark(_)) { ("offer-mark", 21) } else { ("offer-boon", 12) };
    let table =
        screen.part(0, 0, screen.width, screen.height - HUD_ROWS).centred(3 * CARD_WIDTH + 2, height + 6);
    canvas.headline(table.part(0, 0, table.width, 3), 2.0, GOLD, 1.0, canvas.words.get(title));
    for (index, choice) in choices.into_iter().enumerate() {
        let has_focus = index == focus && !is_locked;
        // The card in focus is lifted as well as lit.
        let card = table.part(index as i32 * (CARD_WIDTH + 1), 4 - i32::from(has_focus), CARD_WIDTH, height);
        canvas.clickable(
            table.part(index as i32 * (CARD_WIDTH + 1), 3, CARD_WIDTH, height + 1),
            Target::Item(index),
        );
        let inside = canvas.panel(card, "", if has_focus { GOLD } else { BORDER });
        if has_focus {
            canvas.pen(card).centre(height - 1, GOLD, " ▲ ");
        }
        match choice {
            Choice::Mark(mark) => draw_mark_card(canvas, inside.inset(-1, 0), mark),
            Choice::Boon(boon) => draw_boon_card(canvas, inside, world, boon),
        }
    }
    let footer = table.part(0, -1, table.width, 1);
    if is_locked {
        let wait = canvas.words.get("offer-wait");
        canvas.pen(footer.centred(width(&wait) + 2, 1)).fill(PANEL, u8::MAX).centre(0, QUIET, &wait);
    } else {
        canvas.hints(footer, &[(&prompts.walk, "hint-move"), (&prompts.confirm, "hint-take")]);
    }
}

fn draw_mark_card(canvas: &mut Canvas<'_>, pane: Pane, mark: Mark) {
    let (words, id) = (canvas.words, mark.name());
    canvas.headline(pane.part(1, 0, 10, 4), 4.2, mark_colour(mark), 1.0, mark.glyph());
    canvas.tile(pane.part(-TILE_WIDTH - 3, 0, TILE_WIDTH, 3), Some(mark), false);
    let kind = words.get(if mark.is_spawner() { "kind-spawner" } else { "kind-modifier" });
    canvas.pen(pane.part(-TILE_WIDTH - 6, 3, TILE_WIDTH + 6, 1)).centre(0, QUIET, &kind);
    let mut pen = canvas.pen(pane);
    pen.at(0, 5).wrap(TEXT, &words.get(format_args!("mark-{id}-about")));
    pen.y = pen.y.max(8);
    for line in Line::ALL {
        let y = pen.y;
        pen.at(0, y).put(mark_colour(mark), words.name("line", line.name())).at(6, y);
        pen.wrap(QUIET, &words.get(format_args!("mark-{id}-{}", line.name())));
    }
}

fn draw_boon_card(canvas: &mut Canvas<'_>, pane: Pane, world: &World, boon: Boon) {
    let (words, spec, taken) = (canvas.words, &world.content[boon], world.hero().boons.count(boon));
    canvas.headline(pane.part(0, 1, pane.width, 2), 1.5, GOLD, 1.0, words.name_of(boon, &world.content));
    let pips: String = (0..spec.max).map(|rank| if rank < taken { "◆ " } else { "◇ " }).collect();
    let about = words.about_boon(boon, &world.content);
    canvas.pen(pane).centre(3, QUIET, pips.trim_end()).at(0, 5).wrap(TEXT, &about);
}

//! The bar that is always up: health, ink, the three lines, potions and gold.

use super::layout::HUD_ROWS;
use crate::game::{Action, Line, Named, SeenHero};
use crate::settings::Control;
use crate::view::palette::{
    BORDER, DANGER, GOLD, HEALTH, INK, PANEL, QUIET, RAISED, STEEL, TEXT, mark_colour,
};
use crate::view::state::SlotLights;
use crate::view::ui::toolkit::{Canvas, ClickTarget, Pane, SOLID};

const VITALS_WIDTH: i32 = 23;
const PURSE_WIDTH: i32 = 13;
const SLOT_WIDTH: i32 = 4;
const LINE_WIDTH: i32 = 20;
const HUD_WIDTH: i32 = VITALS_WIDTH + 3 * LINE_WIDTH + PURSE_WIDTH;

/// Draws the bar's paper, and returns it.
pub(super) fn draw_band(canvas: &mut Canvas<'_>) -> Pane {
    let screen = canvas.screen();
    let band = screen.rows(-HUD_ROWS, HUD_ROWS);
    canvas.pen(band).fill(PANEL, SOLID);
    let mut lip = canvas.pen(screen.row(-HUD_ROWS - 1));
    for _ in 0..screen.width {
        lip.put(PANEL, '▃');
    }
    band
}

pub fn draw_hud(canvas: &mut Canvas<'_>, hero: &SeenHero, lights: &SlotLights) {
    let band = draw_band(canvas);
    let gap = ((band.width - HUD_WIDTH - 4) / 4).clamp(0, 5);
    let band = band.centred(HUD_WIDTH + 4 * gap, HUD_ROWS);
    draw_vitals(canvas, band.part(0, 0, VITALS_WIDTH, 3), hero);
    for (index, &line) in (0..).zip(Line::ALL) {
        let left = VITALS_WIDTH + gap + index * (LINE_WIDTH + gap);
        let pane = band.part(left, 0, LINE_WIDTH + gap, HUD_ROWS);
        draw_line(canvas, pane, hero, line, &lights[line as usize]);
    }
    draw_purse(canvas, band.part(-PURSE_WIDTH, 0, PURSE_WIDTH, 3), hero);
}

fn draw_vitals(canvas: &mut Canvas<'_>, pane: Pane, hero: &SeenHero) {
    const BAR: i32 = 11;
    const BAR_COLUMN: i32 = 5;
    const MAX_DROPS: i32 = 9;

    let words = canvas.words;
    let health = hero.body.health;
    let mut pen = canvas.pen(pane);
    let ink = if health.is_low() {
        DANGER.mixed(TEXT, 0.2)
    } else {
        HEALTH
    };
    pen.put(QUIET, words.get("hud-health"))
        .at(BAR_COLUMN, 0)
        .bar(BAR, health.now as f32 / health.max as f32, ink)
        .gap(1);
    if health.max < 1000 {
        pen.put(TEXT, health.now);
    } else {
        pen.put(TEXT, format_args!("{}%", health.share().0));
    }

    pen.at(0, 1)
        .put(QUIET, words.get("hud-ink"))
        .at(BAR_COLUMN, 1);
    for shot in 0..hero.ink_capacity.min(MAX_DROPS) {
        let filled = hero.ink.0.saturating_sub(100 * shot);
        match filled {
            100.. => pen.put(INK, '●'),
            50..100 => pen.put(QUIET, '•'),
            _ => pen.put(QUIET, '·'),
        };
        pen.gap(1);
    }

    pen.at(0, 2)
        .put(QUIET, words.get("hud-level"))
        .at(BAR_COLUMN, 2);
    for cell in 0..BAR {
        let is_earned = i64::from(cell) * i64::from(hero.experience_needed)
            < i64::from(BAR) * i64::from(hero.experience);
        pen.put(if is_earned { GOLD } else { BORDER }, '─');
    }
    pen.gap(1).put(GOLD, hero.level);
}

/// Draws one of the hero's three lines: its key and name, its marks, and how ready it is.
fn draw_line(canvas: &mut Canvas<'_>, pane: Pane, hero: &SeenHero, line: Line, lights: &[f32]) {
    /// How much larger a mark is as it acts.
    const SWELLING: f32 = 0.5;
    const HIDDEN_ROWS: f32 = 1.1;
    const DOT_ROWS: f32 = 0.3;

    let seen = hero.line(line);
    let key = canvas.prompts.of(match line {
        Line::Blade => Control::Blade,
        Line::Bolt => Control::Bolt,
        Line::Dash => Control::Dash,
    });
    let name = if line == Line::Dash && hero.parries {
        canvas.words.get("hud-parry")
    } else {
        canvas.words.name("line", line.name())
    };
    let mut readiness = seen.cooldown.progress();
    if line == Line::Bolt {
        readiness = readiness.min(hero.ink.0 as f32 / 100.0);
    }
    let is_ready = readiness >= 1.0 && seen.is_allowed;
    let slots = hero.slots;
    let slot_width = ((pane.width - 1) / slots as i32).min(SLOT_WIDTH);

    canvas.clickable(pane, ClickTarget::Action(Action::Editor));
    let mut pen = canvas.pen(pane);
    pen.key(key).put(if is_ready { TEXT } else { QUIET }, name);
    let rule_ink = if is_ready { STEEL.scaled(0.6) } else { BORDER };
    pen.at(0, 3)
        .rule(slot_width * slots as i32, readiness, rule_ink);

    let mark_rows = (0.55 + 0.27 * slot_width as f32).min(1.5);
    for (index, &slot) in seen.sentence.0[..slots].iter().enumerate() {
        let place = pane.part(index as i32 * slot_width, 1, slot_width, 2);
        if seen.hidden.has(index) {
            canvas.glyph(place, HIDDEN_ROWS, '▒', QUIET);
        } else if let Some(mark) = slot {
            // The clause whose turn it is stands larger.
            let share = if seen.due.has(index) { 1.0 } else { 0.6 };
            let light = lights[index];
            if light > 0.0 {
                canvas
                    .pen(place)
                    .fill(PANEL.mixed(mark_colour(mark), 0.4 * light), SOLID);
            }
            canvas.mark(
                place,
                mark_rows * share * (1.0 + SWELLING * light * light),
                mark,
            );
        } else {
            canvas.glyph(place, DOT_ROWS, '·', RAISED.mixed(BORDER, 0.7));
        }
    }
}

fn draw_purse(canvas: &mut Canvas<'_>, pane: Pane, hero: &SeenHero) {
    let words = canvas.words;
    let prompts = canvas.prompts;
    canvas.clickable(pane, ClickTarget::Action(Action::Potion));
    let mut pen = canvas.pen(pane);
    pen.key(prompts.of(Control::Potion));
    pen.at(0, 1)
        .put(HEALTH, words.get("hud-potion"))
        .put(TEXT, format_args!(" ×{}", hero.potions));
    pen.at(0, 2).put(GOLD, format_args!("$ {}", hero.gold));
}

//! Three cards to choose from. Each has a picture, a line, and what it would do for this build.

use super::breakdown::{Damages, comparisons};
use super::cards::{
    CARD_COLUMNS, KIND_ROW, STILL_SECONDS, TABLE_COLUMNS, card_column, draw_blank_card,
    draw_boon_face, draw_mark_face, draw_table_title, question,
};
use crate::game::{
    Boon, Choice, Class, Hero, Idiom, Line, Mark, Named, Rarity, Sentence, Stat, World,
};
use crate::view::palette::{GOLD, INK, MAGIC, PANEL, QUIET, RAISED, TEXT, mark_colour};
use crate::view::ui::hud::HUD_ROWS;
use crate::view::ui::toolkit::{Canvas, ClickTarget, Pane, Pen, SOLID, width};

const CARD_ROWS: i32 = 19;
/// The row of a card's inside on which its figures begin.
const FIGURES_ROW: i32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum OfferItem {
    Card(usize),
    Pass,
    Redeal,
}

impl OfferItem {
    pub const ALL: [Self; 5] = [
        Self::Card(0),
        Self::Card(1),
        Self::Card(2),
        Self::Pass,
        Self::Redeal,
    ];
}

/// A line as it would be with a card: a boon, or a mark at its best place.
#[derive(Clone, Copy)]
pub struct Forecast {
    pub sentence: Sentence,
    pub before: Damages,
    pub after: Damages,
}

pub struct OfferSheet<'a> {
    pub choices: [Choice; 3],
    pub focus: OfferItem,
    /// Whether the offer takes no input yet. While it is locked, no card is lit.
    pub is_locked: bool,
    pub seconds: f32,
    /// The forecasts of each card's three lines in turn, as far as they have been worked out.
    pub forecasts: &'a [Forecast],
    /// For each card, an idiom that it would complete, and whether that is known.
    pub idioms: [Option<(Idiom, bool)>; 3],
}

pub fn draw_offer(canvas: &mut Canvas<'_>, world: &World, sheet: &OfferSheet<'_>) {
    let screen = canvas.screen();
    let words = canvas.words;
    let above_hud = screen.rows(0, screen.height - HUD_ROWS);
    let table = above_hud.centred(TABLE_COLUMNS, CARD_ROWS + 7);

    draw_table_title(canvas, table, &words.get(question(&sheet.choices)));
    for index in 0..sheet.choices.len() {
        draw_card(canvas, table, index, sheet, world);
    }

    // The footer keeps clear of the details, where there is room.
    let footer = table.row(table.height - 1 + table.top.min(1));
    if sheet.is_locked {
        let wait = words.get("offer-wait");
        let mut pen = canvas.pen(footer.centred(width(&wait) + 2, 1));
        pen.fill(PANEL, SOLID).centre(0, QUIET, &wait);
    } else {
        let prompts = canvas.prompts;
        draw_buttons(canvas, footer, sheet.focus, world);
        canvas.hints(
            footer.part(-40, 0, 40, 1),
            &[
                (&prompts.walk, "hint-move"),
                (&prompts.confirm, "hint-choose"),
            ],
        );
    }
}

/// Draws one card, and its details under the table if it has the focus.
fn draw_card(
    canvas: &mut Canvas<'_>,
    table: Pane,
    index: usize,
    sheet: &OfferSheet<'_>,
    world: &World,
) {
    let has_focus = sheet.focus == OfferItem::Card(index) && !sheet.is_locked;
    let forecasts = sheet
        .forecasts
        .chunks(Line::ALL.len())
        .nth(index)
        .unwrap_or_default();
    let details = table.rows(CARD_ROWS + 3, 3);

    // A click finds the card whether it is lifted or not.
    let reach = table.part(card_column(index), 2, CARD_COLUMNS, CARD_ROWS + 1);
    canvas.clickable(reach, ClickTarget::Item(index));
    let inside = draw_blank_card(canvas, table, index, CARD_ROWS, has_focus);
    match sheet.choices[index] {
        Choice::Mark(mark) => {
            draw_mark_face(canvas, inside, mark);
            draw_forecasts(canvas, inside, forecasts);
            if let Some((idiom, is_known)) = sheet.idioms[index] {
                draw_idiom(canvas, inside.row(-1), idiom, is_known, world);
            }
            if has_focus {
                draw_mark_details(canvas, details, mark);
            }
        }
        Choice::Boon(boon) => {
            let seconds = if has_focus {
                sheet.seconds
            } else {
                STILL_SECONDS
            };
            draw_boon_card(canvas, inside, world, boon, seconds);
            if has_focus {
                draw_boon_details(canvas, details, forecasts);
            }
        }
    }
}

/// Draws the buttons that pass, and that deal again.
fn draw_buttons(canvas: &mut Canvas<'_>, pane: Pane, focus: OfferItem, world: &World) {
    const WIDTH: i32 = 26;
    let words = canvas.words;
    let terms = world.terms();
    let answers = [
        (words.with("offer-pass", &[("gold", &terms.pass)]), true),
        (
            words.with("offer-redeal", &[("gold", &terms.redeal)]),
            world.hero().gold >= terms.redeal,
        ),
    ];
    for (column, (label, is_open)) in answers.into_iter().enumerate() {
        let index = 3 + column;
        let button = pane.part(column as i32 * (WIDTH + 2), 0, WIDTH, 1);
        let colour = if is_open { GOLD } else { QUIET };
        let has_focus = OfferItem::ALL[index] == focus;
        let ink = if has_focus { PANEL } else { colour };
        let paper = if has_focus { colour } else { RAISED };
        canvas
            .pen(button)
            .fill(paper, SOLID)
            .put(ink, if has_focus { "▶" } else { "" })
            .centre(0, ink, &label);
        canvas.clickable(button, ClickTarget::Item(index));
    }
}

/// Draws each line as it would be with a mark, and its gain against one foe and against a pack.
fn draw_forecasts(canvas: &mut Canvas<'_>, card: Pane, forecasts: &[Forecast]) {
    const COLUMNS: i32 = 7;

    let words = canvas.words;
    let against_one = card.part(-2 * COLUMNS, FIGURES_ROW, COLUMNS, 4);
    let against_pack = card.part(-COLUMNS, FIGURES_ROW, COLUMNS, 4);
    canvas
        .pen(against_one)
        .right(0, QUIET, &words.get("offer-one"));
    canvas
        .pen(against_pack)
        .right(0, QUIET, &words.get("offer-pack"));

    for (row, (line, forecast)) in (1..).zip(Line::ALL.iter().zip(forecasts)) {
        let Forecast {
            sentence,
            before,
            after,
        } = forecast;
        let mut pen = canvas.pen(card);
        pen.at(0, FIGURES_ROW + row)
            .put(QUIET, words.name("line", line.name()));
        pen.at(6, FIGURES_ROW + row);
        for mark in sentence.marks() {
            pen.put(mark_colour(mark), mark.glyph());
        }
        write_gain(&mut canvas.pen(against_one), row, before.one, after.one);
        write_gain(&mut canvas.pen(against_pack), row, before.many, after.many);
    }
}

fn write_gain(pen: &mut Pen<'_>, row: i32, before: i32, after: i32) {
    let percent = (100 * i64::from(after - before) / i64::from(before.max(1))).min(9999);
    let ink = if percent > 0 { GOLD } else { QUIET };
    pen.right(row, ink, &format!("{percent:+}%"));
}

/// Names an idiom that a card would complete. The name of one that has not been found is not given away.
fn draw_idiom(canvas: &mut Canvas<'_>, row: Pane, idiom: Idiom, is_known: bool, world: &World) {
    let words = canvas.words;
    let name = if is_known {
        words.name_of(idiom, &world.content)
    } else {
        words.get("offer-new-idiom")
    };
    let marks = Sentence::from_iter(world.content[idiom].marks);
    canvas
        .pen(row)
        .fill(RAISED, SOLID)
        .centre(0, MAGIC, &format!("{marks} ═ {name}"));
}

fn draw_mark_details(canvas: &mut Canvas<'_>, pane: Pane, mark: Mark) {
    let words = canvas.words;
    canvas.pen(pane).fill(PANEL, SOLID);
    let mut pen = canvas.pen(pane.inset(8, 0));
    if mark.class() == Class::Grammar {
        pen.wrap(TEXT, &words.about_mark(mark, Some(Line::Blade)));
        return;
    }
    for (row, &line) in (0..).zip(Line::ALL) {
        pen.at(2, row)
            .put(mark_colour(mark), words.name("line", line.name()))
            .at(10, row);
        pen.put(TEXT, words.about_mark(mark, Some(line)));
    }
}

/// Draws the damage of each line that a boon would change.
fn draw_boon_details(canvas: &mut Canvas<'_>, pane: Pane, forecasts: &[Forecast]) {
    let words = canvas.words;
    let changed = Line::ALL
        .iter()
        .zip(forecasts)
        .filter(|(_, forecast)| forecast.before != forecast.after);
    for (row, (line, Forecast { before, after, .. })) in (0..).zip(changed) {
        let mut pen = canvas.pen(pane.row(row));
        pen.fill(PANEL, SOLID)
            .at(10, 0)
            .put(GOLD, words.name("line", line.name()));
        for (left, comparison) in [18, 56].into_iter().zip(comparisons(*before, *after)) {
            pen.at(left, 0).put(QUIET, words.get(comparison.name_id));
            pen.gap(1).put(comparison.ink, comparison.figures);
        }
    }
}

fn draw_boon_card(canvas: &mut Canvas<'_>, pane: Pane, world: &World, boon: Boon, seconds: f32) {
    let words = canvas.words;
    let content = &*world.content;
    let hero = world.hero();
    let first_free = draw_boon_face(canvas, pane, boon, seconds);
    let owned = hero.boons.count(boon);
    let ranks = 0..content[boon].max;
    let pips: String = ranks
        .map(|rank| if rank < owned { "◆ " } else { "◇ " })
        .collect();
    let mut pen = canvas.pen(pane);
    let rarity = content[boon].rarity;
    let ink = match rarity {
        Rarity::Common => QUIET,
        Rarity::Uncommon => INK,
        Rarity::Rare | Rarity::Found | Rarity::Daily => MAGIC,
    };
    pen.centre(
        KIND_ROW,
        ink,
        &format!("{pips}{}", words.name("rarity", rarity.name())),
    );

    let gain = |stat| {
        content
            .with_traits(&content[boon].passive)
            .map(|passive| passive.flat(stat))
            .sum::<i32>()
    };
    let changes = Stat::ALL
        .iter()
        .filter_map(|&stat| Some((stat, change(stat, gain(stat), hero)?)));
    let first_row = (FIGURES_ROW + 3).max(first_free);
    for (row, (stat, figures)) in (first_row..pane.height).zip(changes) {
        pen.at(0, row)
            .put(QUIET, words.name("stat", stat.name()))
            .right(row, GOLD, &figures);
    }
}

/// What a stat is, and what it would be.
fn change(stat: Stat, gain: i32, hero: &Hero) -> Option<String> {
    use Stat::*;
    let (now, unit) = match stat {
        MaxHealth => (hero.body.health.max, ""),
        Ink => (hero.ink.capacity(), ""),
        Armour | Execute | CritChance => (hero.stats.get(stat), "%"),
        Damage | WalkSpeed | AttackSpeed | BladeDamage | BoltDamage | DashDamage | ShotDamage
        | DashRecharge | Gold | CritDamage | Weight | FirstWeight | LastWeight | SpawnerPrice
        | Drain => (100 + hero.stats.get(stat), "%"),
        SureCrit | Parries | NoBlade | NoBolt | Blot | Turnabout | Toughness | Repeats | Redact
        | Priority | Steady | Disguise => return None,
    };
    (gain != 0).then(|| format!("{now}{unit} → {}{unit}", now + gain))
}

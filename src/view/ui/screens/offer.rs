//! Three cards to choose from. Each shows what it offers, and says so in a sentence.

use super::cards::{
    CARD_COLUMNS, KIND_ROW, STILL_SECONDS, TABLE_COLUMNS, card_column, draw_blank_card,
    draw_boon_face, draw_table_title, question,
};
use crate::game::{
    Boon, Choice, Class, Hero, Idiom, Line, Mark, Named, Rarity, Sentence, Stat, World,
};
use crate::view::miniature::Miniature;
use crate::view::palette::{GOLD, INK, MAGIC, OPAQUE, PANEL, QUIET, RAISED, TEXT, mark_colour};
use crate::view::ui::hud::HUD_ROWS;
use crate::view::ui::toolkit::{Canvas, ClickTarget, Pane, SOLID, width};

const CARD_ROWS: i32 = 19;
/// The row of a boon's card on which its stats begin.
const STATS_ROW: i32 = 15;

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

/// A mark at work, in a line that has no more than it needs.
#[derive(Clone, Copy)]
pub struct Example<'a> {
    pub sentence: Sentence,
    pub picture: Miniature<'a>,
}

pub struct OfferSheet<'a> {
    pub choices: [Choice; 3],
    pub focus: OfferItem,
    /// Whether the offer takes no input yet. While it is locked, no card is lit.
    pub is_locked: bool,
    pub seconds: f32,
    /// For each card of a mark, its example.
    pub examples: [Option<Example<'a>>; 3],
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
    let details = table.rows(CARD_ROWS + 3, 3);

    // A click finds the card whether it is lifted or not.
    let reach = table.part(card_column(index), 2, CARD_COLUMNS, CARD_ROWS + 1);
    canvas.clickable(reach, ClickTarget::Item(index));
    let inside = draw_blank_card(canvas, table, index, CARD_ROWS, has_focus);
    match sheet.choices[index] {
        Choice::Mark(mark) => {
            draw_mark_card(canvas, inside, mark, sheet.examples[index]);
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

/// Draws a mark and its name, its example, and a sentence on what it does.
fn draw_mark_card(canvas: &mut Canvas<'_>, pane: Pane, mark: Mark, example: Option<Example<'_>>) {
    const MARK_ROWS: f32 = 2.4;
    const NAME_ROWS: f32 = 1.8;
    const PICTURE_ROWS: i32 = 9;

    let words = canvas.words;
    let name = words.name("mark", mark.name());
    canvas.mark(pane.part(0, 0, 7, 3), MARK_ROWS, mark);
    canvas.headline(
        pane.part(6, 0, pane.width - 8, 3),
        NAME_ROWS,
        mark_colour(mark),
        OPAQUE,
        name,
    );
    canvas
        .pen(pane)
        .at(0, 4 + PICTURE_ROWS)
        .wrap(TEXT, &words.plainly(mark));

    let Some(example) = example else {
        return;
    };
    canvas.miniature(pane.rows(3, PICTURE_ROWS), example.picture);
    if example.sentence.length() > 1 {
        let shown = words.with("offer-example", &[("line", &example.sentence)]);
        canvas.pen(pane).centre(3 + PICTURE_ROWS, QUIET, &shown);
    }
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
    let first_row = STATS_ROW.max(first_free);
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

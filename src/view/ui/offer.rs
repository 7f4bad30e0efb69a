//! Three cards to choose from. Each has a picture, a line, and what it would do for this build.

use super::breakdown::{Damages, comparisons};
use super::canvas::{Canvas, Target};
use super::hud::HUD_ROWS;
use super::pen::{Pane, width};
use crate::game::{
    Boon, BoonEntry, Choice, Class, Hero, Idiom, Line, Mark, Named, Rarity, Sentence, Stat, World,
};
use crate::view::figures::Stance;
use crate::view::palette::{
    BORDER, GOLD, HEALTH, INK, MAGIC, PANEL, QUIET, RAISED, TEXT, mark_colour,
};

const CARD: [i32; 2] = [32, 19];
/// Of a card's inside: where its line begins, and where its figures do.
const ABOUT_ROW: i32 = 8;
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
    /// While it is, nothing is lit, as nothing can be taken.
    pub is_locked: bool,
    pub seconds: f32,
    /// For each card's three lines in turn, as far as they have been worked out.
    pub forecasts: &'a [Forecast],
    /// For each card, an idiom that it would complete, and whether that is known.
    pub idioms: [Option<(Idiom, bool)>; 3],
}

pub fn draw_offer(canvas: &mut Canvas<'_>, world: &World, sheet: &OfferSheet<'_>) {
    let screen = canvas.screen();
    let prompts = canvas.prompts;
    let [card_width, height] = CARD;
    let title = if matches!(sheet.choices[0], Choice::Mark(_)) {
        "offer-mark"
    } else {
        "offer-boon"
    };
    let table = screen
        .part(0, 0, screen.width, screen.height - HUD_ROWS)
        .centred(3 * card_width + 2, height + 7);
    canvas.headline(
        table.part(0, 0, table.width, 2),
        1.9,
        GOLD,
        1.0,
        canvas.words.get(title),
    );

    for (index, choice) in sheet.choices.into_iter().enumerate() {
        let has_focus = sheet.focus == OfferItem::Card(index) && !sheet.is_locked;
        let forecasts = sheet
            .forecasts
            .chunks(Line::ALL.len())
            .nth(index)
            .unwrap_or_default();
        let left = index as i32 * (card_width + 1);
        // The card in focus is lifted as well as lit.
        let card = table.part(left, 3 - i32::from(has_focus), card_width, height);
        canvas.clickable(
            table.part(left, 2, card_width, height + 1),
            Target::Item(index),
        );
        let inside = canvas
            .panel(card, if has_focus { GOLD } else { BORDER })
            .inset(-1, 0);
        if has_focus {
            canvas.pen(card).centre(height - 1, GOLD, " ▲ ");
        }
        match choice {
            Choice::Mark(mark) => {
                draw_mark_card(canvas, inside, mark);
                draw_forecasts(canvas, inside, forecasts);
                draw_idiom(
                    canvas,
                    inside.part(0, -1, inside.width, 1),
                    sheet.idioms[index],
                    world,
                );
            }
            Choice::Boon(boon) => draw_boon_card(
                canvas,
                inside,
                world,
                boon,
                if has_focus { sheet.seconds } else { 1.0 },
            ),
        }
        let details = table.part(0, height + 3, table.width, 3);
        match choice {
            Choice::Mark(mark) if has_focus => draw_mark_details(canvas, details, mark),
            Choice::Boon(_) if has_focus => draw_boon_details(canvas, details, forecasts),
            Choice::Mark(_) | Choice::Boon(_) => {}
        }
    }

    // Clear of the details, where there is room.
    let footer = table.part(0, table.height - 1 + table.top.min(1), table.width, 1);
    if sheet.is_locked {
        let wait = canvas.words.get("offer-wait");
        canvas
            .pen(footer.centred(width(&wait) + 2, 1))
            .fill(PANEL, u8::MAX)
            .centre(0, QUIET, &wait);
        return;
    }
    draw_answers(canvas, footer, sheet.focus, world);
    let hints = footer.part(-40, 0, 40, 1);
    canvas.hints(
        hints,
        &[
            (&prompts.walk, "hint-move"),
            (&prompts.confirm, "hint-choose"),
        ],
    );
}

/// Passing, and dealing again.
fn draw_answers(canvas: &mut Canvas<'_>, pane: Pane, focus: OfferItem, world: &World) {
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
        let ink = if is_open { GOLD } else { QUIET };
        let has_focus = OfferItem::ALL[index] == focus;
        let (ink, paper) = if has_focus {
            (PANEL, ink)
        } else {
            (ink, RAISED)
        };
        canvas
            .pen(button)
            .fill(paper, u8::MAX)
            .put(ink, if has_focus { "▶" } else { "" })
            .centre(0, ink, &label);
        canvas.clickable(button, Target::Item(index));
    }
}

pub(super) fn draw_mark_card(canvas: &mut Canvas<'_>, pane: Pane, mark: Mark) {
    let words = canvas.words;
    canvas.mark(pane.part(0, 0, pane.width, 5), 4.0, mark);
    canvas.headline(
        pane.part(0, 5, pane.width, 2),
        1.8,
        mark_colour(mark),
        1.0,
        words.name("mark", mark.name()),
    );
    let mut pen = canvas.pen(pane);
    pen.centre(7, QUIET, &words.name("kind", mark.class().name()));
    pen.at(0, ABOUT_ROW + 1)
        .wrap(TEXT, &words.about_mark(mark, None));
}

fn draw_forecasts(canvas: &mut Canvas<'_>, card: Pane, forecasts: &[Forecast]) {
    const COLUMN: i32 = 7;
    let words = canvas.words;
    let column = |index: i32| card.part(-(2 - index) * COLUMN, FIGURES_ROW, COLUMN, 4);
    for (index, key) in [(0, "offer-one"), (1, "offer-pack")] {
        canvas.pen(column(index)).right(0, QUIET, &words.get(key));
    }
    for (
        (row, line),
        Forecast {
            sentence,
            before,
            after,
        },
    ) in (1..).zip(Line::ALL).zip(forecasts)
    {
        let mut pen = canvas.pen(card);
        pen.at(0, FIGURES_ROW + row)
            .put(QUIET, words.name("line", line.name()))
            .at(6, FIGURES_ROW + row);
        sentence
            .marks()
            .for_each(|mark| _ = pen.put(mark_colour(mark), mark.glyph()));
        for (index, before, after) in [(0, before.one, after.one), (1, before.many, after.many)] {
            let gain = (100 * i64::from(after - before) / i64::from(before.max(1))).min(9999);
            canvas.pen(column(index)).right(
                row,
                if gain > 0 { GOLD } else { QUIET },
                &format!("{gain:+}%"),
            );
        }
    }
}

/// One that has not been found is not given away.
fn draw_idiom(canvas: &mut Canvas<'_>, row: Pane, idiom: Option<(Idiom, bool)>, world: &World) {
    let (words, Some((idiom, is_known))) = (canvas.words, idiom) else {
        return;
    };
    let name = if is_known {
        words.name_of(idiom, &world.content)
    } else {
        words.get("offer-new-idiom")
    };
    let marks = Sentence::from_iter(world.content[idiom].marks);
    canvas
        .pen(row)
        .fill(RAISED, u8::MAX)
        .centre(0, MAGIC, &format!("{marks} ═ {name}"));
}

fn draw_mark_details(canvas: &mut Canvas<'_>, pane: Pane, mark: Mark) {
    let words = canvas.words;
    canvas.pen(pane).fill(PANEL, u8::MAX);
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

/// Only the lines that it would change.
fn draw_boon_details(canvas: &mut Canvas<'_>, pane: Pane, forecasts: &[Forecast]) {
    let words = canvas.words;
    let changed = Line::ALL
        .iter()
        .zip(forecasts)
        .filter(|(_, forecast)| forecast.before != forecast.after);
    for (row, (line, Forecast { before, after, .. })) in (0..).zip(changed) {
        let mut pen = canvas.pen(pane.part(0, row, pane.width, 1));
        pen.fill(PANEL, u8::MAX)
            .at(10, 0)
            .put(GOLD, words.name("line", line.name()));
        for (left, (key, ink, figures)) in [18, 56].into_iter().zip(comparisons([*before, *after]))
        {
            pen.at(left, 0)
                .put(QUIET, words.get(key))
                .gap(1)
                .put(ink, figures);
        }
    }
}

/// Its picture, its name and what it does. Returns the first row that is left free.
pub(super) fn draw_boon_face(canvas: &mut Canvas<'_>, pane: Pane, boon: Boon, seconds: f32) -> i32 {
    let words = canvas.words;
    let legend = &*canvas.art.legend;
    canvas.figure(
        pane.part(0, 1, pane.width, 5),
        canvas.art.of_boon(boon),
        &Stance::idle(seconds),
        1.5,
    );
    canvas.headline(
        pane.part(0, 5, pane.width, 2),
        1.8,
        GOLD,
        1.0,
        words.name_of(boon, legend),
    );
    let mut pen = canvas.pen(pane);
    let BoonEntry { id, amount } = &legend.boons[boon];
    pen.at(0, ABOUT_ROW + 1)
        .wrap(TEXT, &words.about_boon_with(id, *amount));
    let drawback = words.detail(boon, "drawback", legend);
    if !drawback.is_empty() {
        pen.put(HEALTH, '▼').gap(1).wrap(HEALTH, &drawback);
    }
    pen.y
}

fn draw_boon_card(canvas: &mut Canvas<'_>, pane: Pane, world: &World, boon: Boon, seconds: f32) {
    let words = canvas.words;
    let content = &*world.content;
    let hero = world.hero();
    let first_free = draw_boon_face(canvas, pane, boon, seconds);
    let pips: String = (0..content[boon].max)
        .map(|rank| {
            if rank < hero.boons.count(boon) {
                "◆ "
            } else {
                "◇ "
            }
        })
        .collect();
    let mut pen = canvas.pen(pane);
    let rarity = content[boon].rarity;
    let ink = match rarity {
        Rarity::Common => QUIET,
        Rarity::Uncommon => INK,
        Rarity::Rare | Rarity::Found | Rarity::Daily => MAGIC,
    };
    pen.centre(
        7,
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
    for (row, (stat, figures)) in ((FIGURES_ROW + 3).max(first_free)..pane.height).zip(changes) {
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

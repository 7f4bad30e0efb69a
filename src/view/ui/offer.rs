//! Three cards to choose from. Each has a picture, a line, and what it would do for this build.

use std::iter::successors;

use super::canvas::{Canvas, Target};
use super::hud::HUD_ROWS;
use super::pen::{Pane, width};
use crate::game::{Attack, Boon, Choice, Hero, Line, Mark, Named, Stat, World};
use crate::view::figures::Stance;
use crate::view::palette::{BORDER, GOLD, PANEL, QUIET, TEXT, mark_colour};

const CARD: [i32; 2] = [32, 18];
/// Of a card's inside: where its line begins, and where its figures do.
const ABOUT_ROW: i32 = 8;
const FIGURES_ROW: i32 = 12;

/// While it `is_locked`, no card is lit, as none can be taken.
pub fn draw_offer(
    canvas: &mut Canvas<'_>,
    world: &World,
    choices: [Choice; 3],
    focus: usize,
    is_locked: bool,
    seconds: f32,
) {
    let (screen, prompts, [card_width, height]) = (canvas.screen(), canvas.prompts, CARD);
    let title = if matches!(choices[0], Choice::Mark(_)) { "offer-mark" } else { "offer-boon" };
    let table =
        screen.part(0, 0, screen.width, screen.height - HUD_ROWS).centred(3 * card_width + 2, height + 8);
    canvas.headline(table.part(0, 1, table.width, 1), 2.0, GOLD, 1.0, canvas.words.get(title));

    for (index, choice) in choices.into_iter().enumerate() {
        let (has_focus, left) = (index == focus && !is_locked, index as i32 * (card_width + 1));
        // The card in focus is lifted as well as lit.
        let card = table.part(left, 4 - i32::from(has_focus), card_width, height);
        canvas.clickable(table.part(left, 3, card_width, height + 1), Target::Item(index));
        let inside = canvas.panel(card, if has_focus { GOLD } else { BORDER }).inset(-1, 0);
        if has_focus {
            canvas.pen(card).centre(height - 1, GOLD, " ▲ ");
        }
        match choice {
            Choice::Mark(mark) => draw_mark_card(canvas, inside, world, mark),
            Choice::Boon(boon) => {
                draw_boon_card(canvas, inside, world, boon, if has_focus { seconds } else { 1.0 })
            }
        }
    }

    if let (Choice::Mark(mark), false) = (choices[focus], is_locked) {
        draw_mark_details(canvas, table.part(0, height + 4, table.width, 3), mark);
    }
    // Clear of the details, where there is room.
    let footer = table.part(0, table.height - 1 + table.top.min(1), table.width, 1);
    if is_locked {
        let wait = canvas.words.get("offer-wait");
        canvas.pen(footer.centred(width(&wait) + 2, 1)).fill(PANEL, u8::MAX).centre(0, QUIET, &wait);
    } else {
        canvas.hints(footer, &[(&prompts.walk, "hint-move"), (&prompts.confirm, "hint-take")]);
    }
}

fn draw_mark_card(canvas: &mut Canvas<'_>, pane: Pane, world: &World, mark: Mark) {
    let (words, hero) = (canvas.words, world.hero());
    canvas.mark(pane.part(0, 0, pane.width, 5), 4.0, mark);
    canvas.headline(
        pane.part(0, 5, pane.width, 2),
        1.8,
        mark_colour(mark),
        1.0,
        words.name("mark", mark.name()),
    );
    let mut pen = canvas.pen(pane);
    pen.centre(7, QUIET, &words.get(if mark.is_spawner() { "kind-spawner" } else { "kind-modifier" }));
    pen.at(0, ABOUT_ROW + 1).wrap(TEXT, &words.get(format_args!("mark-{}-about", mark.name())));

    // Each line as it would be with the mark in its first gap.
    for (row, &line) in (FIGURES_ROW + 1..).zip(Line::ALL) {
        pen.at(0, row).put(QUIET, words.name("line", line.name())).at(6, row);
        let (now, slots) = (hero.loadout.line(line), hero.loadout.slots());
        let Some(gap) = now.0[..slots].iter().position(Option::is_none) else {
            pen.put(QUIET, words.get("offer-line-full"));
            continue;
        };
        let mut then = now;
        then.0[gap] = Some(mark);
        then.marks().for_each(|mark| _ = pen.put(mark_colour(mark), mark.glyph()));
        let [now, then] =
            [now, then].map(|sentence| total_damage(hero.attack_with(line, sentence, &world.content)));
        if now != then {
            pen.right(row, GOLD, &words.with("offer-damage", &[("now", &now), ("then", &then)]));
        } else {
            pen.right(row, QUIET, &words.with("offer-same-damage", &[("now", &now)]));
        }
    }
}

/// Of an average cast, if each of its attacks hits once.
fn total_damage(cast: Attack) -> i32 {
    let twinned = |(attack, count): (Attack, i32)| (attack.twins().0, count * attack.twins().1);
    let next = |&(parent, count): &(Attack, i32)| {
        parent.children().map(|(child, more)| twinned((child, count * more)))
    };
    let generations = successors(Some(twinned((cast, 1))), next);
    generations
        .map(|(attack, count)| {
            count
                * (attack.damage()
                    + attack.critical_chance().of(attack.damage())
                    + attack.burn().unwrap_or(0))
        })
        .sum()
}

fn draw_mark_details(canvas: &mut Canvas<'_>, pane: Pane, mark: Mark) {
    let words = canvas.words;
    let mut pen = canvas.pen(pane);
    pen.fill(PANEL, u8::MAX);
    for (row, line) in (0..).zip(Line::ALL) {
        pen.at(10, row).put(mark_colour(mark), words.name("line", line.name())).at(18, row);
        pen.put(TEXT, words.get(format_args!("mark-{}-{}", mark.name(), line.name())));
    }
}

fn draw_boon_card(canvas: &mut Canvas<'_>, pane: Pane, world: &World, boon: Boon, seconds: f32) {
    let (words, content, hero) = (canvas.words, &*world.content, world.hero());
    canvas.figure(pane.part(0, 1, pane.width, 5), canvas.art.of_boon(boon), &Stance::idle(seconds), 1.5);
    canvas.headline(pane.part(0, 5, pane.width, 2), 1.8, GOLD, 1.0, words.name_of(boon, content));
    let pips: String =
        (0..content[boon].max).map(|rank| if rank < hero.boons.count(boon) { "◆ " } else { "◇ " }).collect();
    let mut pen = canvas.pen(pane);
    pen.centre(7, QUIET, pips.trim_end()).at(0, ABOUT_ROW + 1).wrap(TEXT, &words.about_boon(boon, content));

    let gain =
        |stat| content.with_traits(&content[boon].passive).map(|passive| passive.flat(stat)).sum::<i32>();
    let changes = Stat::ALL.iter().filter_map(|&stat| Some((stat, change(stat, gain(stat), hero)?)));
    for (row, (stat, figures)) in (FIGURES_ROW + 2..pane.height).zip(changes) {
        pen.at(0, row).put(QUIET, words.name("stat", stat.name())).right(row, GOLD, &figures);
    }
}

/// What a stat is, and what it would be.
fn change(stat: Stat, gain: i32, hero: &Hero) -> Option<String> {
    use Stat::*;
    let (now, unit) = match stat {
        MaxHealth => (hero.health.max, ""),
        Ink => (hero.ink.capacity(), ""),
        Armour | Execute | CritChance => (hero.stats.get(stat), "%"),
        Damage | WalkSpeed | AttackSpeed | BladeDamage | BoltDamage | DashDamage | ShotDamage
        | DashRecharge | Gold => (100 + hero.stats.get(stat), "%"),
        SureCrit | Toughness | Repeats | Steady | Disguise => return None,
    };
    (gain != 0).then(|| format!("{now}{unit} → {}{unit}", now + gain))
}

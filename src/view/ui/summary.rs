//! How a run ended: its cause, figures, build and seed.

use super::canvas::{Canvas, clock, tile_width};
use super::menu::{Menu, draw_rows};
use super::pen::Pane;
use super::remark::write_remark;
use crate::game::{Cause, Line, Mode, Named, Place, Remark, World};
use crate::settings::Control;
use crate::view::palette::{BORDER, GOLD, HEALTH, QUIET, TEXT};

pub fn draw_summary(canvas: &mut Canvas<'_>, world: &World, menu: &Menu, remark: Option<Remark>) {
    let words = canvas.words;
    let hero = world.hero();
    let has_won = world.has_won();
    let pane = canvas.screen().centred(100, 28);
    let inside = canvas.panel(pane, if has_won { GOLD } else { BORDER });
    let (title, ink) = if has_won {
        ("summary-won", GOLD)
    } else {
        ("summary-dead", HEALTH)
    };
    canvas.headline(
        inside.part(0, 0, inside.width, 3),
        2.8,
        ink,
        1.0,
        words.get(title),
    );
    let epitaph = epitaph(canvas, world);
    canvas.pen(inside).centre(3, TEXT, &epitaph);
    for (row, &line) in (0..).zip(Line::ALL) {
        let share = shares(hero.tally.damage_by_line, hero.tally.damage_dealt)[line as usize];
        canvas
            .pen(inside)
            .at(0, 6 + 4 * row)
            .put(TEXT, words.name("line", line.name()))
            .at(0, 7 + 4 * row)
            .put(QUIET, format_args!("{share}%"));
        for slot in 0..hero.loadout.slots() {
            let width = tile_width(hero.loadout.slots());
            let tile = inside.part(7 + slot as i32 * width, 5 + 4 * row, width, 3);
            canvas.tile(tile, hero.loadout.get(Place::Slot(line, slot)), false);
        }
    }
    draw_figures(canvas, inside.part(-31, 6, 31, 9), world);

    canvas
        .pen(inside.part(0, 17, inside.width, 3))
        .wrap(QUIET, &words.boon_names(hero, &world.content));
    for note in &menu.notes {
        canvas.pen(inside).centre(20, GOLD, note);
    }
    remark.into_iter().for_each(|remark| {
        write_remark(
            canvas,
            inside.part(0, 21, inside.width, 2),
            remark,
            &world.content,
        )
    });
    // Two columns of two. The third has a key of its own.
    let prompts = canvas.prompts;
    let buttons = inside.part(0, -2, inside.width, 2);
    for (column, first) in [(4, 0), (50, 2)] {
        let pane = buttons.part(column, 0, 26, 2);
        draw_rows(canvas, pane, menu, first);
        for index in first..first + 2 {
            let own = (index == 2).then(|| prompts.of(Control::Editor));
            let key = own.or((index == menu.focus).then_some(prompts.confirm.as_str()));
            key.into_iter().for_each(|key| {
                _ = canvas
                    .pen(buttons)
                    .at(column + 27, (index - first) as i32)
                    .key(key)
            });
        }
    }
}

/// Of all the damage, in percent.
pub fn shares(by_line: [u64; 3], dealt: u64) -> [u64; 3] {
    by_line.map(|part| {
        (part as f64 * 100.0 / dealt.max(1) as f64)
            .round()
            .min(100.0) as u64
    })
}

fn epitaph(canvas: &Canvas<'_>, world: &World) -> String {
    let words = canvas.words;
    let cause = world.hero().last_hurt_by.map(|cause| match cause {
        Cause::Monster(kind) => words.name_of(kind, &world.content),
        Cause::Trap(trap) => words.name_of(trap, &world.content),
    });
    match cause {
        _ if world.has_won() => words.name("summary-won", world.start.mode.name()).into(),
        Some(cause) => words.with("summary-cause", &[("cause", &cause)]),
        None => words.get("summary-given-up").into(),
    }
}

fn draw_figures(canvas: &mut Canvas<'_>, pane: Pane, world: &World) {
    let words = canvas.words;
    let hero = world.hero();
    let start = &world.start;
    let place = if start.mode == Mode::Story {
        format!(
            "{} / {}",
            world.chapter_reached(),
            world.content.story.len()
        )
    } else {
        "—".into()
    };
    let mut difficulty = words
        .name("difficulty", start.difficulty.name())
        .into_owned();
    if start.edition > 0 {
        difficulty += &format!(" +{}", start.edition);
    }
    if start.assistance().0 > 0 {
        difficulty += &format!(" −{}%", start.assistance().0);
    }
    let figures = [
        ("chapter", place),
        ("time", clock(world.clock.now()).to_string()),
        ("level", hero.level.number.to_string()),
        ("kills", hero.tally.kills.to_string()),
        ("dealt", hero.tally.damage_dealt.to_string()),
        ("best-hit", hero.tally.best_hit.to_string()),
        ("weapon", words.name_of(hero.weapon, &world.content).into()),
        ("difficulty", difficulty),
    ];
    let mut pen = canvas.pen(pane);
    for (y, (name, value)) in (0..).zip(figures) {
        pen.at(0, y)
            .put(QUIET, words.name("figure", name))
            .right(y, TEXT, &value);
    }
    pen.at(0, 8).put(QUIET, words.get("figure-seed"));
    canvas
        .pen(pane.part(6, 8, pane.width - 6, 1))
        .right(0, TEXT, &start.seed);
}

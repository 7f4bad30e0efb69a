//! How a run ended: its cause, figures, build and seed.

use super::lists::draw_lines;
use super::tableau::{Tableau, draw_tableau};
use crate::game::{Cause, Named, Remark, World};
use crate::settings::Control;
use crate::view::palette::{GOLD, QUIET, TEXT};
use crate::view::ui::hud::{remark_rows, write_remark};
use crate::view::ui::text::{Words, clock};
use crate::view::ui::toolkit::{
    Canvas, Menu, Pane, Spread, draw_footer_without_back, draw_rows, width,
};

/// The figures stand in two columns, over the seed.
const FIGURE_ROWS: i32 = 5;

/// The index of the row that has a key of its own.
fn last_seconds_row(menu: &Menu, words: &Words) -> Option<usize> {
    menu.rows
        .iter()
        .position(|row| row.label == words.get("item-last-seconds"))
}

pub fn draw_summary(
    canvas: &mut Canvas<'_>,
    world: &World,
    menu: &Menu,
    remark: Option<Remark>,
    seconds: f32,
) {
    const EPITAPH_ROWS: i32 = 3;
    let words = canvas.words;
    let content = &*world.content;
    let hero = world.hero();
    let title = words.get(if world.has_won() {
        "summary-won"
    } else {
        "summary-dead"
    });
    let Spread { left, right } = canvas.spread(&title);

    let buttons = menu.rows.len() as i32;
    let killer = match world.killer() {
        Some(Cause::Monster(kind)) => Some(kind),
        Some(Cause::Trap(_)) | None => None,
    };
    let tableau = Tableau {
        hero: hero.kind,
        weapon: hero.weapon,
        killer,
    };
    let above = left.rows(0, left.height - buttons - 1);
    let remark_rows = remark.map_or(0, |remark| {
        remark_rows(canvas, above.width, remark, content)
    });
    let picture_rows = above.height - EPITAPH_ROWS - remark_rows;
    draw_tableau(
        canvas,
        above.rows(0, picture_rows),
        tableau,
        content,
        seconds,
    );
    canvas
        .pen(above)
        .at(0, picture_rows)
        .wrap(GOLD, &epitaph(world, words));
    if let Some(remark) = remark {
        write_remark(
            canvas,
            above.rows(-remark_rows, remark_rows),
            remark,
            content,
        );
    }
    draw_buttons(canvas, left.rows(-buttons, buttons), menu);

    let shares = shares(hero.tally.damage_by_line, hero.tally.damage_dealt);
    let rest = draw_lines(canvas, right, &hero.loadout, Some(shares));
    draw_figures(canvas, rest.rows(0, FIGURE_ROWS), world);
    let mut pen = canvas.pen(rest);
    pen.at(0, FIGURE_ROWS + 1);
    for note in &menu.notes {
        pen.wrap(GOLD, note);
    }
    pen.wrap(QUIET, &words.boon_names(hero, content));
    draw_footer_without_back(canvas, canvas.screen());
}

/// Draws the menu, with a key beside the row that has one.
fn draw_buttons(canvas: &mut Canvas<'_>, pane: Pane, menu: &Menu) {
    draw_rows(canvas, pane, menu);
    if let Some(row) = last_seconds_row(menu, canvas.words) {
        let key = canvas.prompts.of(Control::Editor);
        canvas
            .pen(pane)
            .at(pane.width - width(key) - 3, row as i32)
            .key(key);
    }
}

/// Each line's share of all the damage, in percent.
pub fn shares(by_line: [u64; 3], dealt: u64) -> [u64; 3] {
    by_line.map(|part| {
        (part as f64 * 100.0 / dealt.max(1) as f64)
            .round()
            .min(100.0) as u64
    })
}

/// The sentence that says how the run ended.
fn epitaph(world: &World, words: &Words) -> String {
    if world.has_won() {
        return words.name("summary-won", world.start.mode.name()).into();
    }
    let cause = match world.hero().last_hurt_by {
        Some(Cause::Monster(kind)) => words.name_of(kind, &world.content),
        Some(Cause::Trap(trap)) => words.name_of(trap, &world.content),
        None => return words.get("summary-given-up").into(),
    };
    words.with("summary-cause", &[("cause", &cause)])
}

fn draw_figures(canvas: &mut Canvas<'_>, pane: Pane, world: &World) {
    let words = canvas.words;
    let hero = world.hero();
    let start = &world.start;
    let place = if start.mode.rules().has_chapters {
        format!(
            "{} / {}",
            world.chapter_reached(),
            world.content.story.len().max(world.chapter_reached())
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
    let columns = pane.width / 2 - 1;
    for (index, (name, value)) in (0..).zip(figures) {
        let left = index / 4 * (pane.width - columns);
        let cell = pane.part(left, index % 4, columns, 1);
        canvas
            .pen(cell)
            .put(QUIET, words.name("figure", name))
            .right(0, TEXT, &value);
    }
    canvas
        .pen(pane.row(-1))
        .put(QUIET, words.get("figure-seed"));
    canvas
        .pen(pane.part(6, -1, pane.width - 6, 1))
        .right(0, TEXT, &start.seed);
}

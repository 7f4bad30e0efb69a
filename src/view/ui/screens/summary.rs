//! How a run ended: its cause, figures, build and seed.

use crate::game::{Cause, Hero, Line, Named, Place, Remark, World};
use crate::settings::Control;
use crate::view::palette::{BORDER, GOLD, HEALTH, OPAQUE, QUIET, TEXT};
use crate::view::ui::hud::write_remark;
use crate::view::ui::text::{Words, clock};
use crate::view::ui::toolkit::{Canvas, Menu, Pane, TILE_ROWS, draw_rows_from, tile_width};

pub fn draw_summary(canvas: &mut Canvas<'_>, world: &World, menu: &Menu, remark: Option<Remark>) {
    const COLUMNS: i32 = 100;
    const ROWS: i32 = 28;
    const TITLE_ROWS: f32 = 2.8;

    let words = canvas.words;
    let has_won = world.has_won();
    let pane = canvas.screen().centred(COLUMNS, ROWS);
    let inside = canvas.panel(pane, if has_won { GOLD } else { BORDER });

    let title = words.get(if has_won {
        "summary-won"
    } else {
        "summary-dead"
    });
    let ink = if has_won { GOLD } else { HEALTH };
    canvas.headline(inside.rows(0, 3), TITLE_ROWS, ink, OPAQUE, title);
    canvas.pen(inside).centre(3, TEXT, &epitaph(world, words));

    draw_lines(canvas, inside, world.hero());
    draw_figures(canvas, inside.part(-31, 6, 31, 9), world);

    let boons = words.boon_names(world.hero(), &world.content);
    canvas.pen(inside.rows(17, 3)).wrap(QUIET, &boons);
    for note in &menu.notes {
        canvas.pen(inside).centre(20, GOLD, note);
    }
    if let Some(remark) = remark {
        write_remark(canvas, inside.rows(21, 2), remark, &world.content);
    }
    draw_buttons(canvas, inside.rows(-2, 2), menu);
}

/// Draws the hero's three lines as tiles, each with its share of the damage.
fn draw_lines(canvas: &mut Canvas<'_>, page: Pane, hero: &Hero) {
    const NAME_COLUMNS: i32 = 7;

    let words = canvas.words;
    let shares = shares(hero.tally.damage_by_line, hero.tally.damage_dealt);
    let width = tile_width(hero.loadout.slots());
    for (row, &line) in (0..).zip(Line::ALL) {
        let top = 5 + (TILE_ROWS + 1) * row;
        let share = shares[line as usize];
        let mut pen = canvas.pen(page);
        pen.at(0, top + 1)
            .put(TEXT, words.name("line", line.name()));
        pen.at(0, top + 2).put(QUIET, format_args!("{share}%"));

        for slot in 0..hero.loadout.slots() {
            let tile = page.part(NAME_COLUMNS + slot as i32 * width, top, width, TILE_ROWS);
            canvas.tile(tile, hero.loadout.get(Place::Slot(line, slot)), false);
        }
    }
}

/// Draws the menu as two columns of two, with the key that chooses a button beside it.
fn draw_buttons(canvas: &mut Canvas<'_>, pane: Pane, menu: &Menu) {
    const COLUMNS: i32 = 26;
    /// The index of the button that has a key of its own.
    const HAS_OWN_KEY: usize = 2;

    let prompts = canvas.prompts;
    for (left, first) in [(4, 0), (50, 2)] {
        draw_rows_from(canvas, pane.part(left, 0, COLUMNS, 2), menu, first);
        for (row, index) in (0..2).zip(first..) {
            let mut pen = canvas.pen(pane);
            pen.at(left + COLUMNS + 1, row);
            if index == HAS_OWN_KEY {
                pen.key(prompts.of(Control::Editor));
            } else if index == menu.focus {
                pen.key(&prompts.confirm);
            }
        }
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

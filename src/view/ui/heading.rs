//! The running head over a run: where it stands, and how its fight is going.

use std::fmt::Display;

use super::canvas::{Canvas, Target, clock};
use super::minimap::draw_minimap;
use super::objective::draw_fight;
use super::pen::{Pane, width};
use crate::cell::{Align, Face, Label, Layer};
use crate::game::{Action, FLOOD_TICKS, Mode, Named, Progress, Purpose, RenderState, SeenMonster};
use crate::settings::Control;
use crate::view::palette::{MAGIC, PANEL, QUIET, TEXT};

/// In columns, at either side of the window.
const MARGIN: i32 = 2;

pub fn draw_heading(canvas: &mut Canvas<'_>, state: &RenderState) {
    canvas
        .frame
        .shade_top(3.5 * canvas.frame.ui_cell.height() as f32);
    draw_place(canvas, state);
    match state.boss() {
        Some(boss) => draw_boss_bar(canvas, boss),
        // In a fight it would only hide the room.
        None if state.run.mode == Mode::Story && !state.run.is_fighting => {
            draw_minimap(canvas, state)
        }
        None => state
            .fight
            .iter()
            .for_each(|fight| draw_fight(canvas, state, fight)),
    }
}

/// In Roman numerals, up to 89.
pub fn numeral(number: usize) -> impl Display {
    const TENS: [&str; 9] = ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX"];
    const UNITS: [&str; 10] = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
    std::fmt::from_fn(move |formatter| {
        write!(
            formatter,
            "{}{}",
            TENS[number / 10 % TENS.len()],
            UNITS[number % 10]
        )
    })
}

/// Row 1 is in the serif, and the others smaller, in the grid's type. It dims with the world.
pub fn write(canvas: &mut Canvas<'_>, align: Align, row: i32, text: impl Display) {
    let screen = canvas.screen();
    let column = match align {
        Align::Left => MARGIN,
        Align::Middle => screen.width / 2,
        Align::Right => screen.width - MARGIN,
    };
    let (face, rows, ink, lift) = if row == 1 {
        (Face::Serif, 1.35, TEXT, -0.3)
    } else {
        (Face::Text, 0.9, QUIET, 0.0)
    };
    let centre = canvas
        .rows_at(screen.part(column, row, 0, 1))
        .shifted([0.0, lift])
        .pixel();
    canvas.frame.add_label(
        Label {
            face,
            align,
            layer: Layer::UnderUi,
            ..canvas.label(centre, rows, ink)
        },
        text,
    );
}

fn draw_place(canvas: &mut Canvas<'_>, state: &RenderState) {
    let words = canvas.words;
    let floor = &state.floor;
    let run = state.run;
    let pause = canvas.prompts.of(Control::Pause);
    let mode = state.run.mode;
    canvas.clickable(
        canvas.screen().part(0, 0, 28, 3),
        Target::Action(Action::Pause),
    );
    if mode == Mode::Story {
        let name = words.name_of(floor.chapter, &canvas.art.legend);
        let number = canvas.art.legend.chapters[floor.chapter].number;
        write(
            canvas,
            Align::Left,
            1,
            format_args!("{} · {name}", numeral(number)),
        );
    } else if run.is_practice {
        write(canvas, Align::Left, 1, words.get("screen-practice"));
    } else {
        write(canvas, Align::Left, 1, words.name("mode", mode.name()));
    }
    let progress = std::fmt::from_fn(|formatter| match mode {
        Mode::Story => {
            let number = |purpose| {
                if let Purpose::Fight { number, .. } = purpose {
                    Some(usize::from(number))
                } else {
                    None
                }
            };
            // With the boss's.
            let fights = floor
                .rooms
                .iter()
                .filter_map(|room| number(room.purpose))
                .max()
                .map_or(1, |last| last + 2);
            let won = floor
                .rooms
                .iter()
                .filter(|room| room.purpose.drops_bridges() && room.progress == Progress::Cleared)
                .count();
            (0..fights).try_for_each(|fight| {
                formatter.write_str(if fight < won { "◆" } else { "◇" })
            })?;
            write!(formatter, " {}", clock(run.ticks))
        }
        Mode::Flood if run.ticks > FLOOD_TICKS => {
            write!(
                formatter,
                "+{}  † {}",
                clock(run.ticks - FLOOD_TICKS),
                run.kills
            )
        }
        Mode::Flood => {
            write!(
                formatter,
                "{} † {}",
                clock(FLOOD_TICKS.saturating_sub(run.ticks)),
                run.kills
            )
        }
        Mode::Stage => clock(run.ticks).fmt(formatter),
    });
    write(canvas, Align::Left, 2, format_args!("[{pause}] {progress}"));
}

/// One bar for each phase, if they share its health.
fn draw_boss_bar(canvas: &mut Canvas<'_>, boss: &SeenMonster) {
    const CELLS: i32 = 39;
    let legend = &canvas.art.legend;
    let entry = &legend.monsters[boss.kind];
    let bars = if entry.has_even_phases {
        (entry.figures.len() as i32).clamp(1, CELLS)
    } else {
        1
    };
    write(
        canvas,
        Align::Middle,
        1,
        canvas.words.name_in_phase(boss.kind, boss.phase, legend),
    );
    draw_hint(canvas, &canvas.words.detail(boss.kind, "hint", legend));
    let mut pen = canvas.pen(bar_row(canvas, CELLS / bars * bars - 1));
    for bar in 0..bars {
        let share =
            bars as f32 * boss.body.health.now as f32 / boss.body.health.max as f32 - bar as f32;
        pen.bar(CELLS / bars - 1, share, MAGIC).gap(1);
    }
}

/// On a strip of its own, as it lies over the walls of the room.
pub fn draw_hint(canvas: &mut Canvas<'_>, hint: &str) {
    let screen = canvas.screen();
    let columns = if hint.is_empty() {
        0
    } else {
        (width(hint) + 2).min(screen.width)
    };
    canvas
        .pen(screen.part(0, 3, screen.width, 1).centred(columns, 1))
        .fill(PANEL, 215)
        .gap(1)
        .put(TEXT, hint);
}

pub fn bar_row(canvas: &Canvas<'_>, cells: i32) -> Pane {
    canvas
        .screen()
        .part(0, 2, canvas.screen().width, 1)
        .centred(cells, 1)
}

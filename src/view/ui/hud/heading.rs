//! The running head over a run: where it stands, and how its fight is going.

use std::fmt::{self, Display};

use super::minimap::draw_minimap;
use super::objective::draw_fight;
use crate::cell::{Align, Face, Label, Layer, Rgb};
use crate::game::{
    Action, FLOOD_TICKS, Mode, Named, Progress, Purpose, RenderState, SeenMonster, SeenRoom,
};
use crate::settings::Control;
use crate::view::palette::{GOLD, MAGIC, PANEL, QUIET, TEXT};
use crate::view::ui::text::{clock, numeral};
use crate::view::ui::toolkit::{Canvas, ClickTarget, Pane, width};

/// The columns that are left clear at either side of the window.
const MARGIN: i32 = 2;

pub fn draw_heading(canvas: &mut Canvas<'_>, state: &RenderState) {
    canvas
        .frame
        .shade_top(3.5 * canvas.frame.ui_cell.height() as f32);
    draw_place(canvas, state);
    match state.boss() {
        // A boss's banner names it as it enters.
        Some(boss) if boss.is_entering => {}
        Some(boss) => draw_boss_bar(canvas, boss),
        // In a fight the minimap would only hide the room.
        None if state.run.mode.rules().has_chapters && !state.run.is_fighting => {
            draw_minimap(canvas, state)
        }
        None => {
            if let Some(fight) = &state.fight {
                draw_fight(canvas, state, fight);
            }
        }
    }
}

/// How one row of the running head is written.
struct RowStyle {
    row: i32,
    face: Face,
    /// The height of the letters, in rows.
    size: f32,
    ink: Rgb,
    /// How far the text is moved down from the middle of its row, in rows.
    drop: f32,
}

const TITLE: RowStyle = RowStyle {
    row: 1,
    face: Face::Serif,
    size: 1.35,
    ink: TEXT,
    drop: -0.3,
};
const SUBTITLE: RowStyle = RowStyle {
    row: 2,
    face: Face::Text,
    size: 0.9,
    ink: QUIET,
    drop: 0.0,
};

/// Writes on the first row of the running head.
pub fn write_title(canvas: &mut Canvas<'_>, align: Align, text: impl Display) {
    write_row(canvas, align, TITLE, text);
}

/// Writes a label under the UI, so that it dims with the world.
fn write_row(canvas: &mut Canvas<'_>, align: Align, style: RowStyle, text: impl Display) {
    let screen = canvas.screen();
    let column = match align {
        Align::Left => MARGIN,
        Align::Middle => screen.width / 2,
        Align::Right => screen.width - MARGIN,
    };
    let middle = canvas.rows_at(screen.part(column, style.row, 0, 1));
    let centre = middle.shifted([0.0, style.drop]).pixel();
    let label = Label {
        face: style.face,
        align,
        layer: Layer::UnderUi,
        ..canvas.label(centre, style.size, style.ink)
    };
    canvas.frame.add_label(label, text);
}

/// Writes where the run is and how far it has come. A click there pauses.
fn draw_place(canvas: &mut Canvas<'_>, state: &RenderState) {
    let words = canvas.words;
    let legend = &*canvas.art.legend;
    let mode = state.run.mode;
    let corner = canvas.screen().part(0, 0, 28, 3);
    canvas.clickable(corner, ClickTarget::Action(Action::Pause));

    if mode.rules().has_chapters {
        let name = words.name_of(state.floor.chapter, legend);
        let number = numeral(legend.chapters[state.floor.chapter].number);
        write_title(canvas, Align::Left, format_args!("{number} · {name}"));
    } else if state.run.is_practice {
        write_title(canvas, Align::Left, words.get("screen-practice"));
    } else {
        write_title(canvas, Align::Left, words.name("mode", mode.name()));
    }

    if mode.rules().is_home {
        return;
    }
    let pause = canvas.prompts.of(Control::Pause);
    let progress = fmt::from_fn(|formatter| write_progress(formatter, state));
    write_row(
        canvas,
        Align::Left,
        SUBTITLE,
        format_args!("[{pause}] {progress}"),
    );
}

fn write_progress(formatter: &mut fmt::Formatter<'_>, state: &RenderState) -> fmt::Result {
    let ticks = state.run.ticks;
    let kills = state.run.kills;
    match state.run.mode {
        Mode::Story => {
            let rooms = &state.floor.rooms;
            let is_won = |room: &&SeenRoom| {
                room.purpose.drops_bridges() && room.progress == Progress::Cleared
            };
            let won = rooms.iter().filter(is_won).count();
            for fight in 0..count_fights(rooms) {
                formatter.write_str(if fight < won { "◆" } else { "◇" })?;
            }
            write!(formatter, " {}", clock(ticks))
        }
        Mode::Flood if ticks > FLOOD_TICKS => {
            write!(formatter, "+{}  † {kills}", clock(ticks - FLOOD_TICKS))
        }
        Mode::Flood => write!(formatter, "{} † {kills}", clock(FLOOD_TICKS - ticks)),
        Mode::Stage => write!(formatter, "{}", clock(ticks)),
        Mode::Bindery => Ok(()),
    }
}

/// The fights on the way through a floor, with the boss's.
fn count_fights(rooms: &[SeenRoom]) -> usize {
    let mut fights: usize = 1;
    for room in rooms {
        // Fights are numbered from 0, and the boss's comes after the last.
        if let Purpose::Fight { number, .. } = room.purpose {
            fights = fights.max(usize::from(number) + 2);
        }
    }
    fights
}

/// Draws a boss's name, hint, health and poise. It has one bar for each phase, if the phases share its health.
fn draw_boss_bar(canvas: &mut Canvas<'_>, boss: &SeenMonster) {
    const CELLS: i32 = 39;
    const POISE_CELLS: i32 = 6;
    let words = canvas.words;
    let legend = &canvas.art.legend;
    let entry = &legend.monsters[boss.kind];
    let bars = if entry.has_even_phases {
        (entry.figures.len() as i32).clamp(1, CELLS)
    } else {
        1
    };
    let name = canvas.words.name_in_phase(boss.kind, boss.phase, legend);
    write_title(canvas, Align::Middle, name);
    draw_hint(canvas, &canvas.words.detail(boss.kind, "hint", legend));
    let mut pen = canvas.pen(bar_row(canvas, CELLS / bars * bars - 1));
    for bar in 0..bars {
        let share =
            bars as f32 * boss.body.health.now as f32 / boss.body.health.max as f32 - bar as f32;
        pen.bar(CELLS / bars - 1, share, MAGIC).gap(1);
    }

    let poise = 1.0 - boss.strain.0 as f32 / 100.0;
    let row = bar_row(canvas, CELLS / bars * bars - 1);
    let beside = Pane {
        left: row.left + row.width + 1,
        width: 2 * POISE_CELLS,
        ..row
    };
    let mut pen = canvas.pen(beside);
    if boss.is_staggered {
        pen.put(GOLD, "✶ ").put(GOLD, words.get("hud-open"));
    } else {
        pen.put(QUIET, "✶ ").bar(POISE_CELLS, poise, GOLD);
    }
}

/// Writes a hint on a strip of its own, as it lies over the walls of the room.
pub fn draw_hint(canvas: &mut Canvas<'_>, hint: &str) {
    const STRIP_OPACITY: u8 = 215;

    if hint.is_empty() {
        return;
    }
    let screen = canvas.screen();
    let columns = (width(hint) + 2).min(screen.width);
    let mut pen = canvas.pen(screen.row(3).centred(columns, 1));
    pen.fill(PANEL, STRIP_OPACITY).gap(1).put(TEXT, hint);
}

/// The place of a bar of this many cells, under the title.
pub fn bar_row(canvas: &Canvas<'_>, cells: i32) -> Pane {
    canvas.screen().row(2).centred(cells, 1)
}

//! The map of a chapter: the way that has been taken, and the forks ahead. It lies as the world does.

use super::minimap::emblem;
use super::signs::sign_of;
use crate::cell::Rgb;
use crate::game::{Action, Progress, Purpose, RenderState, SeenFloor, SeenRoom};
use crate::view::palette::{BORDER, GOLD, PANEL, QUIET, RAISED, TEXT};
use crate::view::ui::toolkit::{Canvas, ClickTarget, Pane, Pen, width};

const PAGE_COLUMNS: i32 = 96;
const PAGE_ROWS: i32 = 27;
/// How far a bridge leads across the page, and down it.
const STEP_COLUMNS: i32 = 9;
const STEP_ROWS: i32 = 2;

/// What a room or a bridge is to the hero now.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Taken,
    Ahead,
    /// Another way has been chosen.
    Lost,
}

/// A room's place on the map, in steps to the right of the start and down from it.
#[derive(Clone, Copy)]
struct Stop {
    across: i32,
    down: i32,
    standing: Standing,
}

pub fn draw_chapter_map(canvas: &mut Canvas<'_>, state: &RenderState) {
    let words = canvas.words;
    let floor = &state.floor;
    let pane = canvas.screen().inset(0, 1).centred(PAGE_COLUMNS, PAGE_ROWS);
    let inside = canvas.page(pane, &words.name_of(floor.chapter, &canvas.art.legend));
    let sheet = inside.rows(1, inside.height - 3);
    let stops = stops_of(floor);
    let here = whereabouts(state, &stops);

    // A chapter that is longer than the page is shown from a little before the hero.
    let shown_steps = (sheet.height - 1) / STEP_ROWS;
    let steps = stops
        .iter()
        .flatten()
        .map(|stop| stop.down)
        .max()
        .unwrap_or(0);
    let hero_step = stops
        .get(here)
        .copied()
        .flatten()
        .map_or(0, |stop| stop.down);
    let first_step = (hero_step - 2).min(steps - shown_steps).max(0);
    let [left, right] = [i32::min, i32::max]
        .map(|most| stops.iter().flatten().map(|stop| stop.across).fold(0, most));
    let place_of = |stop: Stop| {
        let column = sheet.width / 2 + (2 * stop.across - left - right) * STEP_COLUMNS / 2;
        let step = stop.down - first_step;
        (0..=shown_steps)
            .contains(&step)
            .then_some([column, step * STEP_ROWS])
    };

    for bridge in &floor.bridges {
        if let [Some(from), Some(to)] = bridge.rooms.map(|room| stops.get(room).copied().flatten())
            && let [Some(top), Some(bottom)] = [from, to].map(place_of)
        {
            let is_open = from.standing == Standing::Ahead
                || bridge.is_standing
                || to.standing == Standing::Taken;
            let standing =
                if from.standing == Standing::Lost || !(is_open || bridge.rooms[0] == here) {
                    Standing::Lost
                } else {
                    to.standing
                };
            draw_bridge(&mut canvas.pen(sheet), top, bottom, standing);
        }
    }
    for (index, stop) in stops.iter().enumerate() {
        if let Some(stop) = *stop
            && let Some(place) = place_of(stop)
        {
            let room = shown_room(floor, index);
            draw_room(canvas, sheet, place, room, stop.standing, index == here);
        }
    }
    draw_key(canvas, inside.row(-1));
    let prompts = canvas.prompts;
    let foot = canvas.screen().row(-2);
    canvas.hints(foot, &[(&prompts.back, "hint-back")]);
    canvas.clickable(canvas.screen(), ClickTarget::Action(Action::Pause));
}

/// The place of each room that the map shows. A hidden room is left off until it has been opened.
fn stops_of(floor: &SeenFloor) -> Vec<Option<Stop>> {
    let mut stops = vec![None; floor.rooms.len()];
    if let Some(start) = stops.first_mut() {
        *start = Some(Stop {
            across: 0,
            down: 0,
            standing: Standing::Taken,
        });
    }
    let is_entered = |room: usize| floor.rooms[room].progress >= Progress::Entered;
    // Bridges are listed from the start onwards, so the room before each has its place already.
    for bridge in &floor.bridges {
        let [before, beyond] = bridge.rooms;
        let Some(from) = stops[before] else { continue };
        let room = shown_room(floor, beyond);
        if room.purpose.is_hidden() && room.progress == Progress::Unseen {
            continue;
        }
        let has_gone_on = floor.bridges.iter().any(|other| {
            let [near, far] = other.rooms;
            near == before && is_entered(far) && !floor.rooms[far].purpose.is_hidden()
        });
        let is_ahead = bridge.is_standing || (from.standing != Standing::Lost && !has_gone_on);
        let was_ahead = stops[beyond].is_some_and(|stop: Stop| stop.standing == Standing::Ahead);
        let standing = if is_entered(beyond) {
            Standing::Taken
        } else if is_ahead || was_ahead {
            Standing::Ahead
        } else {
            Standing::Lost
        };
        let [near, far] = bridge.rooms.map(|room| floor.rooms[room].bounds.middle());
        let across = from.across + ((far.x - near.x) - (far.y - near.y)).signum();
        stops[beyond] = Some(Stop {
            across,
            down: from.down + 1,
            standing,
        });
    }
    stops
}

/// A porch is shown as the chamber behind it.
fn shown_room(floor: &SeenFloor, index: usize) -> &SeenRoom {
    let room = &floor.rooms[index];
    let chamber = floor
        .rooms
        .get(index + 1)
        .filter(|_| room.purpose == Purpose::Porch);
    chamber.unwrap_or(room)
}

/// The room on the map that the hero is in, or is nearest to.
fn whereabouts(state: &RenderState, stops: &[Option<Stop>]) -> usize {
    let hero = state.hero.body.tile();
    let is_taken = |&room: &usize| stops[room].is_some_and(|stop| stop.standing == Standing::Taken);
    let taken = (0..stops.len()).filter(is_taken);
    taken
        .min_by_key(|&room| {
            state.floor.rooms[room]
                .bounds
                .middle()
                .distance_squared(hero)
        })
        .unwrap_or(0)
}

impl Standing {
    fn ink(self) -> Rgb {
        match self {
            Self::Taken => GOLD,
            Self::Ahead => QUIET,
            Self::Lost => BORDER,
        }
    }

    /// The stroke of a bridge, so that its standing is not told by colour alone.
    fn stroke(self) -> &'static str {
        match self {
            Self::Taken => "━",
            Self::Ahead => "─",
            Self::Lost => "·",
        }
    }
}

/// A bridge runs along the row between its rooms.
fn draw_bridge(pen: &mut Pen<'_>, top: [i32; 2], bottom: [i32; 2], standing: Standing) {
    let is_rightward = bottom[0] > top[0];
    let ends = match (standing, is_rightward) {
        (Standing::Taken, true) => ["┗", "┓"],
        (Standing::Taken, false) => ["┏", "┛"],
        (Standing::Ahead, true) => ["╰", "╮"],
        (Standing::Ahead, false) => ["╭", "╯"],
        (Standing::Lost, _) => ["·", "·"],
    };
    pen.at(top[0].min(bottom[0]) + 1, top[1] + 1)
        .put(standing.ink(), ends[0]);
    for _ in 4..STEP_COLUMNS + 1 {
        pen.put(standing.ink(), standing.stroke());
    }
    pen.put(standing.ink(), ends[1]);
}

fn draw_room(
    canvas: &mut Canvas<'_>,
    sheet: Pane,
    [column, row]: [i32; 2],
    room: &SeenRoom,
    standing: Standing,
    is_here: bool,
) {
    let words = canvas.words;
    let name = words.name("sign", sign_of(room.purpose).unwrap_or("start"));
    let (glyph, colour) = emblem(room.purpose);
    let glyph = if is_here { '@' } else { glyph };
    let text = format!(" {} ", format!("{glyph} {name}").trim());
    let (ink, paper) = match standing {
        _ if is_here => (PANEL, TEXT),
        Standing::Taken => (PANEL, GOLD),
        Standing::Ahead => (colour, RAISED),
        Standing::Lost => (QUIET, PANEL),
    };
    canvas
        .pen(sheet)
        .at((column - width(&text) / 2).max(0), row)
        .chip(ink, paper, text);
}

fn draw_key(canvas: &mut Canvas<'_>, row: Pane) {
    let words = canvas.words;
    let mut pen = canvas.pen(row);
    pen.chip(PANEL, TEXT, " @ ")
        .gap(1)
        .put(QUIET, words.get("map-here"))
        .gap(4);
    for (standing, key) in [
        (Standing::Taken, "map-taken"),
        (Standing::Ahead, "map-ahead"),
        (Standing::Lost, "map-lost"),
    ] {
        pen.put(standing.ink(), standing.stroke().repeat(3))
            .gap(1)
            .put(QUIET, words.get(key))
            .gap(4);
    }
}

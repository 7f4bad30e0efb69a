//! What is shown over the Bindery: who has something to say, what each thing opens, and the bar.

use super::bar::draw_band;
use super::layout::HUD_ROWS;
use super::signs::Signs;
use crate::cell::{Face, LooseCell, Paint, Pixel, Rgb, Transform};
use crate::game::{Action, Loot, Person, PersonRole, RenderState};
use crate::settings::Control;
use crate::view::palette::{BORDER, GOLD, INK, PANEL, QUIET, TEXT};
use crate::view::projection::{Viewport, WorldPos};
use crate::view::ui::toolkit::{Canvas, ClickTarget, width};

const BAR_COLUMNS: i32 = 98;
/// More lost pages than this are shown only as a count.
const MOST_LOZENGES: usize = 8;
/// A person with no story to tell is named only within this many steps, as a full house of names hides the room.
const NAMING_STEPS: i32 = 3;

pub struct HomeBar {
    /// What to do next.
    pub advice: String,
    pub pages: usize,
    pub all_pages: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum HomeSign {
    /// A thing that opens a page.
    Doorway,
    Story,
    SmallTalk,
}

pub fn draw_home_bar(canvas: &mut Canvas<'_>, bar: &HomeBar) {
    let words = canvas.words;
    let prompts = canvas.prompts;
    let band = draw_band(canvas);
    let advice = band
        .rows(0, 2)
        .centred((width(&bar.advice) + 1).min(band.width - 2), 2);
    canvas.pen(advice).wrap(TEXT, &bar.advice);

    let row = band.row(2).centred(BAR_COLUMNS, 1);
    let buttons = [
        (Control::Editor, Action::Editor, "home-set-out"),
        (Control::Potion, Action::Potion, "item-feats"),
        (Control::Pause, Action::Pause, "screen-contents"),
    ];
    let walk = if prompts.is_mouse {
        words.get("prompt-hold-click")
    } else {
        prompts.walk.as_str().into()
    };
    let mut left = canvas
        .pen(row)
        .key(&walk)
        .put(QUIET, words.get("lesson-walk"))
        .x
        + 3;
    for (control, action, label) in buttons {
        let mut pen = canvas.pen(row);
        let right = pen
            .at(left, 0)
            .key(prompts.of(control))
            .put(QUIET, words.get(label))
            .x;
        canvas.clickable(
            row.part(left, 0, right - left, 1),
            ClickTarget::Action(action),
        );
        left = right + 3;
    }

    let count = words.with(
        "home-pages",
        &[("found", &bar.pages), ("all", &bar.all_pages)],
    );
    let lozenges = if bar.all_pages <= MOST_LOZENGES {
        bar.all_pages
    } else {
        0
    };
    let mut pen = canvas.pen(row);
    pen.at(
        (row.width - width(&count) - lozenges as i32 - 1).max(left),
        0,
    )
    .put(QUIET, count)
    .gap(1);
    for page in 0..lozenges {
        if page < bar.pages {
            pen.put(GOLD, '◆')
        } else {
            pen.put(BORDER, '◇')
        };
    }
}

/// Names each thing that opens a page and each person who matters now, and marks whoever has something new to say.
pub fn draw_home_signs(
    canvas: &mut Canvas<'_>,
    state: &RenderState,
    viewport: &Viewport,
    sign_of: impl Fn(Person) -> Option<HomeSign>,
) {
    let signs = Signs::new(state, viewport, HUD_ROWS);
    let bob = 0.15 * (state.run.ticks as f32 * 0.07).sin();
    for pickup in state.pickups.iter() {
        let Loot::Person(person) = pickup.loot else {
            continue;
        };
        let feet = WorldPos::from(pickup.position).on(&state.floor);
        let height = canvas.art.of_person(person).full_height();
        let overhead = viewport.pixel(feet + WorldPos::upright(0.0, height + 0.9 + bob));
        let sign = sign_of(person);
        let is_a_thing = canvas.art.legend.people[person].role == PersonRole::Thing;
        let is_near = pickup.tile().steps_to(state.hero.body.tile()) <= NAMING_STEPS;
        if !is_a_thing && (is_near || sign == Some(HomeSign::Story)) {
            signs.draw_name(canvas, person, feet, TEXT);
        }

        let (glyph, ink, rows, at) = match sign {
            None => continue,
            Some(HomeSign::Doorway) => {
                signs.draw_name(canvas, person, feet, INK);
                continue;
            }
            // A mark for the story stays on screen, so that it points the way.
            Some(HomeSign::Story) => ('!', GOLD, 1.8, kept_on_screen(canvas, viewport, overhead)),
            Some(HomeSign::SmallTalk) => ('…', QUIET, 1.15, overhead),
        };
        if !canvas.is_covered(at) {
            let place = Transform::upright(at, rows * viewport.row_height());
            draw_bubble(canvas, place, tail_angle(at, overhead), glyph, ink);
        }
    }
}

fn kept_on_screen(canvas: &Canvas<'_>, viewport: &Viewport, [x, y]: Pixel) -> Pixel {
    let [width, height] = viewport.size;
    let row = canvas.frame.ui_cell.height();
    [
        x.max(2 * row).min(width - 2 * row),
        y.max(2 * row).min(height - (HUD_ROWS + 2) * row),
    ]
}

/// How far clockwise from straight down a bubble's tail has to turn, to point at where it belongs.
fn tail_angle([x, y]: Pixel, [home_x, home_y]: Pixel) -> f32 {
    ((x - home_x) as f32).atan2((home_y - y) as f32)
}

/// Draws a dark glyph on a disc of `ink`, with a tail.
fn draw_bubble(canvas: &mut Canvas<'_>, place: Transform, tail_angle: f32, glyph: char, ink: Rgb) {
    let paper = Paint::rimmed(ink);
    let tail = place.turned(tail_angle).shifted([0.0, 0.55]).scaled(0.4);
    let size = if glyph == '…' { 0.45 } else { 0.68 };
    canvas.frame.overlay.extend([
        LooseCell::new('▼', Face::Mono, tail, paper).unprinted(),
        LooseCell::new('●', Face::Mono, place, paper).unprinted(),
        LooseCell::new(glyph, Face::Serif, place.scaled(size), Paint::plain(PANEL)),
    ]);
}

//! The last scene: what the last boss left lifts, the fallen letters climb back into a word, and the hero adds a comma.

use super::banner::draw_prose;
use super::canvas::Canvas;
use crate::cell::{Face, LooseCell, Paint, Rgb, Transform};
use crate::game::{Veil, World};
use crate::view::figures::{Look, Stance, draw_weapon};
use crate::view::noise::NoiseHash;
use crate::view::palette::{BORDER, GOLD, QUIET, TEXT};

/// In seconds: when each of the three lines begins, and so each part of the scene.
const BEATS: [f32; 3] = [1.5, 5.5, 9.5];
/// Each with its place across, in rows.
const WORD: [(char, f32); 5] = [
    ('F', -9.6),
    ('I', -6.2),
    ('N', -2.2),
    ('I', 1.8),
    ('S', 5.0),
];
const LETTER_ROWS: f32 = 4.2;

pub fn draw_ending(canvas: &mut Canvas<'_>, world: &World, seconds: f32) {
    let stage = canvas.screen().centred(96, 26);
    let line = canvas.rows_at(stage.part(0, 11, stage.width, 0));
    // From 0 to 1, easing out, over `length` seconds from `start`.
    let since = |start: f32, length: f32| {
        1.0 - (1.0 - ((seconds - start) / length).clamp(0.0, 1.0)).powi(3)
    };
    let boss = world
        .run
        .itinerary
        .bosses
        .last()
        .and_then(|id| world.content.monsters.get(id));
    let cells = &mut canvas.frame.overlay;

    for rule in -4..4 {
        let place = line.shifted([3.0 * rule as f32 + 1.5, 0.3]).scaled(3.0);
        cells.push(LooseCell::new(
            LooseCell::RULE,
            Face::Mono,
            place,
            Paint::plain(BORDER).faded(since(BEATS[0], 2.0)),
        ));
    }
    draw_climbing_letters(
        cells,
        line,
        since(BEATS[1], 3.0) * (1.0 - since(BEATS[2] + 1.0, 4.0)),
        seconds,
    );
    let lifted = |order: f32| since(BEATS[0] + 0.8 + 0.3 * order, 3.0);
    match boss.and_then(|boss| world.content[boss].veil) {
        Some(Veil::Bars) => draw_bars(cells, line, since(0.6, 1.0), lifted),
        Some(Veil::Drafts) => draw_drafts(cells, line, since(0.6, 1.0), lifted),
        None => {}
    }
    for (index, (letter, across)) in (0..).zip(WORD) {
        let order = index as f32;
        let noise = NoiseHash::at(index, 0, 61);
        let left = 1.0 - since(BEATS[1] + 0.45 * order, 2.2);
        let place = line
            .shifted([
                across + 5.0 * left * noise.signed(),
                16.0 * left - LETTER_ROWS / 2.0,
            ])
            .turned(3.0 * left * noise.signed());
        cells.push(LooseCell::new(
            letter,
            Face::Serif,
            place.scaled(LETTER_ROWS),
            Paint::raised(TEXT).faded(1.0 - left),
        ));
    }

    let walk = (seconds - BEATS[1]) / 3.5;
    let since_stroke = seconds - BEATS[2] - 2.0;
    let stance = Stance {
        facing: [-1.0, 0.0],
        step: (0.0..1.0).contains(&walk).then_some(0.5),
        wind_up: (-1.2..0.0)
            .contains(&since_stroke)
            .then_some(1.0 + since_stroke / 1.2),
        since_strike: (since_stroke >= 0.0).then_some(since_stroke),
        ..Stance::idle(seconds)
    };
    let hero = canvas.art.of_hero(world.hero().kind);
    let feet = line
        .shifted([19.0 - 6.5 * walk.clamp(0.0, 1.0), 0.0])
        .scaled(1.3);
    let pose = hero.motion.pose(&stance);
    let look = Look {
        opacity: since(0.6, 1.5),
        ..Look::default()
    };
    let weapon = world.hero().weapon;
    hero.draw(cells, feet, &pose, &look);
    draw_weapon(
        cells,
        (canvas.art.of_weapon(weapon), world.content[weapon].area),
        feet,
        &pose,
        stance.since_strike,
        &look,
    );
    let comma = line
        .shifted([8.0, 0.1])
        .scaled(2.2 * since(BEATS[2] + 2.05, 0.4));
    cells.push(LooseCell::new(
        ',',
        Face::Serif,
        comma,
        Paint::raised(GOLD).faded(since(BEATS[2] + 2.05, 0.1)),
    ));

    for (number, start) in (1..).zip(BEATS) {
        let own = boss
            .filter(|_| number == 1)
            .map(|boss| canvas.words.detail(boss, "ending", &*world.content));
        let text = own
            .filter(|own| !own.is_empty())
            .unwrap_or_else(|| canvas.words.get(format_args!("ending-{number}")));
        let pane = stage.part(0, 10 + 4 * number, stage.width, 3);
        draw_prose(canvas, pane, &text, since(start, 1.5));
    }
    let prompts = canvas.prompts;
    canvas.hints(
        canvas.screen().part(0, -2, canvas.screen().width, 1),
        &[(&prompts.confirm, "hint-turn")],
    );
}

/// `lifted` gives how far each has gone, from 0 to 1, by its order.
fn draw_bars(
    cells: &mut Vec<LooseCell>,
    line: Transform,
    opacity: f32,
    lifted: impl Fn(f32) -> f32,
) {
    for index in 0..WORD.len() as i32 {
        let lifted = lifted(index as f32);
        let noise = NoiseHash::at(index, 0, 61);
        let bar = line
            .shifted([4.8 * index as f32 - 9.6, -1.5 - 12.0 * lifted])
            .turned(lifted * noise.signed());
        let paint = Paint::plain(Rgb::BLACK)
            .edged(TEXT, 1.5)
            .faded(opacity - lifted);
        cells.push(LooseCell::new(
            LooseCell::BLOCK,
            Face::Mono,
            bar.stretched([4.4, 3.0]),
            paint,
        ));
    }
}

/// Other last words, written over each other. The newest goes first, and each blows off the way opposite to the last.
fn draw_drafts(
    cells: &mut Vec<LooseCell>,
    line: Transform,
    opacity: f32,
    lifted: impl Fn(f32) -> f32,
) {
    const DRAFTS: [&str; 4] = ["the end", "explicit", "adieu", "so be it"];
    for (depth, draft) in DRAFTS.into_iter().enumerate().rev() {
        let gone = lifted(1.6 * depth as f32);
        let side = if depth % 2 == 0 { 1.0 } else { -1.0 };
        let sheet = line
            .shifted([
                side * (0.8 + 16.0 * gone),
                -1.0 - 0.5 * depth as f32 - 7.0 * gone,
            ])
            .turned(side * (0.04 + 0.5 * gone));
        let paint =
            Paint::plain(if depth == 0 { TEXT } else { QUIET }).faded(0.8 * (opacity - gone));
        let middle = (draft.len() - 1) as f32 / 2.0;
        for (place, letter) in draft
            .chars()
            .enumerate()
            .filter(|(_, letter)| *letter != ' ')
        {
            let place = sheet
                .shifted([2.7 * (place as f32 - middle), 0.0])
                .scaled(2.4);
            cells.push(LooseCell::new(letter, Face::Serif, place, paint));
        }
    }
}

fn draw_climbing_letters(cells: &mut Vec<LooseCell>, line: Transform, opacity: f32, seconds: f32) {
    for index in 0..70 {
        let noise = NoiseHash::at(index, 0, 62);
        let own = NoiseHash::at(index, 0, 63);
        let climb = (seconds * (0.12 + 0.1 * own.share()) + 7.0 * own.share()).fract();
        let place = line
            .shifted([30.0 * noise.signed(), 18.0 - 34.0 * climb])
            .turned(2.0 * (1.0 - climb) * own.signed());
        let paint = Paint::plain(GOLD).faded(opacity * climb * (1.0 - climb));
        cells.push(LooseCell::new(
            noise.letter(),
            Face::Serif,
            place.scaled(0.6 + 0.6 * own.share()),
            paint,
        ));
    }
}

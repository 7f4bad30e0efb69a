//! The last scene: what the last boss left lifts, the fallen letters climb back into a word, and the hero adds a comma.

use crate::cell::{Face, LooseCell, Paint, Rgb, Transform};
use crate::game::{Content, MonsterKind, Sentence, Veil, World};
use crate::view::art::Art;
use crate::view::figures::{Look, Stance, Wielded, draw_weapon};
use crate::view::noise::NoiseHash;
use crate::view::palette::{BORDER, GOLD, QUIET, TEXT};
use crate::view::ui::toolkit::{Canvas, Pane};

// The second at which each of the scene's three parts begins, with its line of prose.
const LIFTING: f32 = 1.5;
const CLIMBING: f32 = 5.5;
const SIGNING: f32 = 9.5;
/// The second at which the hero and the last boss's veil begin to appear.
const OPENING: f32 = 0.6;

/// The letters of the last word, each with its place across, in rows.
const WORD: [(char, f32); 5] = [
    ('F', -9.6),
    ('I', -6.2),
    ('N', -2.2),
    ('I', 1.8),
    ('S', 5.0),
];
const LETTER_ROWS: f32 = 4.2;

/// A stretch of the scene's time, in seconds.
#[derive(Clone, Copy)]
struct Stretch {
    start: f32,
    length: f32,
}

impl Stretch {
    /// How far through the stretch the scene is, from 0 to 1, easing out.
    fn at(self, seconds: f32) -> f32 {
        let share = ((seconds - self.start) / self.length).clamp(0.0, 1.0);
        1.0 - (1.0 - share).powi(3)
    }
}

const RULE_APPEARS: Stretch = Stretch {
    start: LIFTING,
    length: 2.0,
};
const VEIL_APPEARS: Stretch = Stretch {
    start: OPENING,
    length: 1.0,
};
const HERO_APPEARS: Stretch = Stretch {
    start: OPENING,
    length: 1.5,
};
const SWARM_APPEARS: Stretch = Stretch {
    start: CLIMBING,
    length: 3.0,
};
const SWARM_FADES: Stretch = Stretch {
    start: SIGNING + 1.0,
    length: 4.0,
};
const COMMA_GROWS: Stretch = Stretch {
    start: SIGNING + 2.05,
    length: 0.4,
};
const COMMA_APPEARS: Stretch = Stretch {
    length: 0.1,
    ..COMMA_GROWS
};

/// The sentence that the run has ended the book with.
pub struct WrittenLine {
    pub clauses: Vec<String>,
    /// Whether this is the player's first win. Only then is the scene told in words.
    pub is_the_first: bool,
}

pub fn draw_ending(canvas: &mut Canvas<'_>, world: &World, written: &WrittenLine, seconds: f32) {
    let screen = canvas.screen();
    let stage = screen.rows(0, screen.height - 2).centred(96, 28);
    // The middle of the line that the word stands on.
    let line = canvas.rows_at(stage.rows(8, 0));
    let last_boss = world.run.itinerary.bosses.last();
    let boss = last_boss.and_then(|id| world.content.monsters.get(id));

    let cells = &mut canvas.frame.overlay;
    draw_rule(cells, line, seconds);
    draw_climbing_letters(cells, line, seconds);
    match boss.and_then(|boss| world.content[boss].veil) {
        Some(Veil::Bars) => draw_bars(cells, line, seconds),
        Some(Veil::Drafts) => draw_drafts(cells, line, seconds),
        None => {}
    }
    draw_last_word(cells, line, seconds);
    draw_signing_hero(cells, line, seconds, world, canvas.art);

    draw_caption(
        canvas,
        stage.rows(10, 3),
        boss,
        written,
        &world.content,
        seconds,
    );
    draw_verse(canvas, stage.rows(14, 10), &written.clauses, seconds);
    draw_carried_marks(canvas, stage.rows(25, 2), world, seconds);

    let prompts = canvas.prompts;
    let footer = canvas.screen().row(-2);
    canvas.hints(footer, &[(&prompts.confirm, "hint-turn")]);
}

/// Says what happens in the scene, a sentence at a time.
fn draw_caption(
    canvas: &mut Canvas<'_>,
    pane: Pane,
    boss: Option<MonsterKind>,
    written: &WrittenLine,
    content: &Content,
    seconds: f32,
) {
    let words = canvas.words;
    let (number, start) = match seconds {
        SIGNING.. if written.is_the_first => (3, SIGNING),
        CLIMBING.. if written.is_the_first => (2, CLIMBING),
        _ => (1, LIFTING),
    };
    // The last boss may have a first line of its own.
    let own = boss.map(|boss| words.detail(boss, "ending", content));
    let own = own.filter(|own| number == 1 && !own.is_empty());
    let text = own.unwrap_or_else(|| words.get(format_args!("ending-{number}")));
    canvas.prose(pane, &text, Stretch { start, length: 1.0 }.at(seconds));
}

/// Writes the last line, a clause at a time.
fn draw_verse(canvas: &mut Canvas<'_>, pane: Pane, clauses: &[String], seconds: f32) {
    const CLAUSE_ROWS: f32 = 1.6;
    const CLAUSE_SECONDS: f32 = 1.4;
    for (index, clause) in (0..).zip(clauses) {
        let appears = Stretch {
            start: LIFTING + CLAUSE_SECONDS * (index + 1) as f32,
            length: 1.0,
        };
        canvas.headline(
            pane.rows(2 * index, 2),
            CLAUSE_ROWS,
            GOLD,
            appears.at(seconds),
            clause,
        );
    }
}

/// Sets out the marks of the hero's lines one by one, as a signature.
fn draw_carried_marks(canvas: &mut Canvas<'_>, pane: Pane, world: &World, seconds: f32) {
    const COLUMNS: i32 = 4;
    const MARKS_A_SECOND: f32 = 4.0;
    let marks: Vec<_> = world
        .hero()
        .loadout
        .sentences()
        .flat_map(Sentence::marks)
        .collect();
    let row = pane.centred(COLUMNS * marks.len() as i32, pane.height);
    let shown = (MARKS_A_SECOND * (seconds - CLIMBING)) as usize;
    for (index, &mark) in (0..).zip(&marks).take(shown) {
        canvas.mark(row.part(index * COLUMNS, 0, COLUMNS, row.height), 1.4, mark);
    }
}

fn draw_rule(cells: &mut Vec<LooseCell>, line: Transform, seconds: f32) {
    let paint = Paint::plain(BORDER).faded(RULE_APPEARS.at(seconds));
    for piece in -4..4 {
        let place = line.shifted([3.0 * piece as f32 + 1.5, 0.3]).scaled(3.0);
        cells.push(LooseCell::new(LooseCell::RULE, Face::Mono, place, paint));
    }
}

/// Draws the word's letters, which climb into their places one after another.
fn draw_last_word(cells: &mut Vec<LooseCell>, line: Transform, seconds: f32) {
    for (index, (letter, across)) in (0..).zip(WORD) {
        let climb = Stretch {
            start: CLIMBING + 0.45 * index as f32,
            length: 2.2,
        };
        let left = 1.0 - climb.at(seconds);
        let stray = NoiseHash::at(index, 0, 61).signed();
        let place = line
            .shifted([across + 5.0 * left * stray, 16.0 * left - LETTER_ROWS / 2.0])
            .turned(3.0 * left * stray)
            .scaled(LETTER_ROWS);
        let paint = Paint::raised(TEXT).faded(1.0 - left);
        cells.push(LooseCell::new(letter, Face::Serif, place, paint));
    }
}

/// Draws the hero, who walks up to the word and strikes a comma after it.
fn draw_signing_hero(
    cells: &mut Vec<LooseCell>,
    line: Transform,
    seconds: f32,
    world: &World,
    art: &Art,
) {
    const WALK_SECONDS: f32 = 3.5;
    const WIND_UP_SECONDS: f32 = 1.2;

    let walk = (seconds - CLIMBING) / WALK_SECONDS;
    let since_stroke = seconds - SIGNING - 2.0;
    let is_walking = (0.0..1.0).contains(&walk);
    let is_winding_up = (-WIND_UP_SECONDS..0.0).contains(&since_stroke);
    let stance = Stance {
        facing: [-1.0, 0.0],
        step: is_walking.then_some(0.5),
        wind_up: is_winding_up.then_some(1.0 + since_stroke / WIND_UP_SECONDS),
        since_strike: (since_stroke >= 0.0).then_some(since_stroke),
        ..Stance::idle(seconds)
    };

    let hero = art.of_hero(world.hero().kind);
    let weapon = world.hero().weapon;
    let held = Wielded {
        figure: art.of_weapon(weapon),
        area: world.content[weapon].area(),
        stroke: None,
    };
    let feet = line
        .shifted([19.0 - 6.5 * walk.clamp(0.0, 1.0), 0.0])
        .scaled(1.3);
    let pose = hero.motion.pose(&stance);
    let look = Look {
        opacity: HERO_APPEARS.at(seconds),
        ..Look::default()
    };
    hero.draw(cells, feet, &pose, &look);
    draw_weapon(cells, held, feet, &pose, stance.since_strike, &look);

    let comma = line
        .shifted([8.0, 0.1])
        .scaled(2.2 * COMMA_GROWS.at(seconds));
    let paint = Paint::raised(GOLD).faded(COMMA_APPEARS.at(seconds));
    cells.push(LooseCell::new(',', Face::Serif, comma, paint));
}

/// How far a piece of the veil has lifted, from 0 to 1. A piece of a greater `order` lifts later.
fn lifted(order: f32, seconds: f32) -> f32 {
    let lift = Stretch {
        start: LIFTING + 0.8 + 0.3 * order,
        length: 3.0,
    };
    lift.at(seconds)
}

/// Draws a black bar over the place of each letter, which lifts away.
fn draw_bars(cells: &mut Vec<LooseCell>, line: Transform, seconds: f32) {
    let opacity = VEIL_APPEARS.at(seconds);
    for index in 0..WORD.len() as i32 {
        let lifted = lifted(index as f32, seconds);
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

/// Draws other last words, written over each other. The newest goes first, and each blows off the way opposite to
/// the last.
fn draw_drafts(cells: &mut Vec<LooseCell>, line: Transform, seconds: f32) {
    const DRAFTS: [&str; 4] = ["the end", "explicit", "adieu", "so be it"];

    let opacity = VEIL_APPEARS.at(seconds);
    for (depth, draft) in DRAFTS.into_iter().enumerate().rev() {
        let gone = lifted(1.6 * depth as f32, seconds);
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
        for (index, letter) in draft.chars().enumerate() {
            if letter == ' ' {
                continue;
            }
            let place = sheet
                .shifted([2.7 * (index as f32 - middle), 0.0])
                .scaled(2.4);
            cells.push(LooseCell::new(letter, Face::Serif, place, paint));
        }
    }
}

/// Draws the swarm of small fallen letters that climbs past the word.
fn draw_climbing_letters(cells: &mut Vec<LooseCell>, line: Transform, seconds: f32) {
    const LETTERS: i32 = 70;

    let opacity = SWARM_APPEARS.at(seconds) * (1.0 - SWARM_FADES.at(seconds));
    for index in 0..LETTERS {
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

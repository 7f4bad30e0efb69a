//! Draws the damage texts, as labels.

use crate::cell::{Frame, Label, Layer, Rgb};
use crate::game::{SeenMonster, SeenNumber, Tile, Time};
use crate::view::context::DrawContext;
use crate::view::noise::NoiseHash;
use crate::view::palette::CRITICAL;

use crate::view::projection::{Viewport, WorldPos};

/// The most numbers on screen. More would bury the fight, so only the newest are kept.
const MAX_NUMBERS: usize = 6;
/// Damage to the hero is red and large, and has a minus sign.
const HURT_INK: Rgb = Rgb::hex(0xff6058);

struct Number<'a> {
    text: &'a SeenNumber,
    label: Label,
}

impl Number<'_> {
    /// The number's claim to be shown. Lower comes first: the hero's own, and then the newest.
    fn rank(&self) -> (bool, Time) {
        (!self.text.is_on_hero, self.text.life.elapsed())
    }

    fn half_width(&self) -> i32 {
        let glyphs = self.text.damage.amount.max(1).ilog10() as i32
            + 1
            + i32::from(self.text.damage.critical);
        glyphs * self.label.size * 3 / 10
    }

    fn covers(&self, other: &Self) -> bool {
        let [across, down] =
            [0, 1].map(|axis| (self.label.centre[axis] - other.label.centre[axis]).abs());
        across < self.half_width() + other.half_width() + self.label.size / 2
            && down < (self.label.size + other.label.size) * 3 / 5
    }
}

/// A part of the picture that numbers give way to.
struct KeptClear {
    middle: WorldPos,
    /// How far the part reaches from its middle.
    columns: i32,
    rows: i32,
}

impl KeptClear {
    fn is_covered_by(&self, number: &Number<'_>, viewport: &Viewport) -> bool {
        let [x, y] = viewport.pixel(self.middle);
        let across = (number.label.centre[0] - x).abs();
        let down = (number.label.centre[1] - y).abs();
        across < (self.columns as f32 * viewport.row_height() / 2.0) as i32 + number.half_width()
            && down < (self.rows as f32 * viewport.row_height()) as i32
    }
}

pub fn draw_numbers(frame: &mut Frame, context: &DrawContext<'_>) {
    for number in choose_numbers(context).into_iter().flatten() {
        let text = number.text;
        let mut label = number.label;
        if !text.is_on_hero {
            // A number gives way a little to any figure's face, and more to the hero's and the boss's.
            let under = context
                .viewport
                .spot(label.centre, context.on_floor(text.position).z + 0.8)
                .tile();
            if is_occupied(under, context) {
                label.opacity /= 2;
            }
            if covers_hero_or_boss(&number, context) {
                label.opacity /= 5;
            }
        }

        let sign = if text.is_on_hero { "-" } else { "" };
        let flourish = if text.damage.critical { "!" } else { "" };
        frame.add_label(
            label,
            format_args!("{sign}{}{flourish}", text.damage.amount),
        );
    }
}

/// The numbers to show, by rank.
fn choose_numbers<'a>(context: &DrawContext<'a>) -> [Option<Number<'a>>; MAX_NUMBERS] {
    let mut kept: [Option<Number<'a>>; MAX_NUMBERS] = Default::default();
    for text in context.state.numbers.iter() {
        let number = Number {
            text,
            label: label(text, context),
        };
        if !context.viewport.shows(number.label.centre, 2) {
            continue;
        }
        let place = kept.iter().position(|other| {
            other
                .as_ref()
                .is_none_or(|other| number.rank() < other.rank())
        });
        if let Some(place) = place {
            kept[place..].rotate_right(1);
            kept[place] = Some(number);
        }
    }

    // Two numbers that are close would read as one wrong number, so the older gives way.
    for index in 1..MAX_NUMBERS {
        let is_covered = kept[index].as_ref().is_some_and(|older| {
            kept[..index]
                .iter()
                .flatten()
                .any(|newer| newer.covers(older))
        });
        if is_covered {
            kept[index] = None;
        }
    }
    kept
}

fn covers_hero_or_boss(number: &Number<'_>, context: &DrawContext<'_>) -> bool {
    let hero = KeptClear {
        middle: context.hero_feet() + WorldPos::upright(0.0, 1.6),
        columns: 3,
        rows: 2,
    };
    let boss = context.state.boss().map(|boss| KeptClear {
        middle: context.place_of(&boss.body) + WorldPos::upright(0.0, 4.5),
        columns: 10,
        rows: 3,
    });
    hero.is_covered_by(number, &context.viewport)
        || boss.is_some_and(|boss| boss.is_covered_by(number, &context.viewport))
}

fn is_occupied(tile: Tile, context: &DrawContext<'_>) -> bool {
    let stands_on =
        |monster: &SeenMonster| monster.bulk.footprint(monster.body.tile()).contains(tile);
    context.state.hero.body.tile() == tile || context.state.monsters.iter().any(stands_on)
}

fn label(text: &SeenNumber, context: &DrawContext<'_>) -> Label {
    let age = text.life.progress();
    let risen = 1.0 - (1.0 - age).powi(3);
    // Successive numbers on one target fan out, and those on a boss rise above its word.
    let lean = NoiseHash::at(text.seed, 0, 40).signed();
    let aside = if text.is_on_boss {
        14.0 * lean
    } else {
        6.0 * lean * (0.35 + 0.65 * risen)
    };
    let head = if text.is_on_boss {
        9.5
    } else if text.is_on_hero {
        4.6
    } else {
        3.9
    };
    let at = context.on_floor(text.position) + WorldPos::upright(aside, head + 2.0 * risen);
    let centre = context.viewport.pixel(at);

    let rows = if text.is_on_hero {
        1.6
    } else if text.damage.critical {
        1.3
    } else {
        1.0
    };
    // A new number pops.
    let pop = if age < 0.06 { 1.25 } else { 1.0 };
    let size = (rows * pop * context.viewport.row_height()) as i32;
    let ink = if text.is_on_hero {
        HURT_INK
    } else if text.damage.critical {
        CRITICAL
    } else {
        Rgb::WHITE
    };
    Label {
        opacity: (255.0 * (2.2 * (1.0 - age)).min(1.0)) as u8,
        layer: Layer::UnderUi,
        ..Label::new(centre, size, ink)
    }
}
